//! Weighing some moves against others, for the coach and for hints.

use super::{Bot, Limits, Stand, Study};
use crate::value::Pressure;
use crate::{Move, Plan, Sight};

impl Bot {
    /// The best of `among` and its worth, in rows of attack. It depends on no earlier search.
    pub(crate) fn appraise(
        &mut self,
        sight: &Sight,
        pressure: Pressure,
        among: &[Move],
        nodes: u64,
    ) -> Option<(f32, Move)> {
        let best = self.plan_among(sight, pressure, among, &Limits::nodes(nodes))?.first()?;
        Some((self.study.take()?.tree.best_worth(), best))
    }

    /// The best plan that begins with one of `among`.
    pub(crate) fn think_among(&mut self, sight: &Sight, among: &[Move], limits: &Limits) -> Plan {
        let plan = self.plan_among(sight, Pressure::ORDINARY, among, limits);
        self.study = None;
        plan.unwrap_or_default()
    }

    fn plan_among(
        &mut self,
        sight: &Sight,
        pressure: Pressure,
        among: &[Move],
        limits: &Limits,
    ) -> Option<Plan> {
        let (stand, queue) = Stand::of(sight)?;
        let queue = Vec::from_iter(queue);
        let tree = self.plant(sight, stand, &queue, pressure, Some(among), None);
        self.study =
            Some(Study { sight: sight.clone(), queue, pressure, tree, sweeps: 0, depth: 0 });
        Some(self.think(sight, limits))
    }
}
