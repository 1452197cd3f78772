//! Holding a line of play to what the player can reach. The searches leave gravity aside.

use fourfive_blocks::{Reach, TimedRoute};

use crate::Move;

/// Plays lines out with the keys. Lines that begin alike share the work.
pub(crate) struct Follower {
    start: Reach,
    /// For each piece of the last line: its ways, and the one that was taken.
    trail: Vec<(Vec<TimedRoute>, Option<usize>)>,
}

impl Follower {
    pub(crate) fn new(start: &Reach) -> Self {
        Self { start: start.clone(), trail: Vec::new() }
    }

    /// As many of the moves of `line` as can be made, each with the best spin that it can have.
    pub(crate) fn follow(&mut self, line: &[Move]) -> Vec<Move> {
        let mut made = Vec::new();
        for (depth, mv) in line.iter().enumerate() {
            if self.trail.len() == depth {
                let last = self.trail.last().and_then(|(ways, taken)| ways.get((*taken)?));
                let reach = last.map_or_else(|| self.start.clone(), TimedRoute::then);
                self.trail.push((reach.routes().collect(), None));
            }
            let (ways, taken) = &mut self.trail[depth];
            let best = (0..ways.len())
                .filter(|&index| ways[index].placement.covers(mv.placement))
                .max_by_key(|&index| ways[index].spin as u8);
            made.extend(best.map(|index| Move { spin: ways[index].spin, ..*mv }));
            if std::mem::replace(taken, best) != best {
                self.trail.truncate(depth + 1);
            }
            if best.is_none() {
                break;
            }
        }
        made
    }
}

/// All the moves within `reach`, the quickest first.
pub(crate) fn moves(reach: &Reach) -> impl Iterator<Item = Move> + use<> {
    reach.routes().map(|way| Move { placement: way.placement, spin: way.spin })
}

pub(crate) fn can_make(reach: &Reach, mv: Move) -> bool {
    moves(reach).any(|other| other.is_like(mv))
}
