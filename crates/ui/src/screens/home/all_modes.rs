//! The second tab: every mode and tool of each game.

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};
use fourfive_blocks::Mode;
use fourfive_gomoku::{Agent, Contest, Opening};
use fourfive_store::Category;
use fourfive_text::{Describe, Text, tr};

use super::banners;
use super::offers::at_end;
use crate::context::View;
use crate::route::{Command, Route};
use crate::theme::{self, GAP};
use crate::widgets::{Button, Icon, Tile, button_row, tile_grid};
use crate::{opponents, well};

pub(super) fn blocks_card(ui: &mut Ui, view: &mut View, picture_height: f32) {
    let (text, banner) = (view.text, banners::blocks(ui, view, picture_height));
    let rules = tr!(text, "rules-chosen", name = view.settings.blocks.rules.describe(text));
    let corners = [
        (Layout::left_to_right(Align::Min), rules, Route::Rules(None)),
        (Layout::right_to_left(Align::Min), tr!(text, "trainers"), Route::Trainers),
    ];
    let inset = ((picture_height - theme::control_height(ui)) / 2.0).min(GAP);
    for (layout, name, route) in corners {
        let mut corner =
            ui.new_child(UiBuilder::new().max_rect(banner.shrink(inset)).layout(layout));
        view.send_if(corner.add(Button::new(name)).clicked(), route);
    }
    heading(ui, view, "blocks", Some(("modes-and-records", Route::Modes)));
    ui.spacing_mut().item_spacing.x = GAP;
    // Survival is among the trainers.
    let modes = Vec::from_iter(well::modes().into_iter().filter(|&mode| mode != Mode::Survival));
    for modes in modes.chunks(3) {
        ui.columns(modes.len(), |columns| {
            for (ui, &mode) in columns.iter_mut().zip(modes) {
                let (tile, route) = mode_tile(view, mode);
                let category = Category::of(&view.settings.blocks.setup(mode, 0)).describe(text);
                let about =
                    format!("{category}\n{}", tr!(text, &format!("mode-{}-about", mode.name())));
                view.send_if(tile.show_and_speak(ui).on_hover_text(about).clicked(), route);
            }
        });
    }
}

/// With the best at it, or else what it is.
pub(super) fn mode_tile(view: &View, mode: Mode) -> (Tile, Route) {
    let (text, agents) = (view.text, view.settings.blocks.agents_of(mode));
    let category = Category::of(&view.settings.blocks.setup(mode, 0));
    let detail = (view.storage.best(category))
        .map(|best| tr!(text, "best-score", score = category.spell(best)))
        .or((mode == Mode::Versus).then(|| opponent_name(agents, text)))
        .or(category.goal_name(text))
        .unwrap_or_else(|| tr!(text, &format!("mode-{}-brief", mode.name())));
    (Tile::new(mode.describe(text), detail), Route::blocks(mode, agents))
}

/// Who is against whom, in two or three words.
fn opponent_name(agents: [Agent; 2], text: &Text) -> String {
    match agents {
        [Agent::Person, Agent::Person] => tr!(text, "versus-two-people"),
        [Agent::Person, Agent::Computer(level)] => text.character(level),
        [Agent::Person, other @ (Agent::Outside | Agent::Remote)] => other.describe(text),
        [Agent::Computer(_) | Agent::Outside | Agent::Remote, _] => tr!(text, "versus-bots"),
    }
}

/// A game's name, with a quiet button at the other end of its line.
fn heading(ui: &mut Ui, view: &mut View, name: &str, link: Option<(&str, Route)>) {
    let across = ui.max_rect().x_range();
    let spare = theme::control_height(ui) - ui.text_style_height(&egui::TextStyle::Heading);
    // The button reaches into the gaps above and below, but no further.
    let padding = (spare / 2.0 - GAP).max(0.0).ceil();
    ui.add_space(padding);
    let middle = ui.vertical(|ui| ui.heading(tr!(view.text, name))).inner.rect.center().y;
    ui.add_space(padding);
    let line = Rect::from_x_y_ranges(across, middle..=middle);
    let place = UiBuilder::new().max_rect(line.expand2(vec2(0.0, theme::control_height(ui) / 2.0)));
    let mut corner = ui.new_child(place.layout(Layout::right_to_left(Align::Center)));
    let link = link.map(|(id, route)| (Button::new(tr!(view.text, id)).quiet(), route.into()));
    view.commands.extend(button_row(&mut corner, link));
}

pub(super) fn gomoku_card(ui: &mut Ui, view: &mut View, picture_height: f32) {
    banners::gomoku(ui, view, picture_height);
    heading(ui, view, "gomoku", None);
    computer_tile(ui, view, false);
    let (two_players, route) = two_players_tile(view);
    view.send_if(two_players.show(ui).clicked(), route);
    let tools = [
        ("game-options", "game-options-about", Route::GomokuOptions),
        ("study-board", "study-about", Route::StudyBoard),
        ("library", "library-brief", Route::Library(None)),
    ];
    let tiles = tools.map(|(title, about, route)| {
        (Tile::new(tr!(view.text, title), tr!(view.text, about)), route)
    });
    view.commands.extend(tile_grid(ui, 3, tiles).map(Command::Go));
}

pub(super) fn two_players_tile(view: &View) -> (Tile, Route) {
    let (text, contest) =
        (view.text, Contest::new(view.settings.gomoku.terms_between(Default::default())));
    let terms = contest.terms();
    let mut detail = format!("{} · {}", terms.start.rule().describe(text), terms.start.size());
    if terms.opening != Opening::Free {
        detail += &format!(" · {}", terms.opening.describe(text));
    }
    (Tile::new(tr!(text, "two-players"), detail), Route::gomoku(contest))
}

/// With buttons at its end that change the level.
pub(super) fn computer_tile(ui: &mut Ui, view: &mut View, is_primary: bool) {
    let (text, level) = (view.text, view.settings.gomoku.computer_level());
    let detail =
        format!("{} · {}", text.character_and_level(level), tr!(text, &format!("level-{level}")));
    let picture = Some(opponents::face(ui, view, level, Tile::PICTURE));
    let response =
        Tile { picture, is_primary, ..Tile::new(tr!(text, "play-computer"), detail) }.show(ui);
    let response = response.on_hover_text(tr!(text, &format!("level-{level}-about")));
    if response.clicked() {
        view.send(Route::gomoku(Contest::new(view.settings.gomoku.terms_against_computer())));
    }
    let inner = 28.0 + theme::control_height(ui);
    for (steps, icon, id, inset) in
        [(-1, Icon::Minus, "easier", inner), (1, Icon::Plus, "harder", 26.0)]
    {
        let button = Button::new(tr!(text, id)).quiet().icon(icon);
        // At the end of the range it still takes the click, which must not start a game.
        if at_end(ui, response.rect, inset).add(button).clicked()
            && let Some(level) = level.offset(steps)
        {
            view.change_settings(|settings| settings.gomoku.set_level(level));
        }
    }
}
