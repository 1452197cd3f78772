//! The opening book that `lab book` made with this engine. It is for people: no level plays from it.

use std::collections::HashMap;
use std::sync::LazyLock;

use fourfive_gomoku::{Game, Point, Position, PositionKey, Rule, Size};

/// A position on each line: the rule, the size, the moves to it or `-`, and then each continuation
/// with its mover's chances in percent, as in `renju 15 h8i9 j10:71 j9:88`.
const BOOK: &str = include_str!("book.txt");

/// A continuation in the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    /// Of mirror images, the [representative](Position::representative).
    pub point: Point,
    /// The mover's chances afterwards, as the engine judged them.
    pub percent: u8,
}

/// What the book has for `position` in any orientation, the best first.
pub fn book_moves(position: &Position) -> Vec<BookMove> {
    static POSITIONS: LazyLock<HashMap<PositionKey, Vec<BookMove>>> = LazyLock::new(|| {
        BOOK.lines().map(|line| entry(line).expect("a test reads every line")).collect()
    });
    let canonical = position.canonical();
    let turned = |&BookMove { point, percent }: &BookMove| {
        let point = canonical.symmetry.inverse().apply(point, position.size());
        BookMove { point: position.representative(point), percent }
    };
    POSITIONS.get(&canonical.key).into_iter().flatten().map(turned).collect()
}

/// With its points in the canonical orientation.
fn entry(line: &str) -> Option<(PositionKey, Vec<BookMove>)> {
    let mut words = line.split(' ');
    let (rule, size) = (Rule::from_name(words.next()?)?, Size::new(words.next()?.parse().ok()?)?);
    let mut game = Game::new(Position::new(rule, size));
    game.play_list(words.next()?).ok()?;
    let canonical = game.position().canonical();
    let book_move = |word: &str| {
        let (point, percent) = word.split_once(':')?;
        Some(BookMove {
            point: canonical.symmetry.apply(Point::from_name(point)?, size),
            percent: percent.parse().ok()?,
        })
    };
    Some((canonical.key, words.map(book_move).collect::<Option<_>>()?))
}
