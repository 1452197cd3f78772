//! What crosses the wire of a well: handling, entries and pieces.

use fourfive_blocks::{Button, Entry, InitialActions, Input, Kind, Micros, Seat};
use serde::{Deserialize, Serialize};

const BUTTONS: [(Button, &str); 8] = [
    (Button::Left, "left"),
    (Button::Right, "right"),
    (Button::Down, "down"),
    (Button::Drop, "drop"),
    (Button::Clockwise, "cw"),
    (Button::Anticlockwise, "ccw"),
    (Button::Half, "half"),
    (Button::Hold, "hold"),
];

/// A player's [`fourfive_blocks::Handling`]. Whatever is left out has its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    das_ms: u16,
    arr_ms: u16,
    soft_drop_factor: u16,
    das_cut_ms: u16,
    guard_ms: u16,
    #[serde(with = "Initial")]
    initial_actions: InitialActions,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "InitialActions", rename_all = "kebab-case")]
enum Initial {
    Off,
    EveryPiece,
    Once,
}

impl Default for Handling {
    fn default() -> Self {
        fourfive_blocks::Handling::default().into()
    }
}

impl From<fourfive_blocks::Handling> for Handling {
    fn from(own: fourfive_blocks::Handling) -> Self {
        Self {
            das_ms: own.das_millis,
            arr_ms: own.arr_millis,
            soft_drop_factor: own.soft_drop_factor,
            das_cut_ms: own.das_cut_millis,
            guard_ms: own.guard_millis,
            initial_actions: own.initial_actions,
        }
    }
}

impl From<Handling> for fourfive_blocks::Handling {
    fn from(wire: Handling) -> Self {
        Self {
            das_millis: wire.das_ms,
            arr_millis: wire.arr_ms,
            soft_drop_factor: wire.soft_drop_factor,
            das_cut_millis: wire.das_cut_ms,
            guard_millis: wire.guard_ms,
            initial_actions: wire.initial_actions,
        }
    }
}

/// Entries with their milliseconds, as words: `3100+left 3160-left 3200#4,7`. The last is four rows of
/// garbage with a hole in column 7. No other kind of entry is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Entries(pub Vec<(Micros, Entry)>);

impl From<Entries> for String {
    fn from(Entries(entries): Entries) -> Self {
        let name =
            |button| BUTTONS.iter().find(|(known, _)| *known == button).map(|(_, name)| name);
        let word = |(at, entry): (Micros, Entry)| {
            let at = at.as_millis();
            Some(match entry {
                Entry::Input(_, Input::Press(button)) => format!("{at}+{}", name(button)?),
                Entry::Input(_, Input::Release(button)) => format!("{at}-{}", name(button)?),
                Entry::Garbage { rows, hole } => format!("{at}#{rows},{hole}"),
                Entry::Input(..) | Entry::Edit(_) | Entry::Verdict(_) => return None,
            })
        };
        Vec::from_iter(entries.into_iter().filter_map(word)).join(" ")
    }
}

impl TryFrom<String> for Entries {
    type Error = &'static str;

    fn try_from(words: String) -> Result<Self, Self::Error> {
        let entry = |word: &str| {
            let (at, rest) = word.split_at(word.find(['+', '-', '#'])?);
            let button =
                || BUTTONS.iter().find(|(_, name)| *name == &rest[1..]).map(|&(button, _)| button);
            let entry = match rest.split_at(1) {
                ("+", _) => Entry::Input(Seat::One, Input::Press(button()?)),
                ("-", _) => Entry::Input(Seat::One, Input::Release(button()?)),
                (_, numbers) => {
                    let (rows, hole) = numbers.split_once(',')?;
                    Entry::Garbage {
                        rows: rows.parse::<u8>().ok()?.into(),
                        hole: hole.parse().ok()?,
                    }
                }
            };
            Some((Micros::from_millis(at.parse::<u32>().ok()?.into()), entry))
        };
        let entries = words.split_whitespace().map(entry).collect::<Option<_>>();
        entries.map(Self).ok_or("an entry is like 3100+left, 3160-left or 3200#4,7")
    }
}

/// Pieces by their letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pieces(pub Vec<Kind>);

impl From<Pieces> for String {
    fn from(Pieces(kinds): Pieces) -> Self {
        kinds.into_iter().map(Kind::letter).collect()
    }
}

impl TryFrom<String> for Pieces {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        letters
            .chars()
            .map(Kind::from_letter)
            .collect::<Option<_>>()
            .map(Self)
            .ok_or("no such piece")
    }
}

#[test]
fn every_button_has_a_word() {
    let press = |&button| (Micros::from_millis(5), Entry::Input(Seat::One, Input::Press(button)));
    let entries = Entries(Button::ALL.iter().map(press).collect());
    assert_eq!(String::from(entries.clone()).try_into(), Ok(entries));
}
