//! The policy's favourite moves, and their cache. Each iteration of a search comes back to the same
//! positions, and seldom tries more than a few moves there.

use crate::grid::Cell;
use crate::prefetch::prefetch;

/// A move and its policy in one number, so that one comparison orders by both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(i32);

impl Ranked {
    pub(crate) fn new(cell: Cell, policy: i32) -> Self {
        Self(
            policy.clamp(i16::MIN.into(), i16::MAX.into()) * Cell::COUNT as i32
                + cell.index() as i32,
        )
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub(crate) fn policy(self) -> i32 {
        self.0 >> Cell::COUNT.ilog2()
    }
}

/// It fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Shortlist {
    key: u64,
    moves: [Ranked; Self::MOST],
    count: u8,
    /// In 64ths of a logit.
    spread: u8,
    /// No move that is left out has more policy.
    rest: i16,
}

impl Shortlist {
    const MOST: usize = 13;
    /// How far below the best a move may be, in the units of the policy: six logits.
    const REACH: i32 = 6 * super::one::FEATURE;

    /// Spoils `all`.
    #[inline(always)]
    pub(super) fn of(key: u64, all: &mut [Ranked]) -> Self {
        let best = all.iter().copied().max().unwrap_or_default().policy();
        let (mut rest, mut count) = (best - Self::REACH, 0);
        for index in 0..all.len() {
            all[count] = all[index];
            count += usize::from(all[index].policy() > rest);
        }
        if count > Self::MOST {
            rest = all[..count].select_nth_unstable_by(Self::MOST, |a, b| b.cmp(a)).1.policy();
            count = Self::MOST;
        }
        let mut moves = [Ranked::default(); Self::MOST];
        moves[..count].copy_from_slice(&all[..count]);
        // Whole numbers, so that it is the same on every machine: 2 to the power of the gap, and back.
        let odds = |ranked: &Ranked| {
            let halvings = (best - ranked.policy()) * 185 / 64;
            (512 - halvings % 256) << 8 >> (halvings / 256)
        };
        let sum = moves[..count].iter().map(odds).sum::<i32>().max(1 << 17);
        let doublings = 256 * (sum.ilog2() as i32 - 18) + (sum >> (sum.ilog2() - 8));
        Self {
            key,
            moves,
            count: count as u8,
            spread: (doublings * 44 / 256) as u8,
            rest: rest as i16,
        }
    }

    pub(crate) fn moves(&self) -> &[Ranked] {
        &self.moves[..self.count.into()]
    }

    pub(crate) fn rest(&self) -> i32 {
        self.rest.into()
    }

    /// How unlikely the likeliest move is, in logits: 0 if it is certain, and 0.7 if it has half the chances.
    pub(crate) fn spread(&self) -> f32 {
        f32::from(self.spread) / 64.0
    }
}

pub(super) struct ShortlistCache(Box<[Shortlist]>);

impl ShortlistCache {
    const ENTRIES: usize = 1 << 15;

    pub(super) fn new() -> Self {
        Self(vec![Shortlist::default(); Self::ENTRIES].into())
    }

    pub(super) fn get(&self, key: u64) -> Option<Shortlist> {
        Some(self.0[key as usize % Self::ENTRIES]).filter(|known| known.key == key)
    }

    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.0[key as usize % Self::ENTRIES]);
    }

    pub(super) fn put(&mut self, shortlist: Shortlist) {
        self.0[shortlist.key as usize % Self::ENTRIES] = shortlist;
    }
}

#[test]
fn the_best_moves_are_kept_and_their_spread_is_a_logarithm() {
    let of = |policies: &[i32]| {
        Shortlist::of(
            1,
            &mut Vec::from_iter(
                (0..).zip(policies).map(|(at, &it)| Ranked::new(Cell::from_index(at), it)),
            ),
        )
    };
    for (policies, spread) in [
        (&[-50, -900][..], 0.0),
        (&[7, 7], 2_f32.ln()),
        (&[0, -128, -128], 0.55),
        (&[9; 20], 13_f32.ln()),
    ] {
        assert!((of(policies).spread() - spread).abs() < 0.09, "{policies:?}");
    }
    let many = of(&Vec::from_iter(-10..10));
    assert_eq!((many.moves().iter().map(|it| it.policy()).min(), many.rest()), (Some(-3), -4));
}
