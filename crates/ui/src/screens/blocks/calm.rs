//! Calm: Practice under the slowest gravity, which is kept in the settings at every lock.

use fourfive_blocks::{Board, Edit, Event, Scene};
use fourfive_session::blocks::Request;

use crate::context::Context;
use crate::well::Play;

pub(super) fn resume(play: &mut Play, cx: &mut Context) {
    for edit in [Edit::Load(cx.settings.training.calm().into()), Edit::Gravity(1)] {
        play.request(Request::Edit(edit), cx);
    }
}

pub(super) fn empty_board(play: &mut Play, cx: &mut Context) {
    let scene = Scene { board: Board::default(), ..play.game().well().scene() };
    cx.settings.training.set_calm(&scene);
    play.request(Request::Edit(Edit::Load(scene.into())), cx);
}

pub(super) fn note(events: &[Event], play: &Play, cx: &mut Context) {
    if events.iter().any(|event| matches!(event, Event::Locked(_))) {
        let rows = events.iter().filter(|event| matches!(event, Event::RowCleared(_))).count();
        let training = &mut cx.settings.training;
        training.calm_lines = training.calm_lines.saturating_add(rows as u32);
        training.set_calm(&play.game().well().scene());
    }
}
