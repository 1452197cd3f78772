//! One finger on the well: a drag moves the piece, a tap turns it, and a flick drops or holds it.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Pos2, Vec2};
use fourfive_blocks::Button;

/// A finger that strays no further than this, in points, has tapped.
const TAP_REACH: f32 = 10.0;
const LONGEST_TAP: Duration = Duration::from_millis(400);
/// A flick covers so many points in its last moments.
const FLICK_LENGTH: f32 = 40.0;
const FLICK_TIME: Duration = Duration::from_millis(120);
const SOFT_DROP_FROM: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Tap(Button),
    /// Soft drop goes down, or comes up.
    SoftDrop(bool),
}

pub(super) struct Gesture {
    start: (Pos2, Duration),
    /// How far the finger goes for each column.
    step: f32,
    /// Where it was when the piece last moved sideways, or the soft drop began.
    anchor: Pos2,
    /// Where it has been of late, the oldest first.
    trail: VecDeque<(Pos2, Duration)>,
    has_strayed: bool,
    is_dropping: bool,
}

impl Gesture {
    pub(super) fn new(place: Pos2, now: Duration, step: f32) -> Self {
        let (start, trail) = ((place, now), [(place, now)].into());
        Self { start, step, anchor: place, trail, has_strayed: false, is_dropping: false }
    }

    pub(super) fn move_to(&mut self, place: Pos2, now: Duration) -> Vec<Stroke> {
        let heading = place - self.trail.back().map_or(place, |&(last, _)| last);
        self.trail.push_back((place, now));
        self.has_strayed |= place.distance(self.start.0) > TAP_REACH;
        let (Vec2 { x, y }, mut strokes) = (place - self.anchor, Vec::new());
        if heading.y.abs() > 1.5 * heading.x.abs() {
            // A thumb moves in an arc, and its drift must not shift a piece on its way down.
            self.anchor.x += heading.x;
            if y > SOFT_DROP_FROM && !std::mem::replace(&mut self.is_dropping, true) {
                strokes.push(Stroke::SoftDrop(true));
            }
        } else if x.abs() >= self.step {
            strokes
                .extend(std::mem::take(&mut self.is_dropping).then_some(Stroke::SoftDrop(false)));
            let (columns, way) =
                ((x / self.step).trunc(), if x < 0.0 { Button::Left } else { Button::Right });
            strokes.extend(std::iter::repeat_n(Stroke::Tap(way), columns.abs() as usize));
            self.anchor = Pos2::new(self.anchor.x + columns * self.step, place.y);
        }
        while self.trail.get(1).is_some_and(|&(_, at)| at + FLICK_TIME < now) {
            self.trail.pop_front();
        }
        strokes
    }

    /// A tap to the left of `middle` turns the piece that way.
    pub(super) fn lift(mut self, place: Pos2, now: Duration, middle: f32) -> Vec<Stroke> {
        let mut strokes = self.move_to(place, now);
        strokes.extend(self.is_dropping.then_some(Stroke::SoftDrop(false)));
        let last = place - self.trail[0].0;
        let is_flick = last.y.abs() > FLICK_LENGTH.max(last.x.abs());
        let button = match (self.has_strayed, is_flick) {
            (false, _) if now > self.start.1 + LONGEST_TAP => None,
            (false, _) => {
                Some(if place.x < middle { Button::Anticlockwise } else { Button::Clockwise })
            }
            (true, true) => Some(if last.y > 0.0 { Button::Drop } else { Button::Hold }),
            (true, false) => None,
        };
        strokes.extend(button.map(Stroke::Tap));
        strokes
    }
}

#[test]
fn each_gesture_is_told_from_the_others() {
    use Button::*;
    use Stroke::{SoftDrop, Tap};
    // From (100, 100), through points at their milliseconds. The finger is lifted at the last.
    let strokes = |path: &[(f32, f32, u64)]| {
        let mut gesture = Gesture::new(Pos2::new(100.0, 100.0), Duration::ZERO, 20.0);
        let at =
            |&(x, y, millis): &(f32, f32, u64)| (Pos2::new(x, y), Duration::from_millis(millis));
        let (last, before) = path.split_last().unwrap();
        let mut all =
            Vec::from_iter(before.iter().map(at).flat_map(|(to, now)| gesture.move_to(to, now)));
        all.extend(gesture.lift(at(last).0, at(last).1, 102.0));
        all
    };
    assert_eq!(strokes(&[(104.0, 103.0, 90)]), [Tap(Clockwise)]);
    assert_eq!(strokes(&[(100.0, 100.0, 90)]), [Tap(Anticlockwise)]);
    assert_eq!(strokes(&[(100.0, 100.0, 900)]), []);
    assert_eq!(
        strokes(&[(145.0, 104.0, 50), (118.0, 104.0, 99)]),
        [Tap(Right), Tap(Right), Tap(Left)]
    );
    let soft = [SoftDrop(true), SoftDrop(false)];
    assert_eq!(strokes(&[(100.0, 130.0, 200), (100.0, 160.0, 400), (100.0, 165.0, 600)]), soft);
    let arc = [(112.0, 140.0, 30), (130.0, 190.0, 60)];
    assert_eq!(strokes(&arc), [&soft[..], &[Tap(Drop)]].concat());
    assert_eq!(strokes(&[(103.0, 30.0, 60)]), [Tap(Hold)]);
}
