//! A fixed piece of work, for measuring speed and for noticing any change in what the bot does.

use std::time::Duration;

use fourfive_blocks::{Game, Mode, Seat, Setup};

use crate::{Bot, Clock, Limits, Pilot, Sight};

const PIECES: usize = 30;
const NODES_PER_PIECE: u64 = 50_000;

/// What [`bench()`] measured.
#[derive(Clone, Copy, Debug)]
pub struct Bench {
    /// The positions valued, which are the same on every run of one version.
    pub nodes: u64,
    /// How long that took.
    pub time: Duration,
}

/// Plays the first pieces of a game of Dig and of one on an empty board, on one thread.
pub fn bench(clock: Clock) -> Bench {
    let (began, mut nodes) = (clock.now(), 0);
    for mode in [Mode::Dig, Mode::Sprint] {
        let mut setup = Setup::new(mode, 1);
        setup.countdown_millis = 0;
        let (mut game, mut bot) = (Game::new(setup), Bot::default());
        for _ in 0..PIECES {
            let plan = bot.think(&Sight::of(game.well()), &Limits::nodes(NODES_PER_PIECE));
            nodes += plan.nodes;
            plan.first().into_iter().for_each(|mv| Pilot::place(&mut game, Seat::One, mv));
        }
    }
    Bench { nodes, time: clock.since(began) }
}
