//! Being asked for a move: one of the repertoire's, or the one that was played in a game.

mod guess;
mod page;
mod recall;
mod screen;

pub(crate) use screen::QuizScreen;
use screen::{Message, Quiz, QuizView};
