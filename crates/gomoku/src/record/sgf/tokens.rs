//! SGF's syntax: brackets, semicolons, and properties with their values.

use alloc::borrow::Cow;
use alloc::string::String;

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
    /// Where in the file it begins.
    pub(super) offset: usize,
}

impl<'a> Property<'a> {
    /// Each value as it is written, with its escapes.
    pub(super) fn values(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut unread = self.written;
        core::iter::from_fn(move || {
            let (value, rest) = split_value(unread.trim_start())?;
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
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, unread: text }
    }

    pub(super) fn offset(&self) -> usize {
        self.text.len() - self.unread.len()
    }

    /// Skips any other text up to the next game, and says whether there is one.
    pub(super) fn find_game(&mut self) -> bool {
        let begins_game = |rest: &str| {
            let Some(node) = rest.trim_start().strip_prefix(';').map(str::trim_start) else {
                return false;
            };
            // A wink in a letter, such as "(; see below", begins no game.
            let after_name = node.trim_start_matches(|mark: char| mark.is_ascii_alphabetic());
            let is_bare = after_name.len() == node.len() && node.starts_with([';', '(', ')']);
            is_bare || after_name.trim_start().chars().next().is_none_or(|mark| mark == '[')
        };
        let found = self
            .unread
            .match_indices('(')
            .find(|&(index, _)| begins_game(&self.unread[index + 1..]));
        self.unread = found.map_or("", |(index, _)| &self.unread[index..]);
        found.is_some()
    }

    /// After a fault, [`offset`](Self::offset) is where it lies.
    pub(super) fn next(&mut self) -> Result<Token<'a>, Problem> {
        self.unread = self.unread.trim_start();
        let token = match self.unread.bytes().next().ok_or(Problem::CutShort)? {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => return self.property().map(Token::Property),
        };
        self.unread = &self.unread[1..];
        Ok(token)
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
        let written = &values[..values.len() - rest.len()];
        let property = Property { name: plain_name(name), written, offset: self.offset() };
        self.unread = rest;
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

/// Splits `[value]rest`, if the value is closed.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let mut is_escaped = false;
    let end = inside.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}
