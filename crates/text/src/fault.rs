//! What an outside engine or bot did wrong.

use std::io;

use fourfive_gomoku::Point;
use fourfive_jobs::Fault;

use crate::{Describe, Text, tr};

impl Text {
    /// What the program called `name` did wrong, as a sentence.
    pub fn fault(&self, name: &str, fault: &Fault) -> String {
        let quoting = |id, line: &str| tr!(self, id, name = name, line = line);
        let at = |id, point: &Point| tr!(self, id, name = name, point = point.to_string());
        match fault {
            Fault::NotStarted(kind, words) => {
                let cause = io::Error::new(*kind, words.as_str()).describe(self);
                tr!(self, "engine-not-started", name = name, cause = cause)
            }
            Fault::Refused(line) => quoting("engine-refused", line),
            Fault::Garbled(line) => quoting("bot-garbled", line),
            Fault::Exited => tr!(self, "engine-exited", name = name),
            Fault::Silent => tr!(self, "engine-silent", name = name),
            Fault::Stopped => tr!(self, "engine-stopped", name = name),
            Fault::Taken(point) => at("engine-taken", point),
            Fault::Forbidden(point) => at("engine-forbidden", point),
            Fault::OffBoard(word) => tr!(self, "engine-off-board", name = name, word = word),
            Fault::NoMove => tr!(self, "bot-no-move", name = name),
            Fault::Unreachable(mv) => quoting("bot-illegal", mv),
        }
    }
}
