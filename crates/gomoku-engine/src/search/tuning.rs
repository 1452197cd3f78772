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
    aspiration = 42.0, by 12.0;

    /// The depth that a move uses up, where an ordinary one uses 1: the block of a four, which earns some,
    block_cost = -0.77, by 0.2;
    /// a four,
    four_cost = 1.06, by 0.2;
    /// an answer to a threat,
    defence_cost = 0.48, by 0.2;
    /// and a four that only puts the answer off.
    delay_cost = 0.97, by 0.2;
    /// How far past the horizon a threat is still answered.
    threat_horizon = 1.58, by 0.4;
    /// The most fours in a row that a leaf tries.
    leaf_fours = 10.0, by 2.0;

    /// A position this far above beta is taken to stay there,
    futility = -12.0, by 25.0;
    futility_per_ply = 88.0, by 15.0;
    /// unless it is under threat, when it needs this much more.
    futility_if_threatened = 349.0, by 60.0;
    /// A position this far below alpha gets only the search of fours.
    razor = 186.0, by 40.0;
    razor_per_ply = 154.0, by 20.0;
    /// A position that the table has no move for is searched this much less deeply.
    unknown_reduction = 0.75, by 0.3;

    /// How many moves are tried before the rest are dropped.
    breadth = 1.33, by 1.0;
    breadth_per_ply = 1.54, by 0.5;
    breadth_per_square_ply = 0.12, by 0.06;
    /// A move with this much less appeal than the first is dropped, with all after it.
    appeal_cutoff = 2.22, by 0.5;
    appeal_cutoff_per_ply = 0.54, by 0.15;
    /// More are kept for each logit that the position lies below alpha,
    appeal_cutoff_per_deficit = 0.32, by 0.3;
    /// and under threat.
    appeal_cutoff_if_defending = 0.37, by 0.5;
    /// The first moves are allowed this much more.
    appeal_cutoff_at_root = 1.89, by 0.6;

    /// A late move is searched less deeply: by the logarithms of depth and lateness,
    late_reduction = 0.89, by 0.12;
    /// by its want of appeal,
    appeal_reduction = 0.35, by 0.1;
    /// more where a cutoff is expected,
    cut_reduction = 0.6, by 0.3;
    /// more if it is a four that leads to nothing,
    idle_four_reduction = 0.75, by 0.5;
    /// and less on the best line.
    best_line_relief = 1.44, by 0.3;

    /// From this depth the table's move is tested for being the only good one:
    singular_depth = 8.0, by 1.0;
    /// better than all others by this much for each ply.
    singular_margin = 16.0, by 3.0;
    singular_extension = 0.83, by 0.25;

    /// The appeal that a move gains from its record of cutoffs,
    history_appeal = 1.76, by 0.4;
    /// from having just cut off at this ply,
    killer_appeal = 0.43, by 0.4;
    /// and from having answered the last move before.
    counter_appeal = 0.94, by 0.4;
}

impl Tuning {
    /// How far below the best a move's appeal may be, with so many plies left to search.
    pub(crate) fn widest_gap(&self, plies: f32) -> f32 {
        self.appeal_cutoff + plies * self.appeal_cutoff_per_ply
    }
}
