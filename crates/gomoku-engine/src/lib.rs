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
//! An [`Engine`] analyses and solves. A [`Computer`] is an opponent at one of eight levels.
//! [`review`] finds the mistakes of a game. Any [`Clock`] or [`Threads`] come from the caller.
//! `docs/engine.md` explains how it all works.

mod bench;
mod coach;
mod computer;
mod grid;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
#[cfg_attr(not(feature = "lab"), expect(unreachable_pub, reason = "the lab reaches them"))]
mod nnue;
mod openings;
mod prefetch;
mod score;
mod search;
mod solver;
mod study;
#[cfg(test)]
mod testing;

pub use bench::{Bench, bench};
pub use coach::{
    Brief, Defence, Fork, LESSONS, Lesson, ListedPuzzle, Menace, Mistake, Praise, Puzzle, Reason,
    Retry, Review, Win, examine, menaces, review,
};
pub use computer::Computer;
pub use fourfive_common::{Clock, Coverage, Grade, Pick, Stop, Threads};
pub use nnue::provide_weights;
pub use openings::balanced_opening;
pub use score::Score;
pub use search::{Analysis, Engine, Limits, Line, TimeLimit};
pub use solver::Solution;
pub use study::{Assessment, BookMove, ProofTree, Question, book_moves};
