//! The steps that a piece can be told to take.

/// One step of play, with no time attached. Each rule set has some of them:
/// see [`Rules::actions`](crate::Rules::actions).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Shift one column left.
    Left,
    /// Shift one column right.
    Right,
    /// Turn to the next state.
    Clockwise,
    /// Turn the other way.
    Anticlockwise,
    /// Turn twice at once.
    Half,
    /// Fall as far as possible, and lock.
    Drop,
    /// Exchange the piece with the one in hold.
    Hold,
    /// One press of soft drop: move down one row. If blocked, rules without a lock delay lock.
    Down,
    /// Fall as far as possible without locking.
    Land,
    /// One step of gravity: move down one row. If blocked, rules without a lock delay lock.
    Tick,
}

impl Action {
    pub(crate) const ALL: [Self; 10] = [
        Self::Left,
        Self::Right,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Half,
        Self::Down,
        Self::Land,
        Self::Drop,
        Self::Hold,
        Self::Tick,
    ];

    /// The action's word in a script for [`simulate`](crate::simulate).
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Clockwise => "cw",
            Self::Anticlockwise => "ccw",
            Self::Half => "half",
            Self::Drop => "drop",
            Self::Hold => "hold",
            Self::Down => "down",
            Self::Land => "land",
            Self::Tick => "tick",
        }
    }
}
