//! The panel beside the board, which follows the game: not started, in play, or over.

use eframe::egui::{Frame, Ui};
use fourfive_gomoku::{Agent, Contest, Level, Rule, Seat};
use fourfive_text::{Describe, tr};

use super::machines::Lineup;
use super::{Controller, design_picker, duty, help, options, players, questions, status};
use crate::command::Command;
use crate::theme;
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
            duty::show(ui, view, contest, controller.is_persons_turn());
        }
    });
    if controller.is_started() {
        panel_card(ui, |ui| players::show(ui, view, controller));
        if controller.is_in_play() {
            panel_card(ui, |ui| help::show(ui, view, controller));
        }
        panel_card(ui, |ui| actions(ui, view, controller));
    } else {
        panel_card(ui, |ui| options::show(ui, view, contest.terms()));
    }
    // With a card of its own it would not fit the smallest window.
    Frame::new().inner_margin(theme::GAP / 2.0).show(ui, |ui| design_picker(ui, view));
}

fn actions(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    let is_over = !controller.is_in_play();
    if is_over {
        let mut rematch = Button::new(tr!(text, "rematch")).wide();
        match next_level(controller.contest()) {
            Some((seat, level)) => {
                let move_up =
                    Button::new(tr!(text, "move-up", number = level.number())).wide().primary();
                view.send_if(ui.add(move_up).clicked(), Command::MoveUp(seat, level));
            }
            None => rematch = rematch.primary(),
        }
        view.send_if(ui.add(rematch).clicked(), Command::Rematch);
        view.send_if(ui.add(Button::new(tr!(text, "review")).wide()).clicked(), Command::Review);
    }
    let is_watched = Lineup::of(controller.contest()) == Lineup::Watched;
    let is_renju = controller.contest().terms().start.rule() == Rule::Renju;
    let is_listed = |(id, _): &(&str, Option<Command>)| match *id {
        "pass" => is_renju && !is_over && !is_watched,
        "hint" | "resign" | "offer-draw" => !is_over && !is_watched,
        "pause" | "resume" => !is_over,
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

/// The computer's seat and the level above its own, if a person has just beaten it.
fn next_level(contest: &Contest) -> Option<(Seat, Level)> {
    let (winner, agents) =
        (contest.holder(contest.game().outcome()?.winner?), &contest.terms().agents);
    match (&agents[winner as usize], &agents[winner.opponent() as usize]) {
        (Agent::Person, Agent::Computer(level)) => Some((winner.opponent(), level.offset(1)?)),
        _ => None,
    }
}
