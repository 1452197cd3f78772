//! Slow work as plain data. Whoever wants it done names it, and a host's [`Runner`] does it wherever
//! that host can: on a thread, or in a worker.

mod program;
mod runner;

pub use program::Program;
pub use runner::{JobId, Runner};
