//! Fourfive's window. [`run`] is the only way in; `ARCHITECTURE.md` shows how the parts fit.

mod app;
mod art;
mod blocks;
mod command;
mod dialog;
mod drill;
mod file_chooser;
mod gamepad;
mod gomoku;
mod history;
mod home;
mod keyboard;
mod menu_bar;
mod notices;
mod picture;
mod replay;
mod review;
mod seed;
mod settings;
mod shell;
mod sound;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod thinker;
mod view;
mod widgets;

pub use shell::{WindowError, run};

/// What the window shows first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Start {
    /// The home screen, with any unfinished game offered.
    Home,
    /// A falling-block game, already running.
    Blocks {
        /// What to play.
        mode: fourfive_blocks::Mode,
        /// Fixes the order of the pieces.
        seed: Option<u64>,
        /// Who plays.
        agents: [fourfive_blocks::Agent; 2],
    },
    /// The replay of a falling-block game.
    Replay(Box<fourfive_blocks::Game>),
    /// A game of Gomoku, already started.
    Gomoku {
        /// What wins.
        rule: fourfive_gomoku::Rule,
        /// How large the board is.
        size: fourfive_gomoku::Size,
        /// The computer's level, if it has White and not a second person.
        computer: Option<fourfive_gomoku::Level>,
    },
    /// The study board, with a choice of games first if the file holds several.
    Study {
        /// What messages call the file.
        name: String,
        /// Its games.
        file: fourfive_gomoku::RecordFile,
    },
}
