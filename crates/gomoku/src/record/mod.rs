//! Game records: a tree of moves with comments, and the files that hold one.

mod diagram;
mod error;
mod file;
mod formats;
mod line;
mod merge;
mod nodes;
mod notes;
mod reader;
mod renlib;
mod rule_names;
mod sgf;
mod snapshot;
mod transposition;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::successors;

use encoding_rs::Encoding;

pub use self::error::{Place, Problem, RecordError, Unwritable};
pub use self::file::{Opened, Overrides, RecordFile};
pub use self::formats::read_day;
pub use self::merge::Mismatch;
pub use self::nodes::NodeId;
use self::nodes::{Content, Nodes, Raw};
pub use self::notes::{Mark, Notes};
pub use self::reader::RecordReader;
pub use self::transposition::Transposition;
use crate::{Move, Outcome, Point, Rule, Side, Size, Symmetry};

/// One game with its variations. A node's first child is its main line. A clone shares the memory
/// of the original, whatever its size.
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
    nodes: Nodes,
    /// Takes the points in the nodes to those that callers see, so that turning the board changes no node.
    orientation: Symmetry,
    /// That of the text in the nodes, if they come from a library.
    encoding: Option<&'static Encoding>,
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
            nodes: Nodes::new(),
            orientation: Symmetry::IDENTITY,
            encoding: None,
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

    /// Whether it has been read from a RenLib library, or merged with one.
    pub fn is_library(&self) -> bool {
        self.encoding.is_some()
    }

    /// About how many nodes it has: one that was removed is still counted.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        self.weight_beside(&self.header())
    }

    /// About how many bytes it takes that it does not share with `other`.
    pub fn weight_beside(&self, other: &Self) -> usize {
        self.nodes.weight_beside(&other.nodes)
    }

    /// Who played `side`, if they are named.
    pub fn player(&self, side: Side) -> Option<&str> {
        Some(self.players[side as usize].as_str()).filter(|name| !name.trim().is_empty())
    }

    /// Names who played `side`. A name is one line, without the mark that ends a file under DOS.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.players[side as usize] = name.replace(['\n', '\r'], " ").replace('\u{1A}', "");
    }

    /// The node before `node`; none for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes.parent(node)
    }

    /// What may follow `node`, the main line first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.nodes.children(node).filter(|&child| !self.is_label(child))
    }

    /// `node`, and then the main line from it to its end.
    pub fn main_line(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.children(node).next())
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
        self.walk_from(NodeId::ROOT)
    }

    /// The same of `top` and all that follows it.
    pub fn walk_from(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        self.nodes.preorder(top).filter(|&node| !self.is_label(node))
    }

    /// Who moved at `node`, and where.
    pub fn move_at(&self, node: NodeId) -> Option<(Side, Move)> {
        if let Content::Move(side, mv) = self.content(node) { Some((side, mv)) } else { None }
    }

    /// The comment, marks and set-up at `node`.
    pub fn notes(&self, node: NodeId) -> Cow<'_, Notes> {
        match self.nodes.notes(node) {
            Some((written_in, notes)) if *written_in == self.orientation => Cow::Borrowed(notes),
            Some((written_in, notes)) => Cow::Owned(
                notes.transformed(written_in.inverse().then(self.orientation), self.size),
            ),
            None if self.encoding.is_some() => Cow::Owned(self.decode_notes(node)),
            None => Cow::Borrowed(Notes::NONE),
        }
    }

    /// Whether there is a comment at `node`, at no cost in decoding.
    pub fn has_comment(&self, node: NodeId) -> bool {
        let in_library = || !self.nodes.raw(node).comment.trim_ascii().is_empty();
        self.nodes.notes(node).map_or_else(in_library, |(_, notes)| !notes.comment.is_empty())
    }

    /// The notes at `node`, to be changed.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        let is_ready =
            self.nodes.notes(node).is_some_and(|(written_in, _)| *written_in == self.orientation);
        let new = (!is_ready).then(|| (self.orientation, self.notes(node).into_owned().into()));
        self.nodes.notes_mut(node, new)
    }

    /// Adds a last child to `parent`. The rules are not asked.
    pub fn add(&mut self, parent: NodeId, mv: Option<(Side, Move)>) -> NodeId {
        let content = mv.map_or(Content::Nothing, |(side, mv)| Content::Move(side, mv));
        self.add_content(parent, content, Raw::default())
    }

    /// Cuts off `node` and all that follows it. The root cannot be removed.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes.rearrange(parent, |siblings| siblings.retain(|&sibling| sibling != node));
        }
    }

    /// Makes the line through `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        for pair in self.path_to(node).windows(2) {
            self.nodes
                .rearrange(pair[0], |siblings| siblings.sort_by_key(|&sibling| sibling != pair[1]));
        }
    }

    /// Turns or mirrors every move, stone and mark, and the points in properties that are only kept.
    pub fn transform(&mut self, symmetry: Symmetry) {
        self.orientation = self.orientation.then(symmetry);
    }

    /// All but the nodes.
    fn header(&self) -> Self {
        Self {
            players: self.players.clone(),
            spelt_rule: self.spelt_rule.clone(),
            spelt_result: self.spelt_result.clone(),
            nodes: Nodes::new(),
            encoding: None,
            ..*self
        }
    }

    fn content(&self, node: NodeId) -> Content {
        self.nodes.content(node).map(|point| self.orientation.apply(point, self.size))
    }

    fn add_content(&mut self, parent: NodeId, content: Content, raw: Raw) -> NodeId {
        let stored = content.map(|point| self.orientation.inverse().apply(point, self.size));
        self.nodes.add(parent, stored, raw)
    }

    fn is_label(&self, node: NodeId) -> bool {
        matches!(self.nodes.content(node), Content::Label(_))
    }

    /// A library sets nothing up, so its text need not be decoded for this.
    fn setup_at(&self, node: NodeId) -> Vec<(Point, Option<Side>)> {
        let has_setup = self.nodes.notes(node).is_some_and(|(_, notes)| !notes.setup.is_empty());
        if has_setup { self.notes(node).setup.clone() } else { Vec::new() }
    }

    fn turn_at(&self, node: NodeId) -> Option<Side> {
        self.nodes.notes(node)?.1.turn
    }
}

/// Records are equal if they say the same, however their nodes came to be numbered.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn contents(
            record: &Record,
        ) -> impl Iterator<Item = (Option<(Side, Move)>, Cow<'_, Notes>, usize)> {
            record.walk().map(|node| {
                (record.move_at(node), record.notes(node), record.children(node).count())
            })
        }
        (self.rule, self.size, self.result) == (other.rule, other.size, other.result)
            && Side::BOTH.into_iter().all(|side| self.player(side) == other.player(side))
            && contents(self).eq(contents(other))
    }
}
