//! Painting on the well in Practice, with the pointer or the keyboard.

use egui::accesskit::Role;
use egui::{EventFilter, Key, PointerButton, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use fourfive_blocks::{Board, Cell, Edit, Tile};
use fourfive_text::tr;

use super::workbench::Tool;
use super::{BlocksScreen, BlocksView, Message};
use crate::theme;
use crate::well::Grid;
use crate::widgets::focus_ring;

pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, grid: &Grid, screen: &BlocksScreen) {
    if screen.is_paused() {
        return;
    }
    let canvas = ui.interact(grid.rect(), ui.scope_id().with("canvas"), Sense::click_and_drag());
    canvas.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(view.text, "paint-canvas")));
    focus_ring(ui, &canvas);
    let mut paints = stroke(ui, &canvas, grid, screen);
    let typed = canvas.has_focus().then(|| cursor(ui, &canvas, grid, screen)).flatten();
    paints.extend(typed.into_iter().flat_map(|paint| [Edit::LiftBrush, paint]));
    paints.retain(|paint| !view.is_covered && screen.game().state().allows(paint));
    view.messages.extend(paints.into_iter().map(Tool::Edit).map(Message::Tool));
}

/// Painting a cell with its own colour erases it.
fn paint_for(screen: &BlocksScreen, cell: Cell) -> Option<Tile> {
    let old = screen.game().well().board().tile(cell);
    Some(screen.bench.brush).filter(|&brush| old != Some(brush))
}

/// The cells that the pointer has crossed since the last frame, while it is held down.
fn stroke(ui: &Ui, canvas: &Response, grid: &Grid, screen: &BlocksScreen) -> Vec<Edit> {
    let Some(cell) = canvas.interact_pointer_pos().map(|place| grid.cell_at(place)) else {
        ui.data_mut(|data| data.remove::<(Cell, Option<Tile>)>(canvas.id));
        return Vec::new();
    };
    let first =
        ui.input(|input| input.pointer.press_origin()).map_or(cell, |place| grid.cell_at(place));
    let erases = ui.input(|input| input.pointer.button_down(PointerButton::Secondary))
        || canvas.secondary_clicked();
    let so_far = ui.data(|data| data.get_temp(canvas.id));
    let (last, tile) = so_far.unwrap_or((first, paint_for(screen, first).filter(|_| !erases)));
    ui.data_mut(|data| data.insert_temp(canvas.id, (cell, tile)));
    // A quick stroke skips cells between two frames.
    let steps = last.x.abs_diff(cell.x).max(last.y.abs_diff(cell.y)).max(1);
    let between = |from: i8, to: i8, step: u8| {
        (f32::from(from) + f32::from(to - from) * f32::from(step) / f32::from(steps)).round() as i8
    };
    let at = |step| Cell::new(between(last.x, cell.x, step), between(last.y, cell.y, step));
    let paints = (0..=steps).map(|step| Edit::Paint(at(step), tile));
    so_far.is_none().then_some(Edit::LiftBrush).into_iter().chain(paints).collect()
}

/// The arrows move it, and Space or Enter paints.
fn cursor(ui: &Ui, canvas: &Response, grid: &Grid, screen: &BlocksScreen) -> Option<Edit> {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(canvas.id, arrows));
    let presses = |key| ui.input(|input| input.num_presses(key)).min(Board::WIDTH) as i8;
    let step = Cell::new(
        presses(Key::ArrowRight) - presses(Key::ArrowLeft),
        presses(Key::ArrowUp) - presses(Key::ArrowDown),
    );
    let old = ui.data(|data| data.get_temp(canvas.id)).unwrap_or(Cell::new(0, 0));
    let cell = Some(old + step).filter(|&cell| Board::is_in_well(cell)).unwrap_or(old);
    ui.data_mut(|data| data.insert_temp(canvas.id, cell));
    let stroke = Stroke::new(2.0, theme::well::GOLD);
    ui.painter().rect_stroke(grid.cell_rect(cell), 0, stroke, StrokeKind::Inside);
    let paints = presses(Key::Space) + presses(Key::Enter) > 0;
    paints.then(|| Edit::Paint(cell, paint_for(screen, cell)))
}
