//! How good a position is.

use std::fmt;
use std::ops::{Add, Neg, Sub};

/// How good a position is for the side to move: an estimate, or a win or loss of known length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score(i32);

impl Score {
    /// Neither side is ahead.
    pub const EVEN: Self = Self(0);
    /// Beyond any score.
    pub(crate) const INFINITE: Self = Self(31_000);
    const FIVE: i32 = 30_000;
    const SLOWEST_WIN: i32 = Self::FIVE - 1000;
    const BEST_ESTIMATE: i32 = 6000;

    pub(crate) fn estimate(points: i32) -> Self {
        Self(points.clamp(-Self::BEST_ESTIMATE, Self::BEST_ESTIMATE))
    }

    pub(crate) fn win_in(moves: usize) -> Self {
        Self(Self::FIVE - moves as i32)
    }

    pub(crate) fn loss_in(moves: usize) -> Self {
        -Self::win_in(moves)
    }

    pub(crate) const fn negated(self) -> Self {
        Self(-self.0)
    }

    pub(crate) fn from_points(points: i32) -> Self {
        Self(points)
    }

    pub(crate) fn points(self) -> i32 {
        self.0
    }

    /// Whether the search found a win against every defence that it tried.
    pub fn is_win(self) -> bool {
        self.0 >= Self::SLOWEST_WIN
    }

    /// Whether every move that the search tried loses by force.
    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// For a win or a loss, the moves of both sides up to the five. A shorter way may exist.
    pub fn moves_to_five(self) -> Option<usize> {
        self.is_decided().then(|| (Self::FIVE - self.0.abs()) as usize)
    }

    pub(crate) fn is_decided(self) -> bool {
        self.0.abs() >= Self::SLOWEST_WIN
    }

    /// The same result as counted from a position so many moves earlier, or later if negative.
    pub(crate) fn delayed(self, moves: i32) -> Self {
        if self.is_decided() { Self(self.0 - self.0.signum() * moves) } else { self }
    }

    /// Adds to an estimate, and leaves a certainty as it is.
    pub(crate) fn nudged(self, points: i32) -> Self {
        if self.is_decided() { self } else { self + points }
    }
}

/// `+35`, or `+M11` for a five on the eleventh move from now.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves_to_five() {
            Some(moves) => write!(f, "{}M{moves}", if self.is_win() { '+' } else { '-' }),
            None => write!(f, "{:+}", self.0),
        }
    }
}

impl Score {
    /// The score that displays as `text`.
    pub fn from_text(text: &str) -> Option<Self> {
        let moves = |digits: &str| {
            digits.parse::<u16>().ok().filter(|&moves| moves <= 1000).map(usize::from)
        };
        match text.split_at_checked(2) {
            Some(("+M", digits)) => moves(digits).map(Self::win_in),
            Some(("-M", digits)) => moves(digits).map(Self::loss_in),
            _ => text.parse().ok().map(Self::estimate),
        }
    }
}

impl Neg for Score {
    type Output = Self;
    fn neg(self) -> Self {
        self.negated()
    }
}

impl Add<i32> for Score {
    type Output = Self;
    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;
    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}
