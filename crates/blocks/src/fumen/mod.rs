//! Fumen, the text in which players share boards: pages, each with a field, a piece and a comment.
//!
//! After `v115@` come numbers in base 64, lowest digit first. Each page has its field as runs of
//! differences from what the last page left, then its piece and flags, then any new comment.

mod digits;
mod escapes;
mod export;
mod find;
mod quiz;
mod read;
mod write;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

pub use self::export::{Export, Loss};
use self::quiz::Quiz;
use crate::{Board, Cell, Kind, Orientation, Piece, Placement, Scene, Tile};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Below these lies one more row, which a page can ask to have raised.
const ROWS: usize = 23;
const CELLS: usize = (ROWS + 1) * Board::WIDTH;
/// A cell is 0 if empty, 8 if grey, and otherwise one more than its place here.
const KINDS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
const GREY: u8 = 8;
const ORIENTATIONS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];
/// A comment's characters are digits of this base, counted from the space.
const COMMENT_BASE: usize = 96;

/// The flags of a page, which stand above its piece in one number.
mod flag {
    pub(super) const RAISE: usize = 1;
    pub(super) const MIRROR: usize = 2;
    pub(super) const USUAL_COLOURS: usize = 4;
    pub(super) const COMMENT: usize = 8;
    pub(super) const NO_LOCK: usize = 16;
}

/// One page of a [`Fumen`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// Before the page's piece locks.
    pub field: Board,
    /// The piece that is shown on it.
    pub piece: Option<Placement>,
    /// A page with no comment of its own shares the last one's.
    pub comment: Arc<str>,
}

/// A list of pages, never empty. It is read with [`parse`](str::parse), and displays as its text.
///
/// ```
/// use fourfive_blocks::{Fumen, Kind};
///
/// let fumen: Fumen = "https://example.org/?v115@vhAxPJ".parse()?;
/// assert_eq!(fumen.pages()[0].piece.map(|placement| placement.piece.kind), Some(Kind::I));
/// assert_eq!(fumen.to_string(), "v115@vhAxPJ");
/// # Ok::<(), fourfive_blocks::FumenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<Page>,
}

/// Why a text is not a fumen, or a board cannot be one. Pages are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    /// No `v115@` or the like is in it.
    #[error("that is no fumen; one begins with v115@")]
    NotAFumen,
    /// It names this version.
    #[error("the fumen is {0}, and only v115 and v110 can be read")]
    Version(String),
    /// It is past [`Fumen::MOST_BYTES`] or [`Fumen::MOST_PAGES`].
    #[error("the fumen is too large")]
    TooLarge,
    /// This character is no digit of the format, and stands in the middle of this page.
    #[error("“{0}” does not belong on page {1} of the fumen")]
    BadCharacter(char, usize),
    /// It ends in the middle of this page.
    #[error("the fumen is cut short on page {0}")]
    CutShort(usize),
    /// This page holds something impossible.
    #[error("the fumen is damaged on page {0}")]
    Damaged(usize),
    /// A board of so many rows cannot be written as one.
    #[error("the board is {0} rows high, and a fumen holds {ROWS}")]
    TooTall(usize),
}

impl Fumen {
    /// The limit on the text.
    pub const MOST_BYTES: usize = 1 << 20;
    /// The limit on pages.
    pub const MOST_PAGES: usize = 10_000;
    /// The rows that the format has.
    pub const ROWS: usize = ROWS;

    /// In order.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The page at `index` as something to play. Its pieces are those of a quiz, or else those that
    /// it and the following pages place.
    pub fn scene(&self, index: usize) -> Option<Scene> {
        let page = self.pages.get(index)?;
        let Quiz { hold, mut queue } = Quiz::parse(&page.comment).unwrap_or_else(|| Quiz {
            hold: None,
            queue: self.pages[index..]
                .iter()
                .filter_map(|page| Some(page.piece?.piece.kind))
                .collect(),
        });
        queue.truncate(Scene::LONGEST_QUEUE);
        Some(Scene { board: page.field.clone(), queue, hold, seed: None })
    }
}

/// The piece whose anchor, the cell by which the format places it, is `anchor`. Its cells are sorted.
fn placed(piece: Piece, anchor: Cell) -> Option<Placement> {
    use Orientation::{East, North, South, West};
    let to_centre = match (piece.kind, piece.orientation) {
        (Kind::O, West) => Cell::new(1, -1),
        (Kind::O | Kind::I, South) | (Kind::Z, West) => Cell::new(1, 0),
        (Kind::O | Kind::S | Kind::Z, North) | (Kind::I, West) => Cell::new(0, -1),
        (Kind::S, East) => Cell::new(-1, 0),
        _ => Cell::new(0, 0),
    };
    let mut cells = piece.about_centre().map(|offset| anchor + to_centre + offset);
    cells.sort_unstable();
    let fits = |cell: &Cell| {
        (0..Board::WIDTH as i8).contains(&cell.x) && (0..ROWS as i8).contains(&cell.y)
    };
    cells.iter().all(fits).then_some(Placement { piece, cells })
}

/// The field as the format counts it: from the top left, with the row below the floor last.
#[derive(Clone, PartialEq, Eq)]
struct Sheet([u8; CELLS]);

impl Sheet {
    const EMPTY: Self = Self([0; CELLS]);

    fn index(cell: Cell) -> usize {
        (ROWS - 1 - cell.y as usize) * Board::WIDTH + cell.x as usize
    }

    fn cell(index: usize) -> Cell {
        Cell::new((index % Board::WIDTH) as i8, ROWS as i8 - 1 - (index / Board::WIDTH) as i8)
    }

    fn code(tile: Tile) -> u8 {
        (1..).zip(KINDS).find(|&(_, kind)| Some(kind) == tile.kind()).map_or(GREY, |(code, _)| code)
    }

    fn of(board: &Board) -> Self {
        Self(core::array::from_fn(|index| board.tile(Self::cell(index)).map_or(0, Self::code)))
    }

    fn board(&self) -> Board {
        let mut board = Board::default();
        for (index, &code) in self.0.iter().enumerate().filter(|&(_, &code)| code != 0) {
            let tile =
                KINDS.get(usize::from(code) - 1).map_or(Tile::Grey, |&kind| Tile::Piece(kind));
            board.set(Self::cell(index), Some(tile));
        }
        board
    }

    /// What a page that locks leaves for the next.
    fn lock(&mut self, piece: Option<Placement>, flags: usize) {
        if let Some(Placement { piece, cells }) = piece {
            cells
                .into_iter()
                .for_each(|cell| self.0[Self::index(cell)] = Self::code(Tile::Piece(piece.kind)));
        }
        for row in 0..ROWS {
            let end = (row + 1) * Board::WIDTH;
            if !self.0[end - Board::WIDTH..end].contains(&0) {
                self.0[..end].rotate_right(Board::WIDTH);
                self.0[..Board::WIDTH].fill(0);
            }
        }
        if flags & flag::RAISE != 0 {
            self.0[..Board::WIDTH].fill(0);
            self.0.rotate_left(Board::WIDTH);
        }
        if flags & flag::MIRROR != 0 {
            self.0.chunks_mut(Board::WIDTH).take(ROWS).for_each(<[u8]>::reverse);
        }
    }
}
