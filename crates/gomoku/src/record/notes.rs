//! Everything on a node besides its move.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Point, Side, Size, Symmetry};

/// A sign drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// A circle.
    Circle,
    /// A square.
    Square,
    /// A triangle.
    Triangle,
    /// A cross.
    Cross,
    /// A letter or a short word.
    Label(Box<str>),
}

/// What is said and set up at one node of a [`Record`](super::Record).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Notes {
    /// The comment, which may be empty.
    pub comment: String,
    /// Who moves next, if the node says so.
    pub turn: Option<Side>,
    /// Both lists are in order of their points. A point may have several marks, but one stone.
    pub(super) marks: Vec<(Point, Mark)>,
    pub(super) setup: Vec<(Point, Option<Side>)>,
    /// The SGF properties that mean nothing to us, as they were written.
    pub(super) unknown: String,
}

impl Notes {
    pub(super) const NONE: &Self = &Self {
        comment: String::new(),
        turn: None,
        marks: Vec::new(),
        setup: Vec::new(),
        unknown: String::new(),
    };

    /// The marks on the board.
    pub fn marks(&self) -> &[(Point, Mark)] {
        &self.marks
    }

    /// The stones put on, or taken off, before the node's move.
    pub fn setup(&self) -> &[(Point, Option<Side>)] {
        &self.setup
    }

    /// Makes `mark` the only one on `point`.
    pub fn set_mark(&mut self, point: Point, mark: Option<Mark>) {
        self.marks.retain(|&(marked, _)| marked != point);
        self.marks.extend(mark.map(|mark| (point, mark)));
        self.tidy();
    }

    /// Puts `stone` on `point`, or clears it.
    pub fn set_stone(&mut self, point: Point, stone: Option<Side>) {
        self.setup.push((point, stone));
        self.tidy();
    }

    /// Adds `comment` on a line after any that there is.
    pub fn add_comment(&mut self, comment: &str) {
        self.comment.extend((!self.comment.is_empty() && !comment.is_empty()).then_some('\n'));
        self.comment += &comment.replace("\r\n", "\n").replace('\r', "\n");
    }

    /// About how many bytes they take.
    pub(super) fn weight(&self) -> usize {
        size_of::<Self>() + self.comment.len() + self.unknown.len() + size_of_val(&self.marks[..])
    }

    pub(super) fn transformed(&self, symmetry: Symmetry, size: Size) -> Self {
        let unknown = super::sgf::transform_unknown(&self.unknown, symmetry, size);
        let mut notes = Self { unknown, ..self.clone() };
        let marked = notes.marks.iter_mut().map(|(point, _)| point);
        let points = marked.chain(notes.setup.iter_mut().map(|(point, _)| point));
        points.for_each(|point| *point = symmetry.apply(*point, size));
        notes.tidy();
        notes
    }

    /// Puts the lists in their one order, so that equal notes compare equal, and frees spare room.
    pub(super) fn tidy(&mut self) {
        let rank = |mark: &Mark| super::sgf::SHAPES.iter().position(|(_, shape)| shape == mark);
        self.marks.sort_by_key(|(point, mark)| (*point, rank(mark)));
        self.marks.dedup();
        self.marks.shrink_to_fit();
        // Of two stones on one point the later stands.
        self.setup.reverse();
        self.setup.sort_by_key(|&(point, _)| point);
        self.setup.dedup_by_key(|&mut (point, _)| point);
        self.setup.shrink_to_fit();
    }
}
