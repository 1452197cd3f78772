//! What one game shows of a player's habits. Every piece is an occasion for most of them.

use fourfive_blocks::{PlayedPiece, finesse};
use fourfive_common::{Evidence, Habit, Occasion};

use super::judge::Judge;
use super::race::KEY;
use super::review::HIGH_WEIGHT;
use super::{Reason, habits, stakes};
use crate::{Move, follower};

/// Habits show early, and this bounds the time for a long game.
const MOST_PIECES: usize = 150;
const NODES: u64 = 4000;

/// The occasions in the `pieces` of one player.
pub fn examine(pieces: impl Iterator<Item = PlayedPiece>) -> Evidence {
    let (pieces, mut evidence) = (Vec::from_iter(pieces.take(MOST_PIECES)), Evidence::new());
    let Some(usual) = habits::median_time(&pieces) else { return evidence };
    for piece in &pieces {
        let mut note =
            |habit, lapse| evidence.push(Occasion { habit, number: piece.number, lapse });
        let judge = Judge::without_gravity(piece);
        let misplaced = misplacement(&judge, Move::played(piece));
        let cost = |habit| misplaced.filter(|&(made, _)| made == habit).map(|(_, cost)| cost);
        note(Habit::Holes, cost(Habit::Holes));
        note(Habit::Burying, cost(Habit::Burying));
        if judge.aim.pays_for_spins() {
            note(Habit::WastedSlot, cost(Habit::WastedSlot));
        }
        if piece.well.rules().turns_by_srs() {
            // Under strong gravity the stack can be in the way of the fewest keys.
            let is_fault = piece.has_finesse_fault
                && judge.reach.leads_to(&finesse(piece.placement), piece.placement);
            note(Habit::Finesse, is_fault.then_some(2.0 * KEY));
        }
        if piece.well.setup().mode.is_race() {
            let pieces_lost = (piece.time.0 as f32 / usual.0.max(1) as f32).min(HIGH_WEIGHT);
            note(Habit::Hesitation, habits::is_slow(piece.time, usual).then_some(pieces_lost));
        }
    }
    evidence
}

/// A fault that the board shows, where a move that was within reach avoids it and is clearly better.
fn misplacement(judge: &Judge, played: Move) -> Option<(Habit, f32)> {
    let (habit, avoided_by) = judge.faults(played).find_map(|fault| {
        let habit = match fault.reason {
            Reason::Hole | Reason::CoveredWell(_) | Reason::NeededHold => Habit::Holes,
            Reason::BuriedHole(_) | Reason::CoveredGarbage(_) => Habit::Burying,
            Reason::WastedT(_) | Reason::SpoiledSlot(_) => Habit::WastedSlot,
            _ => return None,
        };
        Some((habit, fault.avoided_by))
    })?;
    let (gain, better) = judge.gain(&avoided_by, played, NODES)?;
    (gain >= 1.0
        && follower::can_make(&judge.reach, better)
        && !judge.suits_a_combo(played, better, NODES))
    .then(|| (habit, stakes::weigh(gain, judge.well)))
}
