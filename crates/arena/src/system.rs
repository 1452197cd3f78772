//! The system's clock and threads, in the form in which an engine takes them.

use std::sync::{LazyLock, OnceLock};
use std::thread;
use std::time::Instant;

use fourfive_common::{Clock, Pool, Task, Threads};
use fourfive_gomoku_engine::Engine;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The system's monotonic clock.
pub const CLOCK: Clock = Clock(|| {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
});

/// So many threads with the caller's, up to [`Engine::MOST_THREADS`]; 0 means one for each core.
/// They are started when they are first needed, and end when the last clone is dropped.
pub fn threads(count: usize) -> Threads {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let count = if count == 0 { cores() } else { count };
    let helpers = count.min(Engine::MOST_THREADS) - 1;
    Threads::new(helpers, Helpers { count: helpers, pool: OnceLock::new() })
}

/// One thread for each core.
pub fn all_cores() -> Threads {
    threads(0)
}

/// They wait between tasks, since a step of the bot's search is shorter than the start of a thread.
struct Helpers {
    count: usize,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Pool for Helpers {
    fn join(&self, helpers: Vec<Task>, own: &mut dyn FnMut()) {
        match self
            .pool
            .get_or_init(|| ThreadPoolBuilder::new().num_threads(self.count).build().ok())
        {
            Some(pool) => pool.in_place_scope(|scope| {
                helpers.into_iter().for_each(|task| scope.spawn(|_| task()));
                own();
            }),
            // Threads that the system refuses only make the work slower.
            None => own(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use fourfive_blocks::{Game, Mode, Seat, Setup};
    use fourfive_blocks_bot::{Bot, Limits, Pilot, Sight};

    use super::*;

    #[test]
    fn work_is_shared_out_and_comes_back_in_order() {
        let (all_three, items) = (Barrier::new(3), Vec::from_iter(0..100));
        let doubled = threads(3).map(&items, || all_three.wait(), |_, item| 2 * item);
        assert_eq!(doubled, Vec::from_iter((0..200).step_by(2)));
    }

    #[test]
    fn a_node_limit_gives_the_bot_the_same_plans_on_any_number_of_threads() {
        let plans = |count| {
            let mut game = Game::new(Setup::new(Mode::Practice, 5));
            let mut bot = Bot::with_threads(threads(count));
            Vec::from_iter((0..30).map(|_| {
                let plan = bot.think(&Sight::of(game.well()), &Limits::nodes(20_000));
                Pilot::place(&mut game, Seat::One, plan.first().unwrap());
                plan
            }))
        };
        assert_eq!(plans(1), plans(3));
    }
}
