//! What can be asked of the study board's editor.

use fourfive_gomoku::{Mark, Move, NodeId, Point, Record, Rule, Side, Size, Symmetry};

/// What a click on the board does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Play,
    /// Puts a stone on a point outside the order of play, or clears the point.
    SetUp(Option<Side>),
    Mark(Mark),
    /// Labels a point with the first letter not yet in use.
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Moves,
    Tree,
    Explorer,
    /// The engine analyses for as long as this is shown.
    Engine,
    Info,
}

impl Tab {
    /// Such a tab needs the room more than the comment does.
    pub(super) fn has_figures(self) -> bool {
        matches!(self, Self::Explorer | Self::Engine)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Request {
    Go(NodeId),
    /// Along the present line, as far as it goes.
    Step(isize),
    /// The same, in fractions that add up.
    Wheel(f32),
    /// To the next or previous variation at the nearest fork.
    Sibling(isize),
    /// To the next place where the present position stands.
    Elsewhere,
    /// Whether transpositions and mirror images count as one position.
    Join(bool),
    Click(Point),
    /// A move, whatever the tool.
    Play(Move),
    /// Use the tool on the typed point.
    Enter,
    Tool(Tool),
    Tab(Tab),
    Turn(Side),
    /// Replaces the part that is shown.
    Comment(String),
    CommentPart {
        is_next: bool,
    },
    Name(Side, String),
    Rule(Rule),
    /// Only an empty record can change its size.
    Size(Size),
    Transform(Symmetry),
    /// Adds these lines from the present node, and the comment to their first move.
    AddLines(Vec<Vec<Move>>, String),
    /// The record to save, with another merged into it, in which every node keeps its id.
    Merged(Box<Record>),
    Promote,
    Delete,
    Undo,
    Redo,
}
