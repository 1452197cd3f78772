//! Every number that steers the search, in one place. `fourfive-lab tune` finds them by self-play.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, by $step:literal;)*) => {
        /// Depths are in plies, margins in points, and gaps of appeal in logits.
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
    /// Half the width of the first window around the last iteration's score.
    aspiration = 75.0, by 12.0;

    /// The depth that a move uses up, where an ordinary one uses 1: the block of a four, which earns some,
    block_cost = -0.64, by 0.2;
    /// a four,
    four_cost = 1.07, by 0.2;
    /// an answer to a threat,
    defence_cost = 0.51, by 0.2;
    /// and a four that only puts the answer off.
    delay_cost = 1.07, by 0.2;
    /// How far past the horizon a threat is still answered.
    threat_horizon = 0.69, by 0.4;
    /// The most fours in a row that a leaf tries.
    leaf_fours = 14.0, by 2.0;

    /// A position this far above beta is taken to stay there,
    futility = -18.0, by 25.0;
    futility_per_ply = 80.0, by 15.0;
    /// unless it is under threat, when it needs this much more.
    futility_if_threatened = 272.0, by 60.0;
    /// A position this far below alpha gets only the search of fours.
    razor = 125.0, by 40.0;
    razor_per_ply = 147.0, by 20.0;
    /// A position that the table has no move for is searched this much less deeply.
    unknown_reduction = 0.15, by 0.3;

    /// How many moves are tried before the rest are dropped.
    breadth = 1.51, by 1.0;
    breadth_per_ply = 1.04, by 0.5;
    breadth_per_square_ply = 0.19, by 0.06;
    /// A move with this much less appeal than the first is dropped, with all after it.
    appeal_cutoff = 2.6, by 0.5;
    appeal_cutoff_per_ply = 0.64, by 0.15;
    /// Fewer are kept for each logit that the position lies below alpha,
    appeal_cutoff_per_deficit = 0.0, by 0.3;
    /// and of defences.
    appeal_cutoff_if_defending = 0.0, by 0.5;
    /// The first moves are allowed this much more.
    appeal_cutoff_at_root = 1.5, by 0.6;

    /// A late move is searched less deeply: by the logarithms of depth and lateness,
    late_reduction = 0.67, by 0.12;
    /// by its want of appeal,
    appeal_reduction = 0.34, by 0.1;
    /// by how far the position lies below alpha,
    deficit_reduction = 0.0, by 0.25;
    /// more where a cutoff is expected,
    cut_reduction = 0.89, by 0.3;
    /// more if it is a four that leads to nothing,
    idle_four_reduction = 0.76, by 0.5;
    /// and less on the best line.
    best_line_relief = 0.71, by 0.3;

    /// From this depth the table's move is tested for being the only good one:
    singular_depth = 8.0, by 1.0;
    /// better than all others by this much for each ply.
    singular_margin = 16.0, by 3.0;
    singular_extension = 0.83, by 0.25;

    /// The appeal that a move gains from its record of cutoffs,
    history_appeal = 1.53, by 0.4;
    /// from having just cut off at this ply,
    killer_appeal = 0.65, by 0.4;
    /// and from having answered the last move before.
    counter_appeal = 1.04, by 0.4;
}
