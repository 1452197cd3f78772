//! Handing each view the part of the state that it shows.

use eframe::egui::{CentralPanel, FocusDirection, Frame, Ui};
use fourfive_store::Category;
use fourfive_text::tr;

use super::{App, Screen};
use crate::command::{Command, Offer};
use crate::theme::Palette;
use crate::view::View;
use crate::{
    blocks, dialog, drill, gomoku, history, home, menu_bar, replay, review, settings, study,
};

/// Any screen but the home screen, with what it shows.
#[derive(Clone, Copy)]
enum Page<'a> {
    Settings,
    Blocks(&'a blocks::Controller),
    Categories,
    Replay(&'a replay::Controller),
    Gomoku(&'a gomoku::Controller),
    Study(&'a study::Controller),
    History,
    Review(&'a review::Controller),
    Drill(&'a drill::Controller),
}

impl App {
    /// Returns what the views asked for.
    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Command> {
        let is_covered = self.is_covered();
        let mut view = View {
            text: &self.text,
            settings: &self.settings,
            art: &mut self.art,
            now: self.now,
            is_covered,
            has_pad_in_hand: self.pads.are_in_hand,
            commands: Vec::new(),
        };
        let page = match self.screen {
            _ if self.in_settings => Some(Page::Settings),
            Screen::Home => None,
            Screen::Blocks => self.games.blocks().map(Page::Blocks),
            Screen::Categories => Some(Page::Categories),
            Screen::Replay => self.replay.as_ref().map(Page::Replay),
            Screen::Gomoku => self.games.gomoku().map(Page::Gomoku),
            Screen::Study => self.study.as_ref().map(Page::Study),
            Screen::History => Some(Page::History),
            Screen::Review => self.review.as_ref().map(Page::Review),
            Screen::Drill => self.drill.as_ref().map(Page::Drill),
        };
        let mut confirmation = self.notices.confirmation(ui, self.now);
        menu_bar::show(ui, &mut view, page.is_none(), &mut confirmation, |ui, view| match page {
            Some(Page::Blocks(controller)) => blocks::menus(ui, view, controller),
            Some(Page::Gomoku(controller)) => gomoku::menus(ui, view, controller),
            Some(Page::Study(controller)) => study::menus(ui, view, controller),
            Some(Page::Replay(controller)) => replay::menus(ui, view, controller),
            _ => menu_bar::plain_menus(ui, view),
        });
        self.notices.show(ui, &mut view, confirmation);
        if std::mem::take(&mut self.seeks_focus) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
        let best = |category| self.games.best(category, &self.overview);
        CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).page)).show(ui, |ui| {
            match page {
                Some(Page::Settings) => {
                    let trial = self.games.trial.as_ref();
                    settings::show(ui, &mut view, self.capturing, trial, self.pads.count())
                }
                Some(Page::Blocks(controller)) => {
                    let category = Category::of(controller.game().state().setup());
                    let best_id = self.overview.best(category).map(|best| best.id);
                    let extras = blocks::Extras {
                        best: best(category),
                        best_run: self
                            .best_run
                            .as_ref()
                            .filter(|(id, _)| Some(*id) == best_id)
                            .map(|(_, run)| run),
                        attempts: self.overview.attempts.get(&category).map_or(&[], Vec::as_slice),
                        background: self.background.as_ref(),
                    };
                    blocks::show(ui, &mut view, controller, &extras);
                }
                Some(Page::Gomoku(controller)) => gomoku::show(ui, &mut view, controller),
                Some(Page::Study(controller)) => study::show(ui, &mut view, controller),
                Some(Page::Categories) => blocks::categories::show(ui, &mut view, &self.overview),
                Some(Page::Replay(controller)) => replay::show(ui, &mut view, controller),
                Some(Page::History) => history::show(ui, &mut view, &self.history),
                Some(Page::Review(controller)) => review::show(ui, &mut view, controller),
                Some(Page::Drill(controller)) => drill::show(ui, &mut view, controller),
                None => {
                    let (text, games) = (view.text, self.games.offers(&self.overview, view.text));
                    let study = self.study.as_ref().filter(|study| study.has_unsaved_changes());
                    let study = study.map(|_| {
                        (Offer::Study, ["study-board", "unsaved"].map(|id| tr!(text, id)))
                    });
                    home::show(
                        ui,
                        &mut view,
                        &Vec::from_iter(study.into_iter().chain(games)),
                        &best,
                    )
                }
            }
        });
        if let Some(picker) = &self.picker {
            picker.show(ui, &mut view);
        }
        if let Some(dialog) = &self.dialog {
            dialog::show(ui, &mut view, dialog);
        }
        self.games.mark_drawn(self.now);
        view.commands
    }
}
