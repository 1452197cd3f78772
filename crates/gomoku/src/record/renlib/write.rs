//! From a record to a library's bytes.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use encoding_rs::{Encoding, UTF_8};

use super::{
    BOARD_TEXT, COMMENT, END_OF_TITLE, HEADER_BYTES, MAGIC, MARKED, MARKED_IN_SGF, MORE_FLAGS,
    NO_CHILD, NO_MOVE, SIBLING_FOLLOWS, START, START_IN_SGF,
};
use crate::encoding::Sample;
use crate::record::nodes::Content;
use crate::record::{Mark, NodeId, Record, Unwritable};
use crate::{Point, Rule, Side, Size};

/// 3.4, the first with board text.
const VERSION: [u8; 2] = [3, 4];

/// A node of the file that has yet to be written.
struct Pending<'a> {
    /// There is none for a label that is only in its parent's notes.
    node: Option<NodeId>,
    content: Content,
    label: Cow<'a, [u8]>,
    /// Who moves here, as a reader of the file will count.
    turn: Side,
    is_first_move: bool,
    has_sibling: bool,
}

struct Writer<'a> {
    record: &'a Record,
    encoding: &'static Encoding,
    bytes: Vec<u8>,
    sample: Sample,
    /// Whether the encoding has had every character.
    has_fitted: bool,
    is_whole: bool,
}

impl Record {
    /// The whole tree as a RenLib library, and whether that says all that the record does. It holds
    /// moves, comments and labels, but for space at their ends, and is read as Renju.
    ///
    /// RenLib shows text in the system's code page, so a library keeps the encoding that it came
    /// in. Where that lacks a character, or would not be recognised again, it is UTF-8.
    pub fn to_renlib(&self) -> Result<(Vec<u8>, bool), Unwritable> {
        if self.size != Size::STANDARD {
            return Err(Unwritable::Size);
        }
        let mut writer = Writer::run(self, self.encoding.unwrap_or(UTF_8))?;
        let is_recognised =
            || writer.sample.is_ascii() || writer.sample.encoding(None) == writer.encoding;
        if writer.encoding != UTF_8 && !(writer.has_fitted && is_recognised()) {
            drop(writer);
            writer = Writer::run(self, UTF_8)?;
        }
        let is_nameless = Side::BOTH.into_iter().all(|side| self.player(side).is_none());
        let is_plain = self.rule == Rule::Renju && self.result.is_none() && is_nameless;
        Ok((writer.bytes, writer.is_whole && is_plain))
    }
}

impl<'a> Writer<'a> {
    fn run(record: &'a Record, encoding: &'static Encoding) -> Result<Self, Unwritable> {
        let mut bytes = Vec::with_capacity(HEADER_BYTES + 2 * record.nodes.len());
        bytes.extend([MAGIC, &VERSION].concat());
        bytes.resize(HEADER_BYTES, 0xFF);
        let mut writer = Self {
            record,
            encoding,
            bytes,
            sample: Sample::default(),
            has_fitted: true,
            is_whole: true,
        };
        let mut stack = Vec::from([Pending {
            node: Some(NodeId::ROOT),
            content: Content::Nothing,
            label: Cow::default(),
            turn: Side::Black,
            is_first_move: true,
            has_sibling: false,
        }]);
        while let Some(pending) = stack.pop() {
            writer.write(pending, &mut stack)?;
        }
        Ok(writer)
    }

    /// Writes one node, and leaves its children on the `stack`.
    fn write(
        &mut self,
        mut pending: Pending<'a>,
        stack: &mut Vec<Pending<'a>>,
    ) -> Result<(), Unwritable> {
        let record = self.record;
        if let Content::Move(side, _) = pending.content {
            if side != pending.turn && pending.is_first_move {
                return Err(Unwritable::SetUp);
            } else if side != pending.turn {
                // The file tells a colour only by its turn, so the other side passes.
                self.bytes.extend([0, u8::from(pending.has_sibling) * SIBLING_FOLLOWS]);
                (pending.has_sibling, self.is_whole) = (false, false);
            }
            (pending.turn, pending.is_first_move) = (side.opponent(), false);
        }
        let is_root = pending.node == Some(NodeId::ROOT);
        self.is_whole &= is_root || pending.content != Content::Nothing;

        let (mut flags, comment) = match pending.node {
            Some(node) => self.remarks(node)?,
            None => Default::default(),
        };
        let older = stack.len();
        pending.node.into_iter().for_each(|node| self.list_children(node, &pending, stack));
        stack[older..].reverse();
        stack.get_mut(older).into_iter().for_each(|last| last.has_sibling = false);

        for (flag, is_set) in [
            (SIBLING_FOLLOWS, pending.has_sibling),
            (NO_CHILD, stack.len() == older),
            (COMMENT, !comment.is_empty()),
            (NO_MOVE, !is_root && !matches!(pending.content, Content::Move(..))),
            (MORE_FLAGS, !pending.label.is_empty()),
        ] {
            flags |= u8::from(is_set) * flag;
        }
        let point = pending.content.point();
        if point.is_some_and(|point| !record.size.contains(point)) {
            return Err(Unwritable::Size);
        }
        self.bytes.extend([point.map_or(0, position), flags]);
        if !pending.label.is_empty() {
            self.bytes.extend([0, BOARD_TEXT]);
        }
        for text in [comment, pending.label].iter().filter(|text| !text.is_empty()) {
            self.sample.add(text);
            self.bytes.extend_from_slice(text);
            self.bytes.extend(&[0, 0][text.len() % 2..]);
        }
        Ok(())
    }

    /// The flags that say something of `node`, and its comment.
    fn remarks(&mut self, node: NodeId) -> Result<(u8, Cow<'a, [u8]>), Unwritable> {
        let flags =
            |is_marked, is_start| (u8::from(is_marked) * MARKED) | (u8::from(is_start) * START);
        let Some((_, notes)) = self.record.nodes.notes(node) else {
            let raw = self.record.nodes.raw(node);
            return Ok((flags(raw.is_marked, raw.is_start), self.recode(raw.comment)));
        };
        if !notes.setup.is_empty() {
            return Err(Unwritable::SetUp);
        }
        let flags_in_order = [MARKED_IN_SGF, START_IN_SGF]
            .map(|flag| if notes.unknown.contains(flag) { flag } else { "" });
        self.is_whole &= notes.unknown == flags_in_order.concat()
            && notes.turn.is_none()
            && !notes.comment.contains(is_control);
        let comment = match notes.comment.replace(is_control, " ").split_once('\n') {
            Some((title, body)) => format!("{title}{END_OF_TITLE}{}", body.replace('\n', "\r\n")),
            None => notes.comment.replace(is_control, " "),
        };
        let has = |property| notes.unknown.contains(property);
        Ok((flags(has(MARKED_IN_SGF), has(START_IN_SGF)), self.encode(&comment)))
    }

    /// The children of `node`, each with the label on its point, and then the labels that are left.
    fn list_children(&mut self, node: NodeId, parent: &Pending, list: &mut Vec<Pending<'a>>) {
        let record = self.record;
        let Pending { turn, is_first_move, .. } = *parent;
        let pending = |node, content, label| Pending {
            node,
            content,
            label,
            turn,
            is_first_move,
            has_sibling: true,
        };
        if record.nodes.notes(node).is_none() {
            for child in record.nodes.children(node) {
                let label = self.recode(record.nodes.raw(child).label);
                list.push(pending(Some(child), record.content(child), label));
            }
            return;
        }
        let mut labels: Vec<(Point, String)> = Vec::new();
        for (point, mark) in record.notes(node).marks() {
            match mark {
                Mark::Label(label) if !label.is_empty() => {
                    self.is_whole &= !label.contains(is_control)
                        && labels.last().is_none_or(|(last, _)| last != point);
                    labels.push((*point, label.replace(is_control, " ")));
                }
                _ => self.is_whole = false,
            }
        }
        for child in record.children(node) {
            let content = record.content(child);
            let own = labels.iter().position(|&(point, _)| Some(point) == content.point());
            let label = own.map(|index| self.encode(&labels.remove(index).1));
            list.push(pending(Some(child), content, label.unwrap_or_default()));
        }
        for (point, label) in labels {
            list.push(pending(None, Content::Label(point), self.encode(&label)));
        }
    }

    /// Text that is still as a library had it.
    fn recode(&self, text: &'a [u8]) -> Cow<'a, [u8]> {
        match self.record.encoding.filter(|&own| own != self.encoding && !text.is_ascii()) {
            Some(own) => own.decode_without_bom_handling(text).0.into_owned().into_bytes().into(),
            None => text.into(),
        }
    }

    fn encode(&mut self, text: &str) -> Cow<'a, [u8]> {
        let (bytes, _, is_lacking) = self.encoding.encode(text);
        self.has_fitted &= !is_lacking;
        bytes.into_owned().into()
    }
}

/// Whether it has a meaning in the file.
fn is_control(mark: char) -> bool {
    matches!(mark, '\0' | '\r' | END_OF_TITLE)
}

fn position(point: Point) -> u8 {
    (16 * (Size::STANDARD.lines() - 1 - point.row()) + point.column() + 1) as u8
}
