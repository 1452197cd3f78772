//! A Zobrist key for a position, the same under transposition and under the eight symmetries.

use crate::{Game, Point, Position, Rule, Side, Size, Symmetry};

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
        let mut images = Images::of(self);
        self.board().stones().for_each(|(point, side)| images.add(point, side));
        images.canonical(self.turn())
    }
}

impl Game {
    /// The [`Canonical`] of the start, and of the position after each move.
    pub fn canonicals(&self) -> impl Iterator<Item = Canonical> {
        let (mut images, mut turn) = (Images::of(self.start()), self.start().turn());
        self.start().board().stones().for_each(|(point, side)| images.add(point, side));
        let start = images.canonical(turn);
        [start].into_iter().chain(self.moves().iter().map(move |mv| {
            mv.point().into_iter().for_each(|point| images.add(point, turn));
            turn = turn.opponent();
            images.canonical(turn)
        }))
    }
}

/// The hashes of the stones in each of the eight orientations.
struct Images {
    rule: Rule,
    size: Size,
    hashes: [u64; 8],
}

impl Images {
    /// With no stone yet.
    fn of(position: &Position) -> Self {
        Self { rule: position.rule(), size: position.size(), hashes: [0; 8] }
    }

    fn add(&mut self, point: Point, side: Side) {
        for (hash, symmetry) in self.hashes.iter_mut().zip(Symmetry::all()) {
            *hash ^= stone_key(symmetry.apply(point, self.size), side);
        }
    }

    fn canonical(&self, turn: Side) -> Canonical {
        let terms = terms_key(self.rule, self.size, turn);
        let images = self.hashes.into_iter().map(|hash| hash ^ terms).zip(Symmetry::all());
        let (hash, symmetry) =
            images.min_by_key(|&(hash, _)| hash).expect("there are eight images");
        Canonical { key: PositionKey(hash), symmetry }
    }
}

fn stone_key(point: Point, side: Side) -> u64 {
    splitmix64(1 + 2 * (32 * point.row() + point.column()) + side_number(side))
}

fn terms_key(rule: Rule, size: Size, turn: Side) -> u64 {
    // Spelt out, here and for sides, so that no change to an enum's order can change a key.
    let rule = match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2,
        Rule::Caro => 3,
        Rule::CaroOverline => 4,
    };
    splitmix64(65536 * (1 + rule) + 2 * size.lines() + side_number(turn))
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
