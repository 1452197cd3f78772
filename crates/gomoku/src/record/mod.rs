//! Game records: a tree of moves with comments, and the files that hold one.

mod diagram;
mod error;
mod file;
mod line;
mod list;
mod memento;
mod notes;
mod prose;
mod psq;
mod renlib;
mod rule_names;
mod sgf;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;
use core::num::NonZeroU32;

pub use self::error::{Place, Problem, RecordError, Unwritable};
pub use self::file::{Opened, Overrides, RecordFile};
pub use self::memento::Memento;
pub use self::notes::{Mark, Notes};
use crate::{Move, Outcome, Rule, Side, Size, Symmetry};

/// A node of one particular [`Record`]. Methods panic if given one of another record's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The start of every record. It holds no move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);
}

/// Nodes lie in one list and name each other by index, so no depth of tree can overflow the stack,
/// and a plain move takes 32 bytes.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    mv: Option<(Side, Move)>,
    notes: Option<Box<Notes>>,
}

impl Node {
    fn weight(&self) -> usize {
        let of_notes =
            |notes: &Notes| size_of::<Notes>() + notes.comment.len() + notes.unknown.len();
        size_of::<Self>() + self.notes.as_deref().map_or(0, of_notes)
    }
}

/// One game with its variations. A node's first child is its main line.
///
/// ```
/// use fourfive_gomoku::{Overrides, RecordFile, spell_moves};
///
/// let sgf = "(;SZ[15]PB[Ann];B[hh](;W[ig]C[Indirect])(;W[hg]))";
/// let opened = RecordFile::from_text(sgf, &Overrides::default())?.open(0)?;
/// assert_eq!(spell_moves(opened.game.moves()), "h8i9");
/// assert!(opened.record.to_sgf().contains("(;W[hg])"));
/// # Ok::<(), fourfive_gomoku::RecordError>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Record {
    /// What wins.
    pub rule: Rule,
    /// The result, where the main line's board may not show it.
    pub result: Option<Outcome>,
    size: Size,
    /// By side.
    players: [String; 2],
    /// The file's own spellings, which are written back for as long as they stay true.
    spelt_rule: String,
    spelt_result: String,
    /// The rule that was taken because the file names none that we know.
    assumed_rule: Option<Rule>,
    nodes: Vec<Node>,
}

impl Record {
    /// An empty board with no moves.
    pub fn new(rule: Rule, size: Size) -> Self {
        let (players, spelt_rule, spelt_result) = Default::default();
        Self {
            rule,
            result: None,
            size,
            players,
            spelt_rule,
            spelt_result,
            assumed_rule: None,
            nodes: vec![Node::default()],
        }
    }

    /// The same, for a file that has yet to name its rule.
    fn of_unknown_rule(size: Size) -> Self {
        Self { assumed_rule: Some(Rule::default()), ..Self::new(Rule::default(), size) }
    }

    /// Sets a rule that is known, and not merely assumed.
    pub fn set_rule(&mut self, rule: Rule) {
        (self.rule, self.assumed_rule) = (rule, None);
    }

    /// Whether the rule is a guess: neither the file nor its reader has named one that we know.
    pub fn is_rule_assumed(&self) -> bool {
        self.assumed_rule == Some(self.rule)
    }

    /// What the file calls its rule, if anything.
    pub fn spelt_rule(&self) -> Option<&str> {
        Some(self.spelt_rule.trim()).filter(|name| !name.is_empty())
    }

    /// How large the board is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Changes the size of a record that names no point yet. Any other is left as it is.
    pub fn resize(&mut self, size: Size) {
        if self.is_blank() {
            self.size = size;
        }
    }

    /// Whether it has no move, stone or mark.
    pub fn is_blank(&self) -> bool {
        let notes = self.notes(NodeId::ROOT);
        self.children(NodeId::ROOT).next().is_none()
            && notes.setup.is_empty()
            && notes.marks.is_empty()
    }

    /// About how many bytes a copy of it takes.
    pub fn weight(&self) -> usize {
        self.nodes.iter().map(Node::weight).sum()
    }

    /// Who played `side`, if they are named.
    pub fn player(&self, side: Side) -> Option<&str> {
        Some(self.players[side as usize].as_str()).filter(|name| !name.trim().is_empty())
    }

    /// Names who played `side`. A name is one line.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.players[side as usize] = name.replace(['\n', '\r'], " ");
    }

    /// The node before `node`; none for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// What may follow `node`, the main line first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// `node`, and then the main line from it to its end.
    pub fn main_line(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.node(node).first_child)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The nodes from the root to `node`, both included.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// Every node, each before its children, and main lines before variations.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| {
            let mut upwards = successors(Some(node), |&node| self.parent(node));
            self.node(node)
                .first_child
                .or_else(|| upwards.find_map(|node| self.node(node).next_sibling))
        })
    }

    /// Who moved at `node`, and where.
    pub fn move_at(&self, node: NodeId) -> Option<(Side, Move)> {
        self.node(node).mv
    }

    /// The comment, marks and set-up at `node`.
    pub fn notes(&self, node: NodeId) -> &Notes {
        self.node(node).notes.as_deref().unwrap_or(Notes::NONE)
    }

    /// The same, to be changed.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.node_mut(node).notes.get_or_insert_default()
    }

    /// Adds a last child to `parent`. The rules are not asked.
    pub fn add(&mut self, parent: NodeId, mv: Option<(Side, Move)>) -> NodeId {
        self.nodes.push(Node { parent: Some(parent), mv, ..Node::default() });
        let id = u32::try_from(self.nodes.len()).ok().and_then(NonZeroU32::new);
        let id = NodeId(id.expect("memory runs out before ids do"));
        self.attach(parent, id);
        id
    }

    /// Cuts off `node` and all that follows it. The root cannot be removed.
    pub fn remove(&mut self, node: NodeId) {
        self.reorder_siblings(node, |siblings| siblings.retain(|&sibling| sibling != node));
    }

    /// Makes the line through `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        for step in self.path_to(node) {
            self.reorder_siblings(step, |siblings| {
                siblings.sort_by_key(|&sibling| sibling != step)
            });
        }
    }

    /// Turns or mirrors every move, stone and mark, and the points in properties that are only kept.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let size = self.size;
        for node in &mut self.nodes {
            if let Some((_, Move::Place(point))) = &mut node.mv {
                *point = symmetry.apply(*point, size);
            }
            if let Some(notes) = &mut node.notes {
                let marked = notes.marks.iter_mut().map(|(point, _)| point);
                let points = marked.chain(notes.setup.iter_mut().map(|(point, _)| point));
                points.for_each(|point| *point = symmetry.apply(*point, size));
                notes.unknown = sgf::transform_unknown(&notes.unknown, symmetry, size);
                notes.tidy();
            }
        }
    }

    /// All but the nodes.
    fn header(&self) -> Self {
        Self {
            players: self.players.clone(),
            spelt_rule: self.spelt_rule.clone(),
            spelt_result: self.spelt_result.clone(),
            nodes: Vec::new(),
            ..*self
        }
    }

    fn attach(&mut self, parent: NodeId, child: NodeId) {
        self.node_mut(child).next_sibling = None;
        match self.node_mut(parent).last_child.replace(child) {
            Some(elder) => self.node_mut(elder).next_sibling = Some(child),
            None => self.node_mut(parent).first_child = Some(child),
        }
    }

    fn reorder_siblings(&mut self, node: NodeId, change: impl FnOnce(&mut Vec<NodeId>)) {
        let Some(parent) = self.parent(node) else { return };
        let mut siblings = self.children(parent).collect();
        change(&mut siblings);
        (self.node_mut(parent).first_child, self.node_mut(parent).last_child) = (None, None);
        siblings.into_iter().for_each(|sibling| self.attach(parent, sibling));
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0.get() as usize - 1]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0.get() as usize - 1]
    }
}

/// Records are equal if they say the same, however their nodes came to be numbered.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn contents(
            record: &Record,
        ) -> impl Iterator<Item = (Option<(Side, Move)>, &Notes, usize)> {
            record.walk().map(|node| {
                (record.move_at(node), record.notes(node), record.children(node).count())
            })
        }
        (self.rule, self.size, self.result) == (other.rule, other.size, other.result)
            && Side::BOTH.into_iter().all(|side| self.player(side) == other.player(side))
            && contents(self).eq(contents(other))
    }
}
