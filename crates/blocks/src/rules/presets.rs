//! The rule sets that have names. Replays rely on them, so none may change.

use super::{
    Attack, Delays, Gravity, Levels, LockRule, Randomiser, Rotation, Rules, Scoring, SoftDrop,
    Spins, Timing, TopOut,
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
        timing: Timing::Handling,
        margin: false,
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
        timing: Timing::Handling,
        margin: false,
    };

    /// Spins for every piece, multiplied combos, and a back-to-back that charges and surges.
    pub const LEAGUE: Self = Self {
        rotation: Rotation::League,
        spins: Spins::AllMini,
        attack: Attack::League,
        top_out: TopOut::Clutch,
        margin: true,
        ..Self::MODERN
    };

    /// The rules of the NES, frame by frame.
    pub const RETRO: Self = Self {
        rotation: Rotation::Retro,
        randomiser: Randomiser::Reroll,
        gravity: Gravity::Retro,
        levels: Levels::Retro,
        scoring: Scoring::Retro,
        top_out: TopOut::Overlap,
        timing: Timing::Frames,
        ..Self::CLASSIC
    };

    /// Instant gravity, on a course of 999 levels whose delays shrink.
    pub const TWENTY_G: Self = Self {
        previews: 3,
        gravity: Gravity::Constant { millis: 0 },
        levels: Levels::Course,
        delays: Delays { are_millis: 400, line_clear_millis: 400 },
        lock: LockRule::MoveReset { millis: 540, resets: 10 },
        spins: Spins::None,
        attack: Attack::None,
        scoring: Scoring::Course,
        ..Self::MODERN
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
        Self { name: "league", rules: Rules::LEAGUE },
        Self { name: "retro", rules: Rules::RETRO },
        Self { name: "20g", rules: Rules::TWENTY_G },
    ];

    /// Those that a player chooses between. The others each belong to one mode.
    pub const OFFERED: &[Self] = Self::ALL.split_at(3).1;

    /// The one that has these very rules.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules == rules)
    }
}
