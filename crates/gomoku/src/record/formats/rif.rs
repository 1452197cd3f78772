//! RenjuNet's `.rif`: XML with tables of rules, players and tournaments, and games that name them by id.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{split_date, with_moves};
use crate::excerpt::{LineCounter, quote};
use crate::move_list::parse_noting_line;
use crate::record::file::{Found, Parsed};
use crate::record::rule_names::rule_named;
use crate::record::{NodeId, Place, Problem, Record, RecordFile};
use crate::{Ending, Outcome, Point, Rule, Side, Size, encoding};

pub(in crate::record) fn is_in(head: &str) -> bool {
    ["<database", "<games>", "<move>"].iter().any(|sign| head.contains(sign))
}

pub(in crate::record) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.starts_with(b"<?xml").then(|| &bytes[..bytes.len().min(200)])?;
    let Ok(Event::Decl(declaration)) = Reader::from_reader(start).read_event() else { return None };
    encoding::declared(&declaration.encoding()?.ok()?, bytes)
}

pub(in crate::record) fn read(text: &str, size: Option<Size>) -> impl Iterator<Item = Found> {
    let (tables, mut lines) = (Tables::of(text), LineCounter::new(text));
    let (mut next, mut is_cut) = (next_game_tag(text, 0), false);
    core::iter::from_fn(move || {
        // Each game is read on its own, so that damage costs no other.
        let (start, game) = match next {
            Some(start) => {
                next = next_game_tag(text, start + 1);
                let element = Elements::new(&text[start..next.unwrap_or(text.len())]).game();
                (start, element.and_then(|element| tables.game(&element, size)))
            }
            // A download that broke off between two games.
            None if !is_cut && text.contains("<games>") && !text.contains("</games>") => {
                (text.trim_end().len(), Err(Problem::CutShort))
            }
            None => return None,
        };
        is_cut = game.as_ref().is_err_and(|problem| *problem == Problem::CutShort);
        let game = game.map_err(|problem| problem.at(Place::Line(lines.line_at(start))));
        Some((next.unwrap_or(text.len()), game))
    })
}

/// An element's attributes, and for a game its `move` and `info` too.
#[derive(Default)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn of(tag: &BytesStart) -> Result<Self, Problem> {
        let field = |attribute: quick_xml::events::attributes::Attribute| {
            let [name, value] = [attribute.key.0, &attribute.value].map(String::from_utf8_lossy);
            (name.into_owned(), unescape(&value).into_owned())
        };
        let mut attributes = tag.attributes();
        let fields = attributes.with_checks(false).map(|attribute| attribute.map(field));
        fields
            .collect::<Result<_, _>>()
            .map(Self)
            .map_err(|_| Problem::Unexpected(format!("<{}", quote(&String::from_utf8_lossy(tag)))))
    }

    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value.trim())
    }
}

/// The database is written by a script that leaves a bare `&` or HTML's `&copy;` standing.
fn unescape(text: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(text).unwrap_or(text.into())
}

struct Elements<'a> {
    reader: Reader<&'a [u8]>,
}

impl<'a> Elements<'a> {
    fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        Self { reader }
    }

    /// The next opening tag, and whether it closes itself.
    fn next_tag(&mut self) -> Option<(BytesStart<'a>, bool)> {
        loop {
            match self.reader.read_event().ok()? {
                Event::Start(tag) => return Some((tag, false)),
                Event::Empty(tag) => return Some((tag, true)),
                Event::Eof => return None,
                _ => {}
            }
        }
    }

    fn game(&mut self) -> Result<Fields, Problem> {
        let (tag, is_empty) = self.next_tag().ok_or(Problem::CutShort)?;
        let mut fields = Fields::of(&tag)?;
        if is_empty {
            return Ok(fields);
        }
        let mut open = None;
        loop {
            let text = match self.reader.read_event().map_err(|_| Problem::CutShort)? {
                Event::Start(tag) if matches!(tag.name().0, b"move" | b"info") => {
                    open = Some(fields.0.len());
                    fields.0.push((String::from_utf8_lossy(tag.name().0).into(), String::new()));
                    continue;
                }
                Event::End(tag) if tag.name().0 == b"game" => return Ok(fields),
                Event::End(tag) if matches!(tag.name().0, b"move" | b"info") => {
                    open = None;
                    continue;
                }
                Event::Text(text) => String::from_utf8_lossy(&text).into_owned(),
                Event::CData(text) => String::from_utf8_lossy(&text).into_owned(),
                Event::GeneralRef(name) => {
                    unescape(&format!("&{};", String::from_utf8_lossy(&name))).into_owned()
                }
                Event::Eof => return Err(Problem::CutShort),
                _ => continue,
            };
            match open {
                Some(index) => fields.0[index].1 += &text,
                // The moves, if their tag is damaged.
                None if fields.get("move").is_empty()
                    && crate::parse_moves(&text).is_ok_and(|moves| !moves.is_empty()) =>
                {
                    return Err(Problem::Unexpected(quote(&text)));
                }
                None => {}
            }
        }
    }
}

/// Passes over comments, in which a game may have been put away.
fn next_game_tag(text: &str, mut from: usize) -> Option<usize> {
    loop {
        let at = from + text.get(from..)?.find('<')?;
        from = match &text.as_bytes()[at + 1..] {
            [b'g', b'a', b'm', b'e', next, ..] if !next.is_ascii_alphanumeric() => return Some(at),
            [b'!', b'-', b'-', ..] => at + text[at..].find("-->")?,
            _ => at + 1,
        };
    }
}

#[derive(Default)]
struct Tables {
    rules: BTreeMap<String, Fields>,
    /// Only their names.
    players: BTreeMap<String, String>,
    tournaments: BTreeMap<String, Fields>,
}

impl Tables {
    /// They may stand before the games or after them.
    fn of(text: &str) -> Self {
        let before = &text[..next_game_tag(text, 0).unwrap_or(text.len())];
        let after = text.rsplit_once("</games>").map_or("", |(_, after)| after);
        let mut tables = Self::default();
        for mut elements in [before, after].map(Elements::new) {
            while let Some((tag, _)) = elements.next_tag() {
                let Ok(fields) = Fields::of(&tag) else { continue };
                let id = String::from(fields.get("id"));
                match tag.name().0 {
                    b"rule" => _ = tables.rules.insert(id, fields),
                    b"tournament" => _ = tables.tournaments.insert(id, fields),
                    b"player" => {
                        let name = format!("{} {}", fields.get("name"), fields.get("surname"));
                        tables.players.insert(id, name.trim().into());
                    }
                    _ => {}
                }
            }
        }
        tables
    }

    fn game(&self, game: &Fields, size: Option<Size>) -> Result<Parsed, Problem> {
        let none = Fields::default();
        let tournament = self.tournaments.get(game.get("tournament")).unwrap_or(&none);
        let rule = self.rules.get(game.get("rule")).or(self.rules.get(tournament.get("rule")));
        let mut record = empty_record(rule.unwrap_or(&none), size.unwrap_or(Size::STANDARD));
        for side in Side::BOTH {
            record.set_player(
                side,
                self.players.get(game.get(side.name())).map_or("", String::as_str),
            );
        }
        record.result = match game.get("bresult") {
            "1" | "1.0" => Some(Outcome::win(Side::Black, Ending::Unstated)),
            "0" | "0.0" => Some(Outcome::win(Side::White, Ending::Unstated)),
            "0.5" | "0,5" | ".5" => Some(Outcome::draw(Ending::Agreement)),
            "" => None,
            other => return Err(Problem::BadResult(quote(other))),
        };
        // A game has no date of its own.
        let date = ["start", "year"].into_iter().find_map(|name| split_date(tournament.get(name)));
        record.add_info("DT", &date.map(|(date, _)| date).unwrap_or_default());
        record.add_info("EV", tournament.get("name"));
        record.add_info("RO", game.get("round"));
        record.add_info("SWAP", game.get("swap"));
        if !game.get("info").is_empty() {
            record.notes_mut(NodeId::ROOT).add_comment(game.get("info"));
        }
        let moves = parse_noting_line(game.get("move"), RecordFile::MOST_NODES)
            .map_err(|(fault, _)| fault)?;
        let mut parsed = with_moves(record, moves.into_iter().map(Ok))?;
        let fifths = game.get("alt").split(|mark: char| !mark.is_ascii_alphanumeric());
        parsed.record.mark_other_fifths(fifths.filter_map(Point::from_name));
        Ok(parsed)
    }
}

/// The database has Gomoku too, which is played there for exactly five. Category 1 is Renju.
fn empty_record(rule: &Fields, size: Size) -> Record {
    let name = rule.get("name");
    let is_gomoku = name.to_lowercase().contains("gomoku");
    let by_category = match rule.get("category") {
        _ if is_gomoku => Some(Rule::Standard),
        "1" => Some(Rule::Renju),
        "2" => Some(Rule::Standard),
        _ => None,
    };
    let mut record = Record::new(Rule::Renju, size);
    match rule_named(name).or(by_category) {
        Some(rule) => record.set_rule(rule),
        None => record.assumed_rule = Some(Rule::Renju),
    }
    record.spelt_rule = name.into();
    record
}
