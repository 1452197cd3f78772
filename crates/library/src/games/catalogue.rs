//! The catalogue: the one row that names the collections and their segments.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::heads::Heads;
use super::segment::Segment;
use crate::rows::{json, sealed, unseal};
use crate::{Backend, Change, Fault, Library, Part};

const KEY: &str = "catalogue";
/// Of every row.
const VERSION: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Catalogue {
    version: u32,
    /// No id is ever given twice.
    pub(super) segments_made: u64,
    pub(super) collections: Vec<Shelf>,
    pub(super) own: Vec<Segment>,
    /// Of the list of games that `own` was made from.
    pub(super) own_digest: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Shelf {
    pub(super) name: String,
    pub(super) segments: Vec<Segment>,
}

/// What a library knows of its games.
#[derive(Default)]
pub(crate) struct Shelves {
    pub(super) catalogue: Catalogue,
    /// As it was read, to tell whether it has changed.
    row: Option<Vec<u8>>,
    /// By segment.
    pub(super) heads: HashMap<u64, Rc<Heads>>,
    /// How many games each player has won, by segment and by the index of their name there.
    pub(super) wins: HashMap<u64, Vec<u32>>,
}

/// Which games are meant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Every collection, and the player's own games.
    #[default]
    All,
    /// The player's own.
    Own,
    /// The collection of that name.
    Collection(String),
}

/// Games that were imported under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// No other has it.
    pub name: String,
    /// How many it holds.
    pub games: usize,
}

impl Collection {
    /// In characters.
    pub const LONGEST_NAME: usize = 80;
}

/// What the library holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    /// In the order in which they were made.
    pub collections: Vec<Collection>,
    /// How many games are the player's own.
    pub own_games: usize,
}

impl Overview {
    /// In all.
    pub fn games(&self) -> usize {
        self.own_games + self.collections.iter().map(|collection| collection.games).sum::<usize>()
    }
}

/// A name is one line.
pub(crate) fn checked_name(name: &str) -> Result<String, Fault> {
    let name = name.replace(char::is_control, " ").trim().to_owned();
    (1..=Collection::LONGEST_NAME)
        .contains(&name.chars().count())
        .then_some(name)
        .ok_or(Fault::BadName(Collection::LONGEST_NAME))
}

impl Catalogue {
    /// Each with what it is part of.
    pub(super) fn segments(&self, scope: &Scope) -> Result<Vec<(Part, Segment)>, Fault> {
        let of_shelf = |shelf: &Shelf| {
            Vec::from_iter(
                shelf
                    .segments
                    .iter()
                    .map(|&segment| (Part::Collection(shelf.name.clone()), segment)),
            )
        };
        let own = self.own.iter().map(|&segment| (Part::OwnGames, segment));
        Ok(match scope {
            Scope::All => self.collections.iter().flat_map(of_shelf).chain(own).collect(),
            Scope::Own => own.collect(),
            Scope::Collection(name) => of_shelf(&self.collections[self.find(name)?]),
        })
    }

    pub(super) fn find(&self, name: &str) -> Result<usize, Fault> {
        let index = self.collections.iter().position(|shelf| shelf.name == name.trim());
        index.ok_or_else(|| Fault::NoSuchCollection(name.into()))
    }
}

impl<B: Backend> Library<B> {
    /// Reads the catalogue, and says whether it has changed.
    pub(crate) async fn refresh(&mut self) -> Result<bool, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let row = self.backend.read(KEY).await?;
        if row == self.shelves.row {
            return Ok(false);
        }
        let mut catalogue = Catalogue::default();
        if let Some(row) = &row {
            let bytes = unseal(row).unwrap_or_default();
            if serde_json::from_slice(bytes).is_ok_and(|Versioned { version }| version > VERSION) {
                return Err(Fault::Newer);
            }
            catalogue =
                serde_json::from_slice(bytes).map_err(|_| Fault::Damaged(Part::Catalogue))?;
        }
        // A store that was replaced gives the same ids again, so what has been read of it is dropped.
        self.shelves = Shelves { catalogue, row, ..Shelves::default() };
        Ok(true)
    }

    /// Writes `catalogue` with the rows that go with it, unless another copy has changed it since it was read.
    pub(super) async fn swap_catalogue(
        &mut self,
        mut catalogue: Catalogue,
        mut changes: Vec<Change>,
    ) -> Result<bool, Fault> {
        catalogue.version = VERSION;
        let (key, row) = sealed(KEY.into(), json(&catalogue));
        changes.push((key, row.clone()));
        let is_done = self.backend.commit(KEY, self.shelves.row.as_deref(), changes).await?;
        if is_done {
            self.shelves = Shelves { catalogue, row, ..Shelves::default() };
        }
        Ok(is_done)
    }

    /// Does `work` on the games as they are now. If they change under it, it is done again.
    pub(super) async fn reading<T>(
        &mut self,
        work: impl AsyncFn(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.refresh().await?;
        let mut has_rebuilt = false;
        loop {
            match work(self).await {
                Err(Fault::Damaged(_)) if self.refresh().await? => {}
                Err(Fault::Damaged(Part::OwnGames))
                    if !std::mem::replace(&mut has_rebuilt, true) =>
                {
                    self.copy_own_games(true).await?;
                }
                answer => return answer,
            }
        }
    }

    /// The collections, with their sizes.
    pub async fn overview(&mut self) -> Result<Overview, Fault> {
        self.refresh().await?;
        let count = |segments: &[Segment]| segments.iter().map(|segment| segment.games).sum();
        let Catalogue { collections, own, .. } = &self.shelves.catalogue;
        let collection =
            |shelf: &Shelf| Collection { name: shelf.name.clone(), games: count(&shelf.segments) };
        Ok(Overview {
            collections: collections.iter().map(collection).collect(),
            own_games: count(own),
        })
    }

    /// Gives a collection a name that no other has.
    pub async fn rename(&mut self, old: &str, new: &str) -> Result<(), Fault> {
        let new = checked_name(new)?;
        loop {
            self.refresh().await?;
            let mut catalogue = self.shelves.catalogue.clone();
            let index = catalogue.find(old)?;
            if catalogue.find(&new).is_ok_and(|other| other != index) {
                return Err(Fault::NameTaken(new));
            }
            catalogue.collections[index].name.clone_from(&new);
            if self.swap_catalogue(catalogue, Vec::new()).await? {
                return Ok(());
            }
        }
    }

    /// Removes a collection for good, and returns how many games it had.
    pub async fn remove(&mut self, name: &str) -> Result<usize, Fault> {
        loop {
            self.refresh().await?;
            let mut catalogue = self.shelves.catalogue.clone();
            let Shelf { segments, .. } = catalogue.collections.remove(catalogue.find(name)?);
            if self
                .swap_catalogue(catalogue, segments.iter().flat_map(Segment::removal).collect())
                .await?
            {
                return Ok(segments.iter().map(|segment| segment.games).sum());
            }
        }
    }
}
