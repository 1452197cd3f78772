//! Lines of the settings file that are not TOML. They are read as comments, and written back as they
//! were, so a slip costs only its own line and the player finds it where they left it.

use toml_edit::DocumentMut;

/// With more, the file is taken for something else.
const MOST_SLIPS: usize = 30;
/// The most lines that a list is followed back over, to find where it begins.
const LONGEST_VALUE: usize = 60;
/// A noncharacter, which no text holds.
const MASK: &str = "#\u{FDD0}";

#[derive(Default)]
pub(super) struct Slips(Vec<Slip>);

struct Slip {
    /// Of its line, from 1.
    number: usize,
    key: String,
    is_superseded: bool,
}

/// There is none if the text is too far from TOML.
pub(super) fn parse(text: &str) -> Option<(DocumentMut, Slips)> {
    let mut lines = Vec::from_iter(text.split_inclusive('\n').map(String::from));
    let mut slips = Vec::new();
    while !text.contains('\0') && slips.len() <= MOST_SLIPS {
        let text = lines.concat();
        let offset = match text.parse::<DocumentMut>() {
            Ok(document) => {
                slips.sort_by_key(|slip: &Slip| slip.number);
                return Some((document, Slips(slips)));
            }
            Err(error) => error.span()?.start,
        };
        // A list that is left open is noticed only in a later line.
        let noticed = text.get(..offset)?.matches('\n').count().min(lines.len() - 1);
        let is_sound_before =
            |&index: &usize| lines[..index].concat().parse::<DocumentMut>().is_ok();
        let index =
            (0..=noticed).rev().take(LONGEST_VALUE).find(is_sound_before).unwrap_or(noticed);
        // The keys under a broken heading must not be taken for those of the table above.
        let is_heading = |line: &String| line.trim_start().starts_with('[');
        let under = lines[index + 1..].iter().take_while(|line| !is_heading(line)).count();
        let end = if is_heading(&lines[index]) { index + under } else { index };
        if lines[index].starts_with(MASK) {
            return None;
        }
        let key = lines[index].split('=').next().unwrap_or_default().trim().to_owned();
        slips.push(Slip { number: index + 1, key, is_superseded: false });
        lines[index..=end].iter_mut().for_each(|line| line.insert_str(0, MASK));
    }
    None
}

impl Slips {
    pub(super) fn lines(&self) -> Vec<usize> {
        self.0.iter().map(|slip| slip.number).collect()
    }

    /// A slip that meant to set `key` stays a comment, since mended it would set the key twice.
    pub(super) fn supersede(&mut self, key: &str) {
        self.0.iter_mut().for_each(|slip| slip.is_superseded |= slip.key == key);
    }

    /// `text` is that of the document, as it now stands.
    pub(super) fn put_back(&self, text: &str) -> String {
        let unmask = |line: &str| {
            let Some(line) = line.strip_prefix(MASK) else { return line.to_owned() };
            let key = line.split('=').next().unwrap_or_default().trim();
            let is_comment = self.0.iter().any(|slip| slip.is_superseded && slip.key == key);
            if is_comment { format!("# {line}") } else { line.to_owned() }
        };
        text.split_inclusive('\n').map(unmask).collect()
    }
}
