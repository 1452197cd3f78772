//! Messages that must not interrupt play. Each stays, in a corner, until it is dismissed.

use eframe::egui::{self, Align2, Id, Order, Stroke, vec2};
use fourfive_text::{Describe, tr};

use crate::command::Command;
use crate::theme::{self, MARGIN, Palette};
use crate::view::View;
use crate::widgets::{Button, Icon, card_frame};

const MOST_KEPT: usize = 20;
const MOST_SHOWN: usize = 2;
/// With its frame, a notice is as wide as the panel beside the board, and so covers no point.
const WIDTH: f32 = theme::GOMOKU_PANEL_WIDTH - 36.0;

/// Notices are kept as facts, not as sentences, so that they follow a change of language.
#[derive(Default)]
pub(crate) struct Notices(Vec<Box<dyn Describe>>);

impl Notices {
    /// Adds `notice`, unless the same is showing already.
    pub(crate) fn add(&mut self, notice: impl Describe + 'static, text: &fourfive_text::Text) {
        let sentence = notice.describe(text);
        if self.0.len() < MOST_KEPT && self.0.iter().all(|shown| shown.describe(text) != sentence) {
            self.0.push(Box::new(notice));
        }
    }

    pub(crate) fn dismiss(&mut self, index: usize) {
        if index < self.0.len() {
            self.0.remove(index);
        }
    }

    pub(crate) fn show(&self, ctx: &egui::Context, view: &mut View) {
        if self.0.is_empty() {
            return;
        }
        let palette = Palette::of(ctx);
        let frame =
            card_frame(ctx).stroke(Stroke::new(1.5, palette.warning)).shadow(palette.drop_shadow());
        let area = egui::Area::new(Id::unique("notices")).order(Order::Middle);
        area.anchor(Align2::RIGHT_BOTTOM, vec2(-MARGIN, -MARGIN)).show(ctx, |ui| {
            // The newest first: it answers what the player has just done.
            for (index, notice) in self.0.iter().enumerate().rev().take(MOST_SHOWN) {
                frame.inner_margin(12).show(ui, |ui| {
                    ui.horizontal_top(|ui| {
                        ui.vertical(|ui| {
                            ui.set_width(WIDTH - theme::CONTROL_HEIGHT);
                            ui.small(notice.describe(view.text));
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
