//! The games that the bot learns from, and is tried in.

use std::sync::Arc;

use fourfive_blocks::Board;
use fourfive_blocks_bot::lab::{Network, Table, Tuning, Turn};

/// Where a game's garbage comes from.
#[derive(Clone, Copy)]
pub(super) enum Weather {
    /// Bursts of one to four rows, at so many rows for each piece.
    Rain(f32),
    /// The other well's attacks.
    Versus,
}

/// Two wells, which are played in turn.
pub(super) struct Pair {
    pub(super) tables: [Table; 2],
    weather: Weather,
    random: fastrand::Rng,
}

impl Pair {
    pub(super) fn new(players: [(Arc<Network>, Tuning); 2], weather: Weather, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let tables = players.map(|(network, tuning)| Table::new(network, tuning, random.u64(..)));
        Self { tables, weather, random }
    }

    pub(super) fn play(&mut self, seat: usize, nodes: u64, whim: Option<usize>) -> Turn {
        const MEAN_BURST: f32 = 2.5;
        let turn = self.tables[seat].play(nodes, whim);
        let hole = self.random.usize(..Board::WIDTH);
        match self.weather {
            Weather::Versus => self.tables[1 - seat].receive(turn.sent, hole),
            Weather::Rain(rate) if self.random.f32() < rate / MEAN_BURST => {
                self.tables[seat].receive(self.random.u32(1..=4), hole);
            }
            Weather::Rain(_) => {}
        }
        turn
    }
}
