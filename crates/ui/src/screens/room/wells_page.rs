//! The wells of a room: one large, the others beside it, and the scores between rounds.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use fourfive_blocks::{Board, Game, Mode, Seat};
use fourfive_protocol::{Request, Room, Stage, Target};
use fourfive_store::KeySet;
use fourfive_text::{Describe, Text, tr};

use super::wells::Wells;
use super::{Message, RoomScreen, RoomView, company};
use crate::theme::{self, Form, GAP, MARGIN, Palette};
use crate::well::field::{self, Field};
use crate::well::figures::{self, figure};
use crate::well::touch::{Places, TouchAreas};
use crate::well::{Grid, legend, well_view};
use crate::widgets::{
    Button, announce, announce_unseen, caption, card, focus_ring, key_legend, label, page, within,
};

const LEGEND_HEIGHT: f32 = 28.0;
/// Of the others' wells, above one's own on an upright screen.
const STRIP_HEIGHT: f32 = 96.0;
const SCORES_WIDTH: f32 = 420.0;
const LINE_HEIGHT: f32 = 15.0;
/// Of a small well, in cells, with its garbage meter and the two rows in which a piece appears.
const SMALL_SHAPE: egui::Vec2 = vec2(Board::WIDTH as f32 + 1.6, Board::WELL_HEIGHT as f32 + 2.2);

pub(super) fn show(
    ui: &mut Ui,
    view: &mut RoomView,
    screen: &RoomScreen,
    room: &Room,
) -> TouchAreas {
    announce_unseen(ui, "state of play", || state_in_words(screen, room, view.text));
    let is_running = is_running(room);
    let mut areas = TouchAreas::default();
    if is_running || !theme::is_compact(ui) {
        areas = all_wells(ui, view, screen, room).unwrap_or_default();
    }
    if !is_running {
        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, theme::VEIL);
        let height = 260.0 + 32.0 * room.seats.len() as f32;
        let above = if theme::is_compact(ui) {
            0.0
        } else {
            ((whole.height() - height) / 2.0 - MARGIN).max(0.0)
        };
        within(ui, whole.with_min_y(whole.top() + above), |ui| {
            page(ui, "scores", SCORES_WIDTH, |ui| card(ui, |ui| scores(ui, view, screen, room)))
        });
    }
    areas
}

/// Otherwise the scores lie over the wells, which are then only a picture.
fn is_running(room: &Room) -> bool {
    room.round.is_some_and(|round| !round.over)
}

fn all_wells(
    ui: &mut Ui,
    view: &mut RoomView,
    screen: &RoomScreen,
    room: &Room,
) -> Option<TouchAreas> {
    let (client, text, form) = (&screen.client, view.text, Form::of(ui));
    let (wells, main) = (client.wells()?, screen.wells.main_seat(client));
    let others = Vec::from_iter((0..room.seats.len()).filter(|&seat| seat != main));
    let (whole, state) = (ui.max_rect().shrink(GAP), wells.game(main).state());
    let has_fingers = view.around.has_finger && client.seat().is_some();
    let has_buttons = has_fingers && view.settings.touch.buttons;

    // The places of the large well and of the rest, unless that is a corner of its field.
    let (places, rest) = match form {
        Form::Tall if others.len() == 1 => (Places::new(ui, whole, has_buttons), None),
        Form::Tall => {
            let (strip, below) = whole.split_top_bottom_at_y(whole.top() + STRIP_HEIGHT);
            (Places::new(ui, below, has_buttons), Some(strip))
        }
        Form::Low | Form::Wide if has_buttons => {
            let places = Places::new(ui, whole, true);
            let left = places.stage.center().x - field::width_for(ui, whole.height()) / 2.0;
            let corner = Rect::from_min_max(
                whole.min,
                pos2(left.max(places.clusters[0].right()), places.clusters[0].top() - GAP),
            );
            (places, Some(corner))
        }
        Form::Low | Form::Wide => {
            let has_legend = form == Form::Wide && client.seat().is_some() && !has_fingers;
            let (stage, foot) = whole.split_top_bottom_at_y(
                whole.bottom() - if has_legend { LEGEND_HEIGHT } else { 0.0 },
            );
            if has_legend {
                key_legend(ui, foot, &legend::row(view, KeySet::Modern, state.setup()));
            }
            let own = field::width_for(ui, stage.height()).min(0.62 * stage.width());
            let width = (own * if others.len() == 1 { 1.6 } else { 2.0 }).min(stage.width());
            let both = Rect::from_center_size(stage.center(), vec2(width, stage.height()));
            let (left, right) = both.split_left_right_at_x(both.left() + own);
            (Places::new(ui, left, false), Some(right))
        }
    };
    let field = Field {
        state,
        seat: Seat::One,
        recent: &screen.wells.recent,
        more_figures: None,
        has_ghost: view.settings.blocks.ghost,
    };
    let grid = field::show(ui, view, places.stage, &field);
    let mut aims = match state.setup().mode {
        Mode::Versus => vec![
            figure(text, "rounds", company::score(room, main).unwrap_or_default()),
            figures::charge(state.well(), text)
                .unwrap_or_else(|| figure(text, "attack", state.well().attack())),
        ],
        _ => figures::of_aim(state, Seat::One, text),
    };
    aims.extend(client.delay(main).map(|millis| figure(text, "room-delay", millis)));
    let play = if rest.is_some() { figures::of_play(state, Seat::One, text) } else { Vec::new() };
    if is_running(room) {
        field::show_figures(ui, &grid, [&play, &aims]);
    }
    let [column, _] = field::columns(ui, &grid);
    let corner = column.with_min_y(
        column.bottom() - column.width() * SMALL_SHAPE.y / SMALL_SHAPE.x - 2.0 * LINE_HEIGHT,
    );
    for (seat, place) in others.iter().zip(shared_out(rest.unwrap_or(corner), others.len())) {
        small_well(ui, view, screen, room, *seat, wells.game(*seat), place);
    }
    over_well(ui, view, screen, room, &grid);
    let is_touched = has_fingers && Wells::is_live(client);
    is_touched.then(|| places.show(ui, view, state.setup(), &screen.wells.fingers, &grid))
}

/// In as many rows as make the wells largest.
fn shared_out(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let size = move |rows: usize| room.size() / vec2(count.div_ceil(rows) as f32, rows as f32);
    let cell = |&rows: &usize| {
        (100.0 * ((size(rows) - vec2(0.0, 2.0 * LINE_HEIGHT)) / SMALL_SHAPE).min_elem()) as i32
    };
    let rows = (1..=count).rev().max_by_key(cell).unwrap_or(1);
    let (size, across) = (size(rows), count.div_ceil(rows));
    (0..count).map(move |index| {
        Rect::from_min_size(
            room.min + size * vec2((index % across) as f32, (index / across) as f32),
            size,
        )
    })
}

/// A click aims at it, or for a spectator makes it large.
fn small_well(
    ui: &mut Ui,
    view: &mut RoomView,
    screen: &RoomScreen,
    room: &Room,
    seat: usize,
    game: &Game,
    place: Rect,
) {
    let (client, text, palette) = (&screen.client, view.text, Palette::of(ui));
    let cell = ((place.size() - vec2(0.0, 2.0 * LINE_HEIGHT)) / SMALL_SHAPE).min_elem().max(1.0);
    let centre = place.center() + vec2(0.0, cell - LINE_HEIGHT);
    let grid = Grid::new(ui, centre, vec2(Board::WIDTH as f32, Board::WELL_HEIGHT as f32), cell);
    well_view::paint_plain(ui.painter(), view, &grid, game.well(), false);
    field::garbage_meter(ui, &grid, game.well(), game.state().now());
    if game.well().is_over() || room.seats[seat].resigned {
        ui.painter().rect_filled(grid.rect(), 0, theme::VEIL);
    }
    if !is_running(room) {
        return;
    }
    let own = client.seat().filter(|_| company::has_targets(room));
    let is_target = own.is_some_and(|own| room.seats[own].target == Target::Seat(seat));
    if is_target {
        // A ring, and not only a colour.
        let stroke = Stroke::new(2.5, theme::well::GOLD);
        ui.painter().rect_stroke(grid.rect(), 2, stroke, StrokeKind::Outside);
        ui.painter().circle_stroke(grid.rect().lerp_inside(vec2(0.5, 0.25)), 2.5 * cell, stroke);
    }
    let left = game.state().players()[0]
        .rows_left()
        .map(|rows| tr!(text, "room-lines-left", count = rows));
    let facts = company::score(room, seat)
        .or(left)
        .into_iter()
        .chain(company::connection(client, room, seat, text));
    let is_narrow = place.width() < 100.0;
    let name = match room.terms.seats[seat].computer {
        Some(level) if is_narrow => tr!(text, "room-level-short", number = level.number()),
        _ => text.seat_name(room, seat),
    };
    let lines = [name, Vec::from_iter(facts).join(" · ")];
    let size = if is_narrow { 11.0 } else { theme::SMALL };
    for (row, (line, (font, ink))) in lines
        .iter()
        .zip([(theme::bold(size), palette.text), (theme::regular(size), palette.muted)])
        .enumerate()
    {
        let mut job = LayoutJob::simple_singleline(line.clone(), font, ink);
        job.wrap = TextWrapping::truncate_at_width(place.width() - 2.0);
        let words = ui.painter().layout_job(job);
        let top = grid.rect().bottom() + 3.0 + LINE_HEIGHT * row as f32;
        ui.painter().galley(pos2(centre.x - words.size().x / 2.0, top), words, ink);
    }
    let click = match (own, client.seat()) {
        (Some(_), _) => Some(Message::Request(Request::Target(if is_target {
            Target::Each
        } else {
            Target::Seat(seat)
        }))),
        (None, None) => Some(Message::Follow(seat)),
        (None, Some(_)) => None,
    };
    let (sense, role) = if click.is_some() {
        (Sense::click(), Role::Button)
    } else {
        (Sense::hover(), Role::Image)
    };
    let response = ui.interact(place, ui.scope_id().with(("small well", seat)), sense);
    response.widget_info(|| WidgetInfo::labeled(role, true, lines.join(": ")));
    focus_ring(ui, &response);
    view.messages.extend(click.filter(|_| response.clicked()));
}

/// News goes over the top of the large well, where the stack seldom is.
fn over_well(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room, well: &Grid) {
    let (client, text, main) = (&screen.client, view.text, screen.wells.main_seat(&screen.client));
    if !is_running(room) {
        return;
    }
    let is_out = client.seat().is_some()
        && client.wells().is_some_and(|wells| wells.game(main).well().is_over());
    if is_out {
        ui.painter().rect_filled(well.rect(), 0, theme::VEIL);
    }
    let place = well.rect().shrink(GAP).with_min_y(well.rect().top() + 3.0 * well.cell_size());
    within(ui, place, |ui| {
        ui.vertical_centered(|ui| {
            let write = |ui: &mut Ui, words, ink| {
                announce(&label(ui, words, theme::bold(theme::BODY), ink))
            };
            let whose = client.seat().is_none().then(|| text.seat_name(room, main));
            let done = (is_out || client.seat().is_some() && room.seats[main].time_ms.is_some())
                .then(|| tr!(text, "room-others-play"));
            whose.into_iter().chain(done).for_each(|words| write(ui, words, theme::well::FLASH));
            company::headline(screen, room, text)
                .into_iter()
                .for_each(|(words, _)| write(ui, words, theme::well::GOLD));
            if company::may_claim(screen, room) {
                view.tell_if(
                    ui.add(Button::new(tr!(text, "room-claim")).primary()).clicked(),
                    Message::Request(Request::Claim),
                );
            }
        })
    });
}

fn scores(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room) {
    caption(ui, room.terms.game.describe(view.text));
    ui.heading(result(screen, room, view.text));
    company::seats(ui, view, screen, room);
    company::news(ui, view, screen, room);
    if room.stage == Stage::Finished {
        ui.push_id("afterwards", |ui| company::afterwards(ui, view, screen, room, 2));
        ui.push_id("company", |ui| {
            company::say_button(ui, view, screen, room);
            company::name_prompt(ui, view, screen, room);
        });
    }
}

fn result(screen: &RoomScreen, room: &Room, text: &Text) -> String {
    let (kind, winner) = match room.round {
        _ if room.stage == Stage::Finished => ("game", room.winner),
        Some(round) if round.over => ("round", round.winner),
        Some(_) => return tr!(text, "playing"),
        None => return tr!(text, "room-gathering"),
    };
    match winner {
        None => tr!(text, "room-no-winner"),
        Some(_) if winner == screen.client.seat() => tr!(text, &format!("room-{kind}-yours")),
        Some(seat) => tr!(text, &format!("room-{kind}-won"), name = text.seat_name(room, seat)),
    }
}

fn state_in_words(screen: &RoomScreen, room: &Room, text: &Text) -> String {
    let scores = (0..room.seats.len()).filter_map(|seat| {
        Some(format!("{} {}", text.seat_name(room, seat), company::score(room, seat)?))
    });
    Vec::from_iter([result(screen, room, text)].into_iter().chain(scores)).join(" · ")
}
