//! The things that players can do besides moving, each behind the question that guards it.

use fourfive_gomoku::{Contest, Ending, Seat, Step};
use fourfive_text::{Text, tr};

use super::players::address;
use super::{Controller, Request};
use crate::command::Command;
use crate::dialog::{Dialog, Question};

/// Each by the id of its name, with nothing if it cannot be done now.
pub(super) fn all(text: &Text, controller: &Controller) -> [(&'static str, Option<Command>); 7] {
    let (contest, is_started, is_in_play) =
        (controller.contest(), controller.is_started(), controller.is_in_play());
    let confirm = |id, command| Command::Show(Dialog::confirm(text, id, command));
    let can_pass = is_in_play && contest.check(Step::Pass).is_ok();
    let new_game = match controller.is_under_way() {
        true => confirm("confirm-new-game", Command::SetUpGomoku),
        false => Command::SetUpGomoku,
    };
    [
        ("undo", undo(text, contest)),
        ("resign", is_in_play.then(|| resign(text, contest))),
        (
            "offer-draw",
            is_in_play.then(|| request(text, contest, contest.actor(), "draw-body", Request::Draw)),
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
        (Some(outcome), _) if outcome.ending == Ending::Resignation => {
            (contest.actor(), "undo-resignation")
        }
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
    };
    Command::Show(question.into())
}

fn resign(text: &Text, contest: &Contest) -> Command {
    let question = Question {
        title: tr!(text, "resign-title", side = address(contest, contest.actor(), text)),
        body: tr!(text, "resign-body", side = address(contest, contest.actor().opponent(), text)),
        yes: tr!(text, "resign-yes"),
        no: tr!(text, "cancel"),
        on_yes: Command::Gomoku(Request::Resign),
    };
    Command::Show(question.into())
}
