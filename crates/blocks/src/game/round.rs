//! How each round of a game went. Outside Versus a game is one round.

use core::iter::Sum;

use crate::{Micros, Seat, State};

/// One player's figures, for a round or for several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Performance {
    /// How long pieces were falling.
    pub time: Micros,
    /// The points scored.
    pub score: u64,
    /// The rows cleared.
    pub lines: u32,
    /// The pieces locked.
    pub pieces: u32,
    /// The rows of garbage made.
    pub attack: u32,
    /// The rows of garbage cleared.
    pub garbage_cleared: u32,
    /// The presses made on pieces.
    pub keys: u32,
    /// The pieces that were placed with more inputs than they need.
    pub finesse_faults: u32,
}

impl Performance {
    /// That of `seat` in the present round.
    pub fn of(state: &State, seat: Seat) -> Self {
        state.players().get(seat as usize).map_or_else(Self::default, |player| Self {
            time: state.time_played(),
            score: player.well().score(),
            lines: player.well().lines(),
            pieces: player.well().pieces(),
            attack: player.well().attack(),
            garbage_cleared: player.well().tally().garbage_cleared,
            keys: player.keys(),
            finesse_faults: player.finesse_faults(),
        })
    }

    /// PPS.
    pub fn pieces_per_second(self) -> f64 {
        ratio(self.pieces, self.time.as_secs_f64())
    }

    /// APM.
    pub fn attack_per_minute(self) -> f64 {
        60.0 * ratio(self.attack, self.time.as_secs_f64())
    }

    /// APP.
    pub fn attack_per_piece(self) -> f64 {
        ratio(self.attack, self.pieces.into())
    }

    /// The VS score: the rows of garbage that were made or cleared in a hundred seconds.
    pub fn versus_score(self) -> f64 {
        100.0 * ratio(self.attack + self.garbage_cleared, self.time.as_secs_f64())
    }

    /// KPP.
    pub fn keys_per_piece(self) -> f64 {
        ratio(self.keys, self.pieces.into())
    }
}

fn ratio(amount: u32, per: f64) -> f64 {
    if per > 0.0 { f64::from(amount) / per } else { 0.0 }
}

impl Sum for Performance {
    fn sum<I: Iterator<Item = Self>>(rounds: I) -> Self {
        rounds.fold(Self::default(), |all, round| Self {
            time: all.time + round.time,
            score: all.score + round.score,
            lines: all.lines + round.lines,
            pieces: all.pieces + round.pieces,
            attack: all.attack + round.attack,
            garbage_cleared: all.garbage_cleared + round.garbage_cleared,
            keys: all.keys + round.keys,
            finesse_faults: all.finesse_faults + round.finesse_faults,
        })
    }
}

/// A round as it ended, or as it stood at the end of the recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// That instant of the recording.
    pub ended_at: Micros,
    /// In Versus, once it is decided.
    pub winner: Option<Seat>,
    /// By [`Seat`].
    pub players: [Performance; 2],
}

impl Round {
    pub(crate) fn of(state: &State) -> Self {
        Self {
            ended_at: state.now(),
            winner: state.players()[0].round_winner(),
            players: Seat::BOTH.map(|seat| Performance::of(state, seat)),
        }
    }
}
