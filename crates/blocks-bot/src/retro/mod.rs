//! The bot for `retro`, where the fingers' speed decides what can be built.
//!
//! Its network values a board together with the piece that comes next, at a given speed. An expectimax
//! search goes on from there over the pieces that are not yet seen.

mod moves;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fourfive_blocks::{Chains, Kind, Placement, Rotation, Rules, Scoring, Spin, Timing, Well};

pub(crate) use self::moves::SLOWEST;
use crate::field::Field;
use crate::value::{Accumulator, Features, Network};
use crate::{Move, Style};

/// In hundreds of points at level 0, by the lines cleared. Values are in the same unit.
const REWARDS: [f32; 5] = [0.0, 0.4, 1.0, 3.0, 12.0];
/// What topping out costs: about what is left to score in the middle of a game.
pub(crate) const TOP_OUT_PENALTY: f32 = 200.0;
/// The stack is built for the speed that there will be after so many more lines.
const LINES_AHEAD: u32 = 4;
/// How many moves are followed at each depth: of the falling piece, and of the preview.
const WIDTHS: &[usize] = &[5, 2];

/// Whether the network was trained for what `rules` allow and reward.
pub(crate) fn is_trained_for(rules: Rules) -> bool {
    (rules.rotation, rules.timing, rules.scoring)
        == (Rotation::Retro, Timing::Frames, Scoring::Retro)
}

/// Values moves at one speed.
pub(crate) struct Stacker {
    network: Arc<Network>,
    accumulator: Accumulator,
    frames_per_row: u8,
    top_out_penalty: f32,
}

/// How things stand after a move.
pub(crate) struct Child {
    pub(crate) field: Field,
    pub(crate) reward: f32,
}

impl Stacker {
    pub(crate) fn new(network: Arc<Network>, frames_per_row: u8, top_out_penalty: f32) -> Self {
        let accumulator = network.accumulator(std::iter::empty(), Features::speed(frames_per_row));
        Self { network, accumulator, frames_per_row, top_out_penalty }
    }

    /// None under other rules, or in a browser that is still fetching the network.
    pub(crate) fn at(well: &Well) -> Option<Self> {
        let network = Network::if_provided(is_trained_for(well.rules()).then_some(Style::Retro)?)?;
        Some(Self::new(network, frames_per_row(well, LINES_AHEAD), TOP_OUT_PENALTY))
    }

    /// The best move for a piece that has just appeared.
    pub(crate) fn choose(&self, well: &Well) -> Option<Move> {
        let (kind, mut among) = (well.active()?.0.kind, Vec::new());
        moves::for_each(&Field::of(well.board()), kind, frames_per_row(well, 0), |placement| {
            among.push(Move { placement, spin: Spin::None });
        });
        self.best_among(well, &among).map(|(_, mv)| mv)
    }

    /// The best of `among`, with its value.
    pub(crate) fn best_among(&self, well: &Well, among: &[Move]) -> Option<(f32, Move)> {
        let field = Field::of(well.board());
        let children = Vec::from_iter(among.iter().map(|mv| Child::of(&field, mv.placement)));
        // With no preview, it stacks for the piece that is least often a help.
        let next = well.previews().next().map_or(Kind::S, |piece| piece.kind);
        let (value, best) = self.best(&children, self.values(&children, next), next, WIDTHS)?;
        Some((value, among[best]))
    }

    pub(crate) fn children(&self, field: &Field, kind: Kind) -> Vec<Child> {
        let mut children = Vec::with_capacity(40);
        moves::for_each(field, kind, self.frames_per_row, |placement| {
            children.push(Child::of(field, placement));
        });
        children
    }

    /// What each of `children` is worth with no search, if `next` follows it.
    pub(crate) fn values(&self, children: &[Child], next: Kind) -> Vec<f32> {
        self.values_for(children, [next]).into_iter().map(|[value]| value).collect()
    }

    /// The same for several pieces, which share the work of describing the board.
    fn values_for<const N: usize>(&self, children: &[Child], kinds: [Kind; N]) -> Vec<[f32; N]> {
        let mut features = Features::default();
        let values = children.iter().map(|child| {
            features.describe(&child.field, kinds[0], Chains::default());
            kinds.map(|kind| {
                features.set_spare(kind);
                let value = self.network.evaluate(&self.accumulator, &features);
                child.reward + value.attack - self.top_out_penalty * value.risk
            })
        });
        values.collect()
    }

    /// The greatest value, and whose it is. The best few of `children` by their first `values` are
    /// searched, as long as there are `widths`.
    fn best(
        &self,
        children: &[Child],
        values: impl IntoIterator<Item = f32>,
        next: Kind,
        widths: &[usize],
    ) -> Option<(f32, usize)> {
        let mut ranked = Vec::from_iter(values.into_iter().zip(0..));
        if let Some((&width, widths)) = widths.split_first() {
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            ranked.truncate(width);
            for (value, index) in &mut ranked {
                let Child { field, reward, .. } = &children[*index];
                *value = reward + self.expected(field, next, widths);
            }
        }
        ranked.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The chance node: what the best move of `kind` is worth, in the mean over the next previews.
    fn expected(&self, field: &Field, kind: Kind, widths: &[usize]) -> f32 {
        let children = self.children(field, kind);
        let values = self.values_for(&children, Kind::ALL);
        let share = |next: Kind| {
            let values = values.iter().map(|values| values[next as usize]);
            let best = self.best(&children, values, next, widths);
            chance_of(next, kind) * best.map_or(-self.top_out_penalty, |(value, _)| value)
        };
        Kind::ALL.into_iter().map(share).sum()
    }
}

impl Child {
    fn of(field: &Field, placement: Placement) -> Self {
        let mut field = *field;
        let reward = REWARDS[usize::from(field.lock(placement.cells).min(4))];
        Self { field, reward }
    }
}

/// One of eight is drawn, and on the eighth or a repeat, one of seven.
pub(crate) fn chance_of(next: Kind, last: Kind) -> f32 {
    (if next == last { 2.0 } else { 9.0 }) / 56.0
}

fn frames_per_row(well: &Well, lines_ahead: u32) -> u8 {
    well.frames_per_row_after(lines_ahead).min(SLOWEST.into()) as u8
}
