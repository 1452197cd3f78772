//! What the training program needs to see. Unlike the rest of the crate, this changes freely.

use std::sync::Arc;

use fourfive_gomoku::{Point, Position};

pub use crate::grid::role::Role;
use crate::grid::{Cell, Grid, Verdict};
use crate::nnue::POLICY_PER_LOGIT;
pub use crate::nnue::accumulator::{SLOTS, STRIDES};
use crate::nnue::accumulator::{line_kinds, slot};
use crate::nnue::combination::combination;
use crate::nnue::layers::stage;
pub use crate::nnue::layers::{HIDDEN, Layers, RANGE, SUM_POOL_DIVISOR, WeightKind};
pub use crate::nnue::vector::{Vector, WIDTH};
pub use crate::nnue::{POINTS_PER_LOGIT, Weights};
pub use crate::openings::scatter_until;
use crate::{Engine, Score};

/// The score as a number.
pub fn points(score: Score) -> i32 {
    score.points()
}

/// An engine with another network than the built-in one.
pub fn engine_with(memory: usize, weights: Arc<Weights>) -> Engine {
    Engine::with_weights(memory, weights)
}

/// Each parameter of the engine's search: its name, its value, and a change large enough to show.
pub fn parameters(engine: &mut Engine) -> Vec<(&'static str, &mut f32, f32)> {
    engine.tuning.parameters()
}

/// All that the network is told of a position. In each pair, the mover's comes first.
pub struct Input {
    /// Whose layers apply.
    pub role: Role,
    /// The vacant points near a stone.
    pub points: Box<[PointInput]>,
    /// The stones' slots.
    pub stones: [Box<[u16]>; 2],
    /// Which of [`Layers::threat_biases`] apply.
    pub threat_sets: [u8; 2],
    /// Which of [`Layers::value_heads`] applies.
    pub stage: usize,
    /// Whether only defences may be played.
    pub is_defending: bool,
}

/// A vacant point.
#[derive(Clone, Copy)]
pub struct PointInput {
    /// Where it lies among [`SLOTS`].
    pub slot: u16,
    /// Which of [`Layers::lines`] apply, by direction.
    pub kinds: [u8; 4],
    /// Which of [`Layers::combinations`] apply.
    pub combinations: [u8; 2],
    /// Whether the search would consider playing it.
    pub is_choice: bool,
}

impl PointInput {
    /// Whether this is `point`.
    pub fn is_at(&self, point: Point) -> bool {
        usize::from(self.slot) == slot(Cell::of(point))
    }
}

/// Follows a game, and shows its positions as the network sees them.
pub struct Probe(Grid);

impl Probe {
    /// Begins at `position`.
    pub fn new(position: &Position) -> Self {
        Self(Grid::new(position))
    }

    /// Plays the next move.
    pub fn play(&mut self, point: Point) {
        self.0.settle(Cell::of(point));
    }

    /// None if the search would never ask the network about this position.
    pub fn input(&mut self) -> Option<Input> {
        let grid = &mut self.0;
        if grid.verdict() != Verdict::Open {
            return None;
        }
        let sides = [grid.turn(), grid.turn().opponent()];
        let (cells, defences) = (grid.candidates(), grid.defences().map(|(cells, _)| cells));
        let point_input = |cell| PointInput {
            slot: slot(cell) as u16,
            kinds: line_kinds(sides.map(|side| grid.shapes(cell, side))),
            combinations: sides.map(|side| combination(grid.shapes(cell, side))),
            is_choice: defences.is_none_or(|cells| cells.contains(cell)) && grid.is_legal(cell),
        };
        Some(Input {
            points: cells.into_iter().map(point_input).collect(),
            role: grid.role(sides[0]),
            stones: sides.map(|side| {
                grid.stones_of(side).into_iter().map(|cell| slot(cell) as u16).collect()
            }),
            threat_sets: sides.map(|side| grid.threats(side).summary() as u8),
            stage: stage(grid),
            is_defending: defences.is_some(),
        })
    }

    /// What `engine`'s network says with no search, in logits: the score, and each choice's policy.
    pub fn predict(&mut self, engine: &mut Engine) -> (f32, Vec<(Point, f32)>) {
        let (grid, network, mut moves) = (&mut self.0, engine.network(), Vec::new());
        let defences = grid.defences().map(|(cells, _)| cells);
        let cells = defences.map_or(grid.candidates(), |cells| cells & grid.candidates());
        let legal = cells.into_iter().filter(|&cell| grid.is_legal(cell)).collect();
        network.policy_logits(grid, legal, defences.is_some(), |cell, policy| {
            moves.push((cell.point(), policy as f32 / POLICY_PER_LOGIT));
        });
        (network.evaluate(grid).score.points() as f32 / POINTS_PER_LOGIT as f32, moves)
    }
}
