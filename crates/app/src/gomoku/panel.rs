//! The panel beside the board, which follows the game: not started, in play, or over.

use eframe::egui::{Color32, Sense, Stroke, Ui, Vec2};
use fourfive_gomoku::Side;
use fourfive_text::{Describe, tr};

use super::controller::Refusal;
use super::{Controller, design_picker, questions};
use crate::art::{Picture, WHOLE};
use crate::command::Command;
use crate::theme::{self, Palette};
use crate::view::View;
use crate::widgets::{Button, caption, card, card_frame, label, warning};

const STONE_SIZE: f32 = 44.0;

pub(super) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    status(ui, view, controller);
    card(ui, |ui| {
        if !controller.is_started() {
            view.send_if(
                ui.add(Button::new(tr!(text, "start")).wide().primary()).clicked(),
                Command::StartGomoku,
            );
            return;
        }
        if !controller.is_in_play() {
            view.send_if(
                ui.add(Button::new(tr!(text, "play-again")).wide().primary()).clicked(),
                Command::StartGomoku,
            );
        }
        actions(
            ui,
            view,
            [
                ("undo", questions::undo(text, controller)),
                ("resign", questions::resign(text, controller)),
            ],
        );
        actions(
            ui,
            view,
            [
                ("restart", questions::restart(text, controller)),
                ("new-game", questions::new_game(text, controller)),
            ],
        );
    });
    card(ui, |ui| {
        caption(ui, tr!(text, "board-design"));
        design_picker(ui, view);
    });
    if controller.is_in_play() {
        card(ui, |ui| keyboard_help(ui, view, controller));
    }
}

fn status(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (palette, text, game) = (Palette::of(ui), view.text, controller.game());
    let position = game.position();
    let (side, headline, detail) = match (game.outcome(), game.moves().last()) {
        (Some(outcome), _) => (outcome.winner, text.result(outcome), text.reason(outcome)),
        (None, last) => {
            let detail = match last {
                Some(last) => {
                    tr!(text, "last-move", number = game.moves().len(), point = last.to_string())
                }
                None => format!("{} · {}", position.rule().describe(text), position.size()),
            };
            (Some(position.turn()), text.turn(position), detail)
        }
    };
    let mut frame = card_frame(ui);
    if game.outcome().is_some() {
        frame = frame
            .fill(palette.card.lerp_to_gamma(palette.accent, 0.18))
            .stroke(Stroke::new(1.0, palette.accent));
    }
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal(|ui| {
            if let Some(side) = side {
                stone(ui, view, side);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.heading(headline);
                caption(ui, detail);
            });
        });
    });
}

fn stone(ui: &mut Ui, view: &mut View, side: Side) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(STONE_SIZE), Sense::hover());
    let picture = Picture::Stone {
        side,
        is_flat: false,
        pixels: (STONE_SIZE * ui.pixels_per_point()) as usize,
    };
    // A rim keeps each stone visible on a card of its own colour.
    ui.painter().circle_filled(
        rect.center(),
        STONE_SIZE / crate::art::SPRITE_SCALE / 2.0 + 1.0,
        Palette::of(ui).muted,
    );
    ui.painter().image(view.art.texture(ui, picture), rect, WHOLE, Color32::WHITE);
}

fn actions<const N: usize>(ui: &mut Ui, view: &mut View, row: [(&str, Option<Command>); N]) {
    ui.columns(N, |columns| {
        for (ui, (id, command)) in columns.iter_mut().zip(row) {
            if ui.add_enabled(command.is_some(), Button::new(tr!(view.text, id)).wide()).clicked() {
                view.commands.extend(command);
            }
        }
    });
}

fn keyboard_help(ui: &mut Ui, view: &View, controller: &Controller) {
    let (text, typed) = (view.text, controller.pointing().typed());
    match controller.refusal() {
        _ if !typed.is_empty() => {
            label(ui, typed, theme::bold(theme::HEADING), Palette::of(ui).accent);
            caption(ui, tr!(text, "typing-help"))
        }
        Some(Refusal::Illegal(point, cause)) => {
            warning(ui, text.refusal(&point.to_string(), *cause))
        }
        Some(Refusal::NotAPoint(word)) => warning(ui, tr!(text, "not-a-point", word = word)),
        None => caption(ui, tr!(text, "placing-help")),
    };
}
