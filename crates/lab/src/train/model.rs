//! The weights as they are trained, by AdamW, and their quantisation to integers.
//!
//! Many shapes are too rare to fit alone, and Renju has a quarter of the games. So each vector is a
//! sum of factors, most of which it shares. A rare case falls back on its parts, and a common one
//! learns its own correction.

use std::collections::HashMap;

use fastrand::Rng;
use fourfive_gomoku_engine::lab::{Layers, Role, Vector, WIDTH, WeightKind, Weights};

use super::floats::Floats;

/// By role.
pub(super) type AllLayers = [Box<Layers<Floats>>; Role::ALL.len()];

pub(super) fn zeros() -> AllLayers {
    Role::ALL.map(|_| Layers::filled(Floats::ZERO))
}

/// Visits every vector, with its number.
pub(super) fn for_each(
    all: &mut AllLayers,
    mut visit: impl FnMut(usize, Role, WeightKind, &mut Floats),
) {
    let mut number = 0;
    for (layers, role) in all.iter_mut().zip(Role::ALL) {
        layers.for_each(|place, vector| {
            visit(number, role, place, vector);
            number += 1;
        });
    }
}

/// What the vectors that share a factor have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum FactorKey {
    /// This field of any line.
    Field(u8),
    /// This field, where this side has this shape.
    Shape(u8, usize, u8),
    /// This field of any combination whose best shapes have these grades; the second may be left open.
    Grades(u8, u8, Option<u8>),
    /// This part of every value head.
    Value(u8),
    /// This part of the threat biases, where this threat is on offer; 8 is in all of them.
    Threat(u8, u8),
    /// The same number within a role's layers.
    Whole(usize),
}

impl FactorKey {
    fn all_of(place: WeightKind, number: usize) -> Vec<Self> {
        let mut all = match place {
            WeightKind::Line(field, [own, theirs]) => {
                vec![Self::Field(field), Self::Shape(field, 0, own), Self::Shape(field, 1, theirs)]
            }
            WeightKind::Combination(field, [best, second]) => {
                [None, Some(second)].map(|second| Self::Grades(field, best, second)).into()
            }
            WeightKind::Value(part) => vec![Self::Value(part)],
            WeightKind::ThreatBias(part, threats) => {
                let offered = (0..8).filter(|bit| threats >> bit & 1 == 1).chain([8]);
                offered.map(|threat| Self::Threat(part, threat)).collect()
            }
            _ => Vec::new(),
        };
        all.push(Self::Whole(number));
        all
    }

    /// How far from 0 the factor begins. Lanes must differ, or they would all learn the same.
    fn spread(self, place: WeightKind) -> f32 {
        match (self, place) {
            (Self::Shape(0..=2, ..), _) => 0.15,
            (Self::Shape(..), _) => 0.05,
            (Self::Value(_), _) | (_, WeightKind::Weight) => 0.15,
            _ => 0.0,
        }
    }
}

#[derive(Clone, Copy)]
struct Factor {
    value: Floats,
    first_moment: Floats,
    second_moment: Floats,
}

pub(super) struct Model {
    pub(super) layers: AllLayers,
    /// For each vector, the factors that it is the sum of.
    makeup: Vec<Vec<usize>>,
    factors: Vec<Factor>,
    /// For each vector, what remains of the weights that training began from.
    inherited: Vec<Floats>,
    pub(super) steps: u32,
    pub(super) epochs: u32,
}

impl Model {
    /// Begins from `start`, or else from random weights.
    pub(super) fn new(start: Option<Weights>, seed: u64) -> Self {
        let (mut layers, mut rng, mut ids) = (zeros(), Rng::with_seed(seed), HashMap::new());
        let (mut makeup, mut factors, mut per_role) = (Vec::new(), Vec::new(), 0);
        layers[0].for_each(|_, _| per_role += 1);
        for_each(&mut layers, |number, role, place, _| {
            let keys = FactorKey::all_of(place, number % per_role);
            // Renju has its own corrections to the parts, or to the whole if there are none.
            let own = if role == Role::Plain { 0 } else { (keys.len() - 1).max(1) };
            let shared = keys.iter().map(|&key| (key, None));
            let own = keys[..own].iter().map(|&key| (key, Some(role as u8)));
            let id = |(key, owner): (FactorKey, Option<u8>)| {
                *ids.entry((key, owner)).or_insert_with(|| {
                    let is_random = start.is_none() && owner.is_none();
                    let spread = if is_random { key.spread(place) } else { 0.0 };
                    let value = Floats([(); WIDTH].map(|()| spread * (2.0 * rng.f32() - 1.0)));
                    let [first_moment, second_moment] = [Floats::ZERO; 2];
                    factors.push(Factor { value, first_moment, second_moment });
                    factors.len() - 1
                })
            };
            makeup.push(shared.chain(own).map(id).collect());
        });
        let mut inherited = Vec::new();
        for mut layers in start.unwrap_or_else(Weights::blank).layers {
            layers.for_each(|place, vector| {
                inherited.push(Floats(vector.0.map(f32::from)) * (place.one() as f32).recip());
            });
        }
        let mut model = Self { layers, makeup, factors, inherited, steps: 0, epochs: 0 };
        model.add_up();
        model
    }

    /// Moves against the sum of `gradients`, and clears them. `decay` pulls every factor towards
    /// nothing, which is all that keeps a rare one from learning noise.
    pub(super) fn step<'a>(
        &mut self,
        gradients: impl Iterator<Item = &'a mut AllLayers>,
        rate: f32,
        decay: f32,
    ) {
        const BETAS: (f32, f32) = (0.9, 0.99);
        /// A gradient much fainter than this moves its factor less than a full step.
        const EPSILON: f32 = 0.03;
        // Not quite 0, so that unused factors never sink to the slow subnormal numbers.
        let mut sums = vec![Floats([1e-12; WIDTH]); self.factors.len()];
        for gradients in gradients {
            for_each(gradients, |number, _, _, gradient| {
                self.makeup[number].iter().for_each(|&id| sums[id] += *gradient);
                *gradient = Floats::ZERO;
            });
        }
        self.steps += 1;
        let [first, second] = [BETAS.0, BETAS.1].map(|kept| 1.0 - kept.powi(self.steps as i32));
        let (stride, kept) = (rate * second.sqrt() / first, 1.0 - rate * decay);
        for (factor, gradient) in self.factors.iter_mut().zip(sums) {
            let Factor { value, first_moment, second_moment } = factor;
            *first_moment = *first_moment * BETAS.0 + gradient * (1.0 - BETAS.0);
            *second_moment = *second_moment * BETAS.1 + gradient * gradient * (1.0 - BETAS.1);
            let way =
                first_moment.zip(*second_moment, |mean, square| mean / (square.sqrt() + EPSILON));
            *value = *value * kept + way * -stride;
        }
        self.inherited.iter_mut().for_each(|vector| *vector = *vector * kept);
        self.add_up();
    }

    fn add_up(&mut self) {
        for_each(&mut self.layers, |number, _, _, vector| {
            let factors = self.makeup[number].iter().map(|&id| self.factors[id].value);
            *vector = factors.fold(self.inherited[number], |sum, value| sum + value);
        });
    }

    /// The network in the engine's fixed point.
    pub(super) fn quantised(&self, points_per_logit: i16) -> Weights {
        let mut vectors = Vec::new();
        for_each(&mut self.layers.clone(), |_, _, place, vector| {
            vectors.push(Vector(vector.0.map(|real| (real * place.one() as f32).round() as i16)));
        });
        let (mut weights, mut vectors) = (Weights::blank(), vectors.into_iter());
        for layers in &mut weights.layers {
            layers.for_each(|_, vector| *vector = vectors.next().expect("the layers are alike"));
        }
        Weights { points_per_logit, ..weights }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let factors = self.factors.iter_mut().flat_map(|factor| {
            [&mut factor.value, &mut factor.first_moment, &mut factor.second_moment]
        });
        factors.chain(&mut self.inherited).flat_map(|vector| &mut vector.0)
    }

    /// All that training has changed.
    pub(super) fn save(&mut self) -> Vec<u8> {
        let counts = [self.steps, self.epochs].map(u32::to_le_bytes);
        counts
            .into_iter()
            .flatten()
            .chain(self.numbers().flat_map(|number| number.to_le_bytes()))
            .collect()
    }

    /// None if `bytes` are not what a model like this one [saved](Self::save).
    pub(super) fn restore(&mut self, bytes: &[u8]) -> Option<()> {
        let ([steps, epochs, numbers @ ..], []) = bytes.as_chunks() else { return None };
        if numbers.len() != self.numbers().count() {
            return None;
        }
        self.numbers()
            .zip(numbers)
            .for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        [self.steps, self.epochs] = [*steps, *epochs].map(u32::from_le_bytes);
        self.add_up();
        Some(())
    }
}
