//! The thread that touches the disk, and holds on to whatever the disk has refused.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use jiff::Timestamp;

use crate::backlog::Backlog;
use crate::history::{Database, Fault};
use crate::settings::SettingsFile;
use crate::{GameId, Leaving, Notice, Reply, SavedGame, Settings, Slot};

const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(crate) enum Request {
    SaveSettings(Box<Settings>),
    Save(Slot, SavedGame, Timestamp),
    Close(Slot, Leaving),
    Resume(Slot, GameId),
    GiveUp(GameId),
    LookUp(GameId),
    Delete(GameId),
    Restore(GameId),
    List,
    Overview,
    Stop,
}

#[derive(Default)]
struct OpenGame {
    id: Option<GameId>,
    /// Kept after it is stored too, in case the file has to be replaced.
    latest: Option<(SavedGame, Timestamp)>,
    unsaved: bool,
    leaving: Option<Leaving>,
}

pub(crate) struct Worker {
    settings_file: SettingsFile,
    unsaved_settings: Option<Box<Settings>>,
    history_file: PathBuf,
    database: Option<Database>,
    games: BTreeMap<Slot, OpenGame>,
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
        reply: Box<dyn Fn(Reply)>,
    ) -> Self {
        Self {
            settings_file,
            unsaved_settings: None,
            history_file,
            database: None,
            games: BTreeMap::new(),
            settings_failing: false,
            history_failing: false,
            notices,
            reply,
        }
    }

    pub(crate) fn run(mut self, requests: &Receiver<Request>, backlog: &Backlog) {
        self.with_database(|database, _| database.writer().map(drop));
        self.write_what_is_due();
        backlog.remove();
        loop {
            let must_retry =
                self.unsaved_settings.is_some() || self.games.values().any(OpenGame::is_due);
            match requests.recv_timeout(if must_retry { RETRY_AFTER } else { Duration::MAX }) {
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => break,
                Ok(request) => {
                    self.handle(request);
                    self.write_what_is_due();
                    backlog.remove();
                }
                Err(RecvTimeoutError::Timeout) => self.write_what_is_due(),
            }
        }
        self.write_what_is_due();
    }

    fn handle(&mut self, request: Request) {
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
            Request::GiveUp(id) => {
                self.with_database(|database, _| database.release(id, Leaving::ForGood));
            }
            Request::LookUp(id) => {
                if let Some(game) = self.load(id) {
                    (self.reply)(Reply::Found(id, game));
                }
            }
            Request::Delete(id) => self.delete(id),
            Request::Restore(id) => {
                self.with_database(|database, _| database.set_deleted(id, false));
            }
            Request::List => {
                let entries = self.with_database(Database::entries);
                (self.reply)(Reply::Entries(entries.unwrap_or_default()));
            }
            Request::Overview => {
                let overview = self.with_database(Database::overview);
                (self.reply)(Reply::Overview(overview.unwrap_or_default()));
            }
            Request::Stop => {}
        }
    }

    fn resume(&mut self, slot: Slot, id: GameId) {
        if let Some(open) = self.slot_of(id) {
            return (self.reply)(Reply::AlreadyOpen(open));
        }
        // A claim that cannot be written is no reason to keep the player from the game.
        if self.with_database(|database, _| database.claim(id)) == Some(false) {
            return self.notices.push(Notice::GameElsewhere);
        }
        let game = self.load(id);
        let leaving = game.is_none().then_some(Leaving::ForNow);
        self.games.insert(slot, OpenGame { id: Some(id), leaving, ..OpenGame::default() });
        if let Some(game) = game {
            (self.reply)(Reply::Resumed(slot, game));
        }
    }

    fn delete(&mut self, id: GameId) {
        self.history_failing = false; // The player is waiting for this one, and must hear if it fails.
        match self.with_database(|database, _| database.set_deleted(id, true)) {
            Some(true) => {
                let slot = self.slot_of(id);
                self.games.retain(|_, open| open.id != Some(id));
                (self.reply)(Reply::Deleted(id, slot));
            }
            Some(false) => self.notices.push(Notice::GameElsewhere),
            None => {}
        }
    }

    fn load(&mut self, id: GameId) -> Option<SavedGame> {
        self.with_database(|database, notices| database.load(id, notices)).flatten()
    }

    fn slot_of(&self, id: GameId) -> Option<Slot> {
        let is_it = |open: &OpenGame| open.id == Some(id) && open.leaving.is_none();
        self.games.iter().find(|(_, open)| is_it(open)).map(|(&slot, _)| slot)
    }

    fn write_what_is_due(&mut self) {
        self.write_settings();
        while let Some((&slot, _)) = self.games.iter().find(|(_, open)| open.is_due())
            && self.write_game(slot).is_some()
        {}
        for notice in self.notices.drain(..) {
            (self.reply)(Reply::Notice(notice));
        }
    }

    fn write_settings(&mut self) {
        let Some(settings) = self.unsaved_settings.take() else { return };
        let fault = self.settings_file.save(&settings, &mut self.notices).err();
        if let Some(Notice::CannotSave { .. }) = fault {
            self.unsaved_settings = Some(settings);
        }
        if !std::mem::replace(&mut self.settings_failing, fault.is_some()) {
            self.notices.extend(fault);
        }
    }

    /// Does one thing that is due for the game in `slot`, or fails.
    fn write_game(&mut self, slot: Slot) -> Option<()> {
        // Opening may replace a damaged file, and with it every id, so it comes before reading one.
        self.database.take_if(|database| database.writer().is_err());
        self.with_database(|_, _| Ok(()))?;
        let mut open = self.games.remove(&slot)?;
        let written = self.with_database(|database, _| open.write(database));
        if written.is_none() || open.leaving.is_none() {
            self.games.insert(slot, open);
        }
        self.history_failing &= written.is_none();
        written
    }

    /// Runs `job` on the database, opening it if need be. A failure is reported here.
    fn with_database<T>(
        &mut self,
        job: impl FnOnce(&Database, &mut Vec<Notice>) -> Result<T, Fault>,
    ) -> Option<T> {
        let fault = match self.open_database().and_then(|database| {
            let result = job(&database, &mut self.notices);
            // A damaged file is closed, so that the next opening sets it aside.
            self.database = (!matches!(result, Err(Fault::Damaged))).then_some(database);
            result
        }) {
            Ok(answer) => return Some(answer),
            Err(fault) => fault,
        };
        if !std::mem::replace(&mut self.history_failing, true) {
            self.notices.push(fault.while_saving(&self.history_file));
        }
        None
    }

    fn open_database(&mut self) -> Result<Database, Fault> {
        if let Some(database) = self.database.take() {
            return Ok(database);
        }
        let mut notices = Vec::new();
        let database = Database::open(&self.history_file, &mut notices);
        if !notices.is_empty() {
            // The file was replaced, so the open games must be stored afresh.
            for open in self.games.values_mut() {
                (open.id, open.unsaved) = (None, open.latest.is_some());
            }
        }
        self.notices.append(&mut notices);
        database
    }
}

impl OpenGame {
    fn is_due(&self) -> bool {
        self.unsaved || self.leaving.is_some()
    }

    fn write(&mut self, database: &Database) -> Result<(), Fault> {
        if let Some((game, at)) = self.latest.as_ref().filter(|_| self.unsaved) {
            self.id = Some(database.save(self.id, game, *at)?);
            self.unsaved = false;
        }
        match self.id.zip(self.leaving) {
            Some((id, leaving)) => database.release(id, leaving),
            None => Ok(()),
        }
    }
}
