//! How the player is getting on in each game: rating, habits, trends, bests and achievements.

mod achievements;
mod coach;
mod figures;
mod reader;
mod screen;

pub(crate) use screen::ProgressScreen;
