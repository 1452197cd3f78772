//! A large button with a line or two under its title.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Rect, Response, Sense, TextureId, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::{Icon, focus_ring};
use crate::art::WHOLE;
use crate::theme::{self, Palette};

const HEIGHT: f32 = 52.0;
const LINE_HEIGHT: f32 = 18.0;

pub(crate) struct Tile {
    pub(crate) title: String,
    pub(crate) details: Vec<String>,
    /// Its name for a screen reader.
    pub(crate) spoken: String,
    pub(crate) is_primary: bool,
    pub(crate) picture: Option<TextureId>,
    /// It then has a tick at its end.
    pub(crate) is_done: bool,
    /// What the title leaves free at the end, for buttons.
    pub(crate) kept_free: f32,
}

impl Tile {
    /// The side of its picture.
    pub(crate) const PICTURE: f32 = 38.0;

    pub(crate) fn new(title: String, detail: String) -> Self {
        let (is_primary, picture, is_done, kept_free) = Default::default();
        Self {
            spoken: title.clone(),
            title,
            details: vec![detail],
            is_primary,
            picture,
            is_done,
            kept_free,
        }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let height = HEIGHT + LINE_HEIGHT * (self.details.len() - 1) as f32;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.spoken));
        let fill = if response.hovered() { palette.hovered } else { palette.control };
        let fill = if self.is_primary { palette.tinted(fill) } else { fill };
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, fill);
        focus_ring(ui, &response);
        let (painter, mut left) = (ui.painter_at(rect), rect.left() + 12.0);
        if let Some(picture) = self.picture {
            let middle = rect.left_center() + vec2(8.0 + Self::PICTURE / 2.0, 0.0);
            painter.image(
                picture,
                Rect::from_center_size(middle, Vec2::splat(Self::PICTURE)),
                WHOLE,
                Color32::WHITE,
            );
            left += Self::PICTURE + 4.0;
        }
        if self.is_done {
            Icon::Tick.paint(&painter, rect.right_top() + vec2(-16.0, 17.0), 6.0, palette.accent);
        }
        let within = |words: &str, font, ink, width| {
            let mut job = LayoutJob::simple_singleline(words.into(), font, ink);
            job.wrap = TextWrapping::truncate_at_width(width);
            painter.layout_job(job)
        };
        // In the smallest window, the longest names need smaller letters.
        let width = rect.right() - 4.0 - left;
        let for_title = width - self.kept_free - if self.is_done { 22.0 } else { 0.0 };
        let title = |size| within(&self.title, theme::bold(size), palette.text, for_title);
        let title =
            Some(title(theme::BODY)).filter(|it| !it.elided).unwrap_or_else(|| title(theme::SMALL));
        painter.galley(pos2(left, rect.top() + 17.0 - title.size().y / 2.0), title, palette.text);
        let ink = if self.is_primary { palette.text } else { palette.muted };
        for (index, detail) in self.details.iter().enumerate() {
            let detail = within(detail, theme::regular(theme::SMALL), ink, width);
            let middle = rect.top() + 37.0 + LINE_HEIGHT * index as f32;
            painter.galley(pos2(left, middle - detail.size().y / 2.0), detail, ink);
        }
        response
    }

    /// The same, and a screen reader is told of the details too.
    pub(crate) fn show_and_speak(self, ui: &mut Ui) -> Response {
        let (words, response) = (self.details.join(" · "), self.show(ui));
        let place = response.rect.split_top_bottom_at_fraction(0.9).1;
        ui.interact(place, ui.next_auto_id().with("words"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        response
    }
}

/// Equal columns, so many to a line. Returns what goes with the tile that was clicked.
pub(crate) fn tile_grid<T>(
    ui: &mut Ui,
    per_line: usize,
    tiles: impl IntoIterator<Item = (Tile, T)>,
) -> Option<T> {
    let (mut tiles, mut clicked) = (tiles.into_iter().peekable(), None);
    ui.spacing_mut().item_spacing.x = theme::GAP;
    while tiles.peek().is_some() {
        ui.columns(per_line, |columns| {
            for (ui, (tile, meaning)) in columns.iter_mut().zip(tiles.by_ref()) {
                if tile.show_and_speak(ui).clicked() {
                    clicked = Some(meaning);
                }
            }
        });
    }
    clicked
}
