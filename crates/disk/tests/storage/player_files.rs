//! Jobs on the player's own files.

use std::fs;

use fourfive_blocks::{Game, Mode, Setup};
use fourfive_gomoku::{Overrides, Record, Rule, Size};
use fourfive_store::{Cause, FileAnswer, FileJob, Format};
use tempfile::TempDir;

#[test]
fn a_replay_is_known_by_its_contents() {
    let folder = TempDir::new().unwrap();
    let (path, game) = (folder.path().join("a.sgf"), Game::new(Setup::new(Mode::Sprint, 7)));
    perform(FileJob::WriteReplay { path: path.clone(), game: game.clone().into() }).unwrap();
    let opened = perform(FileJob::Open(path, Overrides::default()));
    assert!(matches!(opened, Ok(FileAnswer::Replay(read)) if read.to_bytes() == game.to_bytes()));
}

#[test]
fn a_record_takes_the_format_of_its_name_and_spares_a_collection() {
    let folder = TempDir::new().unwrap();
    let (path, record) = (folder.path().join("a.SGF"), Record::new(Rule::Renju, Size::STANDARD));
    let (format, node) = (Format::Png, record.end());
    let job =
        FileJob::WriteRecord { path: path.clone(), format, record: record.clone().into(), node };
    perform(job.clone()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), record.to_sgf());

    fs::write(&path, "(;GM[4];B[hh])(;GM[4];B[aa])").unwrap();
    assert!(matches!(perform(job).unwrap_err().cause, Cause::HoldsGames(2)));
    let opened = perform(FileJob::Open(path, Overrides::default()));
    assert!(matches!(opened, Ok(FileAnswer::Records(file)) if file.count() == 2));
}

fn perform(job: FileJob) -> Result<FileAnswer, fourfive_store::FileError> {
    fourfive_disk::perform(job, &crate::Home::new().folders)
}
