//! Zip and gzip files, which are unpacked in memory. No name in one is ever used as a path.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::Flaw;
use crate::Backend;

const BYTES_BETWEEN_PAUSES: u64 = 1 << 20;

pub(super) enum Archive<'a> {
    Zip(ZipArchive<Cursor<&'a [u8]>>),
    /// With the name of its one file.
    Gzip(String, &'a [u8]),
}

/// Whether a file that begins so is one that an import unpacks.
pub fn is_archive(start: &[u8]) -> bool {
    Archive::open("", &start[..start.len().min(4)]).is_some()
}

impl<'a> Archive<'a> {
    /// Returns nothing if `bytes` are no archive.
    pub(super) fn open(name: &str, bytes: &'a [u8]) -> Option<Result<Self, Flaw>> {
        match bytes {
            [b'P', b'K', 3 | 5, 4 | 6, ..] => {
                Some(ZipArchive::new(Cursor::new(bytes)).map(Self::Zip).map_err(Flaw::from))
            }
            [0x1F, 0x8B, 8, ..] => {
                let stem = std::path::Path::new(name).file_stem().unwrap_or_default();
                Some(Ok(Self::Gzip(stem.to_string_lossy().into(), bytes)))
            }
            _ => None,
        }
    }

    pub(super) fn len(&self) -> usize {
        if let Self::Zip(zip) = self { zip.len() } else { 1 }
    }

    /// Whether its one file is meant, whatever that is called.
    pub(super) fn is_single(&self) -> bool {
        matches!(self, Self::Gzip(..))
    }

    /// A folder has none.
    pub(super) fn name(&mut self, index: usize) -> Option<String> {
        let name = match self {
            Self::Gzip(name, _) => name.clone(),
            // Windows writes names in the system's code page, and does not say which.
            Self::Zip(zip) => match zip.by_index_raw(index) {
                Ok(file) => fourfive_gomoku::decode_text(file.name_raw()).into_owned(),
                Err(_) => format!("{}.txt", index + 1),
            },
        };
        Some(name).filter(|name| !name.ends_with(['/', '\\']))
    }

    /// Takes what it reads from the `allowance`.
    pub(super) async fn unpack<B: Backend>(
        &mut self,
        index: usize,
        backend: &B,
        allowance: &mut usize,
    ) -> Result<Vec<u8>, Flaw> {
        let (mut file, length): (Box<dyn Read>, _) = match self {
            Self::Gzip(_, bytes) => (Box::new(MultiGzDecoder::new(*bytes)), 0),
            Self::Zip(zip) => zip
                .by_index(index)
                .map(|file| (file.size(), file))
                .map(|(size, file)| (Box::new(file) as _, size))?,
        };
        let mut bytes = Vec::new();
        while length.max(bytes.len() as u64) <= B::MOST_BYTES as u64 {
            let count = file
                .by_ref()
                .take(BYTES_BETWEEN_PAUSES)
                .read_to_end(&mut bytes)
                .map_err(Flaw::BadArchive)?;
            *allowance = allowance.saturating_sub(count);
            if count == 0 {
                return Ok(bytes);
            }
            backend.pause().await;
        }
        Err(Flaw::TooLarge(B::MOST_BYTES))
    }
}

impl From<zip::result::ZipError> for Flaw {
    fn from(error: zip::result::ZipError) -> Self {
        Self::BadArchive(io::Error::other(error))
    }
}
