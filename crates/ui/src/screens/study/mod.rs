//! The study board: a record with its variations, to step through and to annotate.

mod analysis;
mod comment;
mod editor;
mod engine_tab;
mod explorer;
mod explorer_tab;
mod info;
mod joins;
mod menus;
mod move_list;
mod page;
mod panel;
mod request;
mod screen;
mod tree;
mod tree_view;
mod undo;

use editor::Editor;
use request::Request;
pub(crate) use screen::StudyScreen;
use screen::{Message, StudyView};
