//! What is said to a round, and what it says.

use fourfive_blocks::{Entry, Handling, Micros};
use fourfive_common::Agent;
use fourfive_jobs::Job;

/// One player, as a round begins.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    /// A built-in level, or someone remote.
    pub agent: Agent,
    /// Their DAS, ARR and the rest.
    pub handling: Handling,
    /// Their handicap: the percentage of their attacks that is passed on.
    pub attack: u8,
    /// Whom they attack.
    pub target: Target,
}

/// Whom a player attacks. With that one out of the round, it is each of the others in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// Each of the others in turn.
    #[default]
    Each,
    /// Whoever attacked them last.
    Attacker,
    /// The player with this index.
    Player(usize),
}

/// What a player has done on their own clock.
#[derive(Clone, Debug)]
pub struct Batch {
    /// Under which they hold their well.
    pub lease: u32,
    /// How many entries came before these. So a batch that is sent twice does no harm.
    pub from: usize,
    /// In order, with their instants.
    pub entries: Vec<(Micros, Entry)>,
    /// Nothing more happened until then.
    pub until: Micros,
    /// The checksum of their game at that instant.
    pub checksum: Option<u32>,
}

/// Garbage on its way to a player, who must answer it with an [`Entry::Garbage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// How many such entries come before its own.
    pub number: u32,
    /// Before any have been cancelled on the way.
    pub rows: u32,
    /// The column that they leave open.
    pub hole: u8,
    /// How many of the rows that the player has sent were known then. Any later ones cross it.
    pub rows_seen: u32,
}

/// Why a well was taken out of its player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Their clock fell too far behind, or they left an attack unanswered.
    Late,
    /// Their clock ran ahead.
    Early,
    /// Their entries were impossible, or gave another board than they said.
    Mismatch,
}

/// Something for the driver to do, about the player with that index.
#[derive(Debug)]
pub enum RoundEffect {
    /// Send it to them.
    Attack(usize, Attack),
    /// Tell them.
    TakenOver(usize, Foul),
    /// Have it done in place of their last, and give its answer to [`Round::answer`](super::Round::answer).
    Think(usize, Box<Job>),
}
