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

pub(super) use self::games::first as first_game;
pub(super) use self::read::read;
pub(super) use self::unknown::{add_missing, transform as transform_unknown};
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
    crate::encoding::declared(value.split(|&byte| byte == b']').next()?, bytes)
}
