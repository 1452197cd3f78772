//! The search's parameters, in one place.

use crate::Style;

/// They were chosen with `lab blocks trial`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// What a clear is worth. The network must be one that was trained for it.
    pub style: Style,
    /// What topping out costs, in rows of attack.
    pub top_out_penalty: f32,
    /// How much a step of a plan counts against the step before, with no garbage in sight. Less than
    /// all of it, because the plan may be overtaken.
    pub discount: f32,
    /// How much of that is lost with each grade of pressure.
    pub discount_per_pressure: f32,
    /// The most pieces to plan for, of those that are known.
    pub depth: usize,
    /// Whether, as in expectimax, the best plans are then tried with each piece that can follow
    /// them.
    pub expectimax: bool,
    /// The positions that may be spent on looking for a perfect clear before each move.
    pub perfect_clear_budget: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            style: Style::AllOut,
            top_out_penalty: 60.0,
            discount: 0.95,
            discount_per_pressure: 0.02,
            depth: 12,
            expectimax: true,
            perfect_clear_budget: 20_000,
        }
    }
}
