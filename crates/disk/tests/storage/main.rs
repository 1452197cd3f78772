//! Storage as a running copy of the program uses it, on real files.

mod damage;
mod drafts;
mod durable;
mod frozen;
mod history;
mod killed;
mod pages;
mod player_files;
mod refused;
mod settings;

use std::ops::ControlFlow;
use std::time::Duration;

use fourfive_disk::{DiskStore, Folders};
use fourfive_gomoku::{Contest, Game, Position, Rule, Size};
use fourfive_store::{
    AnyGame, Entry, Filter, Notice, Overview, Query, Reply, SavedGame, Settings, Slot, Store,
    Summary,
};
use fourfive_text::Language;
use tempfile::TempDir;

struct Home {
    folder: TempDir,
    folders: Folders,
}

impl Home {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { folders: Folders::at(folder.path()), folder }
    }

    fn start(&self) -> Running {
        Running::new(&self.folders)
    }

    /// The move lists of the stored games, newest first.
    fn move_lists(&self) -> Vec<String> {
        let mut notices = Vec::new();
        let entries = read_history(&self.folders, &mut notices).unwrap();
        assert!(notices.is_empty(), "{notices:?}");
        let moves = |summary| match summary {
            Summary::Gomoku { moves, .. } => Some(moves),
            Summary::Blocks { .. } => None,
        };
        entries.into_iter().filter_map(|entry| moves(entry.summary)).collect()
    }

    /// A file where the lock folder belongs stops every write, even by an administrator.
    fn refuse_writes(&self) -> std::path::PathBuf {
        let obstacle = self.folder.path().join("locks");
        std::fs::remove_dir_all(&obstacle).ok();
        std::fs::write(&obstacle, "").unwrap();
        obstacle
    }

    fn sql(&self, statements: &str) {
        rusqlite::Connection::open(self.folders.history_file())
            .unwrap()
            .execute_batch(statements)
            .unwrap();
    }
}

/// One running copy.
struct Running {
    store: DiskStore,
    settings: Settings,
}

impl Running {
    fn new(folders: &Folders) -> Self {
        let (store, settings) = DiskStore::open(folders, || {});
        Self { store, settings }
    }

    fn replies(&self) -> Vec<Reply> {
        self.store.settle(Duration::from_secs(60));
        std::iter::from_fn(|| self.store.reply()).collect()
    }

    fn notices(&self) -> Vec<Notice> {
        let notice = |reply| if let Reply::Notice(notice) = reply { Some(notice) } else { None };
        self.replies().into_iter().filter_map(notice).collect()
    }

    fn overview(&self) -> Overview {
        self.store.refresh();
        let overview =
            |reply| if let Reply::Overview(overview) = reply { Some(overview) } else { None };
        self.replies().into_iter().find_map(overview).unwrap()
    }

    fn resume(&mut self, id: fourfive_store::GameId) -> (Slot, SavedGame) {
        self.store.resume(id);
        match self.replies().pop() {
            Some(Reply::Resumed(slot, game)) => (slot, game),
            other => panic!("{other:?}"),
        }
    }

    fn play(&mut self, moves: &str) -> Slot {
        let slot = self.store.new_slot();
        self.store.save(slot, gomoku(moves));
        self.store.settle(Duration::from_secs(60));
        slot
    }

    fn change(&mut self, change: impl FnOnce(&mut Settings)) -> Vec<Notice> {
        change(&mut self.settings);
        self.store.save_settings(&self.settings);
        self.notices()
    }
}

fn everything() -> Query {
    Query { filter: Filter::default(), language: Language::English, rows: 0..usize::MAX }
}

fn read_history(folders: &Folders, notices: &mut Vec<Notice>) -> Result<Vec<Entry>, Notice> {
    let mut entries = Vec::new();
    fourfive_disk::read_history(folders, everything(), notices)?.for_each(|entry| {
        entries.push(entry);
        ControlFlow::Continue(())
    })?;
    Ok(entries)
}

fn gomoku(moves: &str) -> SavedGame {
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::GO));
    game.play_list(moves).unwrap();
    AnyGame::Gomoku(Contest::continuing(&game, Default::default()).into()).into()
}
