//! The Smart Game Format, as Gomoku programs really write it.

mod brackets;
mod contest;
mod games;
mod read;
mod tokens;
mod unknown;
mod values;
mod write;

use encoding_rs::Encoding;

pub(super) use self::read::read;
pub(super) use self::unknown::transform as transform_unknown;
pub(super) use self::values::result;
use super::Mark;
use crate::Side;

pub(super) static SHAPES: [(&str, Mark); 4] =
    [("CR", Mark::Circle), ("SQ", Mark::Square), ("TR", Mark::Triangle), ("MA", Mark::Cross)];
const SETUP: [(&str, Option<Side>); 3] =
    [("AB", Some(Side::Black)), ("AW", Some(Side::White)), ("AE", None)];

/// The properties that programs begin a game with, and no variation.
const HEADER: [&str; 5] = ["FF", "GM", "CA", "SZ", "AP"];

/// A declaration further in than this belongs to a later game, or to a comment.
const DECLARATION_WITHIN_BYTES: usize = 16 * 1024;

/// The encoding named by the first `CA` property, unless the file has since been saved as UTF-8.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(DECLARATION_WITHIN_BYTES)];
    let head = &head[head.iter().position(|&byte| byte == b'(')?..];
    let is_property =
        |near: &[u8]| !near[0].is_ascii_alphabetic() && near[1..].eq_ignore_ascii_case(b"CA[");
    let value = &head[head.windows(4).position(is_property)? + 4..];
    let declared = Encoding::for_label(value.split(|&byte| byte == b']').next()?)?;
    // An editor leaves `CA` standing, and UTF-8 read as GBK swallows brackets and so moves. A word
    // of GBK can be UTF-8 by chance, but only with characters of two bytes.
    let is_stale = str::from_utf8(bytes).is_ok_and(|text| {
        declared.is_single_byte() || text.contains(|mark: char| mark.len_utf8() > 2)
    });
    // Nor is a file UTF-16 if `CA` can be read in it byte by byte.
    (!is_stale).then_some(declared.output_encoding())
}
