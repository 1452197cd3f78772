//! A board that can be played or studied on: what is shown on it, and which point is clicked.

use std::time::Duration;

use egui::accesskit::{Action, Role};
use egui::{
    Id, LayerId, Order, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};
use fourfive_gomoku::{Contest, Duty, Forbidden, Foul, Game, Mark, Move, Point, Side, Zone};
use fourfive_gomoku_engine::{Menace, Score};
use fourfive_library::Tally;
use fourfive_text::{Text, tr};

use super::aim::{self, Aiming};
use super::{BoardPainter, Geometry};
use crate::context::View;
use crate::theme::{self, Palette};
use crate::widgets::{announce_unseen, keep_clear};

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
    /// For the beginner's aid.
    pub(crate) menaces: &'a [Menace],
    pub(crate) advice: Advice<'a>,
    pub(crate) placed_at: Option<Duration>,
}

impl<'a> Scene<'a> {
    /// With what its opening rule asks for.
    pub(crate) fn of_contest(contest: &'a Contest) -> Self {
        let duty = Some(contest.duty()).filter(|_| contest.game().outcome().is_none());
        Self {
            ghost: matches!(duty, Some(Duty::Place(_) | Duty::Offer(_)))
                .then(|| contest.game().position().turn()),
            zone: if let Some(Duty::Place(zone)) = duty { zone } else { Zone::Anywhere },
            candidates: contest.offers().iter().map(|&point| (point, Side::Black)).collect(),
            ..Self::still(contest.game())
        }
    }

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
            menaces: &[],
            advice: Advice::None,
            placed_at: None,
        }
    }
}

/// What the engine or the library has to show on the board.
pub(crate) enum Advice<'a> {
    None,
    Hint(Point),
    /// The mover's winning chances in percent, best first.
    Chances(Vec<(Point, u8)>),
    /// Both sides' moves up to the five.
    Win(&'a [Move]),
    Correction(Correction<'a>),
    /// What the library's games played, the most frequent first.
    Played(Vec<(Point, Tally)>),
    /// Each answer to a threat, with its score for the defender.
    Defences(Vec<(Point, Score)>),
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
    // The click that closes a menu is not a move.
    let is_live = scene.takes_clicks && !view.is_covered;
    let activated =
        ui.has_accesskit_node(response.id).then(|| name_points(ui, text, &geometry, scene));

    let (pointed, clicked) = match view.around.has_finger {
        _ if !is_live => (None, None),
        true => match aim::follow(ui, text, rect, &geometry, scene.game.position()) {
            Aiming::Idle => (None, None),
            Aiming::At(point) => (Some(point), None),
            Aiming::Placed(point) => (None, Some(point)),
        },
        false => {
            let hovered = response.hover_pos().and_then(|place| geometry.point_at(place));
            let place = response.interact_pointer_pos().filter(|_| is_meant(ui, &response));
            (scene.cursor.or(hovered), place.and_then(|place| geometry.point_at(place)))
        }
    };
    ui.painter().add(Palette::of(ui).drop_shadow().as_shape(rect, theme::CONTROL_RADIUS));
    paint(ui.painter(), view, rect, geometry, scene, pointed);
    if let Some(point) = pointed.filter(|_| view.around.has_finger) {
        magnify(ui, view, geometry, scene, point);
    }
    clicked.or(activated.flatten().filter(|_| is_live))
}

/// With nothing to click.
pub(crate) fn paint_still(painter: &Painter, view: &mut View, rect: Rect, scene: &Scene) {
    let geometry = Geometry::fitting(painter.ctx(), rect, scene.game.position().size());
    paint(painter, view, rect, geometry, scene, None);
}

/// The surroundings of the aimed point, enlarged, where the finger does not hide them.
fn magnify(ui: &Ui, view: &mut View, geometry: Geometry, scene: &Scene, point: Point) {
    const CELLS_SHOWN: f32 = 3.8;
    let (loupe, palette) = (aim::loupe_rect(ui, geometry.centre_of(point)), Palette::of(ui));
    let (cell, size) = ((loupe.width() / CELLS_SHOWN).floor(), geometry.size());
    let offset = (geometry.lines().center() - geometry.centre_of(point)) / geometry.cell() * cell;
    let enlarged = Geometry::with_cell(ui, loupe.center() + offset, size, cell);
    let painter = ui.layer_painter(LayerId::new(Order::Foreground, Id::unique("loupe")));
    painter.add(palette.drop_shadow().as_shape(loupe.expand(3.0), theme::CONTROL_RADIUS));
    // So large that its coordinates fall outside the loupe.
    let surface = enlarged.lines().expand(2.0 * loupe.width());
    paint(&painter.with_clip_rect(loupe), view, surface, enlarged, scene, Some(point));
    painter.rect_stroke(loupe, 3, Stroke::new(4.0, palette.accent), StrokeKind::Outside);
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
    painter: &Painter,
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
    let since_placed = |lasts| scene.placed_at.and_then(|at| view.effect(painter.ctx(), at, lasts));
    let settling = last.zip(since_placed(theme::STONE_SETTLE));
    let fives = last.map(|point| position.fives_through(point)).unwrap_or_default();
    let sweep = if fives.is_empty() { None } else { since_placed(theme::FIVE_SWEEP) };

    let cursor = if view.around.has_finger { pointed } else { pointed.and(scene.cursor) };
    let mut board = BoardPainter::new(painter.clone(), view, geometry);
    board.surface(rect);
    board.frame(rect);
    board.grid();
    board.coordinates(rect, pointed);
    board.shade_outside(scene.zone);
    board.stones(position.board(), settling);
    scene.menaces.iter().for_each(|menace| board.menace(menace));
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
    if let Some(point) = cursor {
        board.cursor(point);
    }
}

/// A to Z, and then nothing.
fn letters() -> impl Iterator<Item = String> {
    ('A'..='Z').map(String::from).chain(std::iter::repeat(String::new()))
}

/// Makes each point a button for a screen reader, and reads out the cursor's as it moves. Returns the
/// one that was activated.
fn name_points(ui: &Ui, text: &Text, geometry: &Geometry, scene: &Scene) -> Option<Point> {
    let board = scene.game.position().board();
    let [black, white, barred, offered, empty] =
        ["black", "white", "forbidden", "offered", "empty"]
            .map(|id| tr!(text, &format!("point-{id}")));
    let name = |point: Point| {
        let contents = match board.stone(point) {
            Some(Side::Black) => &black,
            Some(Side::White) => &white,
            None if scene.forbidden.iter().any(|&(marked, _)| marked == point) => &barred,
            None if scene.candidates.iter().any(|&(marked, _)| marked == point) => &offered,
            None => &empty,
        };
        format!("{point}, {contents}")
    };
    let mut activated = None;
    for point in board.size().points() {
        // The board as a whole takes the pointer, and the keyboard has its cursor.
        let cell = ui.interact(geometry.cell_of(point), Id::unique(point), Sense::hover());
        let is_enabled = scene.zone.contains(point, board.size());
        cell.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, name(point)));
        ui.accesskit_node_builder(cell.id, |node| node.add_action(Action::Click));
        if ui.input(|input| input.has_accesskit_action_request(cell.id, Action::Click)) {
            activated = Some(point);
        }
    }
    if let Some(point) = scene.cursor {
        announce_unseen(ui, "cursor", || tr!(text, "cursor-at", point = name(point)));
    }
    activated
}
