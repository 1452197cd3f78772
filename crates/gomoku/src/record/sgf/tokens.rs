//! SGF's syntax: brackets, semicolons, and properties with their values.

use alloc::borrow::Cow;
use alloc::string::String;

use super::brackets::{loose_length, overrun, split_value};
use crate::excerpt::quote;
use crate::record::Problem;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

pub(super) struct Property<'a> {
    pub(super) name: Cow<'a, str>,
    /// From the first `[` to the last `]`.
    written: &'a str,
    /// Whether it has brackets that its writer did not escape.
    pub(super) is_loose: bool,
    /// Where in the file it begins.
    pub(super) offset: usize,
}

impl<'a> Property<'a> {
    /// Each value as it is written, with its escapes.
    pub(super) fn values(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (mut unread, is_loose, is_list) = (self.written, self.is_loose, self.name == "LB");
        core::iter::from_fn(move || {
            let (value, rest) = if is_loose {
                let end = unread.find("][").filter(|_| is_list).or(unread.len().checked_sub(1))?;
                (&unread[1..end], &unread[end + 1..])
            } else {
                split_value(unread.trim_start())?
            };
            unread = rest;
            Some(value)
        })
    }

    pub(super) fn first(&self) -> &'a str {
        self.values().next().unwrap_or_default()
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    unread: &'a str,
    /// Up to this offset the brackets are known to be sound, so no stretch is searched twice.
    sound_to: usize,
    is_after_semicolon: bool,
    /// Whether a stray line has been passed over.
    pub(super) has_skipped: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self::within(text, 0)
    }

    /// The tokens of `text` from the offset `start`.
    pub(super) fn within(text: &'a str, start: usize) -> Self {
        let unread = &text[start..];
        Self { text, unread, sound_to: 0, is_after_semicolon: false, has_skipped: false }
    }

    pub(super) fn offset(&self) -> usize {
        self.text.len() - self.unread.len()
    }

    /// After a fault, [`offset`](Self::offset) is where it lies.
    pub(super) fn next(&mut self) -> Result<Token<'a>, Problem> {
        loop {
            // Mail quotes with `>`, and editors leave marks of no width.
            let is_blank = |mark: char| mark.is_whitespace() || ">\u{FEFF}\u{200B}".contains(mark);
            let before = self.unread;
            self.unread = self.unread.trim_start_matches(is_blank);
            let blank = &before[..before.len() - self.unread.len()];
            let token = match self.unread.bytes().next().ok_or(Problem::CutShort)? {
                b'(' => Token::Open,
                b')' => Token::Close,
                b';' => Token::Node,
                _ => match self.property() {
                    Ok(property) => Token::Property(property),
                    Err(_) if blank.contains(['\n', '\r']) && self.skip_stray_line() => continue,
                    Err(problem) => return Err(problem),
                },
            };
            self.unread = &self.unread[usize::from(!matches!(token, Token::Property(_)))..];
            self.is_after_semicolon = matches!(token, Token::Node);
            return Ok(token);
        }
    }

    /// Passes over a line such as `--- page 2 ---`, unless it may be what is left of a move.
    fn skip_stray_line(&mut self) -> bool {
        let line = self.unread.split(['\n', '\r']).next().unwrap_or_default();
        let is_stray = !(line.contains(['[', ']', ';'])
            || self.is_after_semicolon && line.starts_with(['B', 'W', 'b', 'w']))
            && line.matches('(').count() == line.matches(')').count();
        if is_stray {
            (self.unread, self.has_skipped) = (&self.unread[line.len()..], true);
        }
        is_stray
    }

    /// After a fault, goes on to the next `(`, `)` or `;`.
    pub(super) fn skip_damage(&mut self) {
        self.unread = self.unread.trim_start_matches(|mark| !matches!(mark, '(' | ')' | ';'));
    }

    fn property(&mut self) -> Result<Property<'a>, Problem> {
        let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let (name, rest) = self.unread.split_at(self.unread.bytes().take_while(is_name).count());
        let values = rest.trim_start();
        if values.is_empty() {
            return Err(Problem::CutShort);
        } else if name.is_empty() || !values.starts_with('[') {
            return Err(Problem::Unexpected(quote(self.unread)));
        }
        let mut rest = values;
        while rest.trim_start().starts_with('[') {
            (_, rest) = split_value(rest.trim_start()).ok_or(Problem::CutShort)?;
        }
        let (name, start) = (plain_name(name), self.text.len() - values.len());
        let strict = values.len() - rest.len();
        let is_stones = matches!(&*name, "B" | "W" | "AB" | "AW" | "AE");
        let mut length = strict;
        if !is_stones && start >= self.sound_to {
            match loose_length(values, strict) {
                Ok(loose) => length = loose,
                Err(sound) => self.sound_to = start + sound,
            }
        }
        let (written, is_loose) = (&values[..length], length > strict);
        let property = Property { name, written, is_loose, offset: self.offset() };
        if !is_loose && property.values().any(|value| overrun(value).is_some()) {
            return Err(Problem::Unclosed(quote(self.unread)));
        }
        self.unread = &values[length..];
        Ok(property)
    }
}

/// Old files pad names with small letters, as in `AddBlack`; careless ones use nothing else.
fn plain_name(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        name.into()
    } else if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        name.chars().filter(|mark| !mark.is_ascii_lowercase()).collect::<String>().into()
    } else {
        name.to_ascii_uppercase().into()
    }
}
