//! The names by which records and tournaments call their rules.

use crate::{Opening, Rule};

/// The first entry with a word in the name decides, so that "Renju, free opening" is Renju and
/// "Freestyle Swap2" is freestyle. An opening rule stands for the game that it is played with.
const NAMES: &[(Rule, &[&str])] = &[
    (Rule::Freestyle, &["freestyle", "free style", "fastgame", "无禁", "無禁"]),
    (
        Rule::Renju,
        &[
            "renju",
            "rif",
            "sakata",
            "yamaguchi",
            "soosyrv",
            "soosorv",
            "soosõrv",
            "taraguchi",
            "tarannikov",
            "taranikov",
            "jonsson",
            "连珠",
            "連珠",
            "有禁",
            "禁手",
            "山口",
            "坂田",
            "索索夫",
            "塔拉",
            "五手两打",
            "五手二打",
            "五手兩打",
            "指定开局",
            "рэндзю",
            "рендзю",
            "렌주",
        ],
    ),
    (Rule::Caro, &["caro"]),
    (Rule::Standard, &["standard", "exact", "exactly", "标准", "標準"]),
    (Rule::Freestyle, &["free", "swap1", "swap 1", "swap after", "一手交换", "一手交換", "自由"]),
    (Rule::Standard, &["swap", "pro", "longpro"]),
];

/// The rule that `name` stands for. A number is that of the engine protocol.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name = name.trim().to_lowercase();
    let words = name.replace(['-', '_'], " ");
    // A short word must stand alone: "pro" is not in "protocol", but "swap" is in "swap2".
    let has = |word: &&str| {
        let is_letter = |mark: char| mark.is_ascii_alphabetic();
        words.match_indices(word).any(|(at, _)| {
            let (before, after) = (&words[..at], &words[at + word.len()..]);
            word.len() > 4 || !(before.ends_with(is_letter) || after.starts_with(is_letter))
        })
    };
    Rule::from_name(&name).or_else(|| match name.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        _ => NAMES.iter().find(|(_, words)| words.iter().any(has)).map(|&(rule, _)| rule),
    })
}

/// The opening rule that `name` mentions, if it is one of ours.
pub(super) fn opening_named(name: &str) -> Option<Opening> {
    const OPENINGS: &[(Opening, &[&str])] = &[
        (Opening::Soosyrv8, &["soosyrv", "soosorv", "soosõrv", "索索夫"]),
        (Opening::Taraguchi10, &["taraguchi", "塔拉"]),
        (Opening::Swap2, &["swap2"]),
        (Opening::SwapAfterOne, &["swap1", "swapafter", "一手交换", "一手交換"]),
        (Opening::Swap, &["swap"]),
    ];
    let name = name.trim().to_lowercase();
    let joined = name.replace([' ', '-', '_'], "");
    let named = OPENINGS.iter().find(|(_, words)| words.iter().any(|word| joined.contains(word)));
    Opening::from_name(&name).or(named.map(|&(opening, _)| opening))
}
