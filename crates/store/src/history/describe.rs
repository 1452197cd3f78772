//! A line of the history in words, for the window and the command line alike.

use fourfive_blocks::{Agent, Mode, Seat};
use fourfive_gomoku::parse_moves;
use fourfive_text::{Describe, Text, clock_time, tr};
use jiff::tz::TimeZone;

use super::{Entry, Summary};

impl Summary {
    /// What was played, such as "Blocks · Classic".
    pub fn title(&self, text: &Text) -> String {
        match self {
            Self::Blocks { category, .. } => {
                format!("{} · {}", tr!(text, "blocks"), category.describe(text))
            }
            Self::Gomoku { rule, .. } => {
                format!("{} · {}", tr!(text, "gomoku"), rule.describe(text))
            }
        }
    }

    /// Who played, such as "Ann – Bo", if either is named or is a bot.
    pub fn players(&self, text: &Text) -> Option<String> {
        match *self {
            Self::Blocks { agents: [Agent::Person, Agent::Person], .. } => None,
            Self::Blocks { category, agents, .. } if category.mode == Mode::Versus => {
                let [first, second] = Seat::BOTH.map(|seat| text.player(agents, seat));
                Some(tr!(text, "versus-pairing", first = first, second = second))
            }
            Self::Blocks { .. } => Some(tr!(text, "bot-plays")),
            Self::Gomoku { ref players, .. } => text.pairing(
                players.each_ref().map(|name| Some(name.as_str()).filter(|name| !name.is_empty())),
            ),
        }
    }

    /// How far it got, such as "Score 120 · 9 lines".
    pub fn progress(&self, text: &Text) -> String {
        match self {
            Self::Blocks { category, lines, time, .. } if category.mode.is_race() => {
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
        [title, format!("{} · {progress} · {result}", self.local_time())]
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
            _ if self.finished => tr!(text, "history-finished"),
            _ => tr!(text, "history-unfinished"),
        }
    }

    /// When it was last played, to the minute, in the system's time zone.
    pub fn local_time(&self) -> String {
        self.played_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}
