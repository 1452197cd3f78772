//! The engine as an opponent: at a chosen level, with some variety, under any opening rule.

mod opening;
mod sampling;
mod skill;
#[cfg(test)]
mod tests;

use std::time::Duration;

use fastrand::Rng;
use fourfive_gomoku::{Contest, Game, Level, Move, Point, Position, Step};

use self::skill::Skill;
use crate::grid::{Cell, Grid};
use crate::search::{SearchMode, Tuning};
use crate::{Analysis, Engine, Limits, Line, Score};

/// A computer player. The same seed and the same opponent give the same game.
///
/// ```
/// use fourfive_gomoku::{Contest, Level, Opening, Position, Rule, Size, Terms};
/// use fourfive_gomoku_engine::{Computer, Limits};
///
/// let mut terms = Terms::new(Position::new(Rule::Standard, Size::STANDARD));
/// terms.opening = Opening::Swap2;
/// let (mut contest, mut computer) = (Contest::new(terms), Computer::new(Level::LOWEST, 7));
/// while let Some(step) = computer.step(&contest, &Limits::default()) {
///     contest.take(step)?;
/// }
/// assert!(contest.game().outcome().is_some());
/// # Ok::<(), fourfive_gomoku::Refusal>(())
/// ```
pub struct Computer {
    /// What it searches with.
    pub engine: Engine,
    skill: Skill,
    rng: Rng,
}

impl Computer {
    /// A transposition table is no use beyond this many bytes for each position searched.
    const MEMORY_PER_NODE: usize = 32;
    /// While there are fewer stones than this, moves vary more.
    const EARLY: usize = 6;

    /// A player of that level.
    pub fn new(level: Level, seed: u64) -> Self {
        let memory = Skill::of(level)
            .nodes
            .map_or(usize::MAX, |nodes| nodes as usize * Self::MEMORY_PER_NODE);
        Self::with_engine(Engine::new(memory.min(Engine::DEFAULT_MEMORY)), Some(level), seed)
    }

    /// With no level, it plays as well as the limits of each move allow.
    pub fn with_engine(mut engine: Engine, level: Option<Level>, seed: u64) -> Self {
        let skill = level.map_or(Skill::UNBOUNDED, Skill::of);
        engine.tuning.quiescence_fours = Tuning::default().quiescence_fours.min(skill.fours.into());
        Self { engine, skill, rng: Rng::with_seed(seed) }
    }

    /// What the player whose turn it is does next. There is nothing once the game is over, or if
    /// Black has only forbidden points left and may not pass.
    pub fn step(&mut self, contest: &Contest, limits: &Limits) -> Option<Step> {
        if contest.game().outcome().is_some() {
            return None;
        }
        let step = match contest.is_in_opening() {
            true => self.opening_step(contest, limits)?,
            false => {
                self.choose_move(contest.game(), limits).point().map_or(Step::Pass, Step::Point)
            }
        };
        contest.check(step).is_ok().then_some(step)
    }

    fn choose_move(&mut self, game: &Game, limits: &Limits) -> Move {
        self.think(game.position(), limits, limits.now()).best_move()
    }

    /// The search for a move in a game that is not over. Its time runs from when the clock of
    /// `limits` read `began`.
    pub fn think(&mut self, position: &Position, limits: &Limits, began: Duration) -> Analysis {
        let mut grid = Grid::new(position);
        let (stones, skill) = (grid.stones(), self.skill);
        let unsearched = |point: Point| Analysis {
            lines: vec![Line { score: Score::EVEN, moves: vec![point] }],
            ..Analysis::default()
        };
        if limits.only.is_empty() {
            if stones == 0 {
                return unsearched(grid.size().centre());
            }
            let is_sampled = self.rng.f32() < skill.sampled_share;
            let sampled = is_sampled.then(|| {
                sampling::choose(&mut grid, self.engine.network(), skill.perception, &mut self.rng)
            });
            if let Some(point) = sampled.flatten().map(Cell::point) {
                return unsearched(point);
            }
        }
        let (limits, noise) =
            (self.bounded(limits), skill.noise * if stones < Self::EARLY { 4 } else { 1 });
        self.engine.search(
            grid,
            &limits,
            began,
            SearchMode::Noisy(noise, &mut self.rng),
            &mut |_| {},
        )
    }

    fn bounded(&self, limits: &Limits) -> Limits {
        Limits { nodes: self.skill.nodes.into_iter().chain(limits.nodes).min(), ..limits.clone() }
    }
}

/// `Rng::shuffle` draws a `usize`, and so gives another order in a browser, where that has 32 bits.
fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for index in 1..items.len() {
        items.swap(index, rng.u64(..=index as u64) as usize);
    }
}
