//! Renju's forbidden points, as the Renju International Federation defines them.
//!
//! Only the two points at the ends of a stone's unbroken row can lengthen that row. So they are
//! the only candidates for turning a four into five, or a three into four.

use alloc::vec::Vec;

use crate::board::Run;
use crate::point::Line;
use crate::{Board, Point, Side};

/// Why Black may not play a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Forbidden {
    /// It makes two or more threes, each of which can really become an open four.
    DoubleThree,
    /// It makes two or more fours.
    DoubleFour,
    /// It makes six or more in a row.
    Overline,
}

impl Forbidden {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::DoubleThree => "double-three",
            Self::DoubleFour => "double-four",
            Self::Overline => "overline",
        }
    }
}

/// A forbidden point, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Foul {
    /// What the move would make.
    pub kind: Forbidden,
    /// The stones of each three, four or overline, in order along its line, the point among them.
    pub rows: Vec<Vec<Point>>,
}

/// Tests a black stone on the vacant `point`. The board is left as it was.
pub(crate) fn foul(board: &mut Board, point: Point) -> Option<Foul> {
    let runs = Line::ALL.map(|line| black_run(board, point, line));
    if runs.iter().any(|run| run.length() == 5) {
        return None;
    }
    let overlines: Vec<_> =
        runs.iter().filter(|run| run.length() > 5).map(|run| run.points().collect()).collect();
    if !overlines.is_empty() {
        return Some(Foul { kind: Forbidden::Overline, rows: overlines });
    }
    with_stone(board, point, |board| double_four(board, runs).or_else(|| double_three(board, runs)))
}

fn double_four(board: &Board, runs: [Run; 4]) -> Option<Foul> {
    // Both ends of an open four make five, but with the same stones, so it counts once.
    let fours = |run: Run| {
        let most = if run.length() == 4 { 1 } else { 2 };
        fifth_points(board, run)
            .take(most)
            .map(move |fifth| stones_joined_by(board, fifth, run.line()))
    };
    let rows: Vec<_> = runs.into_iter().flat_map(fours).collect();
    (rows.len() >= 2).then_some(Foul { kind: Forbidden::DoubleFour, rows })
}

fn double_three(board: &mut Board, runs: [Run; 4]) -> Option<Foul> {
    let shapes =
        runs.map(|run| run.ends().map(|end| end.filter(|&end| opens_four(board, end, run.line()))));
    // The recursive test is the costly one, and needless without two threes by shape.
    if shapes.iter().filter(|ends| ends.iter().any(Option::is_some)).count() < 2 {
        return None;
    }
    let mut rows = Vec::new();
    for (run, ends) in runs.into_iter().zip(shapes) {
        let playable = ends
            .into_iter()
            .flatten()
            .find(|&end| !makes_five(board, end) && foul(board, end).is_none());
        rows.extend(playable.map(|end| stones_joined_by(board, end, run.line())));
    }
    (rows.len() >= 2).then_some(Foul { kind: Forbidden::DoubleThree, rows })
}

/// Whether a stone on `point` gives four in a row on `line`, with exactly five to be had at both ends.
fn opens_four(board: &mut Board, point: Point, line: Line) -> bool {
    let four = black_run(board, point, line);
    board.is_vacant(point)
        && four.length() == 4
        && with_stone(board, point, |board| fifth_points(board, four).count() == 2)
}

/// The ends of `run` on which a stone would make exactly five.
fn fifth_points(board: &Board, run: Run) -> impl Iterator<Item = Point> {
    let completes =
        move |&end: &Point| board.is_vacant(end) && black_run(board, end, run.line()).length() == 5;
    run.ends().into_iter().flatten().filter(completes)
}

fn makes_five(board: &Board, point: Point) -> bool {
    Line::ALL.into_iter().any(|line| black_run(board, point, line).length() == 5)
}

fn stones_joined_by(board: &Board, gap: Point, line: Line) -> Vec<Point> {
    black_run(board, gap, line).points().filter(|&point| point != gap).collect()
}

fn black_run(board: &Board, point: Point, line: Line) -> Run {
    board.run(point, line, Side::Black)
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Side::Black));
    let seen = look(board);
    board.set(point, None);
    seen
}
