//! The library's games and collections, as every screen shows them.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Sense, Ui, WidgetInfo, pos2, vec2};
use fourfive_library::{Listed, Repertoire, Scope};
use fourfive_text::{Text, short_name, tr};

use crate::context::View;
use crate::theme::{self, GAP, Palette};
use crate::widgets::{dropdown, focus_ring};

pub(crate) const GAME_HEIGHT: f32 = 46.0;

/// Says whether it was clicked.
pub(crate) fn game_row(ui: &mut Ui, view: &View, game: &Listed) -> bool {
    let (palette, [players, details]) = (Palette::of(ui), game.lines(view.text));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), GAME_HEIGHT), Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{players} · {details}")));
    ui.painter().rect_filled(
        rect,
        theme::CONTROL_RADIUS,
        if response.hovered() { palette.hovered } else { palette.control },
    );
    focus_ring(ui, &response);
    let lines = [
        (&players, theme::bold(theme::SMALL + 1.0), palette.text, 14.0),
        (&details, theme::regular(theme::SMALL), palette.muted, 32.0),
    ];
    for (words, font, ink, y) in lines {
        let mut job = LayoutJob::simple_singleline(words.clone(), font, ink);
        job.wrap = TextWrapping::truncate_at_width(rect.width() - 2.0 * GAP);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(
            pos2(rect.left() + GAP, rect.top() + y - galley.size().y / 2.0),
            galley,
            ink,
        );
    }
    response.on_hover_text(format!("{players}\n{details}")).clicked()
}

/// All games, the player's own, or one collection. Returns the one that was chosen.
pub(crate) fn scope_choice(ui: &mut Ui, view: &View, current: &Scope) -> Option<Scope> {
    let collections = view.library.overview.iter().flat_map(|overview| &overview.collections);
    let named = collections.map(|it| (Scope::Collection(it.name.clone()), short_name(&it.name)));
    let fixed = [(Scope::All, "library-all"), (Scope::Own, "library-own")]
        .map(|(scope, id)| (scope, tr!(view.text, id)));
    let (scopes, names): (Vec<_>, Vec<_>) = fixed.into_iter().chain(named).unzip();
    let shown = scopes.iter().position(|scope| scope == current).unwrap_or(0);
    let chosen = dropdown(
        ui,
        &tr!(view.text, "library-collection"),
        shown,
        &Vec::from_iter((0..).zip(names)),
    );
    chosen.map(|index| scopes[index].clone())
}

/// When the repertoire next has a question. `now` is in seconds since 1970.
pub(crate) fn next_due(repertoire: &Repertoire, now: i64, text: &Text) -> String {
    let due = repertoire.due_times().min().unwrap_or(now);
    match jiff::Timestamp::from_second(due).ok().filter(|_| due > now) {
        Some(due) => tr!(text, "repertoire-next", when = fourfive_store::local_time(due)),
        None => tr!(text, "repertoire-more"),
    }
}
