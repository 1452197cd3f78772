//! The things that players can do besides moving, and the questions that guard them.

use fourfive_gomoku::{Contest, Seat, Step};
use fourfive_session::gomoku::{Machine, Request};
use fourfive_session::{Lineup, Offer};
use fourfive_text::{Text, tr};

use super::{GomokuScreen, Message};
use crate::board::players::address;
use crate::widgets::Dialog;

/// What a player is asked to confirm.
#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    Resign(Seat),
    Pass,
    Restart,
    NewGame,
}

/// Each by the id of its name, with nothing if it cannot be done now.
pub(super) fn actions(screen: &GomokuScreen) -> [(&'static str, Option<Message>); 8] {
    let (session, contest) = (screen.session(), screen.contest());
    let (lineup, may_act, is_in_play) =
        (session.lineup(), screen.is_persons_turn(), screen.is_in_play());
    let on_turn = |request| Message::Request(contest.actor(), request);
    let can_pass = may_act && contest.check(Step::Pass).is_ok();
    let new_game =
        if screen.is_under_way() { Message::Ask(Question::NewGame) } else { Message::NewGame };
    [
        ("undo", undo(screen)),
        match (lineup, session.machine()) {
            (Lineup::Watched, Machine::Paused) => ("resume", Some(on_turn(Request::Resume))),
            (Lineup::Watched, _) => ("pause", is_in_play.then(|| on_turn(Request::Pause))),
            _ => ("hint", may_act.then(|| on_turn(Request::Hint))),
        },
        (
            "resign",
            speaker(screen).filter(|_| is_in_play).map(|seat| Message::Ask(Question::Resign(seat))),
        ),
        ("offer-draw", may_act.then(|| on_turn(Request::Offer(Offer::Draw)))),
        ("pass", can_pass.then_some(Message::Ask(Question::Pass))),
        ("study-game", Some(Message::Study)),
        ("restart", Some(Message::Ask(Question::Restart))),
        ("new-game", Some(new_game)),
    ]
}

/// Of two people, it is taken to be the one to move who speaks.
fn speaker(screen: &GomokuScreen) -> Option<Seat> {
    let actor = screen.contest().actor();
    [actor, actor.opponent()].into_iter().find(|&seat| screen.agent(seat).is_person())
}

/// And it is the one who moved who regrets it.
pub(super) fn undo(screen: &GomokuScreen) -> Option<Message> {
    let (session, contest) = (screen.session(), screen.contest());
    let regretter = match session.lineup() {
        Lineup::TwoPeople if contest.has_verdict() => contest.resigner().unwrap_or(contest.actor()),
        Lineup::TwoPeople | Lineup::Watched => contest.last_actor(),
        Lineup::Solo(_) | Lineup::Networked => speaker(screen).unwrap_or(contest.actor()),
    };
    session.can_undo(regretter).then_some(Message::Request(regretter, Request::Offer(Offer::Undo)))
}

impl Question {
    pub(super) fn dialog(self, contest: &Contest, text: &Text) -> Dialog<Message> {
        match self {
            Self::Resign(seat) => resign(contest, seat, text),
            Self::Pass => Dialog::confirm(text, "confirm-pass", Message::Step(Step::Pass)),
            Self::Restart => Dialog::confirm(text, "confirm-restart", Message::Restart),
            Self::NewGame => Dialog::confirm(text, "confirm-new-game", Message::NewGame),
        }
    }
}

/// Puts the offer of `asker` to their opponent.
pub(super) fn consent(
    contest: &Contest,
    asker: Seat,
    offer: Offer,
    text: &Text,
) -> Dialog<Message> {
    let last_step = contest.steps().last().map(|&(step, _)| step);
    let body = match (offer, last_step) {
        (Offer::Draw | Offer::Help, _) => "draw-body",
        (Offer::Undo, _) if contest.resigner().is_some() => "undo-resignation",
        (Offer::Undo, _) if contest.has_verdict() => "undo-verdict",
        (Offer::Undo, Some(Step::Point(_))) => "undo-move",
        (Offer::Undo, _) => "undo-choice",
    };
    let (point, reply) = (last_step.map(|step| step.to_string()).unwrap_or_default(), |request| {
        Message::Request(asker.opponent(), request)
    });
    let title = tr!(text, "agree-title", side = address(contest, asker.opponent(), text));
    let body = tr!(text, body, side = address(contest, asker, text), point = point);
    Dialog {
        no: (tr!(text, "refuse"), Some(reply(Request::Decline))),
        ..Dialog::new(text, title, body, (tr!(text, "agree"), reply(Request::Accept)))
    }
}

/// Of two people, the other may resign instead.
fn resign(contest: &Contest, seat: Seat, text: &Text) -> Dialog<Message> {
    let (other, by) =
        (address(contest, seat.opponent(), text), |seat| Message::Request(seat, Request::Resign));
    let may_both = contest.terms().agents[seat.opponent() as usize].is_person();
    let id = if may_both { "resign-title" } else { "resign-title-alone" };
    let title = tr!(text, id, side = address(contest, seat, text));
    Dialog {
        instead: may_both
            .then(|| (tr!(text, "resign-instead", side = &other), by(seat.opponent()))),
        ..Dialog::new(
            text,
            title,
            tr!(text, "resign-body", side = &other),
            (tr!(text, "resign-yes"), by(seat)),
        )
    }
}
