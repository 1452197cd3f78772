//! Reading a file of any format: which format is told from the contents, never from the name.

use alloc::vec;
use alloc::vec::Vec;

use super::{NodeId, Problem, Record, RecordError, list, psq, renlib, sgf};
use crate::{Game, Move, MoveListError, Point, Rule, Side, Size, encoding};

/// What the reader is told, which outranks what the file says.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Overrides {
    /// With none here or in the file, freestyle.
    pub rule: Option<Rule>,
    /// With none here or in the file, 15 x 15.
    pub size: Option<Size>,
    /// Stones that are on the board before the first move.
    pub stones: Vec<(Point, Side)>,
    /// Who makes the first move.
    pub turn: Option<Side>,
    /// The rule and board that a move list, which names neither, is most likely meant for. With
    /// this given, a list gets another board if it begins in that one's centre or overruns this.
    pub likely: Option<(Rule, Size)>,
}

/// A record as a format's reader leaves it, before the rules have seen it.
#[derive(Clone, Debug)]
pub(super) struct Parsed {
    pub(super) record: Record,
    /// A last move that named no point of the board, and so was left out.
    pub(super) dropped: Option<RecordError>,
}

impl From<Record> for Parsed {
    fn from(record: Record) -> Self {
        Self { record, dropped: None }
    }
}

/// One game of a file, whose main line has been checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game with its variations.
    pub record: Record,
    /// Its main line, played to the end.
    pub game: Game,
    /// Why the last move was left out, if it was. Tournaments record a forfeit as an illegal move.
    pub dropped: Option<RecordError>,
}

/// The games in an SGF, PSQ or RenLib file, or in a move list.
#[derive(Clone, Debug)]
pub struct RecordFile {
    /// Never empty. Reading stops at a broken game, so only the last can be an error.
    games: Vec<Result<Parsed, RecordError>>,
}

impl RecordFile {
    /// The largest file that is read.
    pub const MOST_BYTES: usize = 64 << 20;
    /// The most nodes in a file, over all its games.
    pub const MOST_NODES: usize = 5_000_000;
    /// The most set-up stones and marks in a file, since a few bytes of SGF can name hundreds.
    pub const MOST_POINTS: usize = 10_000_000;
    /// The most games in a file.
    pub const MOST_GAMES: usize = 500_000;

    /// Reads a file, in whatever encoding. Its `name` matters only for a Gomocup game, whose
    /// winner is recorded nowhere else.
    pub fn from_bytes(
        bytes: &[u8],
        name: &str,
        overrides: &Overrides,
    ) -> Result<Self, RecordError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(Problem::TooLarge.into());
        }
        if bytes.starts_with(renlib::MAGIC) {
            return Self::new(
                vec![renlib::read(bytes, overrides.size).map(Parsed::from)],
                overrides,
            );
        }
        // Decoding comes before parsing, since the second byte of a GBK character can be `\`.
        // PSQ declares nothing, and we write it as UTF-8.
        let declared = if psq::is_header(bytes) {
            Some(encoding_rs::UTF_8)
        } else {
            sgf::declared_encoding(bytes)
        };
        let (text, ..) = encoding::choose(bytes, declared).decode(bytes);
        Self::new(parse(&text, name, overrides), overrides)
    }

    /// Reads text that is decoded already, such as pasted text, whatever encoding it declares.
    pub fn from_text(text: &str, overrides: &Overrides) -> Result<Self, RecordError> {
        if text.len() > Self::MOST_BYTES {
            return Err(Problem::TooLarge.into());
        }
        Self::new(parse(text, "", overrides), overrides)
    }

    /// One game of just these moves, which may be none.
    pub fn from_moves(moves: Vec<Move>, overrides: &Overrides) -> Self {
        let mut parsed = list::of_moves(moves, overrides);
        overrides.apply(&mut parsed.record);
        Self { games: vec![Ok(parsed)] }
    }

    fn new(
        mut games: Vec<Result<Parsed, RecordError>>,
        overrides: &Overrides,
    ) -> Result<Self, RecordError> {
        if let Some(Err(error)) = games.last()
            && (games.len() == 1 || error.problem == Problem::TooLarge)
        {
            return Err(error.clone());
        }
        games.iter_mut().flatten().for_each(|parsed| overrides.apply(&mut parsed.record));
        Ok(Self { games })
    }

    /// How many games there are, a broken one included: at least one.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The game at `index`, unchecked, for showing in a list. Panics if there is none.
    pub fn peek(&self, index: usize) -> Result<&Record, &RecordError> {
        self.games[index].as_ref().map(|parsed| &parsed.record)
    }

    /// A file of only the game at `index`. Panics if there is none.
    pub fn select(&self, index: usize) -> Self {
        Self { games: vec![self.games[index].clone()] }
    }

    /// Plays the main line of the game at `index` by the rules. Panics if there is none.
    pub fn open(mut self, index: usize) -> Result<Opened, RecordError> {
        let Parsed { mut record, mut dropped } = self.games.swap_remove(index)?;
        let illegal = |fault: MoveListError| RecordError::from(Problem::Move(fault));
        let fault = match record.game_at(record.end()) {
            Ok(game) => return Ok(Opened { record, game, dropped }),
            Err(fault) => illegal(fault),
        };
        let last_move =
            record.main_line(NodeId::ROOT).filter(|&node| record.move_at(node).is_some()).last();
        let before = last_move.and_then(|node| record.parent(node)).filter(|_| dropped.is_none());
        let (Some(last_move), Some(Ok(_))) = (last_move, before.map(|node| record.game_at(node)))
        else {
            return Err(fault);
        };
        record.remove(last_move);
        dropped = Some(fault);
        // With the move gone, a variation beside it may have become the main line.
        let game = record.game_at(record.end()).map_err(illegal)?;
        Ok(Opened { record, game, dropped })
    }
}

impl Overrides {
    /// For a reader with no way to ask for a size.
    pub fn roomy() -> Self {
        Self { likely: Some((Rule::default(), Size::STANDARD)), ..Self::default() }
    }

    fn apply(&self, record: &mut Record) {
        record.rule = self.rule.unwrap_or(record.rule);
        if !self.stones.is_empty() {
            let notes = record.notes_mut(NodeId::ROOT);
            notes.setup.extend(self.stones.iter().map(|&(point, side)| (point, Some(side))));
            notes.tidy();
        }
        let Some(turn) = self.turn else { return };
        record.notes_mut(NodeId::ROOT).turn = Some(turn);
        let first = record.main_line(NodeId::ROOT).find_map(|node| record.move_at(node));
        if first.is_some_and(|(side, _)| side != turn) {
            record
                .nodes
                .iter_mut()
                .flat_map(|node| &mut node.mv)
                .for_each(|(side, _)| *side = side.opponent());
        }
    }
}

fn parse(text: &str, name: &str, overrides: &Overrides) -> Vec<Result<Parsed, RecordError>> {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        vec![Err(Problem::Empty.into())]
    } else if let Some(parsed) = psq::read(text, name, overrides.size) {
        vec![parsed]
    } else if let Some(games) = sgf::read(text, overrides.size) {
        games
    } else {
        vec![list::read(text, overrides)]
    }
}
