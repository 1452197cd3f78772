//! Every number that steers the search, in one place. `fourfive-lab tune` finds them by self-play.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, by $step:literal;)*) => {
        /// Depths are in plies, margins in points, and gaps in the policy in logits.
        #[derive(Clone, Debug)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(crate) $name: f32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "lab")]
        impl Tuning {
            /// Each parameter's name and value, and a change that is large enough to show.
            pub(crate) fn parameters(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// Half the width of the aspiration window around the last iteration's score.
    aspiration = 42.0, by 12.0;

    /// The depth that a move uses up, where an ordinary one uses 1: the block of a four, which earns some,
    block_cost = -0.63, by 0.2;
    /// an open three,
    three_cost = 0.38, by 0.2;
    /// a stone where the opponent would make one or better,
    parry_cost = 1.09, by 0.2;
    /// a four,
    four_cost = 1.13, by 0.2;
    /// an answer to a threat,
    defence_cost = 0.54, by 0.2;
    /// and a four that only puts the answer off.
    delay_cost = 1.07, by 0.2;
    /// How far past the horizon a threat is still answered.
    threat_horizon = 2.33, by 0.4;
    /// The most fours in a row that the quiescence search tries.
    quiescence_fours = 10.0, by 2.0;

    /// Reverse futility pruning: a position this far above beta is taken to stay there,
    futility = -14.0, by 25.0;
    futility_per_ply = 118.0, by 15.0;
    /// unless it is under threat, when it needs this much more.
    futility_if_threatened = 407.0, by 60.0;
    /// It needs this much more for each point of the error that the network expects.
    futility_per_doubt = 1.15, by 0.4;
    /// Its score is then drawn back towards beta by this share.
    futility_damping = 0.43, by 0.25;
    /// Razoring: a position this far below alpha gets only the quiescence search.
    razor = 156.0, by 40.0;
    razor_per_ply = 159.0, by 20.0;
    razor_per_doubt = 1.85, by 0.5;
    /// The depth that a position gains for each logit of that error.
    depth_per_doubt = 0.47, by 0.25;
    /// The same for each logit by which its likeliest move is likelier than usual.
    depth_per_certainty = 0.19, by 0.25;
    /// What it loses for each logit that it lies from alpha, either way.
    depth_lost_per_lead = 0.18, by 0.2;
    most_depth_gained = 0.46, by 0.15;
    /// The share of the correction history that is added to the network's score.
    correction = 0.64, by 0.3;
    /// A position that the table has no move for is searched this much less deeply.
    internal_iterative_reduction = 0.75, by 0.3;

    /// How many moves are tried before the rest are dropped.
    move_count = 1.33, by 1.0;
    move_count_per_ply = 1.14, by 0.5;
    move_count_per_square_ply = 0.12, by 0.06;
    /// A move whose policy is this far below the first's is dropped, with all after it.
    policy_cutoff = 1.54, by 0.5;
    policy_cutoff_per_ply = 0.54, by 0.15;
    /// More are kept for each logit that the position lies below alpha,
    policy_cutoff_per_deficit = 0.32, by 0.3;
    /// and under threat.
    policy_cutoff_if_defending = 0.37, by 0.5;
    /// The root moves are allowed this much more.
    policy_cutoff_at_root = 1.89, by 0.6;

    /// Late-move reductions: by the logarithms of depth and lateness,
    late_move_reduction = 0.78, by 0.12;
    /// by its gap in the policy,
    policy_reduction = 0.37, by 0.1;
    /// more under threat,
    defence_reduction = 0.36, by 0.5;
    /// less for an open three,
    three_reduction = -0.26, by 0.5;
    /// more where a cutoff is expected,
    cut_reduction = 0.6, by 0.3;
    /// more if it is a four that leads to nothing,
    idle_four_reduction = 0.75, by 0.5;
    /// and less on the principal variation.
    pv_relief = 1.44, by 0.3;

    /// From this depth the table's move is tested for being the only good one:
    singular_depth = 8.0, by 1.0;
    /// better than all others by this much for each ply.
    singular_margin = 16.0, by 3.0;
    singular_extension = 0.83, by 0.25;

    /// What is added to a move's policy from the history table,
    history_bonus = 1.76, by 0.4;
    /// from having just cut off at this ply,
    killer_bonus = 0.43, by 0.4;
    /// and from having answered the last move before.
    counter_move_bonus = 0.94, by 0.4;
}

impl Tuning {
    /// How far below the best a move's policy may be, with so many plies left to search.
    pub(crate) fn widest_gap(&self, plies: f32) -> f32 {
        self.policy_cutoff + plies * self.policy_cutoff_per_ply
    }
}
