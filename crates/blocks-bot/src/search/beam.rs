//! The lines that the search has followed, and the moves at which it could branch off from them.
//!
//! This is a beam search that can always be made wider. Each depth keeps its untried moves in order
//! of promise, and a sweep from the root to the horizon tries the best few more at each.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::sync::Mutex;

use fourfive_common::Threads;
use rustc_hash::FxHashMap;

use super::State;
use super::expand::{Candidates, Expander, Scratch};
use crate::Move;

/// The search rests when it has so many nodes, which take about 110 MB.
const MOST_NODES: usize = 1 << 18;
/// Each node that is kept for the next move is valued again, and that must not delay the answer.
const MOST_KEPT: usize = 1 << 13;

/// A place in [`Tree::nodes`]. A parent comes before its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(u32);

const ROOT: NodeId = NodeId(0);

struct Node {
    state: State,
    /// The parent and the move from it, for all but the root.
    origin: Option<(NodeId, Move)>,
    depth: usize,
    attack: f32,
    value: f32,
    /// The gains of all the moves from the root, the later ones counting less.
    score: f32,
    candidates: Candidates,
    /// A bit for each of those that has been tried.
    tried: u16,
}

/// The best candidate of `parent` that has not been tried, by the score that it promises.
#[derive(PartialEq)]
struct FrontierEntry {
    score: f32,
    parent: NodeId,
    candidate: usize,
}

impl Eq for FrontierEntry {}

impl Ord for FrontierEntry {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score.total_cmp(&other.score).then(other.parent.cmp(&self.parent))
    }
}

impl PartialOrd for FrontierEntry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Default)]
struct Layer {
    /// The moves from this depth.
    frontier: BinaryHeap<FrontierEntry>,
    /// The transposition table: the best score with which each position has been reached.
    transpositions: FxHashMap<u64, f32>,
    best: Option<NodeId>,
}

pub(super) struct Tree {
    expander: Expander,
    discount: f32,
    /// Whether the last layer is scored by the mean over the pieces that can follow.
    expectimax: bool,
    nodes: Vec<Node>,
    layers: Vec<Layer>,
    scratch: Box<Scratch>,
}

impl Tree {
    /// A tree of at most `depth` moves from `root`. It takes over the part of `old` that lies under
    /// the same position, which has to come from the same queue.
    pub(super) fn new(
        root: State,
        expander: Expander,
        (depth, expectimax): (usize, bool),
        discount: f32,
        old: Option<(Self, NodeId)>,
    ) -> Self {
        let horizon = expander.queue.len().min(depth);
        let expectimax = expectimax && horizon == expander.queue.len();
        let layers = std::iter::repeat_with(Layer::default).take(horizon + 1).collect();
        let mut tree = Self {
            expander,
            discount,
            expectimax,
            nodes: Vec::new(),
            layers,
            scratch: Box::default(),
        };
        let value = tree.expander.value(&root, 0, &mut tree.scratch);
        let candidates = tree.expander.candidates(&root, value, 0, &mut tree.scratch);
        let (origin, depth, attack, score, tried) = (None, 0, 0.0, 0.0, 0);
        tree.nodes.push(Node {
            state: root,
            origin,
            depth,
            attack,
            value,
            score,
            candidates,
            tried,
        });
        if let Some((old, top)) = old {
            tree.reuse_subtree(old, top);
        }
        (0..tree.nodes.len()).for_each(|index| tree.enter(NodeId(index as u32)));
        tree
    }

    /// The node that is `state`, at that depth.
    pub(super) fn find(&self, state: &State, depth: usize) -> Option<NodeId> {
        let index =
            self.nodes.iter().position(|node| node.depth == depth && node.state == *state)?;
        Some(NodeId(index as u32))
    }

    pub(super) fn horizon(&self) -> usize {
        self.layers.len() - 1
    }

    /// The positions valued since the root was set.
    pub(super) fn nodes_valued(&self) -> u64 {
        self.scratch.nodes
    }

    /// Whether there is anything left to try, and room for it.
    pub(super) fn can_grow(&self) -> bool {
        let inner = &self.layers[..self.horizon()];
        self.nodes.len() < MOST_NODES && inner.iter().any(|layer| !layer.frontier.is_empty())
    }

    /// The best of the longest lines, and empty only if no piece can be placed.
    pub(super) fn principal_variation(&self) -> Vec<Move> {
        match self.best().filter(|&best| best != ROOT) {
            Some(best) => {
                let mut line: Vec<Move> = self.path_to_root(best).map(|(_, mv)| mv).collect();
                line.reverse();
                line
            }
            None => self.first_moves().take(1).collect(),
        }
    }

    /// What the best line is worth. One that ends before the horizon has topped out.
    pub(super) fn best_value(&self) -> f32 {
        let best = self.layers[self.horizon()].best;
        best.map_or(self.expander.top_out_value(), |best| {
            self.node(ROOT).value + self.node(best).score
        })
    }

    /// The root's moves as they look with no search, best first.
    pub(super) fn first_moves(&self) -> impl Iterator<Item = Move> {
        self.node(ROOT).candidates.iter().map(|candidate| candidate.mv)
    }

    #[cfg(feature = "lab")]
    pub(super) fn lesson(&self) -> crate::value::Lesson {
        self.expander.lesson(&self.node(ROOT).state)
    }

    /// Tries up to `width` more moves from `depth`.
    pub(super) fn widen(&mut self, depth: usize, width: usize, threads: &Threads) {
        let first = self.nodes.len();
        // A mean takes several times the work, and a line that ends without one takes no more.
        let width = match depth + 1 == self.horizon() {
            true if self.expectimax => width.div_ceil(4),
            true => 1,
            false => width,
        };
        while self.nodes.len() < (first + width).min(MOST_NODES)
            && let Some(FrontierEntry { parent, candidate, .. }) = self.layers[depth].frontier.pop()
        {
            let mv = self.node(parent).candidates[candidate].mv;
            self.nodes[parent.0 as usize].tried |= 1 << candidate;
            self.offer_next_candidate(parent);
            if let Some(node) = self.child(parent, mv).filter(|node| self.is_novel(node)) {
                self.nodes.push(node);
            }
        }
        self.explore_from(first, threads);
    }

    /// Adds a line that was found by other means, as far as the horizon allows.
    pub(super) fn follow(&mut self, line: &[Move]) {
        let mut parent = ROOT;
        for &mv in line.iter().take(self.horizon()) {
            let Some(node) = self.child(parent, mv) else { return };
            self.is_novel(&node);
            parent = NodeId(self.nodes.len() as u32);
            self.nodes.push(node);
            self.explore_from(parent.0 as usize, &Threads::default());
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn best(&self) -> Option<NodeId> {
        self.layers.iter().rev().find_map(|layer| layer.best)
    }

    /// Each move from `id` back to the root, with the node that it was made from.
    fn path_to_root(&self, id: NodeId) -> impl Iterator<Item = (NodeId, Move)> {
        std::iter::successors(self.node(id).origin, |&(parent, _)| self.node(parent).origin)
    }

    fn weight(&self, depth: usize) -> f32 {
        self.discount.powi(depth as i32)
    }

    /// None if the move tops out.
    fn child(&mut self, parent: NodeId, mv: Move) -> Option<Node> {
        let Node { mut state, depth, .. } = *self.node(parent);
        let attack = self.expander.play(&mut state, mv, self.expander.queue[depth], depth)?;
        let (origin, candidates) = (Some((parent, mv)), Candidates::new());
        let (depth, value, score, tried) = (depth + 1, 0.0, 0.0, 0);
        Some(
            self.valued(
                Node { state, origin, depth, attack, value, score, candidates, tried },
                parent,
            ),
        )
    }

    fn valued(&mut self, mut node: Node, parent: NodeId) -> Node {
        node.value = self.expander.value(&node.state, node.depth, &mut self.scratch);
        let parent = self.node(parent);
        node.score =
            parent.score + self.weight(parent.depth) * (node.attack + node.value - parent.value);
        node
    }

    /// Merges transpositions: one is worth a second node only if that has the better score.
    fn is_novel(&mut self, node: &Node) -> bool {
        match self.layers[node.depth].transpositions.entry(node.state.key()) {
            Entry::Occupied(known) if *known.get() >= node.score => return false,
            entry => entry.insert_entry(node.score),
        };
        true
    }

    /// Looks ahead from the new nodes, which are all at one depth. Each is worked out by itself, so
    /// the number of threads changes nothing but the time.
    fn explore_from(&mut self, first: usize, threads: &Threads) {
        let (expander, horizon) = (&self.expander, self.horizon());
        let expectimax_weight = self.expectimax.then(|| self.weight(horizon));
        let explore = |scratch: &mut Scratch, node: &mut Node| {
            if node.depth < horizon {
                node.candidates = expander.candidates(&node.state, node.value, node.depth, scratch);
            } else if let Some(weight) = expectimax_weight {
                node.score += weight * expander.expectimax_gain(&node.state, node.value, scratch);
            }
        };
        let new = &mut self.nodes[first..];
        if threads.count() == 1 || new.len() == 1 {
            new.iter_mut().for_each(|node| explore(&mut self.scratch, node));
        } else {
            let new = Vec::from_iter(new.iter_mut().map(Mutex::new));
            let counts = threads.map(&new, Scratch::default, |scratch, node| {
                explore(scratch, &mut node.lock().expect("one thread takes each node"));
                std::mem::take(&mut scratch.nodes)
            });
            self.scratch.nodes += counts.iter().sum::<u64>();
        }
        (first..self.nodes.len()).for_each(|index| self.enter(NodeId(index as u32)));
    }

    /// Lets a finished node compete, as the end of a line and as the start of others.
    fn enter(&mut self, id: NodeId) {
        let node = &self.nodes[id.0 as usize];
        let best = &mut self.layers[node.depth].best;
        if best.is_none_or(|best| self.nodes[best.0 as usize].score < node.score) {
            *best = Some(id);
        }
        self.offer_next_candidate(id);
    }

    fn offer_next_candidate(&mut self, parent: NodeId) {
        let node = self.node(parent);
        let (candidate, depth) = (node.tried.trailing_ones() as usize, node.depth);
        if let Some(gain) = node.candidates.get(candidate).map(|candidate| candidate.gain) {
            let score = node.score + self.weight(depth) * gain;
            self.layers[depth].frontier.push(FrontierEntry { score, parent, candidate });
        }
    }

    /// Takes over what `old` has under `top`, valued afresh for the pieces that are now known.
    fn reuse_subtree(&mut self, old: Self, top: NodeId) {
        let (top_depth, old_horizon) = (old.node(top).depth, old.horizon());
        let principal_variation: Vec<NodeId> = old
            .best()
            .into_iter()
            .flat_map(|best| old.path_to_root(best))
            .map(|(id, _)| id)
            .collect();
        let mut new_ids = vec![None; old.nodes.len()];
        new_ids[top.0 as usize] = Some(ROOT);
        for (index, node) in old.nodes.into_iter().enumerate() {
            let Some((old_parent, mv)) = node.origin else { continue };
            let Some(parent) = new_ids[old_parent.0 as usize] else { continue };
            let depth = node.depth - top_depth;
            // The old horizon's nodes have no candidates, and will be found again through their
            // parents'.
            let is_kept = node.depth < old_horizon
                && depth < self.horizon()
                && (depth > 1 || self.expander.allows_first(mv.kind()))
                && (self.nodes.len() < MOST_KEPT
                    || principal_variation.contains(&NodeId(index as u32)));
            if !is_kept {
                continue;
            }
            let node =
                self.valued(Node { origin: Some((parent, mv)), depth, tried: 0, ..node }, parent);
            let parent = &mut self.nodes[parent.0 as usize];
            if let Some(candidate) =
                parent.candidates.iter().position(|candidate| candidate.mv == mv)
            {
                parent.tried |= 1 << candidate;
            }
            if self.is_novel(&node) {
                new_ids[index] = Some(NodeId(self.nodes.len() as u32));
                self.nodes.push(node);
            }
        }
    }
}
