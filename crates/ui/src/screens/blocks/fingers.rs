//! What each finger does in Blocks: it holds a button, or it makes a gesture.

use std::collections::BTreeMap;

use egui::{Event, Pos2, Rect, TouchId, TouchPhase};
use fourfive_blocks::Button;
use fourfive_store::{Control, KeySet};

use super::BlocksScreen;
use super::gesture::{Gesture, Stroke};
use crate::context::Context;
use crate::input::Source;

/// A tap that no finger makes, as from a screen reader.
const NO_FINGER: Source = Source::Finger(TouchId(u64::MAX));
/// A thumb cannot feel an edge, so a button reaches this far past its own.
const REACH: f32 = 8.0;

/// Where a finger can act, as the last frame had it.
#[derive(Default)]
pub(super) struct TouchAreas {
    pub(super) buttons: Vec<(Button, Rect)>,
    /// With the width of a cell.
    pub(super) gestures: Option<(Rect, f32)>,
}

#[derive(Default)]
pub(super) struct Fingers {
    pub(super) areas: TouchAreas,
    down: BTreeMap<TouchId, Finger>,
    /// Whether the buttons are being dragged to other places.
    pub(super) is_arranging: bool,
}

enum Finger {
    On(Button),
    Gesturing(Gesture),
}

impl Fingers {
    pub(super) fn is_holding(&self, button: Button) -> bool {
        self.down.values().any(|finger| matches!(finger, Finger::On(held) if *held == button))
    }

    fn button_at(&self, place: Pos2) -> Option<Button> {
        let distances =
            self.areas.buttons.iter().map(|(button, rect)| (rect.distance_to_pos(place), *button));
        distances
            .filter(|&(distance, _)| distance <= REACH)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|it| it.1)
    }
}

impl BlocksScreen {
    /// Call before drawing, so that the same frame shows what the fingers did.
    pub(super) fn take_touches(&mut self, cx: &mut Context) {
        for event in cx.egui.input(|input| input.events.clone()) {
            match event {
                Event::Touch { id, phase: TouchPhase::Start, pos, .. } => self.touch(id, pos, cx),
                Event::Touch { id, phase: TouchPhase::Move, pos, .. } => self.slide(id, pos, cx),
                Event::Touch { id, phase, pos, .. } => {
                    let middle =
                        self.fingers.areas.gestures.map_or(0.0, |(area, _)| area.center().x);
                    if let Some(Finger::Gesturing(gesture)) = self.fingers.down.remove(&id)
                        && phase == TouchPhase::End
                    {
                        self.make(gesture.lift(pos, cx.now, middle), id, cx);
                    }
                    self.play.release(Source::Finger(id), cx);
                }
                _ => {}
            }
        }
        self.digest(cx);
    }

    pub(super) fn tap(&mut self, button: Button, cx: &mut Context) {
        self.hold(NO_FINGER, button, cx);
        self.play.release(NO_FINGER, cx);
    }

    fn touch(&mut self, id: TouchId, place: Pos2, cx: &mut Context) {
        if cx.around.is_covered || !(self.is_live() || self.awaits_keys()) {
            return;
        }
        if let Some(button) = self.fingers.button_at(place) {
            self.fingers.down.insert(id, Finger::On(button));
            self.hold(Source::Finger(id), button, cx);
        } else if let Some((_, cell)) =
            self.fingers.areas.gestures.filter(|(area, _)| area.contains(place))
        {
            // With small cells, a thumb could not stop on a column.
            let gesture = Gesture::new(place, cx.now, cell.clamp(20.0, 32.0));
            self.fingers.down.insert(id, Finger::Gesturing(gesture));
        }
    }

    fn slide(&mut self, id: TouchId, place: Pos2, cx: &mut Context) {
        let under = self.fingers.button_at(place);
        match (self.fingers.down.get_mut(&id), under) {
            // A thumb rocks between these two without lifting.
            (
                Some(Finger::On(held @ (Button::Left | Button::Right))),
                Some(other @ (Button::Left | Button::Right)),
            ) if *held != other => {
                *held = other;
                self.play.release(Source::Finger(id), cx);
                self.hold(Source::Finger(id), other, cx);
            }
            (Some(Finger::Gesturing(gesture)), _) => {
                let strokes = gesture.move_to(place, cx.now);
                self.make(strokes, id, cx);
            }
            _ => {}
        }
    }

    fn make(&mut self, strokes: Vec<Stroke>, id: TouchId, cx: &mut Context) {
        for stroke in strokes {
            match stroke {
                // The original games turn one way only.
                Stroke::Tap(Button::Anticlockwise) if self.mode().is_original() => {
                    self.tap(Button::Clockwise, cx)
                }
                Stroke::Tap(button) => self.tap(button, cx),
                Stroke::SoftDrop(true) => self.hold(Source::Finger(id), Button::Down, cx),
                Stroke::SoftDrop(false) => self.play.release(Source::Finger(id), cx),
            }
        }
    }

    fn hold(&mut self, source: Source, button: Button, cx: &mut Context) {
        self.control(source, Control::Button(KeySet::Modern, button), cx);
    }
}
