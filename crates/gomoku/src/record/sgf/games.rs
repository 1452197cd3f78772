//! Where the games of a collection begin, among other text and after a broken one.

use alloc::collections::BTreeSet;

use super::HEADER;
use super::tokens::{Token, Tokens};
use crate::record::Problem;

/// The offset of the first game in `text`.
pub(in crate::record) fn first(text: &str) -> Option<usize> {
    starts(text).next()
}

/// Each `(` that a game or a variation could begin with.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let begins_tree = |rest: &str| {
        let rest = rest.trim_start();
        let node = rest.strip_prefix(';').map(str::trim_start);
        let Some(node) = node else {
            let after_name = rest.trim_start_matches(|mark: char| mark.is_ascii_uppercase());
            return matches!(rest.len() - after_name.len(), 1 | 2) && after_name.starts_with('[');
        };
        // A wink in a letter, such as "(; see below", begins no game.
        let after_name = node.trim_start_matches(|mark: char| mark.is_ascii_alphabetic());
        let is_bare = after_name.len() == node.len() && node.starts_with([';', '(', ')']);
        is_bare || after_name.trim_start().chars().next().is_none_or(|mark| mark == '[')
    };
    text.match_indices('(').map(|(at, _)| at).filter(move |at| begins_tree(&text[at + 1..]))
}

/// The name of the first property of the tree that `text` begins with.
fn first_name(text: &str) -> &str {
    let node = text[1..].trim_start().trim_start_matches(';').trim_start();
    &node[..node.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

/// The places where a game begins by its looks, for a text whose brackets cannot be trusted.
pub(super) struct Landmarks<'a> {
    text: &'a str,
    /// Each tree that begins with a header, under no name, or begins a line, under its first.
    trees: BTreeSet<(Option<&'a str>, usize)>,
}

impl<'a> Landmarks<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let landmark = |at| match first_name(&text[at..]) {
            name if HEADER.contains(&name) => Some((None, at)),
            name => text[..at].ends_with(['\n', '\r']).then_some((Some(name), at)),
        };
        Self { text, trees: starts(text).filter_map(landmark).collect() }
    }

    /// The first tree after `start` that has a header, or begins as the game at `start` does.
    pub(super) fn next_game(&self, start: usize) -> usize {
        let next = |name| self.trees.range((name, start + 1)..(name, usize::MAX)).next();
        let names = [None, Some(first_name(&self.text[start..]))];
        names.into_iter().filter_map(next).map(|&(_, at)| at).min().unwrap_or(self.text.len())
    }

    /// Where the broken game at `start` ends.
    pub(super) fn end_of_broken(&self, start: usize) -> usize {
        let next_game = self.next_game(start);
        let (mut tokens, mut depth) = (Tokens::within(&self.text[..next_game], start), 0_usize);
        loop {
            match tokens.next() {
                Ok(Token::Open) => depth += 1,
                Ok(Token::Close) if depth <= 1 => {
                    // More follows if this bracket is itself the damage.
                    let goes_on = self.text[tokens.offset()..].trim_start().starts_with([';', ')']);
                    return if goes_on { next_game } else { tokens.offset() };
                }
                Ok(Token::Close) => depth -= 1,
                Ok(_) => {}
                Err(Problem::Unexpected(_)) => tokens.skip_damage(),
                Err(_) => return next_game,
            }
        }
    }
}
