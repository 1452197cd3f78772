//! The store of a desktop: requests go to a worker thread, and replies come back.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use fourfive_gomoku::Step;
use fourfive_store::{
    AnyGame, Draft, GameId, Leaving, Notice, Query, Reply, SavedGame, Settings, Slot, Store,
};
use jiff::Timestamp;

use crate::Folders;
use crate::backlog::Backlog;
use crate::draft_keeper::DraftKeeper;
use crate::patience::Hurry;
use crate::settings_file::SettingsFile;
use crate::worker::{Mark, Request, Worker};

/// Far longer than a working disk takes to sync, and short enough to sit through once.
const LONGEST_WAIT_FOR_DISK: Duration = Duration::from_millis(1500);

/// A [`Store`] in files and SQLite. Dropping it waits for the work that is left.
pub struct DiskStore {
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    worker: Option<JoinHandle<()>>,
    drafts: DraftKeeper,
    slots_made: u64,
    backlog: Arc<Backlog>,
    hurry: Hurry,
    /// Of the last game of Gomoku to be saved, to tell a move from the mere running of a clock.
    last_steps: Cell<Vec<(Step, Duration)>>,
}

impl DiskStore {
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
        let hurry = Hurry::default();
        let shared_hurry = hurry.clone();
        let worker = thread::spawn(move || {
            Worker::new(settings_file, history_file, notices, shared_hurry, Box::new(reply))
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
                hurry,
                last_steps,
            },
            settings,
        )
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

impl Store for DiskStore {
    fn reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    fn save_settings(&self, settings: &Settings) {
        self.ask(Request::SaveSettings(settings.clone().into()));
    }

    fn new_slot(&mut self) -> Slot {
        self.slots_made += 1;
        Slot(self.slots_made)
    }

    fn save(&self, slot: Slot, game: SavedGame) {
        let has_moved = matches!(&game.game, AnyGame::Gomoku(contest)
            if self.last_steps.replace(contest.steps().to_vec()) != contest.steps());
        self.backlog.add(has_moved || game.game.is_finished());
        self.send(Request::Save(slot, game, Timestamp::now()));
    }

    fn close(&self, slot: Slot, leaving: Leaving) {
        self.ask(Request::Close(slot, leaving));
    }

    fn resume(&mut self, id: GameId) {
        let slot = self.new_slot();
        self.ask(Request::Resume(slot, id));
    }

    fn give_up(&self, id: GameId) {
        self.ask(Request::Mark(id, Mark::GivenUp));
    }

    fn look_up(&self, id: GameId) {
        self.ask(Request::LookUp(id));
    }

    fn delete(&self, id: GameId) {
        self.ask(Request::Mark(id, Mark::Deleted));
    }

    fn restore(&self, id: GameId) {
        self.ask(Request::Mark(id, Mark::Restored));
    }

    fn keep_draft(&self, slot: Slot, draft: Draft) {
        self.drafts.keep(slot, Some(draft));
    }

    fn discard_draft(&self, slot: Slot) {
        self.drafts.keep(slot, None);
    }

    fn recover_draft(&mut self) {
        let slot = self.new_slot();
        self.drafts.recover(slot);
    }

    fn flush(&self, most: Duration) -> bool {
        let began = Instant::now();
        self.hurry.set(true);
        self.ask(Request::Retry);
        self.drafts.flush(most) && self.backlog.is_safe_within(most.saturating_sub(began.elapsed()))
    }

    fn list(&self, query: Query) {
        self.ask(Request::List(query));
    }

    fn refresh(&self) {
        self.ask(Request::Overview);
    }

    fn wait_for_moves(&self) -> Result<(), Notice> {
        if self.backlog.stalls_within(LONGEST_WAIT_FOR_DISK) {
            Err(Notice::SlowDisk)
        } else {
            Ok(())
        }
    }

    fn settle(&self, most: Duration) {
        self.backlog.wait_until_clear(most);
    }
}

impl Drop for DiskStore {
    fn drop(&mut self) {
        self.hurry.set(true);
        self.ask(Request::Stop);
        self.worker.take().map(JoinHandle::join);
    }
}
