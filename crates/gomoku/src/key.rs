//! A Zobrist key for a position, the same under transposition and under the eight symmetries.

use crate::{Point, Position, Rule, Side, Symmetry};

/// What a library or an opening explorer files a position under. [`Position::canonical`] makes it.
///
/// Two positions have the same key if one is a turn or a mirror image of the other, with the same
/// rule set, size and side to move, in whatever order the stones came. Any other two differ, but
/// for a chance of about one in 2^61. Whether the game is over plays no part.
///
/// # Definition
///
/// Keys are stored, so this never changes. Let `z(n)` be the `n`th output of SplitMix64 from the
/// seed 0, so that `z(1)` is `0xe220a8397b1dcdaf`. The hash of a position is the XOR of:
///
/// - `z(1 + 2 × (32 × row + column) + side)` for each stone, where `a1` has row and column 0, and
///   `side` is 0 for Black and 1 for White;
/// - `z(65536 × (1 + rule) + 2 × lines + side)` for the side to move, where `rule` is 0 for
///   freestyle, 1 for standard, 2 for Renju, 3 for Caro and 4 for Caro with overlines.
///
/// The key is the least hash of the position's eight images, as an unsigned number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub u64);

/// A position's key, and the way to the one orientation that all positions with that key share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canonical {
    /// The same for all eight images of the position.
    pub key: PositionKey,
    /// Takes the position's points to the canonical orientation, and its
    /// [`inverse`](Symmetry::inverse) brings them back. If the position is itself symmetric,
    /// several would do, and this is the first of [`Symmetry::all`].
    pub symmetry: Symmetry,
}

impl Position {
    /// The position's [`PositionKey`], and the symmetry that leads to its canonical orientation.
    ///
    /// ```
    /// use fourfive_gomoku::{Game, Point, Position, Rule, Size};
    ///
    /// let size = Size::STANDARD;
    /// let canonical = |moves| {
    ///     let mut game = Game::new(Position::new(Rule::Renju, size));
    ///     game.play_list(moves).map(|_| game.position().canonical())
    /// };
    /// // The second game is a mirror image of the first, in another order.
    /// let (filed, asked) = (canonical("h8 i9 j8")?, canonical("f8 g9 h8")?);
    /// assert_eq!(filed.key, asked.key);
    ///
    /// // A reply is stored in the canonical orientation, and shown in that of whoever asks.
    /// let stored = filed.symmetry.apply(Point::from_name("i8").unwrap(), size);
    /// assert_eq!(asked.symmetry.inverse().apply(stored, size).to_string(), "g8");
    /// # Ok::<(), fourfive_gomoku::MoveListError>(())
    /// ```
    pub fn canonical(&self) -> Canonical {
        let (size, terms) = (self.size(), terms_key(self));
        let mut hashes = [terms; 8];
        for (point, side) in self.board().stones() {
            for (hash, symmetry) in hashes.iter_mut().zip(Symmetry::all()) {
                *hash ^= stone_key(symmetry.apply(point, size), side);
            }
        }
        let least = hashes.into_iter().zip(Symmetry::all()).min_by_key(|&(hash, _)| hash);
        let (hash, symmetry) = least.expect("there are eight images");
        Canonical { key: PositionKey(hash), symmetry }
    }
}

fn stone_key(point: Point, side: Side) -> u64 {
    splitmix64(1 + 2 * (32 * point.row() + point.column()) + side_number(side))
}

fn terms_key(position: &Position) -> u64 {
    // Spelt out, here and for sides, so that no change to an enum's order can change a key.
    let rule = match position.rule() {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2,
        Rule::Caro => 3,
        Rule::CaroOverline => 4,
    };
    splitmix64(65536 * (1 + rule) + 2 * position.size().lines() + side_number(position.turn()))
}

fn side_number(side: Side) -> i32 {
    match side {
        Side::Black => 0,
        Side::White => 1,
    }
}

/// The generator's output of that number, from the seed 0.
fn splitmix64(number: i32) -> u64 {
    let mut bits = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
