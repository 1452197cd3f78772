//! Rooms, the people in them, and why a server says no.

use fourfive_blocks::Mode;
use fourfive_client::Failure;
use fourfive_gomoku::Opening;
use fourfive_protocol::{Fault, GameTerms, Name, NameError, Phrase, Refusal, Room};

use crate::{Describe, Text, tr};

impl Text {
    /// The name of the player in `seat`, or else its number.
    pub fn seat_name(&self, room: &Room, seat: usize) -> String {
        match (room.terms.seats[seat].computer, room.seats[seat].name.as_str()) {
            (Some(level), _) => tr!(self, "computer-name", number = level.number()),
            (None, "") => tr!(self, "player-number", number = seat + 1),
            (None, name) => name.into(),
        }
    }

    /// In a word or two.
    pub fn room_game(&self, terms: GameTerms) -> String {
        let id = match terms {
            GameTerms::Gomoku(_) => "gomoku",
            GameTerms::Blocks(terms) if terms.mode == Mode::Versus => "room-versus",
            GameTerms::Blocks(_) => "room-sprint",
        };
        tr!(self, id)
    }
}

impl Describe for GameTerms {
    fn describe(&self, text: &Text) -> String {
        let mut parts = vec![text.room_game(*self)];
        match *self {
            Self::Gomoku(terms) => {
                parts.extend([terms.rule.describe(text), terms.size.to_string()]);
                parts
                    .extend((terms.opening != Opening::Free).then(|| terms.opening.describe(text)));
                parts
                    .extend(terms.between(Default::default()).time.map(|time| time.describe(text)));
                parts
                    .extend((terms.days > 0).then(|| tr!(text, "days-a-move", count = terms.days)));
            }
            Self::Blocks(terms) => {
                let id = if terms.mode == Mode::Versus { "goal-rounds" } else { "goal-lines" };
                parts.push(tr!(text, id, count = terms.goal));
                parts.extend(
                    (terms.rules != terms.mode.rules()).then(|| terms.rules.describe(text)),
                );
            }
        }
        parts.join(" · ")
    }
}

impl Describe for Phrase {
    fn describe(&self, text: &Text) -> String {
        let id = match self {
            Self::Hello => "phrase-hello",
            Self::GoodLuck => "phrase-good-luck",
            Self::NiceMove => "phrase-nice-move",
            Self::Oops => "phrase-oops",
            Self::OneMoment => "phrase-one-moment",
            Self::GoodGame => "phrase-good-game",
            Self::ThankYou => "phrase-thank-you",
            Self::Goodbye => "phrase-goodbye",
        };
        tr!(text, id)
    }
}

impl Describe for NameError {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::TooLong => tr!(text, "name-too-long", most = Name::LONGEST),
            Self::Control => tr!(text, "name-control"),
        }
    }
}

impl Describe for Refusal {
    fn describe(&self, text: &Text) -> String {
        let id = match self {
            Self::NotAPlayer => "room-watching",
            Self::NotStarted => "denied-not-started",
            Self::GameOver => "game-over",
            Self::OutOfTurn => "denied-out-of-turn",
            Self::Lapsed | Self::NoOffer => "denied-lapsed",
            Self::NothingToUndo => "denied-nothing-to-undo",
            Self::OfferPending => "denied-offer-pending",
            Self::TooSoon => "denied-too-soon",
            Self::Illegal | Self::NotAvailable => "denied-not-now",
        };
        tr!(text, id)
    }
}

impl Describe for Failure {
    fn describe(&self, text: &Text) -> String {
        let id = match self {
            Self::Unreachable(cause) if cause.is_empty() => "server-silent",
            Self::Unreachable(cause) => return tr!(text, "server-unreachable", cause = cause),
            Self::Refused(Fault::Malformed(cause)) => {
                return tr!(text, "server-malformed", cause = cause);
            }
            Self::Refused(Fault::ClientOutdated) => "server-newer",
            Self::Refused(Fault::ServerOutdated) => "server-older",
            Self::Refused(Fault::UnknownRoom) => "server-unknown-room",
            Self::Refused(Fault::Replaced) => "server-replaced",
            Self::Refused(Fault::Busy) => "server-busy",
            Self::Refused(Fault::Storage) => "server-storage",
        };
        tr!(text, id)
    }
}
