//! The trainers of Blocks in words.

use fourfive_blocks_bot::training::{Aim, LESSONS, Miss, OPENERS, SET_UPS, Task, Trainer};

use crate::{Describe, Text, tr};

impl Describe for Trainer {
    fn describe(&self, text: &Text) -> String {
        let shape = |id: String, is_mirrored| match tr!(text, &id) {
            name if is_mirrored => tr!(text, "train-mirror-of", name = name),
            name => name,
        };
        match *self {
            Self::Opener(index, is) => shape(format!("opener-{}", OPENERS[index].name), is),
            Self::PerfectClear(index, is) => shape(format!("set-up-{}", SET_UPS[index].name), is),
            Self::Lesson(index) => tr!(text, &format!("lesson-{}", LESSONS[index].name)),
            Self::Puzzle(_) => tr!(text, "puzzles"),
            _ => tr!(text, &format!("train-{}", self.name().as_deref().unwrap_or("fumen"))),
        }
    }
}

impl Describe for Task {
    fn describe(&self, text: &Text) -> String {
        let count = self.solution.len();
        match self.aim {
            Aim::Finesse(_) => tr!(text, "task-finesse"),
            Aim::Build(_, 0) => tr!(text, "task-build"),
            Aim::Build(_, lines) => tr!(text, "task-build-and-spin", lines = lines),
            Aim::Follow(_) => tr!(text, "task-follow", count = count),
            Aim::PerfectClear(_) => tr!(text, "task-perfect-clear", count = count),
            Aim::Spin(kind, lines) => {
                let id = if count > 1 { "task-slot-and-spin" } else { "task-spin" };
                tr!(text, id, piece = kind.letter().to_string(), lines = lines)
            }
            Aim::Dig(rows) => tr!(text, "task-dig", rows = rows, count = count),
            Aim::NoHoles => tr!(text, "task-no-holes", count = count),
            Aim::Combo => tr!(text, "task-combo", count = count),
        }
    }
}

impl Describe for Miss {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::ExtraKeys(keys) => tr!(text, "finesse-advice", keys = text.keys(keys)),
            Self::WrongKeys(keys) => tr!(text, "miss-wrong-keys", keys = text.keys(keys)),
            Self::WrongPlace => tr!(text, "miss-wrong-place"),
            Self::Hole => tr!(text, "miss-hole"),
            Self::NoSpin => tr!(text, "miss-no-spin"),
            Self::TooHigh => tr!(text, "miss-too-high"),
            Self::TooFewRows(count) => tr!(text, "miss-too-few-rows", count = count),
            Self::ComboBroken(count) => tr!(text, "miss-combo", number = count + 1),
        }
    }
}
