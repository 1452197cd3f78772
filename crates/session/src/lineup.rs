//! Who is at a game, as far as that decides how it flows.

use fourfive_common::{Agent, Seat};

/// The kind of company that a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// Two people share this device.
    TwoPeople,
    /// One person, in this seat, alone or against a machine.
    Solo(Seat),
    /// Only machines play.
    Watched,
    /// Someone plays from elsewhere, so nothing that happens at one device may hold the game up.
    Networked,
}

impl Lineup {
    /// Of the agents in the seats that are in use, player 1 first.
    pub fn of(agents: &[Agent]) -> Self {
        let mut people = Vec::new();
        for (seat, agent) in Seat::BOTH.into_iter().zip(agents) {
            match agent {
                Agent::Remote => return Self::Networked,
                Agent::Person => people.push(seat),
                Agent::Computer(_) | Agent::Outside => {}
            }
        }
        match people[..] {
            [] => Self::Watched,
            [seat] => Self::Solo(seat),
            _ => Self::TwoPeople,
        }
    }
}
