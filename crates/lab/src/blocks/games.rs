//! The games that the bot learns from, and is tried in.

use std::sync::Arc;

use fourfive_blocks::Board;
use fourfive_blocks_bot::lab::{Environment, Network, Tuning, Turn};

/// Where a game's garbage comes from.
#[derive(Clone, Copy)]
pub(super) enum GarbageSource {
    /// Bursts of one to four rows, at so many rows for each piece.
    Random(f32),
    /// The other well's attacks.
    Versus,
}

/// Two wells, which are played in turn.
pub(super) struct Pair {
    pub(super) environments: [Environment; 2],
    garbage: GarbageSource,
    random: fastrand::Rng,
}

impl Pair {
    pub(super) fn new(
        players: [(Arc<Network>, Tuning); 2],
        garbage: GarbageSource,
        seed: u64,
    ) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let environments =
            players.map(|(network, tuning)| Environment::new(network, tuning, random.u64(..)));
        Self { environments, garbage, random }
    }

    pub(super) fn play(&mut self, seat: usize, nodes: u64, exploration: Option<usize>) -> Turn {
        const MEAN_BURST: f32 = 2.5;
        let turn = self.environments[seat].play(nodes, exploration);
        let hole = self.random.usize(..Board::WIDTH);
        match self.garbage {
            GarbageSource::Versus => self.environments[1 - seat].receive(turn.sent, hole),
            GarbageSource::Random(rate) if self.random.f32() < rate / MEAN_BURST => {
                self.environments[seat].receive(self.random.u32(1..=4), hole);
            }
            GarbageSource::Random(_) => {}
        }
        turn
    }
}
