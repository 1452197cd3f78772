//! One player's field: the well, with hold and figures to its left and the previews to its right.
//! It serves the modern modes, replays, and the trial well in the settings.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Layout, Rect, Sense, Stroke, StrokeKind, TextWrapMode, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};
use fourfive_blocks::{Agent, Board, Cell, Kind, Micros, Phase, Piece, Seat, State, Well};
use fourfive_text::tr;

use super::effects::{self, Recent};
use super::figures::{self, Figure};
use super::{Grid, impact, well_view};
use crate::art::{Picture, WHOLE};
use crate::context::View;
use crate::theme::{self, Palette, Skin};
use crate::widgets::{label, within};

/// In cells: the width of each side column and the gap to it, and the room above the well.
const SIDE: f32 = 4.6;
const SIDE_GAP: f32 = 0.8;
const HEADROOM: f32 = 2.2;
const SLOT_HEIGHT: f32 = 2.5;
/// More pieces than this move closer together, so that the figures keep their room.
const MOST_SLOTS: usize = 5;
/// On a small screen the well comes first, and the pieces beside it are smaller.
const COMPACT_SIDE: f32 = 3.3;
const COMPACT_CAPTION: f32 = 11.0;
const TITLE_HEIGHT: f32 = 20.0;

pub(crate) struct Field<'a> {
    pub(crate) state: &'a State,
    pub(crate) seat: Seat,
    pub(crate) recent: &'a Recent,
    /// None leaves out the figures and the player's name. Otherwise these follow the mode's own, on the right.
    pub(crate) more_figures: Option<Vec<Figure>>,
    pub(crate) has_ghost: bool,
}

fn side(ui: &Ui) -> f32 {
    if theme::is_compact(ui) { COMPACT_SIDE } else { SIDE }
}

/// In cells.
fn shape(ui: &Ui) -> Vec2 {
    vec2(
        Board::WIDTH as f32 + 2.0 * (side(ui) + SIDE_GAP),
        Board::WELL_HEIGHT as f32 + HEADROOM + 0.3,
    )
}

/// The width that a field of this height takes.
pub(crate) fn width_for(ui: &Ui, height: f32) -> f32 {
    height * shape(ui).x / shape(ui).y
}

pub(crate) fn height_for(ui: &Ui, width: f32) -> f32 {
    width * shape(ui).y / shape(ui).x
}

/// Every player's field, side by side. Where that would halve them and only one needs to be played
/// in, the other is a miniature. Returns the well of the first person, or else the first well.
pub(crate) fn show_all(
    ui: &mut Ui,
    view: &View,
    room: Rect,
    state: &State,
    recent: &Recent,
    more: Vec<Figure>,
) -> Grid {
    let field = |seat, more| Field {
        state,
        seat,
        recent,
        more_figures: Some(more),
        has_ghost: view.settings.blocks.ghost,
    };
    if state.players().len() == 1 {
        return show(ui, view, room, &field(Seat::One, more));
    }
    let (both, agents) = (2.0 * width_for(ui, room.height()) + theme::MARGIN, state.setup().agents);
    if theme::is_compact(ui) && room.width() < 0.8 * both && agents != [Agent::Person; 2] {
        let seat = if agents[1] == Agent::Person { Seat::Two } else { Seat::One };
        let grid = show(ui, view, room, &Field { more_figures: None, ..field(seat, more) });
        let [left, right] = columns(ui, &grid);
        let (other, name) =
            (&state.players()[seat.opponent() as usize], view.text.player(agents, seat.opponent()));
        let score = format!("{}/{}", other.rounds_won(), state.setup().goal);
        miniature(ui, view, left, other.well(), &[name, score]);
        stack(ui, right, Align::Min, &figures::of_aim(state, seat, view.text), grid.cell_size());
        return grid;
    }
    let width = both.min(room.width());
    let (left, right) = Rect::from_center_size(room.center(), vec2(width, room.height()))
        .split_left_right_at_fraction(0.5);
    show(ui, view, right.with_min_x(right.left() + theme::GAP), &field(Seat::Two, Vec::new()));
    show(ui, view, left.with_max_x(left.right() - theme::GAP), &field(Seat::One, more))
}

/// As large as fits in `room`. Returns the well.
pub(crate) fn show(ui: &mut Ui, view: &View, room: Rect, field: &Field) -> Grid {
    let (&Field { state, seat, recent, .. }, text) = (field, view.text);
    let well = state.players()[seat as usize].well();
    let cell = (room.size() / shape(ui)).min_elem();
    let centre = room.center() + vec2(0.0, (HEADROOM - 0.3) * cell / 2.0);
    let grid = Grid::new(ui, centre, vec2(Board::WIDTH as f32, Board::WELL_HEIGHT as f32), cell);
    let (cell, rect) = (grid.cell_size(), grid.rect());

    if state.players().len() > 1 && field.more_figures.is_some() {
        let place = rect.center_top() - vec2(0.0, (HEADROOM - 0.5) * cell);
        let font = theme::bold((cell * 0.7).round().clamp(theme::SMALL, theme::HEADING));
        let name = text.player(state.setup().agents, seat);
        let written =
            ui.painter().text(place, Align2::CENTER_CENTER, name, font, Palette::of(ui).text);
        if let Agent::Computer(level) = state.setup().agents[seat as usize] {
            let side = (1.3 * cell).round();
            let face = view.art.texture(
                ui,
                Picture::Face { level, pixels: (side * ui.pixels_per_point()) as usize },
            );
            let place = Rect::from_center_size(
                written.left_center() - vec2(0.75 * side, 0.0),
                Vec2::splat(side),
            );
            ui.painter().image(face, place, WHOLE, Color32::WHITE);
        }
    }
    let painter =
        ui.painter_at(rect.expand(theme::MARGIN).with_min_y(rect.top() - HEADROOM * cell));
    let jolted = grid.shifted(impact::jolt(ui, view, recent, seat));
    well_view::paint_plain(&painter, view, &jolted, well, field.has_ghost);
    effects::paint(&painter, view, &jolted, well.rules(), recent, seat);
    garbage_meter(ui, &grid, well, state.now());
    announce(ui, view, &grid, field);
    ui.interact(rect, ui.scope_id().with(("well", seat)), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(text, "well")));

    let [left, right] = columns(ui, &grid);
    let look = view.piece_look(well.rules());
    let mut below = left.top();
    if well.rules().has_hold() {
        let held = Vec::from_iter(well.hold().map(Piece::north));
        // A piece that cannot be taken out is grey, but keeps its pattern.
        let dimmed = |kind| Skin { colour: theme::well::GREY, ..look.of(kind) };
        let skin = |kind| if well.can_hold() { look.of(kind) } else { dimmed(kind) };
        below = tray(ui, left, &tr!(text, "hold"), &held, 1, well, skin) + cell / 2.0;
    }
    effects::callout(ui.painter(), view, left.with_min_y(below), well.rules(), recent, seat);
    if well.rules().previews > 0 {
        let coming = Vec::from_iter(well.previews());
        tray(ui, right, &tr!(text, "next"), &coming, coming.len().max(2), well, |it| look.of(it));
    }
    if let Some(more) = &field.more_figures {
        let aims = [figures::of_aim(state, seat, text), more.clone()].concat();
        show_figures(ui, &grid, [&figures::of_play(state, seat, text), &aims]);
    }
    grid
}

/// At the foot of the two [`columns`].
pub(crate) fn show_figures(ui: &mut Ui, well: &Grid, figures: [&[Figure]; 2]) {
    for ((column, align), figures) in
        columns(ui, well).into_iter().zip([Align::Max, Align::Min]).zip(figures)
    {
        stack(ui, column, align, figures, well.cell_size());
    }
}

/// To the left of the well, and to its right.
pub(crate) fn columns(ui: &Ui, grid: &Grid) -> [Rect; 2] {
    let (rect, width, gap) =
        (grid.rect(), side(ui) * grid.cell_size(), SIDE_GAP * grid.cell_size());
    [rect.left() - width - gap, rect.right() + gap]
        .map(|left| Rect::from_min_size(pos2(left, rect.top()), vec2(width, rect.height())))
}

/// The well of the best race at this instant, over the three figures to the left of `grid`.
pub(crate) fn show_rival(ui: &Ui, view: &View, grid: &Grid, well: &Well) {
    let ([column, _], cell) = (columns(ui, grid), grid.cell_size());
    let room = column.with_max_y(column.bottom() - 3.0 * (cell * 1.3 + 19.0) - cell / 2.0);
    miniature(
        ui,
        view,
        room.with_min_x(room.left() + column.width() * 0.2),
        well,
        &[tr!(view.text, "best")],
    );
}

/// A well alone, at the foot of `column`, under some lines of words.
fn miniature(ui: &Ui, view: &View, column: Rect, well: &Well, lines: &[String]) {
    let (shape, cell) =
        (vec2(Board::WIDTH as f32, Board::WELL_HEIGHT as f32), column.width() / 10.5);
    let grid = Grid::new(ui, column.center_bottom() - vec2(0.0, shape.y * cell / 2.0), shape, cell);
    well_view::paint_plain(ui.painter(), view, &grid, well, false);
    let (font, ink) = (theme::regular(COMPACT_CAPTION), Palette::of(ui).muted);
    let mut job = LayoutJob::simple(lines.join("\n"), font, ink, column.width());
    job.halign = Align::Center;
    let words = ui.painter().layout_job(job);
    let above = grid.rect().center_top() - vec2(0.0, words.size().y + 2.0 * cell + 2.0);
    ui.painter().galley(above, words, ink);
    ui.interact(grid.rect(), ui.scope_id().with("miniature"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, lines.join(": ")));
}

/// A titled box of pieces at the top of `column`. Returns where it ends.
fn tray(
    ui: &Ui,
    column: Rect,
    title: &str,
    pieces: &[Piece],
    slots: usize,
    well: &Well,
    skin: impl Fn(Kind) -> Skin,
) -> f32 {
    let (palette, cell) = (Palette::of(ui), column.width() / SIDE);
    let height = slots.min(MOST_SLOTS) as f32 * (SLOT_HEIGHT * cell) + cell * 0.4;
    let inside = Rect::from_min_size(column.min, vec2(column.width(), height));
    let (painter, font) = (ui.painter(), theme::regular(theme::SMALL));
    painter.text(
        inside.left_top() - vec2(-2.0, TITLE_HEIGHT / 2.0),
        Align2::LEFT_CENTER,
        title,
        font,
        palette.muted,
    );
    painter.rect(
        inside,
        theme::CONTROL_RADIUS,
        theme::well::FLOOR,
        Stroke::new(1.0, theme::well::RIM),
        StrokeKind::Outside,
    );
    let step = (inside.height() - cell * 0.4) / pieces.len().max(1) as f32;
    for (index, &piece) in pieces.iter().enumerate() {
        let cells = well.rules().shape(piece);
        let [(left, right), (bottom, top)] = [cells.map(|cell| cell.x), cells.map(|cell| cell.y)]
            .map(|all| {
                all.into_iter()
                    .fold((i8::MAX, i8::MIN), |(low, high), one| (low.min(one), high.max(one)))
            });
        let centre =
            pos2(inside.center().x, inside.top() + cell * 0.2 + step * (index as f32 + 0.5));
        let grid = Grid::new(
            ui,
            centre,
            vec2((right - left + 1).into(), (top - bottom + 1).into()),
            cell * 0.9,
        );
        let skin = skin(piece.kind);
        grid.paint_tiles(painter, cells.map(|cell| (cell + Cell::new(-left, -bottom), skin)));
    }
    ui.interact(inside, ui.scope_id().with((title, column.left() as i32)), Sense::hover())
        .widget_info(|| {
            let letters = String::from_iter(pieces.iter().map(|piece| piece.kind.letter()));
            WidgetInfo::labeled(Role::Image, true, format!("{title}: {letters}"))
        });
    inside.bottom()
}

/// Figures that end at the foot of `column`.
fn stack(ui: &mut Ui, column: Rect, align: Align, figures: &[Figure], cell: f32) {
    let (palette, size) = (Palette::of(ui), (cell * 0.8).round().clamp(theme::SMALL, theme::TITLE));
    within(ui, column, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.with_layout(Layout::bottom_up(align), |ui| {
            for figure in figures.iter().rev() {
                let ink = if figure.is_alarming { palette.warning } else { palette.text };
                let value = label(ui, &figure.value, theme::bold(size), ink);
                let size = if theme::is_compact(ui) { COMPACT_CAPTION } else { theme::SMALL };
                value.labelled_by(label(ui, &figure.name, theme::regular(size), palette.muted).id);
                ui.add_space(cell * 0.2);
            }
        });
    });
}

/// Beside the well: solid for rows that will rise at the next lock, hollow for those that must wait.
pub(crate) fn garbage_meter(ui: &Ui, grid: &Grid, well: &Well, now: Micros) {
    let (cell, rect, mut rows_below) = (grid.cell_size(), grid.rect(), 0);
    for (rows, ready_at) in well.incoming() {
        let height = |rows: u32| rect.bottom() - cell * rows.min(Board::WELL_HEIGHT as u32) as f32;
        let across = rect.left() - cell * 0.62..=rect.left() - cell * 0.25;
        let bar =
            Rect::from_x_y_ranges(across, height(rows_below + rows) + 1.0..=height(rows_below));
        let fill = theme::well::DANGER.gamma_multiply(if ready_at <= now { 1.0 } else { 0.15 });
        ui.painter().rect(bar, 2, fill, Stroke::new(1.5, theme::well::DANGER), StrokeKind::Inside);
        rows_below += rows;
    }
}

/// The countdown, or how a round of Versus went for this player.
fn announce(ui: &Ui, view: &View, grid: &Grid, &Field { state, seat, recent, .. }: &Field) {
    let (words, size) = match state.phase() {
        _ if let Some(beat) = recent.resuming_beat => (beat.to_string(), 3.5),
        _ if let Some(beat) = figures::countdown_beat(state) => (beat.to_string(), 3.5),
        Phase::BetweenRounds(_) if state.players()[seat as usize].well().is_over() => {
            ui.painter().rect_filled(grid.rect(), 0, theme::VEIL);
            return;
        }
        Phase::BetweenRounds(_) => (tr!(view.text, "round-won"), 1.3),
        _ => return,
    };
    let (font, place) =
        (theme::bold((grid.cell_size() * size).round()), grid.rect().lerp_inside(vec2(0.5, 0.35)));
    ui.painter().text(place, Align2::CENTER_CENTER, words, font, theme::well::GOLD);
}
