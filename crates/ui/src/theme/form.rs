//! The three shapes that screens are laid out for, and the sizes that follow from the shape.

use egui::{Context, Id, Vec2, vec2};

use super::{GAP, MARGIN, SMALLEST_WIDE};

/// The least that a finger hits every time.
const FINGER_TARGET: f32 = 44.0;
const POINTER_TARGET: f32 = 36.0;
/// With larger controls, the wide layouts need more room.
const SMALLEST_WIDE_FOR_FINGERS: Vec2 = vec2(960.0, 680.0);
const NARROWEST_LOW: f32 = 560.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A desktop's window, or a tablet on its side.
    Wide,
    /// A phone or a tablet held upright, or a narrow window. Panels go under the board.
    Tall,
    /// A phone on its side. The bar goes down the left edge, so that the board has all the height.
    Low,
}

impl Form {
    pub(crate) fn of(ctx: &Context) -> Self {
        // Zooming leaves a size a hair short.
        let size = ctx.content_rect().size() + Vec2::splat(0.5);
        let least = if is_for_fingers(ctx) { SMALLEST_WIDE_FOR_FINGERS } else { SMALLEST_WIDE };
        match size {
            Vec2 { x, y } if y > 1.2 * x => Self::Tall,
            Vec2 { x, y } if x >= least.x && y >= least.y => Self::Wide,
            Vec2 { x, y } if x >= NARROWEST_LOW && x > y => Self::Low,
            _ => Self::Tall,
        }
    }
}

pub(crate) fn is_compact(ctx: &Context) -> bool {
    Form::of(ctx) != Form::Wide
}

/// For a device whose main pointer is a finger. No mere touch changes this, since that would move the
/// controls from under it.
pub(crate) fn size_for_fingers(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("fingers"), ()));
}

fn is_for_fingers(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<()>(Id::unique("fingers")).is_some())
}

/// The height of something that is `usual` for a pointer, and may have to be hit by a finger.
pub(crate) fn target(ctx: &Context, usual: f32) -> f32 {
    if is_compact(ctx) || is_for_fingers(ctx) { usual.max(FINGER_TARGET) } else { usual }
}

pub(crate) fn control_height(ctx: &Context) -> f32 {
    target(ctx, POINTER_TARGET)
}

/// Between the edge of the screen and what is on it.
pub(crate) fn edge(ctx: &Context) -> f32 {
    if is_compact(ctx) { GAP } else { MARGIN }
}
