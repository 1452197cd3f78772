//! A forced win as a tree, with an answer to each defence that matters.

use std::collections::{HashSet, VecDeque};

use fourfive_gomoku::{Move, Point, Position};

use super::{after, distinct_moves};
use crate::grid::Grid;
use crate::search::SearchMode;
use crate::{Engine, Limits};

/// More could not be read by anyone.
const MOST_LINES: usize = 400;
const NODES_FOR_A_WIN: u64 = 3_000_000;
const NODES_FOR_THE_SAME_THREAT: u64 = 50_000;

/// The winner has one move at each turn. The loser has each reply that parries the threat; after any
/// other, the threat is simply carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ProofTree {
    /// From the winner's first move to a five, or to a position that an earlier line has reached.
    pub lines: Vec<Vec<Move>>,
    /// Otherwise a limit was met, and some replies are not answered.
    pub is_whole: bool,
}

impl Engine {
    /// The tree of the win that the solver proves for the side to move, if it proves one.
    pub fn proof_tree(&mut self, position: &Position, limits: &Limits) -> Option<ProofTree> {
        let (began, each) =
            (limits.now(), Limits { nodes: Some(NODES_FOR_A_WIN), ..limits.clone() });
        let win = self.plainest_win(position, &each)?;
        let (mut tree, mut seen) =
            (ProofTree { lines: vec![win.clone()], is_whole: true }, HashSet::new());
        // Breadth first, so that a tree that is cut short has all the early defences.
        let mut queue = VecDeque::from([(Vec::new(), position.clone(), win)]);
        while let Some((way, position, win)) = queue.pop_front() {
            // Against fours there is no choice of replies.
            if win.len() <= 3 || self.win_by_fours(&position, &each).is_some_and(|line| line == win)
            {
                continue;
            }
            let (attacked, way) = (after(&position, win[0]), [&way[..], &win[..1]].concat());
            queue.push_back((
                [&way[..], &win[1..2]].concat(),
                after(&attacked, win[1]),
                win[2..].to_vec(),
            ));
            let parries = self.parries(&attacked, &each);
            for reply in parries.into_iter().map(Move::Place).filter(|&reply| reply != win[1]) {
                if tree.lines.len() >= MOST_LINES || limits.is_spent(0, began) {
                    return Some(ProofTree { is_whole: false, ..tree });
                }
                let (defended, way) = (after(&attacked, reply), [&way[..], &[reply]].concat());
                let is_new = seen.insert(defended.canonical().key);
                let win = is_new.then(|| self.plainest_win(&defended, &each)).flatten();
                tree.is_whole &= win.is_some() || !is_new;
                tree.lines.push([&way[..], win.as_deref().unwrap_or_default()].concat());
                queue.extend(win.map(|win| (way, defended, win)));
            }
        }
        tree.is_whole &= !limits.is_spent(0, began);
        Some(tree)
    }

    /// The replies after which the attacker has no win by fours or, if the threat is a quieter one,
    /// none that begins as it does.
    fn parries(&mut self, position: &Position, limits: &Limits) -> Vec<Point> {
        let passed = after(position, Move::Pass);
        let quiet_threat = match self.win_by_fours(&passed, limits) {
            Some(_) => None,
            None => self.plainest_win(&passed, limits).and_then(|win| win[0].point()),
        };
        let mut replies = distinct_moves(position);
        replies.retain(|&reply| {
            let defended = after(position, Move::Place(reply));
            let mut still_wins = |first: Point| {
                let limits = Limits {
                    nodes: Some(NODES_FOR_THE_SAME_THREAT),
                    only: vec![first],
                    ..limits.clone()
                };
                let search = self.search(
                    Grid::new(&defended),
                    &limits,
                    limits.now(),
                    SearchMode::Proving,
                    &mut |_| {},
                );
                search.score().is_win() && search.best_move() == Move::Place(first)
            };
            !quiet_threat.is_some_and(&mut still_wins)
                && self.win_by_fours(&defended, limits).is_none()
        });
        replies
    }
}
