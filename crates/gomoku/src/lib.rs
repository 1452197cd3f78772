//! The rules of Gomoku: five in a row.
//!
//! ```
//! use fourfive_gomoku::{Game, Position, Rule, Side, Size};
//!
//! let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
//! game.play_list("h8 a1 h9 a2 h10 a3 h11 a4 h12")?;
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::Black));
//!
//! game.undo();
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), fourfive_gomoku::MoveListError>(())
//! ```
//!
//! A [`Contest`] is a game between two players, with an opening rule and clocks. A [`Record`] is a
//! tree of variations, read from a [`RecordFile`]. A [`PositionKey`] finds a position again, however
//! it was reached, turned or mirrored.
//!
//! The crate is `no_std`, so it cannot reach a file, a clock, a thread or a source of entropy.
#![no_std]

extern crate alloc;

mod board;
mod contest;
mod encoding;
mod excerpt;
mod game;
mod key;
mod move_list;
mod named_opening;
mod outcome;
mod point;
mod position;
mod record;
mod renju;
mod rule;
mod symmetry;

pub use board::{Board, Side, Size};
pub use contest::{Contest, Decision, Duty, Opening, Refusal, Step, Terms, TimeControl, Zone};
pub use encoding::decode_text;
pub use fourfive_common::{Agent, Level, Seat};
pub use game::Game;
pub use key::{Canonical, PositionKey};
pub use move_list::{MoveListError, parse_moves, spell_moves};
pub use named_opening::NamedOpening;
pub use outcome::{Ending, Outcome};
pub use point::{Move, Point};
pub use position::{IllegalMove, Position};
pub use record::{
    Mark, Mismatch, NodeId, Notes, Opened, Overrides, Place, Problem, Record, RecordError,
    RecordFile, RecordReader, Transposition, Unwritable, read_day,
};
pub use renju::{Forbidden, Foul};
pub use rule::Rule;
pub use symmetry::Symmetry;
