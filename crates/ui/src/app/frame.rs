//! One frame, from the passing of time to the sounds that go with it.

use std::time::Duration;

use egui::{CentralPanel, FocusDirection, Frame, Ui};

use super::{App, compact_bar, menu_bar, notice_strip};
use crate::route::Place;
use crate::theme::{self, Palette};

impl App {
    /// Lets time pass, and takes in what the host's services have answered. Unlike
    /// [`ui`](Self::ui), this is also called while the window is hidden.
    pub fn logic(&mut self, now: Duration) {
        self.cx.engines.collect();
        self.cx.library.collect().into_iter().for_each(|fault| self.cx.notify(fault));
        self.advance_to(now);
        self.collect_replies();
        self.collect_files();
        if let Some(button) = self.pads.repeat(self.cx.now, self.is_listening_to_pads()) {
            self.navigate(button);
        }
        if self.cx.egui.input(|input| input.viewport().close_requested()) {
            self.guard_closing();
        }
        self.settle();
    }

    /// Lays the frame out, and acts on what was clicked.
    pub fn ui(&mut self, ui: &mut Ui) {
        theme::fit_to_window(ui, self.cx.settings.display.scale.get());
        self.note_pointer();
        self.follow_presses();
        self.take_shortcuts();
        let (is_covered, is_home) = (self.is_covered(), self.router.place() == Place::Home);
        let Self { cx, router, .. } = self;
        (cx.around.is_covered, cx.around.pads) = (is_covered, self.pads.count());
        cx.around.beneath = router.beneath();
        cx.around.parked = if is_home { router.unfinished(&cx.text) } else { Vec::new() };

        let mut confirmation = cx.notices.confirmation(ui, cx.now);
        match theme::is_compact(ui) {
            true => compact_bar::show(ui, cx, is_home, router.top_mut()),
            false => menu_bar::show(ui, cx, is_home, &mut confirmation, router.top_mut()),
        }
        notice_strip::show(ui, cx, confirmation);
        if std::mem::take(&mut cx.seeks_focus) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
        let page = CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).page));
        page.show(ui, |ui| router.top_mut().show(ui, cx));
        self.show_overlay();

        self.window.is_menu_open = egui::Popup::is_any_open(ui);
        self.cx.art.end_frame();
        self.settle();
        self.window.retitle(self.router.top().subject(&self.cx.text), ui);
        self.window.follow_full_screen(&mut self.cx);
    }

    /// Call between laying a frame out and showing it, so that no move shows before it is saved.
    pub fn before_showing(&mut self) {
        if let Err(notice) = self.cx.storage.store.wait_for_moves() {
            self.cx.notices.add_of_store(notice, &self.cx.text);
            self.cx.egui.request_repaint();
        }
    }

    /// The words in the language that the player has chosen, for a dialog of the host's own.
    pub fn text(&self) -> &fourfive_text::Text {
        &self.cx.text
    }
}
