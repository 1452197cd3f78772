//! The options of a new game. They are settings, so they remember themselves.

use egui::{ScrollArea, Ui};
use fourfive_gomoku::{Contest, Opening, Rule, Size, Terms};
use fourfive_store::{Bounded, Control, GomokuSettings};
use fourfive_text::{Describe, Text, tr};

use super::{lineup, menus, panel};
use crate::board::board_view::{self, Scene};
use crate::board::{rule_choices, size_choices, split, status};
use crate::context::{Context, View};
use crate::input::control_of_key;
use crate::menu_items::plain_menus;
use crate::route::Route;
use crate::screen::{Input, Manner, Screen};
use crate::widgets::{Button, caption, dropdown, panel_card, warning, within};

const MINUTES: [u16; 9] = [0, 1, 3, 5, 10, 15, 30, 60, 120];
const INCREMENTS: [u16; 7] = [0, 1, 2, 3, 5, 10, 30];

/// The empty board beside the options, which it follows.
#[derive(Default)]
pub(crate) struct GomokuOptions(Option<(Rule, Size)>);

impl Screen for GomokuOptions {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        cx.draw(|view| page(ui, view));
        let start = cx.settings.gomoku.terms().start;
        self.0 = Some((start.rule(), start.size()));
    }

    fn menus(&mut self, ui: &mut Ui, cx: &mut Context) {
        cx.draw(|view| {
            plain_menus(ui, view);
            menus::board_menu(ui, view);
        });
    }

    /// What would place a stone starts the game.
    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        let control = match input {
            _ if cx.has_focused_widget() => None,
            Input::Key(key) => control_of_key(&cx.settings, key.code, Control::GOMOKU),
            Input::Pad(press) => cx.settings.pad.controls(press.button, Control::GOMOKU).next(),
            _ => None,
        };
        let starts = control == Some(Control::Place);
        cx.commands.extend(starts.then(|| start(&cx.settings.gomoku).into()));
        starts
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "gomoku"))
    }

    fn manner(&self) -> Manner {
        Manner { board: self.0, ..Manner::default() }
    }
}

fn start(options: &GomokuSettings) -> Route {
    Route::Gomoku(Contest::new(options.terms()).into(), options.programs())
}

fn page(ui: &mut Ui, view: &mut View) {
    let ((board, side), contest) = (split(ui), Contest::new(view.settings.gomoku.terms()));
    board_view::show(ui, view, board, &Scene::still(contest.game()));
    within(ui, side, |ui| {
        ScrollArea::vertical().id_salt("options").auto_shrink(false).show(ui, |ui| {
            status::card(ui, view, contest.game(), None, |ui, view| {
                if ui.add(Button::new(tr!(view.text, "start")).wide().primary()).clicked() {
                    view.send(start(&view.settings.gomoku));
                }
            });
            panel_card(ui, |ui| options(ui, view, contest.terms()));
            panel::designs(ui, view);
        });
    });
}

/// `terms` are what the options come to: Renju has its own board, and an opening may not fit one.
fn options(ui: &mut Ui, view: &mut View, terms: &Terms) {
    let (text, rule) = (view.text, terms.start.rule());
    lineup::agents(ui, view, terms);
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
    lineup::names(ui, view, terms);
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
