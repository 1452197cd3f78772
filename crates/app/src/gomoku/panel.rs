//! The panel beside the board, which follows the game: not started, in play, or over.

use eframe::egui::Ui;
use fourfive_gomoku::{Duty, Rule};
use fourfive_text::{Describe, tr};

use super::{Controller, Request, design_picker, duty, options, players, questions, status};
use crate::command::Command;
use crate::view::View;
use crate::widgets::{Button, caption, panel_card};

pub(super) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (text, contest) = (view.text, controller.contest());
    let is_opening = controller.is_in_play() && contest.is_in_opening();
    // During a swap opening it is a player's turn, not a colour's.
    let headline = is_opening.then(|| contest.terms().opening.describe(text));
    status::card(ui, view, contest.game(), headline, |ui, view| {
        if !controller.is_started() {
            view.send_if(
                ui.add(Button::new(tr!(text, "start")).wide().primary()).clicked(),
                Command::StartGomoku,
            );
        }
        if let Some(name) = status::opening_name(contest.game(), text) {
            caption(ui, name);
        }
        if is_opening {
            duty::show(ui, view, contest);
        }
    });
    if controller.is_started() {
        panel_card(ui, |ui| players::show(ui, view, controller));
        if controller.is_in_play() {
            panel_card(ui, |ui| help(ui, view, controller));
        }
        panel_card(ui, |ui| actions(ui, view, controller));
    } else {
        panel_card(ui, |ui| options::show(ui, view, contest.terms()));
    }
    panel_card(ui, |ui| design_picker(ui, view));
}

fn help(ui: &mut Ui, view: &mut View, controller: &Controller) {
    // One height for all that is said here, so that the buttons below stay where they are.
    ui.set_min_height(54.0);
    let (text, pointing) = (view.text, controller.pointing());
    if status::feedback(ui, text, pointing, controller.remark()) {
        return;
    }
    match pointing.cursor().filter(|_| view.settings.gomoku.confirm_stones) {
        Some(point) => {
            let confirm =
                Button::new(tr!(text, "confirm-stone", point = point.to_string())).wide().primary();
            view.send_if(ui.add(confirm).clicked(), Command::Gomoku(Request::Pick(point)));
        }
        None if matches!(controller.contest().duty(), Duty::Choose(_) | Duty::Declare) => {
            caption(ui, tr!(text, "choosing-help"));
        }
        None => _ = caption(ui, tr!(text, "placing-help")),
    }
}

fn actions(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    let is_over = !controller.is_in_play();
    if is_over {
        view.send_if(
            ui.add(Button::new(tr!(text, "rematch")).wide().primary()).clicked(),
            Command::Rematch,
        );
    }
    let is_renju = controller.contest().terms().start.rule() == Rule::Renju;
    let is_listed = |(id, _): &(&str, Option<Command>)| match *id {
        "pass" => is_renju && !is_over,
        "study-game" => !is_renju || is_over,
        "resign" | "offer-draw" => !is_over,
        _ => true,
    };
    let listed: Vec<_> = questions::all(text, controller).into_iter().filter(is_listed).collect();
    for pair in listed.chunks(2) {
        ui.columns(pair.len(), |columns| {
            for (ui, (id, command)) in columns.iter_mut().zip(pair) {
                if ui.add_enabled(command.is_some(), Button::new(tr!(text, id)).wide()).clicked() {
                    view.commands.extend(command.clone());
                }
            }
        });
    }
}
