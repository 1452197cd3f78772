//! The evaluation cache. A search asks for nearly half of the network's scores again.

use crate::Score;

/// Each entry is a key with its lowest 16 bits replaced by the score. Those bits chose the entry.
pub(super) struct EvalCache(Box<[u64; 1 << 16]>);

impl EvalCache {
    pub(super) fn new() -> Self {
        Self(vec![0; 1 << 16].try_into().expect("the length is right"))
    }

    pub(super) fn get(&self, key: u64) -> Option<Score> {
        let entry = self.0[usize::from(key as u16)];
        (entry >> 16 == key >> 16).then(|| Score::from_points((entry as i16).into()))
    }

    pub(super) fn put(&mut self, key: u64, score: Score) {
        self.0[usize::from(key as u16)] = key >> 16 << 16 | u64::from(score.points() as u16);
    }
}
