//! Which games are the player's own, and what a game of Blocks shows beyond its result.

use fourfive_blocks::{Clears, Game, Mode, Performance, Replay};
use fourfive_common::{Agent, Seat};
use fourfive_store::{Entry, Summary};

/// The place among the summary's agents of the one person at this device, if the game is finished
/// and is neither Practice nor a second try. Of two people, nobody knows which is the player.
pub fn own_seat(entry: &Entry) -> Option<Seat> {
    let agents = match entry.summary {
        _ if !entry.finished || entry.is_retry => return None,
        Summary::Blocks { category, .. } if category.mode == Mode::Practice => return None,
        Summary::Blocks { category, agents, .. } if category.mode != Mode::Versus => {
            return agents[0].is_person().then_some(Seat::One);
        }
        Summary::Blocks { agents, .. } | Summary::Gomoku { agents, .. } => agents,
    };
    match agents.map(Agent::is_person) {
        [true, false] => Some(Seat::One),
        [false, true] => Some(Seat::Two),
        _ => None,
    }
}

/// One player's figures for a game of Blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Feats {
    /// Speed and finesse.
    pub performance: Performance,
    /// What was cleared.
    pub clears: Clears,
    /// Whether its time or score counts as a result, as that of a paused race does not.
    pub has_result: bool,
}

impl Feats {
    /// This plays the whole game through.
    pub fn of(game: &Game, seat: Seat) -> Self {
        let replay = Replay::new(game.recording().clone());
        Self {
            performance: replay.performance(seat),
            clears: replay.clears(seat),
            has_result: fourfive_store::Category::result(game).is_some(),
        }
    }
}
