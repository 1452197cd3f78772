//! A game of either kind as JSON: in a backup, and in a browser's store.

use base64::prelude::{BASE64_STANDARD, Engine};
use fourfive_blocks::Game;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AnyGame, PackedContest, SavedGame};

/// What a history knows of a game besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// When it was first saved. That stays the same on every device to which it is carried.
    #[serde(with = "jiff::fmt::serde::timestamp::millisecond::required")]
    pub began_at: Timestamp,
    /// When it was last saved.
    #[serde(with = "jiff::fmt::serde::timestamp::millisecond::required")]
    pub played_at: Timestamp,
    /// Whether it is no longer offered, though unfinished.
    pub given_up: bool,
    /// As in [`SavedGame::is_retry`].
    pub retry: bool,
}

/// The moves of a game. The variants' names are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PackedGame {
    /// Its replay, in Base64.
    Blocks(String),
    /// Its terms and its steps.
    Gomoku(Box<PackedContest>),
}

impl PackedGame {
    /// It names no program.
    pub fn new(game: &AnyGame) -> Self {
        match game {
            AnyGame::Blocks(game) => Self::Blocks(BASE64_STANDARD.encode(game.to_bytes())),
            AnyGame::Gomoku(contest) => Self::Gomoku(PackedContest::new(contest).into()),
        }
    }

    /// Plays it through. There is none if it makes no sense.
    pub fn unpack(&self, stamp: Stamp) -> Option<SavedGame> {
        let game = match self {
            Self::Blocks(replay) => AnyGame::Blocks(
                Game::from_bytes(&BASE64_STANDARD.decode(replay).ok()?).ok()?.into(),
            ),
            Self::Gomoku(contest) => AnyGame::Gomoku(contest.unpack()?.into()),
        };
        Some(SavedGame { is_retry: stamp.retry, ..game.into() })
    }
}
