//! Telling a room of a round of Blocks: the pieces, each well's entries, and the attacks.

use fourfive_blocks::Micros;
use fourfive_protocol::{Entries, Pieces, ToClient};
use fourfive_session::blocks::{Attack, Round};

/// A well in which no key is pressed is told of no more often.
const QUIET: Micros = Micros::from_millis(200);

/// How much of a round somebody has been told.
pub(super) struct Broadcast {
    pieces: usize,
    wells: Vec<Option<Told>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Told {
    entries: usize,
    lease: Option<u32>,
    is_over: bool,
    until: Micros,
}

impl Broadcast {
    pub(super) fn new(seats: usize) -> Self {
        Self { pieces: 0, wells: vec![None; seats] }
    }

    /// What brings its hearers up to date: wholly, or as far as is worth a message.
    pub(super) fn news(&mut self, round: &Round, is_wholly: bool) -> Vec<ToClient> {
        let pieces = round.deal(self.pieces);
        self.pieces += pieces.len();
        let mut news = Vec::from_iter(
            (!pieces.is_empty()).then_some(ToClient::Deal { pieces: Pieces(pieces) }),
        );
        for (seat, old) in self.wells.iter_mut().enumerate() {
            let (game, lease) = (round.game(seat), round.lease(seat));
            let (entries, until) = (game.recording().entries(), game.state().now());
            let new = Told {
                entries: entries.len(),
                lease,
                is_over: game.well().is_over() || game.state().is_over(),
                until,
            };
            let is_stale = |old: Told| {
                old != Told { until: old.until, ..new }
                    || until >= old.until + if is_wholly { Micros(1) } else { QUIET }
            };
            if old.is_none_or(is_stale) {
                let entries =
                    Entries(entries[old.replace(new).map_or(0, |old| old.entries)..].to_vec());
                news.push(ToClient::Well {
                    seat,
                    entries,
                    until: until.0.div_ceil(1000) as u32,
                    lease,
                });
            }
        }
        news
    }
}

pub(super) fn attack(Attack { number, rows, hole, rows_seen }: Attack) -> ToClient {
    ToClient::Attack { number, rows: rows.try_into().unwrap_or(u8::MAX), hole, seen: rows_seen }
}
