//! The rule sets that have names. Replays rely on them, so none may change.

use super::{
    Attack, Delays, Gravity, Levels, LockRule, Randomiser, Rotation, Rules, Scoring, SoftDrop,
    Spins, TopOut,
};

impl Rules {
    /// One row a second; clearing n rows at once scores 10 n².
    pub const CLASSIC: Self = Self {
        rotation: Rotation::Classic,
        randomiser: Randomiser::UniformTurned,
        previews: 1,
        hold: false,
        ghost: false,
        hard_drop: false,
        soft_drop: SoftDrop::Step,
        initial_actions: false,
        gravity: Gravity::Constant { millis: 1000 },
        levels: Levels::None,
        delays: Delays::NONE,
        lock: LockRule::BlockedStep,
        spins: Spins::None,
        attack: Attack::None,
        scoring: Scoring::Squares,
        top_out: TopOut::BlockOut,
        keeps_colour: true,
    };

    /// Classic, but faster with every level.
    pub const ACCELERATING: Self =
        Self { gravity: Gravity::Geometric, levels: Levels::ByScore, ..Self::CLASSIC };

    /// Pieces land without locking, and the score is the number of rows.
    pub const MINIMAL: Self = Self {
        rotation: Rotation::Minimal,
        randomiser: Randomiser::Uniform,
        soft_drop: SoftDrop::Sonic,
        gravity: Gravity::Constant { millis: 500 },
        scoring: Scoring::Rows,
        top_out: TopOut::RowReached(17),
        keeps_colour: false,
        ..Self::CLASSIC
    };

    /// Kicks, bags of seven, hold, a lock delay, spins and garbage.
    pub const MODERN: Self = Self {
        rotation: Rotation::Srs,
        randomiser: Randomiser::SevenBag,
        previews: 5,
        hold: true,
        ghost: true,
        hard_drop: true,
        soft_drop: SoftDrop::Factor,
        initial_actions: true,
        gravity: Gravity::Guideline,
        levels: Levels::ByLines,
        delays: Delays::NONE,
        lock: LockRule::MoveReset { millis: 500, resets: 15 },
        spins: Spins::ThreeCornerT,
        attack: Attack::Guideline,
        scoring: Scoring::Guideline,
        top_out: TopOut::BlockOrLockOut,
        keeps_colour: true,
    };
}

/// A rule set with its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// In lower case.
    pub name: &'static str,
    /// What it stands for.
    pub rules: Rules,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self { name: "classic", rules: Rules::CLASSIC },
        Self { name: "accel", rules: Rules::ACCELERATING },
        Self { name: "minimal", rules: Rules::MINIMAL },
        Self { name: "modern", rules: Rules::MODERN },
    ];
}
