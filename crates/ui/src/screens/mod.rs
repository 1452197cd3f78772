//! The screens. Each has its state and its messages in `screen.rs`, and drawing code round it that
//! changes nothing. None imports another: they meet only in a [`Route`](crate::route::Route).

mod blocks;
mod club;
mod drill;
mod friends;
mod gomoku;
mod history;
mod home;
mod lessons;
mod library;
mod modes;
mod profile;
mod progress;
mod puzzles;
mod quiz;
mod replay;
mod review;
mod room;
mod rules;
mod settings;
mod study;
mod tournament;
mod trainers;

pub(crate) use blocks::BlocksScreen;
pub(crate) use club::ClubScreen;
pub(crate) use drill::DrillScreen;
pub(crate) use friends::FriendsScreen;
pub(crate) use gomoku::{GomokuOptions, GomokuScreen};
pub(crate) use history::HistoryScreen;
pub(crate) use home::HomeScreen;
pub(crate) use lessons::LessonsScreen;
pub(crate) use library::LibraryScreen;
pub(crate) use modes::ModesScreen;
pub(crate) use profile::ProfileScreen;
pub(crate) use progress::ProgressScreen;
pub(crate) use puzzles::PuzzlesScreen;
pub(crate) use quiz::QuizScreen;
pub(crate) use replay::ReplayScreen;
pub(crate) use review::ReviewScreen;
pub(crate) use room::RoomScreen;
pub(crate) use rules::RulesScreen;
pub(crate) use settings::SettingsScreen;
pub(crate) use study::StudyScreen;
pub(crate) use tournament::TournamentScreen;
pub(crate) use trainers::TrainersScreen;
