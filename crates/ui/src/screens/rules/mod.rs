//! The rule sets of Blocks: choosing one, and the editor of one's own.

mod page;
mod screen;

pub(crate) use screen::RulesScreen;
use screen::{Message, RulesView};
