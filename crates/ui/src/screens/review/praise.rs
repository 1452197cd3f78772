//! The card that sums a review up: how accurate the play was, and its best move.

use egui::Ui;
use fourfive_jobs::{Findings, Subject};
use fourfive_text::{Describe, percent, tr};

use super::{Message, ReviewScreen, ReviewView};
use crate::theme::{self, Palette};
use crate::well::effects;
use crate::widgets::{Button, label, panel_card};

pub(super) fn show(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen) {
    let text = view.text;
    // For each player: the accuracy in words, and the best move's number and name.
    let players = match (screen.findings().filter(|_| screen.is_done()), screen.subject()) {
        (Some(Findings::Gomoku(review)), Subject::Gomoku { brief, .. }) => {
            Vec::from_iter(review.praise.iter().map(|it| {
                let words = tr!(
                    text,
                    "review-accuracy-of",
                    side = it.side.describe(text),
                    percent = percent(it.accuracy)
                );
                (
                    words,
                    it.best_move
                        .map(|number| (number, text.move_name(brief.game.moves()[number - 1]))),
                )
            }))
        }
        (Some(Findings::Blocks(review)), Subject::Blocks { pieces, .. }) => {
            Vec::from_iter(review.accuracy.map(|accuracy| {
                let best = review.best_piece.and_then(|number| {
                    Some((number, effects::name(pieces[number - 1].clear?, text)))
                });
                (tr!(text, "review-accuracy", percent = percent(accuracy)), best)
            }))
        }
        _ => return,
    };
    panel_card(ui, |ui| {
        for (accuracy, best) in players {
            label(ui, accuracy, theme::bold(theme::BODY), Palette::of(ui).text);
            if let Some((number, name)) = best {
                let button =
                    Button::new(tr!(text, "review-best-move", number = number, name = name)).wide();
                view.tell_if(ui.add(button).clicked(), Message::Go(number - 1));
            }
        }
        let all = Button::new(tr!(text, "review-list-all")).wide();
        view.tell_if(ui.add_enabled(!screen.lists_all(), all).clicked(), Message::ListAll);
    });
}
