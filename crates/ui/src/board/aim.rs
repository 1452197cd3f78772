//! Placing a stone with a finger, which is wider than a cell and hides it. The first touch aims, and
//! shows the point enlarged. Only a second on that very point, or on the button, places the stone.

use egui::{Area, Event, Id, Order, Pos2, Rect, TouchId, TouchPhase, Ui, Vec2, vec2};
use fourfive_gomoku::{Point, Position};
use fourfive_text::{Text, tr};

use super::Geometry;
use crate::theme::{self, GAP};
use crate::widgets::{Button, card_frame};

/// How far the loupe keeps from the point, to clear the fingertip.
const CLEARANCE: f32 = 34.0;
const LOUPE_SIZE: f32 = 124.0;

#[derive(Clone)]
struct Aim {
    /// In any other position, or after a pass of egui without the board, it is void.
    position: Position,
    pass: u64,
    point: Option<Point>,
    /// The finger that is down, and whether it has been on the aimed point all along.
    finger: Option<(TouchId, bool)>,
}

pub(super) enum Aiming {
    Idle,
    At(Point),
    Placed(Point),
}

/// Follows this frame's touches on `board`. Call it only while the board takes stones.
pub(super) fn follow(
    ui: &Ui,
    text: &Text,
    board: Rect,
    geometry: &Geometry,
    position: &Position,
) -> Aiming {
    let (id, pass) = (Id::unique("aim"), ui.cumulative_pass_nr());
    let old = ui.data(|data| data.get_temp::<Aim>(id));
    let mut aim = old
        .filter(|aim| aim.pass + 1 == pass && aim.position == *position)
        .unwrap_or(Aim { position: position.clone(), pass, point: None, finger: None });
    let mut placed = None;
    for event in ui.input(|input| input.events.clone()) {
        if let Event::Touch { id, phase, pos, .. } = event {
            placed = placed.or(aim.touch(id, phase, board.contains(pos), geometry.point_at(pos)));
        }
    }
    placed = placed.or(aim.point.filter(|&point| confirm_button(ui, text, point)));
    aim.point.take_if(|_| placed.is_some());
    let aiming = placed.map(Aiming::Placed).or(aim.point.map(Aiming::At));
    ui.data_mut(|data| data.insert_temp(id, Aim { pass, ..aim }));
    aiming.unwrap_or(Aiming::Idle)
}

impl Aim {
    /// Returns the point, if this places a stone.
    fn touch(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        is_on_board: bool,
        under: Option<Point>,
    ) -> Option<Point> {
        if phase == TouchPhase::Start && is_on_board && self.finger.is_none() {
            self.finger = Some((id, true));
        }
        let (_, is_steady) = self.finger.as_mut().filter(|(own, _)| *own == id)?;
        *is_steady &= std::mem::replace(&mut self.point, under) == under;
        let is_lifted = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
        let (_, is_steady) = self.finger.take_if(|_| is_lifted)?;
        under.filter(|_| is_steady && phase == TouchPhase::End)
    }
}

/// Off the board, so that it hides no stone and no touch on the board can hit it.
fn confirm_button(ui: &Ui, text: &Text, point: Point) -> bool {
    let frame = card_frame(ui).shadow(theme::Palette::of(ui).drop_shadow());
    // As wide as the panel, whose first card it covers.
    let (_, panel) = super::split(ui);
    let width = panel.width() - frame.total_margin().sum().x;
    let button = Button::new(tr!(text, "confirm-stone", point = point.to_string()));
    let area = Area::new(Id::unique("aim button")).order(Order::Middle).fixed_pos(panel.left_top());
    let shown = area.show(ui, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(width);
            ui.add(button.wide().primary()).clicked()
        })
    });
    shown.inner.inner
}

/// Above `place` if there is room, and otherwise beside it.
pub(super) fn loupe_rect(ui: &Ui, place: Pos2) -> Rect {
    let (room, reach) = (ui.content_rect().shrink(GAP / 2.0), CLEARANCE + LOUPE_SIZE / 2.0);
    let centres = room.shrink(LOUPE_SIZE / 2.0);
    let offset = match place {
        Pos2 { y, .. } if y - reach >= centres.top() => vec2(0.0, -reach),
        Pos2 { x, .. } if x - reach >= centres.left() => vec2(-reach, 0.0),
        _ => vec2(reach, 0.0),
    };
    Rect::from_center_size(centres.clamp(place + offset), Vec2::splat(LOUPE_SIZE))
}
