//! What the things of both games are called.

use std::time::Duration;

use fourfive_blocks::{Micros, Mode, Seat};
use fourfive_gomoku::{
    Agent, Decision, Forbidden, NamedOpening, Opening, Outcome, Position, Record, Rule, Side, Step,
    TimeControl,
};

use crate::{Describe, Text, tr};

/// Minutes and seconds with up to three decimals, rounded down, as in `1:02.345`.
pub fn clock_time(time: Micros, decimals: usize) -> String {
    let (seconds, millis) = (time.as_millis() / 1000, format!(".{:03}", time.as_millis() % 1000));
    let fraction = if decimals == 0 { "" } else { &millis[..=decimals.min(3)] };
    format!("{}:{:02}{fraction}", seconds / 60, seconds % 60)
}

/// A player's name, cut short where it would push everything else off its line.
pub fn short_name(name: &str) -> String {
    const LONGEST: usize = 60;
    match name.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// What a clock shows. It is rounded up, so that it is 0:00 only when the time is really gone.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

impl Describe for TimeControl {
    fn describe(&self, text: &Text) -> String {
        let more = Some(self.increment.as_secs_f64()).filter(|&seconds| seconds > 0.0);
        let more = more.map(|count| format!(" {}", tr!(text, "increment-seconds", count = count)));
        clock_face(self.base) + &more.unwrap_or_default()
    }
}

impl Describe for Step {
    fn describe(&self, text: &Text) -> String {
        match *self {
            Self::Point(point) => point.to_string(),
            Self::Pass => tr!(text, "pass-name"),
            Self::Take(side) => tr!(text, &format!("take-{}", side.name())),
            Self::AddTwo | Self::OfferTen => tr!(text, &format!("{self}-name")),
            Self::Declare(count) => tr!(text, "declared-name", count = count),
        }
    }
}

impl Describe for Seat {
    fn describe(&self, text: &Text) -> String {
        tr!(text, "player-number", number = *self as u8 + 1)
    }
}

impl Describe for Mode {
    fn describe(&self, text: &Text) -> String {
        tr!(text, &format!("mode-{}", self.name()))
    }
}

impl Describe for Rule {
    fn describe(&self, text: &Text) -> String {
        tr!(text, &format!("rule-{}", self.name()))
    }
}

impl Describe for Side {
    fn describe(&self, text: &Text) -> String {
        tr!(text, &format!("side-{}", self.name()))
    }
}

impl Describe for Opening {
    fn describe(&self, text: &Text) -> String {
        tr!(text, &format!("opening-{}", self.name()))
    }
}

impl Describe for Forbidden {
    fn describe(&self, text: &Text) -> String {
        tr!(text, &format!("forbidden-{}", self.name()))
    }
}

impl Describe for NamedOpening {
    fn describe(&self, text: &Text) -> String {
        tr!(
            text,
            &format!("{}-{}", if self.is_direct { "direct" } else { "indirect" }, self.number)
        )
    }
}

impl Text {
    /// Black's name and White's, such as "Ann – Bo", if either has one.
    pub fn pairing(&self, names: [Option<&str>; 2]) -> Option<String> {
        let [black, white] = Side::BOTH
            .map(|side| names[side as usize].map_or_else(|| side.describe(self), short_name));
        names.iter().any(Option::is_some).then(|| format!("{black} – {white}"))
    }

    /// What a player of Gomoku is called, if they are more than a colour or a number: by their
    /// level, by their `name`, or "You" if they are alone against a machine.
    pub fn contestant(&self, name: Option<&str>, own: Agent, other: Agent) -> Option<String> {
        match own {
            Agent::Computer(level) => Some(self.character_and_level(level)),
            Agent::Person if name.is_none() && other.is_machine() => Some(tr!(self, "you")),
            Agent::Person | Agent::Outside | Agent::Remote => name.map(short_name),
        }
    }

    /// A record's date, opening rule and clocks, if it has any of them.
    pub fn occasion(&self, record: &Record) -> Option<String> {
        let opening = Some(record.opening()).filter(|&opening| opening != Opening::Free);
        let parts = [
            record.date().map(|date| short_name(&date)),
            opening.map(|opening| opening.describe(self)),
            record.time_control().map(|time| time.describe(self)),
        ];
        parts.into_iter().flatten().reduce(|all, part| format!("{all} · {part}"))
    }

    /// A line for each of the `decisions`, but one for all the offers. `name` gives each player's.
    pub fn decisions(&self, decisions: &[Decision], name: impl Fn(Seat) -> String) -> Vec<String> {
        let line = |group: &[Decision]| {
            let Decision { seat, step, is_swap, .. } = group[0];
            let (id, what) = match step {
                Step::Take(side) if is_swap => ("decided-swap", side.describe(self)),
                Step::Take(side) => ("decided-no-swap", side.describe(self)),
                Step::Declare(_) => ("decided-count", step.describe(self)),
                Step::AddTwo => ("decided-add-two", String::new()),
                Step::OfferTen => ("decided-offer-ten", String::new()),
                Step::Point(_) | Step::Pass => {
                    let points = Vec::from_iter(group.iter().map(|offer| offer.step.to_string()));
                    ("decided-offers", points.join(" "))
                }
            };
            tr!(self, id, name = name(seat), what = what)
        };
        let are_offers = |a: &Decision, b: &Decision| a.step.point().and(b.step.point()).is_some();
        decisions.chunk_by(are_offers).map(line).collect()
    }

    /// Who won, such as "Black wins", or that it was a draw.
    pub fn result(&self, outcome: Outcome) -> String {
        match outcome.winner {
            Some(winner) => tr!(self, "status-wins", side = winner.describe(self)),
            None => tr!(self, "status-draw"),
        }
    }

    /// What ended a game, such as "White resigned".
    pub fn reason(&self, outcome: Outcome) -> String {
        let loser = outcome.winner.map(|winner| winner.opponent().describe(self));
        tr!(self, &format!("ending-{}", outcome.ending.name()), loser = loser.unwrap_or_default())
    }

    /// "Black first" on an empty board, and afterwards whose turn it is.
    pub fn turn(&self, position: &Position) -> String {
        if position.turn() == Side::Black && position.board().stones().next().is_none() {
            tr!(self, "status-black-first")
        } else {
            tr!(self, "status-turn", side = position.turn().describe(self))
        }
    }
}
