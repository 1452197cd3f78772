//! Self-play under `retro`.

use std::sync::Arc;

use fourfive_blocks::{Board, Chains, Kind};

use super::{Network, Turn};
use crate::field::Field;
use crate::retro::{SLOWEST, Stacker, TOP_OUT_PENALTY, chance_of};
use crate::value::Features;

/// One well at one speed, in which each piece goes where the network likes it best, with no search.
pub struct RetroEnvironment {
    stacker: Stacker,
    frames_per_row: u8,
    field: Field,
    falling: Kind,
    random: fastrand::Rng,
}

impl RetroEnvironment {
    /// Most games are at the speeds of levels 16 to 28, and a few begin with rows to dig out.
    pub fn new(network: Arc<Network>, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let frames_per_row = match random.u8(..40) {
            0..3 => 1,
            3..22 => 2,
            22..35 => 3,
            _ => random.u8(4..=SLOWEST),
        };
        let mut field = Field::of(&Board::default());
        for _ in 0..if random.u8(..10) == 0 { random.u8(..=10) } else { 0 } {
            field.raise(1, random.usize(..Board::WIDTH));
        }
        let stacker = Stacker::new(network, frames_per_row, TOP_OUT_PENALTY);
        let falling = Kind::ALL[random.usize(..Kind::ALL.len())];
        Self { stacker, frames_per_row, field, falling, random }
    }

    /// Plays on with other weights.
    pub fn retrain(&mut self, network: Arc<Network>) {
        self.stacker = Stacker::new(network, self.frames_per_row, TOP_OUT_PENALTY);
    }

    /// Places a piece by the best move, or by the one that ranks `exploration`.
    pub fn play(&mut self, exploration: Option<usize>) -> Turn {
        let (children, next) = (self.stacker.children(&self.field, self.falling), self.draw());
        let mut ranked =
            Vec::from_iter(self.stacker.values(&children, next).into_iter().zip(children));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let chosen = ranked.iter().take(1 + exploration.unwrap_or(0)).next_back().map(|it| &it.1);
        (self.field, self.falling) = (chosen.map_or(self.field, |child| child.field), next);
        let mut board = Features::default();
        board.describe(&self.field, next, Chains::default());
        Turn {
            reward: chosen.map_or(0.0, |child| child.reward),
            features: [board.as_slice(), &[Features::speed(self.frames_per_row)]].concat(),
            is_alive: chosen.is_some(),
            ..Turn::default()
        }
    }

    fn draw(&mut self) -> Kind {
        let mut left = self.random.f32();
        let is_drawn = |&kind: &Kind| {
            left -= chance_of(kind, self.falling);
            left < 0.0
        };
        Kind::ALL.into_iter().find(is_drawn).unwrap_or(self.falling)
    }
}
