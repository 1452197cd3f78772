//! The games that count towards a rating, and the strength of each opponent.

use fourfive_blocks::{Mode, Rules};
use fourfive_common::{Agent, Level};
use fourfive_gomoku::{Opening, Side};
use fourfive_store::{Entry, GameKind, Summary};
use jiff::Timestamp;

use crate::own_seat;

/// Level 1 is put at 400, and each step is the one in `docs/benchmarks.md`.
const GOMOKU: [f32; 8] = [400.0, 746.0, 1100.0, 1446.0, 1758.0, 1973.0, 2242.0, 2497.0];
/// What the first stone of a free opening is worth, from each level's score as Black against itself.
/// Above level 5 Black nearly always wins, so it cannot be measured, and is taken to stay the same.
const FIRST_MOVE: [f32; 8] = [40.0, 110.0, 185.0, 300.0, 425.0, 425.0, 425.0, 425.0];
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
        let as_black: [f32; 8] = std::array::from_fn(|index| GOMOKU[index] + FIRST_MOVE[index]);
        // The stone is worth more to a stronger Black, who here is weaker than the level it equals.
        let equalled_by = |rating: f32| {
            let low = as_black[1..7].iter().filter(|&&it| it <= rating).count();
            let share = (rating - as_black[low]) / (as_black[low + 1] - as_black[low]);
            GOMOKU[low] + share * (GOMOKU[low + 1] - GOMOKU[low])
        };
        Self(match (opening, side) {
            (Opening::Free, Side::Black) => GOMOKU.map(equalled_by),
            (Opening::Free, Side::White) => as_black,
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

#[test]
fn a_level_is_easier_to_meet_as_black_and_harder_as_white() {
    let [black, even, white] =
        [(Side::Black, Opening::Free), (Side::Black, Opening::Swap2), (Side::White, Opening::Free)]
            .map(|(side, opening)| Ladder::of_gomoku(side, opening).0.map(|it| it.round() as i32));
    assert_eq!(black, [367, 655, 947, 1221, 1455, 1608, 1817, 2072]);
    assert_eq!((even[3], white[3]), (1446, 1746));
}
