//! The one kind of button, in its few weights.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Galley, Response, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, vec2};

use super::{Icon, in_reading_order};
use crate::theme::{self, Palette};

const PADDING: f32 = 14.0;
const ICON_RADIUS: f32 = 5.5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// No fill until hovered.
    Quiet,
    Normal,
    /// The one thing that the player most likely wants.
    Primary,
}

pub(crate) struct Button {
    label: String,
    /// What it acts on, for a screen reader.
    subject: Option<String>,
    icon: Option<Icon>,
    weight: Weight,
    is_wide: bool,
    /// For one of a set of choices: whether it is the present one.
    chosen: Option<bool>,
}

impl Button {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            subject: None,
            icon: None,
            weight: Weight::Normal,
            is_wide: false,
            chosen: None,
        }
    }

    pub(crate) fn primary(self) -> Self {
        Self { weight: Weight::Primary, ..self }
    }

    pub(crate) fn quiet(self) -> Self {
        Self { weight: Weight::Quiet, ..self }
    }

    pub(crate) fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { self.primary() } else { self }
    }

    /// Takes all the available width.
    pub(crate) fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    pub(crate) fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    pub(crate) fn about(self, subject: &str) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    /// Shows `icon`, and keeps the label for the tooltip and for screen readers.
    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    fn ink(&self, palette: &Palette) -> Color32 {
        if self.weight == Weight::Primary { palette.on_accent } else { palette.text }
    }

    /// The label as it is drawn, and the width of the whole button.
    pub(crate) fn lay_out(&self, ui: &Ui) -> (Arc<Galley>, f32) {
        // A chosen button is bold and outlined, so that it does not differ by colour alone.
        let is_bold = self.chosen == Some(true) || self.weight == Weight::Primary;
        let font = if is_bold { theme::bold } else { theme::regular };
        let ink = self.ink(Palette::of(ui));
        let mut job = LayoutJob::simple_singleline(self.label.clone(), font(theme::BODY), ink);
        job.wrap = TextWrapping::truncate_at_width(ui.available_width() - theme::GAP);
        let galley = ui.painter().layout_job(job);
        let width = match self.icon {
            _ if self.is_wide => ui.available_width(),
            Some(_) => theme::control_height(ui),
            None => (galley.size().x + 2.0 * PADDING).max(theme::control_height(ui)),
        };
        (galley, width)
    }

    fn fill(&self, palette: &Palette, is_hovered: bool) -> Color32 {
        match self.weight {
            Weight::Primary if is_hovered => palette.hovered_accent(),
            Weight::Primary => palette.accent,
            _ if self.chosen == Some(true) => palette.chosen(),
            _ if is_hovered => palette.hovered,
            Weight::Normal => palette.control,
            Weight::Quiet => Color32::TRANSPARENT,
        }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let is_chosen = self.chosen == Some(true);
        let (ink, (galley, width)) = (self.ink(palette), self.lay_out(ui));
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, theme::control_height(ui)), Sense::click());
        response.widget_info(|| match self.chosen {
            Some(chosen) => {
                WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, &self.label)
            }
            None => {
                let about =
                    self.subject.as_ref().map(|subject| format!("{}: {subject}", self.label));
                WidgetInfo::labeled(
                    Role::Button,
                    ui.is_enabled(),
                    about.as_ref().unwrap_or(&self.label),
                )
            }
        });

        let outline = if is_chosen { Stroke::new(1.5, palette.accent) } else { Stroke::NONE };
        let fill = self.fill(palette, response.hovered());
        ui.painter().rect(rect, theme::CONTROL_RADIUS, fill, outline, StrokeKind::Inside);
        focus_ring(ui, &response);
        match self.icon {
            Some(icon) => {
                icon.paint(ui.painter(), rect.center(), ICON_RADIUS, ink);
                response.on_hover_text(self.label)
            }
            None => {
                ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
                response
            }
        }
    }
}

/// Buttons at the right end of a line that is filled from the right. Returns what goes with the one
/// that was clicked.
pub(crate) fn button_row<T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let buttons = Vec::from_iter(buttons);
    let widths = Vec::from_iter(buttons.iter().map(|(button, _)| button.lay_out(ui).1));
    let mut clicked = None;
    in_reading_order(ui, &widths, |ui| {
        for (button, meaning) in buttons {
            if ui.add(button).clicked() {
                clicked = Some(meaning);
            }
        }
    });
    clicked
}

/// Wide buttons, so many to a line. Those of a short last line share all of it. Returns what goes with
/// the one that was clicked; a button with nothing is disabled.
pub(crate) fn button_grid<T>(
    ui: &mut Ui,
    per_line: usize,
    buttons: impl IntoIterator<Item = (Button, Option<T>)>,
) -> Option<T> {
    let (mut buttons, mut clicked) = (buttons.into_iter().peekable(), None);
    while buttons.peek().is_some() {
        let line = Vec::from_iter(buttons.by_ref().take(per_line));
        ui.columns(line.len(), |columns| {
            for (ui, (button, meaning)) in columns.iter_mut().zip(line) {
                if ui.add_enabled(meaning.is_some(), button.wide()).clicked() {
                    clicked = meaning;
                }
            }
        });
    }
    clicked
}

/// Shows where the keyboard is, and keeps that place in view.
pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, Palette::of(ui).text);
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            theme::CONTROL_RADIUS + 1,
            stroke,
            StrokeKind::Outside,
        );
    }
    keep_in_view(response);
}

/// Scrolls to a widget as the keyboard reaches it.
pub(crate) fn keep_in_view(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
