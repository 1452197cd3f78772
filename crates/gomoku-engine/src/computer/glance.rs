//! A move chosen as a beginner chooses it: by the look of the board, with some lines overlooked.
//!
//! The move is always a sensible one for the board as it was seen. A five, or a four that must be
//! blocked, is never missed.

use fastrand::Rng;

use super::style::Eye;
use crate::grid::{Cell, CellSet, Direction, Grid, Pattern, Shape, Shapes, Threat};
use crate::weights::Weights;

/// Only so many of the likeliest moves are ever picked.
const SHORTLIST: usize = 6;

/// What is noticed on this one move.
struct Sight {
    /// By direction: whether the opponent's stones along it go unseen.
    is_blind: [bool; 4],
    sees_forks: bool,
}

impl Sight {
    fn draw(eye: Eye, rng: &mut Rng) -> Self {
        let is_blind = Direction::ALL.map(|direction| match direction {
            Direction::Across | Direction::Up => rng.f32() < eye.misses_straight,
            Direction::Rising | Direction::Falling => rng.f32() < eye.misses_diagonal,
        });
        Self { is_blind, sees_forks: rng.f32() < eye.sees_forks }
    }

    /// The mover's pattern at `cell` and the opponent's, as they appear.
    fn patterns(&self, grid: &Grid, cell: Cell) -> [Pattern; 2] {
        let unseen = |shape: Shape| shape.min(Shape::OpenOne);
        [grid.turn(), grid.turn().opponent()].map(|side| {
            let mut shapes = grid.shapes(cell, side).all();
            for (shape, is_blind) in shapes.iter_mut().zip(self.is_blind) {
                if is_blind && side != grid.turn() {
                    *shape = unseen(*shape);
                }
            }
            if !self.sees_forks {
                shapes.sort_unstable();
                shapes[..3].iter_mut().for_each(|lesser| *lesser = unseen(*lesser));
            }
            grid.pattern_of(Shapes::new(shapes), side)
        })
    }
}

/// None if the position calls for no judgement, which is then the search's to settle.
pub(super) fn choose(grid: &mut Grid, eye: Eye, rng: &mut Rng) -> Option<Cell> {
    if [grid.turn(), grid.turn().opponent()]
        .iter()
        .any(|&side| grid.threats(side).has(Threat::Five))
    {
        return None;
    }
    let sight = Sight::draw(eye, rng);
    let legal: CellSet =
        grid.candidates().into_iter().filter(|&cell| grid.is_legal(cell)).collect();
    let offering = |cells: CellSet, whose: usize, least: Threat| -> CellSet {
        let offers = |&cell: &Cell| sight.patterns(grid, cell)[whose].threat() >= least;
        cells.into_iter().filter(offers).collect()
    };
    let is_alarmed = !offering(grid.candidates(), 1, Threat::FourThree).is_empty();
    let defences = grid.defences().filter(|_| is_alarmed).map(|(cells, _)| cells & legal);
    let is_double_three =
        |&cell: &Cell| sight.patterns(grid, cell)[0].threat() == Threat::DoubleThree;
    let choices = [
        offering(legal, 0, Threat::OpenFour),
        offering(legal, 0, Threat::FourThree),
        defences.unwrap_or_default(),
        legal.into_iter().filter(is_double_three).collect(),
        legal,
    ];
    let cells = choices.into_iter().find(|cells| !cells.is_empty())?;
    let appeal = |cell| {
        let terms = grid.terms_if(cell, sight.patterns(grid, cell), defences.is_some());
        grid.weights().appeal(terms) as f32 / Weights::APPEAL_PER_LOGIT
    };
    pick(cells.into_iter().map(|cell| (cell, appeal(cell) / eye.looseness)).collect(), rng)
}

/// One of the best few, each with a chance that grows e-fold with its logit.
fn pick(mut logits: Vec<(Cell, f32)>, rng: &mut Rng) -> Option<Cell> {
    rng.shuffle(&mut logits);
    logits.sort_by(|a, b| b.1.total_cmp(&a.1));
    logits.truncate(SHORTLIST);
    // The greatest logit after Gumbel noise is such a draw.
    let noisy = logits.into_iter().map(|(cell, logit)| (cell, logit - (-rng.f32().ln()).ln()));
    noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}
