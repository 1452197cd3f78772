//! Records as other programs write them, and as we do.

mod collections;
mod contests;
mod databases;
mod exercise;
mod libraries;
mod limits;
mod other_formats;
mod prose;
mod round_trip;
mod sgf;

use fourfive_gomoku::{Opened, Overrides, Place, Problem, RecordError, RecordFile, spell_moves};

fn try_open(bytes: impl AsRef<[u8]>) -> Result<Opened, RecordError> {
    exercise::any_bytes(bytes.as_ref());
    RecordFile::from_bytes(bytes.as_ref(), "game", &Overrides::default())?.open(0)
}

#[track_caller]
fn open(bytes: impl AsRef<[u8]>) -> Opened {
    try_open(bytes).unwrap()
}

#[track_caller]
fn moves(bytes: impl AsRef<[u8]>) -> String {
    spell_moves(open(bytes).game.moves())
}

#[track_caller]
fn fault(bytes: impl AsRef<[u8]>) -> (Problem, Option<Place>) {
    let error = try_open(bytes).unwrap_err();
    (error.problem, error.place)
}
