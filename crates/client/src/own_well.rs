//! The well that one plays. It never waits: the server hears afterwards what happened in it.

use std::time::Duration;

use fourfive_blocks::{Entry, Event, Game, Micros};
use fourfive_protocol::{Entries, ToServer};

/// How long inputs are gathered for one message, and how long the server may hear nothing.
const GATHERING: Duration = Duration::from_millis(100);
const QUIET: Duration = Duration::from_millis(250);

/// A well, with the counts by which both ends tell attacks apart.
#[derive(Clone)]
pub(crate) struct CountedWell {
    pub(crate) game: Game,
    rows_sent: u32,
    attacks_taken: u32,
}

impl CountedWell {
    pub(crate) fn new(game: Game) -> Self {
        Self { game, rows_sent: 0, attacks_taken: 0 }
    }

    /// Lets `act` play, and returns what happened.
    pub(crate) fn play(&mut self, act: impl FnOnce(&mut Game) -> Vec<Event>) -> Vec<Event> {
        let (known, events) = (self.len(), act(&mut self.game));
        let new = self.game.recording().entries()[known..].iter();
        self.attacks_taken +=
            new.filter(|(_, entry)| matches!(entry, Entry::Garbage { .. })).count() as u32;
        let sent =
            events.iter().map(|event| if let Event::AttackSent(rows) = event { *rows } else { 0 });
        self.rows_sent += sent.sum::<u32>();
        events
    }

    pub(crate) fn len(&self) -> usize {
        self.game.recording().entries().len()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.game.well().is_over() || self.game.state().is_over()
    }
}

pub(crate) struct OwnWell {
    pub(crate) well: CountedWell,
    pub(crate) lease: u32,
    /// How many entries the server has, or is about to. It is not known after an outage.
    pub(crate) told: Option<usize>,
    told_at: Duration,
    /// Whether the server has heard of the last attack, and of the end.
    told_of: (u32, bool),
    /// Up to which of the rows that were sent have cancelled an attack on its way.
    rows_crossed: u32,
}

impl OwnWell {
    /// Takes the well as the server has it.
    pub(crate) fn new(mut well: CountedWell, lease: u32) -> Self {
        let (told, told_of) = (Some(well.len()), (well.rows_sent, well.is_done()));
        well.play(Game::release_all);
        Self { well, lease, told, told_at: Duration::ZERO, told_of, rows_crossed: 0 }
    }

    /// The rows that were sent after the server had `seen` so many have crossed this attack, and cancel it.
    pub(crate) fn receive(&mut self, number: u32, rows: u32, hole: u8, seen: u32) {
        if number == self.well.attacks_taken {
            let first = seen.max(self.rows_crossed);
            let cancelled = rows.min(self.well.rows_sent.saturating_sub(first));
            self.rows_crossed = first + cancelled;
            let entry = Entry::Garbage { rows: rows - cancelled, hole };
            self.well.play(|game| game.follow(game.state().now(), entry).unwrap_or_default());
        }
    }

    /// After an outage: the server has so many entries.
    pub(crate) fn resume(&mut self, told: usize) {
        if self.told.is_none() {
            (self.told, self.told_of) = (Some(told.min(self.well.len())), (0, false));
        }
    }

    /// When there is next something to tell.
    pub(crate) fn due(&self) -> Option<Duration> {
        match (self.told?, self.told_of) {
            (_, (_, true)) => None,
            (_, told_of) if told_of != (self.well.rows_sent, self.well.is_done()) => {
                Some(self.told_at)
            }
            (told, _) => {
                Some(self.told_at + if told < self.well.len() { GATHERING } else { QUIET })
            }
        }
    }

    pub(crate) fn tell(&mut self, round: u32, now: Duration) -> Option<ToServer> {
        self.due().filter(|&due| due <= now)?;
        let (game, from) = (&self.well.game, self.told.replace(self.well.len())?);
        (self.told_at, self.told_of) = (now, (self.well.rows_sent, self.well.is_done()));
        // A race can end between two milliseconds.
        let until = game.state().now().0.div_ceil(Micros::from_millis(1).0) as u32;
        let entries = Entries(game.recording().entries()[from..].to_vec());
        Some(ToServer::Play {
            round,
            lease: self.lease,
            from,
            entries,
            until,
            check: Some(game.checksum()),
        })
    }
}
