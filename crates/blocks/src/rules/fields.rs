//! Every field of [`Rules`] by name, for an editor, a link and a file alike.

use alloc::string::{String, ToString};

use super::{
    Attack, Gravity, Levels, LockRule, Randomiser, Rotation, Rules, RulesError, Scoring, SoftDrop,
    Spins, Timing, TopOut,
};

/// What a [`Field`] can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// One of these.
    Words(&'static [&'static str]),
    /// A whole number from the first to the second.
    Numbers(u16, u16),
}

/// One choice in a rule set. Its name and its words are stored, and so may never change.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// In lower case.
    pub name: &'static str,
    /// What it can be.
    pub values: Values,
    /// The number, or the place of the word. There is none where another field's choice lacks it.
    get: fn(Rules) -> Option<u16>,
    set: fn(&mut Rules, u16),
}

/// A field that is one of a list of values, each with its word. Values that differ only in their
/// numbers share one.
macro_rules! choice {
    ($name:literal, $field:ident, $($word:literal => $value:expr),+) => {
        Field {
            name: $name,
            values: Values::Words(&[$($word),+]),
            get: |rules| {
                let is_own = |value: &_| core::mem::discriminant(value) == core::mem::discriminant(&rules.$field);
                [$($value),+].iter().position(is_own).map(|place| place as u16)
            },
            set: |rules, place| rules.$field = [$($value),+][usize::from(place)],
        }
    };
}

macro_rules! switch {
    ($name:literal, $field:ident) => {
        Field {
            name: $name,
            values: Values::Words(&["off", "on"]),
            get: |rules| Some(rules.$field.into()),
            set: |rules, place| rules.$field = place == 1,
        }
    };
}

/// `$pattern` binds the number to `$number`, if it matches the rules.
macro_rules! number {
    ($name:literal, $least:literal..=$most:literal, $number:ident in $pattern:pat) => {
        Field {
            name: $name,
            values: Values::Numbers($least, $most),
            #[allow(irrefutable_let_patterns, reason = "some numbers are in every rule set")]
            get: |rules| if let $pattern = rules { Some($number as _) } else { None },
            #[allow(irrefutable_let_patterns, reason = "likewise")]
            set: |rules, value| {
                if let $pattern = rules {
                    *$number = value as _
                }
            },
        }
    };
}

impl Field {
    /// Every one. A number comes after the choice that it belongs to.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        choice!("rotation", rotation, "srs" => Rotation::Srs, "league" => Rotation::League,
            "retro" => Rotation::Retro, "classic" => Rotation::Classic, "minimal" => Rotation::Minimal),
        choice!("randomiser", randomiser, "bag" => Randomiser::SevenBag, "reroll" => Randomiser::Reroll,
            "uniform" => Randomiser::Uniform, "turned" => Randomiser::UniformTurned),
        number!("previews", 0..=6, previews in Rules { previews, .. }),
        switch!("hold", hold),
        switch!("ghost", ghost),
        switch!("hard-drop", hard_drop),
        choice!("timing", timing, "handling" => Timing::Handling, "frames" => Timing::Frames),
        choice!("soft-drop", soft_drop, "factor" => SoftDrop::Factor, "step" => SoftDrop::Step,
            "sonic" => SoftDrop::Sonic),
        switch!("initial-actions", initial_actions),
        choice!("gravity", gravity, "guideline" => Gravity::Guideline, "retro" => Gravity::Retro,
            "geometric" => Gravity::Geometric, "constant" => Gravity::Constant { millis: 1000 }),
        number!("row-ms", 0..=10_000, millis in Rules { gravity: Gravity::Constant { millis }, .. }),
        choice!("levels", levels, "lines" => Levels::ByLines, "retro" => Levels::Retro,
            "course" => Levels::Course, "score" => Levels::ByScore, "none" => Levels::None),
        number!("are-ms", 0..=2000, are_millis in Rules { delays: super::Delays { are_millis, .. }, .. }),
        number!("clear-ms", 0..=2000,
            line_clear_millis in Rules { delays: super::Delays { line_clear_millis, .. }, .. }),
        choice!("lock", lock, "delay" => Rules::MODERN.lock, "step" => LockRule::BlockedStep),
        number!("lock-ms", 16..=10_000, millis in Rules { lock: LockRule::MoveReset { millis, .. }, .. }),
        number!("resets", 0..=100, resets in Rules { lock: LockRule::MoveReset { resets, .. }, .. }),
        choice!("spins", spins, "t" => Spins::ThreeCornerT, "all" => Spins::AllMini, "none" => Spins::None),
        choice!("attack", attack, "guideline" => Attack::Guideline, "league" => Attack::League,
            "none" => Attack::None),
        switch!("margin", margin),
        choice!("scoring", scoring, "guideline" => Scoring::Guideline, "retro" => Scoring::Retro,
            "course" => Scoring::Course, "squares" => Scoring::Squares, "rows" => Scoring::Rows),
        choice!("top-out", top_out, "lock-out" => TopOut::BlockOrLockOut, "clutch" => TopOut::Clutch,
            "overlap" => TopOut::Overlap, "block-out" => TopOut::BlockOut, "row" => TopOut::RowReached(17)),
        number!("limit-row", 4..=19, row in Rules { top_out: TopOut::RowReached(row), .. }),
        switch!("colours", keeps_colour),
    ];

    /// Its word or its number in `rules`, if they have it.
    pub fn of(&self, rules: Rules) -> Option<String> {
        let value = (self.get)(rules)?;
        Some(match self.values {
            Values::Words(words) => words[usize::from(value)].into(),
            Values::Numbers(..) => value.to_string(),
        })
    }

    /// Gives it that word or number.
    pub fn set(&self, rules: &mut Rules, value: &str) -> Result<(), RulesError> {
        let word = match value.trim() {
            "true" => "on",
            "false" => "off",
            word => word,
        };
        let read = match self.values {
            Values::Words(words) => {
                words.iter().position(|known| known.eq_ignore_ascii_case(word)).map(|it| it as u16)
            }
            Values::Numbers(least, most) => {
                word.parse().ok().filter(|it| (least..=most).contains(it))
            }
        };
        let (field, values) = (self.name, self.values);
        let read =
            read.ok_or_else(|| RulesError::BadValue { field, value: value.into(), values })?;
        // Choosing the same word again must not reset the numbers that go with it.
        if (self.get)(*rules).ok_or(RulesError::Unused(field))? != read {
            (self.set)(rules, read);
        }
        Ok(())
    }
}
