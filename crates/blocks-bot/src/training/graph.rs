//! The positions on the way to a goal, found once and then walked for one queue after another.

use std::hash::Hash;

use fourfive_blocks::{Board, Kicks, Kind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Picture;
use crate::Move;
use crate::field::Field;
use crate::moves::{Generator, Landings};
use crate::perfect::is_divisible;

/// What is left to do.
pub(super) trait Goal: Clone + Eq + Hash {
    fn is_reached(&self) -> bool;

    /// None if `mv`, made on `field`, is no step towards it.
    fn after(&self, field: &Field, mv: Move) -> Option<Self>;
}

impl Goal for Picture {
    fn is_reached(&self) -> bool {
        self.cells().is_empty()
    }

    fn after(&self, field: &Field, mv: Move) -> Option<Self> {
        Picture::after(self, field, mv.placement)
    }
}

/// To fill so many rows, and no cell above them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Rows(pub(super) u8);

impl Goal for Rows {
    fn is_reached(&self) -> bool {
        self.0 == 0
    }

    fn after(&self, field: &Field, mv: Move) -> Option<Self> {
        let mut field = *field;
        let is_within = mv.placement.cells.iter().all(|cell| (cell.y as u8) < self.0);
        let rows = is_within.then(|| self.0 - field.lock(mv.placement.cells))?;
        is_divisible(&field, rows.into()).then_some(Self(rows))
    }
}

/// To clear a row with each of so many pieces.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Combo(pub(super) u8);

impl Goal for Combo {
    fn is_reached(&self) -> bool {
        self.0 == 0
    }

    fn after(&self, field: &Field, mv: Move) -> Option<Self> {
        (field.rows_filled_by(mv.placement.cells) != 0).then(|| Self(self.0 - 1))
    }
}

struct Node<G> {
    field: Field,
    goal: G,
    /// By kind, once they have been asked for: the moves that are steps, and where they lead.
    steps: [Option<Vec<(Move, usize)>>; Kind::ALL.len()],
}

pub(super) struct Graph<G> {
    generator: Generator,
    /// The first is the start.
    nodes: Vec<Node<G>>,
    indices: FxHashMap<(Field, G), usize>,
    /// Nodes, each with pieces that get nowhere from it.
    failed: FxHashSet<(usize, u64)>,
}

impl<G: Goal> Graph<G> {
    /// Some 30 MB of nodes.
    const MOST_NODES: usize = 20_000;

    pub(super) fn new(board: &Board, goal: G, kicks: Kicks) -> Self {
        let (generator, (nodes, indices, failed)) =
            (Generator::for_play(kicks), Default::default());
        let mut graph = Self { generator, nodes, indices, failed };
        graph.index_of(Field::of(board), goal);
        graph
    }

    /// A way to the goal with hold. `pieces` are the one in hold, if any, and then the queue.
    pub(super) fn solve(&mut self, pieces: &[Kind]) -> Option<Vec<Move>> {
        let mut line = self.walk(0, pieces.first().copied(), pieces.get(1..)?)?;
        line.reverse();
        Some(line)
    }

    /// A way to the goal if the pieces can be chosen. It gives up on a goal that has too many.
    pub(super) fn solve_freely(&mut self) -> Option<Vec<Move>> {
        let mut line = self.walk_freely(0)?;
        line.reverse();
        Some(line)
    }

    /// An empty hold gives the same choices as a full one with the falling piece in it, so there is a
    /// `spare` piece until all are used. The line is from its end.
    fn walk(&mut self, node: usize, spare: Option<Kind>, queue: &[Kind]) -> Option<Vec<Move>> {
        if self.nodes[node].goal.is_reached() {
            return Some(Vec::new());
        }
        let pieces = spare.iter().chain(queue).fold(0, |key, &kind| key << 3 | (kind as u64 + 1));
        if self.failed.contains(&(node, pieces)) {
            return None;
        }
        let (next, rest) = (queue.first().copied(), queue.get(1..).unwrap_or_default());
        for (kind, spare) in [(spare, next), (next, spare)] {
            for index in 0..kind.map_or(0, |kind| self.steps(node, kind).len()) {
                let (mv, child) = self.steps(node, kind?)[index];
                if let Some(mut line) = self.walk(child, spare, rest) {
                    line.push(mv);
                    return Some(line);
                }
            }
        }
        self.failed.insert((node, pieces));
        None
    }

    fn walk_freely(&mut self, node: usize) -> Option<Vec<Move>> {
        if self.nodes[node].goal.is_reached() {
            return Some(Vec::new());
        } else if self.nodes.len() > Self::MOST_NODES || !self.failed.insert((node, u64::MAX)) {
            return None;
        }
        let mut steps =
            Vec::from_iter(Kind::ALL.into_iter().flat_map(|it| self.steps(node, it).to_vec()));
        // From the floor up, a piece is least often in the way of another.
        steps.sort_by_key(|(mv, _)| {
            mv.placement.cells.iter().map(|cell| i32::from(cell.y)).sum::<i32>()
        });
        steps.into_iter().find_map(|(mv, child)| {
            let mut line = self.walk_freely(child)?;
            line.push(mv);
            Some(line)
        })
    }

    fn steps(&mut self, node: usize, kind: Kind) -> &[(Move, usize)] {
        if self.nodes[node].steps[kind as usize].is_none() {
            let (field, goal) = (self.nodes[node].field, self.nodes[node].goal.clone());
            let (mut landings, mut steps) = (Landings::default(), Vec::new());
            self.generator.find(&field, kind, &mut landings);
            landings.for_each(|placement, spin| {
                let (mv, mut after) = (Move { placement, spin }, field);
                if let Some(goal) = goal.after(&field, mv) {
                    after.lock(placement.cells);
                    steps.push((mv, self.index_of(after, goal)));
                }
            });
            self.nodes[node].steps[kind as usize] = Some(steps);
        }
        self.nodes[node].steps[kind as usize].as_deref().unwrap_or_default()
    }

    fn index_of(&mut self, field: Field, goal: G) -> usize {
        *self.indices.entry((field, goal.clone())).or_insert_with(|| {
            self.nodes.push(Node { field, goal, steps: Default::default() });
            self.nodes.len() - 1
        })
    }
}
