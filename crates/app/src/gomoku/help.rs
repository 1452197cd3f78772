//! The card that says what the player can do next, or what the computer is doing.

use eframe::egui::Ui;
use fourfive_gomoku::{Duty, Step};
use fourfive_text::{Describe, Text, tr};

use super::machines::Consultation;
use super::{Controller, Request, players, status};
use crate::command::Command;
use crate::theme::{self, Palette};
use crate::view::View;
use crate::widgets::{Button, caption, label, warning};

pub(super) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    // One height for all that is usually said here, so that the buttons below stay where they are.
    ui.set_min_height(57.0);
    let (text, pointing, contest) = (view.text, controller.pointing(), controller.contest());
    let name = |seat| players::name(contest, seat, text);
    if let Consultation::Failed(fault) = controller.consultation() {
        warning(ui, text.fault(&name(contest.actor()), fault));
        view.send_if(
            ui.add(Button::new(tr!(text, "try-again")).wide()).clicked(),
            Command::Gomoku(Request::Resume),
        );
        let take_over = Button::new(tr!(text, "take-over")).wide();
        return view.send_if(ui.add(take_over).clicked(), Command::TakeOver(contest.actor()));
    }
    if status::feedback(ui, text, pointing, controller.remark()) {
        return;
    }
    let picked = pointing.cursor().filter(|_| view.settings.gomoku.confirm_stones);
    let sentence = match (controller.consultation(), picked) {
        (Consultation::Paused, _) => tr!(text, "watching-paused"),
        _ if !controller.is_persons_turn() => tr!(text, "thinking", name = name(contest.actor())),
        (_, Some(point)) => {
            let confirm =
                Button::new(tr!(text, "confirm-stone", point = point.to_string())).wide().primary();
            return view.send_if(ui.add(confirm).clicked(), Command::Gomoku(Request::Pick(point)));
        }
        (Consultation::Hinted(step), _) => {
            caption(ui, tr!(text, "hint"));
            label(ui, advice(*step, text), theme::bold(theme::HEADING), Palette::of(ui).accent);
            return;
        }
        (Consultation::HintAsked, _) => tr!(text, "hint-coming"),
        (Consultation::DrawOffered, _) => {
            tr!(text, "thinking", name = name(contest.actor().opponent()))
        }
        (Consultation::DrawDeclined, _) => {
            tr!(text, "draw-declined", name = name(contest.actor().opponent()))
        }
        _ if matches!(contest.duty(), Duty::Choose(_) | Duty::Declare) => {
            tr!(text, "choosing-help")
        }
        _ => last_choice(controller, text).unwrap_or_else(|| tr!(text, "placing-help")),
    };
    caption(ui, sentence);
}

fn advice(step: Step, text: &Text) -> String {
    match step {
        Step::Take(_) => tr!(text, &format!("take-{step}")),
        Step::AddTwo | Step::OfferTen | Step::Pass => tr!(text, &step.to_string()),
        _ => step.to_string(),
    }
}

/// A machine's choice of colour leaves no mark on the board, and so is put into words.
fn last_choice(controller: &Controller, text: &Text) -> Option<String> {
    let contest = controller.contest();
    let (seat, steps) = (contest.last_actor(), contest.steps());
    let side = steps.iter().rev().take(2).find_map(|&(step, _)| match step {
        Step::Take(side) if side == contest.side_of(seat) => Some(side),
        _ => None,
    })?;
    let name = players::name(contest, seat, text);
    (!contest.terms().agents[seat as usize].is_person())
        .then(|| tr!(text, "machine-took", name = name, side = side.describe(text)))
}
