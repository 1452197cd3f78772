//! The variations as a tree that grows to the right. A click goes to a node.

use egui::accesskit::Role;
use egui::{Align, Align2, Pos2, Rect, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use fourfive_text::tr;

use super::move_list::{has_moved, node_name};
use super::tree::Spot;
use super::{Editor, Message, Request, StudyView};
use crate::theme::{self, Palette};
use crate::widgets::Icon;

const STEP: f32 = 28.0;
const RADIUS: f32 = 10.0;

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let (palette, tree) = (Palette::of(ui), editor.tree());
    let step = theme::target(ui, STEP);
    ScrollArea::both().id_salt("tree").auto_shrink(false).show(ui, |ui| {
        let size = vec2(tree.columns() as f32 + 0.5, tree.lanes() as f32) * step;
        let (area, _) = ui.allocate_exact_size(size, Sense::hover());
        let centre = |column: usize, lane: usize| {
            area.min + vec2(column as f32 + 0.5, lane as f32 + 0.5) * step
        };
        let cell =
            |spot: &Spot| Rect::from_center_size(centre(spot.column, spot.lane), Vec2::splat(step));

        for spot in &tree.spots {
            let here = centre(spot.column, spot.lane);
            if let Some(parent) = spot.parent_lane.map(|lane| centre(spot.column - 1, lane))
                && ui.is_rect_visible(Rect::from_two_pos(parent, here).expand(step))
            {
                let bend = Pos2::new(parent.x, (here.y - step / 2.0).max(parent.y));
                let line = if parent.y == here.y {
                    vec![parent, here]
                } else {
                    vec![parent, bend, here - vec2(step / 2.0, 0.0), here]
                };
                ui.painter().line(line, Stroke::new(1.5, palette.muted));
            }
        }
        let must_scroll = has_moved(ui, editor.node());
        for spot in &tree.spots {
            if must_scroll && spot.node == editor.node() {
                ui.scroll_to_rect(cell(spot).expand(step), None::<Align>);
            }
            if ui.is_rect_visible(cell(spot)) {
                node(ui, view, editor, spot, cell(spot));
            }
        }
    });
}

fn node(ui: &Ui, view: &mut StudyView, editor: &Editor, spot: &Spot, cell: Rect) {
    let (palette, painter, record) = (Palette::of(ui), ui.painter(), editor.record());
    let name = node_name(record, spot.node, spot.moves, view.text);
    let response = ui.interact(cell, ui.scope_id().with(spot.node), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, tr!(view.text, "tree-node", name = &name))
    });
    view.tell_if(response.clicked(), Message::Edit(Request::Go(spot.node)));

    if spot.node == editor.node() {
        painter.rect_filled(cell, theme::CONTROL_RADIUS, palette.accent);
    } else if response.hovered() {
        painter.rect_filled(cell, theme::CONTROL_RADIUS, palette.hovered);
    }
    match record.move_at(spot.node) {
        Some((side, _)) => {
            painter.circle(
                cell.center(),
                RADIUS,
                theme::stone::ink_on(side.opponent()),
                Stroke::new(1.0, palette.muted),
            );
            let size = if spot.moves < 100 { 11.0 } else { 9.0 };
            painter.text(
                cell.center(),
                Align2::CENTER_CENTER,
                spot.moves,
                theme::regular(size),
                theme::stone::ink_on(side),
            );
        }
        None => _ = painter.rect_filled(cell.shrink(8.0), 3, palette.muted),
    }
    if record.has_comment(spot.node) {
        painter.circle_filled(cell.center() + vec2(RADIUS, -RADIUS) * 0.8, 3.5, palette.warning);
    }
    if spot.is_cut {
        Icon::Next.paint(painter, cell.right_center() + vec2(2.0, 0.0), 3.5, palette.muted);
    }
    response.on_hover_text(name);
}
