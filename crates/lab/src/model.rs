//! A table of weights in which like weights share what is learnt, and its training by Adam.
//!
//! Most patterns are too rare to fit alone. So each weight is a sum of factors: one for each of its
//! parts, one for each pair of parts and one for the whole, first over all cases and then for its
//! own. A rare pattern falls back on its parts, and a common one learns its own correction.

use std::collections::HashMap;

use fourfive_gomoku_engine::lab::Meaning;

#[derive(Clone, Copy, Default)]
struct Factor {
    value: f32,
    mean_slope: f32,
    mean_square_slope: f32,
}

pub(crate) struct Model {
    pub(crate) weights: Vec<f32>,
    /// The loss's slope along each weight, summed over a batch.
    pub(crate) slopes: Vec<f32>,
    /// For each weight, the factors that it is the sum of.
    makeup: Vec<Vec<u32>>,
    factors: Vec<Factor>,
    steps: i32,
}

impl Model {
    pub(crate) fn new(meanings: &[Meaning]) -> Self {
        let mut ids = HashMap::new();
        let mut makeup_of = |Meaning { table, cases, parts }: &Meaning| {
            let mut groups: Vec<Vec<u8>> = parts.iter().map(|&part| vec![part]).collect();
            for (index, &first) in parts.iter().enumerate() {
                groups.extend(parts[index + 1..].iter().map(|&second| vec![first, second]));
            }
            groups.extend((parts.len() > 2).then(|| parts.clone()));
            let keys = groups.iter().flat_map(|group| {
                (0..=cases.len()).map(move |known| (*table, cases[..known].to_vec(), group.clone()))
            });
            let id = |key| {
                let next = ids.len() as u32;
                *ids.entry(key).or_insert(next)
            };
            keys.map(id).collect()
        };
        let makeup = meanings.iter().map(&mut makeup_of).collect();
        let zeros = vec![0.0; meanings.len()];
        Self {
            weights: zeros.clone(),
            slopes: zeros,
            makeup,
            factors: vec![Factor::default(); ids.len()],
            steps: 0,
        }
    }

    /// Moves against the slopes of a batch of so many samples, and clears them. `decay` pulls every
    /// factor towards nothing, which is all that keeps a rare one from learning noise.
    pub(crate) fn step(&mut self, samples: usize, rate: f32, decay: f32) {
        const MEMORY: (f32, f32) = (0.9, 0.995);
        let mut slopes: Vec<f32> = self.factors.iter().map(|factor| decay * factor.value).collect();
        for (slope, makeup) in
            self.slopes.iter().zip(&self.makeup).filter(|&(&slope, _)| slope != 0.0)
        {
            makeup.iter().for_each(|&id| slopes[id as usize] += slope / samples as f32);
        }
        self.slopes.fill(0.0);
        self.steps += 1;
        let rate =
            rate * (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        for (factor, slope) in self.factors.iter_mut().zip(slopes) {
            factor.mean_slope += (1.0 - MEMORY.0) * (slope - factor.mean_slope);
            factor.mean_square_slope +=
                (1.0 - MEMORY.1) * (slope * slope - factor.mean_square_slope);
            factor.value -= rate * factor.mean_slope / (factor.mean_square_slope.sqrt() + 1e-5);
        }
        for (weight, makeup) in self.weights.iter_mut().zip(&self.makeup) {
            *weight = makeup.iter().map(|&id| self.factors[id as usize].value).sum();
        }
    }
}

#[test]
fn a_weight_that_was_never_seen_learns_from_its_parts() {
    let meaning = |parts: [u8; 2]| Meaning { table: 0, cases: Vec::new(), parts: parts.to_vec() };
    let mut model = Model::new(&[meaning([1, 2]), meaning([1, 3]), meaning([4, 5])]);
    for _ in 0..500 {
        model.slopes[0] = model.weights[0] - 3.0;
        model.step(1, 0.02, 0.0);
    }
    let rounded = Vec::from_iter(model.weights.iter().map(|weight| weight.round()));
    assert_eq!(rounded, [3.0, 1.0, 0.0]);
}
