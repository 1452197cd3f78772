//! The state of the whole window, and one frame of it.
//!
//! Keys arrive through [`App::key`] the moment they are pressed. Each frame, [`App::logic`] lets
//! time pass, and [`App::ui`] shows the screen and carries out what its views asked for.

mod bots;
mod coaching;
mod commands;
mod controls;
mod drafts;
mod draw;
mod errands;
mod games;
mod keys;
mod pads;
#[cfg(test)]
mod probes;
mod records;
mod replays;
mod thinking;
mod window;

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::{self, TextureHandle, Ui};
use fourfive_blocks::Timeline;
use fourfive_gomoku::{Contest, Position, Seat, Terms};
use fourfive_store::{AnyGame, Folders, GameId, Overview, Reply, Settings, Slot, Store};
use fourfive_text::{Describe, Language, Text};

use self::bots::Bots;
use self::errands::{Errands, Wanted};
use self::games::Games;
use self::pads::Pads;
use self::window::Window;
use crate::art::Art;
use crate::command::Purpose;
use crate::dialog::Dialog;
use crate::file_chooser::FileChooser;
use crate::notices::Notices;
use crate::settings::KeySlot;
use crate::sound::Cues;
use crate::thinker::{self, Thinker};
use crate::{Start, drill, history, replay, review, study, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Home,
    Blocks,
    Categories,
    Replay,
    Gomoku,
    Study,
    History,
    Review,
    Drill,
}

impl Screen {
    /// Whether Esc leads back to where the player came from, and not home.
    fn is_side_trip(self) -> bool {
        matches!(self, Self::Study | Self::Replay | Self::Review | Self::Drill)
    }
}

pub(crate) struct App {
    ctx: egui::Context,
    now: Duration,
    text: Text,
    settings: Settings,
    has_unsaved_settings: bool,
    store: Store,
    overview: Overview,
    games: Games,
    study: Option<study::Controller>,
    draft: Option<drafts::Kept>,
    replay: Option<replay::Controller>,
    review: Option<review::Controller>,
    drill: Option<drill::Controller>,
    /// Where the drill is saved, once it is a second try that has been begun.
    drill_slot: Option<Slot>,
    /// The best game in the category that is being played.
    best_run: Option<(GameId, Timeline)>,
    history: history::Listing,
    /// The stored game that has been asked for. An answer about any other is out of date.
    looking_up: Option<(GameId, Purpose)>,
    errands: Errands,
    thinker: Thinker<thinker::gomoku::Worker>,
    bots: Bots,
    coach: Thinker<thinker::coach::Coach>,
    art: Art,
    background: Option<TextureHandle>,

    screen: Screen,
    /// Where Esc leads from the study board and the replay viewer.
    way_back: Screen,
    /// And from the review, which may have been opened from either.
    before_review: Screen,
    /// The settings lie over the screen, and leaving them returns to it.
    in_settings: bool,
    capturing: Option<KeySlot>,
    dialog: Option<Dialog>,
    picker: Option<study::Picker>,
    /// Set while a file dialog is open, be it the system's or ours.
    wanted_file: Option<Wanted>,
    chooser: Option<FileChooser>,
    last_folder: Option<PathBuf>,
    is_menu_open: bool,
    has_focus: bool,
    /// Whether the next frame should put the keyboard on the screen's first widget.
    seeks_focus: bool,
    pads: Pads,
    /// Those that come from no game.
    cues: Cues,
    notices: Notices,
    window: Window,
}

impl App {
    pub(crate) fn new(ctx: &egui::Context, folders: &Folders, language: Option<Language>) -> Self {
        let waker = || {
            let ctx = ctx.clone();
            move || ctx.request_repaint()
        };
        let (store, settings) = Store::open(folders, waker());
        theme::install(ctx);
        theme::choose(ctx, settings.theme);
        store.refresh();
        let background = PathBuf::from(&settings.blocks.background);
        let mut app = Self {
            ctx: ctx.clone(),
            now: Duration::ZERO,
            text: Text::new(language.unwrap_or_else(|| settings.language.resolve())),
            settings,
            has_unsaved_settings: false,
            store,
            overview: Overview::default(),
            games: Games::default(),
            study: None,
            draft: None,
            replay: None,
            review: None,
            drill: None,
            drill_slot: None,
            best_run: None,
            history: history::Listing::default(),
            looking_up: None,
            errands: Errands::new(ctx),
            thinker: Thinker::new(waker()),
            bots: Bots::new(waker()),
            coach: Thinker::new(waker()),
            art: Art::default(),
            background: None,
            screen: Screen::Home,
            way_back: Screen::Home,
            before_review: Screen::Home,
            in_settings: false,
            capturing: None,
            dialog: None,
            picker: None,
            wanted_file: None,
            chooser: None,
            last_folder: None,
            is_menu_open: false,
            has_focus: false,
            seeks_focus: false,
            pads: Pads::default(),
            cues: Cues::default(),
            notices: Notices::default(),
            window: Window::default(),
        };
        if !background.as_os_str().is_empty() {
            app.load_background(background);
        }
        app
    }

    pub(crate) fn start(&mut self, start: Start, now: Duration) {
        self.now = now;
        if !matches!(start, Start::Study { .. }) {
            self.store.recover_draft();
        }
        match start {
            Start::Home => {}
            Start::Blocks { mode, seed, agents } => self.start_blocks(mode, seed, agents),
            Start::Replay(game) => self.watch(*game),
            Start::Gomoku { rule, size, computer } => {
                let mut contest = Contest::new(Terms::new(Position::new(rule, size)));
                if let Some(level) = computer {
                    Self::seat_computer(&mut contest, Seat::Two, level);
                }
                self.open_gomoku(contest, true);
            }
            Start::Study { name, file } => self.offer_games(name, Ok(file)),
        }
    }

    /// Lets time pass. Unlike [`ui`](Self::ui), this also runs while the window is hidden.
    pub(crate) fn logic(&mut self, now: Duration) {
        self.advance_to(now);
        while let Some(reply) = self.store.reply() {
            self.receive(reply);
        }
        self.repeat_pad();
        self.collect_errands();
        self.collect_answers();
        self.guard_closing();
        self.settle();
    }

    pub(crate) fn ui(&mut self, ui: &mut Ui) {
        theme::fit_to_window(ui, self.settings.display.scale.get());
        self.take_desktop_input();
        for command in self.draw(ui) {
            self.apply(command);
            // The screen just drawn does not show the command's effect yet.
            self.ctx.request_repaint();
        }
        self.show_chooser();
        self.is_menu_open = egui::Popup::is_any_open(ui);
        self.art.end_frame();
        self.retitle();
        self.follow_full_screen();
        self.settle();
    }

    /// Call between laying a frame out and showing it, so that no move shows before it is saved.
    pub(crate) fn before_showing(&mut self) {
        if let Err(notice) = self.store.wait_for_moves() {
            self.notify(notice);
            self.ctx.request_repaint();
        }
    }

    fn advance_to(&mut self, now: Duration) {
        self.now = self.now.max(now);
        let now = self.now;
        self.games.advance_to(now);
        self.pointings().for_each(|pointing| pointing.advance_to(now));
        let is_watching = self.shown() == Some(Screen::Replay) && !self.is_menu_open;
        self.replay.iter_mut().for_each(|replay| replay.advance_to(self.now, is_watching));
    }

    /// Brings everything that follows from the state into line with it, after any change.
    fn settle(&mut self) {
        self.games.set_shown(self.shown(), self.is_menu_open);
        self.games.trial.take_if(|_| !self.in_settings);
        self.direct_thinker();
        self.direct_bots();
        self.direct_coach();
        self.games.save(&self.store);
        self.keep_study(false);
        self.save_retry();
        // Not at every step of a slider that is being dragged.
        if self.has_unsaved_settings && !self.ctx.input(|input| input.pointer.any_down()) {
            self.has_unsaved_settings = false;
            self.store.save_settings(&self.settings);
        }
        let cursor = self.pointings().filter_map(|pointing| pointing.wake_at()).min();
        if let Some(due) =
            [self.games.wake_at(), self.pads.wake_at(), cursor].into_iter().flatten().min()
        {
            self.ctx
                .request_repaint_after(due.saturating_sub(self.now).max(Duration::from_millis(1)));
        }
    }

    /// The screen, unless a dialog or the settings lie over it.
    fn shown(&self) -> Option<Screen> {
        (!self.has_dialog() && !self.in_settings).then_some(self.screen)
    }

    fn is_covered(&self) -> bool {
        self.is_menu_open || self.has_dialog()
    }

    fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.picker.is_some() || self.wanted_file.is_some()
    }

    fn notify(&mut self, notice: impl Describe + 'static) {
        self.notices.add(notice, &self.text);
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            // Until it is left, a game is measured against those before it, and not against itself.
            Reply::Overview(_)
                if self.screen == Screen::Blocks
                    && self.games.blocks().is_some_and(|open| open.is_over()) => {}
            Reply::Overview(overview) => {
                self.overview = overview;
                self.fetch_best_run();
            }
            Reply::Resumed(slot, game) => {
                let screen = self.games.adopt(&self.store, slot, game, self.now);
                self.show(screen);
            }
            Reply::AlreadyOpen(slot) => self.show(self.games.screen_of(slot)),
            Reply::Entries(entries) => self.history.set_entries(entries, &self.text),
            Reply::Found(id, game) => {
                match (self.looking_up.take_if(|&mut (wanted, _)| wanted == id), game.game) {
                    (Some((_, purpose)), AnyGame::Gomoku(contest)) => {
                        self.use_contest(&contest, purpose)
                    }
                    (Some((_, purpose)), AnyGame::Blocks(game)) => {
                        self.use_blocks(id, *game, purpose)
                    }
                    (None, _) => {}
                }
            }
            Reply::Deleted(id, slot) => {
                self.games.forget(slot);
                self.history.note_deleted(id, &self.text);
            }
            Reply::Draft(slot, draft) => self.recover_study(slot, *draft),
            Reply::Notice(notice) => self.notify(notice),
            _ => {}
        }
    }
}

impl Drop for App {
    /// However the window closes, the games are saved as they stand.
    fn drop(&mut self) {
        self.games.close_all(&self.store);
        self.keep_study(true);
        self.errands.wait();
        if self.has_unsaved_settings {
            self.store.save_settings(&self.settings);
        }
    }
}
