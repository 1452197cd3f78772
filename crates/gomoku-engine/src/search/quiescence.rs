//! Quiescence search: at the horizon, forced blocks are played out, and the mover looks for a VCF.

use super::worker::{Stopped, Worker};
use crate::Score;
use crate::grid::{Cell, CellSet, Role, Threat, Verdict};

impl Worker<'_> {
    /// The score of an open position that is searched no further. Only a score below `beta` is
    /// worth trying to raise.
    pub(super) fn quiescence(&mut self, stand_pat: Score, beta: Score) -> Result<Score, Stopped> {
        if stand_pat >= beta {
            return Ok(stand_pat);
        }
        Ok(self.quick_vcf(None, self.tuning.quiescence_fours as u32)?.unwrap_or(stand_pat))
    }

    /// A win for the side to move, if a quick look finds one. Each four must follow up the `last`
    /// and prepare the next, which misses a few wins and saves most of the work.
    fn quick_vcf(&mut self, last: Option<Cell>, fours: u32) -> Result<Option<Score>, Stopped> {
        let side = self.grid.turn();
        // Against Black in Renju any four may win, by a block that is forbidden.
        let sets_traps = self.grid.role(side) == Role::RenjuWhite;
        let least = if sets_traps { Threat::Four } else { Threat::FourAndMore };
        if fours == 0 || !self.grid.threats(side).reaches(least) {
            return Ok(None);
        }
        for cell in self.grid.fours(side) {
            let is_promising = self.grid.threat(cell, side) >= least
                && last.is_none_or(|last| cell.lines_up_with(last));
            if is_promising
                && self.grid.is_legal(cell)
                && let Some(win) = self.play_four(cell, fours)?
            {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    /// The attacker's win, if the four at `cell` leads to one against every block.
    fn play_four(&mut self, cell: Cell, fours: u32) -> Result<Option<Score>, Stopped> {
        self.after(cell, |worker| {
            let blocks = match worker.grid.verdict() {
                Verdict::Loss(moves) => return Ok(Some(Score::win_in(worker.grid.ply() + moves))),
                Verdict::Block(block) => CellSet::from_iter([block]),
                Verdict::Blocks => worker.grid.blocks(),
                Verdict::Win(_) | Verdict::Open => return Ok(None),
            };
            let mut slowest = Score::INFINITE;
            for block in blocks {
                match worker.after(block, |worker| worker.go_on_attacking(cell, fours - 1))? {
                    Some(win) => slowest = slowest.min(win),
                    None => return Ok(None),
                }
            }
            Ok(Some(slowest))
        })
    }

    fn go_on_attacking(&mut self, last: Cell, fours: u32) -> Result<Option<Score>, Stopped> {
        match self.grid.verdict() {
            Verdict::Win(moves) => Ok(Some(Score::win_in(self.grid.ply() + moves))),
            Verdict::Open => self.quick_vcf(Some(last), fours),
            Verdict::Block(block)
                if fours > 0 && self.grid.threat(block, self.grid.turn()).makes_four() =>
            {
                self.play_four(block, fours)
            }
            _ => Ok(None),
        }
    }
}
