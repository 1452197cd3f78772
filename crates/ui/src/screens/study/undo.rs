//! The changes that have been made to a record, and the way back through them.

use std::collections::VecDeque;

use fourfive_gomoku::{Memento, NodeId, Record, Side, Symmetry};

const MOST_STEPS: usize = 500;
/// In bytes. The last step is kept whatever it takes.
const GREATEST_WEIGHT: usize = 64 << 20;

/// What undoes one change.
pub(super) enum Inverse {
    Restore(Box<Memento>),
    Transform(Symmetry),
}

/// A field that is being typed in. All that is typed there in one go is undone as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typing {
    Comment,
    Name(Side),
}

/// With the node that was shown before the change, and after it.
struct Step(Inverse, [NodeId; 2]);

#[derive(Default)]
pub(super) struct UndoStack {
    done: VecDeque<Step>,
    undone: Vec<Step>,
}

impl UndoStack {
    pub(super) fn push(&mut self, inverse: Inverse, shown: [NodeId; 2]) {
        self.undone.clear();
        self.done.push_back(Step(inverse, shown));
        let mut weight = self.done.iter().map(Step::weight).sum::<usize>();
        while self.done.len() > MOST_STEPS || weight > GREATEST_WEIGHT && self.done.len() > 1 {
            weight -= self.done.pop_front().map_or(0, |step| step.weight());
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the node to show, if there was a change.
    pub(super) fn undo(&mut self, record: &mut Record) -> Option<NodeId> {
        let mut step = self.done.pop_back()?;
        let shown = step.reverse(record);
        self.undone.push(step);
        Some(shown)
    }

    pub(super) fn redo(&mut self, record: &mut Record) -> Option<NodeId> {
        let mut step = self.undone.pop()?;
        let shown = step.reverse(record);
        self.done.push_back(step);
        Some(shown)
    }
}

impl Step {
    fn weight(&self) -> usize {
        if let Inverse::Restore(memento) = &self.0 { memento.weight() } else { 0 }
    }

    /// Applies it, and makes it its own opposite.
    fn reverse(&mut self, record: &mut Record) -> NodeId {
        match &mut self.0 {
            Inverse::Restore(memento) => record.exchange(memento),
            Inverse::Transform(symmetry) => {
                record.transform(std::mem::replace(symmetry, symmetry.inverse()))
            }
        }
        self.1.reverse();
        self.1[1]
    }
}
