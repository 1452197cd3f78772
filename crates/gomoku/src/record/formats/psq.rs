//! Piskvork's `.psq`, and its older `.rec`: a line for each move, counted from the top left.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::excerpt::{filled_lines, quote};
use crate::record::file::Parsed;
use crate::record::rule_names::rule_named;
use crate::record::{Place, Problem, Record, RecordError, RecordFile, Unwritable};
use crate::{Ending, Move, Outcome, Side, Size};

const HEADER: &str = "piskvorky";
/// Text may stand before the header, but a header further down than this is part of something else.
const MOST_LINES_BEFORE: usize = 50;
/// A `.rec` file gives no size, and its board is at least this large.
const REC_LINES: i32 = 20;

const SEPARATORS: [char; 4] = [',', ';', '\t', '，'];
/// The number of the first row and column.
const PSQ_ORIGIN: i32 = 1;
const REC_ORIGIN: i32 = 0;

/// A line that holds something, with its number.
type Line<'a> = (usize, &'a str);

pub(in crate::record) fn is_header(line: &[u8]) -> bool {
    line.get(..HEADER.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEADER.as_bytes()))
}

/// Returns nothing if `text` is in another format.
pub(in crate::record) fn read(
    text: &str,
    name: &str,
    size: Option<Size>,
) -> Option<Result<Parsed, RecordError>> {
    let lines = filled_lines(text);
    let first: Vec<Line> = lines
        .clone()
        .take(MOST_LINES_BEFORE)
        .take_while(|(_, line)| !line.contains("(;"))
        .collect();
    let is_move = |line: &Line| coordinates(line.1).is_some();

    if let Some(index) = first.iter().position(|(_, line)| is_header(line.as_bytes())) {
        let parsed = read_psq(first[index], lines.skip(index + 1), name, size);
        // A record has no place for the times and the players' levels.
        return Some(parsed.map(|parsed| {
            let is_whole = parsed.record.to_psq().is_ok_and(|own| own.lines().eq(text.lines()));
            Parsed { is_whole, ..parsed }
        }));
    }
    let &[(_, black), (_, white), third, ..] = &first[..] else { return None };
    (is_move(&third) && !first[..2].iter().any(is_move)).then(|| {
        let lines = lines.skip(2);
        let farthest =
            lines.clone().map_while(|(_, line)| coordinates(line)).map(|(x, y)| x.max(y)).max();
        let own_size =
            Size::new(farthest.unwrap_or(0).saturating_add(1).max(REC_LINES)).unwrap_or(Size::MAX);
        let (mut parsed, _) = read_moves(lines, size.unwrap_or(own_size), REC_ORIGIN)?;
        parsed.record.set_player(Side::Black, black);
        parsed.record.set_player(Side::White, white);
        Ok(parsed)
    })
}

/// The header is `Piskvorky WxH, a:b, h`, where h says which of the two named players began.
fn read_psq<'a>(
    (number, header): Line,
    lines: impl Iterator<Item = Line<'a>>,
    name: &str,
    size: Option<Size>,
) -> Result<Parsed, RecordError> {
    let mut fields = header[HEADER.len()..]
        .split([',', ';', '\t'])
        .map(str::trim)
        .filter(|field| !field.is_empty());
    let shape = fields.next().unwrap_or_default();
    let own_size =
        shape.split_once(['x', 'X', '×']).filter(|(width, height)| width.trim() == height.trim());
    let own_size = own_size.and_then(|(width, _)| Size::new(width.trim().parse().ok()?));
    let size =
        size.or(own_size).ok_or_else(|| Problem::BadSize(quote(shape)).at(Place::Line(number)))?;

    let (mut parsed, rest) = read_moves(lines, size, PSQ_ORIGIN)?;
    // A tournament adds two names before the error code, and Gomocup a last line after it.
    if let [first, second, code, after @ ..] = &rest[..]
        && code.parse::<i32>().is_ok()
    {
        let begun_by = if fields.nth(1) == Some("1") { Side::White } else { Side::Black };
        parsed.record.set_player(begun_by, unshielded(first));
        parsed.record.set_player(begun_by.opponent(), unshielded(second));
        parsed.record.result = after.first().and_then(|last| gomocup_result(last, name));
        let league = after.first().and_then(|last| rule_named(last.split_once(SEPARATORS)?.1));
        league.into_iter().for_each(|rule| parsed.record.set_rule(rule));
    }
    Ok(parsed)
}

/// Reads lines for as long as they are moves, and returns the few that follow.
fn read_moves<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    size: Size,
    origin: i32,
) -> Result<(Parsed, Vec<&'a str>), RecordError> {
    let (mut moves, mut dropped, mut rest) = (Vec::new(), None, Vec::new());
    let mut first_other = None;
    for (number, line) in lines {
        match (coordinates(line), first_other) {
            (None, _) => {
                first_other.get_or_insert((number, line));
                rest.extend((rest.len() < 4).then_some(line));
            }
            // Stopping at a damaged line would pass the rest of the game over in silence.
            (Some(_), Some((number, line))) if rest.len() < 3 => {
                return Err(Problem::Unexpected(quote(line)).at(Place::Line(number)));
            }
            (Some(_), Some(_)) => break,
            (Some(_), None) if moves.len() >= RecordFile::MOST_NODES => {
                return Err(Problem::TooLarge.into());
            }
            (Some((x, y)), None) => {
                dropped.map_or(Ok(()), Err)?;
                let point = size.point_from_top(x.saturating_sub(origin), y.saturating_sub(origin));
                moves.extend(point.map(Move::Place));
                dropped = point
                    .is_none()
                    .then(|| Problem::BadPoint(format!("{x},{y}")).at(Place::Line(number)));
            }
        }
    }
    // A damaged last move is no name: that would have a second name and the error code after it.
    let is_code = |index: usize| rest.get(index).is_some_and(|code| code.parse::<i32>().is_ok());
    if let Some((number, line)) = first_other.filter(|_| !is_code(2) && dropped.is_none())
        && line.split_once(SEPARATORS).is_some_and(|(x, _)| x.trim().parse::<u8>().is_ok())
    {
        dropped = Some(Problem::BadPoint(quote(line)).at(Place::Line(number)));
    }
    let mut record = Record::of_unknown_rule(size);
    record.append(Side::Black, moves);
    Ok((Parsed { record, dropped, is_whole: false }, rest))
}

/// `x,y` or `x,y,ms`.
fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut fields = line.split(SEPARATORS).map(str::trim);
    Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
}

/// The last line is `r,Tournament`, where r is 0 for a draw and otherwise no colour. The winning
/// colour is the last number of the file's name, `round_i_j_w.psq`.
fn gomocup_result(last_line: &str, name: &str) -> Option<Outcome> {
    let numbers: Vec<&str> = name.rsplit_once('.')?.0.rsplit('_').take(4).collect();
    let is_gomocups =
        numbers.len() == 4 && numbers[..3].iter().all(|number| number.parse::<u32>().is_ok());
    match (last_line.split_once(SEPARATORS)?.0.trim(), numbers[0]) {
        ("0", _) => Some(Outcome::draw(Ending::Unstated)),
        (_, "1") if is_gomocups => Some(Outcome::win(Side::Black, Ending::Unstated)),
        (_, "2") if is_gomocups => Some(Outcome::win(Side::White, Ending::Unstated)),
        _ => None,
    }
}

/// Whether a name, on a line by itself, would be lost or taken for something else.
fn needs_shield(name: &str) -> bool {
    name.is_empty() || name.trim() != name || name.starts_with('"') || coordinates(name).is_some()
}

fn unshielded(line: &str) -> &str {
    let inner = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
    inner.filter(|name| needs_shield(name)).unwrap_or(line)
}

impl Record {
    /// The main line as a Piskvork file, which has no place for the rule or the result.
    pub fn to_psq(&self) -> Result<String, Unwritable> {
        let mut text = format!("Piskvorky {0}x{0}, 0:0, 0\r\n", self.size.lines());
        for mv in self.plain_moves(self.end())? {
            let point = mv.point().ok_or(Unwritable::Pass)?;
            text += &format!("{},{},0\r\n", point.column() + 1, self.size.lines() - point.row());
        }
        let names = Side::BOTH.map(|side| self.player(side));
        if names.iter().any(Option::is_some) {
            for name in names.map(Option::unwrap_or_default) {
                text += &if needs_shield(name) {
                    format!("\"{name}\"\r\n")
                } else {
                    format!("{name}\r\n")
                };
            }
        }
        Ok(text + "-1\r\n")
    }
}
