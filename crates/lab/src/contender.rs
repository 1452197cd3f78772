//! An engine with other weights or parameters than the built-in ones.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, fs};

use anyhow::{Context, Error, Result};
use fourfive_gomoku_engine::Engine;
use fourfive_gomoku_engine::lab::{self, Weights};

/// Written as changes between commas, such as `weights=new.bin,razor=120`. The network that knows
/// nothing is `weights=blank`.
#[derive(Clone, Debug)]
pub(crate) struct Contender {
    weights: Arc<Weights>,
    pub(crate) parameters: Vec<(String, f32)>,
}

impl Default for Contender {
    fn default() -> Self {
        Self { weights: Weights::trained().clone(), parameters: Vec::new() }
    }
}

impl Contender {
    /// Small enough to clear between games, and ample for tens of thousands of nodes a move.
    const MEMORY: usize = 2 << 20;

    pub(crate) fn of(weights: Weights) -> Self {
        Self { weights: weights.into(), parameters: Vec::new() }
    }

    pub(crate) fn engine(&self) -> Engine {
        self.try_engine().expect("the changes were checked when they were read")
    }

    fn try_engine(&self) -> Result<Engine> {
        let mut engine = lab::engine_with(Self::MEMORY, self.weights.clone());
        for (name, value) in &self.parameters {
            let known = lab::parameters(&mut engine).into_iter().find(|(known, ..)| known == name);
            *known.with_context(|| format!("no parameter is called “{name}”"))?.1 = *value;
        }
        Ok(engine)
    }
}

pub(crate) fn read_weights(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    Weights::from_bytes(&bytes).with_context(|| format!("{} is not a network", path.display()))
}

impl FromStr for Contender {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut contender = Self::default();
        for change in text.split(',').filter(|change| !change.is_empty()) {
            match change.split_once('=').with_context(|| format!("“{change}” has no value"))? {
                ("weights", "blank") => contender.weights = Weights::blank().into(),
                ("weights", path) => contender.weights = read_weights(path.as_ref())?.into(),
                (name, value) => contender.parameters.push((name.to_owned(), value.parse()?)),
            }
        }
        contender.try_engine().map(|_| contender)
    }
}

/// A fingerprint of the weights and all parameters, so that no run is resumed with another engine.
impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut hasher = DefaultHasher::new();
        Weights::clone(&self.weights).into_bytes().hash(&mut hasher);
        for (_, value, _) in lab::parameters(&mut self.engine()) {
            value.to_bits().hash(&mut hasher);
        }
        write!(f, "{:016x}", hasher.finish())
    }
}
