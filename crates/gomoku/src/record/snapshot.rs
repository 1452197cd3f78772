//! A whole record in about two bytes a move, for a library that is too large for SGF.
//!
//! Drafts are stored in it, so it never changes. It is the name of the library's encoding and the
//! SGF of the root alone, each as a text, and then every node before its children. A text is its
//! length in four bytes and its contents; numbers are little-endian. A node is two bytes, of which
//! the low 13 bits are the code of its content and the others are the flags below. With
//! `HAS_REMARKS`, a byte of the remaining flags follows, and then the texts that those name.

use alloc::string::String;
use alloc::vec::Vec;

use encoding_rs::Encoding;

use super::nodes::{Content, Nodes, Raw};
use super::{NodeId, Overrides, Record, RecordFile};
use crate::{Move, Side};

const HAS_SIBLING: u16 = 1 << Content::BITS;
const HAS_CHILD: u16 = HAS_SIBLING << 1;
const HAS_REMARKS: u16 = HAS_SIBLING << 2;

const IS_MARKED: u8 = 1;
const IS_START: u8 = 2;
/// The comment and the label as a library had them, and notes as SGF whose last node has them.
const TEXTS: [u8; 3] = [4, 8, 16];

impl Record {
    /// Gives `write` the bytes, a part at a time.
    pub fn write_snapshot(&self, mut write: impl FnMut(&[u8])) {
        const PART: usize = 1 << 16;
        let mut bytes = Vec::new();
        add_text(&mut bytes, self.encoding.map_or("", Encoding::name).as_bytes());
        add_text(&mut bytes, self.header().to_sgf().as_bytes());
        for node in self.nodes.preorder(NodeId::ROOT) {
            let (raw, notes) =
                (self.nodes.raw(node), self.nodes.notes(node).map(|_| self.notes_as_sgf(node)));
            let has_remarks = raw != Raw::default() || notes.is_some();
            let flags = [
                (HAS_SIBLING, self.nodes.next_sibling(node).is_some()),
                (HAS_CHILD, self.nodes.first_child(node).is_some()),
                (HAS_REMARKS, has_remarks),
            ];
            let flags: u16 = flags.into_iter().map(|(flag, is_set)| flag * u16::from(is_set)).sum();
            bytes.extend((self.content(node).code() | flags).to_le_bytes());
            if has_remarks {
                let at = bytes.len();
                bytes.push(
                    (u8::from(raw.is_marked) * IS_MARKED) | (u8::from(raw.is_start) * IS_START),
                );
                let texts =
                    [raw.comment, raw.label, notes.as_deref().unwrap_or_default().as_bytes()];
                for (flag, text) in
                    TEXTS.into_iter().zip(texts).filter(|(_, text)| !text.is_empty())
                {
                    bytes[at] |= flag;
                    add_text(&mut bytes, text);
                }
            }
            if bytes.len() >= PART {
                write(&bytes);
                bytes.clear();
            }
        }
        write(&bytes);
    }

    /// The record that [`write_snapshot`](Self::write_snapshot) gave these bytes for, unless they are damaged.
    pub fn from_snapshot(mut bytes: &[u8]) -> Option<Self> {
        let encoding = Encoding::for_label(take_text(&mut bytes)?);
        let mut record =
            Self { encoding, nodes: Nodes::new(), ..read_sgf(take_text(&mut bytes)?)? };
        let mut owed = Vec::from([None]);
        while let Some(parent) = owed.pop() {
            let word = u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
            let flags = if word & HAS_REMARKS != 0 { *bytes.split_off_first()? } else { 0 };
            let [comment, label, notes] = TEXTS
                .map(|flag| if flags & flag != 0 { take_text(&mut bytes) } else { Some(&[][..]) });
            let (is_marked, is_start) = (flags & IS_MARKED != 0, flags & IS_START != 0);
            let raw = Raw { comment: comment?, label: label?, is_marked, is_start };
            let node = match parent {
                Some(parent) => record.nodes.add(parent, Content::of_code(word), raw),
                None => {
                    record.nodes.annotate_newest(raw);
                    NodeId::ROOT
                }
            };
            if !notes?.is_empty() {
                let alone = read_sgf(notes?)?;
                *record.notes_mut(node) = alone.notes(alone.walk().last()?).into_owned();
            }
            owed.extend((word & HAS_SIBLING != 0 && parent.is_some()).then_some(parent));
            owed.extend((word & HAS_CHILD != 0).then_some(Some(node)));
        }
        bytes.is_empty().then_some(record)
    }

    fn notes_as_sgf(&self, node: NodeId) -> String {
        let mut alone = Self::of_unknown_rule(self.size);
        // On the main line, a property that names a player would be taken for the game's.
        let [_, variation] =
            [(); 2].map(|()| alone.add(NodeId::ROOT, Some((Side::Black, Move::Pass))));
        *alone.notes_mut(variation) = self.notes(node).into_owned();
        alone.to_sgf()
    }
}

fn add_text(bytes: &mut Vec<u8>, text: &[u8]) {
    bytes.extend((text.len() as u32).to_le_bytes());
    bytes.extend_from_slice(text);
}

fn take_text<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    bytes.split_off(..length as usize)
}

fn read_sgf(bytes: &[u8]) -> Option<Record> {
    RecordFile::from_text(str::from_utf8(bytes).ok()?, &Overrides::default())
        .ok()?
        .peek(0)
        .ok()
        .cloned()
}
