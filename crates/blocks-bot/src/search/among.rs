//! Weighing some moves against others, for the coach and for hints.

use super::{Bot, Limits, Search, State};
use crate::value::Pressure;
use crate::{Move, Plan, Sight};

impl Bot {
    /// The best of `among` and its value, in rows of attack. It depends on no earlier search.
    pub(crate) fn evaluate_among(
        &mut self,
        sight: &Sight,
        pressure: Pressure,
        among: &[Move],
        nodes: u64,
    ) -> Option<(f32, Move)> {
        let best = self.plan_among(sight, pressure, among, &Limits::nodes(nodes))?.first()?;
        Some((self.search.take()?.tree.best_value(), best))
    }

    /// The best plan that begins with one of `among`.
    pub(crate) fn think_among(&mut self, sight: &Sight, among: &[Move], limits: &Limits) -> Plan {
        let plan = self.plan_among(sight, Pressure::ORDINARY, among, limits);
        self.search = None;
        plan.unwrap_or_default()
    }

    fn plan_among(
        &mut self,
        sight: &Sight,
        pressure: Pressure,
        among: &[Move],
        limits: &Limits,
    ) -> Option<Plan> {
        let (state, queue) = State::of(sight)?;
        let queue = Vec::from_iter(queue);
        let tree = self.new_tree(sight, state, &queue, pressure, Some(among), None);
        self.search =
            Some(Search { sight: sight.clone(), queue, pressure, tree, sweeps: 0, depth: 0 });
        Some(self.think(sight, limits))
    }
}
