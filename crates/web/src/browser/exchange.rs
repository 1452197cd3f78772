//! Every game out of the browser's store, and a backup's games into it.

use std::time::Duration;

use fourfive_store::{Backup, BackupWriter, Kinship, Relatives, Restored, Settings};

use super::database::Table;
use super::shell;
use super::store::WebStore;

const GAMES_READ_AT_ONCE: usize = 500;
/// After working for this long, a frame gets its turn.
const LONGEST_STRETCH: Duration = Duration::from_millis(12);

impl WebStore {
    /// An error is in the browser's words.
    pub(super) async fn back_up(&self, settings: &Settings) -> Result<String, String> {
        let games =
            Vec::from_iter(self.0.catalogue.borrow().games().map(|(id, head)| (id, head.stamp)));
        let mut writer = BackupWriter::default();
        for some in games.chunks(GAMES_READ_AT_ONCE) {
            let keys = Vec::from_iter(some.iter().map(|(id, _)| id.0.to_string()));
            for (&(_, stamp), text) in
                some.iter().zip(self.0.database.read(Table::Games, &keys).await?)
            {
                let game = text.and_then(|text| serde_json::from_str(&text).ok());
                game.into_iter().for_each(|game| writer.add(stamp, game));
            }
        }
        Ok(writer.finish(settings).0)
    }

    pub(super) async fn merge(&self, mut backup: Backup) -> Result<Restored, String> {
        let mut relatives = Relatives::from_iter(
            self.0.catalogue.borrow().games().map(|(id, head)| (head.stamp.began_at, id)),
        );
        let (mut changes, mut rested_at) = (Vec::new(), shell::now());
        while let Some((stamp, theirs)) = backup.next() {
            let mut kin = Vec::new();
            for id in relatives.of(stamp.began_at) {
                kin.extend(
                    self.load(id)
                        .await?
                        .map(|(ours, _)| (id, Kinship::of(&theirs.game, &ours.game))),
                );
            }
            let closest = relatives.choose(stamp.began_at, kin);
            if !matches!(closest, Some((_, Kinship::Known))) {
                // A game that is open is not changed under its player.
                let replaced = closest.map(|(id, _)| id).filter(|&id| self.slot_of(id).is_none());
                // Under a new key, in case another tab has it open.
                changes.extend(self.enter(self.new_id(), &theirs.game, stamp));
                changes.extend(replaced.into_iter().flat_map(|id| self.withdraw(id)));
                backup.note_written(replaced.is_none());
            }
            if shell::now() > rested_at + LONGEST_STRETCH {
                self.0.database.write(std::mem::take(&mut changes), false);
                shell::outcome(shell::sleep(0.0)).await?;
                rested_at = shell::now();
            }
        }
        self.0.database.write(changes, true);
        Ok(backup.finish())
    }
}
