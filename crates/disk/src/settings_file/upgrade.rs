//! Bringing the settings of an earlier version up to date. The file changes at the next save.

use serde_json::Value;
use toml_edit::DocumentMut;

use super::put;

pub(super) fn from_version_1(document: &mut DocumentMut) {
    let old: Value = toml_edit::de::from_document(document.clone()).unwrap_or_default();
    let is_missing = |pointer| old.pointer(pointer).is_none();

    // Version 1 wrote every default into a new file, and `carry_held = true` was one. Only in a file
    // that the player began is it a choice.
    let is_generated =
        ["/sound", "/display", "/learning", "/keys", "/pad"].map(is_missing) == [false; 5];
    let truth = |value: &Value| value.as_bool().or_else(|| value.as_str()?.parse().ok());
    match old.pointer("/blocks/carry_held").and_then(truth) {
        _ if !is_missing("/blocks/initial_actions") => {}
        Some(true) if is_generated => put(document, "/blocks/carry_held", &false.into()),
        Some(false) => put(document, "/blocks/initial_actions", &false.into()),
        Some(true) | None => {}
    }

    // It had names only for the two seats. One of them is the player's own if they sat there against
    // a machine, or if it is the first and the only one.
    let text = |pointer: &str, seat| old.pointer(&format!("/gomoku/{pointer}/{seat}"))?.as_str();
    let names = [0, 1].map(|seat| text("players", seat).unwrap_or_default());
    let own = match [0, 1].map(|seat| text("agents", seat).is_none_or(|agent| agent == "person")) {
        [true, false] => names[0],
        [false, true] => names[1],
        _ if names[1].is_empty() => names[0],
        _ => "",
    };
    if !own.is_empty() && is_missing("/gomoku/name") {
        put(document, "/gomoku/name", &own.into());
    }
}
