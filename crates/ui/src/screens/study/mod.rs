//! The study board: a record with its variations, to step through and to annotate.

mod analysis;
mod comment;
mod editor;
mod info;
mod menus;
mod move_list;
mod page;
mod panel;
mod screen;
mod tree;
mod tree_view;
mod undo;

use editor::{Editor, Request};
pub(crate) use screen::StudyScreen;
use screen::{Message, StudyView};
