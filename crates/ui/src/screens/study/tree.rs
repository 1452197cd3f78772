//! Lays a record's variations out on a grid: a column for each step, and a lane for each branch.

use fourfive_gomoku::{NodeId, Record};

/// A record of more nodes than this shows only the branches that leave the present line.
const MOST_SHOWN_WHOLE: usize = 1500;
/// Of such a record: how far the line is shown each way, how far a branch, and how many at a fork.
const LINE_REACH: usize = 100;
const BRANCH_REACH: usize = 2;
const MOST_BRANCHES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) node: NodeId,
    /// The number of moves up to it.
    pub(super) moves: usize,
    pub(super) column: usize,
    pub(super) lane: usize,
    /// The lane of its parent, which is one column to the left.
    pub(super) parent_lane: Option<usize>,
    /// Whether more follows it than is shown.
    pub(super) is_cut: bool,
}

#[derive(Default)]
pub(super) struct Tree {
    pub(super) spots: Vec<Spot>,
    /// By column, the first lane below all that is laid out so far.
    free_lanes: Vec<usize>,
}

impl Tree {
    /// The whole record if it is small, and otherwise the part near `line[depth]`.
    pub(super) fn around(record: &Record, line: &[(NodeId, usize)], depth: usize) -> Self {
        let is_whole = record.walk().nth(MOST_SHOWN_WHOLE).is_none();
        let near = &line[depth.saturating_sub(LINE_REACH)..line.len().min(depth + LINE_REACH)];
        let trunk: Vec<NodeId> = match is_whole {
            true => record.main_line(NodeId::ROOT).collect(),
            false => near.iter().map(|&(node, _)| node).collect(),
        };
        let moves_before =
            if is_whole { 0 } else { near[0].1 - usize::from(record.move_at(near[0].0).is_some()) };

        let mut tree = Self::default();
        // Later branches are taken first, so that each earlier one passes below them and crosses none.
        let mut waiting = vec![(trunk, moves_before, None::<Spot>)];
        while let Some((chain, moves_before, fork)) = waiting.pop() {
            let first = tree.spots.len();
            tree.lay(record, &chain, moves_before, fork);
            for (index, &spot) in
                tree.spots[first..].iter().enumerate().filter(|_| is_whole || fork.is_none())
            {
                let others =
                    record.children(spot.node).filter(|child| chain.get(index + 1) != Some(child));
                let others: Vec<NodeId> =
                    others.take(if is_whole { usize::MAX } else { MOST_BRANCHES }).collect();
                let reach = if is_whole { usize::MAX } else { BRANCH_REACH };
                let branch = |&start: &NodeId| {
                    (record.main_line(start).take(reach).collect(), spot.moves, Some(spot))
                };
                waiting.extend(others.iter().rev().map(branch));
            }
        }
        tree
    }

    pub(super) fn columns(&self) -> usize {
        self.free_lanes.len()
    }

    pub(super) fn lanes(&self) -> usize {
        self.free_lanes.iter().copied().max().unwrap_or(0)
    }

    /// Puts a chain of nodes in the first lane that is free along all its length.
    fn lay(&mut self, record: &Record, chain: &[NodeId], mut moves: usize, fork: Option<Spot>) {
        let first = fork.map_or(0, |fork| fork.column + 1);
        let end = first + chain.len();
        self.free_lanes.resize(end.max(self.columns()), 0);
        // The line down from the fork needs the column before, too.
        let taken = &mut self.free_lanes[first.saturating_sub(1)..end];
        let lane = taken.iter().copied().max().unwrap_or(0);
        taken.fill(lane + 1);
        for (column, &node) in (first..).zip(chain) {
            moves += usize::from(record.move_at(node).is_some());
            let parent_lane = if column == first { fork.map(|fork| fork.lane) } else { Some(lane) };
            let is_cut = column + 1 == end && record.children(node).next().is_some();
            self.spots.push(Spot { node, moves, column, lane, parent_lane, is_cut });
        }
    }
}

#[test]
fn every_node_has_a_spot_of_its_own_and_early_branches_pass_below_later_ones() {
    let sgf = "(;(;B[aa](;W[ab](;B[ac])(;B[ad]))(;W[ae];B[af]))(;B[ag]))";
    let record = fourfive_gomoku::RecordFile::from_text(sgf, &Default::default())
        .unwrap()
        .open(0)
        .unwrap()
        .record;
    let tree = Tree::around(&record, &[(NodeId::ROOT, 0)], 0);
    let place = |node| {
        tree.spots.iter().find(|spot| spot.node == node).map(|spot| (spot.column, spot.lane))
    };
    let places: Vec<_> = record.walk().filter_map(place).collect();
    assert_eq!(places, [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (2, 2), (3, 2), (1, 3)]);
}
