//! A game in progress, of either kind: seats, turns, clocks, offers and results.
//!
//! A [`Session`] is a state machine with no I/O. Its driver, be that a screen, a server or a test,
//! hands it each seat's requests and the time, and carries out the [`Effect`]s that come back.
//!
//! ```
//! use std::time::Duration;
//!
//! use fourfive_gomoku::{Contest, Position, Rule, Seat, Size, Step, Terms};
//! use fourfive_session::gomoku::{GomokuSession, Request};
//! use fourfive_session::{Effect, Offer, Refusal, Session};
//!
//! let terms = Terms::new(Position::new(Rule::Freestyle, Size::STANDARD));
//! let (now, centre) = (Duration::ZERO, Request::Step(Step::Point(Size::STANDARD.centre())));
//! let mut session = GomokuSession::new(Contest::new(terms), 1, now);
//!
//! let effects = session.handle(Seat::Two, centre, now);
//! assert!(matches!(effects[..], [Effect::Refused(Seat::Two, Refusal::OutOfTurn)]));
//!
//! session.handle(Seat::One, centre, now);
//! session.handle(Seat::One, Request::Offer(Offer::Draw), now);
//! session.handle(Seat::Two, Request::Accept, now);
//! assert_eq!(session.contest().game().outcome().map(|outcome| outcome.winner), Some(None));
//! ```

pub mod blocks;
mod effect;
pub mod gomoku;
mod lineup;
mod offer;
mod outbox;
mod session;

pub use effect::{Effect, Refusal};
pub use lineup::Lineup;
pub use offer::Offer;
pub use session::{Attention, MOST_DELAY_FORGIVEN, Session};
