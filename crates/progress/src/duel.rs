//! The games that count towards a rating, and the strength of each opponent.

use fourfive_blocks::{Mode, Rules};
use fourfive_common::{Agent, Level};
use fourfive_gomoku::{Opening, Side};
use fourfive_store::{Entry, GameKind, Summary};
use jiff::Timestamp;

use crate::own_seat;

/// Level 1 is put at 400, and each step is the one in `docs/benchmarks.md`.
const GOMOKU: [f32; 8] = [400.0, 746.0, 1100.0, 1446.0, 1758.0, 1973.0, 2242.0, 2497.0];
/// What each is worth as White in a free opening, and as Black: the rating of an opponent who then
/// scores half, from the scores that `lab ratings` prints. A strong Black can hardly be stopped,
/// so the first row flattens, and the last three of the second are a guess.
const AS_WHITE: [f32; 8] = [365.0, 655.0, 935.0, 1190.0, 1365.0, 1545.0, 1650.0, 1730.0];
const AS_BLACK: [f32; 8] = [445.0, 880.0, 1310.0, 1850.0, 2350.0, 2565.0, 2835.0, 3090.0];
/// Only the first two steps of Blocks are small enough to measure. The others are at least nearly as large.
const BLOCKS_STEP: f32 = 500.0;

/// The ratings of the eight levels, as one player meets them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ladder([f32; Level::ALL.len()]);

impl Ladder {
    /// For a round of Versus.
    pub fn of_blocks() -> Self {
        Self(Level::ALL.map(|level| BLOCKS_STEP * f32::from(level.number())))
    }

    /// For a player of `side`. An opening rule is there to take Black's lead away.
    pub fn of_gomoku(side: Side, opening: Opening) -> Self {
        Self(match (opening, side) {
            (Opening::Free, Side::Black) => AS_WHITE,
            (Opening::Free, Side::White) => AS_BLACK,
            _ => GOMOKU,
        })
    }

    /// That of a player who beats `level` half the time.
    pub fn rating(self, level: Level) -> f32 {
        self.0[usize::from(level.number()) - 1]
    }
}

/// A game against a built-in level, with no help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    /// Who it was against.
    pub level: Level,
    /// Their rating in it.
    pub opponent: f32,
    /// The rounds that the player won. A draw is half won and half lost.
    pub won: f32,
    /// And lost.
    pub lost: f32,
    /// When.
    pub at: Timestamp,
}

impl Duel {
    /// On a smaller board, a game says little of the levels, which were measured on 15.
    pub const FEWEST_LINES: i32 = 13;

    /// There is none if the game does not count.
    pub fn of(entry: &Entry) -> Option<Self> {
        let own = own_seat(entry)? as usize;
        let (agents, ladder, [won, lost]) = match entry.summary {
            Summary::Blocks { category, agents, rounds, .. }
                if category.mode == Mode::Versus
                    && [Rules::MODERN, Rules::LEAGUE].contains(&category.rules) =>
            {
                (agents, Ladder::of_blocks(), [rounds[own], rounds[1 - own]].map(f32::from))
            }
            Summary::Gomoku { size, opening, outcome, agents, is_helped: false, .. }
                if size.lines() >= Self::FEWEST_LINES =>
            {
                let side = Side::BOTH[own];
                let won = outcome?.winner.map_or(0.5, |winner| f32::from(winner == side));
                (agents, Ladder::of_gomoku(side, opening), [won, 1.0 - won])
            }
            Summary::Blocks { .. } | Summary::Gomoku { .. } => return None,
        };
        let Agent::Computer(level) = agents[1 - own] else { return None };
        Some(Self { level, opponent: ladder.rating(level), won, lost, at: entry.played_at })
    }

    /// Those of one game in a `history`, which has the newest first. These have the oldest first.
    pub fn all(history: &[Entry], kind: GameKind) -> impl Iterator<Item = Self> {
        history.iter().rev().filter(move |entry| entry.summary.kind() == kind).filter_map(Self::of)
    }
}
