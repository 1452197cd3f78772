//! The card at the top of a panel, which says how the game stands.

use egui::{Color32, Label, RichText, Sense, Stroke, Ui, Vec2};
use fourfive_gomoku::{Game, NamedOpening, Position, Rule, Side};
use fourfive_text::{Describe, Text, tr};

use super::{Pointing, Remark};
use crate::art::{Picture, SPRITE_SCALE, WHOLE};
use crate::context::View;
use crate::theme::{self, Palette};
use crate::widgets::{announce, caption, card_frame, label, warning};

const STONE_SIZE: f32 = 44.0;

/// `headline` replaces "Black to move" while the game goes on. `more` adds to the card.
pub(crate) fn card(
    ui: &mut Ui,
    view: &mut View,
    game: &Game,
    headline: Option<String>,
    more: impl FnOnce(&mut Ui, &mut View),
) {
    let (palette, text, position) = (Palette::of(ui), view.text, game.position());
    let (side, headline, detail) = match game.outcome() {
        Some(outcome) => (outcome.winner, text.result(outcome), text.reason(outcome)),
        None => {
            let side = headline.is_none().then_some(position.turn());
            (side, headline.unwrap_or_else(|| text.turn(position)), progress(game, text))
        }
    };
    let mut frame = card_frame(ui).inner_margin(theme::PANEL_PADDING);
    if game.outcome().is_some() {
        frame = frame.fill(palette.chosen()).stroke(Stroke::new(1.0, palette.accent));
    }
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal(|ui| {
            if let Some(side) = side {
                stone(ui, view, side, STONE_SIZE);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                announce(&ui.add(Label::new(RichText::new(headline).heading()).truncate()));
                announce(&caption(ui, detail));
            });
        });
        more(ui, view);
    });
}

fn progress(game: &Game, text: &Text) -> String {
    match game.moves().last() {
        Some(&last) => {
            tr!(text, "last-move", number = game.moves().len(), point = text.move_name(last))
        }
        None => format!("{} · {}", game.position().rule().describe(text), game.position().size()),
    }
}

/// The opening's name, if the game is one of Renju that begins with one of the 26.
pub(crate) fn opening_name(game: &Game, text: &Text) -> Option<String> {
    let size = game.position().size();
    let opening = NamedOpening::of(game.moves(), size)
        .filter(|_| *game.start() == Position::new(Rule::Renju, size))?;
    Some(opening.describe(text))
}

/// The point being typed or else why the last one was refused. Says whether there was either.
pub(crate) fn feedback(
    ui: &mut Ui,
    text: &Text,
    pointing: &Pointing,
    remark: Option<&Remark>,
) -> bool {
    if !pointing.typed().is_empty() {
        label(ui, pointing.typed(), theme::bold(theme::HEADING), Palette::of(ui).accent);
        caption(ui, tr!(text, "typing-help"));
    } else if let Some(remark) = remark {
        announce(&warning(ui, remark.describe(text)));
    }
    !pointing.typed().is_empty() || remark.is_some()
}

pub(crate) fn stone(ui: &mut Ui, view: &mut View, side: Side, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    let picture =
        Picture::Stone { side, is_flat: false, pixels: (size * ui.pixels_per_point()) as usize };
    // A rim keeps each stone visible on a card of its own colour.
    ui.painter().circle_filled(
        rect.center(),
        size / SPRITE_SCALE / 2.0 + 1.0,
        Palette::of(ui).muted,
    );
    ui.painter().image(view.art.texture(ui, picture), rect, WHOLE, Color32::WHITE);
}
