//! The player's own games as a collection. They are copies from the history, which has the last word.

use std::collections::HashSet;

use fourfive_gomoku::Opened;
use sha2::{Digest, Sha256};

use super::segment::{Batch, Filed};
use crate::{Backend, Fault, Library, OwnGame, Part};

/// A segment of fewer games is made again with the new ones, so that there are never many small ones.
const FEWEST_KEPT: usize = 256;

fn identity(games: &[OwnGame]) -> [u8; 8] {
    let mut hash = Sha256::new();
    games
        .iter()
        .flat_map(|game| [game.id, game.played_at])
        .for_each(|number| hash.update(number.to_le_bytes()));
    *hash.finalize().first_chunk().expect("a digest is longer")
}

impl<B: Backend> Library<B> {
    /// Takes in the games that have been finished, and drops those that have been deleted.
    pub async fn follow_history(&mut self) -> Result<(), Fault> {
        self.copy_own_games(false).await
    }

    pub(super) async fn copy_own_games(&mut self, is_afresh: bool) -> Result<(), Fault> {
        let games = self.backend.own_games().await?;
        // With no games it is that of a new catalogue, so that looking at an empty library writes nothing.
        let digest = if games.is_empty() { 0 } else { u64::from_le_bytes(identity(&games)) };
        loop {
            self.refresh().await?;
            let mut catalogue = self.shelves.catalogue.clone();
            if catalogue.own_digest == digest && !is_afresh {
                return Ok(());
            }
            let mut missing = HashSet::<_>::from_iter(games.iter().map(|&game| identity(&[game])));
            let mut changes = Vec::new();
            for segment in std::mem::take(&mut catalogue.own) {
                let heads = self.heads(&segment, &Part::OwnGames).await.ok();
                let heads = heads.filter(|_| !is_afresh && segment.games >= FEWEST_KEPT);
                match heads
                    .filter(|heads| heads.games.iter().all(|head| missing.contains(&head.identity)))
                {
                    Some(heads) => {
                        heads.games.iter().for_each(|head| _ = missing.remove(&head.identity));
                        catalogue.own.push(segment);
                    }
                    None => changes.extend(segment.removal()),
                }
            }
            let mut wanted =
                games.iter().filter(|&&game| missing.contains(&identity(&[game]))).peekable();
            while wanted.peek().is_some() {
                let mut batch = Batch::default();
                while let Some(&game) = wanted.next_if(|_| !batch.is_full()) {
                    self.backend.pause().await;
                    let Some(record) = self.backend.own_record(game).await? else { continue };
                    let Ok(played) = record.game_at(record.end()) else { continue };
                    batch.add(Filed::new(
                        &Opened { record, game: played, dropped: None },
                        identity(&[game]),
                    ));
                }
                catalogue.segments_made += 1;
                let (segment, rows) = self.rows_of(&batch, catalogue.segments_made).await;
                catalogue.own.push(segment);
                changes.extend(rows);
            }
            catalogue.own_digest = digest;
            if self.swap_catalogue(catalogue, changes).await? {
                return Ok(());
            }
        }
    }
}
