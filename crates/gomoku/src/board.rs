//! The grid and its stones, with no opinion on what wins.

use alloc::vec::Vec;
use core::fmt;

use crate::Point;
use crate::point::Line;

/// A colour of stones, or the player who has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Side {
    /// The side with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.name() == name)
    }

    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// `black` or `white`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

/// The number of lines each way on a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size(u8);

impl Size {
    /// 5 x 5, the smallest on which five fit.
    pub const MIN: Self = Self(5);
    /// 15 x 15, used by clubs and by most programs.
    pub const STANDARD: Self = Self(15);
    /// 19 x 19, a Go board.
    pub const GO: Self = Self(19);
    /// 22 x 22.
    pub const MAX: Self = Self(22);

    /// The boards that are most played on: 15 x 15, 19 x 19 and 20 x 20.
    pub const USUAL: [Self; 3] = [Self::STANDARD, Self::GO, Self(20)];

    /// The size with that many lines, if it lies from [`MIN`](Self::MIN) to [`MAX`](Self::MAX).
    pub fn new(lines: i32) -> Option<Self> {
        (Self::MIN.lines()..=Self::MAX.lines()).contains(&lines).then_some(Self(lines as u8))
    }

    /// The number of lines each way.
    pub const fn lines(self) -> i32 {
        self.0 as i32
    }

    /// Whether `point` is on a board of this size.
    pub fn contains(self, point: Point) -> bool {
        point.column() < self.lines() && point.row() < self.lines()
    }

    /// The point on this board in column `x` and row `y` from the top, as most files count them.
    pub fn point_from_top(self, x: i32, y: i32) -> Option<Point> {
        Point::new(x, (self.lines() - 1).checked_sub(y)?).filter(|&point| self.contains(point))
    }

    /// Every point, column by column.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let lines = self.lines();
        (0..lines).flat_map(move |column| (0..lines).filter_map(move |row| Point::new(column, row)))
    }

    /// The middle point. An even board has none; there it is the lower right of the middle four,
    /// as in the engine protocol.
    pub fn centre(self) -> Point {
        Point::new(self.lines() / 2, (self.lines() - 1) / 2).expect("a board's centre is near a1")
    }

    /// The points that are marked with a dot to guide the eye.
    pub fn star_points(self) -> Vec<Point> {
        let last = self.lines() - 1;
        let inset = if self.lines() >= 12 { 3 } else { 2 };
        let is_corner_line = |line| self.lines() >= 8 && (line == inset || line == last - inset);
        let is_middle_line = |line| 2 * line == last;
        let is_star = |point: &Point| {
            let lines = [point.column(), point.row()];
            if self >= Self::GO {
                lines.into_iter().all(|line| is_corner_line(line) || is_middle_line(line))
            } else {
                lines.into_iter().all(is_corner_line) || lines.into_iter().all(is_middle_line)
            }
        };
        self.points().filter(is_star).collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0} × {0}", self.0)
    }
}

const MOST_LINES: usize = Size::MAX.0 as usize;

/// Stones on a grid.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    size: Size,
    /// By column, then row.
    stones: [[Option<Side>; MOST_LINES]; MOST_LINES],
}

impl Board {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, stones: [[None; MOST_LINES]; MOST_LINES] }
    }

    /// How large the board is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on `point`; none, off the board.
    pub fn stone(&self, point: Point) -> Option<Side> {
        *self.stones.get(point.column() as usize)?.get(point.row() as usize)?
    }

    /// Every stone, column by column.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Side)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// Whether `point` is on the board and holds no stone.
    pub fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.stone(point).is_none()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.size.points().all(|point| self.stone(point).is_some())
    }

    /// `point` must be on the board.
    pub(crate) fn set(&mut self, point: Point, stone: Option<Side>) {
        self.stones[point.column() as usize][point.row() as usize] = stone;
    }

    /// The unbroken row that a stone of `side` on `point` is part of, or would be.
    pub(crate) fn run(&self, point: Point, line: Line, side: Side) -> Run {
        let reach = |sign: i32| {
            let is_ours = |steps: &i32| {
                point.along(line, sign * steps).and_then(|next| self.stone(next)) == Some(side)
            };
            (1..).take_while(is_ours).count() as i32
        };
        Run { through: point, line, behind: reach(-1), ahead: reach(1) }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.size)?;
        f.debug_map().entries(self.stones()).finish()
    }
}

/// Stones of one side, next to each other on one line.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    through: Point,
    line: Line,
    behind: i32,
    ahead: i32,
}

impl Run {
    pub(crate) fn length(self) -> i32 {
        self.behind + 1 + self.ahead
    }

    pub(crate) fn line(self) -> Line {
        self.line
    }

    /// The points just beyond both ends, which may be off the board.
    pub(crate) fn ends(self) -> [Option<Point>; 2] {
        [-self.behind - 1, self.ahead + 1].map(|steps| self.through.along(self.line, steps))
    }

    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (-self.behind..=self.ahead).filter_map(move |steps| self.through.along(self.line, steps))
    }
}
