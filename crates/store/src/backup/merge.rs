//! Knowing a game again when a backup brings it, though it may have been played on since.

use std::collections::{HashMap, VecDeque};

use jiff::Timestamp;

use crate::{AnyGame, GameId};

/// The games of a history, by when they began. Each can be taken for only one game of a backup.
#[derive(Default)]
pub struct Relatives(HashMap<Timestamp, VecDeque<GameId>>);

impl FromIterator<(Timestamp, GameId)> for Relatives {
    fn from_iter<T: IntoIterator<Item = (Timestamp, GameId)>>(games: T) -> Self {
        let mut all = Self::default();
        games
            .into_iter()
            .for_each(|(began_at, id)| all.0.entry(began_at).or_default().push_back(id));
        all
    }
}

impl Relatives {
    /// Real games do not begin in one millisecond. This bounds the work on a history that claims so.
    const MOST: usize = 16;

    /// Those that may be the game that began then.
    pub fn of(&self, began_at: Timestamp) -> Vec<GameId> {
        self.0.get(&began_at).into_iter().flatten().copied().take(Self::MOST).collect()
    }

    /// The closest of `kin`, unless all are apart. It is not offered again.
    pub fn choose(
        &mut self,
        began_at: Timestamp,
        kin: Vec<(GameId, Kinship)>,
    ) -> Option<(GameId, Kinship)> {
        let closest = kin.into_iter().min_by_key(|&(_, kinship)| kinship);
        let (id, kinship) = closest.filter(|&(_, kinship)| kinship != Kinship::Apart)?;
        let ids = self.0.get_mut(&began_at)?;
        ids.remove(ids.iter().position(|&other| other == id)?);
        Some((id, kinship))
    }
}

/// What a game of a backup is to one in the history that began in the same instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kinship {
    /// The history has all of it, and may have more.
    Known,
    /// It goes on from where the history's stops, and takes its place.
    Further,
    /// Each has moves that the other lacks, so both are kept.
    Apart,
}

impl Kinship {
    /// Of `theirs` to `ours`.
    pub fn of(theirs: &AnyGame, ours: &AnyGame) -> Self {
        match (holds(ours, theirs), holds(theirs, ours)) {
            (true, _) => Self::Known,
            (false, true) => Self::Further,
            (false, false) => Self::Apart,
        }
    }
}

/// Whether nothing of `part` would be lost if `whole` were kept in its place.
fn holds(whole: &AnyGame, part: &AnyGame) -> bool {
    match (whole, part) {
        (AnyGame::Blocks(whole), AnyGame::Blocks(part)) => {
            let (whole, part) = (whole.recording(), part.recording());
            whole.setup() == part.setup()
                && whole.entries().starts_with(part.entries())
                && whole.length() >= part.length()
        }
        (AnyGame::Gomoku(whole), AnyGame::Gomoku(part)) => {
            let ending = part.game().outcome();
            whole.terms() == part.terms()
                && whole.steps().starts_with(part.steps())
                && (ending.is_none() || whole.game() == part.game())
        }
        _ => false,
    }
}
