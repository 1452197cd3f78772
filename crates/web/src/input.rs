//! What the shell reports, and what that is to egui. `shell/messages.ts` has the same types.

use egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchDeviceId, TouchId,
    TouchPhase, pos2, vec2,
};
use fourfive_store::PadButton;
use serde::Deserialize;

/// Places are in CSS pixels from the canvas's corner, and times in the page's milliseconds.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[expect(missing_docs, reason = "the names are the browser's")]
pub enum Input {
    Key(KeyInput),
    Pointer(PointerInput),
    Wheel {
        x: f32,
        y: f32,
    },
    Copy,
    Paste {
        text: String,
    },
    DropFiles {
        names: Vec<String>,
    },
    Focus {
        has_focus: bool,
    },
    /// The page is hidden, or about to end.
    Hidden,
    Back,
    /// On an element of the mirror.
    Act {
        id: String,
        action: MirrorAction,
        text: Option<String>,
    },
    PadPlug {
        pad: usize,
        is_plugged: bool,
    },
    PadButton {
        pad: usize,
        button: PadButton,
        pressed: bool,
        at: f64,
    },
    PadStick {
        pad: usize,
        x: f32,
        y: f32,
        at: f64,
    },
}

/// A key goes down or comes up.
#[derive(Debug, Deserialize)]
#[expect(missing_docs, reason = "the names are the browser's")]
pub struct KeyInput {
    pub code: String,
    pub key: String,
    pub pressed: bool,
    pub repeat: bool,
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or a Mac's Command.
    pub command: bool,
    pub at: f64,
}

/// A mouse, a pen or one finger.
#[derive(Debug, Deserialize)]
#[expect(missing_docs, reason = "the names are the browser's")]
pub struct PointerInput {
    pub phase: Phase,
    pub finger: Option<u64>,
    pub button: i8,
    pub x: f32,
    pub y: f32,
}

/// What a pointer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names are the browser's")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// What a screen reader, or a text field of the browser's, asks of a control.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names are the description")]
pub enum MirrorAction {
    Click,
    Focus,
    Reveal,
    SetText,
}

/// The events for egui's next frame.
#[derive(Default)]
pub struct Events {
    queue: Vec<Event>,
    modifiers: Modifiers,
    /// The one finger that is egui's pointer too.
    pointing: Option<u64>,
    /// A finger that has lifted leaves no hover behind, once a frame has seen its click.
    has_lifted: bool,
}

impl Events {
    /// Adds one that needs no translation.
    pub fn push(&mut self, event: Event) {
        self.queue.push(event);
    }

    /// All since the last frame.
    pub fn take(&mut self) -> Vec<Event> {
        let later = std::mem::take(&mut self.has_lifted).then_some(Event::PointerGone);
        std::mem::replace(&mut self.queue, Vec::from_iter(later))
    }

    /// Whether another frame is needed for some.
    pub fn are_waiting(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Text is left out: it is typed into the mirror's own fields.
    pub fn key(&mut self, input: &KeyInput) {
        let KeyInput { pressed, shift, alt, command, .. } = *input;
        let modifiers = Modifiers { alt, shift, ctrl: command, command, mac_cmd: false };
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            self.push(Event::ModifiersChanged(modifiers));
        }
        let physical_key = Key::from_name(&input.code);
        if let Some(key) = Key::from_name(&input.key).or(physical_key) {
            self.push(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
    }

    /// `zoom` is egui's, in CSS pixels to a point.
    pub fn pointer(
        &mut self,
        &PointerInput { phase, finger, button, x, y }: &PointerInput,
        zoom: f32,
    ) {
        let pos = pos2(x, y) / zoom;
        if let Some(id) = finger {
            let phase = match phase {
                Phase::Down => TouchPhase::Start,
                Phase::Move => TouchPhase::Move,
                Phase::Up => TouchPhase::End,
                Phase::Cancel => TouchPhase::Cancel,
            };
            let (device_id, force) = (TouchDeviceId(0), None);
            self.push(Event::Touch { device_id, id: TouchId(id), phase, pos, force });
            self.pointing = self.pointing.or(finger.filter(|_| phase == TouchPhase::Start));
            if self.pointing != finger {
                return;
            }
            self.has_lifted = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
            self.pointing.take_if(|_| self.has_lifted);
        }
        let button = match button {
            1 => PointerButton::Middle,
            2 => PointerButton::Secondary,
            _ => PointerButton::Primary,
        };
        // Far from every control, so that it clicks none.
        let pos = if phase == Phase::Cancel { pos2(-1000.0, -1000.0) } else { pos };
        self.push(Event::PointerMoved(pos));
        if phase != Phase::Move {
            let (pressed, modifiers) = (phase == Phase::Down, self.modifiers);
            self.push(Event::PointerButton { pos, button, pressed, modifiers });
        }
    }

    /// By so many CSS pixels.
    pub fn wheel(&mut self, x: f32, y: f32, zoom: f32) {
        self.push(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: -vec2(x, y) / zoom,
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: self.modifiers,
        });
    }

    /// Hands it on as a screen reader on a desktop would.
    pub fn act(&mut self, id: &str, action: MirrorAction, text: Option<String>) {
        let Ok(target_node) = id.parse().map(NodeId) else { return };
        let action = match action {
            MirrorAction::Click => Action::Click,
            MirrorAction::Focus => Action::Focus,
            MirrorAction::Reveal => Action::ScrollIntoView,
            MirrorAction::SetText => Action::SetValue,
        };
        let data = text.map(|text| ActionData::Value(text.into()));
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.push(Event::AccessKitActionRequest(request));
    }
}

#[test]
fn every_finger_is_a_touch_and_only_the_first_is_the_pointer() {
    let mut events = Events::default();
    for (phase, id) in [(Phase::Down, 1), (Phase::Down, 2), (Phase::Up, 2), (Phase::Up, 1)] {
        events.pointer(
            &PointerInput { phase, finger: Some(id), button: 0, x: 20.0 * id as f32, y: 0.0 },
            2.0,
        );
    }
    let frame = events.take();
    let clicks = frame.iter().filter_map(|event| match event {
        Event::PointerButton { pos, pressed, .. } => Some((pos.x, *pressed)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(clicks), [(10.0, true), (10.0, false)]);
    assert_eq!(frame.iter().filter(|event| matches!(event, Event::Touch { .. })).count(), 4);
    assert_eq!(events.take(), [Event::PointerGone]);
}
