//! What the two games have in common, so that neither need import the other: a [`Seat`], the
//! [`Agent`] in it, and what both engines are handed, a [`Stop`], a [`Clock`] and [`Threads`].
#![no_std]

extern crate alloc;

mod agent;
mod clock;
mod coverage;
mod grade;
mod habit;
mod level;
mod puzzle;
mod seat;
mod stop;
mod threads;

pub use agent::Agent;
pub use clock::Clock;
pub use coverage::Coverage;
pub use grade::Grade;
pub use habit::{Evidence, Habit, Occasion};
pub use level::Level;
pub use puzzle::{Label, Pick, Theme, labelled};
pub use seat::Seat;
pub use stop::Stop;
pub use threads::{Pool, Task, Threads};
