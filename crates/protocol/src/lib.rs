//! The messages between a client and a server. Each is one JSON object in one WebSocket text frame.
//! `docs/protocol.md` describes them for someone who has only that page.
//!
//! ```
//! use fourfive_protocol::{Fault, Request, ToServer};
//!
//! let message = ToServer::decode(r#"{"type":"request","id":1,"turn":0,"request":{"step":"h8"}}"#);
//! assert!(matches!(message, Ok(ToServer::Request { request: Request::Step(_), .. })));
//!
//! let from_the_future = ToServer::decode(r#"{"type":"greet","protocol":99}"#);
//! assert_eq!(from_the_future, Err(Fault::ServerOutdated));
//! ```
//!
//! Whatever decodes is valid: a [`Name`] is fit to show, and [`Terms`] can be played.

pub mod club;
mod link;
mod name;
mod rating;
mod room;
mod spelling;
mod terms;
mod to_client;
mod to_server;
mod well;

pub use link::{Address, Door, Key, Link};
pub use name::{Name, NameError};
pub use rating::Rating;
pub use room::{
    Deadline, Fixture, GomokuState, Offer, Presence, Room, RoundState, SeatState, Stage, Target,
};
pub use terms::{BlocksTerms, GameTerms, GomokuTerms, SeatTerms, Terms};
pub use to_client::{Fault, Listing, Refusal, Takeover, ToClient};
pub use to_server::{Phrase, Player, Request, ToServer};
pub use well::{Entries, Handling, Pieces};

/// Rises with any change that an older client or server would misread.
pub const VERSION: u32 = 1;
/// Of one message to the server.
pub const MOST_BYTES: usize = 64 << 10;
/// What a server on a local network announces itself as.
pub const MDNS_SERVICE: &str = "_fourfive._tcp.local.";
