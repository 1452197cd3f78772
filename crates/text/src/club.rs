//! Accounts, ratings and tournaments, and why a club says no.

use std::time::Duration;

use fourfive_protocol::club::{
    Competitor, Denial, Password, Pool, Standing, System, Tournament, TournamentTerms,
};
use fourfive_protocol::{Rating, Stage};

use crate::{Describe, Text, clock_face, tr};

impl Text {
    /// With word that it is a program, if it is.
    pub fn marked(&self, name: String, is_bot: bool) -> String {
        if is_bot { tr!(self, "club-bot-name", name = name) } else { name }
    }

    /// The name of a tournament's player, or else their number.
    pub fn entrant_name(&self, standing: &Standing) -> String {
        match standing.player.name.as_str() {
            "" => tr!(self, "player-number", number = standing.number + 1),
            name => name.into(),
        }
    }

    /// Its own, or else its system's.
    pub fn tournament_title(&self, terms: &TournamentTerms) -> String {
        match terms.title.as_str() {
            "" => terms.system.describe(self),
            title => title.into(),
        }
    }

    /// How far it is, in a few words.
    pub fn tournament_progress(&self, tournament: &Tournament) -> String {
        let count = tournament.standings.len();
        match (tournament.card.stage, tournament.round, tournament.seconds_left) {
            (Stage::Finished, ..) => tr!(self, "tournament-finished"),
            (Stage::Playing, Some([round, of]), _) => {
                tr!(self, "tournament-round", round = round, of = of)
            }
            (Stage::Playing, _, Some(0) | None) => tr!(self, "tournament-last-games"),
            (Stage::Playing, _, Some(seconds)) => {
                tr!(self, "club-time-left", time = clock_face(Duration::from_secs(seconds)))
            }
            (Stage::Waiting, ..) => match tournament.card.terms.players {
                Some(of) => tr!(self, "tournament-come-of", count = count, of = of),
                None => tr!(self, "tournament-come", count = count),
            },
        }
    }

    /// Of a slow game's turn, in its largest unit.
    pub fn slow_time_left(&self, seconds: u64) -> String {
        let time = match seconds.div_ceil(60) {
            minutes @ ..120 => tr!(self, "club-minutes", count = minutes),
            minutes @ ..2880 => tr!(self, "club-hours", count = minutes / 60),
            minutes => tr!(self, "club-days", count = (minutes + 60) / 1440),
        };
        tr!(self, "club-time-left", time = time)
    }
}

impl Describe for Rating {
    fn describe(&self, _: &Text) -> String {
        format!("{}{}", self.value, if self.provisional { "?" } else { "" })
    }
}

impl Describe for Competitor {
    fn describe(&self, text: &Text) -> String {
        let name = match self.name.as_str() {
            "" => tr!(text, "club-guest"),
            name => name.into(),
        };
        let rating = self.rating.map(|rating| format!(" {}", rating.describe(text)));
        text.marked(name, self.bot) + &rating.unwrap_or_default()
    }
}

impl Describe for Pool {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Gomoku(rule) => rule.describe(text),
            Self::Versus => tr!(text, "room-versus"),
            Self::League => tr!(text, "club-league"),
        }
    }
}

impl Describe for System {
    fn describe(&self, text: &Text) -> String {
        tr!(text, &format!("system-{}", self.name()))
    }
}

impl Describe for Denial {
    fn describe(&self, text: &Text) -> String {
        let id = match *self {
            Self::Wait(seconds) => return tr!(text, "denial-wait", count = seconds),
            Self::WeakPassword => {
                return tr!(text, "denial-weak-password", least = *Password::LENGTHS.start());
            }
            Self::SignInFirst => "denial-sign-in-first",
            Self::NotYours => "denial-not-yours",
            Self::NotFound => "denial-not-found",
            Self::RegistrationClosed => "denial-registration-closed",
            Self::BadInvitation => "denial-bad-invitation",
            Self::BadName => "denial-bad-name",
            Self::NameTaken => "denial-name-taken",
            Self::WrongPassword => "denial-wrong-password",
            Self::WrongCode => "denial-wrong-code",
            Self::Banned => "denial-banned",
            Self::WrongKind => "denial-wrong-kind",
            Self::InPlay => "denial-in-play",
            Self::TooMany => "denial-too-many",
            Self::TooFew => "denial-too-few",
            Self::TooLate => "denial-too-late",
            Self::BadTerms => "denial-bad-terms",
            Self::BadReplay => "denial-bad-replay",
            Self::NotDealt => "denial-not-dealt",
        };
        tr!(text, id)
    }
}
