//! Sharing out the games of a match among threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Calls `play` with each number below `pairs`, on `parallel` threads that each have their own
/// `players`. `report` hears of each result on the calling thread, and may end the match, as the
/// first error does.
pub fn play_pairs<Players, Pair: Send, Error: Send>(
    pairs: usize,
    parallel: usize,
    players: impl Fn() -> Players + Sync,
    play: impl Fn(usize, &mut Players) -> Result<Pair, Error> + Sync,
    mut report: impl FnMut(Pair) -> ControlFlow<()>,
) -> Result<(), Error> {
    let next = AtomicUsize::new(0);
    let (finished, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..parallel.max(1).min(pairs) {
            let (finished, next, players, play) = (finished.clone(), &next, &players, &play);
            scope.spawn(move || {
                let mut players = players();
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for number in numbers.take_while(|&number| number < pairs) {
                    let pair = play(number, &mut players);
                    let has_failed = pair.is_err();
                    if finished.send(pair).is_err() || has_failed {
                        break;
                    }
                }
            });
        }
        drop(finished);
        // Leaving this loop drops the receiver, which tells the threads to finish.
        for pair in results {
            if report(pair?).is_break() {
                break;
            }
        }
        Ok(())
    })
}
