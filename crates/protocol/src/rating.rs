//! A rating, as rooms and tables show it.

use serde::{Deserialize, Serialize};

/// A Glicko-2 rating, rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// A newcomer has 1500.
    pub value: i32,
    /// Whether its deviation is still too wide to trust it.
    pub provisional: bool,
}
