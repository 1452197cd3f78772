//! What a record says of the present position wherever else it stands there, in another order of
//! moves or another orientation.

use fourfive_gomoku::{Mark, Move, NodeId, Point, Record, Transposition};

#[derive(Default)]
pub(super) struct Joins {
    /// The other nodes, each once.
    pub(super) elsewhere: Vec<Transposition>,
    /// The moves that follow there and not here, as they lie on the present board.
    pub(super) moves: Vec<(Point, Transposition)>,
    /// The present node's, and then theirs on the points that are left.
    pub(super) marks: Vec<(Point, Mark)>,
    /// The first of theirs.
    pub(super) comment: Option<String>,
}

impl Joins {
    /// Unless it `is_joined`, the node stands alone.
    pub(super) fn at(record: &Record, node: NodeId, is_joined: bool) -> Self {
        let mut joins = Self { marks: record.notes(node).marks().into(), ..Self::default() };
        let point_of = |child| record.move_at(child).and_then(|(_, mv)| mv.point());
        let own = Vec::from_iter(record.children(node).filter_map(point_of));
        for other in if is_joined { record.transpositions(node) } else { Vec::new() } {
            let turn = |point| other.symmetry.apply(point, record.size());
            for (child, point) in record
                .children(other.node)
                .filter_map(|child| Some((child, turn(point_of(child)?))))
            {
                if !own.contains(&point) && joins.leading(Move::Place(point)).is_none() {
                    joins.moves.push((point, Transposition { node: child, ..other }));
                }
            }
            let notes = record.notes(other.node);
            for (point, mark) in notes.marks().iter().map(|(point, mark)| (turn(*point), mark)) {
                if joins.marks.iter().all(|&(marked, _)| marked != point) {
                    joins.marks.push((point, mark.clone()));
                }
            }
            if other.node != node && joins.elsewhere.iter().all(|known| known.node != other.node) {
                joins.elsewhere.push(other);
                joins.comment =
                    joins.comment.or((!notes.comment.is_empty()).then(|| notes.comment.clone()));
            }
        }
        joins
    }

    /// Where `mv` leads, if it follows elsewhere.
    pub(super) fn leading(&self, mv: Move) -> Option<Transposition> {
        self.moves.iter().find(|&&(point, _)| Move::Place(point) == mv).map(|&(_, there)| there)
    }
}
