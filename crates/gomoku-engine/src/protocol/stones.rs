//! The board as the protocol tells it: whose each stone is, but not its colour.

use fourfive_arena::quoted;
use fourfive_gomoku::{Point, Position, Rule, Side, Size};

use super::wire;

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
    placed: Vec<(Point, Owner)>,
}

impl Stones {
    pub(super) fn new(size: Size) -> Self {
        Self { size, placed: Vec::new() }
    }

    pub(super) fn point(&self, text: &str) -> Result<Point, String> {
        let [x, y] =
            wire::numbers(text).ok_or_else(|| format!("\"{}\" is not x,y", quoted(text)))?;
        self.size.point_from_top(x, y).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    /// Adds the stone at `x,y`.
    pub(super) fn place(&mut self, text: &str, owner: Owner) -> Result<Point, String> {
        let point = self.point(text)?;
        if self.placed.iter().any(|&(taken, _)| taken == point) {
            return Err(format!("{} is taken", quoted(text)));
        }
        self.push(point, owner);
        Ok(point)
    }

    pub(super) fn push(&mut self, point: Point, owner: Owner) {
        self.placed.push((point, owner));
    }

    pub(super) fn take_back(&mut self, text: &str) -> Result<(), String> {
        let point = self.point(text)?;
        let index = self.placed.iter().position(|&(taken, _)| taken == point);
        self.placed.remove(index.ok_or_else(|| format!("{} holds no stone", quoted(text)))?);
        Ok(())
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.placed.iter().map(|&(point, _)| point)
    }

    /// Whoever has fewer stones, or else whoever began.
    pub(super) fn next_to_move(&self) -> Owner {
        match self.lead(Owner::Engine) {
            0 => self.first().unwrap_or(Owner::Engine),
            ..0 => Owner::Engine,
            _ => Owner::Opponent,
        }
    }

    /// The counts tell the colours. After a pass they do not, and the first stone is taken as Black's.
    pub(super) fn position(&self, rule: Rule, mover: Owner) -> Position {
        let black = match self.lead(mover) {
            0 => mover,
            -1 => mover.other(),
            _ => self.first().unwrap_or(mover),
        };
        let side = |owner| if owner == black { Side::Black } else { Side::White };
        let stones = self.placed.iter().map(|&(point, owner)| (point, Some(side(owner))));
        Position::new(rule, self.size).set_up(stones, side(mover))
    }

    fn first(&self) -> Option<Owner> {
        self.placed.first().map(|&(_, owner)| owner)
    }

    fn lead(&self, of: Owner) -> i32 {
        self.placed.iter().map(|&(_, owner)| if owner == of { 1 } else { -1 }).sum()
    }
}
