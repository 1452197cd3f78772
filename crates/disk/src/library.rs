//! The library on a disk: its rows in SQLite, the player's files, and their games from the history.

use std::cell::RefCell;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use fourfive_gomoku::{Record, RecordFile};
use fourfive_library::{Backend, Change, Fault, Library, OwnGame, Source};
use fourfive_store::GameId;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use walkdir::WalkDir;

use crate::history::{self, Database, HistoryFile};
use crate::{Folders, files, patience};

/// "45LI", which marks the file as ours.
const APPLICATION_ID: i64 = 0x3435_4C49;

/// What a [`Library`] needs of a desktop.
pub struct DiskLibrary {
    file: PathBuf,
    connection: RefCell<Option<Connection>>,
    history: RefCell<HistoryFile>,
}

/// No file is made until there is something to store.
pub fn open_library(folders: &Folders) -> Library<DiskLibrary> {
    let history = HistoryFile::new(folders.history_file()).into();
    Library::new(DiskLibrary { file: folders.library_file(), connection: None.into(), history })
}

/// Whether it is a folder or an archive.
pub fn is_importable(path: &Path) -> bool {
    path.is_dir() || files::start_of(path).is_some_and(|start| fourfive_library::is_archive(&start))
}

impl DiskLibrary {
    /// A connection that has failed, or whose file has gone, is not used again.
    fn run<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, history::Fault>,
    ) -> Result<T, Fault> {
        let kept = self.connection.take().filter(|_| self.file.exists());
        let done = kept.map_or_else(|| self.connect(), Ok).and_then(|mut connection| {
            let answer = work(&mut connection)?;
            self.connection.replace(Some(connection));
            Ok(answer)
        });
        done.map_err(|fault| match fault {
            history::Fault::Disk(cause) => Fault::Store(self.file.display().to_string(), cause),
            _ => Fault::Unreadable(self.file.display().to_string()),
        })
    }

    fn connect(&self) -> Result<Connection, history::Fault> {
        self.file.parent().map_or(Ok(()), files::make_folder)?;
        let mut connection = Connection::open(&self.file)?;
        connection.busy_handler(Some(patience::wait_for_lock))?;
        let id = |connection: &Connection| {
            connection.pragma_query_value(None, "application_id", |row| row.get::<_, i64>(0))
        };
        if id(&connection)? != APPLICATION_ID {
            // Removing a collection gives its space back.
            connection.execute_batch("PRAGMA auto_vacuum = FULL")?;
            let making = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if making.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))? {
                making.execute_batch(
                    "CREATE TABLE rows (key TEXT PRIMARY KEY, value BLOB NOT NULL) STRICT",
                )?;
                making.pragma_update(None, "application_id", APPLICATION_ID)?;
            } else if id(&making)? != APPLICATION_ID {
                return Err(history::Fault::Damaged);
            }
            making.commit()?;
        }
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        Ok(connection)
    }

    /// Whoever else reads the history tells of its damage.
    fn in_history<T: Default>(
        &self,
        question: impl Fn(&Database) -> Result<T, history::Fault>,
    ) -> Result<T, Fault> {
        let answer =
            history::read(&mut self.history.borrow_mut(), &mut Vec::new(), |database, _| {
                question(database)
            });
        answer.map_err(|notice| Fault::History(Box::new(notice)))
    }
}

fn row(connection: &Connection, key: &str) -> rusqlite::Result<Option<Vec<u8>>> {
    connection
        .prepare_cached("SELECT value FROM rows WHERE key = ?")?
        .query_row([key], |row| row.get(0))
        .optional()
}

impl Backend for DiskLibrary {
    const MOST_BYTES: usize = RecordFile::MOST_BYTES;

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Fault> {
        if self.file.exists() { self.run(|connection| Ok(row(connection, key)?)) } else { Ok(None) }
    }

    async fn commit(
        &self,
        key: &str,
        expected: Option<&[u8]>,
        changes: Vec<Change>,
    ) -> Result<bool, Fault> {
        self.run(|connection| {
            let writing = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if row(&writing, key)?.as_deref() != expected {
                return Ok(false);
            }
            for (key, value) in changes {
                match value {
                    Some(value) => writing
                        .prepare_cached("REPLACE INTO rows VALUES (?, ?)")?
                        .execute(params![key, value])?,
                    None => {
                        writing.prepare_cached("DELETE FROM rows WHERE key = ?")?.execute([key])?
                    }
                };
            }
            writing.commit()?;
            Ok(true)
        })
    }

    async fn own_games(&self) -> Result<Vec<OwnGame>, Fault> {
        // What was opened last time may be a copy, or a file that has been replaced since.
        self.history.replace_with(|old| HistoryFile::new(old.path().to_owned()));
        self.in_history(Database::finished_gomoku)
    }

    async fn own_record(&self, game: OwnGame) -> Result<Option<Record>, Fault> {
        let found = self.in_history(|database| database.load(GameId(game.id), &mut Vec::new()))?;
        Ok(found.and_then(|(saved, stored)| saved.game.record(stored.played_at)))
    }

    fn list(&self, path: &Path) -> io::Result<Vec<Source>> {
        if !path.metadata()?.is_dir() {
            return Ok(vec![Source { path: path.into(), bytes: path.metadata()?.len() }]);
        }
        let source = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
            // A pipe or a device in a folder might never end.
            Ok(entry) if !entry.file_type().is_file() => None,
            Ok(entry) => Some(Source {
                bytes: entry.metadata().map_or(0, |file| file.len()),
                path: entry.into_path(),
            }),
            Err(error) if error.loop_ancestor().is_some() => None,
            // To read it will fail too, and is reported then.
            Err(error) => Some(Source { path: error.path()?.into(), bytes: 0 }),
        };
        path.read_dir()?;
        Ok(WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_map(source)
            .collect())
    }

    async fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        files::read_file_within(&File::open(path)?, Self::MOST_BYTES)
    }
}
