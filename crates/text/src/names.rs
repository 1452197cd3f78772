//! What the things of both games are called.

use fourfive_blocks::{Micros, Mode, Seat};
use fourfive_gomoku::{Forbidden, NamedOpening, Opening, Outcome, Position, Rule, Side};

use crate::{Describe, Text, tr};

/// Minutes and seconds with up to three decimals, rounded down, as in `1:02.345`.
pub fn clock_time(time: Micros, decimals: usize) -> String {
    let (seconds, millis) = (time.as_millis() / 1000, format!(".{:03}", time.as_millis() % 1000));
    let fraction = if decimals == 0 { "" } else { &millis[..=decimals.min(3)] };
    format!("{}:{:02}{fraction}", seconds / 60, seconds % 60)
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
            .map(|side| names[side as usize].map_or_else(|| side.describe(self), str::to_owned));
        names.iter().any(Option::is_some).then(|| format!("{black} – {white}"))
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
