//! The gamepads that are plugged in, and their buttons as keys in the menus.

use std::time::Duration;

use egui::{Event, Key, Modifiers, RawInput};
use fourfive_blocks::Seat;
use fourfive_store::PadButton;

use crate::input::{Pad, PadChange, PadEvent, PadPress, Source};

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_GAP: Duration = Duration::from_millis(80);

#[derive(Default)]
pub(super) struct Pads {
    /// In the order in which they were plugged in.
    plugged: Vec<Pad>,
    /// For egui's next frame.
    keys: Vec<(Key, Modifiers)>,
    /// A button that is held in the menus, and when it next acts.
    repeating: Option<(PadPress, Duration)>,
}

/// What one event comes to.
pub(super) struct Edges {
    pub(super) released: Vec<Source>,
    pub(super) pressed: Vec<PadPress>,
    /// A pad that was in use has gone.
    pub(super) is_lost: bool,
}

impl Pads {
    pub(super) fn count(&self) -> usize {
        self.plugged.len()
    }

    pub(super) fn wake_at(&self) -> Option<Duration> {
        self.repeating.map(|(_, due)| due)
    }

    pub(super) fn follow(
        &mut self,
        PadEvent { pad, change, .. }: PadEvent,
        takes_presses: bool,
    ) -> Edges {
        let index = self.plugged.iter().position(|known| known.id == pad).unwrap_or_else(|| {
            self.plugged.push(Pad::new(pad));
            self.plugged.len() - 1
        });
        // Between two people, a lone pad is the second's, and the first has the keyboard.
        let seat = if index == 0 && self.count() > 1 { Seat::One } else { Seat::Two };
        let [released, mut pressed] = self.plugged[index].follow(change);
        pressed.retain(|_| takes_presses);
        self.plugged[index].is_in_use |= !pressed.is_empty();
        let released = Vec::from_iter(released.into_iter().map(|button| Source::Pad(pad, button)));
        self.repeating
            .take_if(|(held, _)| !pressed.is_empty() || released.contains(&held.source()));
        Edges {
            released,
            pressed: pressed.into_iter().map(|button| PadPress { pad, button, seat }).collect(),
            is_lost: matches!(change, PadChange::Unplugged) && self.plugged.remove(index).is_in_use,
        }
    }

    /// Lets a button that the menus have taken repeat while it is held.
    pub(super) fn hold(&mut self, press: PadPress, now: Duration) {
        let repeats = !matches!(press.button, PadButton::South | PadButton::East);
        self.repeating = repeats.then_some((press, now + REPEAT_DELAY));
    }

    /// The held button, if it is due to act again.
    pub(super) fn repeat(&mut self, now: Duration, is_listening: bool) -> Option<PadButton> {
        self.repeating.take_if(|_| !is_listening);
        let (press, due) = self.repeating.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + REPEAT_GAP;
        Some(press.button)
    }

    pub(super) fn press_key(&mut self, key: (Key, Modifiers)) {
        self.keys.push(key);
    }

    pub(super) fn add_keys(&mut self, input: &mut RawInput) {
        for (key, modifiers) in self.keys.drain(..) {
            let edge =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            input.events.extend([true, false].map(edge));
        }
    }
}

/// The menus' buttons are fixed, so that no rebinding can lock a player out of the settings.
pub(super) fn menu_key(button: PadButton) -> Option<(Key, Modifiers)> {
    let key = match button {
        PadButton::LeftShoulder => return Some((Key::Tab, Modifiers::SHIFT)),
        PadButton::RightShoulder => Key::Tab,
        PadButton::East => Key::Escape,
        PadButton::South => Key::Enter,
        PadButton::Up => Key::ArrowUp,
        PadButton::Down => Key::ArrowDown,
        PadButton::Left | PadButton::LeftTrigger => Key::ArrowLeft,
        PadButton::Right | PadButton::RightTrigger => Key::ArrowRight,
        _ => return None,
    };
    Some((key, Modifiers::NONE))
}
