//! Everything in which the rule sets differ. The well and the timers are the same for all.

use crate::{Action, Board, Cell, Kicks, Kind, Micros, Piece, Tile, shapes};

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
    /// Kicks, bags of seven, hold, a lock delay, spins and garbage.
    Modern,
}

/// What ends a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TopOut {
    /// A new piece does not fit.
    SpawnBlocked,
    /// This row holds a cell after a lock and its clears.
    RowReached(usize),
    /// A new piece fits neither in its place nor one row higher, a piece locks wholly above the well
    /// and clears nothing, or garbage lifts a cell off the board.
    Buried,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] = &[Self::Classic, Self::Accelerating, Self::Minimal, Self::Modern];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Accelerating => "accel",
            Self::Minimal => "minimal",
            Self::Modern => "modern",
        }
    }

    /// Whether these are [`Modern`](Self::Modern), and not those of one of the original games.
    pub const fn is_modern(self) -> bool {
        matches!(self, Self::Modern)
    }

    /// The actions that these rules have. Only the modern ones depend on `kicks`.
    pub const fn actions(self, kicks: Kicks) -> &'static [Action] {
        use Action::{Anticlockwise, Clockwise, Down, Drop, Half, Hold, Land, Left, Right, Tick};
        match self {
            Self::Modern if matches!(kicks, Kicks::Srs) => {
                &[Left, Right, Clockwise, Anticlockwise, Down, Land, Drop, Hold, Tick]
            }
            Self::Modern => {
                &[Left, Right, Clockwise, Anticlockwise, Half, Down, Land, Drop, Hold, Tick]
            }
            Self::Classic | Self::Accelerating => &[Left, Right, Clockwise, Down, Tick],
            Self::Minimal => &[Left, Right, Clockwise, Land, Tick],
        }
    }

    /// The cells of `piece`, as offsets from the top-left corner of its 4 x 4 box or, under the
    /// modern rules, from the cell that is its centre when it faces north.
    pub fn shape(self, piece: Piece) -> [Cell; 4] {
        let table = match self {
            Self::Classic | Self::Accelerating => &shapes::CLASSIC,
            Self::Minimal => &shapes::MINIMAL,
            Self::Modern => &shapes::MODERN,
        };
        table[piece.kind as usize][piece.orientation as usize]
    }

    /// The time between two steps of gravity at `level`. Zero is instant.
    pub fn fall_interval(self, level: u32) -> Micros {
        /// (0.8 - 0.007 n) to the power of n seconds, for n one less than the level.
        const MODERN_MICROS: [u64; 19] = [
            1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882,
            64_152, 42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 0,
        ];
        /// Each is the one before divided by 1.5 and rounded down, to a floor of 16.
        const ACCELERATING_MILLIS: [u64; 10] = [500, 333, 222, 148, 98, 65, 43, 28, 18, 16];
        Micros::from_millis(match self {
            Self::Classic => 1000,
            Self::Accelerating => ACCELERATING_MILLIS[level.clamp(1, 10) as usize - 1],
            Self::Minimal => 500,
            Self::Modern => return Micros(MODERN_MICROS[level.clamp(1, 19) as usize - 1]),
        })
    }

    /// The row, counted from the floor, that ends the game when a cell stays in it, if any does.
    pub fn limit_row(self) -> Option<usize> {
        match self.top_out() {
            TopOut::SpawnBlocked | TopOut::Buried => None,
            TopOut::RowReached(row) => Some(row),
        }
    }

    pub(crate) const fn top_out(self) -> TopOut {
        match self {
            Self::Classic | Self::Accelerating => TopOut::SpawnBlocked,
            Self::Minimal => TopOut::RowReached(17),
            Self::Modern => TopOut::Buried,
        }
    }

    /// Where the origin of a new piece's [`shape`](Self::shape) lies.
    pub const fn spawn(self) -> Cell {
        Cell::new(if self.is_modern() { 4 } else { 3 }, 19)
    }

    pub(crate) const fn previews(self) -> usize {
        if self.is_modern() { 5 } else { 1 }
    }

    /// How many rows a board may be given with.
    pub const fn height(self) -> usize {
        if self.is_modern() { Board::HEIGHT } else { Board::WELL_HEIGHT }
    }

    /// Whether a piece may appear in any state, rather than always in state 0.
    pub(crate) const fn spawns_turned(self) -> bool {
        matches!(self, Self::Classic | Self::Accelerating)
    }

    pub(crate) const fn locked_tile(self, kind: Kind) -> Tile {
        match self {
            Self::Classic | Self::Accelerating | Self::Modern => Tile::Piece(kind),
            Self::Minimal => Tile::Grey,
        }
    }

    /// Under the original rules.
    pub(crate) const fn points_for(self, rows: u32) -> u64 {
        match self {
            Self::Classic | Self::Accelerating => 10 * (rows * rows) as u64,
            Self::Minimal | Self::Modern => rows as u64,
        }
    }

    pub(crate) fn first_level(self, chosen: u8) -> u32 {
        match self {
            Self::Classic | Self::Minimal => 0,
            Self::Accelerating => 1,
            Self::Modern => chosen.max(1).into(),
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
