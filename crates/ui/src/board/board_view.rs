//! A board that can be played or studied on: what is shown on it, and which point is clicked.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Id, Rect, Response, Sense, Ui, WidgetInfo};
use fourfive_gomoku::{Forbidden, Foul, Game, Mark, Move, Point, Side, Zone};
use fourfive_text::{Describe, Text, tr};

use super::{BoardPainter, Geometry};
use crate::context::View;
use crate::theme::{self, Palette};
use crate::widgets::{announce, keep_clear};

/// Everything that the board shows.
pub(crate) struct Scene<'a> {
    pub(crate) game: &'a Game,
    pub(crate) takes_clicks: bool,
    /// The stone that a click would place, to be shown under the pointer.
    pub(crate) ghost: Option<Side>,
    pub(crate) cursor: Option<Point>,
    /// Points outside it are shaded.
    pub(crate) zone: Zone,
    pub(crate) forbidden: &'a [(Point, Forbidden)],
    /// The rows that make a forbidden point so, lit up.
    pub(crate) foul: Option<(Point, &'a Foul)>,
    /// Stones that might come next, lettered: offered fifth moves, or variations.
    pub(crate) candidates: Vec<(Point, Side)>,
    pub(crate) marks: &'a [(Point, Mark)],
    pub(crate) advice: Advice<'a>,
    pub(crate) placed_at: Option<Duration>,
}

impl<'a> Scene<'a> {
    /// The stones alone, to be looked at.
    pub(crate) fn still(game: &'a Game) -> Self {
        Self {
            game,
            takes_clicks: false,
            ghost: None,
            cursor: None,
            zone: Zone::Anywhere,
            forbidden: &[],
            foul: None,
            candidates: Vec::new(),
            marks: &[],
            advice: Advice::None,
            placed_at: None,
        }
    }
}

/// What the engine has to show on the board.
pub(crate) enum Advice<'a> {
    None,
    Hint(Point),
    /// The mover's winning chances in percent, best first.
    Chances(Vec<(Point, u8)>),
    /// Both sides' moves up to the five.
    Win(&'a [Move]),
    Correction(Correction<'a>),
}

/// A mistake of `side`, and the evidence.
pub(crate) struct Correction<'a> {
    pub(crate) side: Side,
    pub(crate) played: Option<Point>,
    pub(crate) better: Option<Point>,
    /// A win for the side to move, or nothing.
    pub(crate) line: &'a [Move],
    pub(crate) rows: &'a [Vec<Point>],
}

/// Returns the point that was clicked.
pub(crate) fn show(ui: &mut Ui, view: &mut View, rect: Rect, scene: &Scene) -> Option<Point> {
    let text = view.text;
    keep_clear(ui, rect);
    let geometry = Geometry::fitting(ui, rect, scene.game.position().size());
    let response = ui.interact(rect, Id::unique("gomoku board"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(text, "gomoku-board")));
    if ui.has_accesskit_node(response.id) {
        name_points(ui, text, &geometry, scene);
    }

    // The click that closes a menu is not a move.
    let is_live = scene.takes_clicks && !view.is_covered;
    let hovered = response.hover_pos().and_then(|place| geometry.point_at(place));
    paint(ui, view, rect, geometry, scene, scene.cursor.or(hovered).filter(|_| is_live));
    geometry
        .point_at(response.interact_pointer_pos().filter(|_| is_meant(ui, &response) && is_live)?)
}

/// Whether the board was clicked, other than by the second half of a double click that began on
/// something else, such as the button that led here.
fn is_meant(ui: &Ui, board: &Response) -> bool {
    let (now, delay) =
        (ui.time(), ui.options(|options| options.input_options.max_double_click_delay));
    if !board.clicked() {
        return false;
    }
    let last_here = ui.data(|data| data.get_temp::<f64>(board.id));
    ui.data_mut(|data| data.insert_temp(board.id, now));
    !board.double_clicked() || last_here.is_some_and(|last| now - last <= delay)
}

fn paint(
    ui: &Ui,
    view: &mut View,
    rect: Rect,
    geometry: Geometry,
    scene: &Scene,
    pointed: Option<Point>,
) {
    let (game, position) = (scene.game, scene.game.position());
    // Two runs of numbers on one board could not be told apart.
    let shows_numbers = view.settings.gomoku.move_numbers
        && !matches!(scene.advice, Advice::Win(_) | Advice::Correction(_));
    let (last, stone) = (game.last_point(), |point| position.board().stone(point));
    let since_placed = |lasts| scene.placed_at.and_then(|at| view.effect(ui, at, lasts));
    let settling = last.zip(since_placed(theme::STONE_SETTLE));
    let fives = last.map(|point| position.fives_through(point)).unwrap_or_default();
    let sweep = if fives.is_empty() { None } else { since_placed(theme::FIVE_SWEEP) };

    ui.painter().add(Palette::of(ui).drop_shadow().as_shape(rect, theme::CONTROL_RADIUS));
    let mut board = BoardPainter::new(ui.painter().clone(), view, geometry);
    board.surface(rect);
    board.grid();
    board.coordinates(rect, pointed);
    board.shade_outside(scene.zone);
    board.stones(position.board(), settling);
    let lit_rows = scene.foul.iter().flat_map(|(_, foul)| &foul.rows);
    for row in fives.iter().chain(lit_rows) {
        board.light_row(row, sweep.unwrap_or(1.0), !shows_numbers);
    }

    let is_marked = |point| scene.marks.iter().any(|&(marked, _)| marked == point);
    if shows_numbers {
        for (number, point) in game.numbered_stones().filter(|&(_, point)| !is_marked(point)) {
            board.number(point, stone(point), number, Some(point) == last);
        }
    } else if let Some(point) =
        last.filter(|&point| !is_marked(point) && !matches!(scene.advice, Advice::Correction(_)))
    {
        board.last_move_mark(point, stone(point));
    }
    scene.forbidden.iter().for_each(|&(point, _)| board.forbidden_mark(point));
    for (letter, &(point, side)) in
        letters().zip(&scene.candidates).filter(|(_, (point, _))| !is_marked(*point))
    {
        board.ghost(point, side);
        board.label(point, Some(side), &letter);
    }
    scene.marks.iter().for_each(|(point, mark)| board.mark(*point, stone(*point), mark));

    board.advice(&scene.advice, position.turn());

    let is_free = |&point: &Point| {
        position.board().is_vacant(point)
            && scene.zone.contains(point, position.size())
            && scene.forbidden.iter().all(|&(barred, _)| barred != point)
    };
    if let Some((point, side)) = pointed.filter(is_free).zip(scene.ghost) {
        board.ghost(point, side);
    }
    if let Some(point) = scene.cursor.filter(|_| pointed.is_some()) {
        board.cursor(point);
    }
}

/// A to Z, and then nothing.
fn letters() -> impl Iterator<Item = String> {
    ('A'..='Z').map(String::from).chain(std::iter::repeat(String::new()))
}

/// Tells a screen reader what is on each point, and reads out the cursor's as it moves.
fn name_points(ui: &Ui, text: &Text, geometry: &Geometry, scene: &Scene) {
    let board = scene.game.position().board();
    let name = |point: Point| match board.stone(point) {
        Some(side) => format!("{point} {}", side.describe(text)),
        None if scene.forbidden.iter().any(|&(barred, _)| barred == point) => {
            format!("{point} {}", tr!(text, "forbidden"))
        }
        None => point.to_string(),
    };
    for point in board.size().points() {
        ui.interact(geometry.cell_of(point), Id::unique(point), Sense::hover()).widget_info(|| {
            WidgetInfo::labeled(Role::Cell, scene.zone.contains(point, board.size()), name(point))
        });
    }
    if let Some(point) = scene.cursor {
        let cursor = ui.interact(geometry.cell_of(point), Id::unique("cursor"), Sense::hover());
        let words = || tr!(text, "cursor-at", point = name(point));
        cursor.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
        announce(&cursor);
    }
}
