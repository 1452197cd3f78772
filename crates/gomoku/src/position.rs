//! A board under a rule set, with a side to move.

use alloc::vec::Vec;

use crate::board::Run;
use crate::point::Line;
use crate::{Board, Ending, Move, Outcome, Point, Rule, Side, Size};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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

    /// The result, if the board has decided it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Each winning row through `point`, from one end to the other.
    pub fn fives_through(&self, point: Point) -> Vec<Vec<Point>> {
        let Some(side) = self.board.stone(point) else { return Vec::new() };
        self.winning_runs(point, side).map(|run| run.points().collect()).collect()
    }

    /// Says why `mv` cannot be played, if it cannot.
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
            self.board.set(point, Some(self.turn));
            self.outcome = self.judge(point, self.turn);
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

    /// What the stone that `side` has just put on `point` decides.
    fn judge(&self, point: Point, side: Side) -> Option<Outcome> {
        if self.winning_runs(point, side).next().is_some() {
            Some(Outcome::win(side, Ending::Five))
        } else {
            self.board.is_full().then_some(Outcome::draw(Ending::FullBoard))
        }
    }

    fn winning_runs(&self, point: Point, side: Side) -> impl Iterator<Item = Run> {
        let runs = Line::ALL.into_iter().map(move |line| self.board.run(point, line, side));
        runs.filter(|&run| self.rule.wins(run))
    }
}
