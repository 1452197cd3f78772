//! The faults that a move can have. Each is a test of the board that owes nothing to the bot.

use fourfive_blocks::{Board, Cell, Kind, Spin};
use fourfive_common::Stop;

use super::Reason;
use super::judge::Judge;
use super::race::{self, Goal};
use crate::field::{FULL_ROW, Field};
use crate::follower::{self, Follower};
use crate::perfect::PerfectClearSearch;
use crate::{Move, Plan, Sight};

const COLUMNS: std::ops::Range<i8> = 0..Board::WIDTH as i8;
/// Nobody can be blamed for missing a longer one.
const LONGEST_PERFECT_CLEAR: usize = 4;
const SHALLOWEST_WELL: i8 = 3;
const RISKY_HEIGHT: u32 = 12;

/// A fault of the move that was played, and the moves that do not have it.
pub(super) struct Fault {
    pub(super) reason: Reason,
    pub(super) cells: Vec<Cell>,
    pub(super) avoided_by: Vec<Move>,
}

/// What a move did to the shortest way to a race's goal.
pub(super) enum Finish {
    Kept,
    Missed { plan: Plan, pieces_lost: usize },
}

impl Judge<'_> {
    /// The most telling first.
    pub(super) fn faults(&self, played: Move) -> impl Iterator<Item = Fault> {
        let for_spins = |fault: fn(&Self, Move) -> Option<Fault>| {
            self.aim.pays_for_spins().then(|| fault(self, played)).flatten()
        };
        let faults = [
            self.top_out(played),
            for_spins(Self::lost_slot),
            self.covered_garbage(played),
            self.missed_garbage(played),
            self.hole(played),
            self.buried_hole(played),
            for_spins(Self::broken_chain),
            self.slow_tuck(played),
        ];
        faults.into_iter().flatten().filter(|fault| !fault.avoided_by.is_empty())
    }

    pub(super) fn missed_perfect_clear(&self, played: Move) -> Option<Plan> {
        let search = |sight| PerfectClearSearch::new(sight, u64::MAX, Stop::default());
        let mut short = self.sight.clone();
        short.queue.truncate(LONGEST_PERFECT_CLEAR + 1);
        let found =
            self.aim.pays_for_spins().then(|| search(&short).within(&self.reach).line())??;
        let after = self.after(played);
        let is_missed = found.len() <= LONGEST_PERFECT_CLEAR
            && after.field.height() > 0
            && search(&after).line().is_none();
        is_missed.then(|| Plan::of(&Sight { waiting: 0, ..self.sight.clone() }, &found, 0))
    }

    /// In a race whose goal is a few pieces away, nothing else matters.
    pub(super) fn finish(&self, played: Move) -> Option<Finish> {
        let (race, mut follower) = (self.race.as_ref()?, Follower::new(&self.reach));
        let own = race.finish(Some(played), |_| true).map(|line| line.len());
        let at_least = own.unwrap_or(race::LONGEST_FINISH + 2);
        let shorter = race.finish(None, |line| {
            line.len() < at_least && follower.follow(line).len() == line.len()
        });
        match shorter {
            Some(line) => {
                let plan = Plan::of(&self.sight, &follower.follow(&line), 0);
                Some(Finish::Missed { plan, pieces_lost: at_least - line.len() })
            }
            None => own.map(|_| Finish::Kept),
        }
    }

    /// How `better` differs, when `played` has no fault with a name.
    pub(super) fn difference(&self, played: Move, better: Move) -> Reason {
        let [own, other] = [played, better].map(|mv| heights(&self.after(mv).field));
        let steps = |heights: [i8; Board::WIDTH]| {
            heights.array_windows().map(|[a, b]| u32::from(a.abs_diff(*b))).sum::<u32>()
        };
        let top = |heights: [i8; Board::WIDTH]| heights.into_iter().max().unwrap_or(0) as u32;
        let wells = |heights| COLUMNS.filter(move |&x| depth(heights, x) >= SHALLOWEST_WELL);
        let before = heights(&self.sight.field);
        let new_well = wells(own)
            .find(|&x| depth(before, x) < SHALLOWEST_WELL && depth(other, x) < SHALLOWEST_WELL)
            .filter(|_| wells(own).count() > wells(other).count());
        let is_higher = top(own) >= top(other) + 2;
        match new_well {
            _ if is_higher && top(own) >= RISKY_HEIGHT => Reason::High(top(own), top(other)),
            Some(x) => Reason::DeepGap(x, depth(own, x) as u32),
            None if steps(own) >= steps(other) + 3 => Reason::Rough(steps(own), steps(other)),
            None if is_higher => Reason::High(top(own), top(other)),
            None => Reason::Outlook,
        }
    }

    fn after(&self, mv: Move) -> Sight {
        let mut after = self.sight.clone();
        after.play(mv);
        after
    }

    fn those(&self, is_free_of_it: impl Fn(Move) -> bool) -> Vec<Move> {
        self.moves.iter().copied().filter(|&mv| is_free_of_it(mv)).collect()
    }

    fn top_out(&self, played: Move) -> Option<Fault> {
        let is_fatal = |mv: Move| self.well.would_top_out(mv.placement);
        // With garbage about to rise, no other move is sure to survive.
        (self.sight.waiting == 0 && is_fatal(played)).then(|| Fault {
            reason: Reason::ToppedOut,
            cells: Vec::new(),
            avoided_by: self.those(|mv| !is_fatal(mv)),
        })
    }

    fn lost_slot(&self, played: Move) -> Option<Fault> {
        let (spin, lines) = best_spin(&self.sight).filter(|&(_, lines)| lines >= 2)?;
        let uses_it = |mv: Move| mv.spin == Spin::Full && lines_of(&self.sight.field, mv) > 0;
        let keeps_it = |mv: Move| best_spin(&self.after(mv)).is_some_and(|(_, left)| left >= lines);
        let cells = spin.placement.cells.to_vec();
        let is_t_in_view = self.sight.hold == Some(Kind::T) || self.sight.queue.contains(&Kind::T);
        if uses_it(played) || !is_t_in_view {
            None
        } else if played.kind() == Kind::T {
            Some(Fault {
                reason: Reason::WastedT(lines),
                cells,
                avoided_by: self.those(|mv| mv.is_like(spin)),
            })
        } else {
            let fault = || Fault {
                reason: Reason::SpoiledSlot(lines),
                cells,
                avoided_by: self.those(|mv| uses_it(mv) || keeps_it(mv)),
            };
            (!keeps_it(played) && follower::can_make(&self.reach.with_piece(Kind::T), spin))
                .then(fault)
        }
    }

    /// In Dig: cells over the hole of the highest garbage row, or else of the one below it.
    fn covered_garbage(&self, played: Move) -> Option<Fault> {
        let (field, grey) = (&self.sight.field, self.race.as_ref()?.grey_rows());
        (0..grey).rev().take(2).find_map(|y| {
            let hole = Cell::new(field.rows()[y].trailing_ones() as i8, y as i8);
            let is_over = |cell: Cell| cell.x == hole.x && cell.y > hole.y;
            let covers = |mv: Move| {
                !mv.placement.cells.contains(&hole) && lasting_cells(field, mv).any(is_over)
            };
            covers(played).then(|| Fault {
                reason: Reason::CoveredGarbage(hole.x),
                cells: vec![hole],
                avoided_by: self.those(|mv| !covers(mv)),
            })
        })
    }

    fn missed_garbage(&self, played: Move) -> Option<Fault> {
        let race = self.race.as_ref().filter(|race| race.goal == Goal::Garbage)?;
        let y = race.grey_rows().checked_sub(1)?;
        let hole = Cell::new(self.sight.field.rows()[y].trailing_ones() as i8, y as i8);
        (race.progress(played) == 0).then(|| Fault {
            reason: Reason::MissedGarbage(hole.x),
            cells: vec![hole],
            avoided_by: self.those(|mv| mv.placement.cells.contains(&hole)),
        })
    }

    fn slow_tuck(&self, played: Move) -> Option<Fault> {
        let is_tucked = |mv| race::is_tucked(&self.sight.field, mv);
        (self.race.as_ref()?.goal == Goal::Lines && is_tucked(played)).then(|| Fault {
            reason: Reason::SlowTuck,
            cells: Vec::new(),
            avoided_by: self.those(|mv| !is_tucked(mv)),
        })
    }

    fn hole(&self, played: Move) -> Option<Fault> {
        let (field, tops) = (&self.sight.field, heights(&self.sight.field));
        let cells = newly_covered(field, played);
        let avoided_by =
            (!cells.is_empty()).then(|| self.those(|mv| newly_covered(field, mv).is_empty()))?;
        let is_well =
            |&x: &i8| cells.iter().any(|cell| cell.x == x) && depth(tops, x) >= SHALLOWEST_WELL;
        let falling = self.sight.queue[0];
        let reason = match COLUMNS.clone().find(is_well) {
            Some(x) => Reason::CoveredWell(x),
            None if played.kind() == falling
                && avoided_by.iter().all(|mv| mv.kind() != falling) =>
            {
                Reason::NeededHold
            }
            None => Reason::Hole,
        };
        Some(Fault { reason, cells, avoided_by })
    }

    fn buried_hole(&self, played: Move) -> Option<Fault> {
        let (field, tops) = (&self.sight.field, heights(&self.sight.field));
        let cells_of = |y| COLUMNS.map(move |x| Cell::new(x, y));
        let is_covered = |cell: Cell| field.is_free(cell) && cell.y < tops[cell.x as usize];
        // A gap that is open at the side can still be filled, and needs no digging.
        let is_shut = |cell: Cell| {
            [-1, 1]
                .into_iter()
                .map(|x| cell + Cell::new(x, 0))
                .all(|side| !field.is_free(side) || is_covered(side))
        };
        let hole = (0..field.height() as i8)
            .rev()
            .flat_map(cells_of)
            .find(|&cell| is_covered(cell) && is_shut(cell))?;
        let buries =
            |mv: Move| lasting_cells(field, mv).any(|cell| cell.x == hole.x && cell.y > hole.y);
        buries(played).then(|| Fault {
            reason: Reason::BuriedHole(hole.x),
            cells: vec![hole],
            avoided_by: self.those(|mv| !buries(mv)),
        })
    }

    fn broken_chain(&self, played: Move) -> Option<Fault> {
        let keeps_it = |mv| self.after(mv).chains.last_was_difficult;
        let (lines, rows) = (
            lines_of(&self.sight.field, played),
            self.sight.field.rows_with(played.placement.cells),
        );
        let cleared = (0..)
            .zip(rows)
            .filter(|&(_, row)| row == FULL_ROW)
            .flat_map(|(y, _)| COLUMNS.map(move |x| Cell::new(x, y)));
        (self.sight.chains.last_was_difficult && !keeps_it(played)).then(|| Fault {
            reason: Reason::BrokeBackToBack(lines),
            cells: cleared.filter(|cell| !played.placement.cells.contains(cell)).collect(),
            avoided_by: self.those(keeps_it),
        })
    }
}

fn heights(field: &Field) -> [i8; Board::WIDTH] {
    std::array::from_fn(|x| {
        field.stack().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as i8 + 1)
    })
}

/// How far column `x` lies below the lower of its neighbours.
fn depth(heights: [i8; Board::WIDTH], x: i8) -> i8 {
    let neighbours = [x - 1, x + 1].into_iter().filter_map(|x| heights.get(x as usize));
    neighbours.min().map_or(0, |lowest| lowest - heights[x as usize])
}

fn lines_of(field: &Field, mv: Move) -> u8 {
    { *field }.lock(mv.placement.cells)
}

/// The piece's cells that are not cleared at once.
fn lasting_cells(field: &Field, mv: Move) -> impl Iterator<Item = Cell> {
    let rows = field.rows_with(mv.placement.cells);
    mv.placement.cells.into_iter().filter(move |cell| rows[cell.y as usize] != FULL_ROW)
}

/// The empty cells that had nothing above them, and now have.
fn newly_covered(field: &Field, mv: Move) -> Vec<Cell> {
    let tops = heights(field);
    let below = |roof: Cell| (tops[roof.x as usize]..roof.y).map(move |y| Cell::new(roof.x, y));
    let mut cells = Vec::from_iter(
        lasting_cells(field, mv).flat_map(below).filter(|cell| !mv.placement.cells.contains(cell)),
    );
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The full T-spin that would clear most, if a T came now.
fn best_spin(sight: &Sight) -> Option<(Move, u8)> {
    let spins = sight.moves_of(Kind::T).into_iter().filter(|mv| mv.spin == Spin::Full);
    spins.map(|mv| (mv, lines_of(&sight.field, mv))).max_by_key(|&(_, lines)| lines)
}
