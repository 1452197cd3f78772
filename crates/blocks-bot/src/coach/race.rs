//! The judge of Sprint and Dig. It counts everything in pieces: those that are placed, those that the
//! time for their keys is worth, and those that the board still needs to reach the goal.

use std::sync::LazyLock;

use fourfive_blocks::{Board, FinesseTable, Kind, Mode, Rules, Well};
use rustc_hash::FxHashSet;

use crate::field::{FULL_ROW, Field};
use crate::moves::{Generator, Landings};
use crate::{Move, Sight};

/// Nobody can be blamed for missing a longer one.
pub(super) const LONGEST_FINISH: usize = 3;
/// What a shift or a turn is worth.
pub(super) const KEY: f32 = 0.12;
const TOP_OUT: f32 = 50.0;
/// About so many positions are valued for each that the beam keeps.
const NODES_PER_WIDTH: u64 = 300;
const PIECES_PER_ROW: f32 = Board::WIDTH as f32 / 4.0;

static FINESSE: LazyLock<FinesseTable> = LazyLock::new(FinesseTable::default);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Sprint: any rows count.
    Lines,
    /// Dig: only the grey ones do.
    Garbage,
}

pub(super) struct Race {
    pub(super) goal: Goal,
    generator: Generator,
    start: State,
    /// The piece that comes up at each depth, beside the spare one.
    queue: Vec<Kind>,
    /// What it is worth to soft drop a piece by one row.
    soft_drop: f32,
}

#[derive(Clone, Copy)]
struct State {
    field: Field,
    spare: Kind,
    /// The rows that are still to be cleared.
    left: usize,
    /// How many of the lowest rows are garbage.
    grey: usize,
    spent: f32,
    has_topped_out: bool,
}

impl Race {
    /// None if the game is no race.
    pub(super) fn of(well: &Well, sight: &Sight) -> Option<Self> {
        let setup = well.setup();
        // A quick player's pace, by which time is turned into pieces.
        let (goal, left, seconds_per_piece) = match setup.mode {
            Mode::Sprint if setup.goal == 0 => (Goal::Lines, u16::MAX.into(), 0.5),
            Mode::Sprint => (Goal::Lines, u32::from(setup.goal).saturating_sub(well.lines()), 0.5),
            Mode::Dig => (Goal::Garbage, well.rows_to_dig(), 1.0),
            Mode::Classic
            | Mode::Accelerating
            | Mode::Minimal
            | Mode::Marathon
            | Mode::Ultra
            | Mode::Practice
            | Mode::Versus
            | Mode::Survival => return None,
        };
        let mut pieces = sight.hold.into_iter().chain(sight.queue.iter().copied());
        let start = State {
            field: sight.field,
            spare: pieces.next()?,
            left: left as usize,
            grey: well.board().grey_rows() as usize,
            spent: 0.0,
            has_topped_out: false,
        };
        let seconds_per_row = match setup.handling.soft_drop_factor {
            0 => 0.0,
            factor => well.rules().fall_interval(well.level()).as_secs_f64() / f64::from(factor),
        };
        let (generator, soft_drop) =
            (Generator::for_play(sight.kicks), (seconds_per_row / seconds_per_piece) as f32);
        Some(Self { goal, generator, start, queue: pieces.collect(), soft_drop })
    }

    /// The garbage rows on the board.
    pub(super) fn grey_rows(&self) -> usize {
        self.start.grey
    }

    /// The rows of the goal that `mv` clears.
    pub(super) fn progress(&self, mv: Move) -> usize {
        self.start.left - self.play(&self.start, mv, 0).left
    }

    /// The best of `among`, and the pieces to the goal after it, negated. A beam search.
    pub(super) fn best(&self, among: &[Move], nodes: u64) -> Option<(f32, Move)> {
        let entry = |state: State, first| (state.spent + self.still_needed(&state), state, first);
        let mut beam =
            Vec::from_iter(among.iter().map(|&mv| entry(self.play(&self.start, mv, 0), mv)));
        for depth in 1..self.queue.len() {
            beam.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
            let (mut seen, mut next) = (FxHashSet::default(), Vec::new());
            let novel = beam.iter().filter(|(_, state, _)| seen.insert((state.field, state.spare)));
            for &(total, state, first) in novel.take((nodes / NODES_PER_WIDTH).max(1) as usize) {
                if state.left == 0 || state.has_topped_out {
                    next.push((total, state, first));
                } else {
                    let moves = self.moves(&state, depth).into_iter();
                    next.extend(moves.map(|mv| entry(self.play(&state, mv, depth), first)));
                }
            }
            beam = next;
        }
        let (total, _, first) = beam.into_iter().min_by(|(a, ..), (b, ..)| a.total_cmp(b))?;
        Some((-total, first))
    }

    /// The shortest line that begins with `opening`, reaches the goal within [`LONGEST_FINISH`] more
    /// pieces, and is accepted.
    pub(super) fn finish(
        &self,
        opening: Option<Move>,
        mut accepts: impl FnMut(&[Move]) -> bool,
    ) -> Option<Vec<Move>> {
        let state = opening.map_or(self.start, |mv| self.play(&self.start, mv, 0));
        let mut line = Vec::from_iter(opening);
        let most = LONGEST_FINISH.min(self.queue.len().saturating_sub(line.len()));
        (0..=most)
            .any(|pieces| self.finishes(&state, pieces, &mut line, &mut accepts))
            .then_some(line)
    }

    fn finishes(
        &self,
        state: &State,
        pieces: usize,
        line: &mut Vec<Move>,
        accepts: &mut impl FnMut(&[Move]) -> bool,
    ) -> bool {
        if state.left == 0 {
            return accepts(line);
        }
        if state.has_topped_out || self.fewest_cells(state) > 4 * pieces {
            return false;
        }
        let depth = line.len();
        self.moves(state, depth).into_iter().any(|mv| {
            line.push(mv);
            let is_found = self.finishes(&self.play(state, mv, depth), pieces - 1, line, accepts);
            line.truncate(depth + usize::from(is_found));
            is_found
        })
    }

    /// No way to the goal fills fewer.
    fn fewest_cells(&self, state: &State) -> usize {
        if self.goal == Goal::Garbage {
            return if state.left > state.grey { usize::MAX } else { state.left };
        }
        let mut gaps = state.field.rows().map(|row| (FULL_ROW & !row).count_ones() as usize);
        gaps.sort_unstable();
        gaps.iter().take(state.left).sum::<usize>().max(1)
    }

    fn moves(&self, state: &State, depth: usize) -> Vec<Move> {
        let (mut landings, mut moves, next) = (Landings::default(), Vec::new(), self.queue[depth]);
        for kind in [Some(next), (state.spare != next).then_some(state.spare)].into_iter().flatten()
        {
            self.generator.find(&state.field, kind, &mut landings);
            landings.for_each(|placement, spin| moves.push(Move { placement, spin }));
        }
        moves
    }

    fn play(&self, state: &State, mv: Move, depth: usize) -> State {
        let (mut after, cells) = (*state, mv.placement.cells);
        if mv.kind() != self.queue[depth] {
            after.spare = self.queue[depth];
        }
        after.spent += 1.0 + KEY * FINESSE.fewest(mv.placement) as f32;
        if is_tucked(&state.field, mv) {
            let rows = Rules::MODERN.spawn().y - cells.iter().map(|cell| cell.y).min().unwrap_or(0);
            after.spent += 2.0 * KEY + self.soft_drop * f32::from(rows.max(0));
        }
        let lines = usize::from(after.field.lock(cells));
        let cleared = match self.goal {
            Goal::Garbage if lines > 0 => {
                let rows = state.field.rows_with(cells);
                rows[..state.grey].iter().filter(|&&row| row == FULL_ROW).count()
            }
            _ => lines,
        };
        (after.left, after.grey) =
            (after.left.saturating_sub(cleared), after.grey.saturating_sub(cleared));
        let is_above_well =
            lines == 0 && cells.iter().all(|cell| cell.y >= Board::WELL_HEIGHT as i8);
        let blocks_next = self.queue.get(depth + 1).is_some_and(|&kind| !after.field.admits(kind));
        after.has_topped_out = after.left > 0 && (is_above_well || blocks_next);
        after
    }

    /// An estimate of the pieces from here to the goal.
    fn still_needed(&self, state: &State) -> f32 {
        if state.left == 0 {
            return 0.0;
        }
        let surface = Surface::of(state);
        let needed = match self.goal {
            Goal::Lines => to_fill(state, &surface),
            Goal::Garbage => to_dig(state, &surface),
        };
        needed + if state.has_topped_out { TOP_OUT } else { 0.0 }
    }
}

/// Whether it cannot be dropped there from above.
pub(super) fn is_tucked(field: &Field, mv: Move) -> bool {
    mv.placement
        .cells
        .iter()
        .any(|cell| field.stack().iter().skip(cell.y as usize).any(|row| row >> cell.x & 1 == 1))
}

/// Of the player's own stack, above any garbage.
struct Surface {
    /// By row: the empty cells with something above them.
    covered: [u8; Board::HEIGHT],
    holes: f32,
    /// The steps between neighbouring columns. Of one step, no more counts than a piece can fill.
    steps: f32,
    /// The rows by which it is dangerously high.
    excess: f32,
}

impl Surface {
    fn of(state: &State) -> Self {
        const SAFE_HEIGHT: usize = 14;
        let (mut covered, mut heights, mut shade) =
            ([0; Board::HEIGHT], [state.grey; Board::WIDTH], 0u16);
        for (y, &row) in state.field.stack().iter().enumerate().skip(state.grey).rev() {
            covered[y] = (shade & !row).count_ones() as u8;
            let mut tops = row & !shade;
            while tops != 0 {
                heights[tops.trailing_zeros() as usize] = y + 1;
                tops &= tops - 1;
            }
            shade |= row;
        }
        let steps = heights.array_windows().map(|[a, b]| a.abs_diff(*b).min(4)).sum::<usize>();
        Self {
            holes: covered.iter().map(|&cells| f32::from(cells)).sum(),
            covered,
            steps: steps as f32,
            excess: state.field.height().saturating_sub(SAFE_HEIGHT) as f32,
        }
    }
}

/// The pieces that the gaps of a row take.
fn gaps(row: u16) -> f32 {
    (FULL_ROW & !row).count_ones() as f32 / 4.0
}

/// Sprint: the cheapest run of so many rows. Cells below it are wasted, and so are those above.
fn to_fill(state: &State, surface: &Surface) -> f32 {
    const SHUT_ROW: f32 = 1.5;
    /// With so many lines left, the shape of the stack matters in full.
    const FAR: f32 = 6.0;
    let (stack, mut sums) = (state.field.stack(), [0.0; Board::HEIGHT + 1]);
    for (y, &row) in stack.iter().enumerate() {
        sums[y + 1] = sums[y] + gaps(row) + SHUT_ROW * f32::from(surface.covered[y].min(1));
    }
    let run_from = |low: usize| {
        let high = stack.len().min(low + state.left);
        sums[high] - sums[low] + PIECES_PER_ROW * (state.left - (high - low)) as f32
    };
    let shape = 0.6 * surface.holes + 0.1 * surface.steps + 0.08 * stack.len() as f32;
    (0..=stack.len()).map(run_from).fold(f32::MAX, f32::min)
        + shape * (state.left as f32 / FAR).min(1.0)
        + surface.excess
}

/// Dig: each garbage row, and each row that has to go first because it covers one of the next holes.
fn to_dig(state: &State, surface: &Surface) -> f32 {
    const GARBAGE_ROW: f32 = 3.0;
    const COVERING_ROW: f32 = 0.5;
    /// A hole counts so much less than the one above it, since more can be done before its turn.
    const FADE: f32 = 0.6;
    const HOLE: f32 = 0.5;
    const STEP: f32 = 0.06;
    const ROW: f32 = 0.15;
    let (garbage, own) = state.field.stack().split_at(state.grey);
    let mut needed = GARBAGE_ROW * state.left as f32;
    for &row in own {
        let first_covered = garbage.iter().rev().position(|&grey| row & !grey != 0);
        needed += ROW
            + first_covered
                .map_or(0.0, |depth| FADE.powi(depth as i32) * (COVERING_ROW + gaps(row)));
    }
    needed + HOLE * surface.holes + STEP * surface.steps + surface.excess
}

#[cfg(test)]
mod tests {
    use fourfive_blocks::{Ending, Game, Phase, Seat, Setup};

    use super::*;
    use crate::Pilot;

    /// The pieces that the judge's own advice takes to the goal.
    fn pieces_for(mode: Mode, goal: u16, seed: u64) -> u32 {
        let mut setup = Setup::new(mode, seed);
        (setup.goal, setup.countdown_millis) = (goal, 0);
        let mut game = Game::new(setup);
        while !game.state().is_over() {
            let race = Race::of(game.well(), &Sight::of(game.well())).unwrap();
            let (_, best) = race.best(&race.moves(&race.start, 0), 6000).unwrap();
            Pilot::place(&mut game, Seat::One, best);
        }
        assert_eq!(game.state().phase(), Phase::Over(Ending::GoalReached));
        game.well().pieces()
    }

    #[test]
    fn its_own_advice_wastes_hardly_a_piece_in_sprint() {
        // Forty lines are a hundred pieces.
        let pieces = [1, 2, 3].map(|seed| pieces_for(Mode::Sprint, 40, seed));
        assert!(pieces.iter().all(|&pieces| pieces <= 102), "{pieces:?}");
    }

    #[test]
    fn its_own_advice_digs_a_row_with_under_three_pieces() {
        let pieces = [1, 2, 3].map(|seed| pieces_for(Mode::Dig, 100, seed));
        assert!(pieces.iter().all(|&pieces| pieces < 300), "{pieces:?}");
    }
}
