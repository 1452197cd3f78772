//! A desktop's way to servers: the [`Socket`](fourfive_client::Socket) that a client is lent, and a
//! [`Search`] of the local network.

mod search;
mod web_socket;

pub use search::Search;
pub use web_socket::dialler;
