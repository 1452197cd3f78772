//! The layout of the original games: the well, the figures beside it and the keys below.

use egui::accesskit::Role;
use egui::{Color32, Painter, Rect, Sense, TextureHandle, Ui, Vec2, WidgetInfo, pos2, vec2};
use fourfive_blocks::{Board, Cell, Mode, Rules, Well};
use fourfive_store::Control;
use fourfive_text::{Describe, tr};

use super::{BlocksScreen, BlocksView, Message, pause};
use crate::route::{Command, Wanted};
use crate::theme::{self, BLOCKS_PANEL_WIDTH, GAP, MARGIN, Palette};
use crate::well::{Grid, well_view};
use crate::widgets::{Button, caption, card, key_legend, label, within};

const LEGEND_HEIGHT: f32 = 32.0;

pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let well = screen.game().well();
    let area = ui.max_rect();
    let has_background = background(ui, view, screen);

    let (stage, legend) =
        area.shrink2(vec2(MARGIN, GAP)).split_top_bottom_at_y(area.bottom() - GAP - LEGEND_HEIGHT);
    let grid = fit_well(ui, stage.shrink2(vec2(BLOCKS_PANEL_WIDTH + MARGIN, GAP)), well.rules());
    well_view::paint(ui.painter(), view, &grid, &screen.play, has_background);
    ui.interact(grid.rect(), ui.scope_id().with("well"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(view.text, "well")));

    let outer = well_view::outer_rect(&grid, well.rules());
    let column = |left: f32| {
        Rect::from_min_size(pos2(left, outer.top()), vec2(BLOCKS_PANEL_WIDTH, outer.height()))
    };
    within(ui, column(outer.left() - MARGIN - BLOCKS_PANEL_WIDTH), |ui| {
        figures(ui, view, screen, screen.standing.best)
    });
    within(ui, column(outer.right() + MARGIN), |ui| {
        card(ui, |ui| preview(ui, view, well, grid.cell_size()));
        if screen.mode() == Mode::Minimal {
            let clicked = ui.add(Button::new(tr!(view.text, "background-choose")).wide()).clicked();
            // The dialog may be the system's, and take the focus with it.
            view.tell_if(clicked, Message::Pause(true));
            view.send_if(clicked, Command::Choose(Wanted::Picture));
        }
    });
    let controls = if screen.is_watched() { &[Control::Pause] } else { Control::BLOCKS };
    key_legend(ui, legend, &key_groups(view, well.rules(), controls));
    if (screen.is_paused() || screen.is_over()) && screen.exercise().is_none() {
        pause::show(ui, view, grid.rect(), screen);
    }
}

fn fit_well(ui: &Ui, room: Rect, rules: Rules) -> Grid {
    let shape = vec2(Board::WIDTH as f32, Board::WELL_HEIGHT as f32);
    let wall = Vec2::splat(if well_view::has_wall(rules) { 2.0 } else { 0.0 });
    Grid::new(ui, room.center(), shape, (room.size() / (shape + wall)).min_elem())
}

fn figures(ui: &mut Ui, view: &BlocksView, screen: &BlocksScreen, best: Option<u64>) {
    let (palette, text, well) = (Palette::of(ui), view.text, screen.game().well());
    let figure = |ui: &mut Ui, id: &str, value: u64, size: f32| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let name = caption(ui, tr!(text, id));
            label(ui, value.to_string(), theme::bold(size), palette.text).labelled_by(name.id);
        });
    };
    card(ui, |ui| {
        label(ui, screen.mode().describe(text), theme::bold(theme::HEADING), palette.accent);
        if screen.is_watched() {
            caption(ui, tr!(text, "bot-plays"));
        }
        ui.separator();
        figure(ui, "score", well.score(), theme::TITLE);
        // In Minimal the score is the number of lines, and there are no levels.
        if well.rules() != Rules::MINIMAL {
            figure(ui, "level", well.level().into(), theme::HEADING);
            figure(ui, "lines", well.lines().into(), theme::HEADING);
        }
    });
    if let Some(best) = best {
        card(ui, |ui| figure(ui, "best", best, theme::HEADING));
    }
}

fn preview(ui: &mut Ui, view: &BlocksView, well: &Well, well_cell: f32) {
    caption(ui, tr!(view.text, "next"));
    let cell = well_cell.min(ui.available_width() / 4.0);
    let (room, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 4.0 * cell), Sense::hover());
    let grid = Grid::new(ui, room.center(), Vec2::splat(4.0), cell);
    grid.paint_floor(ui.painter(), theme::well::FLOOR);
    let Some(piece) = well.previews().next() else { return };
    let skin = view.piece_look(well.rules()).of(piece.kind);
    grid.paint_tiles(
        ui.painter(),
        well.rules().shape(piece).map(|offset| (Cell::new(0, 3) + offset, skin)),
    );
    let name = || tr!(view.text, "next-piece", piece = piece.kind.letter().to_string());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
}

fn key_groups(view: &BlocksView, rules: Rules, controls: &[Control]) -> Vec<(Vec<String>, String)> {
    let group = |&control: &Control| {
        let id = match control {
            Control::Button(_, fourfive_blocks::Button::Down) if rules == Rules::MINIMAL => {
                "control-land"
            }
            _ => crate::input::control_message(control),
        };
        (view.key_names(control, crate::input::KEYS_SHOWN), tr!(view.text, id))
    };
    controls.iter().map(group).collect()
}

/// Paints the player's picture behind Minimal, and says whether there is one.
pub(super) fn background(ui: &Ui, view: &BlocksView, screen: &BlocksScreen) -> bool {
    let picture = view.around.background.as_ref().filter(|_| screen.mode() == Mode::Minimal);
    picture.inspect(|picture| paint_covering(ui.painter(), picture, ui.max_rect())).is_some()
}

/// Fills `area` with the middle of the picture, in its own proportions.
fn paint_covering(painter: &Painter, picture: &TextureHandle, area: Rect) {
    let shown = area.size() / picture.resolution_vec2();
    let part = Rect::from_center_size(pos2(0.5, 0.5), shown / shown.max_elem());
    painter.image(picture.id(), area, part, Color32::WHITE);
}
