//! The rating, the trends and the bests, with their plots.

use egui::Ui;
use fourfive_progress::Report;
use fourfive_store::{Day, GameKind};
use fourfive_text::{Describe, Text, tr};

use crate::context::View;
use crate::opponents;
use crate::route::{Command, Purpose};
use crate::theme::{self, Palette};
use crate::widgets::{Series, Tile, caption, chart, columns_or_rows, label, tile_grid};

const CHART_HEIGHT: f32 = 110.0;
const NARROWEST_CHART: f32 = 220.0;
const NARROWEST_BEST: f32 = 270.0;

fn plot(ui: &mut Ui, points: Vec<(f32, f32)>, spell: impl Fn(f32) -> String) {
    if points.len() > 1 {
        chart(ui, CHART_HEIGHT, &[Series { name: String::new(), points }], spell);
    }
}

pub(super) fn rating(ui: &mut Ui, view: &mut View, game: GameKind) {
    let text = view.text;
    if let Some(rating) = view.ratings.of(game) {
        label(
            ui,
            format!("{:.0}", rating.value()),
            theme::bold(theme::TITLE),
            Palette::of(ui).accent,
        );
        let (margin, since) =
            ((2.0 * rating.deviation / 10.0).round() as i32 * 10, Day::of(rating.curve[0].0));
        caption(
            ui,
            tr!(
                text,
                "rating-basis",
                margin = margin,
                count = rating.curve.len(),
                date = since.to_string()
            ),
        );
        plot(ui, rating.points(), |value| format!("{value:.0}"));
    } else {
        ui.label(tr!(text, "rating-none"));
    }
    caption(ui, tr!(text, &format!("rating-about-{}", game.name())));
    let (tile, route) = opponents::match_me(ui, view, game);
    view.send_if(Tile { is_primary: true, ..tile }.show_and_speak(ui).clicked(), route);
}

pub(super) fn trends(ui: &mut Ui, text: &Text, report: &Report) {
    let first = &report.trends[0].1;
    let Some(((from, _), (to, _))) = first.first().zip(first.last()) else {
        ui.label(tr!(text, "trends-empty"));
        return;
    };
    caption(ui, tr!(text, "trends-about", first = from.to_string(), last = to.to_string()));
    columns_or_rows(ui, report.trends.len(), NARROWEST_CHART, |ui, index| {
        let (trend, points) = &report.trends[index];
        ui.vertical(|ui| {
            let name = caption(ui, trend.describe(text)).id;
            if let Some(&(_, latest)) = points.last() {
                label(ui, trend.spell(latest), theme::bold(theme::HEADING), Palette::of(ui).text)
                    .labelled_by(name);
            }
            plot(ui, points.iter().map(|&(day, value)| (day.0 as f32, value)).collect(), |it| {
                trend.spell(it)
            });
        });
    });
}

/// One for each mode, goal and rule set that has a result. A click shows its replay.
pub(super) fn bests(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let mut all =
        Vec::from_iter(view.storage.overview().tallies.iter().map(|(category, tally)| {
            let games = tr!(text, "game-count", count = tally.count);
            let tile = Tile::new(
                category.spell(tally.best.result),
                format!("{} · {games}", category.describe(text)),
            );
            (tile, Command::OpenStored(tally.best.id, Purpose::Open))
        }));
    if all.is_empty() {
        ui.label(tr!(text, "bests-empty"));
    }
    all.sort_by(|(a, _), (b, _)| (&a.details, &a.title).cmp(&(&b.details, &b.title)));
    grid_of_bests(ui, view, all);
}

/// One for each rule of Gomoku. A click shows the game.
pub(super) fn best_wins(ui: &mut Ui, view: &mut View, report: &Report) {
    let text = view.text;
    if report.best_wins.is_empty() {
        ui.label(tr!(text, "best-wins-empty"));
    }
    let tiles = Vec::from_iter(report.best_wins.iter().map(|win| {
        let tile = Tile::new(text.character_and_level(win.level), win.rule.describe(text));
        let picture = Some(opponents::face(ui, view, win.level, Tile::PICTURE));
        (Tile { picture, ..tile }, Command::OpenStored(win.id, Purpose::Open))
    }));
    grid_of_bests(ui, view, tiles);
}

fn grid_of_bests(ui: &mut Ui, view: &mut View, tiles: Vec<(Tile, Command)>) {
    let per_line = ((ui.available_width() / NARROWEST_BEST) as usize).max(1);
    view.commands.extend(tile_grid(ui, per_line, tiles));
}
