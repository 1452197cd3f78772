//! The dialogs that belong to no screen.

use std::path::PathBuf;

use egui::Ui;
use fourfive_text::tr;

use super::App;
use super::picker::{Pick, Picker};
use crate::context::View;
use crate::route::{Place, Route};
use crate::theme;
use crate::widgets::{Dialog, answers, caption, logo, modal};

pub(super) enum Overlay {
    About,
    /// A gamepad was lost while a clock ran.
    Unplugged,
    Question(Box<Option<Dialog<Consent>>>),
    Picker(Picker),
}

/// What the player may have to agree to first.
pub(super) enum Consent {
    Go(Route),
    GiveUp(Place),
    /// Add the games of these files, folders and archives to the library.
    Import(Vec<PathBuf>),
    /// Merge this backup in.
    Restore(PathBuf),
    Quit,
    /// Though the disk has refused a game or the study board.
    QuitAnyway,
}

impl App {
    pub(super) fn show_overlay(&mut self) {
        let Some(mut overlay) = self.overlay.take() else { return };
        let (egui, mut is_closed) = (self.cx.egui.clone(), false);
        match &mut overlay {
            Overlay::About => self.cx.draw(|view| is_closed = tell(&egui, view, about, "close")),
            Overlay::Unplugged => {
                self.cx.draw(|view| is_closed = tell(&egui, view, unplugged, "continue"))
            }
            Overlay::Question(question) => {
                Dialog::show(question, &egui).into_iter().for_each(|consent| self.proceed(consent));
                is_closed = question.is_none();
            }
            Overlay::Picker(picker) => {
                let choice = picker.show(&egui, &self.cx.text);
                is_closed = choice.is_some();
                match choice {
                    Some(Pick::Game(index)) => {
                        // Not the file's own name: saving under that would lose its other games.
                        let name = format!("{} #{}", picker.name, index + 1);
                        self.open_only_game(name, picker.file.select(index));
                    }
                    Some(Pick::All) => self.import(vec![picker.name.clone().into()], None),
                    Some(Pick::Nothing) | None => {}
                }
            }
        }
        match is_closed {
            true => egui.request_repaint(),
            false => self.overlay = Some(overlay),
        }
    }
}

/// A dialog with one button, whose name is the message `id`. Says whether it is to be closed.
fn tell(egui: &egui::Context, view: &mut View, words: fn(&mut Ui, &mut View), id: &str) -> bool {
    let mut is_answered = false;
    let is_dismissed = modal(egui, "dialog", theme::DIALOG_WIDTH, |ui| {
        words(ui, view);
        is_answered = answers(ui, &tr!(view.text, id), None).is_some();
    });
    is_dismissed || is_answered
}

fn about(ui: &mut Ui, view: &mut View) {
    logo(ui, view.art, 56.0);
    ui.heading(format!("Fourfive {}", env!("CARGO_PKG_VERSION")));
    ui.label(tr!(view.text, "about-body"));
    caption(ui, tr!(view.text, "about-licence"));
}

fn unplugged(ui: &mut Ui, view: &mut View) {
    ui.heading(tr!(view.text, "paused"));
    ui.label(tr!(view.text, "pad-unplugged"));
}
