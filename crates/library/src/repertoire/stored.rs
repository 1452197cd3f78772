//! The repertoire's row, and the changes that can be made to it.

use std::collections::{BTreeMap, HashSet};

use fourfive_gomoku::{Game, Position, PositionKey, Rule, Side, Size, spell_moves};
use serde::{Deserialize, Serialize};

use super::schedule::Memory;
use super::{Line, Repertoire};
use crate::rows::json;
use crate::{Backend, Fault, Library, Part};

const KEY: &str = "repertoire";

/// A change to the repertoire.
#[derive(Clone, Debug)]
pub enum Edit {
    /// A line that another begins with is not kept beside it.
    Add(Vec<Line>),
    /// What is known of its positions is kept, in case it comes back.
    Remove(Box<Line>),
    /// The player has been asked this position.
    Answer {
        /// The position's.
        key: PositionKey,
        /// Whether they knew it.
        is_right: bool,
        /// In seconds since 1970.
        now: i64,
    },
}

/// The repertoire as JSON, in its row and in a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    /// Each is the side, the rule, the size and the moves, as in `white renju 15 h8i9j10g9`.
    lines: Vec<String>,
    /// By the position's key, in hex.
    memories: BTreeMap<String, Memory>,
}

impl Stored {
    fn of(repertoire: &Repertoire) -> Self {
        let line = |Line { side, game }: &Line| {
            let start = game.start();
            format!(
                "{} {} {} {}",
                side.name(),
                start.rule().name(),
                start.size().lines(),
                spell_moves(game.moves())
            )
        };
        let memories =
            repertoire.memories.iter().map(|(key, memory)| (format!("{:016x}", key.0), *memory));
        Self { lines: repertoire.lines.iter().map(line).collect(), memories: memories.collect() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn read(&self) -> Option<Repertoire> {
        let line = |text: &String| {
            let [side, rule, size, moves] = Vec::from_iter(text.split(' '))[..] else {
                return None;
            };
            let mut game =
                Game::new(Position::new(Rule::from_name(rule)?, Size::new(size.parse().ok()?)?));
            game.play_list(moves).ok()?;
            Line::new(Side::from_name(side)?, &game)
        };
        let memory = |(key, memory): (&String, &Memory)| {
            Some((PositionKey(u64::from_str_radix(key, 16).ok()?), *memory))
        };
        let lines = self.lines.iter().map(line).collect::<Option<_>>()?;
        Some(Repertoire::new(lines, self.memories.iter().map(memory).collect::<Option<_>>()?))
    }
}

impl Repertoire {
    fn edited(mut self, edit: &Edit) -> Result<Self, Fault> {
        match edit {
            Edit::Add(lines) => self.lines = without_beginnings([&self.lines[..], lines].concat()),
            Edit::Remove(line) => self.lines.retain(|known| known != &**line),
            &Edit::Answer { key, is_right, now } => {
                self.memories.insert(key, self.memory(key).after(is_right, now));
                return Ok(self);
            }
        }
        if self.lines.len() > Self::MOST_LINES {
            Err(Fault::RepertoireFull(Self::MOST_LINES))
        } else {
            Ok(Self::new(self.lines, self.memories))
        }
    }
}

/// `lines` without those that another begins with or repeats, in whatever orientation.
fn without_beginnings(mut lines: Vec<Line>) -> Vec<Line> {
    let ways = Vec::from_iter(lines.iter().map(Line::keys));
    let mut taken = HashSet::<&[_]>::from_iter(
        ways.iter().flat_map(|way| (1..way.len()).map(|end| &way[..end])),
    );
    let mut ways = ways.iter();
    lines.retain(|_| ways.next().is_some_and(|way| taken.insert(way)));
    lines
}

fn read(row: Option<Option<&[u8]>>) -> Result<Repertoire, Fault> {
    let Some(bytes) = row else { return Ok(Repertoire::default()) };
    let stored = bytes.and_then(|bytes| serde_json::from_slice::<Stored>(bytes).ok());
    stored.and_then(|stored| stored.read()).ok_or(Fault::Damaged(Part::Repertoire))
}

impl<B: Backend> Library<B> {
    /// The repertoire, after any `edit`.
    pub async fn repertoire(&mut self, edit: Option<&Edit>) -> Result<Repertoire, Fault> {
        let change = |row: Option<Option<&[u8]>>| match edit {
            Some(edit) => read(row)?.edited(edit).map(|new| (Some(json(&Stored::of(&new))), new)),
            None => Ok((None, read(row)?)),
        };
        self.update_row(KEY, change).await
    }

    pub(crate) async fn stored_repertoire(&mut self) -> Result<Stored, Fault> {
        self.repertoire(None).await.map(|repertoire| Stored::of(&repertoire))
    }

    /// Adds its lines, and takes each position's later answer. It replaces one that is damaged. Says
    /// whether it made sense.
    pub(crate) async fn merge_repertoire(&mut self, theirs: &Stored) -> Result<bool, Fault> {
        let Some(theirs) = theirs.read() else { return Ok(false) };
        let change = |row: Option<Option<&[u8]>>| {
            let mut ours =
                read(row).unwrap_or_default().edited(&Edit::Add(theirs.lines.clone()))?;
            for (&key, &memory) in &theirs.memories {
                if memory.asked > ours.memory(key).asked {
                    ours.memories.insert(key, memory);
                }
            }
            Ok((Some(json(&Stored::of(&ours))), true))
        };
        self.update_row(KEY, change).await
    }
}
