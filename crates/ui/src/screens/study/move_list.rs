//! The present line as a list of moves. A click goes to one.

use egui::accesskit::Role;
use egui::{Align2, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use fourfive_gomoku::{NodeId, Record};
use fourfive_text::{Text, tr};

use super::{Editor, Message, Request, StudyView};
use crate::theme::{self, GAP, Palette};
use crate::widgets::{Icon, caption};

const ROW_HEIGHT: f32 = 26.0;
const COLUMNS: usize = 2;

pub(super) fn node_name(record: &Record, node: NodeId, moves: usize, text: &Text) -> String {
    match record.move_at(node) {
        Some((_, mv)) => format!("{moves}. {}", text.move_name(mv)),
        None if node == NodeId::ROOT => tr!(text, "study-start"),
        None if record.is_closing(node) => tr!(text, "study-end"),
        None => tr!(text, "study-setup"),
    }
}

/// Whether the present node is another than when this view was last shown.
pub(super) fn has_moved(ui: &Ui, node: NodeId) -> bool {
    let (id, now) = (ui.scope_id().with("followed"), ui.cumulative_frame_nr());
    let before = ui.data(|data| data.get_temp::<(NodeId, u64)>(id));
    ui.data_mut(|data| data.insert_temp(id, (node, now)));
    before.is_none_or(|(shown, frame)| shown != node || frame + 1 < now)
}

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let (line, depth) = editor.line();
    let entries = &line[1..];
    if entries.is_empty() {
        caption(ui, tr!(view.text, "study-help"));
        return ui.take_available_space();
    }
    let height = theme::target(ui, ROW_HEIGHT);
    ScrollArea::vertical().id_salt("moves").auto_shrink(false).show_viewport(ui, |ui, visible| {
        let rows = entries.len().div_ceil(COLUMNS);
        let (area, _) = ui
            .allocate_exact_size(vec2(ui.available_width(), rows as f32 * height), Sense::hover());
        let size = vec2(area.width() / COLUMNS as f32, height);
        let cell = |index: usize| {
            Rect::from_min_size(
                area.min + size * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32),
                size,
            )
        };
        if has_moved(ui, editor.node()) {
            ui.scroll_to_rect(cell(depth.saturating_sub(1)).expand2(vec2(0.0, height)), None);
        }
        let index_at = |y: f32| ((y / height) as usize * COLUMNS).min(entries.len());
        let (first, end) = (index_at(visible.top()), index_at(visible.bottom() + height));
        for (index, &shown) in (first..).zip(&entries[first..end]) {
            entry(ui, view, editor, shown, cell(index));
        }
    });
}

fn entry(
    ui: &Ui,
    view: &mut StudyView,
    editor: &Editor,
    (node, moves): (NodeId, usize),
    cell: Rect,
) {
    let (palette, painter, record) = (Palette::of(ui), ui.painter(), editor.record());
    let (name, is_current) = (node_name(record, node, moves, view.text), node == editor.node());
    let response = ui.interact(cell, ui.scope_id().with(node), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &name));
    view.tell_if(response.clicked(), Message::Edit(Request::Go(node)));

    if is_current || response.hovered() {
        painter.rect_filled(
            cell,
            theme::CONTROL_RADIUS,
            if is_current { palette.accent } else { palette.hovered },
        );
    }
    let ink = if is_current { palette.on_accent } else { palette.text };
    if let Some((side, _)) = record.move_at(node) {
        Icon::Stone(side).paint(painter, cell.left_center() + vec2(12.0, 0.0), 4.0, palette.muted);
    }
    let font = if is_current { theme::bold } else { theme::regular };
    let end = painter.text(
        cell.left_center() + vec2(24.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        font(theme::BODY),
        ink,
    );
    if record.parent(node).is_some_and(|parent| record.children(parent).nth(1).is_some()) {
        Icon::Down.paint(painter, end.right_center() + vec2(GAP + 2.0, 0.0), 4.0, ink);
    }
    if record.has_comment(node) {
        painter.circle_filled(cell.right_center() - vec2(GAP, 0.0), 3.0, palette.warning);
    }
}
