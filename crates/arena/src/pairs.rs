//! Sharing out the games of a match among threads.

use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use crate::Tally;

/// Plays two games from the `start` of each number below `pairs`, on a thread for each of `tables`,
/// which hold the players. `play` is told which of the two games it is, 0 or 1, and gives the game
/// with its result for the first player.
///
/// `report` hears of each game as it ends, on the calling thread, and may end the match. The tally
/// counts whole pairs.
pub(crate) fn play_pairs<Table: Send, Start, Game: Send>(
    pairs: usize,
    tables: impl Iterator<Item = Table>,
    start: impl Fn(usize) -> Start + Sync,
    play: impl Fn(&Start, usize, &mut Table) -> (Ordering, Game) + Sync,
    mut report: impl FnMut(&Game, &Tally) -> ControlFlow<()>,
) -> Tally {
    let (next, mut tally) = (AtomicUsize::new(0), Tally::default());
    let (finished, games) = mpsc::channel();
    thread::scope(|scope| {
        for mut table in tables.take(pairs) {
            let (finished, next, start, play) = (finished.clone(), &next, &start, &play);
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                numbers.take_while(|&number| number < pairs).try_for_each(|number| {
                    let start = start(number);
                    let (first, game) = play(&start, 0, &mut table);
                    finished.send((game, None)).ok()?;
                    let (second, game) = play(&start, 1, &mut table);
                    finished.send((game, Some([first, second]))).ok()
                })
            });
        }
        drop(finished);
        // Leaving this loop drops the receiver, which tells the threads to finish.
        for (game, pair) in games {
            pair.into_iter().for_each(|pair| tally.add_pair(pair));
            if report(&game, &tally).is_break() {
                break;
            }
        }
    });
    tally
}
