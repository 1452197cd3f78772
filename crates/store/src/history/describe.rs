//! A line of the history in words, for the window and the command line alike.

use fourfive_blocks::{Agent, Mode, Seat};
use fourfive_gomoku::{Opening, parse_moves};
use fourfive_text::{Describe, Text, clock_time, tr};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Entry, Summary};

impl Summary {
    /// What was played, such as "Blocks · Classic".
    pub fn title(&self, text: &Text) -> String {
        match self {
            Self::Blocks { category, .. } => {
                format!("{} · {}", tr!(text, "blocks"), category.describe(text))
            }
            Self::Gomoku { rule, opening: Opening::Free, .. } => {
                format!("{} · {}", tr!(text, "gomoku"), rule.describe(text))
            }
            Self::Gomoku { rule, opening, .. } => {
                [tr!(text, "gomoku"), rule.describe(text), opening.describe(text)].join(" · ")
            }
        }
    }

    /// Who played, such as "Ann – Bo", if either is named or is a bot.
    pub fn players(&self, text: &Text) -> Option<String> {
        match *self {
            Self::Blocks { agents: [Agent::Person, Agent::Person], .. } => None,
            Self::Blocks { category, agents, .. } if category.mode == Mode::Versus => {
                let [first, second] = Seat::BOTH.map(|seat| match agents[seat as usize] {
                    // With its level, by which the game can be searched for.
                    Agent::Computer(level) => text.character_and_level(level),
                    _ => text.player(agents, seat),
                });
                Some(tr!(text, "versus-pairing", first = first, second = second))
            }
            Self::Blocks { .. } => Some(tr!(text, "bot-plays")),
            Self::Gomoku { ref players, agents, .. } => {
                let names = [0, 1].map(|side| {
                    let name = Some(players[side].as_str()).filter(|name| !name.is_empty());
                    text.contestant(name, agents[side], agents[1 - side])
                });
                text.pairing(names.each_ref().map(Option::as_deref))
            }
        }
    }

    /// How far it got, such as "Score 120 · 9 lines".
    pub fn progress(&self, text: &Text) -> String {
        match self {
            // Its time would read as a result.
            Self::Blocks { category, lines, topped_out: true, .. } if category.mode.is_race() => {
                tr!(text, "goal-lines", count = lines)
            }
            Self::Blocks { category, lines, time, .. }
                if category.mode.is_race() || category.mode == Mode::Survival =>
            {
                tr!(text, "race-progress", time = clock_time(*time, 3), lines = lines)
            }
            Self::Blocks { category, rounds: [first, second], .. }
                if category.mode == Mode::Versus =>
            {
                tr!(text, "versus-progress", first = first, second = second)
            }
            Self::Blocks { score, lines, .. } => {
                tr!(text, "blocks-progress", score = score, lines = lines)
            }
            Self::Gomoku { size, moves, .. } => {
                let count = parse_moves(moves).map_or(0, |moves| moves.len());
                format!("{size} · {}", tr!(text, "move-count", count = count))
            }
        }
    }
}

impl Entry {
    /// The two lines of its row: what and who, and then when and how it went.
    pub fn lines(&self, text: &Text) -> [String; 2] {
        let title = match self.summary.players(text) {
            Some(players) => format!("{} · {players}", self.title(text)),
            None => self.title(text),
        };
        let (progress, result) = (self.summary.progress(text), self.result(text));
        [title, format!("{} · {progress} · {result}", local_time(self.played_at))]
    }

    /// What was played, and whether it was a second try.
    pub fn title(&self, text: &Text) -> String {
        let title = self.summary.title(text);
        if self.is_retry { tr!(text, "retry-title", game = title) } else { title }
    }

    /// How the game ended, or that it has not.
    pub fn result(&self, text: &Text) -> String {
        match self.summary {
            Summary::Gomoku { outcome: Some(outcome), .. } => text.result(outcome),
            // With no goal, that is how every game ends.
            Summary::Blocks { category, topped_out: true, .. }
                if category.goal > 0 && category.mode != Mode::Survival =>
            {
                tr!(text, "history-topped-out")
            }
            _ if self.finished => tr!(text, "history-finished"),
            _ => tr!(text, "history-unfinished"),
        }
    }

    /// All that a search looks in: its lines, and the names that its record would have.
    pub fn words(&self, text: &Text) -> String {
        let names =
            if let Summary::Gomoku { players, .. } = &self.summary { &players[..] } else { &[] };
        [&self.lines(text), names].concat().join(" ")
    }
}

/// To the minute, in the system's time zone.
pub fn local_time(instant: Timestamp) -> String {
    instant.to_zoned_datetime(zone(instant)).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The day alone, as SGF writes it.
pub fn local_date(instant: Timestamp) -> String {
    instant.to_zoned_datetime(zone(instant)).strftime("%Y-%m-%d").to_string()
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn zone(_: Timestamp) -> TimeZone {
    TimeZone::system()
}

/// A browser knows the offset at any instant, which saves the page a database of zones.
#[cfg(target_family = "wasm")]
pub(crate) fn zone(instant: Timestamp) -> TimeZone {
    let minutes =
        js_sys::Date::new(&(instant.as_millisecond() as f64).into()).get_timezone_offset();
    jiff::tz::Offset::from_seconds(-60 * minutes as i32).map_or(TimeZone::UTC, TimeZone::fixed)
}
