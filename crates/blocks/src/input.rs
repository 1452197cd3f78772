//! What a player does, as opposed to what the piece does.

/// A control that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Button {
    /// Shifts left, and repeats while held.
    Left,
    /// Shifts right, and repeats while held.
    Right,
    /// Turns, once for each press.
    Clockwise,
    /// The rule set's [soft drop](crate::SoftDrop).
    Down,
    /// Turns the other way.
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

/// How buttons act over time. Each applies where the rules have the thing that it tunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Handling {
    /// DAS, delayed auto shift: the wait before the first repeat, in milliseconds.
    pub das_millis: u16,
    /// ARR, auto repeat rate: the gap between repeats, in milliseconds. 0 goes straight to the wall.
    pub arr_millis: u16,
    /// SDF: how many times faster than gravity a soft drop is. 0 goes straight to the floor.
    pub soft_drop_factor: u16,
    /// DCD: how long a repeating shift pauses when a piece appears, in milliseconds.
    pub das_cut_millis: u16,
    /// How long a hard drop is ignored after a piece has locked by itself, in milliseconds.
    pub guard_millis: u16,
    /// IRS and IHS.
    pub initial_actions: InitialActions,
}

/// IRS and IHS: what becomes of a turn or a hold whose button is down as a piece appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum InitialActions {
    /// Nothing.
    Off,
    /// It applies to every such piece, even if the press has moved an earlier one.
    EveryPiece,
    /// It applies if it was pressed while there was no piece. So each press acts once.
    Once,
}

impl InitialActions {
    /// A recording names one by its place here, so new ones go at the end.
    pub const ALL: &[Self] = &[Self::Off, Self::EveryPiece, Self::Once];
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_millis: 167,
            arr_millis: 33,
            soft_drop_factor: 20,
            das_cut_millis: 0,
            guard_millis: 100,
            initial_actions: InitialActions::Once,
        }
    }
}
