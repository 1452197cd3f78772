//! Adding all that one record says to another.

use alloc::format;
use alloc::vec::Vec;

use super::nodes::{Content, Raw};
use super::{Mark, NodeId, Notes, Record};
use crate::{Rule, Size};

/// Why two records cannot be merged: what the second has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// Another rule set.
    #[error("the record is of another rule set")]
    Rule(Rule),
    /// Another board.
    #[error("the record is on a board of {0}")]
    Size(Size),
}

impl Record {
    /// Adds the variations of `other` after our own. Where both have something to say at a node, both
    /// comments are kept, and both labels of a point. The names and the result stay ours.
    pub fn merge(&mut self, other: &Self) -> Result<(), Mismatch> {
        if other.size != self.size {
            return Err(Mismatch::Size(other.size));
        } else if other.rule != self.rule && !other.is_rule_assumed() && !self.is_rule_assumed() {
            return Err(Mismatch::Rule(other.rule));
        }
        self.encoding = self.encoding.or(other.encoding);
        // What is set up at a root cannot be shared, so it goes on a node of its own.
        let mut pairs = Vec::new();
        let (ours, theirs) = (self.notes(NodeId::ROOT), other.notes(NodeId::ROOT));
        if ours.setup == theirs.setup {
            pairs.push((NodeId::ROOT, NodeId::ROOT));
        } else {
            let cleared = Vec::from_iter(ours.setup.iter().map(|&(point, _)| (point, None)));
            let start = self.add(NodeId::ROOT, None);
            let notes = self.notes_mut(start);
            notes.setup = cleared.into_iter().chain(theirs.setup.iter().copied()).collect();
            pairs.push((start, NodeId::ROOT));
        }
        while let Some((ours, theirs)) = pairs.pop() {
            self.merge_notes(ours, &other.notes(theirs), theirs == NodeId::ROOT);
            let known = Vec::from_iter(self.children(ours));
            for child in other.children(theirs) {
                let is_same = |&own: &NodeId| {
                    self.move_at(own) == other.move_at(child)
                        && self.setup_at(own) == other.setup_at(child)
                };
                match known.iter().copied().find(is_same) {
                    Some(own) => pairs.push((own, child)),
                    None => {
                        let fork = self.branch_point(ours);
                        self.graft(fork, other, child);
                    }
                }
            }
        }
        Ok(())
    }

    fn merge_notes(&mut self, node: NodeId, theirs: &Notes, is_root: bool) {
        if theirs == Notes::NONE {
            return;
        }
        let old = self.notes(node);
        let mut notes = old.clone().into_owned();
        if !notes.comment.contains(&theirs.comment) {
            notes.add_comment(&theirs.comment);
        }
        for (point, mark) in &theirs.marks {
            let label = notes
                .marks
                .iter_mut()
                .find(|(own, mark)| own == point && matches!(mark, Mark::Label(_)));
            match (label, mark) {
                (Some((_, Mark::Label(own))), Mark::Label(new)) => {
                    if own != new && own.split('/').all(|part| part != &**new) {
                        *own = format!("{own}/{new}").into();
                    }
                }
                _ => notes.marks.push((*point, mark.clone())),
            }
        }
        // A root's other properties are about its own game, such as the date.
        if !is_root {
            super::sgf::add_missing(&mut notes.unknown, &theirs.unknown);
        }
        notes.turn = notes.turn.or(theirs.turn);
        notes.tidy();
        if notes != *old {
            *self.notes_mut(node) = notes;
        }
    }

    /// Copies `top` of `other`, and all that follows it, to the end of the children of `parent`.
    fn graft(&mut self, parent: NodeId, other: &Self, top: NodeId) {
        let is_alike = self.encoding == other.encoding;
        let fits = |node| {
            let Raw { comment, label, .. } = other.nodes.raw(node);
            is_alike || comment.is_ascii() && label.is_ascii()
        };
        let mut stack = Vec::from([(parent, top)]);
        while let Some((parent, node)) = stack.pop() {
            let (content, mut raw) = (other.content(node), other.nodes.raw(node));
            // The label of the first has come with its parent's notes.
            if node == top {
                raw.label = &[];
            }
            let stays_raw = other.nodes.notes(node).is_none()
                && fits(node)
                && other.nodes.children(node).all(fits);
            let copy = self.add_content(parent, content, raw);
            if !stays_raw && !matches!(content, Content::Label(_)) {
                *self.notes_mut(copy) = other.notes(node).into_owned();
            }
            let older = stack.len();
            stack.extend(other.nodes.children(node).map(|child| (copy, child)));
            stack[older..].reverse();
        }
    }
}
