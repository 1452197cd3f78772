//! From SGF's tokens to records, in one pass and with no recursion.

use alloc::format;
use alloc::vec::Vec;

use super::tokens::{Property, Token, Tokens};
use super::{SETUP, SHAPES, values};
use crate::excerpt::{line_at, quote};
use crate::record::file::Parsed;
use crate::record::{Mark, NodeId, Notes, Place, Problem, Record, RecordError, RecordFile};
use crate::{Move, Rule, Side, Size};

/// A problem, and its offset in the text. Finding the line is left until one is reported.
type Fault = (Problem, usize);

/// Every game up to and including the first broken one, or nothing if the text holds no SGF.
pub(in crate::record) fn read(
    text: &str,
    size: Option<Size>,
) -> Option<Vec<Result<Parsed, RecordError>>> {
    let mut reader = Reader { tokens: Tokens::new(text), size, nodes: 0, points: 0 };
    let mut games = Vec::new();
    // Lines are counted on from the last fault, or a file of many forfeits would take square time.
    let (mut counted_to, mut line) = (0, 1);
    let mut locate = |(problem, offset): Fault| {
        line += line_at(&text[counted_to..], offset - counted_to) - 1;
        counted_to = offset;
        if problem == Problem::TooLarge { problem.into() } else { problem.at(Place::Line(line)) }
    };
    while games.last().is_none_or(Result::is_ok) && reader.tokens.find_game() {
        games.push(match reader.game() {
            _ if games.len() >= RecordFile::MOST_GAMES => Err(Problem::TooLarge.into()),
            Ok((record, dropped)) => Ok(Parsed { record, dropped: dropped.map(&mut locate) }),
            Err(fault) => Err(locate(fault)),
        });
    }
    (!games.is_empty()).then_some(games)
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    size: Option<Size>,
    /// Counted over the whole file, against its limits.
    nodes: usize,
    points: usize,
}

/// One node's properties, as they are gathered.
#[derive(Default)]
struct Draft {
    mv: Option<(Side, Move)>,
    /// A move that names no point of the board.
    stray: Option<Fault>,
    notes: Notes,
}

impl<'a> Reader<'a> {
    /// Reads from a game's `(` to its `)`. Also returns its last move, if that had to be left out.
    fn game(&mut self) -> Result<(Record, Option<Fault>), Fault> {
        self.token()?;
        self.token()?; // `find_game` has seen `(;`.
        let mut record = Record::new(Rule::default(), self.root_size()?);
        // Where each open variation branches off.
        let mut forks = Vec::from([NodeId::ROOT]);
        let (mut tip, mut draft, mut is_root) = (NodeId::ROOT, Some(Draft::default()), true);
        let mut stray: Option<(NodeId, Fault)> = None;
        while !forks.is_empty() {
            let token = self.token()?;
            if let Token::Property(property) = &token {
                let outside_node = || (Problem::Unexpected(quote(&property.name)), property.offset);
                let draft = draft.as_mut().ok_or_else(outside_node)?;
                if !(is_root && read_game_info(property, &mut record)) {
                    self.read_property(property, draft, record.size)?;
                }
                continue;
            }
            if let Some(mut draft) = draft.take() {
                if let Some(fault) = draft.stray.take() {
                    stray.map_or(Ok(()), |(_, earlier)| Err(earlier))?;
                    stray = Some((tip, fault));
                }
                tip = attach(&mut record, tip, draft, core::mem::take(&mut is_root));
            }
            match token {
                Token::Open => forks.push(tip),
                Token::Close => tip = forks.pop().unwrap_or(tip),
                _ => draft = Some(Draft::default()),
            }
        }
        match stray {
            Some((before, fault)) if !ends_the_game(&record, before) => Err(fault),
            stray => Ok((record, stray.map(|(_, fault)| fault))),
        }
    }

    fn token(&mut self) -> Result<Token<'a>, Fault> {
        let token = self.tokens.next().map_err(|problem| (problem, self.tokens.offset()))?;
        self.nodes += usize::from(matches!(token, Token::Node));
        if self.nodes > RecordFile::MOST_NODES {
            Err((Problem::TooLarge, self.tokens.offset()))
        } else {
            Ok(token)
        }
    }

    /// Looks ahead for `SZ`, which may come after properties that name points.
    fn root_size(&self) -> Result<Size, Fault> {
        let mut ahead = self.tokens.clone();
        while let (None, Ok(Token::Property(property))) = (self.size, ahead.next()) {
            if property.name == "SZ" && !property.first().trim().is_empty() {
                return values::size(property.first())
                    .ok_or((Problem::BadSize(quote(property.first())), property.offset));
            }
        }
        Ok(self.size.unwrap_or(Size::STANDARD))
    }

    fn read_property(
        &mut self,
        property: &Property,
        draft: &mut Draft,
        size: Size,
    ) -> Result<(), Fault> {
        let (name, notes) = (&*property.name, &mut draft.notes);
        let off_board =
            |value| (Problem::BadPoint(format!("{name}[{}]", quote(value))), property.offset);
        let stone = SETUP.iter().find(|(known, _)| *known == name).map(|&(_, stone)| stone);
        let shape = SHAPES.iter().find(|(known, _)| *known == name).map(|(_, shape)| shape);
        match (name, values::side(name)) {
            ("B" | "W", _) if draft.mv.is_some() => {
                return Err((Problem::Unexpected(quote(name)), property.offset));
            }
            ("B" | "W", Some(side)) => {
                draft.mv = values::mv(property.first(), size).map(|mv| (side, mv));
                draft.stray = draft.mv.is_none().then(|| off_board(property.first()));
            }
            ("PL", _) => notes.turn = values::side(property.first()),
            ("C", _) => {
                for value in property.values() {
                    notes.comment.extend((!notes.comment.is_empty()).then_some('\n'));
                    notes.comment += &values::unescape(value);
                }
            }
            _ if stone.is_some() || shape.is_some() || name == "LB" => {
                for value in property.values().filter(|value| !value.trim().is_empty()) {
                    let (place, label) =
                        value.split_once(':').filter(|_| name == "LB").unwrap_or((value, ""));
                    let points = values::points(place, size);
                    // A stray mark is no reason to refuse a game, but a stray stone changes it.
                    if points.is_none() && stone.is_some() {
                        return Err(off_board(value));
                    }
                    for point in points.into_iter().flatten() {
                        self.points += 1;
                        // Most nodes have one mark, and a list would make room for four.
                        notes
                            .marks
                            .reserve_exact(usize::from(stone.is_none() && notes.marks.is_empty()));
                        match (stone, shape) {
                            _ if self.points > RecordFile::MOST_POINTS => {
                                return Err((Problem::TooLarge, property.offset));
                            }
                            (Some(stone), _) => notes.setup.push((point, stone)),
                            (_, Some(shape)) => notes.marks.push((point, shape.clone())),
                            _ => notes
                                .marks
                                .push((point, Mark::Label(values::unescape(label).into()))),
                        }
                    }
                }
            }
            _ => {
                notes.unknown += name;
                property.values().for_each(|value| notes.unknown.extend(["[", value, "]"]));
            }
        }
        Ok(())
    }
}

/// Takes a property of the whole game, and says whether it was one.
fn read_game_info(property: &Property, record: &mut Record) -> bool {
    let text = || values::unescape(property.first());
    match &*property.name {
        "PB" => record.set_player(Side::Black, &text()),
        "PW" => record.set_player(Side::White, &text()),
        "RU" => (record.rule, record.spelt_rule) = (values::rule(&text()), text()),
        "RE" => (record.result, record.spelt_result) = (values::result(&text()), text()),
        // Written anew at each save. The game number is wrong too often to be of use.
        "FF" | "GM" | "CA" | "SZ" => {}
        _ => return false,
    }
    true
}

/// Adds the node after `tip`, unless it says nothing, and returns the new tip.
fn attach(
    record: &mut Record,
    tip: NodeId,
    Draft { mv, mut notes, .. }: Draft,
    is_root: bool,
) -> NodeId {
    let has_notes = notes != *Notes::NONE;
    let is_new = !is_root && (mv.is_some() || has_notes);
    let node = if is_new { record.add(tip, mv) } else { tip };
    if has_notes {
        notes.tidy();
        *record.notes_mut(node) = notes;
    }
    // Our root holds no move, so one that the file's root has goes after it.
    if is_root && mv.is_some() { record.add(node, mv) } else { node }
}

/// Whether `node` is on the main line, with no move after it.
fn ends_the_game(record: &Record, node: NodeId) -> bool {
    let mut from_node = record.main_line(NodeId::ROOT).skip_while(|&earlier| earlier != node);
    from_node.next().is_some() && from_node.all(|later| record.move_at(later).is_none())
}
