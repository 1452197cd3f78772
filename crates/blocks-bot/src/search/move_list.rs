//! The moves of one position, and the choice of the likeliest.

use crate::Move;
use crate::value::POLICY_PER_LOGIT;

/// A key's low bits hold its move's place in the list.
const PLACE_BITS: u32 = 12;

/// It is filled again and again where it lies.
#[derive(Default)]
pub(super) struct MoveList {
    moves: Vec<Move>,
    keys: Vec<i32>,
    kept: Vec<Move>,
}

impl MoveList {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.moves.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, mv: Move) {
        self.moves.push(mv);
    }

    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[Move] {
        &self.moves
    }

    /// Keeps at most `most`, and none whose `policy` is over `cutoff` logits below the best's.
    #[inline(always)]
    pub(super) fn keep_likeliest(
        &mut self,
        most: usize,
        cutoff: f32,
        policy: impl Fn(Move) -> i32,
    ) {
        // Whole vectors of keys, so that each pass below is free of branches. A sort is full of them.
        self.keys.clear();
        self.keys.resize(self.moves.len().next_multiple_of(32), i32::MIN);
        for ((key, &mv), place) in self.keys.iter_mut().zip(&self.moves).zip(0..) {
            *key = policy(mv) << PLACE_BITS | place;
        }
        let widest_gap = ((cutoff * POLICY_PER_LOGIT) as i32) << PLACE_BITS;
        let (mut last, mut least) = (i32::MAX, i32::MIN + 1);
        self.kept.clear();
        while self.kept.len() < most {
            let mut best = i32::MIN;
            for &key in self.keys.as_chunks::<32>().0.as_flattened() {
                best = best.max(if key < last { key } else { i32::MIN });
            }
            if best < least {
                break;
            }
            (last, least) = (best, least.max(best.saturating_sub(widest_gap)));
            self.kept.push(self.moves[(best & ((1 << PLACE_BITS) - 1)) as usize]);
        }
        std::mem::swap(&mut self.moves, &mut self.kept);
    }
}

#[test]
fn the_likeliest_are_kept_in_order_down_to_the_cutoff() {
    use fourfive_blocks::{Board, Kind};
    let moves = crate::Sight::new(&Board::default(), &[]).moves_of(Kind::T);
    // Each is half a logit likelier than the one before.
    let place = |mv| moves.iter().position(|&other| other == mv).unwrap();
    let policy = |mv| ((place(mv) as f32 - 20.0) * POLICY_PER_LOGIT / 2.0) as i32;
    let kept = |most, cutoff| {
        let mut list = MoveList::default();
        moves.iter().for_each(|&mv| list.push(mv));
        list.keep_likeliest(most, cutoff, policy);
        Vec::from_iter(list.as_slice().iter().map(|&mv| place(mv)))
    };
    assert_eq!(kept(2, 100.0), [33, 32]);
    assert_eq!(kept(10, 1.2), [33, 32, 31]);
    assert_eq!(kept(50, 100.0).len(), moves.len());
}
