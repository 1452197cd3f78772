//! The store of a browser.
//!
//! A page on plain HTTP has no locks, so tabs keep out of each other's way by their keys: a tab saves
//! play only into a row that it made. To continue a game it first moves the game to a new key.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use fourfive_store::{
    AnyGame, Draft, GameId, Leaving, Notice, PackedGame, Query, Reply, SavedGame, Settings, Slot,
    Stamp, Store,
};
use wasm_bindgen_futures::spawn_local;

use super::database::{Change, Contents, Database, Table, json};
use super::shell;
use crate::catalogue::{Catalogue, Head};

/// A deleted game stays for this long, so that the deletion can be undone.
const GRACE_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// Clones share one state.
#[derive(Clone)]
pub(super) struct WebStore(pub(super) Rc<Shared>);

pub(super) struct Shared {
    pub(super) database: Database,
    pub(super) catalogue: RefCell<Catalogue>,
    /// The game that has been asked for, until it has come.
    pub(super) resuming: Cell<Option<GameId>>,
    open: RefCell<BTreeMap<Slot, GameId>>,
    /// The key of each open study board's last state.
    drafts: RefCell<BTreeMap<Slot, String>>,
    drafts_found: RefCell<Vec<String>>,
    /// As last read or written, against which changes are found.
    settings: RefCell<Settings>,
    slots_made: Cell<u64>,
    last_id: Cell<i64>,
}

impl WebStore {
    pub(super) fn open(contents: Contents) -> (Self, Settings) {
        let (database, mut settings) = (Database::new(&contents), Settings::default());
        for (pointer, value) in &contents.settings {
            serde_json::from_str(value).map(|value| settings.set(pointer, value)).ok();
        }
        let (catalogue, resuming, open, drafts, slots_made, last_id) = Default::default();
        let (drafts_found, known) = (contents.drafts.into(), settings.clone().into());
        let shared = Shared {
            database,
            catalogue,
            resuming,
            open,
            drafts,
            drafts_found,
            settings: known,
            slots_made,
            last_id,
        };
        let store = Self(Rc::new(shared));
        let long_ago = shell::calendar().as_millisecond() - GRACE_MILLIS;
        for (key, head) in contents.heads {
            let id = GameId(key.parse().unwrap_or_default());
            match Head::from_json(&head) {
                Some(head) if head.deleted_at.is_some_and(|at| at < long_ago) => {
                    store.0.database.write(store.withdraw(id).into(), false)
                }
                Some(head) => store.0.catalogue.borrow_mut().set(id, Some(head)),
                None => store.tell(Notice::GameUnreadable(id)),
            }
        }
        (store, settings)
    }

    /// Another tab has written these heads, or removed them.
    pub(super) fn follow(&self, heads: Vec<(String, Option<String>)>) {
        for (key, head) in heads {
            let (id, head) = (
                GameId(key.parse().unwrap_or_default()),
                head.as_deref().and_then(Head::from_json),
            );
            if head.as_ref().is_none_or(|head| head.deleted_at.is_some())
                && let Some(slot) = self.let_go_of(id)
            {
                self.0.database.reply(Reply::TakenAway(slot));
            }
            self.0.catalogue.borrow_mut().set(id, head);
        }
        self.0.database.reply(Reply::Changed);
    }

    pub(super) fn id_in(&self, slot: Slot) -> Option<GameId> {
        self.0.open.borrow().get(&slot).copied()
    }

    pub(super) fn slot_of(&self, id: GameId) -> Option<Slot> {
        self.0.open.borrow().iter().find(|(_, open)| **open == id).map(|(&slot, _)| slot)
    }

    /// One that no other tab will choose, and that sorts by time.
    pub(super) fn new_id(&self) -> GameId {
        let fresh = shell::calendar().as_millisecond() << 20 | (shell::random() & 0xF_FFFF) as i64;
        self.0.last_id.set(fresh.max(self.0.last_id.get() + 1));
        GameId(self.0.last_id.get())
    }

    /// Enters a game in the catalogue, and returns what is to be written.
    pub(super) fn enter(&self, id: GameId, game: &AnyGame, stamp: Stamp) -> [Change; 2] {
        let moves = (Table::Games, id.0.to_string(), Some(json(&PackedGame::new(game))));
        [self.set_head(id, Head::new(game, stamp)), moves]
    }

    pub(super) async fn load(&self, id: GameId) -> Result<Option<(SavedGame, Stamp)>, String> {
        let Some(stamp) = self.0.catalogue.borrow().get(id).map(|head| head.stamp) else {
            return Ok(None);
        };
        let text = self.0.database.read(Table::Games, &[id.0.to_string()]).await?.pop().flatten();
        let game =
            text.and_then(|text| serde_json::from_str::<PackedGame>(&text).ok()?.unpack(stamp));
        Ok(game.map(|game| (game, stamp)))
    }

    async fn load_or_tell(&self, id: GameId) -> Option<(SavedGame, Stamp)> {
        let loaded = self.load(id).await.map_err(Notice::StoreRefused);
        loaded
            .and_then(|game| game.ok_or(Notice::GameUnreadable(id)))
            .map_err(|notice| self.tell(notice))
            .ok()
    }

    async fn take_over(&self, slot: Slot, old: GameId) {
        let (mut id, database) = (self.new_id(), &self.0.database);
        let moved = match database.is_failing() {
            true => None,
            false => shell::outcome(shell::rekey(&old.0.to_string(), &id.0.to_string())).await.ok(),
        };
        match moved.map(|head| head.as_string().as_deref().and_then(Head::from_json)) {
            Some(Some(head)) => {
                let mut catalogue = self.0.catalogue.borrow_mut();
                catalogue.set(old, None);
                catalogue.set(id, Some(head));
            }
            Some(None) => {
                self.0.catalogue.borrow_mut().set(old, None);
                database.reply(Reply::Changed);
                return self.tell(Notice::GameElsewhere);
            }
            // A store that takes no writes is no reason to keep the player from the game.
            None => id = old,
        }
        if let Some((game, _)) = self.load_or_tell(id).await {
            self.0.open.borrow_mut().insert(slot, id);
            database.reply(Reply::Resumed(slot, game));
        }
    }

    fn let_go_of(&self, id: GameId) -> Option<Slot> {
        self.slot_of(id).inspect(|slot| _ = self.0.open.borrow_mut().remove(slot))
    }

    fn set_head(&self, id: GameId, head: Head) -> Change {
        let change = (Table::Heads, id.0.to_string(), Some(head.to_json()));
        self.0.catalogue.borrow_mut().set(id, Some(head));
        change
    }

    fn amend(&self, id: GameId, change: impl FnOnce(&mut Head)) {
        let Some(mut head) = self.0.catalogue.borrow().get(id).cloned() else { return };
        change(&mut head);
        self.0.database.write(vec![self.set_head(id, head)], false);
    }

    /// Takes a game out of the catalogue, and returns what is to be written.
    pub(super) fn withdraw(&self, id: GameId) -> [Change; 2] {
        self.0.catalogue.borrow_mut().set(id, None);
        [Table::Heads, Table::Games].map(|table| (table, id.0.to_string(), None))
    }

    fn tell(&self, notice: Notice) {
        self.0.database.reply(Reply::Notice(notice));
    }
}

impl Store for WebStore {
    fn reply(&self) -> Option<Reply> {
        self.0.database.take_reply()
    }

    fn save_settings(&self, settings: &Settings) {
        let known = self.0.settings.replace(settings.clone()).leaves();
        let changed = settings.leaves().into_iter().filter(|leaf| !known.contains(leaf));
        let rows =
            changed.map(|(pointer, value)| (Table::Settings, pointer, Some(value.to_string())));
        self.0.database.write(rows.collect(), false);
    }

    fn new_slot(&mut self) -> Slot {
        self.0.slots_made.update(|made| made + 1);
        Slot(self.0.slots_made.get())
    }

    fn save(&self, slot: Slot, SavedGame { game, is_retry, .. }: SavedGame) {
        let id = *self.0.open.borrow_mut().entry(slot).or_insert_with(|| self.new_id());
        let played_at = shell::calendar();
        let began_at =
            self.0.catalogue.borrow().get(id).map_or(played_at, |head| head.stamp.began_at);
        let stamp = Stamp { began_at, played_at, given_up: false, retry: is_retry };
        let is_urgent = game.is_finished() || matches!(game, AnyGame::Gomoku(_));
        self.0.database.write(self.enter(id, &game, stamp).into(), is_urgent);
    }

    fn close(&self, slot: Slot, leaving: Leaving) {
        let id = self.0.open.borrow_mut().remove(&slot);
        id.filter(|_| leaving == Leaving::ForGood).into_iter().for_each(|id| self.give_up(id));
    }

    fn resume(&mut self, id: GameId) {
        match self.slot_of(id) {
            Some(slot) => self.0.database.reply(Reply::AlreadyOpen(slot)),
            // A second tap must not take the game from the first.
            None if self.0.resuming.get().is_some() => {}
            None => {
                let (slot, this) = (self.new_slot(), self.clone());
                self.0.resuming.set(Some(id));
                spawn_local(async move {
                    this.take_over(slot, id).await;
                    this.0.resuming.set(None);
                });
            }
        }
    }

    fn give_up(&self, id: GameId) {
        self.amend(id, |head| head.stamp.given_up = true);
    }

    fn look_up(&self, id: GameId) {
        let this = self.clone();
        spawn_local(async move {
            if let Some((game, stamp)) = this.load_or_tell(id).await {
                this.0.database.reply(Reply::Found(id, game, stamp.played_at));
            }
        });
    }

    fn delete(&self, id: GameId) {
        self.amend(id, |head| head.deleted_at = Some(shell::calendar().as_millisecond()));
        self.0.database.reply(Reply::Deleted(id, self.let_go_of(id)));
    }

    fn restore(&self, id: GameId) {
        self.amend(id, |head| head.deleted_at = None);
        self.0.database.reply(Reply::Restored(id));
    }

    /// Each state has a key of its own, so a tab only ever removes one that it has seen.
    fn keep_draft(&self, slot: Slot, draft: Draft) {
        let key = self.new_id().0.to_string();
        let old = self.0.drafts.borrow_mut().insert(slot, key.clone());
        let rows = [(key, Some(draft.to_text()))].into_iter().chain(old.map(|old| (old, None)));
        self.0.database.write(rows.map(|(key, text)| (Table::Drafts, key, text)).collect(), true);
    }

    fn discard_draft(&self, slot: Slot) {
        let old = self.0.drafts.borrow_mut().remove(&slot);
        self.0.database.write(Vec::from_iter(old.map(|key| (Table::Drafts, key, None))), false);
    }

    fn recover_draft(&mut self) {
        let (slot, this) = (self.new_slot(), self.clone());
        spawn_local(async move {
            for key in this.0.drafts_found.take() {
                let text = this.0.database.read(Table::Drafts, std::slice::from_ref(&key)).await;
                let text = text.ok().and_then(|mut texts| texts.pop()?);
                // One that cannot be read is left as it is.
                if let Some(Ok(draft)) = text.as_deref().map(Draft::from_text) {
                    this.0.drafts.borrow_mut().insert(slot, key);
                    return this.0.database.reply(Reply::Draft(slot, draft.into()));
                }
            }
        });
    }

    fn flush(&self, _: Duration) -> bool {
        !self.0.database.is_failing()
    }

    fn list(&self, query: Query) {
        let page = self.0.catalogue.borrow_mut().page(query);
        self.0.database.reply(Reply::Page(page));
    }

    fn refresh(&self) {
        let overview = self.0.catalogue.borrow().overview(|id| self.slot_of(id).is_some());
        self.0.database.reply(Reply::Overview(overview));
    }

    /// A page cannot wait. The shell holds the frame back instead.
    fn wait_for_moves(&self) -> Result<(), Notice> {
        Ok(())
    }

    fn settle(&self, _: Duration) {}
}
