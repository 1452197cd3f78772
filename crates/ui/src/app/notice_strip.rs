//! Faults, in a strip of their own along the foot of the window, so that they cover nothing.

use egui::accesskit::Live;
use egui::{Align, Frame, Label, Layout, Margin, RichText, ScrollArea, Stroke, Ui, vec2};
use fourfive_text::{Describe, Text, tr};

use crate::context::Context;
use crate::theme::{self, MARGIN, Palette};
use crate::widgets::{Button, Icon, announce, label};

const MOST_SHOWN: usize = 2;
/// Of the window's height. A longer notice scrolls.
const GREATEST_SHARE: f32 = 0.2;

/// `confirmation` is one that the menu bar had no room for.
pub(super) fn show(ui: &mut Ui, cx: &mut Context, confirmation: Option<String>) {
    let (faults, mut dismissed) = (&mut cx.notices.faults, None);
    if faults.is_empty() && confirmation.is_none() {
        return;
    }
    let (palette, most) = (Palette::of(ui), ui.available_height() * GREATEST_SHARE);
    let frame = Frame::new().fill(palette.card).inner_margin(Margin::symmetric(MARGIN as i8, 4));
    let strip = egui::Panel::bottom("notices").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
        list.auto_shrink([false, true]).show(ui, |ui| {
            if let Some(sentence) = confirmation {
                announce(&label(ui, sentence, theme::regular(theme::SMALL), palette.accent));
            }
            // The newest first: it answers what the player has just done.
            for (index, (notice, _)) in faults.iter().enumerate().rev().take(MOST_SHOWN) {
                dismissed = dismissed.or(fault(ui, &cx.text, notice.as_ref()).then_some(index));
            }
        });
    });
    if !faults.is_empty() {
        let edge = strip.response.rect;
        ui.painter().hline(edge.x_range(), edge.top(), Stroke::new(2.0, palette.warning));
    }
    if let Some(index) = dismissed {
        faults.remove(index);
        ui.request_repaint();
    }
}

/// Says whether it was dismissed.
fn fault(ui: &mut Ui, text: &Text, notice: &dyn Describe) -> bool {
    let size = vec2(ui.available_width(), theme::control_height(ui));
    let contents = |ui: &mut Ui| {
        let dismiss = ui.add(Button::new(tr!(text, "dismiss")).quiet().icon(Icon::Cross));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add_space(theme::GAP);
            let words = ui.add(Label::new(RichText::new(notice.describe(text)).small()).wrap());
            ui.accesskit_node_builder(words.id, |node| node.set_live(Live::Assertive));
            ui.add_space(theme::GAP / 2.0);
        });
        dismiss.clicked()
    };
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Min), contents).inner
}
