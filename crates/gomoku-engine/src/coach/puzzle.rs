//! Positions in which the side to move has a forced win, and the defence in them.

use std::fmt;

use fourfive_gomoku::{Move, Point, Position, Rule, Side, Size, parse_moves};

use super::Win;
use crate::{Engine, Limits, Stop};

const NODES: u64 = 800_000;
/// Several times what any puzzle was proved with.
const NODES_FOR_A_SOLUTION: u64 = 8_000_000;

/// A position that is won for the side to move.
///
/// As text it is the length of the win, the rule, the size, the side to move, and Black's and
/// White's stones: `1 freestyle 15 black h8i8j8k8 a1a2a3g8`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// The winner's moves in the solver's proof, the five included.
    pub moves: usize,
}

impl Puzzle {
    /// They are numbered from 1.
    pub const GRADES: u8 = 5;

    /// A position that the solver has won in so many moves.
    pub fn new(position: Position, moves: usize) -> Self {
        Self { position, moves }
    }

    /// The puzzle that displays as `text`.
    pub fn from_text(text: &str) -> Option<Self> {
        let [moves, rule, size, turn, black, white] = text.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let empty = Position::new(Rule::from_name(rule)?, Size::new(size.parse().ok()?)?);
        let mut stones = Vec::new();
        for (side, list) in Side::BOTH.into_iter().zip([black, white]) {
            stones.extend(
                parse_moves(list)
                    .ok()?
                    .into_iter()
                    .filter_map(|mv| Some((mv.point()?, Some(side)))),
            );
        }
        let position = empty.set_up(stones, Side::from_name(turn)?);
        position.outcome().is_none().then_some(Self::new(position, moves.parse().ok()?))
    }

    /// From 1, which is to make five, to 5, a win in six moves or more.
    pub fn grade(&self) -> u8 {
        match self.moves {
            ..=1 => 1,
            2 => 2,
            3 => 3,
            4 | 5 => 4,
            6.. => 5,
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, moves } = self;
        let [black, white] = Side::BOTH.map(|side| {
            let own = position.board().stones().filter(|&(_, stone)| stone == side);
            String::from_iter(own.map(|(point, _)| point.to_string()))
        });
        let (rule, size, turn) =
            (position.rule().name(), position.size().lines(), position.turn().name());
        write!(f, "{moves} {rule} {size} {turn} {black} {white}")
    }
}

/// The computer's best in a position, and what it thinks of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Defence {
    /// The best move: in a lost position, the one that holds out longest.
    pub reply: Option<Point>,
    /// Whether it loses by force all the same.
    pub is_lost: bool,
    /// Whether it wins by force.
    pub is_won: bool,
}

impl Engine {
    /// The solution of a puzzle.
    pub fn solution(&mut self, position: &Position, stop: &Stop) -> Option<Win> {
        self.prove(position, &Limits { stop: stop.clone(), ..Limits::nodes(NODES_FOR_A_SOLUTION) })
    }

    /// The defence for the side to move.
    pub fn defend(&mut self, position: &Position, stop: &Stop) -> Defence {
        let evaluation =
            self.evaluation(position, &Limits { stop: stop.clone(), ..Limits::nodes(NODES) });
        let reply = evaluation.best.filter(|&point| position.check(Move::Place(point)).is_ok());
        Defence { reply, is_lost: evaluation.score.is_loss(), is_won: evaluation.score.is_win() }
    }
}
