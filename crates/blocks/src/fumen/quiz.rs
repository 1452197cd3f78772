//! A comment such as `#Q=[T](S)ZLJ`: the hold, the falling piece and those to come.

use alloc::vec::Vec;
use core::fmt;

use crate::Kind;

pub(super) struct Quiz {
    pub(super) hold: Option<Kind>,
    pub(super) queue: Vec<Kind>,
}

impl Quiz {
    pub(super) fn parse(comment: &str) -> Option<Self> {
        let (hold, rest) = comment.strip_prefix("#Q=[")?.split_once("](")?;
        let letters =
            rest.chars().take_while(|&mark| mark != ';').filter(|mark| !") ".contains(*mark));
        let queue = letters.map(Kind::from_letter).collect::<Option<_>>()?;
        Some(Self { hold: hold.chars().next().and_then(Kind::from_letter), queue })
    }

    /// The quiz after `kind` is placed, if it can be.
    pub(super) fn after(mut self, kind: Kind) -> Option<Self> {
        let mut coming = self.queue.into_iter();
        let current = coming.next();
        if current != Some(kind)
            && core::mem::replace(&mut self.hold, current).or_else(|| coming.next()) != Some(kind)
        {
            return None;
        }
        Some(Self { hold: self.hold, queue: coming.collect() })
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |kinds: &[Kind]| {
            kinds.iter().map(|kind| kind.letter()).collect::<alloc::string::String>()
        };
        let (current, rest) = self.queue.split_at(self.queue.len().min(1));
        write!(f, "#Q=[{}]({}){}", letters(self.hold.as_slice()), letters(current), letters(rest))
    }
}
