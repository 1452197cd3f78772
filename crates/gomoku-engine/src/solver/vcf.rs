//! The shortest win by continuous fours (VCF). Every four is tried, with one more allowed in each
//! round, so the first win found is a shortest one.

use std::time::Duration;

use fourfive_gomoku::Move;

use super::Solution;
use crate::Limits;
use crate::grid::{Cell, CellSet, Grid, Role, Threat};
use crate::search::Stopped;

pub(super) fn shortest_win(grid: Grid, limits: &Limits) -> Solution {
    let failures = vec![0; VcfSearch::TABLE_SIZE];
    let mut attack = VcfSearch { grid, limits, began: limits.now(), nodes: 0, failures };
    let mut fours = 0;
    loop {
        match attack.attack(fours) {
            Ok(End::Won(line)) => return Solution::Win(line.into_iter().rev().collect()),
            Ok(End::Refuted) => return Solution::None,
            Ok(End::CutShort) => fours += 1,
            Err(Stopped) => return Solution::Unknown,
        }
    }
}

enum End {
    /// With the line, last move first.
    Won(Vec<Move>),
    /// More fours might still win.
    CutShort,
    /// No number of fours would.
    Refuted,
}

impl End {
    fn preceded_by(mut self, mv: Move) -> Self {
        if let Self::Won(line) = &mut self {
            line.push(mv);
        }
        self
    }
}

struct VcfSearch<'a> {
    grid: Grid,
    limits: &'a Limits,
    began: Duration,
    nodes: u64,
    /// A transposition table of positions with no win in so many fours: the key, with that number
    /// for its lowest byte. Fours can be played in any order, so most positions are met very many
    /// times.
    failures: Vec<u64>,
}

impl VcfSearch<'_> {
    const TABLE_SIZE: usize = 1 << 22;
    const ANY_NUMBER: u8 = u8::MAX;

    /// The attacker is to move, and may play so many fours before the five.
    fn attack(&mut self, fours: u8) -> Result<End, Stopped> {
        let (side, key) = (self.grid.turn(), self.grid.key());
        if let Some(five) = self.grid.offering(side, Threat::Five).next() {
            return Ok(End::Won(vec![Move::Place(five.point())]));
        }
        let slot = key as usize % Self::TABLE_SIZE;
        match self.failures[slot] as u8 {
            _ if self.failures[slot] >> 8 != key >> 8 => {}
            Self::ANY_NUMBER => return Ok(End::Refuted),
            known if known >= fours => return Ok(End::CutShort),
            _ => {}
        }
        let mut end = End::Refuted;
        // With no four to block, every vacant point is among the blocks.
        for cell in self.grid.fours(side) & self.grid.blocks() {
            if !self.grid.is_legal(cell) {
                continue;
            }
            if fours < self.fewest_fours_with(cell) {
                end = End::CutShort;
                continue;
            }
            match self.after(cell, |attack| attack.defend(fours - 1))? {
                End::Refuted => {}
                End::CutShort => end = End::CutShort,
                won => return Ok(won),
            }
        }
        let fours = if matches!(end, End::Refuted) { Self::ANY_NUMBER } else { fours };
        self.failures[slot] = key >> 8 << 8 | u64::from(fours);
        Ok(end)
    }

    /// A plain four can be blocked, and so is not the last, unless the block is forbidden.
    fn fewest_fours_with(&self, cell: Cell) -> u8 {
        let side = self.grid.turn();
        let may_end_it = self.grid.threat(cell, side) == Threat::OpenFour
            || self.grid.role(side) == Role::RenjuWhite;
        if may_end_it { 1 } else { 2 }
    }

    /// The defender faces a four, and has no five to make. The longest defence gives the line.
    fn defend(&mut self, fours: u8) -> Result<End, Stopped> {
        let blocks: CellSet =
            self.grid.blocks().into_iter().filter(|&cell| self.grid.is_legal(cell)).collect();
        if blocks.is_empty() {
            return Ok(End::Won(self.last_moves()));
        }
        let mut longest = Vec::new();
        for block in blocks {
            match self.after(block, |attack| attack.attack(fours))? {
                End::Won(line) if line.len() > longest.len() => longest = line,
                End::Won(_) => {}
                failed => return Ok(failed),
            }
        }
        Ok(End::Won(longest))
    }

    /// The five, after the most natural of the defender's useless moves.
    fn last_moves(&mut self) -> Vec<Move> {
        let (attacker, grid) = (self.grid.turn().opponent(), &mut self.grid);
        let five = |grid: &mut Grid| grid.offering(attacker, Threat::Five).next();
        let mut tries =
            grid.offering(attacker, Threat::Five).chain(grid.candidates()).chain(grid.vacant());
        let last_try = tries.find(|&cell| grid.is_legal(cell));
        let five = match last_try {
            Some(cell) => grid.after(cell, five),
            None => five(grid),
        };
        [five, last_try]
            .map(|cell| cell.map_or(Move::Pass, |cell| Move::Place(cell.point())))
            .into()
    }

    fn after(
        &mut self,
        cell: Cell,
        search: impl FnOnce(&mut Self) -> Result<End, Stopped>,
    ) -> Result<End, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) && self.limits.is_spent(self.nodes, self.began) {
            return Err(Stopped);
        }
        self.grid.play(cell);
        let end = search(self);
        self.grid.undo();
        Ok(end?.preceded_by(Move::Place(cell.point())))
    }
}
