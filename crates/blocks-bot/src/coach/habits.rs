//! What is wrong with how pieces were placed, and not with where: extra keys and lost time.

use std::collections::BTreeMap;

use fourfive_blocks::{Micros, PlayedPiece, finesse};

use super::race::KEY;
use super::review::HIGH_WEIGHT;
use super::{FinesseHabit, Mistake, Reason};
use crate::Move;

/// A piece is slow if it takes so many times as long as usual, and at least so much longer.
const SLOW_FACTOR: u64 = 4;
const LEAST_DELAY: Micros = Micros::from_secs(2);

/// The placement that most often took extra keys, if that is a habit.
pub(super) fn worst_finesse(pieces: &[PlayedPiece]) -> Option<Mistake> {
    let column =
        |piece: &PlayedPiece| piece.placement.cells.iter().map(|cell| cell.x).min().unwrap_or(0);
    let mut faults = BTreeMap::<_, Vec<&PlayedPiece>>::new();
    for piece in pieces.iter().filter(|piece| piece.has_finesse_fault) {
        let strokes = finesse(piece.placement);
        // Under strong gravity the stack can be in the way of the fewest keys.
        if piece.reach().leads_to(&strokes, piece.placement) {
            // The same keys in the same column are the same placement, however the piece is turned.
            let keys = Vec::from_iter(strokes.into_iter().map(|stroke| stroke as u8));
            let placement = (piece.placement.piece.kind as u8, column(piece), keys);
            faults.entry(placement).or_default().push(piece);
        }
    }
    let all = pieces.iter().filter(|piece| piece.has_finesse_fault).count();
    let is_habit = |habit: &Vec<_>| habit.len() >= 2 || is_widespread(all, pieces.len());
    let habit = faults.into_values().max_by_key(Vec::len).filter(is_habit)?;
    let first = habit[0];
    // A fault is a key or two too many, and costs something only against the clock.
    let lost = if first.well.setup().mode.is_timed() { 2.0 * KEY * all as f32 } else { 0.0 };
    let habit = FinesseHabit {
        faults: all,
        pieces: pieces.len(),
        column: column(first),
        times: habit.len(),
        keys: finesse(first.placement),
    };
    Some(in_place(first, (1.0 + lost).min(HIGH_WEIGHT), Reason::Finesse(habit)))
}

/// Whether so many faults in so many pieces must be spoken of, whatever else went wrong.
pub(super) fn is_widespread(faults: usize, pieces: usize) -> bool {
    faults >= 5 && 10 * faults >= pieces
}

/// In a race: the piece that took longest, if that was far longer than the player's median.
pub(super) fn worst_hesitation(pieces: &[PlayedPiece]) -> Option<Mistake> {
    let slowest = pieces.iter().max_by_key(|piece| piece.time)?;
    let usual = median_time(pieces)?;
    let pieces_lost = (slowest.time - usual).0 as f32 / usual.0.max(1) as f32;
    (slowest.well.setup().mode.is_race() && is_slow(slowest.time, usual)).then(|| {
        in_place(slowest, pieces_lost.min(HIGH_WEIGHT), Reason::Hesitation(slowest.time, usual))
    })
}

pub(super) fn median_time(pieces: &[PlayedPiece]) -> Option<Micros> {
    let mut times = Vec::from_iter(pieces.iter().map(|piece| piece.time));
    (!times.is_empty()).then(|| *times.select_nth_unstable(pieces.len() / 2).1)
}

pub(super) fn is_slow(time: Micros, usual: Micros) -> bool {
    time.0 >= SLOW_FACTOR * usual.0 && time >= usual + LEAST_DELAY
}

fn in_place(piece: &PlayedPiece, weight: f32, reason: Reason) -> Mistake {
    let played = Move::played(piece);
    Mistake { number: piece.number, played, better: played, weight, reason, cells: Vec::new() }
}
