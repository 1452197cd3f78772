//! What plays over a well for a moment after something happens. None of it holds the game up.

use std::time::Duration;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Mesh, Painter, Rect, Shape, pos2, vec2};
use fourfive_blocks::{Board, Cell, Clear, Event, Kind, Placement, Rules, Seat, Spin};
use fourfive_text::{Text, tr};

use super::{Grid, impact};
use crate::context::View;
use crate::theme::{self, Palette};

/// Events are remembered for longer than any effect lasts.
const MEMORY: Duration = Duration::from_secs(2);

/// What has just happened, when, and to whom.
#[derive(Default)]
pub(crate) struct Recent {
    events: Vec<(Duration, Seat, Event)>,
    /// 3, 2 or 1, while a game counts down to going on after a pause.
    pub(super) resuming_beat: Option<u32>,
}

impl Recent {
    pub(crate) fn add(&mut self, events: &[(Seat, Event)], now: Duration) {
        self.events.retain(|&(at, ..)| at + MEMORY > now);
        self.events.extend(events.iter().map(|&(seat, event)| (now, seat, event)));
    }

    pub(super) fn of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = (Duration, Event)> + '_ {
        self.events
            .iter()
            .filter(move |(_, whose, _)| *whose == seat)
            .map(|&(at, _, event)| (at, event))
    }
}

pub(crate) fn paint(
    painter: &Painter,
    view: &View,
    grid: &Grid,
    rules: Rules,
    recent: &Recent,
    seat: Seat,
) {
    let progress = |at, lasts| view.effect(painter.ctx(), at, lasts);
    impact::paint(painter, view, grid, recent, seat);
    // After a clear or garbage the locked cells have moved, and that is show enough.
    let has_moved = |since| {
        recent.of(seat).any(|(at, event)| {
            at >= since && matches!(event, Event::RowCleared(_) | Event::GarbageRose(_))
        })
    };
    for (at, event) in recent.of(seat) {
        match event {
            Event::HardDropped(placement, rows) => {
                let Some(progress) = progress(at, theme::DROP_TRAIL) else { continue };
                let colour = view
                    .piece_look(rules)
                    .of(placement.piece.kind)
                    .colour
                    .gamma_multiply(0.45 * (1.0 - progress));
                painter.add(trail(grid, placement, rows, colour));
            }
            Event::Locked(cells) if !has_moved(at) => {
                let Some(progress) = progress(at, theme::LOCK_FLASH) else { continue };
                let flash = theme::well::FLASH.gamma_multiply(0.6 * (1.0 - progress));
                painter
                    .extend(cells.map(|cell| Shape::rect_filled(grid.cell_rect(cell), 0, flash)));
            }
            Event::RowCleared(y) => {
                let Some(progress) = progress(at, theme::ROW_CLEAR) else { continue };
                let band = grid
                    .row_rect(y)
                    .shrink2(vec2(0.0, grid.cell_size() / 2.0 * progress * progress));
                painter.rect_filled(
                    band,
                    0,
                    theme::well::FLASH.gamma_multiply(0.9 * (1.0 - progress)),
                );
            }
            Event::AttackSent(rows) if rules.has_attack() => {
                let Some(progress) = progress(at, theme::CALLOUT / 2) else { continue };
                let (font, ink) =
                    (theme::bold((grid.cell_size() * 1.2).round()), theme::well::GOLD);
                let place = grid.rect().lerp_inside(vec2(0.5, 0.36 - 0.1 * progress));
                painter.text(
                    place,
                    Align2::CENTER_CENTER,
                    format!("+{rows}"),
                    font,
                    ink.gamma_multiply(1.0 - progress * progress),
                );
            }
            Event::Scored(clear) if clear.is_perfect && rules.rewards_chains() => {
                let Some(strength) = view.words(painter.ctx(), at) else { continue };
                let (font, ink) = (
                    theme::bold((grid.cell_size() * 1.1).round()),
                    theme::well::GOLD.gamma_multiply(strength),
                );
                painter.text(
                    grid.rect().center(),
                    Align2::CENTER_CENTER,
                    tr!(view.text, "perfect-clear"),
                    font,
                    ink,
                );
            }
            _ => {}
        }
    }
}

/// A streak above each column of the piece, fading upwards.
fn trail(grid: &Grid, placement: Placement, rows: u8, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    let is_top = |cell: &&Cell| !placement.cells.contains(&(**cell + Cell::new(0, 1)));
    for &cell in placement.cells.iter().filter(is_top) {
        let rows = rows.min((Board::WELL_HEIGHT as u8 - 1).saturating_sub(cell.y as u8));
        let (foot, first) = (grid.cell_rect(cell), mesh.vertices.len() as u32);
        for (rise, colour) in
            [(0.0, colour), (f32::from(rows) * grid.cell_size(), Color32::TRANSPARENT)]
        {
            mesh.colored_vertex(pos2(foot.left(), foot.top() - rise), colour);
            mesh.colored_vertex(pos2(foot.right(), foot.top() - rise), colour);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first + 1, first + 2, first + 3);
    }
    mesh
}

/// The last clear in words, from the top right of `rect`.
pub(super) fn callout(
    painter: &Painter,
    view: &View,
    rect: Rect,
    rules: Rules,
    recent: &Recent,
    seat: Seat,
) {
    let scored = recent.of(seat).rev().find_map(|(at, event)| match event {
        Event::Scored(clear) => Some((at, clear)),
        _ => None,
    });
    let Some((at, clear)) = scored else { return };
    let Some(strength) = view.words(painter.ctx(), at) else { return };
    let (palette, mut pen) = (Palette::of(painter.ctx()), rect.right_top());
    let size = (rect.width() / 7.0).round().clamp(11.0, theme::HEADING);
    for (index, words) in words(clear, rules, view.text).into_iter().enumerate() {
        let ink = if index == 0 { palette.text } else { palette.accent }.gamma_multiply(strength);
        // On a small screen it wraps, or it would leave the screen.
        let width = if theme::is_compact(painter.ctx()) { rect.width() } else { f32::INFINITY };
        let mut job = LayoutJob::simple(words, theme::bold(size), ink, width);
        job.halign = Align::Max;
        let galley = painter.layout_job(job);
        let below = pen + vec2(0.0, galley.size().y);
        painter.galley(std::mem::replace(&mut pen, below), galley, ink);
    }
}

/// Such as "T-spin Double".
pub(crate) fn name(clear: Clear, text: &Text) -> String {
    Vec::from_iter(kind(clear, text)).join(" ")
}

fn kind(clear: Clear, text: &Text) -> impl Iterator<Item = String> {
    let spin = match clear.spin {
        Spin::None => None,
        _ if clear.kind != Kind::T => {
            Some(tr!(text, "spin-of", piece = clear.kind.letter().to_string()))
        }
        Spin::Mini => Some(tr!(text, "spin-mini")),
        Spin::Full => Some(tr!(text, "spin-full")),
    };
    spin.into_iter().chain((clear.lines > 0).then(|| tr!(text, &format!("clear-{}", clear.lines))))
}

fn words(clear: Clear, rules: Rules, text: &Text) -> Vec<String> {
    let back_to_back = clear.is_back_to_back.then(|| tr!(text, "back-to-back"));
    let combo = (clear.combo > 0).then(|| tr!(text, "combo", count = clear.combo));
    let surge = (clear.surge > 0).then(|| tr!(text, "surge", count = clear.surge));
    let chains =
        [back_to_back, combo, surge].into_iter().flatten().filter(|_| rules.rewards_chains());
    kind(clear, text).chain(chains).collect()
}
