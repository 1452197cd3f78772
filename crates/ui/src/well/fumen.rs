//! Copying a board or a game as a fumen.

use egui::Ui;
use fourfive_blocks::{Fumen, Game, Replay, Seat, State};
use fourfive_text::{Text, tr};

use crate::context::Context;
use crate::widgets::menu::item;

/// What is to be copied.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Board(Seat),
    /// Of Versus, the round that is shown.
    Game(Seat),
}

/// Menu items for each player of the game in `state`. Returns the one that was clicked.
pub(crate) fn items(ui: &mut Ui, text: &Text, state: &State) -> Option<Part> {
    let ids = match state.players().len() {
        1 => ["fumen-copy-board", "fumen-copy-game"],
        _ => ["fumen-copy-board-of", "fumen-copy-round-of"],
    };
    let mut clicked = None;
    for seat in state.seats() {
        for (id, part) in ids.into_iter().zip([Part::Board(seat), Part::Game(seat)]) {
            let name = tr!(text, id, player = seat as u8 + 1, round = state.round() + 1);
            clicked = clicked.or(item(ui, name, true).then_some(part));
        }
    }
    clicked
}

/// `state` is the instant of `game` that is shown.
pub(crate) fn copy(part: Part, game: &Game, state: &State, cx: &mut Context) {
    match part {
        Part::Board(seat) => {
            match Fumen::of_scene(&state.players()[seat as usize].well().scene()) {
                Ok(fumen) => cx.copy(fumen.to_string(), "fumen-copied"),
                Err(fault) => cx.notify(fault),
            }
        }
        Part::Game(seat) => {
            let replay = Replay::new(game.recording().clone());
            if let Some(export) = Fumen::of_game(&replay, seat, Some(state.round())) {
                cx.copy(export.fumen.to_string(), "fumen-copied");
                export.losses.into_iter().for_each(|loss| cx.notify(loss));
            }
        }
    }
}

/// A link that opens the first player's board in Practice.
pub(crate) fn share(state: &State, cx: &mut Context) {
    match Fumen::of_scene(&state.well().scene()) {
        Ok(fumen) => cx.share(&crate::link::of_fumen(&fumen)),
        Err(fault) => cx.notify(fault),
    }
}
