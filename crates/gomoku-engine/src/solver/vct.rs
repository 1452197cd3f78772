//! A win by continuous threats (VCT), by depth-first proof-number search (df-pn).
//!
//! A position's proof number is about how many leaves must still be won to prove the win, and its
//! disproof number how many must be lost to refute it. The search always works where one of them is
//! least. So it follows a long and narrow attack to its end, where alpha-beta would stop at its depth.

use std::collections::HashMap;
use std::time::Duration;

use crate::Limits;
use crate::grid::{Cell, CellSet, Grid, Shape, Verdict};
use crate::nnue::{Network, POLICY_PER_LOGIT};
use crate::search::Stopped;

/// About 35 MB.
const MOST_POSITIONS: usize = 900_000;
const INFINITE: u32 = 1 << 30;
/// The numbers of a leaf that nothing is known of.
const LEAF: u32 = 4;

/// From the side to move: what it costs to show that it gets its way, and that it does not.
#[derive(Clone, Copy)]
struct Numbers {
    own: u32,
    theirs: u32,
    /// Once it is decided: in how many moves the threats on the board show it.
    moves: u8,
}

impl Numbers {
    const WON: Self = Self { own: 0, theirs: INFINITE, moves: 0 };
    const LOST: Self = Self { own: INFINITE, theirs: 0, moves: 0 };
}

/// What came of a [`ProofSearch`].
pub(super) enum Attack {
    /// With both sides' moves, up to the attacker's last that is needed to make the win plain.
    Won(Vec<Cell>),
    /// No run of threats wins, or there is no room to find one.
    Failed,
    Unfinished,
}

/// It can be run again, and goes on from what it knows.
pub(super) struct ProofSearch {
    grid: Grid,
    table: HashMap<u64, Numbers>,
    pub(super) nodes: u64,
}

impl ProofSearch {
    /// The side to move attacks.
    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, table: HashMap::new(), nodes: 0 }
    }

    pub(super) fn run(
        &mut self,
        network: &mut Network,
        limits: &Limits,
        began: Duration,
    ) -> Attack {
        self.nodes = 0;
        match self.expand([INFINITE - 1; 2], network, (limits, began)) {
            Ok(Numbers { own: 0, .. }) => Attack::Won(self.line()),
            Err(Stopped) if self.table.len() < MOST_POSITIONS => Attack::Unfinished,
            Ok(_) | Err(Stopped) => Attack::Failed,
        }
    }

    fn is_attacking(&self) -> bool {
        self.grid.ply().is_multiple_of(2)
    }

    /// The moves that matter, unless the position is decided. A defender who is not threatened has won.
    fn moves(&mut self) -> Result<CellSet, Numbers> {
        let (is_attacking, grid) = (self.is_attacking(), &mut self.grid);
        let cells = match grid.verdict() {
            Verdict::Win(_) => return Err(Numbers::WON),
            Verdict::Loss(_) => return Err(Numbers::LOST),
            Verdict::Block(_) | Verdict::Blocks => grid.blocks(),
            Verdict::Open if is_attacking => {
                let may_threaten = |&cell: &Cell| {
                    grid.shapes(cell, grid.turn()).all().iter().any(|&shape| shape >= Shape::Three)
                };
                let allowed = grid.defences().map_or(grid.candidates(), |(cells, _)| cells);
                allowed.into_iter().filter(may_threaten).collect()
            }
            Verdict::Open => grid.defences().ok_or(Numbers::WON)?.0,
        };
        Ok(cells.into_iter().filter(|&cell| grid.is_legal(cell)).collect())
    }

    /// Works on the present position until one of its numbers reaches its threshold.
    fn expand(
        &mut self,
        thresholds: [u32; 2],
        network: &mut Network,
        limits: (&Limits, Duration),
    ) -> Result<Numbers, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(128)
            && (limits.0.is_spent(self.nodes, limits.1) || self.table.len() >= MOST_POSITIONS)
        {
            return Err(Stopped);
        }
        let mut children = match self.moves() {
            Ok(cells) => self.children(cells, network),
            Err(decided) => return Ok(self.note(decided)),
        };
        loop {
            // The mover needs one move that works, and the opponent an answer to all.
            children.sort_by_key(|(_, child)| (child.theirs, child.moves));
            let Some(&(cell, best)) = children.first() else { return Ok(self.note(Numbers::LOST)) };
            let sum = children.iter().map(|(_, child)| u64::from(child.own)).sum::<u64>();
            let theirs =
                if best.theirs == 0 { INFINITE } else { sum.min((INFINITE - 1).into()) as u32 };
            let longest =
                children.iter().map(|(_, child)| child.moves).max().filter(|_| theirs == 0);
            let numbers = Numbers {
                own: best.theirs,
                theirs,
                moves: longest.unwrap_or(best.moves).saturating_add(1),
            };
            if numbers.own >= thresholds[0] || numbers.theirs >= thresholds[1] {
                return Ok(self.note(numbers));
            }
            // It stays with a move until that is clearly worse than the next, or it would go back and forth (1 + ε).
            let second = children.get(1).map_or(INFINITE, |(_, child)| child.theirs);
            let inner =
                [thresholds[1] - theirs + best.own, thresholds[0].min(second + second / 2 + 1)];
            self.grid.play(cell);
            let found = self.expand(inner, network, limits);
            self.grid.undo();
            children[0].1 = found?;
        }
    }

    /// Each move with the numbers after it. One that the policy thinks little of begins as hard to prove.
    fn children(&mut self, cells: CellSet, network: &mut Network) -> Vec<(Cell, Numbers)> {
        let mut policies = Vec::from_iter(cells.into_iter().map(|cell| (cell, 0)));
        if policies.len() > 1 {
            policies.clear();
            network.policy_logits(&self.grid, cells, !self.is_attacking(), |cell, policy| {
                policies.push((cell, policy))
            });
        }
        let best = policies.iter().map(|&(_, policy)| policy).max().unwrap_or(0);
        let child = |(cell, policy): (Cell, i32)| {
            let gap = ((best - policy) as f32 / POLICY_PER_LOGIT).min(12.0);
            let guess =
                Numbers { own: LEAF, theirs: (LEAF as f32 * (1.0 + gap * gap)) as u32, moves: 0 };
            (cell, self.table.get(&self.grid.key_after(cell)).copied().unwrap_or(guess))
        };
        policies.into_iter().map(child).collect()
    }

    fn note(&mut self, numbers: Numbers) -> Numbers {
        self.table.insert(self.grid.key(), numbers);
        numbers
    }

    /// The attacker's quickest moves against the defender's slowest.
    fn line(&mut self) -> Vec<Cell> {
        let mut line = Vec::new();
        while let Ok(cells) = self.moves() {
            let known = cells
                .into_iter()
                .filter_map(|cell| Some((cell, *self.table.get(&self.grid.key_after(cell))?)));
            let next = match self.is_attacking() {
                true => known
                    .filter(|(_, after)| after.theirs == 0)
                    .min_by_key(|(_, after)| after.moves),
                false => known.max_by_key(|(_, after)| after.moves),
            };
            let Some((cell, _)) = next else { break };
            line.push(cell);
            self.grid.play(cell);
        }
        line.iter().for_each(|_| self.grid.undo());
        line.truncate(line.len() / 2 * 2);
        line
    }
}
