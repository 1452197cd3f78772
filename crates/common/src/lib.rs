//! What the two games have in common, so that neither need import the other: a [`Seat`], the
//! [`Agent`] in it, and what both engines are handed, a [`Stop`], a [`Clock`] and [`Threads`].
#![no_std]

extern crate alloc;

mod agent;
mod clock;
mod grade;
mod level;
mod seat;
mod stop;
mod threads;

pub use agent::Agent;
pub use clock::Clock;
pub use grade::Grade;
pub use level::Level;
pub use seat::Seat;
pub use stop::Stop;
pub use threads::{Pool, Task, Threads};
