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
//! The layers, each using only those before it:
//!
//! | Module | Adds |
//! |---|---|
//! | `rules`, `mode` | [`Rules`] as a value with presets; a [`Mode`] is a [`Goal`] and a preset |
//! | `well` | The board and what each action does to it, with no time |
//! | `controller` | DAS, ARR, ARE, gravity and the lock delay |
//! | `timeline` | One player's own clock, countdown and rounds: a [`Player`] |
//! | `referee` | The [`Verdict`] on a round at one device |
//! | `game` | One or two players on one clock, a copy that follows them, and the replay file: a [`Game`] |
//! | `replay` | Seeking, and a game piece by piece: a [`Replay`] |
//!
//! The crate is `no_std`, so it cannot reach a file, a clock, a thread or a source of entropy.
#![no_std]

extern crate alloc;

mod action;
mod board;
#[cfg(feature = "serde")]
mod by_recording;
mod cell;
mod controller;
mod event;
mod finesse;
mod fumen;
mod game;
mod input;
mod mode;
mod piece;
mod practice;
mod random;
mod reach;
mod referee;
mod replay;
mod rules;
mod sim;
mod time;
mod timeline;
mod well;

pub use action::Action;
pub use board::{Board, BoardError, Tile};
pub use cell::Cell;
pub use event::Event;
pub use finesse::{FinesseInput, FinesseTable, finesse};
pub use fourfive_common::{Agent, Level, Seat};
pub use fumen::{Export, Fumen, FumenError, Loss, Page};
pub use game::{Entry, Game, Performance, Recording, RecordingError, Round, State};
pub use input::{Button, Handling, InitialActions, Input};
pub use mode::{Goal, Mode, Setup};
pub use piece::{Kind, Orientation, Piece, Placement};
pub use practice::Edit;
pub use reach::{Hands, Reach, TimedRoute};
pub use replay::{Clears, Milestone, PlayedPiece, Playhead, Replay};
pub use rules::frames::{frame_at, instant_of};
pub use rules::{
    Attack, Chains, Clear, Delays, Field, Grade, Gravity, Kicks, LAST_LEVEL, Levels, Lock,
    LockRule, Preset, Randomiser, Rotation, Rules, RulesError, Scoring, SoftDrop, Spin, Spins,
    Timing, TopOut, Turn, Values,
};
pub use sim::{SimError, simulate, simulate_from};
pub use time::Micros;
pub use timeline::{Ending, Phase, Player, Verdict};
pub use well::{Route, Scene, Tally, Well, pieces_of, routes};
