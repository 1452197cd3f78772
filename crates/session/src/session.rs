//! What a driver needs of a game, whichever it is.

use std::time::Duration;

use fourfive_common::Seat;
use fourfive_jobs::{Answer, JobId};

use crate::Effect;

/// A player can make their delay seem longer than it is, so no more of it is given back.
pub const MOST_DELAY_FORGIVEN: Duration = Duration::from_millis(500);

/// A game in progress. Every `now` is counted from one instant of the driver's choosing, and each
/// method first lets time pass up to it.
pub trait Session {
    /// What a player can ask for.
    type Request;
    /// What can happen.
    type Event;

    /// Carries out a request that is made for `seat`, or refuses it and changes nothing.
    fn handle(
        &mut self,
        seat: Seat,
        request: Self::Request,
        now: Duration,
    ) -> Vec<Effect<Self::Event>>;

    /// Takes the answer to a job. One that is no longer wanted is dropped.
    fn answer(&mut self, id: JobId, answer: Answer, now: Duration) -> Vec<Effect<Self::Event>>;

    /// Hears how much of the game the people at this device can see. What stops for it is the
    /// session's to decide: nothing does while anyone plays from elsewhere.
    fn attend(&mut self, attention: Attention, now: Duration) -> Vec<Effect<Self::Event>>;

    /// Only lets time pass.
    fn advance_to(&mut self, now: Duration) -> Vec<Effect<Self::Event>>;

    /// When something will next happen by itself. The driver may sleep until then.
    fn wake_at(&self) -> Option<Duration>;
}

/// How much of a game the people at this device can see and reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// All of it.
    Full,
    /// They see it, but their keys have just gone to another window.
    Unfocused,
    /// They see it behind a menu, which has the keys.
    Glancing,
    /// A dialog or another screen hides it.
    Away,
}
