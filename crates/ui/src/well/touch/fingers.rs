//! What each finger does in Blocks: it holds a button, or it makes a gesture.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Event, Pos2, Rect, TouchId, TouchPhase};
use fourfive_blocks::Button;

use super::gesture::{Gesture, Stroke};
use crate::context::Context;
use crate::input::Source;

/// Of a tap, which holds nothing.
const NO_FINGER: Source = Source::Finger(TouchId(u64::MAX));
/// A thumb cannot feel an edge, so a button reaches this far past its own.
const REACH: f32 = 8.0;

/// Where a finger can act, as the last frame had it.
#[derive(Default)]
pub(crate) struct TouchAreas {
    pub(super) buttons: Vec<(Button, Rect)>,
    /// With the width of a cell.
    pub(super) gestures: Option<(Rect, f32)>,
    /// By something that is no finger, such as a screen reader.
    pub(super) clicked: Option<Button>,
}

#[derive(Default)]
pub(crate) struct Fingers {
    pub(crate) areas: TouchAreas,
    down: BTreeMap<TouchId, Finger>,
    /// Whether the buttons are being dragged to other places.
    pub(crate) is_arranging: bool,
}

/// A button goes down, or whatever that source holds comes up.
#[derive(Clone, Copy)]
pub(crate) enum Edge {
    Press(Source, Button),
    Release(Source),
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

    /// Call before drawing, so that the same frame shows what the fingers did. A new finger counts
    /// only if the game `is_open` to it.
    pub(crate) fn take(&mut self, cx: &Context, is_open: bool) -> Vec<Edge> {
        let mut edges = Vec::from_iter(self.areas.clicked.take().into_iter().flat_map(tap));
        for event in cx.egui.input(|input| input.events.clone()) {
            let Event::Touch { id, phase, pos, .. } = event else { continue };
            match phase {
                TouchPhase::Start if is_open && !cx.around.is_covered => {
                    edges.extend(self.touch(id, pos, cx.now))
                }
                TouchPhase::Start => {}
                TouchPhase::Move => edges.extend(self.slide(id, pos, cx.now)),
                TouchPhase::End | TouchPhase::Cancel => {
                    let middle = self.areas.gestures.map_or(0.0, |(area, _)| area.center().x);
                    if let (Some(Finger::Gesturing(gesture)), TouchPhase::End) =
                        (self.down.remove(&id), phase)
                    {
                        edges.extend(edges_of(gesture.lift(pos, cx.now, middle), id));
                    }
                    edges.push(Edge::Release(Source::Finger(id)));
                }
            }
        }
        edges
    }

    fn touch(&mut self, id: TouchId, place: Pos2, now: Duration) -> Option<Edge> {
        if let Some(button) = self.button_at(place) {
            self.down.insert(id, Finger::On(button));
            return Some(Edge::Press(Source::Finger(id), button));
        }
        let (_, cell) = self.areas.gestures.filter(|(area, _)| area.contains(place))?;
        // With small cells, a thumb could not stop on a column.
        self.down.insert(id, Finger::Gesturing(Gesture::new(place, now, cell.clamp(20.0, 32.0))));
        None
    }

    fn slide(&mut self, id: TouchId, place: Pos2, now: Duration) -> Vec<Edge> {
        let under = self.button_at(place);
        match (self.down.get_mut(&id), under) {
            // A thumb rocks between these two without lifting.
            (
                Some(Finger::On(held @ (Button::Left | Button::Right))),
                Some(other @ (Button::Left | Button::Right)),
            ) if *held != other => {
                *held = other;
                vec![Edge::Release(Source::Finger(id)), Edge::Press(Source::Finger(id), other)]
            }
            (Some(Finger::Gesturing(gesture)), _) => edges_of(gesture.move_to(place, now), id),
            _ => Vec::new(),
        }
    }
}

fn tap(button: Button) -> Vec<Edge> {
    vec![Edge::Press(NO_FINGER, button), Edge::Release(NO_FINGER)]
}

fn edges_of(strokes: Vec<Stroke>, id: TouchId) -> Vec<Edge> {
    let edges = |stroke| match stroke {
        Stroke::Tap(button) => tap(button),
        Stroke::SoftDrop(true) => vec![Edge::Press(Source::Finger(id), Button::Down)],
        Stroke::SoftDrop(false) => vec![Edge::Release(Source::Finger(id))],
    };
    strokes.into_iter().flat_map(edges).collect()
}
