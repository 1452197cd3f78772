//! What a player does, as opposed to what the piece does.

/// A control that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Shifts left, and repeats while held.
    Left,
    /// Shifts right, and repeats while held.
    Right,
    /// Turns, once for each press.
    Clockwise,
    /// Moves down and repeats or, in Minimal, lands the piece once for each press.
    Down,
}

impl Button {
    /// Every button. A recording names a button by its place here, so new ones go at the end.
    pub const ALL: &[Self] = &[Self::Left, Self::Right, Self::Clockwise, Self::Down];
}

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// A button went down.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// Time stops, and every held button is let go.
    Pause,
    /// Time goes on from where it stopped.
    Resume,
}

/// How a held shift repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// Delayed auto shift: the wait before the first repeat, in milliseconds.
    pub das_millis: u16,
    /// Auto repeat rate: the gap between repeats, in milliseconds. 0 goes straight to the wall.
    pub arr_millis: u16,
}

impl Default for Handling {
    fn default() -> Self {
        Self { das_millis: 167, arr_millis: 33 }
    }
}
