//! The library in a browser: its rows in IndexedDB, and the files that were picked or dropped.

use std::io;
use std::path::Path;

use fourfive_gomoku::Record;
use fourfive_library::{Backend, Change, Fault, Library, OwnGame, Source};
use fourfive_store::{GameId, Notice, Summary};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;

use super::shell;
use super::store::WebStore;

pub(super) struct WebLibrary(WebStore);

impl WebStore {
    pub(super) fn library(&self) -> Library<WebLibrary> {
        Library::new(WebLibrary(self.clone()))
    }
}

fn refused(cause: String) -> Fault {
    Fault::Store("IndexedDB".into(), io::Error::other(cause))
}

impl Backend for WebLibrary {
    /// A phone gives a page a few hundred megabytes, and a file is there twice while it is decoded.
    const MOST_BYTES: usize = 100 << 20;

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, Fault> {
        let row = shell::outcome(shell::read_row(key)).await.map_err(refused)?;
        Ok((!row.is_undefined()).then(|| Uint8Array::new(&row).to_vec()))
    }

    async fn commit(
        &self,
        key: &str,
        expected: Option<&[u8]>,
        changes: Vec<Change>,
    ) -> Result<bool, Fault> {
        let change = |(key, row): Change| {
            Array::of2(
                &key.into(),
                &row.map_or(JsValue::NULL, |row| Uint8Array::from(&row[..]).into()),
            )
        };
        let done = shell::commit_rows(
            key,
            expected.map(<[u8]>::to_vec),
            changes.into_iter().map(change).collect(),
        );
        Ok(shell::outcome(done).await.map_err(refused)?.is_truthy())
    }

    async fn own_games(&self) -> Result<Vec<OwnGame>, Fault> {
        let catalogue = self.0.0.catalogue.borrow();
        let own = catalogue.games().filter(|(_, head)| {
            let has_person = matches!(&head.summary, Summary::Gomoku { agents, .. } if agents.iter().any(|it| it.is_person()));
            has_person && head.finished && !head.stamp.retry
        });
        Ok(own
            .map(|(id, head)| OwnGame {
                id: id.0,
                played_at: head.stamp.played_at.as_millisecond(),
            })
            .collect())
    }

    async fn own_record(&self, game: OwnGame) -> Result<Option<Record>, Fault> {
        let found = self.0.load(GameId(game.id)).await;
        let found = found.map_err(|cause| Fault::History(Box::new(Notice::StoreRefused(cause))))?;
        Ok(found.and_then(|(saved, stamp)| saved.game.record(stamp.played_at)))
    }

    fn list(&self, path: &Path) -> io::Result<Vec<Source>> {
        let name = path.display().to_string();
        let source = |name: String| Source { bytes: shell::size(&name) as u64, path: name.into() };
        Ok(shell::inside(&name).unwrap_or(vec![name]).into_iter().map(source).collect())
    }

    async fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        let contents = shell::contents(&path.display().to_string(), Self::MOST_BYTES as f64 + 1.0);
        shell::bytes(contents).await.map_err(io::Error::other)
    }

    async fn pause(&self) {
        shell::pause().await;
    }
}
