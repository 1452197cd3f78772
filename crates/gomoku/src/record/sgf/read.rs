//! From SGF's tokens to records, in one pass and with no recursion.

use alloc::format;
use alloc::vec::Vec;
use core::cell::LazyCell;

use super::games::Landmarks;
use super::tokens::{Property, Token, Tokens};
use super::{SETUP, SHAPES, games, values};
use crate::excerpt::{LineCounter, quote};
use crate::record::file::{Found, Parsed};
use crate::record::rule_names::rule_named;
use crate::record::{Mark, NodeId, Notes, Place, Problem, Record, RecordFile};
use crate::{Move, Side, Size};

/// A problem, and its offset in the text. Finding the line is left until one is reported.
type Fault = (Problem, usize);

/// Each game in turn, or why it cannot be read.
pub(in crate::record) fn read(text: &str, size: Option<Size>) -> impl Iterator<Item = Found> {
    let mut reader =
        Reader { tokens: Tokens::new(text), size, nodes: 0, points: 0, is_whole: true };
    let (mut lines, landmarks) = (LineCounter::new(text), LazyCell::new(|| Landmarks::of(text)));
    let (mut read_to, mut trusts_brackets) = (0, true);
    let found = core::iter::from_fn(move || {
        let mut locate = |(problem, offset): Fault| problem.at(Place::Line(lines.line_at(offset)));
        let start = read_to + games::first(&text[read_to..])?;
        // Once a game has run on into the next, none may, or each could run to the end of the file.
        let fence = if trusts_brackets { text.len() } else { landmarks.next_game(start) };
        (reader.tokens, reader.nodes) = (Tokens::within(&text[..fence], start), 0);
        reader.is_whole = text[read_to..start].trim().is_empty();
        let game = reader.game();
        read_to = reader.tokens.offset();
        let after = text[read_to..].trim_start();
        let game = game.and_then(|game| match after.strip_prefix(';').map(str::trim_start) {
            Some(node) if node.starts_with("B[") || node.starts_with("W[") => {
                Err((Problem::Unexpected(")".into()), read_to))
            }
            _ => Ok(game),
        });
        let mut headless = None;
        let game = match game {
            Err((Problem::TooLarge, _)) => {
                read_to = text.len();
                Err(Problem::TooLarge.into())
            }
            Ok((record, dropped)) => {
                let following = games::first(after).map_or(after, |_| "");
                let is_whole =
                    reader.is_whole && !reader.tokens.has_skipped && following.is_empty();
                let parsed = Parsed { record, dropped: dropped.map(&mut locate), is_whole };
                // A game that has lost its `(`.
                if after.starts_with(';') && after.get(3..4) == Some("[") {
                    let at = text.len() - after.len();
                    headless = Some(Err(locate((Problem::Unexpected(quote(after)), at))));
                    read_to = landmarks.next_game(at);
                }
                Ok(parsed)
            }
            Err(fault) => {
                let end = landmarks.end_of_broken(start);
                trusts_brackets &=
                    read_to <= end && !matches!(fault.0, Problem::CutShort | Problem::Unclosed(_));
                read_to = end;
                let last = text[..end].trim_end().len();
                Err(locate(if fault.1 < end { fault } else { (Problem::CutShort, last) }))
            }
        };
        let end = read_to;
        Some([game].into_iter().chain(headless).map(move |game| (end, game)))
    });
    found.flatten()
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    size: Option<Size>,
    /// In the present game.
    nodes: usize,
    /// In the whole file.
    points: usize,
    /// Whether all of the present game has found a place in its record.
    is_whole: bool,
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
        let mut record = Record::of_unknown_rule(self.board_size()?);
        let mut ahead = self.tokens.clone();
        if let Ok(Token::Node) = ahead.next() {
            self.token()?;
        }
        // Where each open variation branches off.
        let mut forks = Vec::from([NodeId::ROOT]);
        let (mut tip, mut draft, mut is_root) = (NodeId::ROOT, Some(Draft::default()), true);
        let mut stray: Option<(NodeId, Fault)> = None;
        let (mut is_main_line, mut has_opened) = (true, false);
        while !forks.is_empty() {
            let token = self.token()?;
            if let Token::Property(property) = &token {
                let outside_node = || (Problem::Unexpected(quote(&property.name)), property.offset);
                // The first `;` of a variation may be missing, like that of a game.
                if has_opened {
                    draft.get_or_insert_default();
                }
                let draft = draft.as_mut().ok_or_else(outside_node)?;
                if !(is_main_line && read_game_info(property, &mut record)) {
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
            has_opened = matches!(token, Token::Open);
            is_main_line &= !matches!(token, Token::Close);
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

    /// Looks along the main line for `SZ`, which may come after properties that name points.
    fn board_size(&mut self) -> Result<Size, Fault> {
        let mut ahead = self.tokens.clone();
        while let Ok(token) = ahead.next() {
            let property = match token {
                Token::Property(property) => property,
                Token::Close => break,
                Token::Open | Token::Node => continue,
            };
            if property.name == "SZ" && !property.first().trim().is_empty() {
                let own = values::size(property.first());
                self.is_whole &= self.size.is_none() || self.size == own;
                return (self.size.or(own))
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
            ("B" | "W", _) if property.values().nth(1).is_some() => {
                let second = property.values().nth(1).unwrap_or_default();
                return Err((Problem::Unexpected(format!("[{}]", quote(second))), property.offset));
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
                    self.is_whole &= points.is_some();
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
            _ if property.is_loose => {
                let value = values::escape(&values::unescape(property.first()));
                notes.unknown.extend([name, "[", &value, "]"]);
            }
            _ => {
                notes.unknown += name;
                property.values().for_each(|value| notes.unknown.extend(["[", value, "]"]));
            }
        }
        Ok(())
    }
}

/// Takes a property of the whole game, and says whether it was one. Of two, the first counts.
fn read_game_info(property: &Property, record: &mut Record) -> bool {
    let text = || values::unescape(property.first());
    match &*property.name {
        "PB" if record.player(Side::Black).is_none() => record.set_player(Side::Black, &text()),
        "PW" if record.player(Side::White).is_none() => record.set_player(Side::White, &text()),
        "RU" if record.spelt_rule.trim().is_empty() => {
            record.spelt_rule = text();
            rule_named(&record.spelt_rule).into_iter().for_each(|rule| record.set_rule(rule));
        }
        "RE" if record.spelt_result.trim().is_empty() => {
            (record.result, record.spelt_result) = (values::result(&text()), text());
        }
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
