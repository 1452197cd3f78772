//! The history and the library out of the browser's store, and a backup's into it.

use fourfive_store::{Backup, BackupWriter, Cause, Kinship, Notice, Relatives, Restored, Settings};

use super::database::Table;
use super::shell;
use super::store::WebStore;

const GAMES_READ_AT_ONCE: usize = 500;
const GAMES_WRITTEN_AT_ONCE: usize = 100;

fn refused(cause: String) -> Cause {
    Cause::History(Notice::StoreRefused(cause))
}

impl WebStore {
    /// With the faults of any part of the library that it lacks.
    pub(super) async fn back_up(&self, settings: &Settings) -> Result<(String, Vec<Cause>), Cause> {
        let games =
            Vec::from_iter(self.0.catalogue.borrow().games().map(|(id, head)| (id, head.stamp)));
        let mut writer = BackupWriter::default();
        for some in games.chunks(GAMES_READ_AT_ONCE) {
            let keys = Vec::from_iter(some.iter().map(|(id, _)| id.0.to_string()));
            for (&(_, stamp), text) in
                some.iter().zip(self.0.database.read(Table::Games, &keys).await.map_err(refused)?)
            {
                let game = text.and_then(|text| serde_json::from_str(&text).ok());
                game.into_iter().for_each(|game| writer.add(stamp, game));
            }
        }
        let faults = writer.add_library(&mut self.library()).await;
        Ok((writer.finish(settings).0, faults.into_iter().map(Cause::Library).collect()))
    }

    pub(super) async fn merge(&self, mut backup: Backup) -> Result<Restored, Cause> {
        let mut relatives = Relatives::from_iter(
            self.0.catalogue.borrow().games().map(|(id, head)| (head.stamp.began_at, id)),
        );
        let mut changes = Vec::new();
        while let Some((stamp, theirs)) = backup.next() {
            let mut kin = Vec::new();
            for id in relatives.of(stamp.began_at) {
                kin.extend(
                    self.load(id)
                        .await
                        .map_err(refused)?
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
            if changes.len() > 2 * GAMES_WRITTEN_AT_ONCE {
                self.0.database.write(std::mem::take(&mut changes), false);
            }
            shell::pause().await;
        }
        self.0.database.write(changes, true);
        backup.restore_library(&mut self.library()).await.map_err(Cause::Library)?;
        Ok(backup.finish())
    }
}
