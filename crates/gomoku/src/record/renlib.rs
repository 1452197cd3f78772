//! RenLib's `.lib`: a header, and then each node before its children, in two bytes and any text.

use alloc::vec::Vec;
use alloc::{format, vec};

use super::{Mark, NodeId, Overrides, Place, Problem, Record, RecordError, RecordFile};
use crate::{Move, Point, Rule, Side, Size, encoding};

const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;
/// The oldest libraries have no header, and begin with this position.
const CENTRE: u8 = 0x78;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the two further bytes of flags.
const BOARD_TEXT: u8 = 0x01;

struct Cursor<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Cursor<'a> {
    fn pair(&mut self) -> Result<[u8; 2], RecordError> {
        let pair = self.bytes.get(self.offset..).and_then(<[u8]>::first_chunk);
        self.offset += 2;
        pair.copied().ok_or(Problem::CutShort.at(Place::Byte(self.bytes.len())))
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
}

/// A comment on a node or, with a point, a label to show there. The file names no encoding, so
/// all text is gathered before any is decoded.
type RawText<'a> = (NodeId, Option<Point>, &'a [u8]);

/// Returns nothing if `bytes` are in another format.
pub(super) fn read(bytes: &[u8], overrides: &Overrides) -> Option<Result<Record, RecordError>> {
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
    let size = overrides.size;
    let mut record = Record::new(Rule::Renju, size.unwrap_or(Size::STANDARD));
    let (bytes, start) = (cursor.bytes, cursor.offset);
    let mut texts: Vec<RawText> = Vec::new();
    // The nodes that are still owed a child, each with the side that moves there.
    let mut owed = if bytes.len() == start { vec![] } else { vec![(NodeId::ROOT, Side::Black)] };
    let mut count = 0;
    while let Some((parent, side)) = owed.pop() {
        count += 1;
        if count > RecordFile::MOST_NODES {
            return Err(Problem::TooLarge.into());
        }
        let at = cursor.offset;
        let [position, flags] = cursor.pair()?;
        let has = |flag: u8| flags & flag != 0;
        let has_board_text = has(MORE_FLAGS) && cursor.pair()?[1] & BOARD_TEXT != 0;
        let point =
            point_at(position, record.size).map_err(|problem| problem.at(Place::Byte(at)))?;

        let is_move = !has(NO_MOVE) && (point.is_some() || at > start);
        let mv = point.map_or(Move::Pass, Move::Place);
        let node = if is_move { record.add(parent, Some((side, mv))) } else { parent };
        if has(COMMENT) {
            texts.push((node, None, cursor.text()?));
        } else if has(OLD_COMMENT) {
            texts.push((node, None, cursor.old_text()?));
        }
        if has_board_text {
            let label = cursor.text()?;
            texts.extend(point.map(|point| (parent, Some(point), label)));
        }
        if has(MARKED) && is_move {
            record.notes_mut(node).unknown.push_str("HO[1]"); // SGF's mark for a move of interest.
        }
        owed.extend(has(SIBLING_FOLLOWS).then_some((parent, side)));
        // A library with no moves has only its first node, which may not say that it is the last.
        let is_bare = at == start && !is_move && cursor.offset == bytes.len();
        owed.extend(
            (!has(NO_CHILD) && !is_bare)
                .then_some((node, if is_move { side.opponent() } else { side })),
        );
    }
    attach_texts(&mut record, &texts, overrides.country);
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

fn attach_texts(record: &mut Record, texts: &[RawText], country: Option<&str>) {
    let all: Vec<u8> =
        texts.iter().flat_map(|(.., text)| text.iter().chain(b"\n")).copied().collect();
    let encoding = encoding::detect(&all, country);
    for &(node, point, bytes) in texts {
        // A backspace parts a comment's title from its body.
        let text = encoding
            .decode_without_bom_handling(bytes)
            .0
            .replace("\r\n", "\n")
            .replace(['\u{8}', '\r'], "\n");
        let notes = record.notes_mut(node);
        match point {
            Some(point) => notes.marks.push((point, Mark::Label(text.trim().into()))),
            None if notes.comment.is_empty() => notes.comment = text.trim().into(),
            None => notes.comment += &format!("\n{}", text.trim()),
        }
    }
    record.nodes.iter_mut().flat_map(|node| &mut node.notes).for_each(|notes| notes.tidy());
}
