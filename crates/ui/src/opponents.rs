//! The built-in levels as characters, the one that matches the player, and the player's rating.

use egui::{Color32, Sense, TextureId, Ui, Vec2};
use fourfive_blocks::{Mode, Rules};
use fourfive_gomoku::{Agent, Contest, Level, Position, Seat, Side, Size};
use fourfive_progress::{Duel, Ladder};
use fourfive_store::{Entry, GameId, GameKind, Summary};
use fourfive_text::tr;

use crate::art::{Picture, WHOLE};
use crate::context::View;
use crate::route::Route;
use crate::widgets::{Tile, caption};

/// For a square of so many points.
pub(crate) fn face(ctx: &egui::Context, view: &mut View, level: Level, size: f32) -> TextureId {
    view.art.texture(
        ctx,
        Picture::Face { level, pixels: (size * ctx.pixels_per_point()).round() as usize },
    )
}

pub(crate) fn show_face(ui: &mut Ui, view: &mut View, level: Level, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    ui.painter().image(face(ui, view, level, size), rect, WHOLE, Color32::WHITE);
}

/// Its face and its name, beside how it plays.
pub(crate) fn introduce(ui: &mut Ui, view: &mut View, level: Level, style: String) {
    ui.horizontal_top(|ui| {
        show_face(ui, view, level, Tile::PICTURE);
        ui.vertical(|ui| caption(ui, format!("{} · {style}", view.text.character(level))));
    });
}

/// The level that the player should beat half the time, and a rated game against it. Until there
/// is a rating, it is the level of the settings.
pub(crate) fn matched(view: &View, game: GameKind) -> (Level, Route) {
    let (settings, rating) = (view.settings, view.ratings.of(game));
    match game {
        GameKind::Blocks => {
            let chosen = match settings.blocks.agents_of(Mode::Versus) {
                [Agent::Person, Agent::Computer(level)] => level,
                _ => Level::LOWEST,
            };
            let level = rating.map_or(chosen, |it| it.matched_level(Ladder::of_blocks()));
            let rules = Some(settings.blocks.rules)
                .filter(|&it| it == Rules::LEAGUE)
                .or(Some(Rules::MODERN));
            let agents = [Agent::Person, Agent::Computer(level)];
            (level, Route::Blocks { mode: Mode::Versus, rules, agents, seed: None })
        }
        GameKind::Gomoku => {
            let mut terms = settings.gomoku.terms_against_computer();
            let usual = Side::BOTH[usize::from(!terms.agents[0].is_person())];
            let side = rating.map_or(usual, |it| it.matched_side(usual, terms.opening));
            if side != usual {
                terms.agents.reverse();
                terms.names.reverse();
            }
            let ladder = Ladder::of_gomoku(side, terms.opening);
            let level =
                rating.map_or(settings.gomoku.computer_level(), |it| it.matched_level(ladder));
            terms.seat_computer(Seat::BOTH[side.opponent() as usize], level);
            if terms.start.size().lines() < Duel::FEWEST_LINES {
                terms.start = Position::new(terms.start.rule(), Size::STANDARD);
            }
            (level, Route::gomoku(Contest::new(terms)))
        }
    }
}

pub(crate) fn match_me(ui: &Ui, view: &mut View, game: GameKind) -> (Tile, Route) {
    let ((level, route), text) = (matched(view, game), view.text);
    let tile = Tile::new(tr!(text, "match-me"), text.character_and_level(level));
    let spoken = format!("{}: {}", tile.title, tr!(text, game.name()));
    (Tile { picture: Some(face(ui, view, level, Tile::PICTURE)), spoken, ..tile }, route)
}

/// What a game that has just ended did to the rating, once that is known, if it counts.
pub(crate) fn rating_news(view: &View, summary: Summary, is_retry: bool) -> Option<String> {
    let entry =
        Entry { id: GameId(0), played_at: Default::default(), finished: true, is_retry, summary };
    if let Summary::Gomoku { is_helped: true, .. } = entry.summary {
        return Some(tr!(view.text, "rating-helped"));
    }
    Duel::of(&entry).filter(|_| view.ratings.is_fresh())?;
    let rating = view.ratings.of(entry.summary.kind())?;
    let value = rating.value().round() as i32;
    Some(match rating.last_change() {
        Some(change) => {
            tr!(view.text, "rating-changed", rating = value, change = format!("{change:+.0}"))
        }
        None => tr!(view.text, "rating-first", rating = value),
    })
}
