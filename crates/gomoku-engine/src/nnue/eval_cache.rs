//! The evaluation cache. A search asks for nearly half of the network's scores again.

use super::Evaluation;
use crate::Score;
use crate::prefetch::prefetch;

/// Each entry is a key with its lowest 26 bits replaced by the error and the score. Of those, 16 chose the entry.
pub(super) struct EvalCache(Box<[u64; 1 << 16]>);

impl EvalCache {
    pub(super) fn new() -> Self {
        Self(vec![0; 1 << 16].try_into().expect("the length is right"))
    }

    pub(super) fn get(&self, key: u64) -> Option<Evaluation> {
        let entry = self.0[usize::from(key as u16)];
        let (score, error) = (
            Score::from_points((entry as i16).into()),
            (entry >> 16) as i32 & Evaluation::GREATEST_ERROR,
        );
        (entry >> 26 == key >> 26).then_some(Evaluation { score, error })
    }

    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.0[usize::from(key as u16)]);
    }

    pub(super) fn put(&mut self, key: u64, Evaluation { score, error }: Evaluation) {
        self.0[usize::from(key as u16)] =
            key >> 26 << 26 | (error as u64) << 16 | u64::from(score.points() as u16);
    }
}
