//! A room's game of Gomoku as it is shown: the server's, and one's own steps that are on their way.

use std::time::Duration;

use fourfive_gomoku::{Agent, Contest, Seat};
use fourfive_protocol::{Request, Room};

pub(crate) struct Board {
    pub(crate) contest: Contest,
    /// What the room's `turn` will be, once the server has those steps.
    pub(crate) turn: u64,
    /// From when the actor's clock runs.
    runs_from: Duration,
}

impl Board {
    /// There is none if the state makes no sense.
    pub(crate) fn new(room: &Room, own: Option<usize>, now: Duration) -> Option<Self> {
        let runs_from = now.saturating_add(Duration::from_millis(room.gomoku.as_ref()?.free_ms));
        Some(Self { contest: room.contest(own)?, turn: room.turn, runs_from })
    }

    /// Shows a request of one's own, if it is about this position and the rules allow it.
    pub(crate) fn anticipate(&mut self, turn: u64, request: &Request, now: Duration) {
        let (actor, mut next) = (self.contest.actor(), self.contest.clone());
        // Only the server says when a clock has run out.
        let most = next.clock(actor).unwrap_or_default().saturating_sub(Duration::from_millis(1));
        next.spend(now.saturating_sub(self.runs_from).min(most));
        let is_taken = match *request {
            _ if turn != self.turn || next.terms().agents[actor as usize] != Agent::Person => false,
            Request::Step(step) => next.take(step).is_ok(),
            Request::Withdraw(step) => {
                step.point().is_some_and(|point| next.withdraw(point).is_ok())
            }
            _ => false,
        };
        if is_taken {
            *self = Self { contest: next, turn: turn.saturating_add(1), runs_from: now };
        }
    }

    pub(crate) fn clock(&self, seat: Seat, now: Duration) -> Option<Duration> {
        let spent = if seat == self.contest.actor() {
            now.saturating_sub(self.runs_from)
        } else {
            Duration::ZERO
        };
        Some(self.contest.clock(seat)?.saturating_sub(spent))
    }
}
