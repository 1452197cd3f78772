//! A board under a rule set, with a side to move.

use alloc::vec::Vec;

use crate::board::Run;
use crate::point::Line;
use crate::{
    Board, Ending, Forbidden, Foul, Move, Outcome, Point, Rule, Side, Size, Symmetry, renju,
};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// A stone is there already.
    #[error("the point is taken")]
    Taken,
    /// The board, of this size, has no such point.
    #[error("the point is off the {0} board")]
    OffBoard(Size),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// How a game stands, with no memory of how it got there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    rule: Rule,
    board: Board,
    turn: Side,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(rule: Rule, size: Size) -> Self {
        Self { rule, board: Board::new(size), turn: Side::Black, outcome: None }
    }

    /// This position with `stones` put on or taken off, and `turn` to move. Points off the board
    /// are passed over. If five are then in a row, the game is over.
    pub fn set_up(
        &self,
        stones: impl IntoIterator<Item = (Point, Option<Side>)>,
        turn: Side,
    ) -> Self {
        let mut position = Self { turn, ..self.clone() };
        for (point, stone) in stones.into_iter().filter(|&(point, _)| self.size().contains(point)) {
            position.board.set(point, stone);
        }
        let has_five = |&side: &Side| {
            let mut stones = position.board.stones().filter(|&(_, stone)| stone == side);
            stones.any(|(point, _)| position.winning_runs(point, side).next().is_some())
        };
        let win = [turn.opponent(), turn]
            .into_iter()
            .find(has_five)
            .map(|side| Outcome::win(side, Ending::Five));
        position.outcome = win.or(position.draw_if_full());
        position
    }

    /// The rule set in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How large the board is.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The result, if the moves have decided it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Each winning row through `point`, from one end to the other.
    pub fn fives_through(&self, point: Point) -> Vec<Vec<Point>> {
        let Some(side) = self.board.stone(point) else { return Vec::new() };
        self.winning_runs(point, side).map(|run| run.points().collect()).collect()
    }

    /// Why the side to move may not play the vacant `point`, if Renju forbids it.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        self.may_foul_on(point).then(|| renju::foul(&mut self.board.clone(), point))?
    }

    /// Every point that Renju forbids to the side to move.
    pub fn forbidden_points(&self) -> Vec<(Point, Forbidden)> {
        let mut scratch = self.board.clone();
        let candidates = self.size().points().filter(|&point| self.may_foul_on(point));
        candidates
            .filter_map(|point| Some((point, renju::foul(&mut scratch, point)?.kind)))
            .collect()
    }

    /// `point`, and each that is the same move because the stones are symmetrical.
    pub fn twins(&self, point: Point) -> impl Iterator<Item = Point> {
        let kept = Symmetry::all().filter(|symmetry| symmetry.preserves(&self.board));
        kept.map(move |symmetry| symmetry.apply(point, self.size()))
    }

    /// Of `point` and its [twins](Self::twins), the one that stands for them all: the highest, and of
    /// those the farthest right, as books draw the openings.
    pub fn representative(&self, point: Point) -> Point {
        self.twins(point).max_by_key(|twin| (twin.row(), twin.column())).unwrap_or(point)
    }

    /// Says why `mv` cannot be played, if it cannot. A forbidden move can: it loses the game.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Move::Place(point) if !self.size().contains(point) => {
                Err(IllegalMove::OffBoard(self.size()))
            }
            Move::Place(point) if self.board.stone(point).is_some() => Err(IllegalMove::Taken),
            _ => Ok(()),
        }
    }

    /// Plays `mv` for the side to move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        if let Move::Place(point) = mv {
            let is_foul = self.foul(point).is_some();
            self.board.set(point, Some(self.turn));
            self.outcome = if is_foul {
                Some(Outcome::win(Side::White, Ending::Forbidden))
            } else if self.winning_runs(point, self.turn).next().is_some() {
                Some(Outcome::win(self.turn, Ending::Five))
            } else {
                self.draw_if_full()
            };
        }
        self.turn = self.turn.opponent();
        Ok(())
    }

    /// Takes back `mv`, which must be the last move played.
    pub(crate) fn take_back(&mut self, mv: Move) {
        if let Move::Place(point) = mv {
            self.board.set(point, None);
        }
        self.turn = self.turn.opponent();
        self.outcome = None;
    }

    /// For two passes in a row, which only a [`Game`](crate::Game) remembers.
    pub(crate) fn agree_to_draw(&mut self) {
        self.outcome = Some(Outcome::draw(Ending::Agreement));
    }

    pub(crate) fn withdraw_agreement(&mut self) {
        self.outcome.take_if(|outcome| outcome.ending == Ending::Agreement);
    }

    fn may_foul_on(&self, point: Point) -> bool {
        self.rule == Rule::Renju
            && self.turn == Side::Black
            && self.outcome.is_none()
            && self.board.is_vacant(point)
    }

    fn draw_if_full(&self) -> Option<Outcome> {
        self.board.is_full().then_some(Outcome::draw(Ending::FullBoard))
    }

    fn winning_runs(&self, point: Point, side: Side) -> impl Iterator<Item = Run> {
        let runs = Line::ALL.into_iter().map(move |line| self.board.run(point, line, side));
        runs.filter(move |&run| self.rule.wins(&self.board, run, side))
    }
}
