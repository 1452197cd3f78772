//! What the player's files are called.

use std::path::Path;

use fourfive_gomoku::Side;
use fourfive_store::has_extension;
use fourfive_text::{Text, tr};

use crate::route::Export;

const LONGEST_STEM: usize = 60;

/// That of the file that the record came from, or else the players' names.
pub(super) fn stem_for(export: &Export, text: &Text) -> String {
    let source = export
        .source
        .as_deref()
        .map(Path::new)
        .filter(|path| has_extension(path, fourfive_library::EXTENSIONS));
    match source.and_then(Path::file_stem) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => {
            let players = text.pairing(Side::BOTH.map(|side| export.record.player(side)));
            safe_file_name(&players.unwrap_or_else(|| tr!(text, "gomoku")))
        }
    }
}

/// A player's text as the stem of a file name that every system takes, and that leads nowhere else.
pub(super) fn safe_file_name(text: &str) -> String {
    let is_unsafe = |mark: char| mark.is_control() || r#"/\:*?"<>|."#.contains(mark);
    text.chars().take(LONGEST_STEM).map(|mark| if is_unsafe(mark) { '_' } else { mark }).collect()
}

#[test]
fn a_name_cannot_climb_out_of_its_folder() {
    assert_eq!(safe_file_name("../a\\b – <誠>\n"), "___a_b – _誠__");
}
