//! Importing files, folders and archives of games.

mod archive;
mod intake;
mod report;

use std::ops::Range;
use std::path::{Path, PathBuf};

use fourfive_common::Stop;
use fourfive_gomoku::{Overrides, RecordReader};

use self::archive::Archive;
pub use self::archive::is_archive;
pub(crate) use self::intake::Intake;
pub use self::report::{Flaw, Progress, Rejection};
use crate::games::checked_name;
use crate::{Backend, Collection, Fault, Library};

/// In a folder or an archive, only files that end in one of these are read.
pub const EXTENSIONS: &[&str] = &[
    "sgf", "psq", "rec", "lib", "rif", "xml", "pgn", "txt", "c5", "sav", "pos", "bdt", "zip", "gz",
];

/// An archive in an archive is usual, but hardly a third.
const DEEPEST_ARCHIVE: usize = 3;
/// Records pack some ten times, and repetitive ones a hundred. What unpacks to more is a bomb.
const GREATEST_RATIO: usize = 300;
const GAMES_BETWEEN_REPORTS: usize = 512;
/// More would be shorter than any real game.
const MOST_GAMES_IN_A_FILE: usize = 3_000_000;
/// A tree of more is a library of openings, and no game.
const MOST_NODES_IN_A_GAME: usize = 500_000;

/// What to import.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// Files, folders and archives.
    pub paths: Vec<PathBuf>,
    /// With none, it is named after the path, or after the folder of the first of several.
    pub collection: Option<String>,
    /// For every file.
    pub overrides: Overrides,
}

impl Import {
    fn collection(&self) -> Result<String, Fault> {
        let own = |path: &PathBuf| {
            let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
            let named =
                path.parent().filter(|folder| self.paths.len() > 1 && folder.file_name().is_some());
            let name = named.and_then(Path::file_name).or(path.file_stem())?.to_string_lossy();
            checked_name(&String::from_iter(name.chars().take(Collection::LONGEST_NAME))).ok()
        };
        match &self.collection {
            Some(name) => checked_name(name),
            None => Ok(self.paths.first().and_then(own).unwrap_or_else(|| "Gomoku".into())),
        }
    }
}

struct Importer<'a, B> {
    intake: Intake<'a, B>,
    overrides: &'a Overrides,
    stop: &'a Stop,
    report: &'a mut dyn FnMut(Progress),
    progress: Progress,
    /// What the file that is being read may still unpack to.
    allowance: usize,
}

impl<B: Backend> Library<B> {
    /// Adds the games that the library does not have. `report` hears how it goes, and of each
    /// rejection once. When `stop` is raised, the games that have been read are kept.
    pub async fn import(
        &mut self,
        import: &Import,
        stop: &Stop,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Progress, Fault> {
        let mut progress = Progress { collection: import.collection()?, ..Progress::default() };
        let mut sources = Vec::new();
        for path in &import.paths {
            let found = self
                .backend
                .list(path)
                .map_err(|cause| Fault::File(path.display().to_string(), cause))?;
            let count = found.len() + sources.len();
            sources.extend(found.into_iter().filter(|source| {
                let inner = source.path.strip_prefix(path).unwrap_or(&source.path);
                source.path == *path || may_hold_games(&inner.to_string_lossy())
            }));
            progress.skipped += count - sources.len();
        }
        let intake = Intake::begin(self, progress.collection.clone()).await?;
        let mut importer =
            Importer { intake, overrides: &import.overrides, stop, report, progress, allowance: 0 };
        let (total, mut read) = (sources.iter().map(|source| source.bytes + 1).sum::<u64>(), 0);
        for source in sources.iter().take_while(|_| !stop.is_raised()) {
            let share = part_of(&(0.0..1.0), read, source.bytes + 1, total);
            let name = source.path.display().to_string();
            read += source.bytes + 1;
            let bytes = match source.bytes > B::MOST_BYTES as u64 {
                true => Err(Flaw::TooLarge(B::MOST_BYTES)),
                false => importer
                    .intake
                    .backend()
                    .read_file(&source.path)
                    .await
                    .map_err(Flaw::Unreadable),
            };
            importer.allowance = bytes
                .as_ref()
                .map_or(0, |bytes| bytes.len().saturating_mul(GREATEST_RATIO))
                .max(B::MOST_BYTES);
            importer.file(&name, bytes, share, 0).await?;
        }
        importer.intake.flush().await?;
        (importer.progress.is_finished, importer.progress.was_stopped) = (true, stop.is_raised());
        Ok(importer.take_progress())
    }
}

impl<B: Backend> Importer<'_, B> {
    /// `share` is its part of the whole import, and `depth` the number of archives that it is in.
    async fn file(
        &mut self,
        name: &str,
        bytes: Result<Vec<u8>, Flaw>,
        share: Range<f32>,
        depth: usize,
    ) -> Result<(), Fault> {
        let bytes = bytes.and_then(|bytes| {
            if bytes.len() > B::MOST_BYTES { Err(Flaw::TooLarge(B::MOST_BYTES)) } else { Ok(bytes) }
        });
        match bytes.as_deref().map(|bytes| (bytes, Archive::open(name, bytes))) {
            Ok((bytes, None)) => return self.games(name, bytes, share).await,
            Ok((_, Some(Ok(archive)))) if depth < DEEPEST_ARCHIVE => {
                return Box::pin(self.archive(name, archive, share, depth + 1)).await;
            }
            Ok((_, Some(archive))) => {
                self.reject(name, None, archive.err().unwrap_or(Flaw::TooDeep))
            }
            Err(_) => bytes.err().into_iter().for_each(|flaw| self.reject(name, None, flaw)),
        }
        Ok(())
    }

    async fn archive(
        &mut self,
        name: &str,
        mut archive: Archive<'_>,
        share: Range<f32>,
        depth: usize,
    ) -> Result<(), Fault> {
        let count = archive.len();
        for index in 0..count {
            let Some(inner) = archive.name(index) else { continue };
            if self.stop.is_raised() {
                break;
            } else if !archive.is_single() && !may_hold_games(&inner) {
                self.progress.skipped += 1;
                continue;
            } else if self.allowance == 0 {
                self.reject(name, None, Flaw::Bomb);
                break;
            }
            let bytes = archive.unpack(index, self.intake.backend(), &mut self.allowance).await;
            let share = part_of(&share, index as u64, 1, count as u64);
            self.file(&format!("{name}/{inner}"), bytes, share, depth).await?;
        }
        Ok(())
    }

    async fn games(&mut self, name: &str, bytes: &[u8], share: Range<f32>) -> Result<(), Fault> {
        let reader = match RecordReader::from_bytes(bytes, name, self.overrides) {
            Ok(reader) => reader,
            Err(fault) => {
                self.reject(name, None, Flaw::Broken(fault));
                return Ok(());
            }
        };
        self.progress.garbled_files += usize::from(reader.belied_encoding().is_some());
        for (index, (done, game)) in reader.games().enumerate() {
            let number = (index > 0 || done < 1.0).then_some(index + 1);
            if index >= MOST_GAMES_IN_A_FILE {
                self.reject(name, None, Flaw::TooManyGames(MOST_GAMES_IN_A_FILE));
                break;
            }
            match game {
                Err(fault) => self.reject(name, number, Flaw::Broken(fault)),
                Ok(opened) if opened.record.node_count() > MOST_NODES_IN_A_GAME => {
                    self.reject(name, number, Flaw::Tree)
                }
                Ok(opened) if self.intake.add(&opened).await? => {
                    self.progress.rules_assumed += usize::from(opened.record.is_rule_assumed());
                    self.progress.moves_dropped += usize::from(opened.dropped.is_some());
                }
                Ok(_) => {}
            }
            self.progress.share = share.start + done * (share.end - share.start);
            if (self.intake.seen() + self.progress.rejected).is_multiple_of(GAMES_BETWEEN_REPORTS) {
                let progress = self.take_progress();
                (self.report)(progress);
            }
            self.intake.backend().pause().await;
            if self.stop.is_raised() {
                break;
            }
        }
        Ok(())
    }

    fn reject(&mut self, file: &str, game: Option<usize>, flaw: Flaw) {
        self.progress.rejected += 1;
        self.progress.rejections.push(Rejection { file: file.into(), game, flaw });
    }

    fn take_progress(&mut self) -> Progress {
        let (rejections, (added, duplicates)) =
            (std::mem::take(&mut self.progress.rejections), self.intake.counts());
        Progress {
            added,
            duplicates,
            rejections,
            collection: self.progress.collection.clone(),
            ..self.progress
        }
    }
}

/// Not what a system hides, such as the `._` twins that macOS adds to an archive.
fn may_hold_games(path: &str) -> bool {
    let is_hidden = path.split(['/', '\\']).any(|part| {
        part.starts_with('.') && !part.trim_matches('.').is_empty() || part == "__MACOSX"
    });
    let extension = Path::new(path).extension().unwrap_or_default();
    !is_hidden && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn part_of(whole: &Range<f32>, start: u64, length: u64, total: u64) -> Range<f32> {
    let at =
        |done: u64| whole.start + (whole.end - whole.start) * (done as f64 / total as f64) as f32;
    at(start)..at(start + length)
}
