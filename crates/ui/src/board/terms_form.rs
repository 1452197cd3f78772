//! The rule, the board, the opening and the clocks of the next game. They are settings, so they
//! remember themselves.

use egui::Ui;
use fourfive_gomoku::{Opening, Rule, Terms};
use fourfive_store::Bounded;
use fourfive_text::{Describe, tr};

use super::{rule_choices, size_choices};
use crate::context::View;
use crate::widgets::{Button, caption, dropdown, warning};

const MINUTES: [u16; 9] = [0, 1, 3, 5, 10, 15, 30, 60, 120];
const INCREMENTS: [u16; 7] = [0, 1, 2, 3, 5, 10, 30];

/// `terms` are what the options come to: Renju has its own board, and an opening may not fit one.
pub(crate) fn show(ui: &mut Ui, view: &mut View, terms: &Terms) {
    let (text, rule) = (view.text, terms.start.rule());
    ui.columns(2, |columns| {
        if let Some(rule) = dropdown(&mut columns[0], &tr!(text, "rule"), rule, &rule_choices(text))
        {
            view.change_settings(|settings| settings.gomoku.rule = rule);
        }
        columns[1].add_enabled_ui(rule.own_size().is_none(), |ui| {
            if let Some(size) =
                dropdown(ui, &tr!(text, "board-size"), terms.start.size(), &size_choices())
            {
                view.change_settings(|settings| {
                    settings.gomoku.size = Bounded::clamped(size.lines() as u16)
                });
            }
        });
    });
    caption(ui, tr!(text, &format!("rule-{}-about", rule.name())));
    if rule == Rule::Renju {
        let choices = [(false, tr!(text, "fouls-refused")), (true, tr!(text, "fouls-lose"))];
        if let Some(lose) = dropdown(ui, &tr!(text, "fouls"), terms.fouls_lose, &choices) {
            view.change_settings(|settings| settings.gomoku.fouls_lose = lose);
        }
    }
    opening(ui, view, terms);
    clocks(ui, view);
}

fn opening(ui: &mut Ui, view: &mut View, terms: &Terms) {
    let text = view.text;
    let fitting = Opening::ALL.iter().filter(|opening| opening.fits(terms.start.size()));
    let choices: Vec<_> = fitting.map(|&opening| (opening, opening.describe(text))).collect();
    let mut chosen = dropdown(ui, &tr!(text, "opening-rule"), terms.opening, &choices);
    if terms.opening == Opening::Free {
        let fair =
            if terms.start.rule() == Rule::Renju { Opening::Taraguchi10 } else { Opening::Swap2 };
        warning(ui, tr!(text, "unfair-note"));
        if ui
            .add(Button::new(tr!(text, "make-fair", opening = fair.describe(text))).wide())
            .clicked()
        {
            chosen = Some(fair);
        }
    } else {
        caption(ui, tr!(text, &format!("opening-{}-about", terms.opening.name())));
    }
    if let Some(opening) = chosen {
        view.change_settings(|settings| settings.gomoku.opening = opening);
    }
}

fn clocks(ui: &mut Ui, view: &mut View) {
    let (text, options) = (view.text, &view.settings.gomoku);
    let (minutes, increment) = (options.clock_minutes.get(), options.increment_seconds.get());
    // The settings file may hold a value that is not among the usual ones.
    let choices = |usual: &[u16], current: u16, none: &str, some: &str| -> Vec<(u16, String)> {
        let values = usual.iter().copied().chain((!usual.contains(&current)).then_some(current));
        values
            .map(|count| (count, tr!(text, if count == 0 { none } else { some }, count = count)))
            .collect()
    };
    ui.columns(2, |columns| {
        let bases = choices(&MINUTES, minutes, "no-clock", "clock-minutes");
        if let Some(minutes) = dropdown(&mut columns[0], &tr!(text, "clock"), minutes, &bases) {
            view.change_settings(|settings| {
                settings.gomoku.clock_minutes = Bounded::clamped(minutes)
            });
        }
        columns[1].add_enabled_ui(minutes > 0, |ui| {
            let increments = choices(&INCREMENTS, increment, "sudden-death", "increment-seconds");
            if let Some(seconds) = dropdown(ui, &tr!(text, "increment"), increment, &increments) {
                view.change_settings(|settings| {
                    settings.gomoku.increment_seconds = Bounded::clamped(seconds)
                });
            }
        });
    });
}
