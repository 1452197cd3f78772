//! Gamepads as the games see them: buttons that go down and come up, the stick among them.

use std::time::Duration;

use egui::Vec2;
use fourfive_blocks::Seat;
use fourfive_store::PadButton;

use super::Source;

/// The stick presses at one tilt and lets go at a lesser, so that it cannot flutter between.
const TILT_TO_PRESS: f32 = 0.6;
const TILT_TO_HOLD: f32 = 0.4;

/// One gamepad, for as long as it is plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// A change in a gamepad.
#[derive(Clone, Copy, Debug)]
pub struct PadEvent {
    /// Which.
    pub pad: PadId,
    /// What.
    pub change: PadChange,
    /// When it arrived, counted from the start of the program.
    pub at: Duration,
}

/// What can happen to a gamepad.
#[derive(Clone, Copy, Debug)]
pub enum PadChange {
    /// It has been found.
    Plugged,
    /// It has gone.
    Unplugged,
    /// The button goes down.
    Pressed(PadButton),
    /// It comes up.
    Released(PadButton),
    /// The left stick, from -1 to 1, rightwards and upwards.
    Tilted(Vec2),
}

/// A button going down, as a screen sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PadPress {
    pub(crate) pad: PadId,
    pub(crate) button: PadButton,
    /// Whose pad it is, if two people play.
    pub(crate) seat: Seat,
}

impl PadPress {
    pub(crate) fn source(self) -> Source {
        Source::Pad(self.pad, self.button)
    }
}

/// What is held on one gamepad. The stick stands in for the direction buttons.
pub(crate) struct Pad {
    pub(crate) id: PadId,
    /// One that only lies on the desk can go flat without stopping a game.
    pub(crate) is_in_use: bool,
    buttons: Vec<PadButton>,
    stick: Option<PadButton>,
}

impl Pad {
    pub(crate) fn new(id: PadId) -> Self {
        Self { id, is_in_use: false, buttons: Vec::new(), stick: None }
    }

    /// Returns the buttons that have come up, and those that have gone down.
    pub(crate) fn follow(&mut self, change: PadChange) -> [Vec<PadButton>; 2] {
        let before = self.held();
        match change {
            PadChange::Plugged | PadChange::Unplugged => {
                (self.buttons, self.stick) = (vec![], None)
            }
            PadChange::Pressed(button) if self.buttons.contains(&button) => {}
            PadChange::Pressed(button) => self.buttons.push(button),
            PadChange::Released(button) => self.buttons.retain(|&held| held != button),
            PadChange::Tilted(tilt) => self.stick = direction(tilt, self.stick),
        }
        let after = self.held();
        [(&before, &after), (&after, &before)].map(|(these, those)| {
            these.iter().copied().filter(|button| !those.contains(button)).collect()
        })
    }

    fn held(&self) -> Vec<PadButton> {
        let stick = self.stick.filter(|button| !self.buttons.contains(button));
        self.buttons.iter().copied().chain(stick).collect()
    }
}

/// Only one at a time, so that a thumb that strays upwards while shifting drops no piece.
fn direction(tilt: Vec2, held: Option<PadButton>) -> Option<PadButton> {
    use PadButton::{Down, Left, Right, Up};
    let ways = [(Left, -tilt.x), (Right, tilt.x), (Down, -tilt.y), (Up, tilt.y)];
    let kept = ways.into_iter().find(|&(way, along)| Some(way) == held && along >= TILT_TO_HOLD);
    let steepest = ways.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    kept.or(steepest.filter(|&(_, along)| along >= TILT_TO_PRESS)).map(|(way, _)| way)
}

/// As an Xbox pad prints it.
pub(crate) fn button_name(button: PadButton) -> &'static str {
    match button {
        PadButton::Up => "↑",
        PadButton::Down => "↓",
        PadButton::Left => "←",
        PadButton::Right => "→",
        PadButton::South => "A",
        PadButton::East => "B",
        PadButton::West => "X",
        PadButton::North => "Y",
        PadButton::LeftShoulder => "LB",
        PadButton::RightShoulder => "RB",
        PadButton::LeftTrigger => "LT",
        PadButton::RightTrigger => "RT",
        PadButton::LeftStick => "LS",
        PadButton::RightStick => "RS",
        PadButton::Select => "Back",
        PadButton::Start => "Start",
    }
}
