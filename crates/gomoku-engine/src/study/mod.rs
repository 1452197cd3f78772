//! What a player asks of a position on the study board.

mod balance;
mod book;
mod defences;
mod proof;
#[cfg(test)]
mod tests;

use fourfive_gomoku::{Move, Point, Position, Symmetry};

pub use self::book::{BookMove, book_moves};
pub use self::proof::ProofTree;
use crate::{Analysis, Engine, Limits, Line, Solution};

const BEST_LINES: usize = 4;
/// The first iterations come in a blur and would only flicker.
const FIRST_DEPTH_SHOWN: u32 = 5;
const PROVER_MEMORY: usize = 8 << 20;
const NODES_FOR_FOURS: u64 = 200_000;

/// What is wanted of the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Question {
    /// Its best few moves, and a forced win if it has one.
    Best,
    /// Each of its moves against the opponent's threat, those that hold first.
    Defences,
    /// The moves that leave the game most even, as Swap2 asks for.
    Balance,
    /// So many best moves of which no two are mirror images, as Soosyrv and Taraguchi ask for.
    Fifths(u8),
    /// How these moves compare.
    Among(Vec<Point>),
}

/// The answer to a [`Question`] so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Assessment {
    /// In the order that the question asks for. A defence's score is even if no win was found against it.
    pub lines: Vec<Line>,
    /// A proved win, through to the five: for [`Question::Defences`] the threat, and otherwise the mover's.
    pub win: Vec<Move>,
    /// It rises as the work goes on: the depth of a search, or the round of a sifting.
    pub depth: u32,
    /// Whether nothing more will come.
    pub is_final: bool,
}

impl Assessment {
    /// The same for the position turned by `symmetry`.
    #[must_use]
    pub fn transformed(mut self, symmetry: Symmetry, size: fourfive_gomoku::Size) -> Self {
        let in_win = self
            .win
            .iter_mut()
            .filter_map(|mv| if let Move::Place(point) = mv { Some(point) } else { None });
        let points = self.lines.iter_mut().flat_map(|line| &mut line.moves).chain(in_win);
        points.for_each(|point| *point = symmetry.apply(*point, size));
        self
    }
}

impl Engine {
    /// Answers `question` ever better, and tells `report` of each answer but the last, which it returns.
    pub fn assess(
        &mut self,
        position: &Position,
        question: &Question,
        limits: &Limits,
        report: &mut dyn FnMut(&Assessment),
    ) -> Assessment {
        let with = |lines, only| Limits { lines, only, ..limits.clone() };
        let last = match question {
            _ if position.outcome().is_some() => Assessment::default(),
            Question::Best => self.best_lines(position, &with(BEST_LINES, Vec::new()), report),
            Question::Defences => self.defences(position, limits, report),
            Question::Balance => self.balance(position, limits, report),
            Question::Fifths(count) => {
                self.best_lines(position, &with((*count).into(), distinct_moves(position)), report)
            }
            Question::Among(points) => {
                self.best_lines(position, &with(points.len(), points.clone()), report)
            }
        };
        Assessment { is_final: !limits.stop.is_raised(), ..last }
    }

    /// A win that the search sees is shown as one only when the solver has proved it.
    fn best_lines(
        &mut self,
        position: &Position,
        limits: &Limits,
        report: &mut dyn FnMut(&Assessment),
    ) -> Assessment {
        let (mut found, mut wants_proof) = (Assessment::default(), limits.only.is_empty());
        let mut hear = |analysis: &Analysis| {
            (found.lines, found.depth) = (analysis.lines.clone(), analysis.depth);
            report(&found);
            if analysis.score().is_win() && std::mem::take(&mut wants_proof) {
                found.win =
                    Self::new(PROVER_MEMORY).plainest_win(position, limits).unwrap_or_default();
                report(&found);
            }
        };
        let last = self.analyse(position, limits, |analysis| {
            if analysis.depth >= FIRST_DEPTH_SHOWN {
                hear(analysis);
            }
        });
        hear(&last);
        found
    }

    /// By fours (VCF) if there is such a win, since that is the easiest to follow.
    fn plainest_win(&mut self, position: &Position, limits: &Limits) -> Option<Vec<Move>> {
        self.win_by_fours(position, limits).or_else(|| line_of(self.solve(position, limits)))
    }

    fn win_by_fours(&self, position: &Position, limits: &Limits) -> Option<Vec<Move>> {
        line_of(
            self.solve_by_fours(
                position,
                &Limits { nodes: Some(NODES_FOR_FOURS), ..limits.clone() },
            ),
        )
    }
}

fn line_of(solution: Solution) -> Option<Vec<Move>> {
    if let Solution::Win(line) = solution { Some(line) } else { None }
}

/// Every legal point, but of mirror images only one.
fn distinct_moves(position: &Position) -> Vec<Point> {
    let is_legal =
        |&point: &Point| position.board().is_vacant(point) && position.foul(point).is_none();
    position
        .size()
        .points()
        .filter(is_legal)
        .filter(|&point| position.representative(point) == point)
        .collect()
}

/// `mv` must be legal.
fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv).expect("the caller has checked");
    next
}
