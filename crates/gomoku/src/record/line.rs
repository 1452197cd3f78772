//! Between a record's tree and a single line of play.

use alloc::string::String;
use alloc::vec::Vec;

use super::{NodeId, Notes, Record, Unwritable};
use crate::{Game, IllegalMove, Move, MoveListError, Position, Side, spell_moves};

/// SGF's name for a node. One with no property at all would not survive a save.
const CLOSING: &str = "N[End]";

impl Record {
    /// A record of `game`, with no names.
    pub fn of_game(game: &Game) -> Self {
        let start = game.start();
        let mut record = Self::new(start.rule(), start.size());
        record.result = game.outcome();
        if *start != Position::new(start.rule(), start.size()) {
            let notes = record.notes_mut(NodeId::ROOT);
            notes.setup = start.board().stones().map(|(point, side)| (point, Some(side))).collect();
            notes.turn = Some(start.turn());
        }
        record.append(start.turn(), game.moves().iter().copied());
        record
    }

    /// A copy of the line through `node` alone, to its end.
    pub fn line_through(&self, node: NodeId) -> Self {
        let mut line = self.header();
        let mut tip = NodeId::ROOT;
        for step in self.path_to(node).into_iter().chain(self.main_line(node).skip(1)) {
            if step != NodeId::ROOT {
                tip = line.add(tip, self.move_at(step));
            }
            let notes = self.notes(step);
            if *notes != *Notes::NONE {
                *line.notes_mut(tip) = notes.into_owned();
            }
        }
        line.result.take_if(|_| self.main_line(node).last() != Some(self.end()));
        line
    }

    /// The node under which a line that is tried from `node` belongs. A game that has a result is
    /// over, so its main line is first closed with a node of its own, and what is tried is a variation.
    pub fn branch_point(&mut self, node: NodeId) -> NodeId {
        if self.result.is_none() || node != self.end() {
            return node;
        }
        if let Some(last) = self.parent(node).filter(|_| self.is_closing(node)) {
            return last;
        }
        let closing = self.add(node, None);
        self.notes_mut(closing).unknown = CLOSING.into();
        node
    }

    /// The node of the main line where `position` stands, once the record has been turned so that its
    /// stones lie as they do there.
    pub fn turn_to(&mut self, position: &Position) -> Option<NodeId> {
        let wanted = position.canonical();
        let (node, own) = self.main_line(NodeId::ROOT).find_map(|node| {
            let own = self.game_at(node).ok()?.position().canonical();
            (own.key == wanted.key).then_some((node, own))
        })?;
        self.transform(own.symmetry.then(wanted.symmetry.inverse()));
        Some(node)
    }

    /// The child of `node` that makes this move. One is added if there is none.
    pub fn follow(&mut self, node: NodeId, side: Side, mv: Move) -> NodeId {
        let known = self.children(node).find(|&child| self.move_at(child) == Some((side, mv)));
        known.unwrap_or_else(|| {
            let fork = self.branch_point(node);
            self.add(fork, Some((side, mv)))
        })
    }

    /// Whether `node` is one that [`branch_point`](Self::branch_point) has closed a game with.
    pub fn is_closing(&self, node: NodeId) -> bool {
        self.move_at(node).is_none() && self.notes(node).unknown == CLOSING
    }

    /// Plays the line that leads to `node`, by the rules.
    ///
    /// The game starts from the last set-up on the way. Where one side moves twice, the other is
    /// taken to have passed. Two passes draw a game of Renju if both are written and the line ends
    /// with them. At the end of the main line, the record's result applies.
    pub fn game_at(&self, node: NodeId) -> Result<Game, MoveListError> {
        let mut game = Game::new(Position::new(self.rule, self.size));
        let mut number = 0;
        for step in self.path_to(node) {
            let (setup, played) = (self.setup_at(step), self.move_at(step));
            let turn = game.position().turn();
            // A first move by White is a choice of who begins, and no pass by Black.
            let opener = played.filter(|_| game.moves().is_empty()).map(|(side, _)| side);
            let wanted = opener.or(self.turn_at(step).filter(|_| played.is_none())).unwrap_or(turn);
            if !setup.is_empty() || wanted != turn {
                game = Game::new(game.position().set_up(setup, wanted));
            }
            let Some((side, mv)) = played else { continue };
            number += 1;
            let refused = |cause: IllegalMove| MoveListError::Illegal { number, mv, cause };
            if side == game.position().turn() {
                game.play_on(mv).map_err(refused)?;
                game.draw_if_both_passed();
            } else {
                game.play_on(Move::Pass).and_then(|()| game.play_on(mv)).map_err(refused)?;
            }
        }
        if let Some(result) = self.result.filter(|_| node == self.end()) {
            game.conclude(result);
        }
        Ok(game)
    }

    /// The line that leads to `node` as a move list, such as `h8i9j10`.
    pub fn to_move_list(&self, node: NodeId) -> Result<String, Unwritable> {
        self.plain_moves(node).map(|moves| spell_moves(&moves))
    }

    /// Whether there is more than one line of bare moves, which is all that PSQ or a list can hold.
    pub fn is_annotated(&self) -> bool {
        let says_something = |notes: &Notes| !notes.comment.is_empty() || !notes.marks.is_empty();
        self.walk()
            .any(|node| self.children(node).nth(1).is_some() || says_something(&self.notes(node)))
    }

    /// The moves to `node`, if they begin on an empty board with Black.
    pub(super) fn plain_moves(&self, node: NodeId) -> Result<Vec<Move>, Unwritable> {
        let game = self.game_at(node).map_err(Unwritable::Illegal)?;
        let is_plain = *game.start() == Position::new(self.rule, self.size);
        is_plain.then(|| game.moves().to_vec()).ok_or(Unwritable::SetUp)
    }

    /// Adds `moves` to the end of the main line, by each side in turn from `first`.
    pub(super) fn append(&mut self, first: Side, moves: impl IntoIterator<Item = Move>) {
        let sides = [first, first.opponent()].into_iter().cycle();
        sides.zip(moves).fold(self.end(), |node, played| self.add(node, Some(played)));
    }
}
