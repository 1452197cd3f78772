//! The games that can be continued.

use egui::{Key, Rect, Ui, UiBuilder, Vec2, vec2};
use fourfive_text::tr;

use crate::context::View;
use crate::route::{Command, Synopsis, Unfinished};
use crate::theme;
use crate::widgets::{Button, Icon, Tile, caption, columns_or_rows};

const MOST_OFFERS: usize = 3;
const NARROWEST_OFFER: f32 = 230.0;

/// The screens that are still open, and then the stored games, but the empty ones of either last.
fn offers(view: &View) -> Vec<(Unfinished, Synopsis)> {
    let stored = view.storage.overview().unfinished.iter().map(|game| {
        let synopsis = Synopsis::of_game(&game.summary, game.is_retry, game.played_at, view.text);
        (Unfinished::Stored(game.id), synopsis)
    });
    let mut offers = Vec::from_iter(view.around.parked.iter().cloned().chain(stored));
    offers.sort_by_key(|(_, synopsis)| synopsis.is_empty);
    offers
}

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let (text, offers) = (view.text, offers(view));
    if offers.is_empty() {
        return;
    }
    caption(ui, tr!(text, "continue"));
    let count = match (ui.available_width() / NARROWEST_OFFER) as usize {
        ..=1 => offers.len().min(2),
        room => offers.len().clamp(2, room.min(MOST_OFFERS)),
    };
    columns_or_rows(ui, count, NARROWEST_OFFER, |ui, index| {
        let Some((offer, Synopsis { title, details, .. })) = offers.get(index) else { return };
        let (spoken, side) = (tr!(text, "continue-game", game = title), theme::control_height(ui));
        let plain = Tile::new(title.clone(), String::new());
        let tile =
            Tile { details: details.into(), spoken, is_primary: true, kept_free: side, ..plain };
        let response = tile.show_and_speak(ui);
        // Enter continues the newest game, unless the keyboard is on something else.
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
            && ui.memory(|memory| memory.focused().is_none());
        let is_newest = index == 0 && !view.is_covered;
        view.send_if(response.clicked() || (is_entered && is_newest), Command::Continue(*offer));
        let give_up =
            Button::new(tr!(text, "give-up-game", game = title)).quiet().icon(Icon::Cross);
        let top = response.rect.with_max_y(response.rect.top() + side + 4.0);
        view.send_if(
            at_end(ui, top, side / 2.0 + 2.0).add(give_up).clicked(),
            Command::GiveUp(*offer),
        );
    });
}

/// Room for a small button over `row`, with its middle so far from the right.
pub(super) fn at_end(ui: &mut Ui, row: Rect, inset: f32) -> Ui {
    let centre = row.right_center() - vec2(inset, 0.0);
    let place = Rect::from_center_size(centre, Vec2::splat(theme::control_height(ui)));
    ui.new_child(UiBuilder::new().max_rect(place))
}
