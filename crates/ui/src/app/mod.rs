//! The whole program but its host, and one frame of it.
//!
//! Keys arrive through [`App::key`] the moment they are pressed. Each frame, [`App::logic`] lets
//! time pass, and [`App::ui`] shows the screen and carries out what it asked for.

mod browsing;
mod commands;
mod compact_bar;
mod file_names;
mod files;
mod frame;
mod inputs;
mod menu_bar;
mod music;
mod notice_strip;
mod opening;
mod overlay;
mod pads;
mod picker;
#[cfg(test)]
mod probes;
mod window;

use std::path::PathBuf;
use std::time::Duration;

use fourfive_blocks::{Agent, Game, Mode};
use fourfive_gomoku::{Contest, Level, Position, RecordFile, Rule, Seat, Size, Terms};
use fourfive_jobs::Answer;
use fourfive_protocol::{Link, Name};
use fourfive_store::{GameId, SavedGame};
use fourfive_text::{Language, Text};

use self::files::Files;
pub use self::music::Sounds;
use self::overlay::{Consent, Overlay};
use self::pads::Pads;
use self::window::Window;
use crate::context::{Context, Library, Storage, Surroundings};
use crate::host::{Host, Platform};
use crate::route::{Command, Purpose, Route, Unfinished};
use crate::router::Router;
use crate::screen::{Closing, Presence};
use crate::theme;
use crate::ticket::{Client, Ticket};

/// What is shown first.
#[derive(Clone, Debug)]
pub enum Start {
    /// The home screen, with any unfinished game offered.
    Home,
    /// A falling-block game, already running.
    Blocks {
        /// What to play.
        mode: Mode,
        /// Otherwise those of the settings.
        rules: Option<fourfive_blocks::Rules>,
        /// Fixes the order of the pieces.
        seed: Option<u64>,
        /// Who plays.
        agents: [Agent; 2],
    },
    /// The editor of rule sets, with one from a file.
    Rules(fourfive_store::NamedRules),
    /// The replay of a falling-block game.
    Replay(Box<Game>),
    /// A game of Gomoku, already started.
    Gomoku {
        /// What wins.
        rule: Rule,
        /// How large the board is.
        size: Size,
        /// The computer's level, if it has White and not a second person.
        computer: Option<Level>,
    },
    /// The study board, with a choice of games first if the file holds several.
    Study {
        /// What messages call the file.
        name: String,
        /// Its games.
        file: RecordFile,
    },
    /// The home screen, and the question whether to restore this file.
    Backup(PathBuf),
    /// The home screen, and the question whether to import this folder or archive.
    Import(PathBuf),
    /// Wherever the query of the page's address leads.
    Link(String),
    /// A room or a tournament, under that name if one is given.
    Room(Link, Option<Name>),
    /// A stored game, as after a reload.
    Resume(GameId),
}

/// Something that opens a screen when it comes. Asking for another drops it.
enum Awaited {
    Stored(Ticket<(SavedGame, jiff::Timestamp)>, Purpose),
    /// With the piece at which a review is to open.
    Prepared(Ticket<Answer>, Option<usize>),
    Listed(Ticket<fourfive_library::Answer>, Option<Box<Position>>),
}

/// Fourfive, for a host to run. Dropping it saves the games as they stand.
pub struct App {
    cx: Context,
    router: Router,
    files: Files,
    awaited: Option<Awaited>,
    overlay: Option<Overlay>,
    pads: Pads,
    window: Window,
    /// When the player last pressed anything.
    touched_at: Option<Duration>,
    /// Set once nothing more is to be asked before the window closes.
    may_close: bool,
}

impl App {
    /// `language` outranks the one in the settings until the player chooses another.
    pub fn new(egui: &egui::Context, host: Host, language: Option<Language>) -> Self {
        let Host {
            platform,
            store,
            settings,
            engines,
            library,
            files,
            pictures,
            chooser,
            network,
            seed,
            calendar,
        } = host;
        theme::install(egui);
        theme::choose(egui, settings.theme);
        let has_finger = matches!(platform, Platform::Browser { is_for_fingers: true, .. });
        if has_finger {
            theme::size_for_fingers(egui);
        }
        let around = Surroundings { platform, has_finger, ..Surroundings::default() };
        let (art, notices, cues, commands, seeks_focus) = Default::default();
        let cx = Context {
            egui: egui.clone(),
            now: Duration::ZERO,
            text: Text::new(language.unwrap_or_else(|| settings.language.resolve())),
            settings,
            seed,
            calendar,
            storage: Storage::new(store),
            library: Library::new(library),
            engines: Client::new(engines),
            network,
            ratings: Default::default(),
            art,
            notices,
            cues,
            around,
            commands,
            seeks_focus,
        };
        Self {
            router: Router::new(),
            files: Files::new(files, pictures, chooser, &cx.settings),
            awaited: None,
            overlay: None,
            pads: Pads::default(),
            window: Window::new(&cx.settings),
            touched_at: None,
            may_close: false,
            cx,
        }
    }

    /// Opens the first screen. Every time is counted from one instant of the host's choosing.
    pub fn start(&mut self, start: Start, now: Duration) {
        self.cx.now = now;
        if !matches!(start, Start::Study { .. }) {
            self.cx.storage.store.recover_draft();
        }
        match start {
            Start::Home => {}
            Start::Blocks { mode, rules, seed, agents } => {
                self.cx.send(Route::Blocks { mode, rules, agents, seed })
            }
            Start::Rules(given) => self.cx.send(Route::Rules(Some(given))),
            Start::Replay(game) => self.cx.send(Command::watch(*game)),
            Start::Gomoku { rule, size, computer } => {
                let mut contest = Contest::new(Terms::new(Position::new(rule, size)));
                computer.into_iter().for_each(|level| contest.seat_computer(Seat::Two, level));
                self.cx.send(Route::gomoku(contest));
            }
            Start::Study { name, file } => {
                self.files.note_use(name.as_ref());
                self.offer_games(name, file, true);
            }
            Start::Backup(path) => self.ask("confirm-restore", Consent::Restore(path)),
            Start::Import(path) => self.offer_import(vec![path]),
            Start::Link(query) => self.follow_link(&query),
            Start::Room(link, name) => self.cx.send(Route::of_link(link, name)),
            Start::Resume(id) => self.cx.send(Command::Continue(Unfinished::Stored(id))),
        }
        self.settle();
    }

    /// Brings everything that follows from the state into line with it, after any change.
    fn settle(&mut self) {
        self.update_screens(self.presence());
        while !self.cx.commands.is_empty() {
            std::mem::take(&mut self.cx.commands)
                .into_iter()
                .for_each(|command| self.apply(command));
            self.update_screens(self.presence());
            self.cx.egui.request_repaint();
        }
        self.cx.engines.sweep();
        self.cx.library.sweep();
        self.window.follow_settings(&mut self.cx);
        let screens = self.router.screens().filter_map(|(_, screen)| screen.wake_at());
        if let Some(due) = screens.chain(self.pads.wake_at()).min() {
            let wait = due.saturating_sub(self.cx.now).max(Duration::from_millis(1));
            self.cx.egui.request_repaint_after(wait);
        }
    }

    fn advance_to(&mut self, now: Duration) {
        self.cx.now = self.cx.now.max(now);
        self.update_screens(self.presence());
    }

    /// `presence` is that of the screen in front, which comes last: the lists that it asks for must
    /// hold what the others have just saved.
    fn update_screens(&mut self, presence: Presence) {
        for screen in self.router.screens_mut().skip(1) {
            screen.update(Presence::Behind, &mut self.cx);
        }
        self.router.top_mut().update(presence, &mut self.cx);
    }

    fn presence(&self) -> Presence {
        if self.overlay.is_some()
            || self.files.is_choosing()
            || self.router.top().manner().has_dialog
        {
            Presence::UnderDialog
        } else if self.window.is_menu_open {
            Presence::UnderMenu
        } else {
            Presence::Front
        }
    }

    fn is_covered(&self) -> bool {
        self.presence() != Presence::Front
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.router.screens_mut().for_each(|screen| screen.close(Closing::ForNow, &mut self.cx));
        self.window.save_settings(&mut self.cx);
    }
}
