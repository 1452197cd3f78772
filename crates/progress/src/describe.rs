//! Progress in words, for the window and the command line alike.

use fourfive_blocks::Micros;
use fourfive_text::{Describe, Text, clock_time, tr};

use crate::{Achievement, Change, Diagnosis, Finding, Trend};

impl Finding {
    /// What happened and how often, in so many `games`.
    pub fn sentence(&self, games: usize, text: &Text) -> String {
        let did = tr!(text, &format!("habit-{}-did", self.habit.name()));
        let id =
            if self.habit.is_of_blocks() { "habit-found-blocks" } else { "habit-found-gomoku" };
        tr!(
            text,
            id,
            number = self.games,
            count = games,
            did = did,
            lapses = self.lapses(),
            occasions = self.occasions
        )
    }
}

impl Describe for Diagnosis {
    fn describe(&self, text: &Text) -> String {
        match (self.games_lacking(), &self.habits[..]) {
            (0, []) => tr!(text, "habits-none", count = self.games),
            (0, all) => {
                Vec::from_iter(all.iter().map(|it| it.sentence(self.games, text))).join("\n")
            }
            (count, _) => tr!(text, "habits-too-few", count = count),
        }
    }
}

impl Describe for Change {
    fn describe(&self, text: &Text) -> String {
        let id = match self.has_helped {
            None => return tr!(text, "drill-too-early"),
            Some(true) => "drill-helped",
            Some(false) => "drill-not-yet",
        };
        let ([lapses, occasions], since) = (self.before, &self.since);
        tr!(
            text,
            id,
            lapses = lapses,
            occasions = occasions,
            since = since.lapses(),
            chances = since.occasions
        )
    }
}

impl Describe for Achievement {
    fn describe(&self, text: &Text) -> String {
        let (code, number) = (self.code().0, self.code().1.unwrap_or(1));
        match self {
            Self::BeatAtGomoku(_) | Self::BeatAtBlocks(_) => {
                tr!(
                    text,
                    "achievement-beat-level",
                    name = tr!(text, &format!("character-{number}")),
                    number = number
                )
            }
            _ => tr!(text, &format!("achievement-{code}"), number = number),
        }
    }
}

impl Describe for Trend {
    fn describe(&self, text: &Text) -> String {
        tr!(text, &format!("trend-{}", self.name().replace('_', "-")))
    }
}

impl Trend {
    /// One of its values.
    pub fn spell(self, value: f32) -> String {
        match self {
            Self::SprintTime => clock_time(Micros::from_millis((1000.0 * value) as u64), 1),
            Self::Speed => format!("{value:.2}"),
            Self::Finesse => format!("{value:.0}%"),
        }
    }
}
