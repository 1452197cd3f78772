//! The window's handle on storage: requests go to a worker thread, and replies come back.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use fourfive_gomoku::Step;
use jiff::Timestamp;

use crate::backlog::Backlog;
use crate::draft_keeper::DraftKeeper;
use crate::settings::SettingsFile;
use crate::worker::{Request, Worker};
use crate::{AnyGame, Draft, Entry, Folders, GameId, Notice, Overview, SavedGame, Settings};

/// Far longer than a working disk takes to sync, and short enough to sit through once.
const LONGEST_WAIT_FOR_DISK: Duration = Duration::from_millis(1500);

/// A game that this copy has open. Every save to one slot is the same game in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(u64);

/// How an unfinished game is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// It will be offered again.
    ForNow,
    /// It stays in the history, but is not offered.
    ForGood,
}

/// What the worker has to say.
#[derive(Debug)]
#[non_exhaustive]
pub enum Reply {
    /// The answer to [`Store::refresh`].
    Overview(Overview),
    /// The answer to [`Store::resume`]. The game is this copy's until the slot is closed.
    Resumed(Slot, SavedGame),
    /// The answer to [`Store::resume`] for a game that this copy has open already.
    AlreadyOpen(Slot),
    /// The answer to [`Store::list`].
    Entries(Vec<Entry>),
    /// The answer to [`Store::look_up`].
    Found(GameId, SavedGame),
    /// A game was deleted. If this copy had it open, its slot is no more.
    Deleted(GameId, Option<Slot>),
    /// The answer to [`Store::recover_draft`], if there is one. It is this copy's from now on.
    Draft(Slot, Box<Draft>),
    /// Something went wrong.
    Notice(Notice),
}

/// Saves and loads off the caller's thread, in the order asked. A save that fails is kept and tried
/// again. Dropping the store waits for the work that is left.
pub struct Store {
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    worker: Option<JoinHandle<()>>,
    drafts: DraftKeeper,
    slots_made: u64,
    backlog: Arc<Backlog>,
    /// Of the last game of Gomoku to be saved, to tell a move from the mere running of a clock.
    last_steps: Cell<Vec<(Step, Duration)>>,
}

impl Store {
    /// Reads the settings and starts the worker, which calls `wake` after each reply.
    pub fn open(folders: &Folders, wake: impl Fn() + Clone + Send + 'static) -> (Self, Settings) {
        let mut notices = Vec::from_iter(crate::crash::take_notice(folders));
        let settings_file = SettingsFile::open(folders.settings_file(), &mut notices);
        let settings = settings_file.settings().clone();
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let backlog = Arc::new(Backlog::default());
        backlog.add(false); // Opening the history.
        let shared_backlog = Arc::clone(&backlog);
        let history_file = folders.history_file();
        let reply = move |reply| {
            outbox.send(reply).ok();
            wake();
        };
        let drafts = DraftKeeper::start(folders.drafts(), reply.clone());
        let worker = thread::spawn(move || {
            Worker::new(settings_file, history_file, notices, Box::new(reply))
                .run(&inbox, &shared_backlog);
        });
        let last_steps = Cell::default();
        (
            Self {
                requests,
                replies,
                worker: Some(worker),
                drafts,
                slots_made: 0,
                backlog,
                last_steps,
            },
            settings,
        )
    }

    /// The next reply, if one has come.
    pub fn reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// Stores the values that differ from the last ones stored.
    pub fn save_settings(&self, settings: &Settings) {
        self.ask(Request::SaveSettings(settings.clone().into()));
    }

    /// A slot for a new game. The history learns of it at its first save.
    pub fn new_slot(&mut self) -> Slot {
        self.slots_made += 1;
        Slot(self.slots_made)
    }

    /// Stores the present state of the game in `slot`.
    pub fn save(&self, slot: Slot, game: SavedGame) {
        let has_moved = matches!(&game.game, AnyGame::Gomoku(contest)
            if self.last_steps.replace(contest.steps().to_vec()) != contest.steps());
        self.backlog.add(has_moved || game.game.is_finished());
        self.send(Request::Save(slot, game, Timestamp::now()));
    }

    /// Lets go of the game in `slot`.
    pub fn close(&self, slot: Slot, leaving: Leaving) {
        self.ask(Request::Close(slot, leaving));
    }

    /// Asks for a stored game, to play on.
    pub fn resume(&mut self, id: GameId) {
        let slot = self.new_slot();
        self.ask(Request::Resume(slot, id));
    }

    /// Stops offering a stored game.
    pub fn give_up(&self, id: GameId) {
        self.ask(Request::GiveUp(id));
    }

    /// Asks for a copy of a stored game, to look at.
    pub fn look_up(&self, id: GameId) {
        self.ask(Request::LookUp(id));
    }

    /// Deletes a game. For a day, [`restore`](Self::restore) can bring it back.
    pub fn delete(&self, id: GameId) {
        self.ask(Request::Delete(id));
    }

    /// Undoes a deletion.
    pub fn restore(&self, id: GameId) {
        self.ask(Request::Restore(id));
    }

    /// Keeps the study board in `slot`, in place of any earlier state of it.
    pub fn keep_draft(&self, slot: Slot, draft: Draft) {
        self.drafts.keep(slot, Some(draft));
    }

    /// Forgets it.
    pub fn discard_draft(&self, slot: Slot) {
        self.drafts.keep(slot, None);
    }

    /// Asks for the newest study board that was left with unsaved changes.
    pub fn recover_draft(&mut self) {
        let slot = self.new_slot();
        self.drafts.recover(slot);
    }

    /// Says whether every draft is on the disk, after waiting at most `most`.
    pub fn flush_drafts(&self, most: Duration) -> bool {
        self.drafts.flush(most)
    }

    /// Asks for every game, newest first.
    pub fn list(&self) {
        self.ask(Request::List);
    }

    /// Asks for a fresh [`Overview`].
    pub fn refresh(&self) {
        self.ask(Request::Overview);
    }

    /// Waits until each Gomoku move and each finished game that was saved is on the disk, or has
    /// been refused. A disk that hangs is waited for once, and then not until it has caught up.
    pub fn wait_for_moves(&self) -> Result<(), Notice> {
        if self.backlog.stalls_within(LONGEST_WAIT_FOR_DISK) {
            Err(Notice::SlowDisk)
        } else {
            Ok(())
        }
    }

    /// Waits until all that was asked so far has been tried, but no longer than `most`.
    pub fn settle(&self, most: Duration) {
        self.backlog.wait_until_clear(most);
    }

    fn ask(&self, request: Request) {
        self.backlog.add(false);
        self.send(request);
    }

    fn send(&self, request: Request) {
        // This fails only after the worker has panicked, which has been reported; play goes on.
        self.requests.send(request).ok();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.ask(Request::Stop);
        self.worker.take().map(JoinHandle::join);
    }
}
