//! A position together with the moves that led to it.

use alloc::vec::Vec;

use crate::{IllegalMove, Move, MoveListError, Outcome, Point, Position, Rule, parse_moves};

/// One line of play, which can be taken back move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
    /// A result that the board does not show, such as a resignation.
    verdict: Option<Outcome>,
}

impl Game {
    /// A game that begins at `start`.
    pub fn new(start: Position) -> Self {
        Self { moves: Vec::new(), position: start.clone(), start, verdict: None }
    }

    /// How the board stood before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// How the board stands now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the last move put its stone.
    pub fn last_point(&self) -> Option<Point> {
        self.moves.last()?.point()
    }

    /// Each stone that was played, with its move's number from 1.
    pub fn numbered_stones(&self) -> impl Iterator<Item = (usize, Point)> {
        (1..).zip(&self.moves).filter_map(|(number, mv)| Some((number, mv.point()?)))
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or(self.verdict)
    }

    /// Plays `mv` for the side to move. A refused move changes nothing. In Renju, a pass that answers
    /// a pass draws the game.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.play_on(mv)?;
        self.draw_if_both_passed();
        Ok(())
    }

    /// Plays `mv` as if passes ended nothing, for a record whose players went on after them.
    pub(crate) fn play_on(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.withdraw_agreement();
        self.position.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    pub(crate) fn draw_if_both_passed(&mut self) {
        if self.position.rule() == Rule::Renju && self.moves.ends_with(&[Move::Pass; 2]) {
            self.position.agree_to_draw();
        }
    }

    /// Plays a move list (see [`parse_moves`]), as far as its first fault.
    pub fn play_list(&mut self, text: &str) -> Result<(), MoveListError> {
        (1..).zip(parse_moves(text)?).try_for_each(|(number, mv)| {
            self.play(mv).map_err(|cause| MoveListError::Illegal { number, mv, cause })
        })
    }

    /// Ends the game in a way that the board does not show. Nothing happens if it is over.
    pub fn conclude(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.verdict = Some(outcome);
        }
    }

    /// The game as it stood after so many moves.
    #[must_use]
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > moves {
            earlier.undo();
        }
        earlier
    }

    /// Withdraws a result that was not on the board, or else takes back the last move, if there is one.
    pub fn undo(&mut self) {
        if self.verdict.take().is_none()
            && let Some(mv) = self.moves.pop()
        {
            self.position.take_back(mv);
        }
    }
}
