//! What makes a move felt: the well's jolt, sparks, rings and waves. Each is a function of the time
//! since its event, so none has any state, and none shows under reduced motion.

use std::time::Duration;

use egui::{Color32, Mesh, Painter, Rect, Stroke, Vec2, vec2};
use fourfive_blocks::{Board, Cell, Event, Seat, Spin};

use super::{Grid, Recent};
use crate::art::add_quad;
use crate::context::View;
use crate::theme::well::{DANGER, FLASH, GOLD};

const JOLT: Duration = Duration::from_millis(160);
const SPARKS: Duration = Duration::from_millis(520);
const RING: Duration = Duration::from_millis(380);
const WAVE: Duration = Duration::from_millis(480);
const SPARKS_IN_A_ROW: i8 = 14;

/// How far the well is from its place, in cells. It gives under a drop, and shakes as garbage comes.
pub(super) fn jolt(ctx: &egui::Context, view: &View, recent: &Recent, seat: Seat) -> Vec2 {
    let each = recent.of(seat).filter_map(|(at, event)| {
        let (across, down) = match event {
            Event::HardDropped(..) => (0.0, 0.08),
            Event::Scored(clear) => (0.0, 0.04 * f32::from(clear.lines)),
            Event::GarbageRose(rows) => (0.05 * rows.min(5) as f32, -0.1),
            _ => return None,
        };
        let progress = view.effect(ctx, at, JOLT)?;
        Some(vec2(across * (progress * 14.0).cos(), down) * (1.0 - progress).powi(2))
    });
    each.fold(Vec2::ZERO, |all, one| all + one).clamp(Vec2::splat(-0.3), Vec2::splat(0.3))
}

pub(super) fn paint(painter: &Painter, view: &View, grid: &Grid, recent: &Recent, seat: Seat) {
    let (progress, mut mesh) = (|at, lasts| view.effect(painter.ctx(), at, lasts), Mesh::default());
    let (well, cell, mut locked) = (grid.rect(), grid.cell_size(), None);
    for (at, event) in recent.of(seat) {
        match event {
            Event::Locked(cells) => locked = Some(cells),
            Event::RowCleared(y) if let Some(progress) = progress(at, SPARKS) => {
                sparks(&mut mesh, grid, y, progress, at.subsec_millis());
            }
            Event::Scored(clear) => {
                if let Some(cells) = locked.filter(|_| clear.spin != Spin::None)
                    && let Some(progress) = progress(at, RING)
                {
                    let middle =
                        Rect::from_points(&cells.map(|it| grid.cell_rect(it).center())).center();
                    let stroke = Stroke::new(
                        cell * 0.3 * (1.0 - progress),
                        GOLD.gamma_multiply(1.0 - progress),
                    );
                    painter.circle_stroke(middle, cell * (1.2 + 2.6 * progress.sqrt()), stroke);
                }
                if (clear.surge > 0 || clear.is_perfect || clear.lines == 4)
                    && let Some(progress) = progress(at, WAVE)
                {
                    let (ink, strength) = if clear.surge > 0 || clear.is_perfect {
                        (GOLD, 0.6)
                    } else {
                        (FLASH, 0.2)
                    };
                    let crest = well.bottom() - well.height() * progress;
                    let band =
                        well.with_min_y(crest).with_max_y((crest + 6.0 * cell).min(well.bottom()));
                    fade(
                        &mut mesh,
                        band,
                        [ink.gamma_multiply(strength * (1.0 - progress)), Color32::TRANSPARENT],
                    );
                }
            }
            Event::GarbageRose(rows) if let Some(progress) = progress(at, WAVE) => {
                let top = (well.bottom() - cell * (rows as f32 + 2.0)).max(well.top());
                fade(
                    &mut mesh,
                    well.with_min_y(top),
                    [Color32::TRANSPARENT, DANGER.gamma_multiply(0.75 * (1.0 - progress))],
                );
            }
            _ => {}
        }
    }
    painter.add(mesh);
}

/// A glow on the floor, as high as the `rows` that wait. It stays under reduced motion.
pub(super) fn paint_incoming(painter: &Painter, grid: &Grid, rows: usize) {
    let (well, mut mesh) = (grid.rect(), Mesh::default());
    let top = well.bottom() - grid.cell_size() * (rows + 1).min(Board::WELL_HEIGHT) as f32;
    fade(&mut mesh, well.with_min_y(top), [Color32::TRANSPARENT, DANGER.gamma_multiply(0.3)]);
    painter.add(mesh);
}

fn fade(mesh: &mut Mesh, rect: Rect, [top, bottom]: [Color32; 2]) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    add_quad(mesh, corners, [top, top, bottom, bottom]);
}

/// They fly up and outwards from a cleared row, and fall.
fn sparks(mesh: &mut Mesh, grid: &Grid, y: i8, progress: f32, seed: u32) {
    let mut random = fastrand::Rng::with_seed(u64::from(seed) << 8 | y as u64);
    for index in 0..SPARKS_IN_A_ROW {
        let from = grid.cell_rect(Cell::new(index % Board::WIDTH as i8, y)).center();
        let outwards = (from.x - grid.rect().center().x) / grid.rect().width();
        let speed = vec2(3.0 * outwards + 2.0 * random.f32() - 1.0, -1.0 - 5.0 * random.f32());
        let place = from + (speed + vec2(0.0, 4.5 * progress)) * progress * grid.cell_size();
        let size = grid.cell_size() * (0.12 + 0.2 * random.f32()) * (1.0 - 0.6 * progress);
        let ink = FLASH.lerp_to_gamma(GOLD, random.f32()).gamma_multiply(1.0 - progress * progress);
        mesh.add_colored_rect(Rect::from_center_size(place, Vec2::splat(size)), ink);
    }
}
