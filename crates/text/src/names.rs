//! What the things of both games are called.

use fourfive_blocks::Mode;
use fourfive_gomoku::{Outcome, Position, Rule, Side};

use crate::{Describe, Text, tr};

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

impl Text {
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
