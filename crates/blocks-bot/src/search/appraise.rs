//! Weighing some moves against others, for the coach.

use super::{Bot, Limits, Stand, Study};
use crate::value::Pressure;
use crate::{Move, Sight};

impl Bot {
    /// The best of `among` and its worth, in rows of attack. It depends on no earlier search.
    pub(crate) fn appraise(
        &mut self,
        sight: &Sight,
        pressure: Pressure,
        among: &[Move],
        nodes: u64,
    ) -> Option<(f32, Move)> {
        let (stand, queue) = Stand::of(sight)?;
        let queue = Vec::from_iter(queue);
        let tree = self.plant(sight, stand, &queue, pressure, Some(among), None);
        self.study =
            Some(Study { sight: sight.clone(), queue, pressure, tree, sweeps: 0, depth: 0 });
        let best = self.think(sight, &Limits::nodes(nodes)).first()?;
        Some((self.study.take()?.tree.best_worth(), best))
    }
}
