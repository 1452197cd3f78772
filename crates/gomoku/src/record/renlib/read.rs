//! From a library's bytes to a record.

use alloc::vec::Vec;
use alloc::{format, vec};

use super::{
    BOARD_TEXT, COMMENT, HEADER_BYTES, MAGIC, MARKED, MORE_FLAGS, NO_CHILD, NO_MOVE, OLD_COMMENT,
    SIBLING_FOLLOWS, START,
};
use crate::encoding::Sample;
use crate::record::nodes::{Content, Raw};
use crate::record::{NodeId, Overrides, Place, Problem, Record, RecordError};
use crate::{Move, Point, Rule, Side, Size};

/// The oldest libraries have no header, and begin with this position.
const CENTRE: u8 = 0x78;

struct Cursor<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Cursor<'a> {
    fn pair(&mut self) -> Result<[u8; 2], RecordError> {
        let pair = self.bytes.get(self.offset..).and_then(<[u8]>::first_chunk);
        self.offset += 2;
        pair.copied().ok_or_else(|| Problem::CutShort.at(Place::Byte(self.bytes.len())))
    }

    /// Text ends in a zero, and is padded to an even length.
    fn text(&mut self) -> Result<&'a [u8], RecordError> {
        let start = self.offset;
        while !self.pair()?.contains(&0) {}
        Ok(self.bytes[start..self.offset].split(|&byte| byte == 0).next().unwrap_or_default())
    }

    /// An old comment ends at a byte whose top bit is set, and is padded likewise.
    fn old_text(&mut self) -> Result<&'a [u8], RecordError> {
        let start = self.offset;
        while self.pair()?.is_ascii() {}
        let text = &self.bytes[start..self.offset];
        Ok(text.split(|&byte| byte == 0 || !byte.is_ascii()).next().unwrap_or_default())
    }

    /// What follows a node that has these `flags`.
    fn raw(&mut self, flags: u8) -> Result<Raw<'a>, RecordError> {
        let has = |flag: u8| flags & flag != 0;
        let has_label = has(MORE_FLAGS) && self.pair()?[1] & BOARD_TEXT != 0;
        let comment = match (has(COMMENT), has(OLD_COMMENT)) {
            (true, _) => self.text()?,
            (false, true) => self.old_text()?,
            (false, false) => &[],
        };
        let label = if has_label { self.text()? } else { &[] };
        Ok(Raw { comment, label, is_marked: has(MARKED), is_start: has(START) })
    }
}

/// Returns nothing if `bytes` are in another format.
pub(in crate::record) fn read(
    bytes: &[u8],
    overrides: &Overrides,
) -> Option<Result<Record, RecordError>> {
    if bytes.starts_with(MAGIC) {
        return Some(read_tree(&mut Cursor { bytes, offset: HEADER_BYTES }, overrides));
    }
    // A text can begin with `x` too, but has no zero in it and is no tree to its last byte.
    let mut cursor = Cursor { bytes, offset: 0 };
    let may_be_old = bytes.first() == Some(&CENTRE) && bytes.contains(&0);
    let tree = may_be_old.then(|| read_tree(&mut cursor, overrides));
    tree.filter(|_| cursor.offset >= bytes.len())
}

fn read_tree(cursor: &mut Cursor, overrides: &Overrides) -> Result<Record, RecordError> {
    let mut record = Record::new(Rule::Renju, overrides.size.unwrap_or(Size::STANDARD));
    let (bytes, start) = (cursor.bytes, cursor.offset);
    // The file names no encoding, so no text can be decoded before all has been seen.
    let (mut sample, mut further_comments) = (Sample::default(), Vec::new());
    // The nodes that are still owed a child, each with the side that moves there.
    let mut owed = if bytes.len() == start { vec![] } else { vec![(NodeId::ROOT, Side::Black)] };
    while let Some((parent, side)) = owed.pop() {
        let at = cursor.offset;
        let [position, flags] = cursor.pair()?;
        let (raw, has) = (cursor.raw(flags)?, |flag: u8| flags & flag != 0);
        let point =
            point_at(position, record.size).map_err(|problem| problem.at(Place::Byte(at)))?;
        sample.add(raw.comment);
        sample.add(raw.label);

        let is_move = !has(NO_MOVE) && (point.is_some() || at > start);
        let mut next = (parent, side);
        if is_move {
            let content = Content::Move(side, point.map_or(Move::Pass, Move::Place));
            next = (record.nodes.add(parent, content, raw), side.opponent());
        } else if at == start && point.is_none() {
            record.nodes.annotate_newest(Raw { label: &[], ..raw });
        } else {
            if let Some(point) = point.filter(|_| !raw.label.is_empty()) {
                record.nodes.add(parent, Content::Label(point), Raw { comment: &[], ..raw });
            }
            further_comments.extend((!raw.comment.is_empty()).then_some((parent, raw.comment)));
        }
        owed.extend(has(SIBLING_FOLLOWS).then_some((parent, side)));
        // A library with no moves has only its first node, which may not say that it is the last.
        let is_bare = at == start && !is_move && cursor.offset == bytes.len();
        owed.extend((!has(NO_CHILD) && !is_bare).then_some(next));
    }
    record.encoding = Some(sample.encoding(overrides.country));
    for (node, comment) in further_comments {
        let comment = record.decode_text(comment);
        record.notes_mut(node).add_comment(&comment);
    }
    Ok(record)
}

/// A position is 16 y + x + 1 from the top left, or 0 for none.
fn point_at(position: u8, size: Size) -> Result<Option<Point>, Problem> {
    let on_board = |index: u8| {
        let point = size.point_from_top((index % 16).into(), (index / 16).into());
        point.ok_or_else(|| Problem::BadPoint(format!("{position:#04x}")))
    };
    position.checked_sub(1).map(on_board).transpose()
}
