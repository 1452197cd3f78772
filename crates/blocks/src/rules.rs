//! Everything in which the rule sets differ. The well and the timers are the same for all.

use crate::{Action, Cell, Kind, Micros, Piece, Tile, shapes};

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// One row a second; clearing n rows at once scores 10 n².
    Classic,
    /// Classic, but faster with every level.
    Accelerating,
    /// Pieces land without locking, and the score is the number of rows.
    Minimal,
}

/// What ends a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TopOut {
    /// A new piece does not fit.
    SpawnBlocked,
    /// This row holds a cell after a lock and its clears.
    RowReached(usize),
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Accelerating, Self::Minimal];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Accelerating => "accel",
            Self::Minimal => "minimal",
        }
    }

    /// The actions that these rules have.
    pub const fn actions(self) -> &'static [Action] {
        use Action::{Clockwise, Down, Land, Left, Right, Tick};
        match self {
            Self::Classic | Self::Accelerating => &[Left, Right, Clockwise, Down, Tick],
            Self::Minimal => &[Left, Right, Clockwise, Land, Tick],
        }
    }

    /// The cells of `piece`, as offsets from the top-left corner of its 4 x 4 box.
    pub fn shape(self, piece: Piece) -> [Cell; 4] {
        let table = match self {
            Self::Classic | Self::Accelerating => &shapes::CLASSIC,
            Self::Minimal => &shapes::MINIMAL,
        };
        table[piece.kind as usize][piece.orientation as usize]
    }

    /// The time between two steps of gravity at `level`.
    pub fn fall_interval(self, level: u32) -> Micros {
        /// Each is the one before divided by 1.5 and rounded down, to a floor of 16.
        const ACCELERATING_MILLIS: [u64; 10] = [500, 333, 222, 148, 98, 65, 43, 28, 18, 16];
        Micros::from_millis(match self {
            Self::Classic => 1000,
            Self::Accelerating => ACCELERATING_MILLIS[level.clamp(1, 10) as usize - 1],
            Self::Minimal => 500,
        })
    }

    /// The row, counted from the floor, that ends the game when a cell stays in it, if any does.
    pub fn limit_row(self) -> Option<usize> {
        match self.top_out() {
            TopOut::SpawnBlocked => None,
            TopOut::RowReached(row) => Some(row),
        }
    }

    pub(crate) const fn top_out(self) -> TopOut {
        match self {
            Self::Classic | Self::Accelerating => TopOut::SpawnBlocked,
            Self::Minimal => TopOut::RowReached(17),
        }
    }

    /// Whether a piece may appear in any state, rather than always in state 0.
    pub(crate) const fn spawns_turned(self) -> bool {
        matches!(self, Self::Classic | Self::Accelerating)
    }

    pub(crate) const fn locked_tile(self, kind: Kind) -> Tile {
        match self {
            Self::Classic | Self::Accelerating => Tile::Piece(kind),
            Self::Minimal => Tile::Grey,
        }
    }

    pub(crate) const fn points_for(self, rows: u32) -> u64 {
        match self {
            Self::Classic | Self::Accelerating => 10 * (rows * rows) as u64,
            Self::Minimal => rows as u64,
        }
    }

    pub(crate) const fn first_level(self) -> u32 {
        match self {
            Self::Classic | Self::Minimal => 0,
            Self::Accelerating => 1,
        }
    }

    /// Asked once after each lock, so the level never rises by more than one at a time.
    pub(crate) fn earns_level(self, score: u64, level: u32) -> bool {
        self == Self::Accelerating && score > 50 * u64::from(level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_accelerating_level_divides_the_interval_by_one_and_a_half() {
        let mut expected = 500;
        for level in 1..40 {
            assert_eq!(Rules::Accelerating.fall_interval(level).as_millis(), expected);
            expected = (expected * 2 / 3).max(16);
        }
    }
}
