//! The window's only source of chance.

use std::hash::{BuildHasher, RandomState};

/// For a new game or a computer player. Tests get the same each time, so that none passes by luck.
pub(crate) fn fresh() -> u64 {
    // The standard library seeds each hasher from the system, which is entropy enough here.
    if cfg!(test) { 1 } else { RandomState::new().hash_one(()) }
}
