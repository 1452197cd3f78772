//! Fourfive's words, in English and Simplified Chinese, and the fonts that draw them.
//!
//! ```
//! use fourfive_text::{Language, Text, tr};
//!
//! let text = Text::new(Language::Chinese);
//! assert_eq!(tr!(text, "blocks"), "方块");
//! assert_eq!(tr!(text, "move-count", count = 3), "3 手");
//! ```

mod bots;
mod catalogue;
mod club;
mod coach;
mod explain;
mod fault;
pub mod fonts;
mod language;
mod names;
mod rooms;
mod rules;
mod training;

pub use catalogue::Text;
pub use coach::percent;
pub use explain::Describe;
pub use language::Language;
pub use names::{clock_face, clock_time, short_name};

#[doc(hidden)]
pub use fluent_bundle::FluentValue;
