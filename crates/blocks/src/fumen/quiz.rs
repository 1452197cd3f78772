//! A comment such as `#Q=[T](S)ZLJ`: the hold, the falling piece and those to come.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::Kind;

pub(super) struct Quiz {
    pub(super) hold: Option<Kind>,
    pub(super) queue: Vec<Kind>,
}

impl Quiz {
    pub(super) fn parse(comment: &str) -> Option<Self> {
        let (hold, rest) = comment.strip_prefix("#Q=[")?.split_once(']')?;
        let rest = rest.trim_start().strip_prefix('(')?;
        let letters =
            rest.chars().take_while(|&mark| mark != ';').filter(|mark| !") ".contains(*mark));
        let queue = letters.map(Kind::from_letter).collect::<Option<_>>()?;
        Some(Self { hold: hold.chars().next().and_then(Kind::from_letter), queue })
    }

    /// What `comment` becomes after a page that locks, if it is a quiz that moves on with that page.
    /// Whatever follows a `;` comes up when the quiz before it is done, and may be another.
    pub(super) fn advance(comment: &str, placed: Option<Kind>) -> Option<String> {
        fn split(text: &str) -> Option<(Quiz, Option<&str>)> {
            Some((Quiz::parse(text)?, text.split_once(';').map(|(_, rest)| rest)))
        }
        let (mut quiz, mut rest) = split(comment)?;
        while quiz.is_done() {
            let Some(next) = rest.and_then(split) else { return Some(rest.unwrap_or("").into()) };
            (quiz, rest) = next;
        }
        if let Some(kind) = placed {
            quiz = quiz.after(kind)?;
        }
        Some(match rest {
            _ if quiz.is_done() => rest.unwrap_or("").into(),
            Some(rest) => format!("{quiz};{rest}"),
            None => format!("{quiz}"),
        })
    }

    pub(super) fn is_done(&self) -> bool {
        self.hold.is_none() && self.queue.is_empty()
    }

    /// The quiz after `kind` is placed, if it can be. The piece in hold comes out last.
    fn after(mut self, kind: Kind) -> Option<Self> {
        let mut coming = self.queue.into_iter();
        let current = coming.next();
        if current != Some(kind)
            && core::mem::replace(&mut self.hold, current).or_else(|| coming.next()) != Some(kind)
        {
            return None;
        }
        let mut queue = Vec::from_iter(coming);
        queue.extend(self.hold.take_if(|_| queue.is_empty()));
        Some(Self { hold: self.hold, queue })
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect::<String>();
        let (current, rest) = self.queue.split_at(self.queue.len().min(1));
        write!(f, "#Q=[{}]({}){}", letters(self.hold.as_slice()), letters(current), letters(rest))
    }
}
