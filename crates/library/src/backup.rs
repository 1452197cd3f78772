//! The library as lines of a backup. The player's own games are in the history's.

use serde::{Deserialize, Serialize};

use crate::analyses::{self, Remembered};
use crate::games::{checked_name, read_sgf};
use crate::import::Intake;
use crate::repertoire::Stored;
use crate::{Backend, Fault, Library};

/// One line. The names of the variants and their fields are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// A game that was imported.
    LibraryGame {
        /// Where it is.
        collection: String,
        /// All of it.
        sgf: String,
    },
    /// The whole repertoire.
    Repertoire(Stored),
    /// What the engine found in one position.
    Analysis(Remembered),
}

impl<B: Backend> Library<B> {
    /// Gives `take` all that can be read, and returns the faults of the rest.
    pub async fn back_up(&mut self, mut take: impl FnMut(Entry)) -> Vec<Fault> {
        let games = self.each_game(|collection, sgf| {
            take(Entry::LibraryGame { collection: collection.into(), sgf })
        });
        let mut faults = match games.await {
            Err(fault @ (Fault::Newer | Fault::Store(..) | Fault::Unreadable(_))) => {
                return vec![fault];
            }
            faults => faults.unwrap_or_else(|fault| vec![fault]),
        };
        match self.stored_repertoire().await {
            Ok(stored) if stored.is_empty() => {}
            Ok(stored) => take(Entry::Repertoire(stored)),
            Err(fault) => faults.push(fault),
        }
        for row in 0..analyses::ROWS {
            self.analyses(row).await.into_iter().flatten().map(Entry::Analysis).for_each(&mut take);
        }
        faults
    }

    /// Merges in what a backup has. Returns how many games were new, and how many entries made no sense.
    pub async fn restore(
        &mut self,
        entries: impl Iterator<Item = Entry>,
    ) -> Result<(usize, usize), Fault> {
        let mut entries = entries.peekable();
        if entries.peek().is_none() {
            return Ok((0, 0));
        }
        let (mut intake, mut senseless) = (Intake::begin(self, String::new()).await?, 0);
        let (mut repertoires, mut analyses) = (Vec::new(), Vec::new());
        for entry in entries {
            match entry {
                Entry::LibraryGame { collection, sgf } => {
                    let (Ok(name), Some(opened)) = (checked_name(&collection), read_sgf(&sgf))
                    else {
                        senseless += 1;
                        continue;
                    };
                    intake.choose_collection(&name).await?;
                    intake.add(&opened).await?;
                    intake.backend().pause().await;
                }
                Entry::Repertoire(stored) => repertoires.push(stored),
                Entry::Analysis(found) => analyses.push(found),
            }
        }
        intake.flush().await?;
        let (added, _) = intake.counts();
        for stored in &repertoires {
            senseless += usize::from(!self.merge_repertoire(stored).await?);
        }
        self.keep_analyses(analyses, false).await?;
        Ok((added, senseless))
    }
}
