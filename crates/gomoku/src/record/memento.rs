//! Undoing a change to a record, at a cost that does not grow with the record.

use alloc::vec::Vec;
use core::mem;

use super::{Node, NodeId, Record};

/// All that a change at one node can touch, as it was. [`Record::transform`] is no such change.
#[derive(Debug)]
pub struct Memento {
    /// The record without its nodes.
    header: Record,
    /// With its notes.
    node: (NodeId, Node),
    /// The nodes on the way to it, and their children, with their links alone.
    around: Vec<(NodeId, Node)>,
}

impl Memento {
    /// About how many bytes it takes.
    pub fn weight(&self) -> usize {
        self.node.1.weight() + self.around.len() * size_of::<(NodeId, Node)>()
    }
}

impl Record {
    /// Call before changing the notes at `node`, adding to it, removing or promoting it, or changing
    /// what is said of the whole game.
    pub fn memento(&self, node: NodeId) -> Memento {
        let children = self.path_to(node).into_iter().flat_map(|step| self.children(step));
        let around = children.chain([NodeId::ROOT]).filter(|&other| other != node);
        Memento {
            header: self.header(),
            node: (node, self.node(node).clone()),
            around: around.map(|id| (id, Node { notes: None, ..*self.node(id) })).collect(),
        }
    }

    /// Undoes the change, and leaves in `memento` what it takes to do it again. Later changes must
    /// have been undone first. A node that was added is only cut off, so every id stays good.
    pub fn exchange(&mut self, memento: &mut Memento) {
        mem::swap(&mut self.nodes, &mut memento.header.nodes);
        mem::swap(self, &mut memento.header);
        mem::swap(self.node_mut(memento.node.0), &mut memento.node.1);
        for (id, old) in &mut memento.around {
            let present = self.node_mut(*id);
            mem::swap(present, old);
            mem::swap(&mut present.notes, &mut old.notes);
        }
    }
}
