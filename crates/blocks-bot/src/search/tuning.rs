//! The search's parameters, in one place.

use crate::Style;

/// They were chosen with `lab blocks trial` and `lab blocks duel`.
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
    /// Over how many pieces the pressure is averaged.
    pub pressure_memory: f32,
    /// How much the attack that the network foresees counts against one that is made.
    pub patience: f32,
    /// The most pieces to plan for, of those that are known.
    pub depth: usize,
    /// Whether, as in expectimax, the best plans are then tried with each piece that can follow
    /// them.
    pub expectimax: bool,
    /// The positions that may be spent on looking for a perfect clear before each move.
    pub perfect_clear_budget: u64,
    /// The policy is heeded from this depth on. A move that is missed at the root is missed for good.
    pub policy_depth: usize,
    /// Of a position's moves, the most that the network values, if it has a policy.
    pub policy_moves: usize,
    /// A move is not valued if its policy is so many logits below the best.
    pub policy_cutoff: f32,
}

impl Tuning {
    /// Those with which a style plays.
    pub fn of(style: Style) -> Self {
        let usual = Self {
            style,
            top_out_penalty: 60.0,
            discount: 0.95,
            discount_per_pressure: 0.02,
            pressure_memory: 24.0,
            patience: 1.0,
            depth: 12,
            expectimax: true,
            perfect_clear_budget: 20_000,
            policy_depth: 1,
            policy_moves: 10,
            policy_cutoff: 4.0,
        };
        match style {
            // An opponent who has been quiet for a while is building a combo, and no less of a threat.
            Style::Versus => {
                Self { discount_per_pressure: 0.014, pressure_memory: 88.0, patience: 1.1, ..usual }
            }
            // With nobody to top out, an attack is worth no risk.
            Style::AllOut => Self { top_out_penalty: 200.0, patience: 0.8, ..usual },
            Style::Steady | Style::League | Style::Retro => usual,
        }
    }
}
