//! Games and players in words, for a list.

use fourfive_protocol::GameTerms;
use fourfive_protocol::club::{Competitor, Course};
use fourfive_store::Category;
use fourfive_text::{Describe, Text, tr};

pub(crate) fn pairing(players: &[Competitor; 2], text: &Text) -> String {
    players.each_ref().map(|player| player.describe(text)).join(" – ")
}

pub(crate) fn terms(game: GameTerms, is_rated: bool, text: &Text) -> String {
    format!(
        "{} · {}",
        tr!(text, if is_rated { "club-rated" } else { "club-casual" }),
        game.describe(text)
    )
}

/// From half points.
pub(crate) fn score(score: [u8; 2]) -> String {
    score.map(|halves| points(f64::from(halves) / 2.0)).join("–")
}

pub(crate) fn points(points: f64) -> String {
    match points.to_string().strip_suffix(".5") {
        Some("0") => "½".into(),
        Some(whole) => format!("{whole}½"),
        None => points.to_string(),
    }
}

/// As a time or a score.
pub(crate) fn result(course: Course, result: u64) -> String {
    Category::of(&course.setup(0, Default::default())).spell(result)
}
