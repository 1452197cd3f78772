//! The games that the bot learns from, and is tried in.

use std::sync::Arc;

use fourfive_blocks::Board;
use fourfive_blocks_bot::lab::{Environment, Network, RetroEnvironment, Tuning, Turn};

/// Where a game's garbage comes from.
#[derive(Clone, Copy)]
pub(super) enum GarbageSource {
    /// Bursts of one to four rows, at so many rows for each piece.
    Random(f32),
    /// The other well's attacks.
    Versus,
}

impl GarbageSource {
    /// One for a game of training, of which the share `versus` are Versus.
    pub(super) fn draw(versus: f32, random: &mut fastrand::Rng) -> Self {
        match (random.f32() < versus, random.u8(..7)) {
            (true, _) => Self::Versus,
            (false, 0..2) => Self::Random(0.0),
            (false, _) => Self::Random(0.1 + 0.7 * random.f32()),
        }
    }
}

/// Two wells, which are played in turn.
pub(super) trait Wells: Send {
    fn play(&mut self, seat: usize, nodes: u64, exploration: Option<usize>) -> Turn;

    fn retrain(&mut self, network: &Arc<Network>);
}

impl Wells for [RetroEnvironment; 2] {
    fn play(&mut self, seat: usize, _: u64, exploration: Option<usize>) -> Turn {
        self[seat].play(exploration)
    }

    fn retrain(&mut self, network: &Arc<Network>) {
        self.iter_mut().for_each(|environment| environment.retrain(Arc::clone(network)));
    }
}

/// Two wells with garbage.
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
}

impl Wells for Pair {
    fn retrain(&mut self, network: &Arc<Network>) {
        self.environments.iter_mut().for_each(|it| it.retrain(Arc::clone(network)));
    }

    fn play(&mut self, seat: usize, nodes: u64, exploration: Option<usize>) -> Turn {
        const MEAN_BURST: f32 = 2.5;
        let turn = self.environments[seat].play(nodes, exploration);
        match self.garbage {
            GarbageSource::Versus => {
                for &rows in &turn.sent {
                    self.environments[1 - seat].receive(rows, self.random.usize(..Board::WIDTH));
                }
            }
            GarbageSource::Random(rate) if self.random.f32() < rate / MEAN_BURST => {
                let (rows, hole) = (self.random.u32(1..=4), self.random.usize(..Board::WIDTH));
                self.environments[seat].receive(rows, hole);
            }
            GarbageSource::Random(_) => {}
        }
        turn
    }
}
