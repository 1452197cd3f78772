//! A move sampled from the policy with no search, as a beginner chooses it: some lines are
//! overlooked.
//!
//! The move is always a sensible one for the board as it was seen. A five, or a four that must be
//! blocked, is never missed.

use fastrand::Rng;
use fourfive_gomoku::Side;

use super::skill::Perception;
use crate::grid::{Cell, CellSet, Direction, Grid, Patterns, Shape, Shapes, Threat};
use crate::nnue::{Network, POLICY_PER_LOGIT};

/// Only so many of the likeliest moves are ever picked.
const SHORTLIST: usize = 6;

/// What is noticed on this one move.
struct Noticed {
    /// By direction: whether the opponent's stones along it go unseen.
    is_blind: [bool; 4],
    sees_forks: bool,
}

impl Noticed {
    fn draw(perception: Perception, rng: &mut Rng) -> Self {
        let is_blind = Direction::ALL.map(|direction| match direction {
            Direction::Across | Direction::Up => rng.f32() < perception.misses_straight,
            Direction::Rising | Direction::Falling => rng.f32() < perception.misses_diagonal,
        });
        Self { is_blind, sees_forks: rng.f32() < perception.sees_forks }
    }

    /// What `cell` appears to offer.
    fn patterns(&self, grid: &Grid, cell: Cell) -> Patterns {
        let unseen = |shape: Shape| shape.min(Shape::OpenOne);
        let shapes = Side::BOTH.map(|side| {
            let mut shapes = grid.shapes(cell, side).all();
            for (shape, is_blind) in shapes.iter_mut().zip(self.is_blind) {
                if is_blind && side != grid.turn() {
                    *shape = unseen(*shape);
                }
            }
            if !self.sees_forks {
                let best = (0..4).max_by_key(|&way| shapes[way]);
                let lesser = (0..4).filter(|&way| Some(way) != best);
                lesser.for_each(|way| shapes[way] = unseen(shapes[way]));
            }
            Shapes::new(shapes)
        });
        let threats = Side::BOTH.map(|side| grid.threat_of(shapes[side as usize], side));
        Patterns { shapes, threats }
    }
}

/// None if the position calls for no judgement, which is then the search's to settle.
pub(super) fn choose(
    grid: &mut Grid,
    network: &mut Network,
    perception: Perception,
    rng: &mut Rng,
) -> Option<Cell> {
    let (side, opponent) = (grid.turn(), grid.turn().opponent());
    if Side::BOTH.iter().any(|&side| grid.threats(side).has(Threat::Five)) {
        return None;
    }
    let noticed = Noticed::draw(perception, rng);
    let legal: CellSet =
        grid.candidates().into_iter().filter(|&cell| grid.is_legal(cell)).collect();
    let offering = |cells: CellSet, whose: Side, least: Threat| -> CellSet {
        let offers = |&cell: &Cell| noticed.patterns(grid, cell).threats[whose as usize] >= least;
        cells.into_iter().filter(offers).collect()
    };
    let is_alarmed = !offering(grid.candidates(), opponent, Threat::FourThree).is_empty();
    let defences = grid.defences().filter(|_| is_alarmed).map(|(cells, _)| cells & legal);
    let is_double_three =
        |&cell: &Cell| noticed.patterns(grid, cell).threats[side as usize] == Threat::DoubleThree;
    let choices = [
        offering(legal, side, Threat::OpenFour),
        offering(legal, side, Threat::FourThree),
        defences.unwrap_or_default(),
        legal.into_iter().filter(is_double_three).collect(),
        legal,
    ];
    let cells = choices.into_iter().find(|cells| !cells.is_empty())?;
    let (seen, mut logits) = (|cell| noticed.patterns(grid, cell).shapes, Vec::new());
    network.policy_logits_if(grid, seen, cells, defences.is_some(), |cell, policy| {
        logits.push((cell, policy as f32 / POLICY_PER_LOGIT / perception.temperature));
    });
    pick(logits, rng)
}

/// One of the best few, each with a chance that grows e-fold with its logit.
fn pick(mut logits: Vec<(Cell, f32)>, rng: &mut Rng) -> Option<Cell> {
    super::shuffle(&mut logits, rng);
    logits.sort_by(|a, b| b.1.total_cmp(&a.1));
    logits.truncate(SHORTLIST);
    // The greatest logit after Gumbel noise is such a draw.
    let noisy = logits.into_iter().map(|(cell, logit)| (cell, logit - ln(-ln(rng.f32()))));
    noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// Systems differ in the last bit of a logarithm. That of an f64 is lost in the rounding.
fn ln(number: f32) -> f32 {
    f64::from(number).ln() as f32
}
