//! Fourfive's Gomoku engine, for every rule set and board size.
//!
//! ```
//! use fourfive_gomoku::{Game, Position, Rule, Size};
//! use fourfive_gomoku_engine::{Engine, Limits};
//!
//! let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
//! game.play_list("h8 g8 i8 a1 j8 a2 k8")?;
//! let analysis = Engine::default().analyse(game.position(), &Limits::nodes(10_000), |_| {});
//! assert_eq!(analysis.best_move().to_string(), "l8");
//! # Ok::<(), fourfive_gomoku::MoveListError>(())
//! ```
//!
//! An [`Engine`] analyses and solves. A [`Computer`] is an opponent at one of eight levels. [`serve`]
//! speaks the Gomocup protocol, an [`OutsideEngine`] is spoken to in it, and a [`Match`] says which
//! of two players is stronger. [`review`] finds the mistakes of a game. `docs/engine.md` explains how it all works.

mod arena;
mod bench;
mod coach;
mod computer;
mod grid;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
#[cfg_attr(not(feature = "lab"), expect(unreachable_pub, reason = "the lab reaches them"))]
mod nnue;
mod protocol;
mod score;
mod search;
mod solver;
#[cfg(test)]
mod testing;

pub use arena::{Bout, Match, Player, balanced_opening};
pub use bench::{Bench, bench};
pub use coach::{Defence, Fork, Mistake, Puzzle, Reason, Retry, Review, Win, review};
pub use computer::Computer;
pub use fourfive_arena::{Elo, Grade, Sprt, Stop, Tally};
pub use protocol::{Fault, OutsideEngine, serve};
pub use score::Score;
pub use search::{Analysis, Engine, Limits, Line};
pub use solver::Solution;
