//! A study board with changes that are in no file of the player's.

use fourfive_gomoku::{NodeId, Record};

/// A study board as it was left.
#[derive(Clone, Debug)]
pub struct Draft {
    /// What is on it.
    pub record: Record,
    /// The place that was shown.
    pub node: NodeId,
    /// The file that it came from, if any.
    pub name: Option<String>,
}
