//! The records of a damaged SQLite file, read from its pages as sqlite.org/fileformat.html lays
//! them out. SQLite itself cannot reach a sound page below a damaged one, nor any without page 1.

use std::collections::{BTreeSet, HashSet};
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::path::Path;

use rusqlite::types::Value;

use super::log::Log;
use crate::files::read_within;

pub(super) const USUAL_PAGE_BYTES: usize = 4096;
const FILE_HEADER_BYTES: usize = 100;
/// Twice the largest replay. Only a damaged cell claims more.
const MOST_RECORD_BYTES: usize = 16 << 20;

const INDEX_INTERIOR: u8 = 2;
const TABLE_INTERIOR: u8 = 5;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;

/// A table's row, or with no `rowid` an entry of an index.
pub(super) struct Record {
    pub(super) rowid: Option<i64>,
    pub(super) values: Vec<Value>,
}

/// What one page of a B-tree holds.
#[derive(Default)]
struct Node {
    children: Vec<u32>,
    records: Vec<Record>,
    is_whole: bool,
}

pub(super) struct Pages {
    file: File,
    log: Option<Log>,
    size: usize,
    count: u32,
}

impl Pages {
    /// No connection of this process may have `path` open: closing any handle drops all its locks.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let (file, log) = (File::open(path)?, Log::read(path)?);
        let header = read_within(&file, FILE_HEADER_BYTES).unwrap_or_default();
        let stated = half_word(&header, 16).filter(|_| header.starts_with(b"SQLite format 3\0"));
        let size = stated.and_then(|size| page_bytes(size as u32)).unwrap_or(USUAL_PAGE_BYTES);
        let in_file = u32::try_from(file.metadata()?.len().div_ceil(size as u64)).unwrap_or(0);
        // Every page that the log adds to the file has a frame there.
        let count = in_file.saturating_add(log.as_ref().map_or(0, |log| log.offsets.len() as u32));
        Ok(Self { file, log, size, count })
    }

    pub(super) fn has_damaged_log(&self) -> bool {
        self.log.as_ref().is_some_and(|log| log.is_damaged)
    }

    /// Visits every record that can be read, and returns the roots of the trees that are broken.
    /// The records that are surely current come first. `roots` stand in for a lost schema.
    pub(super) fn scan<E>(
        &self,
        roots: impl IntoIterator<Item = u32>,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<Vec<u32>, E> {
        let (mut roots, mut seen) = (BTreeSet::from_iter(roots), HashSet::new());
        self.walk(1, &mut seen, |record| {
            if let [_, _, _, Value::Integer(root), _] = record.values[..] {
                roots.extend(u32::try_from(root).ok().filter(|&root| root > 1));
            }
            Ok(())
        })?;
        let mut broken = Vec::new();
        for root in roots {
            if !self.walk(root, &mut seen, &mut visit)? {
                broken.push(root);
            }
        }
        // A page that is in no tree and is not free has lost its parent.
        if !broken.is_empty() || self.has_damaged_log() {
            seen.extend(self.free_pages());
            let logged = self.log.iter().flat_map(|log| log.offsets.keys().copied());
            for number in (2..=self.count).chain(logged).filter(|&number| seen.insert(number)) {
                self.node(number).records.into_iter().try_for_each(&mut visit)?;
            }
        }
        Ok(broken)
    }

    /// Says whether the tree is whole.
    fn walk<E>(
        &self,
        root: u32,
        seen: &mut HashSet<u32>,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<bool, E> {
        let (mut due, mut is_whole) = (vec![root], true);
        while let Some(number) = due.pop() {
            let node = if seen.insert(number) { self.node(number) } else { Node::default() };
            is_whole &= node.is_whole;
            due.extend(node.children.into_iter().rev());
            node.records.into_iter().try_for_each(&mut visit)?;
        }
        Ok(is_whole)
    }

    /// These may still hold rows that were deleted or rewritten.
    fn free_pages(&self) -> HashSet<u32> {
        let (mut free, mut next) = (HashSet::new(), word(&self.page(1), 32));
        while let Some(trunk) = next.filter(|&trunk| trunk != 0 && free.insert(trunk)) {
            let page = self.page(trunk);
            let leaves = word(&page, 4).unwrap_or(0) as usize;
            free.extend((0..leaves).map_while(|leaf| word(&page, 8 + 4 * leaf)));
            next = word(&page, 0);
        }
        free
    }

    /// As much of the page as there is, which is nothing where the disk cannot read it.
    fn page(&self, number: u32) -> Vec<u8> {
        let Some(index) = number.checked_sub(1) else { return Vec::new() };
        let logged =
            self.log.as_ref().and_then(|log| Some((&log.file, *log.offsets.get(&number)?)));
        let (mut file, at) = logged.unwrap_or((&self.file, u64::from(index) * self.size as u64));
        let bytes = file.seek(SeekFrom::Start(at)).and_then(|_| read_within(file, self.size - 1));
        bytes.unwrap_or_default()
    }

    fn node(&self, number: u32) -> Node {
        let (page, mut node) = (self.page(number), Node::default());
        let start = if number == 1 { FILE_HEADER_BYTES } else { 0 };
        let Some((&kind, cells)) = page.get(start).zip(half_word(&page, start + 3)) else {
            return node;
        };
        let is_interior = match kind {
            INDEX_INTERIOR | TABLE_INTERIOR => true,
            INDEX_LEAF | TABLE_LEAF => false,
            _ => return node,
        };
        let pointers = start + if is_interior { 12 } else { 8 };
        node.is_whole = true;
        for index in 0..cells {
            let mut read_cell = || {
                let at = half_word(&page, pointers + 2 * index).filter(|&at| at > pointers)?;
                let mut cell = page.get(at..)?;
                if is_interior {
                    node.children.push(word(cell.split_off(..4)?, 0)?);
                }
                if kind != TABLE_INTERIOR {
                    node.records.push(self.record(cell, kind == TABLE_LEAF)?);
                }
                Some(())
            };
            node.is_whole &= read_cell().is_some();
        }
        if is_interior {
            node.children.push(word(&page, start + 8).unwrap_or(0));
        }
        node
    }

    fn record(&self, mut cell: &[u8], is_row: bool) -> Option<Record> {
        let length = usize::try_from(varint(&mut cell)?).ok().filter(|&n| n < MOST_RECORD_BYTES)?;
        let rowid = if is_row { Some(varint(&mut cell)? as i64) } else { None };
        // No key of our indexes is long enough to overflow.
        let (most, least) = (self.size - 35, (self.size - 12) * 32 / 255 - 23);
        let local = match length {
            _ if length <= most => length,
            _ => Some(least + (length - least) % (self.size - 4))
                .filter(|&local| local <= most)
                .unwrap_or(least),
        };
        let (mut payload, mut next) = (cell.get(..local)?.to_vec(), word(cell, local));
        while payload.len() < length {
            let page = self.page(next?);
            payload.extend(page.get(4..self.size.min(4 + length - payload.len()))?);
            next = word(&page, 0);
        }
        Some(Record { rowid, values: values(&payload)? })
    }
}

fn values(payload: &[u8]) -> Option<Vec<Value>> {
    let header_bytes = usize::try_from(varint(&mut &*payload)?).ok()?;
    let (mut header, mut body) = payload.split_at_checked(header_bytes)?;
    varint(&mut header)?;
    let mut values = Vec::new();
    while !header.is_empty() {
        values.push(match usize::try_from(varint(&mut header)?).ok()? {
            0 => Value::Null,
            code @ 1..=6 => {
                let bytes = body.split_off(..[1, 2, 3, 4, 6, 8][code - 1])?;
                let sign = -i64::from(bytes[0] >> 7);
                Value::Integer(bytes.iter().fold(sign, |high, &byte| high << 8 | i64::from(byte)))
            }
            code @ (8 | 9) => Value::Integer(code as i64 - 8),
            // The history has no real numbers, and the other two are reserved.
            7 | 10 | 11 => return None,
            code => match body.split_off(..(code - 12) / 2)?.to_vec() {
                bytes if code % 2 == 0 => Value::Blob(bytes),
                bytes => Value::Text(String::from_utf8(bytes).ok()?),
            },
        });
    }
    body.is_empty().then_some(values)
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

/// A page size as a header states it, if it is one that SQLite allows.
pub(super) fn page_bytes(stated: u32) -> Option<usize> {
    let size = if stated == 1 { 1 << 16 } else { stated as usize };
    (size.is_power_of_two() && (512..=1 << 16).contains(&size)).then_some(size)
}

pub(super) fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn half_word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}
