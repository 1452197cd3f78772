//! The inverted index from a position to the games that reached it.
//!
//! A segment's postings are spread over buckets by the low bits of the position's key, so a question
//! reads one small row of each segment. A posting takes ten bytes, little-endian: six of the key from
//! bit 10 up, two for the game, and two for its result (low 2 bits) and what came next.

use fourfive_gomoku::{Game, Move, Point, PositionKey};

use super::heads::result_code;

const BYTES: usize = 10;
const KEY_SHIFT: u32 = 10;
const MOST_BUCKETS: usize = 1 << KEY_SHIFT;
const POSTINGS_IN_A_BUCKET: usize = 2048;

/// One game in one position.
#[derive(Clone, Copy)]
pub(super) struct Posting {
    /// Its index in the segment.
    pub(super) game: u16,
    sequel: u16,
}

impl Posting {
    /// One more than the greatest [`next_code`](Self::next_code).
    pub(super) const NEXT_CODES: usize = 2 + 32 * 32;

    /// The key of each position of `game`, with its result and the move from there.
    pub(super) fn sequels(game: &Game) -> Vec<(PositionKey, u16)> {
        let (size, result) = (game.position().size(), u16::from(result_code(game.outcome())));
        let mut sequels: Vec<(PositionKey, u16)> = Vec::with_capacity(game.moves().len() + 1);
        let moves = game.moves().iter().map(Some).chain([None]);
        for (canonical, next) in game.canonicals().zip(moves) {
            let next = match next {
                None => 0,
                Some(Move::Pass) => 1,
                Some(&Move::Place(point)) => {
                    let point = canonical.symmetry.apply(point, size);
                    2 + 32 * point.row() as u16 + point.column() as u16
                }
            };
            // Two passes bring a position back, but a game counts once.
            if sequels.iter().rev().take(2).all(|&(key, _)| key != canonical.key) {
                sequels.push((canonical.key, next << 2 | result));
            }
        }
        sequels
    }

    pub(super) fn result(self) -> u8 {
        (self.sequel & 3) as u8
    }

    pub(super) fn next_code(self) -> usize {
        usize::from(self.sequel >> 2).min(Self::NEXT_CODES - 1)
    }

    /// In the canonical orientation. There is none where the game ended.
    pub(super) fn next_move(code: usize) -> Option<Move> {
        let Some(cell) = code.checked_sub(2) else { return (code == 1).then_some(Move::Pass) };
        Point::new(cell as i32 % 32, cell as i32 / 32).map(Move::Place)
    }
}

/// The rows of a segment whose games have these sequels.
pub(super) fn buckets<'a>(
    games: impl Iterator<Item = &'a [(PositionKey, u16)]> + Clone,
) -> Vec<Vec<u8>> {
    let postings: usize = games.clone().map(<[_]>::len).sum();
    let count = postings.div_ceil(POSTINGS_IN_A_BUCKET).next_power_of_two().min(MOST_BUCKETS);
    let mut buckets = vec![Vec::new(); count];
    for (game, sequels) in (0_u16..).zip(games) {
        for &(key, sequel) in sequels {
            let bucket = &mut buckets[bucket_of(key, count)];
            bucket.extend(check(key));
            bucket.extend([game, sequel].map(u16::to_le_bytes).as_flattened());
        }
    }
    buckets
}

/// The high bits would not do: a key is the least of eight hashes.
pub(super) fn bucket_of(key: PositionKey, buckets: usize) -> usize {
    (key.0 % buckets.max(1) as u64) as usize
}

/// Those of `bucket` that are for the position with that `key`.
pub(super) fn find(bucket: &[u8], key: PositionKey) -> impl Iterator<Item = Posting> {
    let wanted = check(key);
    let found = bucket.as_chunks::<BYTES>().0.iter().filter(move |posting| posting[..6] == wanted);
    found.map(|&[.., a, b, c, d]| Posting {
        game: u16::from_le_bytes([a, b]),
        sequel: u16::from_le_bytes([c, d]),
    })
}

fn check(key: PositionKey) -> [u8; 6] {
    let [check @ .., _, _] = (key.0 >> KEY_SHIFT).to_le_bytes();
    check
}
