//! What the coach is asked to review.

use fourfive_gomoku::{Contest, Duty, Game, NodeId, Opening, Point, Record, Side};

/// A game, with what is known of its opening, and whose mistakes are wanted.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Brief {
    /// The stones.
    pub game: Game,
    /// Each stands for the player who ended with that colour.
    pub sides: Vec<Side>,
    opening: Opening,
    /// At least to the end of the opening, if its steps are known.
    contest: Option<Contest>,
}

impl Brief {
    /// A game with a free opening.
    pub fn of_game(game: &Game, sides: &[Side]) -> Self {
        Self { game: game.clone(), sides: sides.to_vec(), opening: Opening::Free, contest: None }
    }

    /// A game of which every step is known.
    pub fn of_contest(contest: &Contest, sides: &[Side]) -> Self {
        let (opening, game) = (contest.terms().opening, contest.game());
        Self { opening, contest: Some(contest.clone()), ..Self::of_game(game, sides) }
    }

    /// `game` is that of the line through `node`.
    pub fn of_record(record: &Record, node: NodeId, game: &Game, sides: &[Side]) -> Self {
        let (opening, contest) = (record.opening(), record.opening_played(node));
        Self { opening, contest, ..Self::of_game(game, sides) }
    }

    /// The game's steps, if they are known.
    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    /// The game before each step that the opening rule governed.
    pub(super) fn opening_turns(&self) -> impl Iterator<Item = Contest> {
        let turns = |contest: &'_ Contest| {
            let turns = (0..contest.steps().len()).map(|index| contest.after(index));
            Vec::from_iter(turns.take_while(Contest::is_in_opening))
        };
        self.contest.iter().flat_map(turns)
    }

    /// For each move: none if it was no attempt at the best move for its colour, and otherwise the
    /// points to which it was confined, if any. Where the steps of an opening are lost, nobody can
    /// tell whose its stones were.
    pub(super) fn plain_moves(&self) -> Vec<Option<Vec<Point>>> {
        let unknown = if self.contest.is_some() { 0 } else { self.opening.stones() };
        let count = self.game.moves().len();
        let mut moves = Vec::from_iter((0..count).map(|index| (index >= unknown).then(Vec::new)));
        for turn in self.opening_turns() {
            match (turn.duty(), moves.get_mut(turn.game().moves().len())) {
                (Duty::Place(_), Some(mv)) if turn.choices_ahead() == 0 => {
                    *mv = Some(turn.allowed_points());
                }
                (Duty::Place(_) | Duty::Keep, Some(mv)) => *mv = None,
                _ => {}
            }
        }
        moves
    }
}
