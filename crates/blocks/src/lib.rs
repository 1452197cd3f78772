//! The rules of Fourfive's falling-block games.
//!
//! A game is its [`Setup`] and its timed [`Input`]s. The caller supplies the time and the button
//! edges, and reads the [`Well`] to draw it:
//!
//! ```
//! use fourfive_blocks::{Button, Game, Input, Micros, Mode, Setup};
//!
//! let mut game = Game::new(Setup::new(Mode::Classic, 7));
//! game.input(Input::Press(Button::Left));
//! game.advance(Micros::from_millis(50));
//! game.input(Input::Release(Button::Left));
//! game.advance(Micros::from_millis(30_000));
//! assert!(!game.well().board().is_empty());
//!
//! // The recording alone is enough to play the same game again.
//! assert_eq!(Game::replay(game.recording()).well(), game.well());
//! ```
//!
//! The crate is `no_std`, so it cannot reach a file, a clock, a thread or a source of entropy.
#![no_std]

extern crate alloc;

mod action;
mod board;
mod event;
mod finesse;
mod format;
mod fumen;
mod game;
mod garbage;
mod input;
mod kicks;
mod lock_delay;
mod mode;
mod piece;
mod played;
mod player;
mod practice;
mod queue;
mod random;
mod reach;
mod recording;
mod repeat;
mod round;
mod rules;
mod scoring;
mod shapes;
mod sim;
mod state;
mod time;
mod timeline;
mod well;

pub use action::Action;
pub use board::{Board, BoardError, Cell, Tile};
pub use event::Event;
pub use finesse::{FinesseTable, Stroke, finesse};
pub use fourfive_common::{Agent, Level, Seat};
pub use fumen::{Export, Fumen, FumenError, Loss, Page};
pub use game::Game;
pub use input::{Button, Handling, Input};
pub use kicks::{Kicks, Turn};
pub use mode::{Mode, Setup};
pub use piece::{Kind, Orientation, Piece, Placement};
pub use played::PlayedPiece;
pub use player::Player;
pub use practice::Edit;
pub use reach::{Reach, Way};
pub use recording::{Deed, Recording, RecordingError};
pub use round::{Performance, Round};
pub use rules::Rules;
pub use scoring::{Chains, Clear, Spin};
pub use sim::{SimError, simulate};
pub use state::{Ending, Phase, State};
pub use time::Micros;
pub use timeline::{Milestone, Playhead, Timeline};
pub use well::{Route, Scene, Well, routes};
