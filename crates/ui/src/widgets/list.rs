//! Lists and tables whose lines fit any width.

use std::ops::Range;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

use super::{Button, button_row, caption, focus_ring};
use crate::theme::{self, GAP, Palette};

/// A title over its details, with a button at the end. Says whether that was clicked.
pub(crate) fn list_item(ui: &mut Ui, title: &str, details: &str, button: Button) -> bool {
    list_item_with(ui, title, details, [(button, ())]).is_some()
}

/// The same with several buttons. Returns what goes with the one that was clicked.
pub(crate) fn list_item_with<T>(
    ui: &mut Ui,
    title: &str,
    details: &str,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let line = |ui: &mut Ui| {
        let buttons = buttons.into_iter().map(|(button, meaning)| (button.about(title), meaning));
        let size = vec2(ui.available_width(), theme::control_height(ui));
        let row = |ui: &mut Ui| button_row(ui, buttons);
        let clicked =
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), row).inner;
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(RichText::new(title).font(theme::bold(theme::BODY))).truncate());
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            caption(ui, details);
        });
        clicked
    };
    ui.with_layout(Layout::right_to_left(Align::Min), line).inner
}

/// `count` rows of one height on a page that scrolls. Only those in or next to the view are laid out,
/// and they are returned.
pub(crate) fn visible_rows(
    ui: &mut Ui,
    height: f32,
    count: usize,
    mut row: impl FnMut(&mut Ui, usize),
) -> Range<usize> {
    let step = height + GAP / 2.0;
    let (all, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), step * count as f32), Sense::hover());
    let index_at = |y: f32| (((y - all.top()) / step) as usize).min(count);
    // Tab must find a row beyond the last that shows.
    let rows =
        index_at(ui.clip_rect().top() - step)..index_at(ui.clip_rect().bottom() + 2.0 * step);
    for index in rows.clone() {
        let place = Rect::from_min_size(
            all.min + vec2(0.0, step * index as f32),
            vec2(all.width(), height),
        );
        let id = ui.scope_id().with(("row", index));
        row(&mut ui.new_child(UiBuilder::new().scope_id(id).max_rect(place)), index);
    }
    rows
}

/// Rows are fetched in whole steps, and one step beyond those `in_view` each way.
pub(crate) fn rows_to_fetch(in_view: &Range<usize>) -> Range<usize> {
    const STEP: usize = 50;
    (in_view.start / STEP).saturating_sub(1) * STEP..(in_view.end / STEP + 2) * STEP
}

/// One line of a [`table`].
pub(crate) struct TableRow {
    pub(crate) rank: String,
    pub(crate) name: String,
    /// The first is the one that ranks.
    pub(crate) figures: Vec<String>,
    pub(crate) is_own: bool,
    pub(crate) is_faint: bool,
}

/// How a [`table`] is drawn.
#[derive(Clone, Copy)]
pub(crate) struct TableStyle {
    /// Of its type.
    pub(crate) size: f32,
    pub(crate) takes_clicks: bool,
}

impl TableStyle {
    /// A line's height for each point of its type.
    pub(crate) const LEADING: f32 = 1.7;
}

/// `heads` name the figures. Returns the index of the line that was clicked.
pub(crate) fn table(
    ui: &mut Ui,
    heads: &[String],
    rows: &[TableRow],
    style: TableStyle,
) -> Option<usize> {
    let (palette, TableStyle { size, takes_clicks }) = (Palette::of(ui), style);
    let small = theme::regular((0.6 * size).max(theme::SMALL));
    let width_of =
        |words: &str, font| ui.painter().layout_no_wrap(words.into(), font, palette.text).size().x;
    let widths = Vec::from_iter(heads.iter().enumerate().map(|(column, head)| {
        let longest = rows.iter().map(|row| &row.figures[column]).max_by_key(|figure| figure.len());
        let widest = longest.map_or(0.0, |figure| width_of(figure, theme::bold(size)));
        widest.max(width_of(head, small.clone())) + 0.8 * size
    }));
    let ends = |right: f32| {
        (0..widths.len())
            .map(|column| widths[column + 1..].iter().sum::<f32>())
            .map(move |after| right - GAP - after)
    };
    let height = (TableStyle::LEADING * size).max(if takes_clicks {
        theme::control_height(ui)
    } else {
        0.0
    });
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (top, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), TableStyle::LEADING * small.size),
            Sense::hover(),
        );
        for (head, end) in heads.iter().zip(ends(top.right())) {
            ui.painter().text(
                pos2(end, top.center().y),
                Align2::RIGHT_CENTER,
                head,
                small.clone(),
                palette.muted,
            );
        }
        let mut clicked = None;
        for (index, row) in rows.iter().enumerate() {
            let (sense, role) = if takes_clicks {
                (Sense::click(), Role::Button)
            } else {
                (Sense::hover(), Role::Label)
            };
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
            response.widget_info(|| {
                let figures = heads
                    .iter()
                    .zip(&row.figures)
                    .map(|(head, figure)| format!(", {head} {figure}"));
                WidgetInfo::labeled(
                    role,
                    true,
                    format!("{}. {}{}", row.rank, row.name, String::from_iter(figures)),
                )
            });
            clicked = clicked.or(response.clicked().then_some(index));
            if ui.is_rect_visible(rect) {
                let stripe = index.is_multiple_of(2).then_some(palette.control);
                let fill =
                    (takes_clicks && response.hovered()).then_some(palette.hovered).or(stripe);
                fill.into_iter().for_each(|fill| {
                    _ = ui.painter().rect_filled(rect, theme::CONTROL_RADIUS / 2, fill)
                });
                let (middle, left) = (rect.center().y, rect.left() + GAP + 2.2 * size);
                let ink = if row.is_faint {
                    palette.muted
                } else if row.is_own {
                    palette.accent
                } else {
                    palette.text
                };
                let font = |is_bold| if is_bold { theme::bold(size) } else { theme::regular(size) };
                ui.painter().text(
                    pos2(left - 0.6 * size, middle),
                    Align2::RIGHT_CENTER,
                    &row.rank,
                    font(false),
                    palette.muted,
                );
                let mut name =
                    LayoutJob::simple_singleline(row.name.clone(), font(row.is_own), ink);
                name.wrap = TextWrapping::truncate_at_width(
                    rect.right() - left - GAP - widths.iter().sum::<f32>(),
                );
                let name = ui.painter().layout_job(name);
                ui.painter().galley(pos2(left, middle - name.size().y / 2.0), name, ink);
                for (column, (figure, end)) in
                    row.figures.iter().zip(ends(rect.right())).enumerate()
                {
                    let ink = if column == 0 { ink } else { palette.muted };
                    ui.painter().text(
                        pos2(end, middle),
                        Align2::RIGHT_CENTER,
                        figure,
                        font(column == 0),
                        ink,
                    );
                }
            }
            focus_ring(ui, &response);
        }
        clicked
    };
    ui.vertical(contents).inner
}
