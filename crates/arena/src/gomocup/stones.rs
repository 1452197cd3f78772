//! The board as the protocol tells it: whose each stone is, but not its colour.

use fourfive_gomoku::{Move, Point, Position, Rule, Side, Size};

use super::wire;
use crate::lines::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Engine,
    Opponent,
}

impl Owner {
    pub(super) fn other(self) -> Self {
        if self == Self::Engine { Self::Opponent } else { Self::Engine }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stones {
    pub(super) size: Size,
    /// In the order given.
    moves: Vec<(Move, Owner)>,
}

impl Stones {
    pub(super) fn new(size: Size) -> Self {
        Self { size, moves: Vec::new() }
    }

    pub(super) fn point(&self, text: &str) -> Result<Point, String> {
        let [x, y] =
            wire::numbers(text).ok_or_else(|| format!("\"{}\" is not x,y", quoted(text)))?;
        self.size.point_from_top(x, y).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    /// Adds the stone at `x,y`.
    pub(super) fn place(&mut self, text: &str, owner: Owner) -> Result<Point, String> {
        let point = self.point(text)?;
        if self.points().any(|taken| taken == point) {
            return Err(format!("{} is taken", quoted(text)));
        }
        self.push(Move::Place(point), owner);
        Ok(point)
    }

    pub(super) fn push(&mut self, mv: Move, owner: Owner) {
        self.moves.push((mv, owner));
    }

    /// Passes that came after a stone go with it.
    pub(super) fn take_back(&mut self, text: &str) -> Result<(), String> {
        let mv = if wire::is_pass(text) { Move::Pass } else { Move::Place(self.point(text)?) };
        let index = self.moves.iter().rposition(|&(made, _)| made == mv);
        let later =
            self.moves.split_off(index.ok_or_else(|| format!("{} holds no stone", quoted(text)))?);
        self.moves.extend(later[1..].iter().filter(|&&(made, _)| made != Move::Pass));
        Ok(())
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|(mv, _)| mv.point())
    }

    /// Whoever did not move last or, if the order says nothing, has fewer moves or began.
    pub(super) fn next_to_move(&self) -> Owner {
        match (self.moves.last(), self.lead(Owner::Engine)) {
            (Some(&(_, last)), _) if self.is_in_order() => last.other(),
            (_, 0) => self.first().unwrap_or(Owner::Engine),
            (_, ..0) => Owner::Engine,
            _ => Owner::Opponent,
        }
    }

    /// Whoever began is Black. The counts would mislead after a pass that the host left out, so they
    /// are asked only if the moves are not in order.
    pub(super) fn position(&self, rule: Rule, mover: Owner) -> Position {
        let black = match self.lead(mover) {
            0 if !self.is_in_order() => mover,
            -1 if !self.is_in_order() => mover.other(),
            _ => self.first().unwrap_or(mover),
        };
        let side = |owner| if owner == black { Side::Black } else { Side::White };
        let stones =
            self.moves.iter().filter_map(|&(mv, owner)| Some((mv.point()?, Some(side(owner)))));
        Position::new(rule, self.size).set_up(stones, side(mover))
    }

    /// Nobody passes at once, so a game begins with a move of each player.
    fn is_in_order(&self) -> bool {
        matches!(self.moves[..], [(_, first), (_, second), ..] if first != second)
    }

    fn first(&self) -> Option<Owner> {
        self.moves.first().map(|&(_, owner)| owner)
    }

    fn lead(&self, of: Owner) -> i32 {
        self.moves.iter().map(|&(_, owner)| if owner == of { 1 } else { -1 }).sum()
    }
}
