//! RenLib's `.lib`: a header, and then each node before its children, in two bytes and any text.

mod read;
mod write;

use alloc::string::String;

pub(super) use self::read::read;
use super::nodes::Raw;
use super::{Mark, NodeId, Notes, Record};

pub(super) const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the two further bytes of flags.
const BOARD_TEXT: u8 = 0x01;

/// It parts a comment's title from its body.
const END_OF_TITLE: char = '\u{8}';
/// SGF's property for a move of interest, and ours for the position at which RenLib opens.
const MARKED_IN_SGF: &str = "HO[1]";
const START_IN_SGF: &str = "START[1]";

impl Record {
    /// What a library says at `node`. The labels shown there are kept with its children.
    pub(super) fn decode_notes(&self, node: NodeId) -> Notes {
        let mut notes = self.decode_raw(self.nodes.raw(node));
        for child in self.nodes.children(node) {
            let label = self.nodes.raw(child).label;
            if let Some(point) = self.content(child).point().filter(|_| !label.is_empty()) {
                notes.marks.push((point, Mark::Label(self.decode_text(label).into())));
            }
        }
        notes.tidy();
        notes
    }

    /// All but the label.
    fn decode_raw(&self, raw: Raw) -> Notes {
        let flags = [(raw.is_marked, MARKED_IN_SGF), (raw.is_start, START_IN_SGF)];
        let unknown = flags.into_iter().filter_map(|(is_set, property)| is_set.then_some(property));
        Notes {
            comment: self.decode_text(raw.comment),
            unknown: unknown.collect(),
            ..Notes::default()
        }
    }

    pub(super) fn decode_text(&self, bytes: &[u8]) -> String {
        let Some(encoding) = self.encoding.filter(|_| !bytes.is_empty()) else {
            return String::new();
        };
        let text = encoding.decode_without_bom_handling(bytes).0;
        text.replace("\r\n", "\n").replace([END_OF_TITLE, '\r'], "\n").trim().into()
    }
}
