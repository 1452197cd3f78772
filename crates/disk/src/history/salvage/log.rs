//! SQLite's write-ahead log, read frame by frame.
//!
//! SQLite takes the first bad frame for the end of the log, and drops all later commits in silence.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use super::pages::{USUAL_PAGE_BYTES, page_bytes, word};
use crate::files::with_suffix;

const HEADER_BYTES: usize = 32;
const FRAME_HEADER_BYTES: usize = 24;
/// Its lowest bit is set where the checksums read words as big-endian.
const MAGIC: u32 = 0x377F_0682;

type Pair = [u32; 2];

pub(super) struct Log {
    pub(super) file: File,
    /// Where the last committed copy of each page begins.
    pub(super) offsets: HashMap<u32, u64>,
    /// Whether a commit was spoilt after it was complete. A crash can tear only the last one.
    pub(super) is_damaged: bool,
}

struct Frame {
    page: u32,
    is_commit: bool,
    salt: Pair,
    /// Whether its checksum follows from the one that is stored before it.
    is_checked: bool,
}

impl Log {
    /// The log of `database`, if it has one.
    pub(super) fn read(database: &Path) -> io::Result<Option<Self>> {
        let file = match File::open(with_suffix(database, "-wal")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        let (mut reader, mut header) = (BufReader::new(&file), [0; HEADER_BYTES]);
        if reader.read_exact(&mut header).is_err() {
            return Ok(None);
        }
        let is_big_endian = word(&header, 0) == Some(MAGIC | 1);
        let mut sum = pair(&header, 24);
        let has_header = word(&header, 0).is_some_and(|magic| magic & !1 == MAGIC)
            && checksum([0; 2], &header[..24], is_big_endian) == sum;
        let size = word(&header, 8).filter(|_| has_header).and_then(page_bytes);
        let mut bytes = vec![0; FRAME_HEADER_BYTES + size.unwrap_or(USUAL_PAGE_BYTES)];
        let mut frames = Vec::new();
        while reader.read_exact(&mut bytes).is_ok() {
            let ([page, length], before) = (pair(&bytes, 0), sum);
            sum = pair(&bytes, 16);
            let parts = [&bytes[..8], &bytes[FRAME_HEADER_BYTES..]];
            let due = parts.iter().fold(before, |sum, part| checksum(sum, part, is_big_endian));
            let is_checked = page != 0 && due == sum;
            frames.push(Frame { page, is_commit: length != 0, salt: pair(&bytes, 8), is_checked });
        }

        // Frames with another salt are left over from before the log last started again.
        let first_salt = frames.iter().find(|frame| frame.is_checked).map(|frame| frame.salt);
        let salt = if has_header { Some(pair(&header, 16)) } else { first_salt };
        let is_current = |frame: &Frame| Some(frame.salt) == salt;
        let is_good = |frame: &Frame| is_current(frame) && frame.is_checked;
        let sound = frames.iter().take_while(|frame| has_header && is_good(frame)).count();
        let mut later =
            frames[sound..].iter().skip_while(|frame| !(is_current(frame) && frame.is_commit));
        let is_damaged =
            if has_header { later.next().is_some() && later.any(is_good) } else { salt.is_some() };

        let usable = if is_damaged { &frames[..] } else { &frames[..sound] };
        let last_commit = usable.iter().rposition(|frame| is_current(frame) && frame.is_commit);
        let mut offsets = HashMap::new();
        for (index, frame) in usable[..last_commit.map_or(0, |last| last + 1)].iter().enumerate() {
            // Where the checksum before it is gone, nothing speaks against a frame.
            let follows_a_gap = index > 0 && !is_current(&frames[index - 1]);
            if is_current(frame) && (frame.is_checked || follows_a_gap) {
                let start = (HEADER_BYTES + FRAME_HEADER_BYTES) as u64;
                offsets.insert(frame.page, start + index as u64 * bytes.len() as u64);
            }
        }
        Ok(Some(Self { file, offsets, is_damaged }))
    }
}

fn pair(bytes: &[u8], at: usize) -> Pair {
    [at, at + 4].map(|at| word(bytes, at).unwrap_or(0))
}

fn checksum([mut first, mut second]: Pair, bytes: &[u8], is_big_endian: bool) -> Pair {
    let read = if is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
    for &[one, other] in bytes.as_chunks::<4>().0.as_chunks::<2>().0 {
        first = first.wrapping_add(read(one)).wrapping_add(second);
        second = second.wrapping_add(read(other)).wrapping_add(first);
    }
    [first, second]
}
