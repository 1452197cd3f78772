//! A segment's rows: the heads of its games, the buckets of its postings, and the games themselves
//! as SGF, in pages that are packed with zlib.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::rc::Rc;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use fourfive_gomoku::{NamedOpening, Opened, Overrides, PositionKey, Record, RecordFile, Side};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::catalogue::{Scope, Shelf};
use super::heads::{self, Head, Heads};
use super::postings::{self, Posting};
use crate::rows::sealed;
use crate::{Backend, Change, Fault, Library, Part};

const GAMES_IN_A_PAGE: usize = 64;
/// A longer name is searched by its start, and is whole in the game itself.
const LONGEST_NAME: usize = 120;

/// What the catalogue says of one.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Segment {
    pub(super) id: u64,
    pub(super) games: usize,
    buckets: usize,
}

/// A game in the library, for as long as its collection is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    pub(super) segment: u64,
    pub(super) index: u16,
}

impl Segment {
    pub(super) fn pages(&self) -> usize {
        self.games.div_ceil(GAMES_IN_A_PAGE)
    }

    pub(super) fn removal(&self) -> Vec<Change> {
        let buckets = (0..self.buckets).map(|bucket| self.bucket_key(bucket));
        let pages = (0..self.pages()).map(|page| self.page_key(page));
        buckets.chain(pages).chain([self.heads_key()]).map(|key| (key, None)).collect()
    }

    fn heads_key(&self) -> String {
        format!("{}/heads", self.id)
    }

    fn bucket_key(&self, bucket: usize) -> String {
        format!("{}/positions/{bucket}", self.id)
    }

    fn page_key(&self, page: usize) -> String {
        format!("{}/games/{page}", self.id)
    }
}

/// A game that is ready to be stored.
pub(crate) struct Filed {
    head: Head,
    names: [String; 3],
    sgf: String,
    sequels: Vec<(PositionKey, u16)>,
}

impl Filed {
    pub(crate) fn new(opened: &Opened, identity: [u8; 8]) -> Self {
        let Opened { record, game, .. } = opened;

        let [black, white] = Side::BOTH.map(|side| record.player(side).unwrap_or_default());
        let names = [black, white, &record.event().unwrap_or_default()];
        let head = Head {
            identity,
            names: [0; 3],
            date: record.day().map_or(0, |day| heads::date_code(&day, false)),
            ratings: Side::BOTH.map(|side| record.rating(side).unwrap_or(0)),
            moves: game.moves().len() as u32,
            rule: heads::rule_code(record.rule),
            size: record.size().lines() as u8,
            result: heads::result_code(game.outcome()),
            opening: heads::opening_code(NamedOpening::of_game(game)),
        };
        let names = names.map(|name| name.trim().chars().take(LONGEST_NAME).collect());
        Self { head, names, sgf: record.to_sgf(), sequels: Posting::sequels(game) }
    }

    /// The same for two games with the same players, date and moves. It is stored, so it never changes.
    pub(crate) fn identity_of(Opened { record, game, .. }: &Opened) -> [u8; 8] {
        let mut hash = Sha256::new();
        let [black, white] = Side::BOTH.map(|side| record.player(side).unwrap_or_default());
        for text in [black, white, &record.day().or(record.date()).unwrap_or_default()] {
            hash.update(Vec::from_iter(text.split_whitespace()).join(" ") + "\n");
        }
        let stones = game
            .start()
            .board()
            .stones()
            .map(|(point, side)| (u8::from(side == Side::White), Some(point)));
        for (kind, point) in stones.chain(game.moves().iter().map(|mv| (2, mv.point()))) {
            hash.update(point.map_or([kind, u8::MAX, u8::MAX], |point| {
                [kind, point.column() as u8, point.row() as u8]
            }));
        }
        *hash.finalize().first_chunk().expect("a digest is longer")
    }
}

/// A game as it is stored.
pub(crate) fn read_sgf(sgf: &str) -> Option<Opened> {
    RecordFile::from_text(sgf, &Overrides::default()).and_then(|file| file.open(0)).ok()
}

/// The games of a segment to be.
#[derive(Default)]
pub(crate) struct Batch {
    games: Vec<Filed>,
    /// About how many bytes they take.
    weight: usize,
}

impl Batch {
    /// Few enough for a posting to number, and to be lost to a kill.
    const MOST_GAMES: usize = 16_384;
    const GREATEST_WEIGHT: usize = 32 << 20;

    pub(crate) fn add(&mut self, game: Filed) {
        self.weight += game.sgf.len() + size_of_val(&game.sequels[..]);
        self.games.push(game);
    }

    pub(crate) fn len(&self) -> usize {
        self.games.len()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.games.len() >= Self::MOST_GAMES || self.weight >= Self::GREATEST_WEIGHT
    }
}

impl<B: Backend> Library<B> {
    /// The rows of `batch` as the segment with that id.
    pub(super) async fn rows_of(&self, batch: &Batch, id: u64) -> (Segment, Vec<Change>) {
        let buckets = postings::buckets(batch.games.iter().map(|game| &game.sequels[..]));
        let segment = Segment { id, games: batch.len(), buckets: buckets.len() };
        let heads = Heads::of(batch.games.iter().map(|game| (game.head, &game.names)));
        let mut rows = vec![sealed(
            segment.heads_key(),
            postcard::to_allocvec(&heads).expect("it is plain data"),
        )];
        rows.extend(
            (0..).zip(buckets).map(|(index, bucket)| sealed(segment.bucket_key(index), bucket)),
        );
        for (index, games) in batch.games.chunks(GAMES_IN_A_PAGE).enumerate() {
            self.backend.pause().await;
            let page = postcard::to_allocvec(&Vec::from_iter(games.iter().map(|game| &game.sgf)));
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
            let packed =
                packer.write_all(&page.expect("it is plain data")).and_then(|()| packer.finish());
            rows.push(sealed(segment.page_key(index), packed.expect("memory takes any bytes")));
        }
        (segment, rows)
    }

    /// The identity of every game that has been imported.
    pub(crate) async fn identities(&mut self) -> Result<HashSet<[u8; 8]>, Fault> {
        self.reading(async |library| {
            let mut known = HashSet::new();
            for (part, segment) in library.shelves.catalogue.segments(&Scope::All)? {
                if part != Part::OwnGames {
                    known.extend(
                        library
                            .heads(&segment, &part)
                            .await?
                            .games
                            .iter()
                            .map(|head| head.identity),
                    );
                }
            }
            Ok(known)
        })
        .await
    }

    /// Stores `batch` in the collection `name`, which is made if there is none. Games that another
    /// copy has imported meanwhile are added to `known` and left out. Returns how many were stored.
    pub(crate) async fn store(
        &mut self,
        name: &str,
        mut batch: Batch,
        known: &mut HashSet<[u8; 8]>,
    ) -> Result<usize, Fault> {
        while batch.len() > 0 {
            let mut catalogue = self.shelves.catalogue.clone();
            catalogue.segments_made += 1;
            let (segment, rows) = self.rows_of(&batch, catalogue.segments_made).await;
            match catalogue.find(name) {
                Ok(index) => catalogue.collections[index].segments.push(segment),
                Err(_) => {
                    catalogue.collections.push(Shelf { name: name.into(), segments: vec![segment] })
                }
            }
            if self.swap_catalogue(catalogue, rows).await? {
                break;
            }
            *known = self.identities().await?;
            batch.games.retain(|game| known.insert(game.head.identity));
        }
        Ok(batch.len())
    }

    pub(super) async fn heads(
        &mut self,
        segment: &Segment,
        part: &Part,
    ) -> Result<Rc<Heads>, Fault> {
        if let Some(heads) = self.shelves.heads.get(&segment.id) {
            return Ok(Rc::clone(heads));
        }
        let heads =
            postcard::from_bytes::<Heads>(&self.row(&segment.heads_key(), part).await?).ok();
        let is_sound = |heads: &Heads| {
            let mut names = heads.games.iter().flat_map(|head| head.names);
            heads.games.len() == segment.games
                && names.all(|name| (name as usize) < heads.names.len())
        };
        let heads = Rc::new(heads.filter(is_sound).ok_or_else(|| Fault::Damaged(part.clone()))?);
        self.shelves.heads.insert(segment.id, Rc::clone(&heads));
        Ok(heads)
    }

    pub(super) async fn bucket(
        &self,
        segment: &Segment,
        part: &Part,
        key: PositionKey,
    ) -> Result<Vec<u8>, Fault> {
        self.row(&segment.bucket_key(postings::bucket_of(key, segment.buckets)), part).await
    }

    /// The SGF of each game of a page.
    async fn page(
        &self,
        segment: &Segment,
        part: &Part,
        page: usize,
    ) -> Result<Vec<String>, Fault> {
        let (packed, mut bytes) = (self.row(&segment.page_key(page), part).await?, Vec::new());
        let unpacked = ZlibDecoder::new(&packed[..]).read_to_end(&mut bytes).ok();
        unpacked
            .and_then(|_| postcard::from_bytes(&bytes).ok())
            .ok_or_else(|| Fault::Damaged(part.clone()))
    }

    /// Games with all that their files said of them.
    pub async fn games(&mut self, ids: &[GameId]) -> Result<Vec<Record>, Fault> {
        self.reading(async |library| {
            let (segments, mut records) =
                (library.shelves.catalogue.segments(&Scope::All)?, Vec::new());
            for id in ids {
                let (part, segment) = segments
                    .iter()
                    .find(|(_, segment)| segment.id == id.segment)
                    .ok_or(Fault::GameGone)?;
                let index = usize::from(id.index);
                let page = library.page(segment, part, index / GAMES_IN_A_PAGE).await?;
                let record = page
                    .get(index % GAMES_IN_A_PAGE)
                    .and_then(|sgf| read_sgf(sgf))
                    .map(|opened| opened.record);
                records.push(record.ok_or_else(|| Fault::Damaged(part.clone()))?);
            }
            Ok(records)
        })
        .await
    }

    /// Gives `take` the collection and the SGF of every game that was imported. A damaged page is
    /// passed over, and its fault is returned.
    pub(crate) async fn each_game(
        &mut self,
        mut take: impl FnMut(&str, String),
    ) -> Result<Vec<Fault>, Fault> {
        self.refresh().await?;
        let mut faults = Vec::new();
        for Shelf { name, segments } in &self.shelves.catalogue.collections {
            let (part, mut fault) = (Part::Collection(name.clone()), None);
            for (segment, page) in segments
                .iter()
                .flat_map(|segment| (0..segment.pages()).map(move |page| (segment, page)))
            {
                match self.page(segment, &part, page).await {
                    Ok(games) => games.into_iter().for_each(|sgf| take(name, sgf)),
                    Err(error) => fault = Some(error),
                }
                self.backend.pause().await;
            }
            faults.extend(fault);
        }
        Ok(faults)
    }
}
