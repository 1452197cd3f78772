//! The achievements of one game, earned or not.

use egui::{Align, Color32, Layout, Sense, Stroke, Ui, Vec2};
use fourfive_gomoku::Level;
use fourfive_progress::{Achievement, Report};
use fourfive_store::local_date;
use fourfive_text::{Describe, tr};
use jiff::Timestamp;

use crate::art::WHOLE;
use crate::context::View;
use crate::opponents;
use crate::theme::{self, Palette};
use crate::widgets::{Icon, caption, label};

const NARROWEST: f32 = 260.0;
const BADGE: f32 = 38.0;

pub(super) fn show(ui: &mut Ui, view: &mut View, report: &Report) {
    let (all, per_line) =
        (&report.achievements, ((ui.available_width() / NARROWEST) as usize).max(1));
    let earned = all.iter().filter(|(_, at)| at.is_some()).count();
    caption(ui, tr!(view.text, "achievements-earned", number = earned, count = all.len()));
    for line in all.chunks(per_line) {
        ui.columns(per_line, |columns| {
            columns
                .iter_mut()
                .zip(line)
                .for_each(|(ui, &(achievement, at))| one(ui, view, achievement, at));
        });
    }
}

fn one(ui: &mut Ui, view: &mut View, achievement: Achievement, at: Option<Timestamp>) {
    let (palette, text) = (Palette::of(ui), view.text);
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(BADGE), Sense::hover());
        let (painter, middle) = (ui.painter(), rect.center());
        match achievement {
            Achievement::BeatAtGomoku(number) | Achievement::BeatAtBlocks(number) => {
                let face = opponents::face(ui, view, Level::ALL[usize::from(number) - 1], BADGE);
                painter.image(
                    face,
                    rect,
                    WHOLE,
                    Color32::WHITE.gamma_multiply(if at.is_some() { 1.0 } else { 0.25 }),
                );
            }
            _ if at.is_some() => {
                painter.circle_filled(middle, BADGE / 2.0, theme::well::GOLD);
                Icon::Star.paint(painter, middle, BADGE * 0.22, theme::well::FLOOR);
            }
            _ => {
                painter.circle_stroke(middle, BADGE / 2.0 - 1.0, Stroke::new(1.5, palette.hovered));
                Icon::Star.paint(painter, middle, BADGE * 0.22, palette.hovered);
            }
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (font, ink) = if at.is_some() {
                (theme::bold(theme::SMALL + 1.0), palette.text)
            } else {
                (theme::regular(theme::SMALL + 1.0), palette.muted)
            };
            label(ui, achievement.describe(text), font, ink);
            caption(ui, at.map_or_else(|| tr!(text, "achievement-not-yet"), local_date));
        });
    });
}
