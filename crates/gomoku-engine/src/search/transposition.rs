//! The transposition table: what is known of positions already searched, by Zobrist key. All
//! threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Depth;
use crate::Score;
use crate::grid::Cell;
use crate::prefetch::prefetch;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) best: Option<Cell>,
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
}

impl Entry {
    const STEPS_PER_PLY: Depth = 16.0;

    /// Whether the true score is known to be `score` or more.
    pub(super) fn is_at_least(self, score: Score) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    pub(super) fn is_at_most(self, score: Score) -> bool {
        self.bound != Bound::Lower && self.score <= score
    }

    fn pack(self, age: u8) -> u64 {
        u64::from(self.score.points() as u16)
            | self.best.map_or(0, |cell| cell.index() as u64 + 1) << 16
            | u64::from((self.depth * Self::STEPS_PER_PLY + 1.0) as u16) << 32
            | (self.bound as u64) << 48
            | u64::from(age) << 56
    }

    fn unpack(bits: u64) -> Self {
        Self {
            score: Score::from_points((bits as i16).into()),
            best: usize::from((bits >> 16) as u16).checked_sub(1).map(Cell::from_index),
            depth: Depth::from((bits >> 32) as u16) / Self::STEPS_PER_PLY,
            bound: [Bound::Upper, Bound::Lower, Bound::Exact, Bound::Exact]
                [(bits >> 48) as usize % 4],
        }
    }
}

/// The key is stored XORed with the data, so a slot that two threads tore fails its check.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self, key: u64) -> Option<Entry> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then(|| Entry::unpack(data))
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Counts searches, so that old entries give way.
    age: u8,
}

impl TranspositionTable {
    /// If the system refuses that much memory, the table is smaller.
    pub(super) fn new(bytes: usize) -> Self {
        let mut count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(count).is_err() && count > 1 {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub(super) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Wins are stored by their length from the position, and returned by their length from the root.
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = self.bucket(key).0.iter().find_map(|slot| slot.read(key))?;
        Some(Entry { score: entry.score.delayed(ply as i32), ..entry })
    }

    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let same = slots.iter().find_map(|slot| Some((slot, slot.read(key)?)));
        if let Some((_, old)) = same {
            let is_news = entry.bound == Bound::Exact || entry.score.is_decided();
            if !is_news && entry.depth + 3.0 < old.depth {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        let usefulness = |slot: &&Slot| {
            let data = slot.data.load(Relaxed);
            let searches_ago = self.age.wrapping_sub((data >> 56) as u8);
            i32::from((data >> 32) as u16) - 64 * i32::from(searches_ago)
        };
        let slot = same.map(|(slot, _)| slot).or_else(|| slots.iter().min_by_key(usefulness));
        let data = Entry { score: entry.score.delayed(-(ply as i32)), ..entry }.pack(self.age);
        if let Some(slot) = slot {
            slot.data.store(data, Relaxed);
            slot.check.store(key ^ data, Relaxed);
        }
    }

    /// Starts to fetch a bucket from memory while the move is being made.
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}

#[test]
fn a_win_keeps_its_length_from_the_position_wherever_that_is_met() {
    let table = TranspositionTable::new(1024);
    let best = Some(Cell::from_index(0));
    table.store(7, 4, Entry { best, score: Score::win_in(9), bound: Bound::Lower, depth: 3.0 });
    let entry = table.probe(7, 2).unwrap();
    assert_eq!((entry.best, entry.score, entry.bound), (best, Score::win_in(7), Bound::Lower));
    assert_eq!(table.probe(8, 2), None);
}
