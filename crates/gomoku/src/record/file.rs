//! All the games of a file at once, and the checking of one.

use alloc::vec;
use alloc::vec::Vec;

use super::formats::list;
use super::{NodeId, Problem, Record, RecordError, RecordReader, renlib};
use crate::{Game, MoveListError, Point, Rule, Side, Size};

/// What the reader is told, which outranks what the file says.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// With none here or in the file, freestyle.
    pub rule: Option<Rule>,
    /// For a file that names none that is known.
    pub fallback_rule: Option<Rule>,
    /// With none here or in the file, 15 x 15.
    pub size: Option<Size>,
    /// The index of the game that `stones` and `turn` are for.
    pub game: usize,
    /// Stones that are on the board before the first move.
    pub stones: Vec<(Point, Side)>,
    /// Who makes the first move.
    pub turn: Option<Side>,
    /// The rule and board that a move list, which names neither, is most likely meant for. With
    /// this given, a list gets another board if it begins in that one's centre or overruns this.
    pub likely: Option<(Rule, Size)>,
    /// The reader's country, as a top-level domain such as `cn`. A name or two in an undeclared
    /// encoding can be too little to tell it by.
    pub country: Option<&'static str>,
}

/// A record as a format's reader leaves it, before the rules have seen it.
#[derive(Clone, Debug)]
pub(super) struct Parsed {
    pub(super) record: Record,
    /// A last move that named no point of the board, and so was left out.
    pub(super) dropped: Option<RecordError>,
    /// Whether the record says all that its part of the file does.
    pub(super) is_whole: bool,
}

/// A game or its fault, after the offset at which it ends.
pub(super) type Found = (usize, Result<Parsed, RecordError>);

impl From<Record> for Parsed {
    fn from(record: Record) -> Self {
        Self { record, dropped: None, is_whole: true }
    }
}

/// One game of a file, whose main line has been checked.
#[derive(Clone, Debug)]
pub struct Opened {
    /// The game with its variations.
    pub record: Record,
    /// Its main line, played to the end.
    pub game: Game,
    /// Why the last move was left out, if it was. Tournaments record a forfeit as an illegal move.
    pub dropped: Option<RecordError>,
}

/// The games in a file of any format that a [`RecordReader`] knows.
#[derive(Clone, Debug)]
pub struct RecordFile {
    /// Never empty.
    games: Vec<Result<Parsed, RecordError>>,
    /// Of several games, those that do not open, in order of their indices.
    faults: Vec<(usize, RecordError)>,
    belied_encoding: Option<&'static str>,
    is_overridden: bool,
}

impl RecordFile {
    /// The largest file that is read.
    pub const MOST_BYTES: usize = 256 << 20;
    /// The most nodes in one game. A RenLib library has no limit but its size.
    pub const MOST_NODES: usize = 5_000_000;
    /// The most nodes in a file of several games.
    pub const MOST_NODES_IN_ALL: usize = 25_000_000;
    /// The most set-up stones and marks in a file, since a few bytes of SGF can name hundreds.
    pub const MOST_POINTS: usize = 10_000_000;
    /// The most games in a file.
    pub const MOST_GAMES: usize = 500_000;

    /// Reads a file, as [`RecordReader::from_bytes`] does.
    pub fn from_bytes(
        bytes: &[u8],
        name: &str,
        overrides: &Overrides,
    ) -> Result<Self, RecordError> {
        Self::read(&RecordReader::from_bytes(bytes, name, overrides)?, overrides)
    }

    /// Reads text that is decoded already, such as pasted text, whatever encoding it declares.
    pub fn from_text(text: &str, overrides: &Overrides) -> Result<Self, RecordError> {
        Self::read(&RecordReader::from_text(text, overrides)?, overrides)
    }

    /// Whether a file that begins so is a RenLib library, which holds one tree.
    pub fn is_renlib(start: &[u8]) -> bool {
        start.starts_with(renlib::MAGIC)
    }

    fn read(reader: &RecordReader, overrides: &Overrides) -> Result<Self, RecordError> {
        let (mut games, mut nodes) = (Vec::new(), 0);
        for (_, game) in reader.parse() {
            let is_too_large = game.as_ref().is_err_and(|fault| fault.problem == Problem::TooLarge);
            if is_too_large || games.len() >= Self::MOST_GAMES || nodes > Self::MOST_NODES_IN_ALL {
                return Err(Problem::TooLarge.into());
            }
            nodes += game.as_ref().map_or(0, |parsed| parsed.record.node_count());
            games.push(game);
        }
        Ok(Self { belied_encoding: reader.belied_encoding(), ..Self::new(games, overrides)? })
    }

    /// Reads what someone typed for a position: a move list, which may be empty or among other words.
    pub fn from_typed(text: &str, overrides: &Overrides) -> Result<Self, RecordError> {
        let file = match crate::parse_moves(text) {
            Ok(moves) => Self::new(vec![Ok(list::of_moves(moves, overrides))], overrides),
            Err(_) => Self::from_text(text, overrides),
        };
        file.map_err(|fault| RecordError {
            place: fault.place.filter(|_| text.contains('\n')),
            ..fault
        })
    }

    fn new(
        mut games: Vec<Result<Parsed, RecordError>>,
        overrides: &Overrides,
    ) -> Result<Self, RecordError> {
        if let Some(Err(error)) = games.first().filter(|_| games.iter().all(Result::is_err)) {
            return Err(error.clone());
        }
        let mut is_overridden = false;
        for (index, game) in games.iter_mut().enumerate() {
            if let Ok(parsed) = game {
                is_overridden |= overrides.apply(&mut parsed.record, index);
            }
        }
        let mut file = Self { games, faults: Vec::new(), belied_encoding: None, is_overridden };
        if file.count() > 1 {
            let fault = |index| Some((index, file.select(index).open(0).err()?));
            file.faults = (0..file.count()).filter_map(fault).collect();
        }
        Ok(file)
    }

    /// How many games there are, broken ones included: at least one.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// Of a file of several games, those that do not open, each with its index.
    pub fn faults(&self) -> &[(usize, RecordError)] {
        &self.faults
    }

    /// The encoding that the file claims, if some of its bytes are no characters in it.
    pub fn belied_encoding(&self) -> Option<&'static str> {
        self.belied_encoding
    }

    /// Whether the file says something that its games do not: text around them, a stray line or
    /// mark, or times.
    pub fn has_more_than_games(&self) -> bool {
        self.games.iter().flatten().any(|parsed| !parsed.is_whole)
    }

    /// Whether an [override](Overrides) has replaced a rule, a stone or a colour that the file gives.
    pub fn is_overridden(&self) -> bool {
        self.is_overridden
    }

    /// The game at `index`, unchecked, for showing in a list. Panics if there is none.
    pub fn peek(&self, index: usize) -> Result<&Record, &RecordError> {
        self.games[index].as_ref().map(|parsed| &parsed.record)
    }

    /// A file of only the game at `index`. Panics if there is none.
    pub fn select(&self, index: usize) -> Self {
        Self { games: vec![self.games[index].clone()], faults: Vec::new(), ..*self }
    }

    /// Plays the main line of the game at `index` by the rules. Panics if there is none.
    pub fn open(mut self, index: usize) -> Result<Opened, RecordError> {
        self.games.swap_remove(index)?.open()
    }
}

impl Parsed {
    pub(super) fn open(self) -> Result<Opened, RecordError> {
        let Self { mut record, mut dropped, .. } = self;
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

    /// Says whether that replaced something that the record had.
    pub(super) fn apply(&self, record: &mut Record, index: usize) -> bool {
        let mut replaces = false;
        if let Some(rule) = self.rule {
            let is_named = !record.is_rule_assumed() || record.spelt_rule().is_some();
            replaces |= is_named && (rule != record.rule || record.is_rule_assumed());
            record.set_rule(rule);
        } else if let Some(rule) = self.fallback_rule.filter(|_| record.is_rule_assumed()) {
            record.set_rule(rule);
        }
        if index != self.game {
            return replaces;
        }
        for &(point, side) in &self.stones {
            let notes = record.notes_mut(NodeId::ROOT);
            replaces |= notes.setup.iter().any(|&(own, stone)| own == point && stone != Some(side));
            notes.set_stone(point, Some(side));
        }
        let Some(turn) = self.turn else { return replaces };
        replaces |=
            record.notes_mut(NodeId::ROOT).turn.replace(turn).is_some_and(|own| own != turn);
        let first = record.main_line(NodeId::ROOT).find_map(|node| record.move_at(node));
        if first.is_some_and(|(side, _)| side != turn) {
            replaces = true;
            record.nodes.swap_sides();
        }
        replaces
    }
}
