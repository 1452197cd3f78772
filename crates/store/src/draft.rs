//! A study board with changes that are in no file of the player's.

use fourfive_gomoku::{NodeId, Overrides, Record, RecordFile};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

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
}

impl Draft {
    /// A line of JSON and then SGF, so that it also opens as an ordinary record.
    pub fn to_text(&self) -> String {
        let node = self.record.walk().position(|node| node == self.node).unwrap_or(0);
        let header = Header { version: VERSION, node, name: self.name.clone() };
        let header = serde_json::to_string(&header).expect("it has no map");
        // A bracket in the name would look like the start of a game.
        format!("{}\n{}", header.replace('(', r"\u0028"), self.record.to_sgf())
    }

    /// What [`to_text`](Self::to_text) wrote.
    pub fn from_text(text: &str) -> Result<Self, DraftFlaw> {
        let (header, sgf) = text.split_once('\n').ok_or(DraftFlaw::Damaged)?;
        let header: Header = serde_json::from_str(header).map_err(|_| DraftFlaw::Damaged)?;
        if header.version > VERSION {
            return Err(DraftFlaw::Newer);
        }
        // Unchecked, since a board in the middle of being edited may break the rules.
        let games = RecordFile::from_text(sgf, &Overrides::default()).ok();
        let record = games.and_then(|it| it.peek(0).ok().cloned()).ok_or(DraftFlaw::Damaged)?;
        let node = record.walk().nth(header.node).unwrap_or(NodeId::ROOT);
        Ok(Self { record, node, name: header.name })
    }
}
