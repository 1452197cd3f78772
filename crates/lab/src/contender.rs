//! An engine with other weights or parameters than the built-in ones.

use std::fs;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use fourfive_gomoku_engine::{Engine, lab};

/// Written as changes between commas, such as `weights=new.bin,razor=120`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contender {
    weights: Option<Vec<u8>>,
    pub(crate) parameters: Vec<(String, f32)>,
}

impl Contender {
    /// Small enough to clear between games, and ample for tens of thousands of nodes a move.
    const MEMORY: usize = 2 << 20;

    pub(crate) fn engine(&self) -> Engine {
        self.try_engine().expect("the changes were checked when they were read")
    }

    fn try_engine(&self) -> Result<Engine> {
        let mut engine = Engine::new(Self::MEMORY);
        if let Some(bytes) = &self.weights {
            lab::set_weights(&mut engine, bytes).context("that is not a file of weights")?;
        }
        for (name, value) in &self.parameters {
            let known = lab::parameters(&mut engine).into_iter().find(|(known, ..)| known == name);
            *known.with_context(|| format!("no parameter is called “{name}”"))?.1 = *value;
        }
        Ok(engine)
    }
}

impl FromStr for Contender {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut contender = Self::default();
        for change in text.split(',').filter(|change| !change.is_empty()) {
            match change.split_once('=').with_context(|| format!("“{change}” has no value"))? {
                ("weights", path) => contender.weights = Some(fs::read(path)?),
                (name, value) => contender.parameters.push((name.to_owned(), value.parse()?)),
            }
        }
        contender.try_engine().map(|_| contender)
    }
}
