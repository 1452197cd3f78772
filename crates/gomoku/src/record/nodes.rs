//! The memory of a record's tree, made for libraries of fifty million moves.
//!
//! A node takes 14 bytes and names others by index, so no depth of tree can overflow the stack.
//! Nodes lie in chunks that copies share until one writes (copy-on-write), so a record is cloned in
//! an instant to undo a change or to be saved.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;
use core::num::NonZeroU32;

use super::Notes;
use crate::{Move, Point, Side, Symmetry};

const CHUNK: usize = 4096;

/// A node of one particular [`Record`](super::Record). Methods panic if given one of another record's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The start of every record. It holds no move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// Its chunk, and its slot there.
    fn place(self) -> (usize, u16) {
        let index = self.0.get() as usize - 1;
        (index / CHUNK, (index % CHUNK) as u16)
    }
}

/// What a node stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Nothing,
    Move(Side, Move),
    /// RenLib's way to write on a point where nothing is played. To callers it is no node.
    Label(Point),
}

impl Content {
    /// How many low bits a [`code`](Self::code) takes.
    pub(super) const BITS: u32 = 13;
    const ROWS: u16 = 99;
    /// Each point that can be written, and a pass.
    const MOVES: u16 = 26 * Self::ROWS + 1;

    pub(super) fn code(self) -> u16 {
        let (kind, point) = match self {
            Self::Nothing => return 0,
            Self::Move(Side::Black, mv) => (0, mv.point()),
            Self::Move(Side::White, mv) => (1, mv.point()),
            Self::Label(point) => (2, Some(point)),
        };
        let number = |point: Point| 1 + point.column() as u16 * Self::ROWS + point.row() as u16;
        1 + kind * Self::MOVES + point.map_or(0, number)
    }

    /// Higher bits are ignored.
    pub(super) fn of_code(code: u16) -> Self {
        let Some(code) = (code % (1 << Self::BITS)).checked_sub(1) else { return Self::Nothing };
        let point =
            |number: u16| Point::new((number / Self::ROWS).into(), (number % Self::ROWS).into());
        let point = (code % Self::MOVES).checked_sub(1).and_then(point);
        let mv = point.map_or(Move::Pass, Move::Place);
        match code / Self::MOVES {
            0 => Self::Move(Side::Black, mv),
            1 => Self::Move(Side::White, mv),
            _ => point.map_or(Self::Nothing, Self::Label),
        }
    }

    pub(super) fn point(self) -> Option<Point> {
        match self {
            Self::Nothing => None,
            Self::Move(_, mv) => mv.point(),
            Self::Label(point) => Some(point),
        }
    }

    pub(super) fn map(self, change: impl FnOnce(Point) -> Point) -> Self {
        match self {
            Self::Move(side, Move::Place(point)) => Self::Move(side, Move::Place(change(point))),
            Self::Label(point) => Self::Label(change(point)),
            other => other,
        }
    }
}

/// What RenLib says of a node. It stays in the file's own bytes until it is asked for, since a
/// library may have a label on every move, and [`Notes`] for each would take gigabytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Raw<'a> {
    pub(super) comment: &'a [u8],
    /// Shown on the node's point, in the position before it.
    pub(super) label: &'a [u8],
    pub(super) is_marked: bool,
    pub(super) is_start: bool,
}

/// Siblings form a ring, so that one link from their parent finds both the first and the last.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C, packed(2))]
struct Node {
    parent: Option<NodeId>,
    last_child: Option<NodeId>,
    next: NodeId,
    /// The code of its [`Content`], and above it these flags.
    bits: u16,
}

const IS_LAST: u16 = 1 << Content::BITS;
const IS_MARKED: u16 = IS_LAST << 1;
const IS_START: u16 = IS_LAST << 2;

/// Where one [`Raw`] text ends. It begins where the one before it ends.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Span {
    slot: u16,
    is_label: bool,
    end: u32,
}

/// With the orientation that its points are given in.
pub(super) type Written = (Symmetry, Arc<Notes>);

/// Its lists are in the order of their slots.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Chunk {
    nodes: Vec<Node>,
    notes: Vec<(u16, Written)>,
    spans: Vec<Span>,
    text: Vec<u8>,
}

impl Chunk {
    fn weight(&self) -> usize {
        let notes = self.notes.iter().map(|(_, (_, notes))| notes.weight()).sum::<usize>();
        size_of_val(&self.nodes[..]) + size_of_val(&self.spans[..]) + self.text.len() + notes
    }

    fn find_notes(&self, slot: u16) -> Result<usize, usize> {
        self.notes.binary_search_by_key(&slot, |&(own, _)| own)
    }

    fn shrink(&mut self) {
        self.notes.shrink_to_fit();
        self.spans.shrink_to_fit();
        self.text.shrink_to_fit();
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Nodes(Vec<Arc<Chunk>>);

impl Nodes {
    /// The root alone.
    pub(super) fn new() -> Self {
        let root = Node { parent: None, last_child: None, next: NodeId::ROOT, bits: IS_LAST };
        Self(vec![Arc::new(Chunk { nodes: vec![root], ..Chunk::default() })])
    }

    /// Those that have been cut off are counted too.
    pub(super) fn len(&self) -> usize {
        (self.0.len() - 1) * CHUNK + self.0[self.0.len() - 1].nodes.len()
    }

    /// About how many bytes it takes that `other` does not share.
    pub(super) fn weight_beside(&self, other: &Self) -> usize {
        let is_own = |&(index, chunk): &(usize, &Arc<Chunk>)| {
            other.0.get(index).is_none_or(|theirs| !Arc::ptr_eq(chunk, theirs))
        };
        let own = self.0.iter().enumerate().filter(is_own).map(|(_, chunk)| chunk.weight());
        size_of_val(&self.0[..]) + own.sum::<usize>()
    }

    pub(super) fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    pub(super) fn content(&self, id: NodeId) -> Content {
        Content::of_code(self.node(id).bits)
    }

    pub(super) fn first_child(&self, id: NodeId) -> Option<NodeId> {
        let last = self.node(id).last_child?;
        Some(self.node(last).next)
    }

    pub(super) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        let node = self.node(id);
        (node.bits & IS_LAST == 0).then_some(node.next)
    }

    /// Labels too.
    pub(super) fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// `top` and every node and label under it, each before its children.
    pub(super) fn preorder(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&id| {
            let mut upwards =
                successors(Some(id), |&id| self.parent(id)).take_while(|&id| id != top);
            self.first_child(id).or_else(|| upwards.find_map(|id| self.next_sibling(id)))
        })
    }

    pub(super) fn add(&mut self, parent: NodeId, content: Content, raw: Raw) -> NodeId {
        let id = u32::try_from(self.len() + 1).ok().and_then(NonZeroU32::new);
        let id = NodeId(id.expect("memory runs out before ids do"));
        let (index, slot) = id.place();
        if slot == 0 {
            Arc::make_mut(&mut self.0[index - 1]).shrink();
            self.0.push(Arc::new(Chunk { nodes: Vec::with_capacity(CHUNK), ..Chunk::default() }));
        }
        let next = self.link(parent, id);
        let chunk = Arc::make_mut(&mut self.0[index]);
        let bits = content.code() | IS_LAST;
        chunk.nodes.push(Node { parent: Some(parent), last_child: None, next, bits });
        if raw != Raw::default() {
            self.annotate_newest(raw);
        }
        id
    }

    /// The node that was added last must have no [`Raw`] yet.
    pub(super) fn annotate_newest(&mut self, raw: Raw) {
        let chunk = Arc::make_mut(self.0.last_mut().expect("there is a root"));
        let slot = chunk.nodes.len() - 1;
        chunk.nodes[slot].bits |=
            (u16::from(raw.is_marked) * IS_MARKED) | (u16::from(raw.is_start) * IS_START);
        for (text, is_label) in [(raw.comment, false), (raw.label, true)] {
            if !text.is_empty() {
                chunk.text.extend_from_slice(text);
                chunk.spans.push(Span {
                    slot: slot as u16,
                    is_label,
                    end: chunk.text.len() as u32,
                });
            }
        }
    }

    pub(super) fn raw(&self, id: NodeId) -> Raw<'_> {
        let ((index, slot), bits) = (id.place(), self.node(id).bits);
        let Chunk { spans, text, .. } = &*self.0[index];
        let mut raw = Raw {
            is_marked: bits & IS_MARKED != 0,
            is_start: bits & IS_START != 0,
            ..Raw::default()
        };
        let first = spans.partition_point(|span| span.slot < slot);
        let mut start = spans[..first].last().map_or(0, |span| span.end);
        for span in spans[first..].iter().take_while(|span| span.slot == slot) {
            *if span.is_label { &mut raw.label } else { &mut raw.comment } =
                &text[start as usize..span.end as usize];
            start = span.end;
        }
        raw
    }

    /// They take the place of the node's [`Raw`], and of its children's labels.
    pub(super) fn notes(&self, id: NodeId) -> Option<&Written> {
        let (index, slot) = id.place();
        let chunk = &self.0[index];
        Some(&chunk.notes[chunk.find_notes(slot).ok()?].1)
    }

    /// Gives the node `new` notes, if there are any, or else keeps those that it must have.
    pub(super) fn notes_mut(&mut self, id: NodeId, new: Option<Written>) -> &mut Notes {
        let (index, slot) = id.place();
        let chunk = Arc::make_mut(&mut self.0[index]);
        let (Ok(at) | Err(at)) = chunk.find_notes(slot);
        match (chunk.find_notes(slot), new) {
            (Ok(_), Some(new)) => chunk.notes[at].1 = new,
            (Err(_), new) => chunk.notes.insert(at, (slot, new.expect("the caller has looked"))),
            (Ok(_), None) => {}
        }
        Arc::make_mut(&mut chunk.notes[at].1.1)
    }

    /// Changes the order of the children of `parent`, or cuts some off.
    pub(super) fn rearrange(&mut self, parent: NodeId, change: impl FnOnce(&mut Vec<NodeId>)) {
        let mut children = self.children(parent).collect();
        change(&mut children);
        if children.iter().copied().eq(self.children(parent)) {
            return;
        }
        self.node_mut(parent).last_child = None;
        for child in children {
            let next = self.link(parent, child);
            let node = self.node_mut(child);
            (node.next, node.bits) = (next, node.bits | IS_LAST);
        }
    }

    /// Gives each move to the other side.
    pub(super) fn swap_sides(&mut self) {
        for node in self.0.iter_mut().flat_map(|chunk| &mut Arc::make_mut(chunk).nodes) {
            if let Content::Move(side, mv) = Content::of_code(node.bits) {
                node.bits = node.bits & !(IS_LAST - 1) | Content::Move(side.opponent(), mv).code();
            }
        }
    }

    /// Makes `child` the last of `parent`, and returns what its own link must be.
    fn link(&mut self, parent: NodeId, child: NodeId) -> NodeId {
        let node = self.node_mut(parent);
        let elder = node.last_child;
        node.last_child = Some(child);
        let Some(elder) = elder else { return child };
        let elder = self.node_mut(elder);
        let first = elder.next;
        (elder.next, elder.bits) = (child, elder.bits & !IS_LAST);
        first
    }

    fn node(&self, id: NodeId) -> Node {
        let (index, slot) = id.place();
        self.0[index].nodes[usize::from(slot)]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        let (index, slot) = id.place();
        &mut Arc::make_mut(&mut self.0[index]).nodes[usize::from(slot)]
    }
}
