//! Finding a way to empty the board with the pieces that are known.

use fourfive_blocks::{Board, Kind, Reach, Spin};
use fourfive_common::Stop;
use rustc_hash::FxHashSet;

use crate::field::{FULL_ROW, Field};
use crate::follower::Follower;
use crate::moves::{Generator, Landings};
use crate::{Move, Plan, Sight};

/// So many rows fit in one word.
pub(crate) const MOST_ROWS: usize = 6;
/// Beyond this many, failures are no longer remembered, which keeps the memory under 100 MB.
const MOST_REMEMBERED: usize = 3 << 20;
/// Each row's first column.
const FIRST_COLUMN: u64 = ((1 << (MOST_ROWS * Board::WIDTH)) - 1) / FULL_ROW as u64;

/// The answer of [`perfect_clear`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PerfectClear {
    /// These moves leave the board empty, and no fewer do.
    Found(Plan),
    /// There is none that takes six rows or fewer.
    None,
    /// The search was stopped first.
    Unknown,
}

/// Looks for a perfect clear with hold and the pieces of `sight`.
///
/// ```
/// use fourfive_blocks::{Board, Kind};
/// use fourfive_blocks_bot::{PerfectClear, Sight, Stop, perfect_clear};
///
/// let sight = Sight::new(&"######..../######....".parse()?, &[Kind::L, Kind::S, Kind::L]);
/// let PerfectClear::Found(plan) = perfect_clear(&sight, &Stop::default()) else { panic!() };
/// assert_eq!(plan.steps.len(), 2);
/// # Ok::<(), fourfive_blocks::BoardError>(())
/// ```
pub fn perfect_clear(sight: &Sight, stop: &Stop) -> PerfectClear {
    let mut search = PerfectClearSearch::new(sight, u64::MAX, stop.clone());
    match search.line() {
        Some(line) => PerfectClear::Found(Plan::of(sight, &line, search.nodes)),
        None if stop.is_raised() => PerfectClear::Unknown,
        None => PerfectClear::None,
    }
}

/// If a perfect clear of six rows or fewer could depend on pieces that `sight` does not show: how
/// many pieces the smallest such takes. Only if there is none does a failed search settle the matter.
pub fn perfect_clear_beyond(sight: &Sight) -> Option<usize> {
    let known = sight.queue.len() + usize::from(sight.hold.is_some());
    // Hold lets the last of them be exchanged for one more.
    sizes(&sight.field).map(|(_, pieces)| pieces).find(|&pieces| pieces >= known)
}

/// Each number of rows that whole pieces could fill, with those pieces.
fn sizes(field: &Field) -> impl Iterator<Item = (usize, usize)> + use<> {
    let cells = field.cell_count() as usize;
    (field.height().max(1)..=MOST_ROWS).filter_map(move |rows| {
        let empty = rows * Board::WIDTH - cells;
        (empty > 0 && empty.is_multiple_of(4)).then_some((rows, empty / 4))
    })
}

/// A depth-first search that fills a fixed number of rows.
pub(crate) struct PerfectClearSearch<'a> {
    sight: &'a Sight,
    generator: Generator,
    /// The piece in hold, and then the queue. The first is the spare one.
    pieces: Vec<Kind>,
    /// The cells and the spare piece of positions that lead nowhere, each under its depth.
    failed: Vec<FxHashSet<u64>>,
    remembered: usize,
    nodes: u64,
    budget: u64,
    stop: Stop,
    follower: Option<Follower>,
    /// The depth of a move that proved out of reach, while the search backs up to it.
    out_of_reach: Option<usize>,
}

impl<'a> PerfectClearSearch<'a> {
    pub(crate) fn new(sight: &'a Sight, budget: u64, stop: Stop) -> Self {
        let pieces = sight.hold.iter().chain(&sight.queue).copied().collect();
        let generator = Generator::for_perft(sight.kicks, crate::Spins::Ignored);
        Self {
            sight,
            generator,
            pieces,
            failed: Vec::new(),
            remembered: 0,
            nodes: 0,
            budget,
            stop,
            follower: None,
            out_of_reach: None,
        }
    }

    /// Finds only what can be played against gravity.
    pub(crate) fn within(self, reach: &Reach) -> Self {
        Self { follower: Some(Follower::new(reach)), ..self }
    }

    pub(crate) fn line(&mut self) -> Option<Vec<Move>> {
        let (field, spare) = (self.sight.field, *self.pieces.first().filter(|_| self.budget > 0)?);
        let mut line = Vec::new();
        sizes(&field).find(|&(rows, pieces)| {
            (self.failed, self.remembered) = (vec![FxHashSet::default(); pieces], 0);
            // The last piece of the queue can be exchanged for the spare one only if another follows.
            pieces <= self.sight.queue.len() && self.fill(&field, rows, spare, &mut line)
        })?;
        Some(match &mut self.follower {
            Some(follower) => follower.follow(&line),
            None => self.with_spins(line),
        })
    }

    /// Says whether the lowest `rows` can be filled. If so, `line` has been extended to do it.
    fn fill(&mut self, field: &Field, rows: usize, spare: Kind, line: &mut Vec<Move>) -> bool {
        let (depth, cells) = (line.len(), packed(field));
        if rows == 0 {
            let made = self.follower.as_mut().map(|follower| follower.follow(line).len());
            self.out_of_reach = made.filter(|&made| made < depth);
            return self.out_of_reach.is_none();
        }
        let key = cells << 3 | spare as u64;
        if self.nodes >= self.budget || self.stop.is_raised() || self.failed[depth].contains(&key) {
            return false;
        }
        let next = self.pieces.get(depth + 1).copied().unwrap_or(spare);
        let choices = [(next, spare), (spare, next)];
        for &(kind, spare) in &choices[..if next == spare { 1 } else { 2 }] {
            if depth == 0 && !self.sight.at_hand().any(|at_hand| at_hand == kind) {
                continue;
            }
            for (mv, after, rows) in self.moves(field, rows, kind) {
                line.push(mv);
                if self.fill(&after, rows, spare, line) {
                    return true;
                }
                line.pop();
                self.out_of_reach.take_if(|at| *at == depth);
                if self.out_of_reach.is_some() {
                    return false;
                }
            }
        }
        if self.remembered < MOST_REMEMBERED {
            self.failed[depth].insert(key);
            self.remembered += 1;
        }
        false
    }

    /// Each hopeful move, with the field and the rows that it leaves. The tidiest come first.
    fn moves(&mut self, field: &Field, rows: usize, kind: Kind) -> Vec<(Move, Field, usize)> {
        let (mut landings, mut moves) = (Landings::default(), Vec::new());
        self.generator.find(field, kind, &mut landings);
        self.nodes += u64::from(landings.len());
        landings.for_each(|placement, spin| {
            if placement.cells.iter().all(|cell| (cell.y as usize) < rows) {
                let mut after = *field;
                let rows = rows - usize::from(after.lock(placement.cells));
                if is_divisible(&after, rows) {
                    moves.push((Move { placement, spin }, after, rows));
                }
            }
        });
        moves.sort_by_cached_key(|(_, after, rows)| edges(packed(after), *rows));
        moves
    }

    /// The search ignores spins, but a piece that can only be spun into its place must say so.
    fn with_spins(&self, mut line: Vec<Move>) -> Vec<Move> {
        let mut sight = self.sight.clone();
        for mv in &mut line {
            let spins = [Spin::Full, Spin::Mini].map(|spin| Move { spin, ..*mv });
            *mv = spins.into_iter().find(|&spun| sight.allows(spun)).unwrap_or(*mv);
            sight.play(*mv);
        }
        line
    }
}

/// Ten bits to a row.
fn packed(field: &Field) -> u64 {
    field.rows()[..MOST_ROWS]
        .iter()
        .rev()
        .fold(0, |word, &row| word << Board::WIDTH | u64::from(row))
}

fn empty_cells(cells: u64, rows: usize) -> u64 {
    !cells & ((1 << (rows * Board::WIDTH)) - 1)
}

/// No piece can ever cross between two columns that have no empty cells side by side, whichever rows
/// go first. So the empty cells to the left of such a wall must come in fours.
pub(crate) fn is_divisible(field: &Field, rows: usize) -> bool {
    let empty = empty_cells(packed(field), rows);
    let (bridges, mut left) = (empty & empty >> 1, 0);
    (0..Board::WIDTH - 1).all(|x| {
        left |= FIRST_COLUMN << x;
        bridges & FIRST_COLUMN << x != 0 || (empty & left).count_ones().is_multiple_of(4)
    })
}

/// The length of the border between the filled and the empty cells, overhangs counting thrice.
fn edges(cells: u64, rows: usize) -> u32 {
    let (empty, inner) = (empty_cells(cells, rows), !(FIRST_COLUMN << (Board::WIDTH - 1)));
    ((empty ^ empty >> 1) & inner).count_ones()
        + (empty & cells << Board::WIDTH).count_ones()
        + 3 * (empty & cells >> Board::WIDTH).count_ones()
}
