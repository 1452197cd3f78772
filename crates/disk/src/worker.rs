//! The thread that touches the disk, and holds on to whatever the disk has refused.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use fourfive_store::{
    GameId, Leaving, Notice, Page, Query, Reply, SavedGame, Settings, Slot, Trouble,
};
use fourfive_text::Language;
use jiff::Timestamp;

use crate::backlog::{Backlog, KeptIn};
use crate::history::{Access, Database, Fault, HistoryFile, Refused, Rescue, Revision};
use crate::patience::Hurry;
use crate::settings_file::SettingsFile;

const RETRY_AFTER: Duration = Duration::from_secs(5);
/// The whole history is checked once a run, after the window has had its first answers.
const CHECK_AFTER: Duration = Duration::from_secs(1);
const CHECK_POLL: Duration = Duration::from_millis(100);

pub(crate) enum Request {
    SaveSettings(Box<Settings>),
    Save(Slot, SavedGame, Timestamp),
    Close(Slot, Leaving),
    Resume(Slot, GameId),
    Mark(GameId, Mark),
    LookUp(GameId),
    List(Query),
    Overview,
    /// Tries what the disk has refused again, at once.
    Retry,
    Stop,
}

/// What the player can do to a stored game without opening it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    GivenUp,
    Deleted,
    Restored,
}

#[derive(Default)]
struct OpenGame {
    stored: Option<Revision>,
    /// Kept after it is stored too, in case the file has to be replaced.
    latest: Option<(SavedGame, Timestamp)>,
    unsaved: bool,
    leaving: Option<Leaving>,
}

pub(crate) struct Worker {
    settings_file: SettingsFile,
    unsaved_settings: Option<Box<Settings>>,
    history: HistoryFile,
    games: BTreeMap<Slot, OpenGame>,
    /// Those that the history has not taken yet, the oldest first.
    marks: VecDeque<(GameId, Mark)>,
    rescue: Rescue,
    /// Whether the rescue file holds all that the history has not taken.
    is_rescued: bool,
    hurry: Hurry,
    /// The latest, until it is answered.
    query: Option<Query>,
    /// Whoever has been shown a page may be about to search, in this language.
    search_to_prepare: Option<Language>,
    /// Faults are told when they begin, not at every save that they spoil.
    settings_failing: bool,
    history_failing: bool,
    notices: Vec<Notice>,
    reply: Box<dyn Fn(Reply)>,
}

impl Worker {
    pub(crate) fn new(
        settings_file: SettingsFile,
        history_file: PathBuf,
        notices: Vec<Notice>,
        hurry: Hurry,
        reply: Box<dyn Fn(Reply)>,
    ) -> Self {
        hurry.apply_to_this_thread();
        Self {
            settings_file,
            unsaved_settings: None,
            marks: VecDeque::new(),
            rescue: Rescue::beside(&history_file),
            is_rescued: false,
            hurry,
            history: HistoryFile::new(history_file),
            games: BTreeMap::new(),
            query: None,
            search_to_prepare: None,
            settings_failing: false,
            history_failing: false,
            notices,
            reply,
        }
    }

    pub(crate) fn run(mut self, requests: &Receiver<Request>, backlog: &Arc<Backlog>) {
        self.write(|_| Ok(()));
        self.catch_up(backlog, 1);
        let mut check_at = Some(Instant::now() + CHECK_AFTER);
        loop {
            let check = check_at.map(|at| at.saturating_duration_since(Instant::now()));
            let must_retry = self.unsaved_settings.is_some() || self.is_anything_due();
            let poll = self.history.is_checking().then_some(CHECK_POLL);
            let wait = must_retry.then_some(RETRY_AFTER).or(check).or(poll);
            let first = match requests.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Err(RecvTimeoutError::Timeout) => None,
                request => Some(request.unwrap_or(Request::Stop)),
            };
            if first.is_none() && !must_retry && check_at.take().is_some() {
                self.history.begin_check();
            }
            // Saves that have queued up behind a slow disk collapse into the latest of each game.
            let mut count = 0;
            for request in first.into_iter().chain(requests.try_iter()) {
                if count > 0 && !request.is_a_save() && !matches!(request, Request::Stop) {
                    self.catch_up(backlog, std::mem::take(&mut count));
                }
                if let Request::Stop = request {
                    self.hurry.set(true);
                    return self.catch_up(backlog, count);
                }
                self.handle(request);
                count += 1;
            }
            if self.history.check_has_failed() {
                self.write(|_| Ok(()));
            }
            self.catch_up(backlog, count);
            self.list_while_idle(backlog);
        }
    }

    /// Lists can be long work, so they give way to any request at once, and go on after it.
    fn list_while_idle(&mut self, backlog: &Arc<Backlog>) {
        let must_yield = || {
            let backlog = Arc::clone(backlog);
            move || backlog.has_untried()
        };
        if let Some(query) = self.query.take_if(|_| !backlog.has_untried()) {
            match self.with_database(Access::Read, |it, told| it.page(&query, told, must_yield())) {
                Some(Some(page)) => {
                    // A list that is asked for whole is summed up, and not shown.
                    if query.rows.end < usize::MAX {
                        self.search_to_prepare = Some(query.language);
                    }
                    (self.reply)(Reply::Page(page));
                }
                Some(None) => self.query = Some(query),
                None => (self.reply)(Reply::Page(Page { query, total: 0, entries: Vec::new() })),
            }
            self.catch_up(backlog, 0);
        }
        if let Some((language, database)) = self.search_to_prepare.zip(self.history.opened())
            && !backlog.has_untried()
            // Nobody is waiting for this. A search would meet the same fault, and report it.
            && database.prepare_search(language, must_yield()).unwrap_or(true)
        {
            self.search_to_prepare = None;
        }
    }

    /// Writes what is due, which completes the last `count` requests.
    fn catch_up(&mut self, backlog: &Backlog, count: usize) {
        self.write_what_is_due();
        backlog.set_listing(self.query.is_some());
        if backlog.remove(count, self.rescue_the_rest()) {
            (self.reply)(Reply::Mended(Trouble::SlowDisk));
        }
    }

    /// Puts whatever the history has refused where the next start will find it.
    fn rescue_the_rest(&mut self) -> KeptIn {
        let mut games = self.games.values().filter_map(OpenGame::refused).peekable();
        let restored = self.marks.iter().filter(|&&(_, mark)| mark == Mark::Restored);
        let mut undeleted = restored.map(|&(id, _)| id).peekable();
        if games.peek().is_none() && undeleted.peek().is_none() {
            self.rescue.discard();
            self.is_rescued = false;
            return KeptIn::History;
        }
        self.is_rescued = self.is_rescued || self.rescue.keep(games, undeleted).is_ok();
        if self.is_rescued { KeptIn::RescueFile } else { KeptIn::Memory }
    }

    fn is_anything_due(&self) -> bool {
        !self.marks.is_empty() || self.games.values().any(OpenGame::is_due)
    }

    fn handle(&mut self, request: Request) {
        self.is_rescued &=
            !matches!(request, Request::Save(..) | Request::Close(..) | Request::Mark(..));
        match request {
            Request::SaveSettings(settings) => self.unsaved_settings = Some(settings),
            Request::Save(slot, game, at) => {
                let open = self.games.entry(slot).or_default();
                (open.latest, open.unsaved) = (Some((game, at)), true);
            }
            Request::Close(slot, leaving) => {
                self.games.entry(slot).or_default().leaving = Some(leaving)
            }
            Request::Resume(slot, id) => self.resume(slot, id),
            Request::Mark(id, mark) => self.marks.push_back((id, mark)),
            Request::LookUp(id) => {
                if let Some((game, stored)) = self.load(id) {
                    (self.reply)(Reply::Found(id, game, stored.played_at));
                }
            }
            Request::List(query) => self.query = Some(query),
            Request::Overview => {
                let overview = self.with_database(Access::Read, Database::overview);
                (self.reply)(Reply::Overview(overview.unwrap_or_default()));
            }
            Request::Retry | Request::Stop => {}
        }
    }

    fn resume(&mut self, slot: Slot, id: GameId) {
        if let Some(open) = self.slot_of(id) {
            return (self.reply)(Reply::AlreadyOpen(open));
        }
        // A claim that cannot be written is no reason to keep the player from the game.
        if self.write(|database| database.claim(id)) == Some(false) {
            return self.notices.push(Notice::GameElsewhere);
        }
        let Some((game, stored)) = self.load(id) else {
            self.write(|database| database.release(id, Leaving::ForNow));
            return;
        };
        let latest = Some((game.clone(), stored.played_at));
        self.games.insert(slot, OpenGame { stored: Some(stored), latest, ..OpenGame::default() });
        (self.reply)(Reply::Resumed(slot, game));
    }

    /// Writes the oldest mark, or fails.
    fn write_mark(&mut self) -> Option<()> {
        let &(id, mark) = self.marks.front()?;
        let is_ours = self.write(|database| match mark {
            Mark::GivenUp => database.release(id, Leaving::ForGood).map(|()| true),
            Mark::Deleted | Mark::Restored => database.set_deleted(id, mark == Mark::Deleted),
        })?;
        self.marks.pop_front();
        match mark {
            Mark::Deleted if is_ours => {
                let slot = self.slot_of(id);
                self.games.retain(|_, open| open.id() != Some(id));
                (self.reply)(Reply::Deleted(id, slot));
            }
            Mark::Deleted => self.notices.push(Notice::GameElsewhere),
            Mark::Restored => (self.reply)(Reply::Restored(id)),
            Mark::GivenUp => {}
        }
        Some(())
    }

    fn load(&mut self, id: GameId) -> Option<(SavedGame, Revision)> {
        self.with_database(Access::Read, |database, notices| database.load(id, notices)).flatten()
    }

    fn slot_of(&self, id: GameId) -> Option<Slot> {
        let is_it = |open: &OpenGame| open.id() == Some(id) && open.leaving.is_none();
        self.games.iter().find(|(_, open)| is_it(open)).map(|(&slot, _)| slot)
    }

    fn write_what_is_due(&mut self) {
        let was_due = self.is_anything_due();
        while let Some((&slot, _)) = self.games.iter().find(|(_, open)| open.is_due())
            && self.write_game(slot).is_some()
        {}
        while !self.games.values().any(OpenGame::is_due) && self.write_mark().is_some() {}
        self.write_settings();
        for notice in self.notices.drain(..) {
            (self.reply)(Reply::Notice(notice));
        }
        // A lock that has outlasted one wait is likely to outlast the next.
        let is_stuck = self.is_anything_due();
        if was_due {
            self.hurry.set(is_stuck);
        }
        if was_due && !is_stuck && std::mem::take(&mut self.history_failing) {
            (self.reply)(Reply::Mended(Trouble::Saving(self.history.path().to_owned())));
        }
    }

    fn write_settings(&mut self) {
        let Some(settings) = self.unsaved_settings.take() else { return };
        let fault = self.settings_file.save(&settings, &mut self.notices).err();
        if let Some(Notice::CannotSave { .. }) = fault {
            self.unsaved_settings = Some(settings);
        }
        match (std::mem::replace(&mut self.settings_failing, fault.is_some()), fault) {
            (false, fault) => self.notices.extend(fault),
            (true, None) => {
                (self.reply)(Reply::Mended(Trouble::Saving(self.settings_file.path().to_owned())))
            }
            (true, Some(_)) => {}
        }
    }

    /// Does one thing that is due for the game in `slot`, or fails.
    fn write_game(&mut self, slot: Slot) -> Option<()> {
        let open = self.games.get_mut(&slot)?;
        let old = open.id();
        let written =
            self.history.run(Access::Write, &mut self.notices, |database, _| open.write(database));
        let new = open.id();
        if written.is_ok() && open.leaving.is_some() {
            self.games.remove(&slot);
        }
        // A file that was lost altogether gives out its ids again.
        for (_, other) in self.games.iter_mut().filter(|(other, _)| **other != slot && new != old) {
            other.stored.take_if(|stored| Some(stored.id) == new);
        }
        self.conclude(written)
    }

    fn write<T>(&mut self, job: impl Fn(&Database) -> Result<T, Fault>) -> Option<T> {
        self.with_database(Access::Write, |database, _| job(database))
    }

    fn with_database<T>(
        &mut self,
        access: Access,
        job: impl Fn(&Database, &mut Vec<Notice>) -> Result<T, Fault>,
    ) -> Option<T> {
        let answer = self.history.run(access, &mut self.notices, job);
        self.conclude(answer)
    }

    /// Follows each use of the history. A failure is reported here.
    fn conclude<T>(&mut self, answer: Result<T, Fault>) -> Option<T> {
        if self.history.take_replacement() {
            // Any of the open games may have been lost with the old file.
            self.games.values_mut().for_each(|open| open.unsaved = open.latest.is_some());
        }
        let fault = match answer {
            Ok(answer) => return Some(answer),
            Err(fault) => fault,
        };
        if !std::mem::replace(&mut self.history_failing, true) {
            self.notices.push(fault.while_saving(self.history.path()));
        }
        None
    }
}

impl Request {
    /// Whether it only notes something to be written, and reads nothing that others have noted.
    fn is_a_save(&self) -> bool {
        matches!(self, Self::SaveSettings(_) | Self::Save(..) | Self::Close(..) | Self::Retry)
    }
}

impl OpenGame {
    fn id(&self) -> Option<GameId> {
        self.stored.map(|stored| stored.id)
    }

    fn is_due(&self) -> bool {
        self.unsaved || self.leaving.is_some()
    }

    fn refused(&self) -> Option<Refused<'_>> {
        let (game, played_at) = self.latest.as_ref().filter(|_| self.unsaved)?;
        let is_given_up = self.leaving == Some(Leaving::ForGood);
        Some(Refused { game, played_at: *played_at, stored: self.stored, is_given_up })
    }

    fn write(&mut self, database: &Database) -> Result<(), Fault> {
        // One that is being let go has no later chance, should the file have lost it.
        let is_due = self.unsaved || !database.holds(self.stored)?;
        if let Some((game, at)) = self.latest.as_ref().filter(|_| is_due) {
            self.stored = Some(database.save(self.stored, game, *at)?);
            self.unsaved = false;
        }
        match self.id().zip(self.leaving) {
            Some((id, leaving)) => database.release(id, leaving),
            None => Ok(()),
        }
    }
}
