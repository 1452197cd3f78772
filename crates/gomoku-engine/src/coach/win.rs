//! A proved win, and the name that a player would give it.

use fourfive_gomoku::{Forbidden, Foul, Move, Point, Position, Side};

use super::shapes::{Row, fives, fours_through, open_threes_through, with_stone};
use crate::{Engine, Limits, Solution};

/// What decides a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fork {
    /// Its first move makes five.
    Five,
    /// Its first move makes a four with both ends free.
    OpenFour,
    /// Its first move makes two fours.
    DoubleFour,
    /// Its first move makes a four and an open three.
    FourThree,
    /// Its first move makes two open threes.
    DoubleThree,
    /// Its last four can only be blocked on this point, which is forbidden to Black.
    Trap(Point, Forbidden),
    /// None of those: a longer run of threats.
    Later,
}

/// A win against every defence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Win {
    /// Both sides' moves through to the five, the winner's first.
    pub line: Vec<Move>,
    /// What decides it.
    pub fork: Fork,
    /// The stones of each three or four that the fork names. In a trap they are Black's.
    pub rows: Vec<Vec<Point>>,
}

impl Win {
    /// The winner's moves, the five included.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// The winner's first stone.
    pub fn first(&self) -> Point {
        self.line[0].point().expect("no win begins with a pass")
    }

    /// As much of the line as is worth drawing. A trap ends with its four: after that Black can
    /// only play somewhere else, and the five would hide the forbidden point.
    pub fn line_to_show(&self) -> &[Move] {
        let spare = if matches!(self.fork, Fork::Trap(..)) { 2 } else { 0 };
        &self.line[..self.line.len() - spare]
    }

    /// The points that would stop the last stone's four or open three and are forbidden to Black,
    /// after so many moves of the line from `start`.
    pub fn forbidden_blocks(&self, start: &Position, moves: usize) -> Vec<(Point, Foul)> {
        let (mut position, played) = (start.clone(), &self.line[..moves]);
        let is_played = played.iter().all(|&mv| position.play(mv).is_ok());
        let Some(last) = played.last().and_then(|mv| mv.point()).filter(|_| is_played) else {
            return Vec::new();
        };
        let has_four = !fours_through(&position, last).is_empty();
        let threats = |position: &Position| match has_four {
            true => fives(position, Side::White).len(),
            false => open_threes_through(position, last).len(),
        };
        let blocks = |point| {
            threats(&position.set_up([(point, Some(Side::Black))], Side::White))
                < threats(&position)
        };
        let forbidden = position.forbidden_points().into_iter().map(|(point, _)| point);
        let blocks = forbidden.filter(|&point| blocks(point));
        blocks.filter_map(|point| Some((point, position.foul(point)?))).collect()
    }

    fn of(position: &Position, line: Vec<Move>) -> Option<Self> {
        let (side, first) = (position.turn(), line.first()?.point()?);
        let after = with_stone(position, side, first)?;
        let (fours, threes) = (fours_through(&after, first), open_threes_through(&after, first));
        let four_rows = || fours.iter().map(|(row, _)| row.clone());
        // Three stones of a four are no three.
        let threes = Vec::from_iter(threes.into_iter().filter(|three| {
            four_rows().all(|four| three.iter().filter(|stone| four.contains(stone)).count() < 2)
        }));
        let (fork, rows) = match (&fours[..], threes.len()) {
            _ if line.len() == 1 => (Fork::Five, after.fives_through(first)),
            ([(row, fifths)], _) if fifths.len() > 1 => (Fork::OpenFour, vec![row.clone()]),
            ([_, _, ..], _) => (Fork::DoubleFour, four_rows().collect()),
            _ if let Some(trap) = trap(position, &line) => trap,
            ([_], 1..) => (Fork::FourThree, four_rows().chain(threes).collect()),
            ([], 2..) => (Fork::DoubleThree, threes),
            _ => (Fork::Later, Vec::new()),
        };
        Some(Self { line, fork, rows })
    }
}

fn trap(position: &Position, line: &[Move]) -> Option<(Fork, Vec<Row>)> {
    let mut last_chance = position.clone();
    line[..line.len().checked_sub(2)?].iter().try_for_each(|&mv| last_chance.play(mv)).ok()?;
    let [(block, _)] = fives(&last_chance, Side::White)[..] else { return None };
    last_chance.foul(block).map(|foul| (Fork::Trap(block, foul.kind), foul.rows))
}

impl Engine {
    /// The quickest win that the solver proves for the side to move. Of two as quick, one by fours
    /// is the easier to follow.
    pub(super) fn prove(&mut self, position: &Position, limits: &Limits) -> Option<Win> {
        let solutions =
            [self.solve_by_fours(position, &limits.share(10)), self.solve(position, limits)];
        let lines = solutions.into_iter().filter_map(|solution| match solution {
            Solution::Win(line) => Some(line),
            _ => None,
        });
        Win::of(position, lines.min_by_key(Vec::len)?)
    }
}
