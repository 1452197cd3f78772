//! A custom rule set, as numbers: its fields in order, each a variant's place and then its values.

use alloc::vec::Vec;

use super::numbers::{Reader, write_number};
use crate::{
    Attack, Delays, Gravity, Levels, LockRule, Randomiser, RecordingError, Rotation, Rules,
    Scoring, SoftDrop, Spins, Timing, TopOut,
};

/// The bits of the last number.
const KEEPS_COLOUR: u16 = 1;
const COUNTS_FRAMES: u16 = 2;
const HAS_MARGIN: u16 = 4;

pub(super) fn write(bytes: &mut Vec<u8>, rules: Rules) {
    let mut put = |numbers: &[u16]| numbers.iter().for_each(|&it| write_number(bytes, it.into()));
    put(&[rules.rotation as u16, rules.randomiser as u16, rules.previews.into()]);
    put(&[rules.hold, rules.ghost, rules.hard_drop].map(u16::from));
    put(&[rules.soft_drop as u16, rules.initial_actions.into()]);
    match rules.gravity {
        Gravity::Constant { millis } => put(&[0, millis]),
        Gravity::Geometric => put(&[1]),
        Gravity::Guideline => put(&[2]),
        Gravity::Retro => put(&[3]),
    }
    put(&[rules.levels as u16, rules.delays.are_millis, rules.delays.line_clear_millis]);
    match rules.lock {
        LockRule::BlockedStep => put(&[0]),
        LockRule::MoveReset { millis, resets } => put(&[1, millis, resets.into()]),
    }
    put(&[rules.spins as u16, rules.attack as u16, rules.scoring as u16]);
    match rules.top_out {
        TopOut::BlockOut => put(&[0]),
        TopOut::RowReached(row) => put(&[1, row.into()]),
        TopOut::BlockOrLockOut => put(&[2]),
        TopOut::Clutch => put(&[3]),
        TopOut::Overlap => put(&[4]),
    }
    let bits = [
        (rules.keeps_colour, KEEPS_COLOUR),
        (rules.timing == Timing::Frames, COUNTS_FRAMES),
        (rules.margin, HAS_MARGIN),
    ];
    put(&[bits.into_iter().filter(|&(is_set, _)| is_set).map(|(_, bit)| bit).sum()]);
}

pub(super) fn read(reader: &mut Reader) -> Result<Rules, RecordingError> {
    use Randomiser::{Reroll, SevenBag, Uniform, UniformTurned};
    let rules = Rules {
        rotation: reader.variant(&[
            Rotation::Classic,
            Rotation::Minimal,
            Rotation::Srs,
            Rotation::League,
            Rotation::Retro,
        ])?,
        randomiser: reader.variant(&[Uniform, UniformTurned, SevenBag, Reroll])?,
        previews: reader.number()?,
        hold: reader.flag()?,
        ghost: reader.flag()?,
        hard_drop: reader.flag()?,
        soft_drop: reader.variant(&[SoftDrop::Step, SoftDrop::Sonic, SoftDrop::Factor])?,
        initial_actions: reader.flag()?,
        gravity: match reader.number::<u64>()? {
            0 => Gravity::Constant { millis: reader.number()? },
            1 => Gravity::Geometric,
            2 => Gravity::Guideline,
            3 => Gravity::Retro,
            _ => return Err(RecordingError::Newer),
        },
        levels: reader.variant(&[
            Levels::None,
            Levels::ByScore,
            Levels::ByLines,
            Levels::Retro,
            Levels::Course,
        ])?,
        delays: Delays { are_millis: reader.number()?, line_clear_millis: reader.number()? },
        lock: match reader.number::<u64>()? {
            0 => LockRule::BlockedStep,
            1 => LockRule::MoveReset { millis: reader.number()?, resets: reader.number()? },
            _ => return Err(RecordingError::Newer),
        },
        spins: reader.variant(&[Spins::None, Spins::ThreeCornerT, Spins::AllMini])?,
        attack: reader.variant(&[Attack::None, Attack::Guideline, Attack::League])?,
        scoring: reader.variant(&[
            Scoring::Squares,
            Scoring::Rows,
            Scoring::Guideline,
            Scoring::Retro,
            Scoring::Course,
        ])?,
        top_out: match reader.number::<u64>()? {
            0 => TopOut::BlockOut,
            1 => TopOut::RowReached(reader.number()?),
            2 => TopOut::BlockOrLockOut,
            3 => TopOut::Clutch,
            4 => TopOut::Overlap,
            _ => return Err(RecordingError::Newer),
        },
        ..Rules::MODERN
    };
    let bits: u16 = reader.number()?;
    if bits > KEEPS_COLOUR | COUNTS_FRAMES | HAS_MARGIN {
        return Err(RecordingError::Newer);
    }
    Ok(Rules {
        keeps_colour: bits & KEEPS_COLOUR != 0,
        timing: if bits & COUNTS_FRAMES != 0 { Timing::Frames } else { Timing::Handling },
        margin: bits & HAS_MARGIN != 0,
        ..rules
    })
}
