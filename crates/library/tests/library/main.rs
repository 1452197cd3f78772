//! The library on a store in memory, which can be shared, damaged and made to fail.

mod explorer;
mod import;
mod keeping;
mod repertoire;
mod search;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fourfive_common::Stop;
use fourfive_gomoku::{Game, Position, Record, Rule, Size};
use fourfive_library::{Backend, Change, Fault, Import, Library, OwnGame, Progress, Query, Source};
use pollster::block_on;

type Rows = BTreeMap<String, Vec<u8>>;

/// Clones share one store.
#[derive(Clone, Default)]
struct Memory(Rc<Shared>);

#[derive(Default)]
struct Shared {
    rows: RefCell<Rows>,
    files: RefCell<BTreeMap<PathBuf, Vec<u8>>>,
    own: RefCell<Vec<(OwnGame, Record)>>,
    /// With none, it never fails.
    commits_left: Cell<Option<usize>>,
    /// What another copy writes just before the next commit.
    rival: Cell<Option<Rows>>,
}

impl Backend for Memory {
    const MOST_BYTES: usize = 4 << 20;

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Fault> {
        Ok(self.0.rows.borrow().get(key).cloned())
    }

    async fn commit(
        &self,
        key: &str,
        expected: Option<&[u8]>,
        changes: Vec<Change>,
    ) -> Result<bool, Fault> {
        if self.0.commits_left.replace(self.0.commits_left.get().map(|left| left.saturating_sub(1)))
            == Some(0)
        {
            return Err(Fault::Store("memory".into(), io::ErrorKind::StorageFull.into()));
        }
        let mut rows = self.0.rows.borrow_mut();
        self.0.rival.take().into_iter().for_each(|theirs| *rows = theirs);
        if rows.get(key).map(Vec::as_slice) != expected {
            return Ok(false);
        }
        for (key, row) in changes {
            match row {
                Some(row) => rows.insert(key, row),
                None => rows.remove(&key),
            };
        }
        Ok(true)
    }

    async fn own_games(&self) -> Result<Vec<OwnGame>, Fault> {
        Ok(self.0.own.borrow().iter().map(|&(game, _)| game).collect())
    }

    async fn own_record(&self, game: OwnGame) -> Result<Option<Record>, Fault> {
        Ok(self
            .0
            .own
            .borrow()
            .iter()
            .find(|(own, _)| *own == game)
            .map(|(_, record)| record.clone()))
    }

    fn list(&self, path: &Path) -> io::Result<Vec<Source>> {
        let files = self.0.files.borrow();
        let inside = files.iter().filter(|(file, _)| file.starts_with(path));
        let found = Vec::from_iter(
            inside.map(|(file, bytes)| Source { path: file.clone(), bytes: bytes.len() as u64 }),
        );
        if found.is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(found) }
    }

    async fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.0.files.borrow()[path].clone())
    }
}

impl Memory {
    fn library(&self) -> Library<Self> {
        Library::new(self.clone())
    }

    fn put(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.0.files.borrow_mut().insert(path.into(), bytes.into());
    }

    fn try_import(&self, path: &str) -> Result<Progress, Fault> {
        let (import, mut rejections) =
            (Import { paths: vec![path.into()], ..Import::default() }, Vec::new());
        let report = &mut |progress: Progress| rejections.extend(progress.rejections);
        let mut last = block_on(self.library().import(&import, &Stop::default(), report))?;
        last.rejections.splice(..0, rejections);
        Ok(last)
    }

    fn import(&self, path: &str, bytes: impl Into<Vec<u8>>) -> Progress {
        self.put(path, bytes);
        self.try_import(path).unwrap()
    }

    fn count(&self) -> usize {
        block_on(self.library().search(&Query::default())).unwrap().total
    }
}

fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Position::new(rule, Size::STANDARD));
    game.play_list(moves).unwrap();
    game
}

/// A game of Renju with these properties.
fn sgf(properties: &str, moves: &str) -> String {
    Record::of_game(&game(Rule::Renju, moves)).to_sgf().replacen(
        "(;",
        &format!("(;{properties}"),
        1,
    )
}

fn counts(progress: &Progress) -> [usize; 3] {
    [progress.added, progress.duplicates, progress.rejected]
}
