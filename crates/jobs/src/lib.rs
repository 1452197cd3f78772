//! Slow work as plain data. Whoever wants it done names a [`Job`], and a host's [`Runner`] gets the
//! [`Answer`]s from a [`Worker`] wherever that host can run one: on a thread, or in a Web Worker.
//!
//! ```
//! use fourfive_common::{Clock, Stop, Threads};
//! use fourfive_gomoku::{Contest, Position, Rule, Size, Step, Terms};
//! use fourfive_jobs::{Answer, Job, Worker};
//!
//! let contest = Contest::new(Terms::new(Position::new(Rule::Freestyle, Size::STANDARD)));
//! let mut worker = Worker::new(Clock(Default::default), Threads::default());
//! let mut answers = Vec::new();
//! worker.work(Job::GomokuHint(contest, 7), &Stop::default(), |answer| answers.push(answer));
//! assert!(matches!(answers[..], [Answer::Step(Some(Step::Point(_)))]));
//! ```

mod fault;
mod job;
mod lane;
mod network;
mod program;
mod runner;
mod subject;
#[cfg(feature = "serde")]
pub mod wire;
mod worker;

pub use fault::Fault;
pub use job::{Answer, Job, Order, STAND_IN};
pub use lane::Lane;
pub use network::Network;
pub use program::Program;
pub use runner::{JobId, Runner};
pub use subject::{Findings, Mistake, Subject};
pub use worker::Worker;
