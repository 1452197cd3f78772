//! The opening rule in plain words: who must do what next, and the buttons for their choices.

use eframe::egui::Ui;
use fourfive_gomoku::{Contest, Duty, Side, Step, Zone};
use fourfive_text::{Describe, Text, tr};

use super::{Request, players};
use crate::command::Command;
use crate::view::View;
use crate::widgets::{Button, caption, choice};

pub(super) fn show(ui: &mut Ui, view: &mut View, contest: &Contest) {
    let text = view.text;
    ui.label(instruction(contest, text));
    let step = match contest.duty() {
        Duty::Choose(other) => choose(ui, text, contest, other),
        Duty::Declare => {
            let counts: Vec<_> = (1..=Step::MOST_DECLARED)
                .map(|count| (Step::Declare(count), count.to_string()))
                .collect();
            counts.chunks(4).fold(None, |picked, row| picked.or(choice(ui, Step::Pass, row)))
        }
        _ => None,
    };
    view.commands.extend(step.map(|step| Command::Gomoku(Request::Step(step))));
}

fn instruction(contest: &Contest, text: &Text) -> String {
    let (player, turn) =
        (players::name(contest, contest.actor(), text), contest.game().position().turn());
    let (number, stone) =
        (contest.game().moves().len() + 1, tr!(text, &format!("stone-{}", turn.name())));
    let place = |id, side: u8| {
        tr!(text, id, player = &player, number = number, stone = &stone, side = side)
    };
    match contest.duty() {
        Duty::Place(Zone::Anywhere) => place("duty-place", 0),
        Duty::Place(Zone::Inside(1)) => place("duty-centre", 1),
        Duty::Place(Zone::Inside(side)) => place("duty-inside", side),
        Duty::Place(Zone::Outside(side)) => place("duty-outside", side),
        Duty::Choose(_) => tr!(text, "duty-choose", player = &player, turn = turn.describe(text)),
        Duty::Declare => tr!(text, "duty-declare", player = &player),
        Duty::Offer(count) => tr!(
            text,
            "duty-offer",
            player = &player,
            number = contest.offers().len() + 1,
            count = count
        ),
        _ => tr!(text, "duty-keep", player = &player),
    }
}

fn choose(ui: &mut Ui, text: &Text, contest: &Contest, other: Option<Step>) -> Option<Step> {
    if let Some(count) = contest.offers_due() {
        caption(ui, tr!(text, "duty-choose-declared", count = count));
    }
    let mut picked = None;
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            let button = Button::new(tr!(text, &format!("take-{}", side.name()))).wide().primary();
            picked = picked.or(ui.add(button).clicked().then_some(Step::Take(side)));
        }
    });
    if let Some(step) = other {
        picked = picked
            .or(ui.add(Button::new(tr!(text, &step.to_string())).wide()).clicked().then_some(step));
        caption(ui, tr!(text, &format!("{step}-about")));
    }
    picked
}
