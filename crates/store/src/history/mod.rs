//! The games that have been played, finished or not.

mod category;
mod check;
mod contest_rows;
mod database;
mod describe;
mod fault;
mod file;
mod open;
mod presence;
mod rows;
mod salvage;

use std::collections::HashMap;

use fourfive_blocks::{Agent, Micros};
use fourfive_gomoku::{Contest, Outcome, Rule, Side, Size};
use fourfive_jobs::Program;
use jiff::Timestamp;

pub use category::{Attempt, Category};
pub(crate) use database::{Database, Revision};
pub(crate) use fault::Fault;
pub(crate) use file::{Access, HistoryFile};
pub use salvage::Salvage;

use crate::{Folders, Notice};

/// A game's number in the history. It is never given to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub i64);

/// A whole game, as it is saved and continued.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// What was played.
    pub game: AnyGame,
    /// What starts each outside engine of a game of Gomoku, by seat.
    pub programs: [Option<Program>; 2],
    /// Whether it is a second try, from the middle of a reviewed game. Such a game sets no best.
    pub is_retry: bool,
}

impl From<AnyGame> for SavedGame {
    fn from(game: AnyGame) -> Self {
        Self { game, programs: Default::default(), is_retry: false }
    }
}

/// A game of either kind.
#[derive(Clone, Debug)]
pub enum AnyGame {
    /// A falling-block game.
    Blocks(Box<fourfive_blocks::Game>),
    /// A game of Gomoku.
    Gomoku(Box<Contest>),
}

impl AnyGame {
    fn summary(&self) -> Summary {
        match self {
            Self::Blocks(game) => Summary::of_blocks(game),
            Self::Gomoku(contest) => Summary::of_gomoku(contest),
        }
    }

    /// Whether the game has ended.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Blocks(game) => game.state().is_over(),
            Self::Gomoku(contest) => contest.game().outcome().is_some(),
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
    /// As in [`SavedGame::is_retry`].
    pub is_retry: bool,
    /// How it stands.
    pub summary: Summary,
}

/// How a game stands, in brief.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are those of the games themselves")]
pub enum Summary {
    /// A falling-block game, with the rounds that each player has won in Versus.
    #[non_exhaustive]
    Blocks {
        category: Category,
        score: u64,
        lines: u32,
        time: Micros,
        rounds: [u16; 2],
        agents: [Agent; 2],
    },
    /// A game of Gomoku, with its moves spelt as a list, and Black's name before White's.
    #[non_exhaustive]
    Gomoku { rule: Rule, size: Size, moves: String, outcome: Option<Outcome>, players: [String; 2] },
}

impl Summary {
    /// How a falling-block game stands.
    pub fn of_blocks(game: &fourfive_blocks::Game) -> Self {
        let well = game.well();
        Self::Blocks {
            category: Category::of(game.state().setup()),
            score: well.score(),
            lines: well.lines(),
            time: game.state().time_played(),
            rounds: game.state().rounds_won(),
            agents: game.state().setup().agents,
        }
    }

    fn category(&self) -> Option<Category> {
        if let Self::Blocks { category, .. } = *self { Some(category) } else { None }
    }

    /// How a game of Gomoku stands.
    pub fn of_gomoku(contest: &Contest) -> Self {
        let game = contest.game();
        let players =
            Side::BOTH.map(|side| contest.terms().names[contest.holder(side) as usize].clone());
        let (position, moves) = (game.position(), fourfive_gomoku::spell_moves(game.moves()));
        Self::Gomoku {
            rule: position.rule(),
            size: position.size(),
            moves,
            outcome: game.outcome(),
            players,
        }
    }
}

/// What the home screen shows of the history.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// The newest games that can be continued and that no running copy has open.
    pub unfinished: Vec<Entry>,
    /// The games that count towards each category's best, oldest first.
    pub attempts: HashMap<Category, Vec<Attempt>>,
}

impl Overview {
    /// The best game in `category`.
    pub fn best(&self, category: Category) -> Option<Attempt> {
        self.attempts
            .get(&category)?
            .iter()
            .copied()
            .max_by_key(|attempt| category.rank(attempt.result))
    }
}

/// Every game, newest first. Faults that leave an answer go to `notices`.
pub fn read_history(folders: &Folders, notices: &mut Vec<Notice>) -> Result<Vec<Entry>, Notice> {
    read(folders, notices, Database::entries)
}

/// One whole game, if there is one with that id.
pub fn read_game(
    folders: &Folders,
    id: GameId,
    notices: &mut Vec<Notice>,
) -> Result<Option<SavedGame>, Notice> {
    Ok(read(folders, notices, |database, notices| database.load(id, notices))?
        .map(|(game, _)| game))
}

/// Where there is no history, none is created, and the answer is the empty one.
fn read<T: Default>(
    folders: &Folders,
    notices: &mut Vec<Notice>,
    question: impl Fn(&Database, &mut Vec<Notice>) -> Result<T, Fault>,
) -> Result<T, Notice> {
    let mut file = HistoryFile::new(folders.history_file());
    if file.is_absent() {
        return Ok(T::default());
    }
    let mut answer = file.run(Access::Read, notices, &question);
    // Damage to part of a page can read as senseless games, and may hide others.
    let is_senseless = |notice: &Notice| matches!(notice, Notice::GameUnreadable(_));
    if notices.iter().any(is_senseless) {
        notices.retain(|notice| !is_senseless(notice));
        file.suspect();
        answer = file.run(Access::Read, notices, &question);
    }
    answer.map_err(|fault| fault.while_reading(file.path()))
}
