//! A study board with changes that are in no file of the player's.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use base64::write::EncoderStringWriter;
use fourfive_gomoku::{NodeId, Overrides, Record, RecordFile};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;
/// As SGF, a larger tree would take too long to write and too much memory to read.
const MOST_NODES_AS_SGF: usize = 200_000;

/// A study board as it was left.
#[derive(Clone, Debug)]
pub struct Draft {
    /// What is on it.
    pub record: Record,
    /// The place that was shown.
    pub node: NodeId,
    /// The file that it came from, if any.
    pub name: Option<String>,
}

/// Why a draft's text cannot be read.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names are the description")]
pub enum DraftFlaw {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    /// By its place in `Record::walk`, since ids do not outlast a file.
    #[serde(default)]
    node: usize,
    #[serde(default)]
    name: Option<String>,
    /// Version 1 has none.
    #[serde(default)]
    is_snapshot: bool,
}

impl Draft {
    /// A line of JSON and then SGF, so that it also opens as an ordinary record. A large tree is a
    /// [snapshot](Record::write_snapshot) in Base64 instead.
    pub fn to_text(&self) -> String {
        let node = self.record.walk().position(|node| node == self.node).unwrap_or(0);
        let is_snapshot = self.record.node_count() > MOST_NODES_AS_SGF;
        let header = Header { version: VERSION, node, name: self.name.clone(), is_snapshot };
        // A bracket in the name would look like the start of a game.
        let header =
            serde_json::to_string(&header).expect("it has no map").replace('(', r"\u0028") + "\n";
        if !is_snapshot {
            return header + &self.record.to_sgf();
        }
        let mut text = EncoderStringWriter::from_consumer(header, &BASE64_STANDARD);
        self.record.write_snapshot(|part| text.write_all(part).expect("a string takes any text"));
        text.into_inner()
    }

    /// What [`to_text`](Self::to_text) wrote.
    pub fn from_text(text: &str) -> Result<Self, DraftFlaw> {
        let (header, body) = text.split_once('\n').ok_or(DraftFlaw::Damaged)?;
        let header: Header = serde_json::from_str(header).map_err(|_| DraftFlaw::Damaged)?;
        if header.version > VERSION {
            return Err(DraftFlaw::Newer);
        }
        // Unchecked, since a board in the middle of being edited may break the rules.
        let record = match header.is_snapshot {
            true => {
                BASE64_STANDARD.decode(body).ok().and_then(|bytes| Record::from_snapshot(&bytes))
            }
            false => RecordFile::from_text(body, &Overrides::default())
                .ok()
                .and_then(|it| it.peek(0).ok().cloned()),
        };
        let record = record.ok_or(DraftFlaw::Damaged)?;
        let node = record.walk().nth(header.node).unwrap_or(NodeId::ROOT);
        Ok(Self { record, node, name: header.name })
    }
}
