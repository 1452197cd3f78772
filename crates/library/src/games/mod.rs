//! The games. They lie in segments, each written whole in one transaction and never changed, so a
//! kill can only cost the one that was being gathered. The catalogue says which segments there are.

mod catalogue;
mod explore;
mod heads;
mod own;
mod postings;
mod search;
mod segment;

pub use self::catalogue::{Collection, Overview, Scope};
pub(crate) use self::catalogue::{Shelves, checked_name};
pub use self::explore::{Continuation, Explored, Tally};
pub use self::search::{Listed, Order, Page, Query};
pub use self::segment::GameId;
pub(crate) use self::segment::{Batch, Filed, read_sgf};
