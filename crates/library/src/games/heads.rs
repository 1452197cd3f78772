//! What searches need of each game of a segment. It is stored with postcard, so no field may change.

use std::cell::OnceCell;
use std::collections::HashMap;

use fourfive_gomoku::{Ending, NamedOpening, Outcome, Rule, Side};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A rule's code is its index here.
const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Heads {
    /// Of players and events, each once.
    pub(super) names: Vec<String>,
    pub(super) games: Vec<Head>,
    #[serde(skip)]
    folded: OnceCell<Vec<String>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Head {
    /// Tells a duplicate or, among the player's own games, which one it is.
    pub(super) identity: [u8; 8],
    /// Black, White and the event, as indices of names.
    pub(super) names: [u32; 3],
    /// As in 20240501, with zeros for what is not known.
    pub(super) date: u32,
    pub(super) ratings: [u16; 2],
    pub(super) moves: u32,
    pub(super) rule: u8,
    pub(super) size: u8,
    pub(super) result: u8,
    pub(super) opening: u8,
}

impl Heads {
    pub(super) fn of<'a>(games: impl Iterator<Item = (Head, &'a [String; 3])>) -> Self {
        let (mut heads, mut known) = (Self::default(), HashMap::new());
        for (head, names) in games {
            let names = names.each_ref().map(|name| {
                *known.entry(name).or_insert_with(|| {
                    heads.names.push(name.clone());
                    heads.names.len() as u32 - 1
                })
            });
            heads.games.push(Head { names, ..head });
        }
        heads
    }

    /// For each name, whether it has all of `words`.
    pub(super) fn matching(&self, words: &str) -> Vec<bool> {
        let words = fold(words);
        let words = Vec::from_iter(words.split(|mark: char| mark.is_whitespace() || mark == ','));
        let names = self.folded.get_or_init(|| self.names.iter().map(|name| fold(name)).collect());
        names.iter().map(|name| words.iter().all(|word| name.contains(word))).collect()
    }
}

/// Without capitals and accents, which people leave out when they search.
fn fold(text: &str) -> String {
    match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        false => text
            .nfkd()
            .filter(|&mark| !is_combining_mark(mark))
            .flat_map(char::to_lowercase)
            .collect(),
    }
}

pub(super) fn rule_code(rule: Rule) -> u8 {
    RULES.iter().position(|&known| known == rule).expect("all are listed") as u8
}

pub(super) fn rule_of(code: u8) -> Rule {
    RULES.get(usize::from(code)).copied().unwrap_or_default()
}

/// It takes two bits.
pub(super) fn result_code(outcome: Option<Outcome>) -> u8 {
    match outcome.map(|outcome| outcome.winner) {
        None => 0,
        Some(Some(Side::Black)) => 1,
        Some(Some(Side::White)) => 2,
        Some(None) => 3,
    }
}

pub(super) fn result_of(code: u8) -> Option<Outcome> {
    let winners = [Some(Side::Black), Some(Side::White), None];
    let winner = *winners.get(usize::from(code).checked_sub(1)?)?;
    Some(Outcome { winner, ending: Ending::Unstated })
}

/// 1 to 13 for the direct ones, 14 to 26 for the others, and 0 for none.
pub(super) fn opening_code(opening: Option<NamedOpening>) -> u8 {
    opening.map_or(0, |opening| opening.number + if opening.is_direct { 0 } else { 13 })
}

pub(super) fn opening_of(code: u8) -> Option<NamedOpening> {
    NamedOpening::all().nth(usize::from(code).checked_sub(1)?)
}

/// `2024-05` gives 20240500. With `is_end`, what is missing is taken as late as can be.
pub(super) fn date_code(day: &str, is_end: bool) -> u32 {
    let mut parts = day.split('-').map_while(|part| part.parse::<u32>().ok());
    (0..3).fold(0, |code, _| 100 * code + parts.next().unwrap_or(if is_end { 99 } else { 0 }))
}

pub(super) fn date_of(code: u32) -> Option<String> {
    let parts =
        [code / 10_000, code / 100 % 100, code % 100].into_iter().take_while(|&part| part > 0);
    parts.map(|part| format!("{part:02}")).reduce(|date, part| format!("{date}-{part}"))
}
