//! The things that players can do besides moving, each behind the question that guards it.

use fourfive_gomoku::{Contest, Seat, Step};
use fourfive_text::{Text, tr};

use super::machines::{Consultation, Lineup};
use super::players::address;
use super::{Controller, Request};
use crate::command::Command;
use crate::dialog::{Dialog, Question};

/// Each by the id of its name, with nothing if it cannot be done now.
pub(super) fn all(text: &Text, controller: &Controller) -> [(&'static str, Option<Command>); 8] {
    let (contest, is_started, is_in_play) =
        (controller.contest(), controller.is_started(), controller.is_in_play());
    let confirm = |id, command| Command::Show(Dialog::confirm(text, id, command));
    let (lineup, may_act) = (Lineup::of(contest), controller.is_persons_turn());
    let ask = |request| Command::Gomoku(request);
    let can_pass = may_act && contest.check(Step::Pass).is_ok();
    let new_game = match controller.is_under_way() {
        true => confirm("confirm-new-game", Command::SetUpGomoku),
        false => Command::SetUpGomoku,
    };
    [
        // A machine always agrees to an undo, and answers an offer itself.
        match lineup {
            Lineup::TwoPeople => ("undo", undo(text, contest)),
            _ => ("undo", controller.can_undo().then(|| ask(Request::Undo))),
        },
        match (lineup, controller.consultation()) {
            (Lineup::Watched, Consultation::Paused) => ("resume", Some(ask(Request::Resume))),
            (Lineup::Watched, _) => ("pause", is_in_play.then(|| ask(Request::Pause))),
            _ => ("hint", may_act.then(|| ask(Request::Hint))),
        },
        ("resign", resign(text, contest).filter(|_| is_in_play)),
        (
            "offer-draw",
            may_act.then(|| match lineup {
                Lineup::TwoPeople => {
                    request(text, contest, contest.actor(), "draw-body", Request::Draw)
                }
                _ => ask(Request::Draw),
            }),
        ),
        (
            "pass",
            can_pass.then(|| confirm("confirm-pass", Command::Gomoku(Request::Step(Step::Pass)))),
        ),
        ("study-game", is_started.then_some(Command::StudyOpenGame)),
        ("restart", is_started.then(|| confirm("confirm-restart", Command::RestartGomoku))),
        ("new-game", is_started.then_some(new_game)),
    ]
}

fn undo(text: &Text, contest: &Contest) -> Option<Command> {
    let (asker, body) = match (
        contest.game().outcome().filter(|_| contest.has_verdict()),
        contest.steps().last(),
    ) {
        _ if let Some(resigner) = contest.resigner() => (resigner, "undo-resignation"),
        (Some(_), _) => (contest.actor(), "undo-verdict"),
        (None, Some((Step::Point(_), _))) => (contest.last_actor(), "undo-move"),
        (None, Some(_)) => (contest.last_actor(), "undo-choice"),
        (None, None) => return None,
    };
    Some(request(text, contest, asker, body, Request::Undo))
}

/// Something that the opponent of `asker` must agree to.
fn request(text: &Text, contest: &Contest, asker: Seat, body: &str, request: Request) -> Command {
    let last_step = contest.steps().last().map(|(step, _)| step.to_string()).unwrap_or_default();
    let question = Question {
        title: tr!(text, "agree-title", side = address(contest, asker.opponent(), text)),
        body: tr!(text, body, side = address(contest, asker, text), point = last_step),
        yes: tr!(text, "agree"),
        no: tr!(text, "refuse"),
        on_yes: Command::Gomoku(request),
        instead: None,
    };
    Command::Show(question.into())
}

/// Of two people, the one to move is asked, and the other may resign instead.
fn resign(text: &Text, contest: &Contest) -> Option<Command> {
    let (seat, may_both) = match Lineup::of(contest) {
        Lineup::TwoPeople => (contest.actor(), true),
        Lineup::Solo(person) => (person, false),
        Lineup::Watched => return None,
    };
    let other = address(contest, seat.opponent(), text);
    let question = Question {
        title: tr!(text, "resign-title", side = address(contest, seat, text)),
        body: tr!(text, "resign-body", side = &other),
        yes: tr!(text, "resign-yes"),
        no: tr!(text, "cancel"),
        on_yes: Command::Gomoku(Request::Resign(seat)),
        instead: may_both.then(|| {
            let resign = Command::Gomoku(Request::Resign(seat.opponent()));
            (tr!(text, "resign-instead", side = &other), resign)
        }),
    };
    Some(Command::Show(question.into()))
}
