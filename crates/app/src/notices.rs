//! Messages that must not interrupt play. A fault stays, in a corner, until it is dismissed.

use std::time::Duration;

use eframe::egui::{self, Align2, Id, Order, Stroke, vec2};
use fourfive_text::{Describe, Text, tr};

use crate::command::Command;
use crate::theme::{self, MARGIN, Palette};
use crate::view::View;
use crate::widgets::{Button, Icon, announce, card_frame};

const MOST_KEPT: usize = 20;
const CONFIRMATION_LASTS: Duration = Duration::from_secs(3);
const MOST_SHOWN: usize = 2;
/// With its frame, a notice is as wide as the panel beside the board, and so covers no point.
const WIDTH: f32 = theme::GOMOKU_PANEL_WIDTH - 36.0;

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

    pub(crate) fn show(&self, ctx: &egui::Context, view: &mut View) {
        let confirmation = self.confirmation.as_ref().filter(|&&(_, until)| until > view.now);
        if self.faults.is_empty() && confirmation.is_none() {
            return;
        }
        let palette = Palette::of(ctx);
        let frame =
            card_frame(ctx).stroke(Stroke::new(1.5, palette.warning)).shadow(palette.drop_shadow());
        // A confirmation has nothing to click, so clicks go through it.
        let area = egui::Area::new(Id::unique("notices"))
            .order(Order::Middle)
            .interactable(!self.faults.is_empty());
        area.anchor(Align2::RIGHT_BOTTOM, vec2(-MARGIN, -MARGIN)).show(ctx, |ui| {
            if let Some((sentence, until)) = confirmation {
                ctx.request_repaint_after(*until - view.now);
                frame.stroke(Stroke::new(1.5, palette.accent)).inner_margin(12).show(ui, |ui| {
                    ui.set_width(WIDTH + theme::GAP);
                    announce(&ui.small(sentence));
                });
            }
            // The newest first: it answers what the player has just done.
            for (index, notice) in self.faults.iter().enumerate().rev().take(MOST_SHOWN) {
                frame.inner_margin(12).show(ui, |ui| {
                    ui.horizontal_top(|ui| {
                        ui.vertical(|ui| {
                            ui.set_width(WIDTH - theme::CONTROL_HEIGHT);
                            announce(&ui.small(notice.describe(view.text)));
                        });
                        let dismiss =
                            Button::new(tr!(view.text, "dismiss")).quiet().icon(Icon::Cross);
                        view.send_if(ui.add(dismiss).clicked(), Command::DismissNotice(index));
                    });
                });
            }
        });
    }
}
