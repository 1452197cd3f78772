//! Playing Blocks with fingers: where the field and the thumbs' buttons go, and what each finger does.

mod buttons;
mod fingers;
mod gesture;

use egui::{Rect, Ui, vec2};
use fourfive_blocks::Setup;

pub(crate) use self::fingers::{Edge, Fingers, TouchAreas};
use super::{Grid, field};
use crate::context::View;
use crate::theme::{Form, GAP};

/// The least and the greatest height of a thumb's four buttons, and their greatest width.
const LOWEST_CLUSTER: f32 = 112.0;
const HIGHEST_CLUSTER: f32 = 168.0;
const WIDEST_CLUSTER: f32 = 184.0;
const NARROWEST_CLUSTER: f32 = 136.0;

/// How a small screen is shared out.
pub(crate) struct Places {
    room: Rect,
    /// For the field.
    pub(crate) stage: Rect,
    /// Each thumb's square of four buttons.
    pub(crate) clusters: [Rect; 2],
}

impl Places {
    pub(crate) fn new(ui: &Ui, room: Rect, has_clusters: bool) -> Self {
        let share_out = if Form::of(ui) == Form::Tall { upright } else { sideways };
        let (stage, clusters) = share_out(ui, room, has_clusters);
        Self { room, stage, clusters }
    }

    /// Draws the buttons, if the player has any, and says where a finger can act round that well.
    pub(crate) fn show(
        &self,
        ui: &mut Ui,
        view: &mut View,
        setup: &Setup,
        fingers: &Fingers,
        well: &Grid,
    ) -> TouchAreas {
        let has_buttons = view.settings.touch.buttons;
        let area = match has_buttons {
            true => self.stage.intersect(Rect::from_center_size(
                self.stage.center(),
                vec2(2.0 * well.rect().width(), f32::MAX),
            )),
            false => self.room,
        };
        let mut areas =
            TouchAreas { gestures: Some((area, well.cell_size())), ..TouchAreas::default() };
        if has_buttons {
            buttons::show(ui, view, setup, fingers, self.clusters, &mut areas);
        }
        areas
    }
}

/// The field, and under it a cluster for each thumb.
fn upright(ui: &Ui, room: Rect, has_clusters: bool) -> (Rect, [Rect; 2]) {
    let spare = room.height() - field::height_for(ui, room.width() + GAP) - GAP;
    let height = if has_clusters { spare.clamp(LOWEST_CLUSTER, HIGHEST_CLUSTER) } else { -GAP };
    let (stage, strip) = room.split_top_bottom_at_y(room.bottom() - height - GAP);
    let width = (room.width() / 2.0 - GAP).min(WIDEST_CLUSTER);
    (stage.expand2(vec2(GAP / 2.0, 0.0)), corners(strip, vec2(width, height)))
}

/// The field between the two.
fn sideways(ui: &Ui, room: Rect, has_clusters: bool) -> (Rect, [Rect; 2]) {
    let spare = (room.width() - field::width_for(ui, room.height())) / 2.0 - GAP;
    let width = if has_clusters { spare.clamp(NARROWEST_CLUSTER, WIDEST_CLUSTER) } else { -GAP };
    let height = width.min(room.height() / 2.0 - GAP).min(HIGHEST_CLUSTER);
    (room.shrink2(vec2(width + GAP, 0.0)), corners(room, vec2(width, height)))
}

fn corners(room: Rect, size: egui::Vec2) -> [Rect; 2] {
    [egui::Align2::LEFT_BOTTOM, egui::Align2::RIGHT_BOTTOM]
        .map(|corner| corner.align_size_within_rect(size, room))
}
