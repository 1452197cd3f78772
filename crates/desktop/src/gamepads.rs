//! The real gamepads. A thread waits on them, so that each change is stamped as it arrives.

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use eframe::egui::{Context, vec2};
use fourfive_store::PadButton;
use gilrs::{Axis, Button, EventType, Gamepad, GilrsBuilder};

use crate::crash::spawn_dispensable;
use fourfive_ui::input::{PadChange, PadEvent, PadId};

/// Where the system offers no gamepads, nothing ever arrives.
pub(crate) fn listen(ctx: Context, epoch: Instant) -> Receiver<PadEvent> {
    let (sender, events) = mpsc::channel();
    spawn_dispensable(move || {
        // Rumble would keep a thread awake.
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let tell = |pad: Gamepad, change| {
            let event = PadEvent { pad: PadId(pad.id().into()), change, at: epoch.elapsed() };
            let is_heard = sender.send(event).is_ok();
            ctx.request_repaint();
            is_heard
        };
        let mut is_heard = pads.gamepads().all(|(_, pad)| tell(pad, PadChange::Plugged));
        while is_heard {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let pad = pads.gamepad(event.id);
            is_heard = change_of(event.event, pad).is_none_or(|change| tell(pad, change));
        }
    });
    events
}

fn change_of(event: EventType, pad: Gamepad) -> Option<PadChange> {
    match event {
        EventType::Connected => Some(PadChange::Plugged),
        EventType::Disconnected => Some(PadChange::Unplugged),
        EventType::ButtonPressed(button, _) => button_of(button).map(PadChange::Pressed),
        EventType::ButtonReleased(button, _) => button_of(button).map(PadChange::Released),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            Some(PadChange::Tilted(vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY))))
        }
        _ => None,
    }
}

fn button_of(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        _ => return None,
    })
}
