//! The lines that a player means to know, and the positions in them that are asked again and again.

mod schedule;
mod stored;

use std::collections::{BTreeMap, HashMap};

use fourfive_gomoku::{Game, Move, Point, Position, PositionKey, Side, Symmetry};

use fourfive_text::{Describe, Text, tr};

use self::schedule::Memory;
pub use self::stored::{Edit, Stored};

/// Moves from the empty board, of which the player must know those of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    side: Side,
    game: Game,
}

impl Line {
    /// An opening is long over by then.
    pub const LONGEST: usize = 100;

    /// There is none if `game` has a set-up or a pass, or gives `side` nothing to know: the first
    /// stone on an empty board is no question.
    pub fn new(side: Side, game: &Game) -> Option<Self> {
        let mut own = Game::new(Position::new(game.start().rule(), game.start().size()));
        let shortest = if side == Side::Black { 3 } else { 2 };
        let is_plain = own.start() == game.start() && !game.moves().contains(&Move::Pass);
        game.moves().iter().take(Self::LONGEST).try_for_each(|&mv| own.play(mv)).ok()?;
        (is_plain && own.moves().len() >= shortest).then_some(Self { side, game: own })
    }

    /// Whose moves are to be known.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The moves of both.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its side, and the key of each position.
    fn keys(&self) -> Vec<(Side, PositionKey)> {
        self.game.canonicals().map(|canonical| (self.side, canonical.key)).collect()
    }
}

/// A position to be asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The way to it.
    pub game: Game,
    /// Every move that the repertoire has there, mirror images too.
    pub answers: Vec<Point>,
}

impl Card {
    /// The same question on a board that is turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let turn = |point| symmetry.apply(point, self.game.start().size());
        let mut game = Game::new(self.game.start().clone());
        for point in self.game.moves().iter().filter_map(|mv| mv.point()) {
            game.play(Move::Place(turn(point))).expect("the rules are symmetrical");
        }
        Self { game, answers: self.answers.iter().copied().map(turn).collect() }
    }
}

/// Where a game left the repertoire for the last time. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Departure {
    /// The player did, where the repertoire has these moves.
    Own(usize, Vec<Point>),
    /// The opponent did, with a move that it has no answer to.
    Opponent(usize),
    /// The game followed it for so many moves, to the end of a line or to its own.
    Followed(usize),
}

impl Describe for Departure {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Own(number, known) => {
                let moves = Vec::from_iter(known.iter().map(Point::to_string)).join(", ");
                tr!(text, "departure-own", number = *number, moves = moves)
            }
            Self::Opponent(number) => tr!(text, "departure-opponent", number = *number),
            Self::Followed(count) => tr!(text, "departure-none", count = *count),
        }
    }
}

/// All of a player's lines. Those that meet in a position, in any orientation, share it.
#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    lines: Vec<Line>,
    /// The moves from each position of a side's lines, in the canonical orientation.
    moves: HashMap<(Side, PositionKey), Vec<Point>>,
    /// The positions in which the player moves, each as its first line and the number of moves to it.
    cards: Vec<(PositionKey, usize, usize)>,
    memories: BTreeMap<PositionKey, Memory>,
}

impl Repertoire {
    /// Far more than anyone can learn.
    pub const MOST_LINES: usize = 5000;

    fn new(lines: Vec<Line>, memories: BTreeMap<PositionKey, Memory>) -> Self {
        let (mut moves, mut cards) = (HashMap::<_, Vec<Point>>::new(), Vec::new());
        for (index, Line { side, game }) in lines.iter().enumerate() {
            for (played, canonical) in game.canonicals().enumerate() {
                let known = moves.entry((*side, canonical.key)).or_default();
                let Some(next) = game.moves().get(played).and_then(|mv| mv.point()) else {
                    continue;
                };
                let is_question = played > 0 && Side::BOTH[played % 2] == *side;
                cards.extend((is_question && known.is_empty()).then_some((
                    canonical.key,
                    index,
                    played,
                )));
                known.push(canonical.symmetry.apply(next, game.start().size()));
                known.sort();
                known.dedup();
            }
        }
        Self { lines, moves, cards, memories }
    }

    /// In the order in which they were added.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The moves that the lines of `side` have in `position`, mirror images too. There is no list if
    /// none of them reaches it.
    pub fn moves(&self, side: Side, position: &Position) -> Option<Vec<Point>> {
        let canonical = position.canonical();
        let turn = |&point: &Point| canonical.symmetry.inverse().apply(point, position.size());
        let points = self.moves.get(&(side, canonical.key))?.iter().map(turn);
        let mut points = Vec::from_iter(points.flat_map(|point| position.twins(point)));
        points.sort();
        points.dedup();
        Some(points)
    }

    /// How many positions there are to know.
    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    /// When each is next asked, in seconds since 1970. A new one is due at once.
    pub fn due_times(&self) -> impl Iterator<Item = i64> {
        self.cards.iter().map(|&(key, ..)| self.memory(key).due)
    }

    /// At most so many of those that are due by then, the longest due first, and new ones by their depth.
    pub fn due(&self, by: i64, most: usize) -> Vec<Card> {
        let mut due =
            Vec::from_iter(self.cards.iter().filter(|&&(key, ..)| self.memory(key).due <= by));
        due.sort_by_key(|&&(key, _, played)| {
            (!self.memories.contains_key(&key), self.memory(key).due, played)
        });
        let card = |&(_, index, played): &(PositionKey, usize, usize)| {
            let (side, game) = (self.lines[index].side, self.lines[index].game.after(played));
            Card { answers: self.moves(side, game.position()).unwrap_or_default(), game }
        };
        due.into_iter().take(most).map(card).collect()
    }

    /// Where `game` left the lines of `side`. There is none if it never entered them.
    pub fn departure(&self, side: Side, game: &Game) -> Option<Departure> {
        let inside = game
            .canonicals()
            .enumerate()
            .filter(|(_, it)| self.moves.contains_key(&(side, it.key)));
        let (played, _) = inside.last().filter(|&(played, _)| played > 0)?;
        let there = game.after(played);
        let (position, mut known) = (there.position(), self.moves(side, there.position())?);
        known.retain(|&point| position.representative(point) == point);
        Some(match position.turn() == side {
            _ if known.is_empty() || played == game.moves().len() => Departure::Followed(played),
            true => Departure::Own(played + 1, known),
            false => Departure::Opponent(played + 1),
        })
    }

    fn memory(&self, key: PositionKey) -> Memory {
        self.memories.get(&key).copied().unwrap_or_default()
    }
}
