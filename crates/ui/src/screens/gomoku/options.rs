//! The options of a new game.

use egui::{ScrollArea, Ui};
use fourfive_gomoku::{Contest, Rule, Size};
use fourfive_store::{Control, GomokuSettings};
use fourfive_text::{Text, tr};

use super::{lineup, menus, panel};
use crate::board::board_view::{self, Scene};
use crate::board::{split, status, terms_form};
use crate::context::{Context, View};
use crate::input::control_of_key;
use crate::menu_items::plain_menus;
use crate::route::Route;
use crate::screen::{Input, Manner, Screen};
use crate::widgets::{Button, panel_card, within};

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
            panel_card(ui, |ui| {
                lineup::agents(ui, view, contest.terms());
                terms_form::show(ui, view, contest.terms());
                lineup::names(ui, view, contest.terms());
            });
            panel::designs(ui, view);
        });
    });
}
