//! Points and moves, and how people write them.

use core::fmt;

/// A crossing of two lines, written as people do: a column letter (`i` is not skipped) and a row
/// number, with `a1` at the bottom left. It may lie off a particular board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point in `column` from the left and `row` from the bottom, both counted from 0,
    /// if it can be written: `z99` is the farthest.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        let can_be_written = (0..26).contains(&column) && (0..99).contains(&row);
        can_be_written.then_some(Self { column: column as u8, row: row as u8 })
    }

    /// The point that `text` names, such as `h8` or `H8`.
    pub fn from_name(text: &str) -> Option<Self> {
        let (letter, digits) = text.as_bytes().split_first()?;
        if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let row: i32 = text[1..].parse().ok()?;
        Self::new((letter.to_ascii_lowercase() - b'a').into(), row - 1)
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> i32 {
        self.column.into()
    }

    /// The row, from 0 at the bottom.
    pub fn row(self) -> i32 {
        self.row.into()
    }

    /// The column's small letter.
    pub fn letter(self) -> char {
        (b'a' + self.column).into()
    }

    /// The point so many columns to the right and rows up.
    pub fn offset(self, columns: i32, rows: i32) -> Option<Self> {
        Self::new(self.column().checked_add(columns)?, self.row().checked_add(rows)?)
    }

    /// The point `steps` along `line`, backwards if negative.
    pub(crate) fn along(self, line: Line, steps: i32) -> Option<Self> {
        self.offset(line.0 * steps, line.1 * steps)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One of the four directions in which stones line up, as a step in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line(i32, i32);

impl Line {
    pub(crate) const ALL: [Self; 4] = [Self(1, 0), Self(0, 1), Self(1, 1), Self(1, -1)];
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Puts a stone on the point.
    Place(Point),
    /// Puts no stone.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}
