//! All that can come into a player's timeline.

use crate::{Edit, Input, Seat};

/// Something that a player did, or was told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TimelineEntry {
    /// A button's edge, or a pause.
    Input(Input),
    /// A change in Practice.
    Edit(Edit),
    /// An attack of so many rows arrives, and its wait starts. With no hole given, the well draws one.
    Garbage(u32, Option<u8>),
    /// The round is decided.
    Verdict(Verdict),
}

/// How a round came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    /// Who took it.
    pub winner: Seat,
    /// Whether that wins the game.
    pub is_final: bool,
}
