//! What the home screen shows of the history.

use std::collections::HashMap;

use super::{Attempt, Category, Entry};

/// The games on offer and the results so far. Its size does not grow with the history's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// The newest games that can be continued and that no running copy has open. Those that are
    /// [empty](super::Summary::is_empty) come last.
    pub unfinished: Vec<Entry>,
    /// The latest games that count towards each category's best, oldest first.
    pub attempts: HashMap<Category, Vec<Attempt>>,
    /// What all of a category's attempts come to, however old.
    pub tallies: HashMap<Category, Tally>,
}

/// All the attempts in a category, in brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many there are.
    pub count: usize,
    /// Of equals, the latest.
    pub best: Attempt,
}

impl Overview {
    /// How many of a category's [`attempts`](Self::attempts) are kept.
    pub const MOST_ATTEMPTS: usize = 500;

    /// The best game in `category`.
    pub fn best(&self, category: Category) -> Option<Attempt> {
        self.tallies.get(&category).map(|tally| tally.best)
    }

    /// How many games count towards the best in `category`.
    pub fn count(&self, category: Category) -> usize {
        self.tallies.get(&category).map_or(0, |tally| tally.count)
    }
}
