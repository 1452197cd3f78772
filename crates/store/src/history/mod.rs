//! The games that have been played, finished or not.

mod database;
mod describe;
mod fault;
mod open;
mod presence;
mod rows;

use std::collections::BTreeMap;

use fourfive_blocks::Mode;
use fourfive_gomoku::{Outcome, Rule, Size};
use jiff::Timestamp;

pub(crate) use database::Database;
pub(crate) use fault::Fault;

use crate::{Folders, Notice};

/// A game's number in the history. It is never given to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

/// A whole game, as it is saved and continued.
#[derive(Clone, Debug)]
pub enum SavedGame {
    /// A falling-block game.
    Blocks(Box<fourfive_blocks::Game>),
    /// A game of Gomoku.
    Gomoku(Box<fourfive_gomoku::Game>),
}

impl SavedGame {
    /// Whether the game has ended.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Blocks(game) => game.well().is_over(),
            Self::Gomoku(game) => game.outcome().is_some(),
        }
    }
}

/// One line of the history.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Which game.
    pub id: GameId,
    /// When it was last played.
    pub played_at: Timestamp,
    /// Whether it has ended.
    pub finished: bool,
    /// How it stands.
    pub summary: Summary,
}

/// How a game stands, in brief.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are those of the games themselves")]
pub enum Summary {
    /// A falling-block game.
    #[non_exhaustive]
    Blocks { mode: Mode, score: u64, lines: u32 },
    /// A game of Gomoku, with its moves spelt as a list.
    #[non_exhaustive]
    Gomoku { rule: Rule, size: Size, moves: String, outcome: Option<Outcome> },
}

impl Summary {
    /// How a falling-block game stands.
    pub fn of_blocks(game: &fourfive_blocks::Game) -> Self {
        let (mode, well) = (game.recording().setup().mode, game.well());
        Self::Blocks { mode, score: well.score(), lines: well.lines() }
    }

    /// How a game of Gomoku stands.
    pub fn of_gomoku(game: &fourfive_gomoku::Game) -> Self {
        let (position, moves) = (game.position(), fourfive_gomoku::spell_moves(game.moves()));
        Self::Gomoku {
            rule: position.rule(),
            size: position.size(),
            moves,
            outcome: game.outcome(),
        }
    }
}

/// What the home screen shows of the history.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// The newest games that can be continued and that no running copy has open.
    pub unfinished: Vec<Entry>,
    /// The highest score of a finished game, for each mode that has one.
    pub best: BTreeMap<Mode, u64>,
}

/// Every game, newest first. Faults that leave an answer go to `notices`.
pub fn read_history(folders: &Folders, notices: &mut Vec<Notice>) -> Result<Vec<Entry>, Notice> {
    let file = folders.history_file();
    if file.try_exists().is_ok_and(|exists| !exists) {
        return Ok(Vec::new());
    }
    let entries = Database::open(&file, notices).and_then(|database| database.entries(notices));
    entries.map_err(|fault| fault.while_reading(&file))
}
