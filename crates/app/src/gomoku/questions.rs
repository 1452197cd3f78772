//! The things that players can do besides moving, each behind the question that guards it.
//! One that cannot be done now is `None`. The panel and the menu both offer this list.

use fourfive_gomoku::Ending;
use fourfive_text::{Describe, Text, tr};

use super::{Controller, Request};
use crate::command::Command;
use crate::dialog::{Dialog, Question};

pub(super) fn undo(text: &Text, controller: &Controller) -> Option<Command> {
    let (game, turn) = (controller.game(), controller.game().position().turn());
    let (asker, body) =
        if game.outcome().is_some_and(|outcome| outcome.ending == Ending::Resignation) {
            (turn, tr!(text, "undo-resignation", side = turn.describe(text)))
        } else {
            let point = game.moves().last()?.to_string();
            (
                turn.opponent(),
                tr!(text, "undo-move", side = turn.opponent().describe(text), point = point),
            )
        };
    let title = tr!(text, "undo-title", side = asker.opponent().describe(text));
    let on_yes = Command::Gomoku(Request::Undo);
    Some(Command::Show(
        Question { title, body, yes: tr!(text, "agree"), no: tr!(text, "refuse"), on_yes }.into(),
    ))
}

pub(super) fn resign(text: &Text, controller: &Controller) -> Option<Command> {
    let turn = controller.game().position().turn();
    let question = Question {
        title: tr!(text, "resign-title", side = turn.describe(text)),
        body: tr!(text, "resign-body", side = turn.opponent().describe(text)),
        yes: tr!(text, "resign-yes"),
        no: tr!(text, "cancel"),
        on_yes: Command::Gomoku(Request::Resign),
    };
    controller.is_in_play().then(|| Command::Show(question.into()))
}

pub(super) fn restart(text: &Text, controller: &Controller) -> Option<Command> {
    controller
        .is_started()
        .then(|| Command::Show(Dialog::confirm(text, "confirm-restart", Command::StartGomoku)))
}

/// Back to the new-game options.
pub(super) fn new_game(text: &Text, controller: &Controller) -> Option<Command> {
    if controller.is_under_way() {
        Some(Command::Show(Dialog::confirm(text, "confirm-new-game", Command::SetUpGomoku)))
    } else {
        controller.is_started().then_some(Command::SetUpGomoku)
    }
}
