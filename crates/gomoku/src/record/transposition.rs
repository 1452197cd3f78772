//! The places in a record where one position stands, in another order of moves or another orientation.

use alloc::vec;
use alloc::vec::Vec;

use super::{NodeId, Record};
use crate::{Move, Point, Side, Symmetry};

/// Far more than a real library has on the ways to one position, and few enough for one frame.
const MOST_STEPS: usize = 100_000;
const MOST_FOUND: usize = 256;

/// A node whose position is the one that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transposition {
    /// It may be the very node that was asked about, if its stones are symmetrical.
    pub node: NodeId,
    /// Takes its points to those of the position that was asked about.
    pub symmetry: Symmetry,
}

impl Record {
    /// Every other way to see the position at `node`, main lines first. Lines with a set-up have none.
    ///
    /// No index is kept. Stones never move, so only the lines that are made of this position's own
    /// stones can lead to it, and those are few.
    ///
    /// ```
    /// use fourfive_gomoku::{Overrides, RecordFile};
    ///
    /// let sgf = "(;(;B[hh];W[ig];B[jh])(;B[fh];W[gg];B[hh]))";
    /// let record = RecordFile::from_text(sgf, &Overrides::default())?.open(0)?.record;
    /// let found = record.transpositions(record.end());
    /// assert_eq!(found.len(), 1);
    /// assert_eq!(record.to_move_list(found[0].node).unwrap(), "f8g9h8");
    /// # Ok::<(), fourfive_gomoku::RecordError>(())
    /// ```
    pub fn transpositions(&self, node: NodeId) -> Vec<Transposition> {
        let path = self.path_to(node);
        if path.iter().any(|&step| !self.setup_at(step).is_empty()) {
            return Vec::new();
        }
        let lines = self.size.lines();
        let cell = |side: Side, point: Point| {
            let index = (side as i32 * lines + point.column()) * lines + point.row();
            self.size.contains(point).then_some(index as usize)
        };
        // For a stone on each point: the symmetries, as bits, that take it to one of the position's.
        let mut fitting = vec![0_u8; (2 * lines * lines) as usize];
        let (mut stones, mut turn) = (0, Side::Black);
        for (side, mv) in path.iter().filter_map(|&step| self.move_at(step)) {
            turn = side.opponent();
            let Move::Place(point) = mv else { continue };
            stones += 1;
            for (bit, symmetry) in Symmetry::all().enumerate() {
                let source = cell(side, symmetry.inverse().apply(point, self.size));
                source.into_iter().for_each(|source| fitting[source] |= 1 << bit);
            }
        }

        let (mut found, mut steps) = (Vec::new(), 0);
        let mut stack = vec![(NodeId::ROOT, u8::MAX, 0, Side::Black)];
        while let Some((here, symmetries, placed, to_move)) =
            stack.pop().filter(|_| steps < MOST_STEPS)
        {
            if (placed, to_move) == (stones, turn) {
                let left =
                    Symmetry::all().enumerate().filter(|(bit, _)| symmetries >> bit & 1 != 0);
                found.extend(left.map(|(_, symmetry)| Transposition { node: here, symmetry }));
                continue;
            }
            let older = stack.len();
            for child in self.children(here).take(MOST_STEPS) {
                steps += 1;
                let next = match self.move_at(child) {
                    None => (child, symmetries, placed, to_move),
                    Some((side, Move::Pass)) => (child, symmetries, placed, side.opponent()),
                    Some((side, Move::Place(point))) => {
                        let fits = cell(side, point).map_or(0, |cell| fitting[cell]);
                        (child, symmetries & fits, placed + 1, side.opponent())
                    }
                };
                stack.extend(
                    (next.1 != 0 && next.2 <= stones && self.setup_at(child).is_empty())
                        .then_some(next),
                );
            }
            stack[older..].reverse();
        }
        // A line with a stone twice on one point can have the right count, but breaks the rules.
        let is_legal = |other: &Transposition| self.game_at(other.node).is_ok();
        found.retain(|other| other.symmetry != Symmetry::IDENTITY || !path.contains(&other.node));
        found.into_iter().take(MOST_FOUND).filter(is_legal).collect()
    }
}
