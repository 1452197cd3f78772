//! Messages that must not interrupt play. A fault stays until it is dismissed.

use std::time::Duration;

use eframe::egui::{
    self, Align, Frame, Label, Layout, Margin, RichText, ScrollArea, Stroke, Ui, vec2,
};
use fourfive_text::{Describe, Text, tr};

use crate::command::Command;
use crate::theme::{self, MARGIN, Palette};
use crate::view::View;
use crate::widgets::{Button, Icon, announce, label};

const MOST_KEPT: usize = 20;
const CONFIRMATION_LASTS: Duration = Duration::from_secs(3);
const MOST_SHOWN: usize = 2;
/// Of the window's height. A longer notice scrolls.
const GREATEST_SHARE: f32 = 0.2;

/// Notices are kept as facts, not as sentences, so that they follow a change of language.
#[derive(Default)]
pub(crate) struct Notices {
    faults: Vec<Box<dyn Describe>>,
    /// Word that something has worked, and when it goes away by itself.
    confirmation: Option<(String, Duration)>,
}

/// A notice that is in words already.
pub(crate) struct Sentence(pub(crate) String);

impl Describe for Sentence {
    fn describe(&self, _: &Text) -> String {
        self.0.clone()
    }
}

impl Notices {
    /// Adds `notice`, unless the same is showing already.
    pub(crate) fn add(&mut self, notice: impl Describe + 'static, text: &Text) {
        let sentence = notice.describe(text);
        if self.faults.len() < MOST_KEPT
            && self.faults.iter().all(|shown| shown.describe(text) != sentence)
        {
            self.faults.push(Box::new(notice));
        }
    }

    pub(crate) fn confirm(&mut self, sentence: String, now: Duration) {
        self.confirmation = Some((sentence, now + CONFIRMATION_LASTS));
    }

    pub(crate) fn dismiss(&mut self, index: usize) {
        if index < self.faults.len() {
            self.faults.remove(index);
        }
    }

    /// The confirmation, while it lasts.
    pub(crate) fn confirmation(&self, ctx: &egui::Context, now: Duration) -> Option<&str> {
        let (sentence, until) = self.confirmation.as_ref().filter(|&&(_, until)| until > now)?;
        ctx.request_repaint_after(*until - now);
        Some(sentence)
    }

    /// Takes a strip along the foot of the window, so that it covers nothing. `confirmation` is one
    /// that the menu bar had no room for.
    pub(crate) fn show(&self, ui: &mut Ui, view: &mut View, confirmation: Option<&str>) {
        if self.faults.is_empty() && confirmation.is_none() {
            return;
        }
        let (palette, most) = (Palette::of(ui), ui.available_height() * GREATEST_SHARE);
        let frame =
            Frame::new().fill(palette.card).inner_margin(Margin::symmetric(MARGIN as i8, 4));
        let strip = egui::Panel::bottom("notices").resizable(false).frame(frame).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
            list.auto_shrink([false, true]).show(ui, |ui| {
                if let Some(sentence) = confirmation {
                    announce(&label(ui, sentence, theme::regular(theme::SMALL), palette.accent));
                }
                // The newest first: it answers what the player has just done.
                for (index, notice) in self.faults.iter().enumerate().rev().take(MOST_SHOWN) {
                    let is_dismissed = fault(ui, view.text, notice.as_ref());
                    view.send_if(is_dismissed, Command::DismissNotice(index));
                }
            });
        });
        let (edge, ink) = (strip.response.rect, palette.warning);
        if !self.faults.is_empty() {
            ui.painter().hline(edge.x_range(), edge.top(), Stroke::new(2.0, ink));
        }
    }
}

/// Says whether it was dismissed.
fn fault(ui: &mut Ui, text: &Text, notice: &dyn Describe) -> bool {
    let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    let contents = |ui: &mut Ui| {
        let dismiss = ui.add(Button::new(tr!(text, "dismiss")).quiet().icon(Icon::Cross));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add_space(theme::GAP);
            announce(&ui.add(Label::new(RichText::new(notice.describe(text)).small()).wrap()));
            ui.add_space(theme::GAP / 2.0);
        });
        dismiss.clicked()
    };
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Min), contents).inner
}
