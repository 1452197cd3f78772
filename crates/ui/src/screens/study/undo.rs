//! The states that a record has been in, and the way back through them. A state shares with the
//! next all that the change has not touched.

use std::collections::VecDeque;

use fourfive_gomoku::{NodeId, Record, Side, Symmetry};

const MOST_STEPS: usize = 500;
/// In bytes. The last step is kept whatever it takes.
const GREATEST_WEIGHT: usize = 64 << 20;

/// A field that is being typed in. All that is typed there in one go is undone as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Typing {
    Comment,
    Name(Side),
}

/// A record as it was shown.
#[derive(Clone)]
pub(super) struct State {
    pub(super) record: Record,
    pub(super) node: NodeId,
    /// How it has been turned since it was saved, to follow its mirrored lines.
    pub(super) facing: Symmetry,
}

/// With the node to show when it is undone in turn, and the bytes that keeping it costs.
struct Step(State, NodeId, usize);

#[derive(Default)]
pub(super) struct UndoStack {
    done: VecDeque<Step>,
    undone: Vec<Step>,
}

impl UndoStack {
    pub(super) fn push(&mut self, before: State, after: &Record, shown: NodeId) {
        self.undone.clear();
        let weight = before.record.weight_beside(after);
        self.done.push_back(Step(before, shown, weight));
        let mut weight = self.done.iter().map(|step| step.2).sum::<usize>();
        while self.done.len() > MOST_STEPS || weight > GREATEST_WEIGHT && self.done.len() > 1 {
            weight -= self.done.pop_front().map_or(0, |step| step.2);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the state to show, if there was a change.
    pub(super) fn undo(&mut self, present: State) -> Option<State> {
        let (earlier, step) = self.done.pop_back()?.exchange(present);
        self.undone.push(step);
        Some(earlier)
    }

    pub(super) fn redo(&mut self, present: State) -> Option<State> {
        let (later, step) = self.undone.pop()?.exchange(present);
        self.done.push_back(step);
        Some(later)
    }
}

impl Step {
    /// Its state, and the step that leads back to `present`.
    fn exchange(self, present: State) -> (State, Self) {
        let Self(state, node, weight) = self;
        let back = Self(State { node, ..present }, state.node, weight);
        (state, back)
    }
}
