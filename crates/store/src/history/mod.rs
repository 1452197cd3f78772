//! The games that have been played, finished or not.

mod category;
mod describe;
mod overview;
mod packed;
mod packed_contest;
mod query;

use fourfive_blocks::{Agent, Ending, Micros, Phase};
use fourfive_gomoku::{Contest, Opening, Outcome, Record, Rule, Side, Size};
use fourfive_jobs::Program;
use jiff::Timestamp;

pub use category::{Attempt, Category};
pub(crate) use describe::zone;
pub use describe::{local_date, local_time};
pub use overview::{Overview, Tally};
pub use packed::{PackedGame, Stamp};
pub use packed_contest::PackedContest;
pub use query::{Filter, GameKind, Page, Query};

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
    /// How the game stands.
    pub fn summary(&self) -> Summary {
        match self {
            Self::Blocks(game) => Summary::of_blocks(game),
            Self::Gomoku(contest) => Summary::of_gomoku(contest),
        }
    }

    /// The record of a game of Gomoku that was last played then.
    pub fn record(&self, played_at: Timestamp) -> Option<Record> {
        let Self::Gomoku(contest) = self else { return None };
        Some(Record::of_contest(contest).dated(&local_date(played_at)))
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
    Blocks {
        category: Category,
        score: u64,
        lines: u32,
        time: Micros,
        rounds: [u16; 2],
        agents: [Agent; 2],
        topped_out: bool,
    },
    /// A game of Gomoku, with its moves spelt as a list, and Black's name and agent before White's.
    Gomoku {
        rule: Rule,
        size: Size,
        opening: Opening,
        moves: String,
        outcome: Option<Outcome>,
        players: [String; 2],
        agents: [Agent; 2],
        is_helped: bool,
    },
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
            topped_out: game.state().phase() == Phase::Over(Ending::ToppedOut),
        }
    }

    /// Which of the two games it is.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Blocks { .. } => GameKind::Blocks,
            Self::Gomoku { .. } => GameKind::Gomoku,
        }
    }

    /// Whether it has come to nothing yet, so that any other game is more worth offering.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Blocks { score, lines, rounds, .. } => {
                (*score, *lines, *rounds) == (0, 0, [0; 2])
            }
            Self::Gomoku { moves, .. } => moves.is_empty(),
        }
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
            is_helped: contest.is_helped(),
            opening: contest.terms().opening,
            agents: Side::BOTH.map(|side| contest.terms().agents[contest.holder(side) as usize]),
        }
    }
}
