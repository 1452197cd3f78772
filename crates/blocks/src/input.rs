//! What a player does, as opposed to what the piece does.

/// A control that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// Turns the other way. From here on, only the modern rules have them.
    Anticlockwise,
    /// Turns twice at once, under [`Kicks::SrsPlus`](crate::Kicks::SrsPlus).
    Half,
    /// Drops the piece and locks it.
    Drop,
    /// Exchanges the piece with the one in hold.
    Hold,
}

impl Button {
    /// Every button. A recording names a button by its place here, so new ones go at the end.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Clockwise,
        Self::Down,
        Self::Anticlockwise,
        Self::Half,
        Self::Drop,
        Self::Hold,
    ];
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

/// How buttons act over time. The original rules heed only the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// Delayed auto shift: the wait before the first repeat, in milliseconds.
    pub das_millis: u16,
    /// Auto repeat rate: the gap between repeats, in milliseconds. 0 goes straight to the wall.
    pub arr_millis: u16,
    /// How many times faster than gravity a soft drop is. 0 goes straight to the floor.
    pub soft_drop_factor: u16,
    /// How long a repeating shift pauses when a piece appears, in milliseconds.
    pub das_cut_millis: u16,
    /// How long a hard drop is ignored after a piece has locked by itself, in milliseconds.
    pub guard_millis: u16,
    /// Whether a turn or hold that is held as a piece appears applies to it.
    pub carries_held: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_millis: 167,
            arr_millis: 33,
            soft_drop_factor: 20,
            das_cut_millis: 0,
            guard_millis: 100,
            carries_held: true,
        }
    }
}
