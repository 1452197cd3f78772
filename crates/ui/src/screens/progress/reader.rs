//! Goes through the history a few games at a time, for what only the games themselves can tell.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use fourfive_blocks::Seat;
use fourfive_jobs::Answer;
use fourfive_progress::{Examined, Feats, examination, examined_games, own_seat};
use fourfive_store::{AnyGame, Entry, GameId, GameKind, SavedGame};
use jiff::Timestamp;

use crate::context::Context;
use crate::ticket::Ticket;

/// Each is played through when it comes, so this bounds a frame's work.
const AT_ONCE: usize = 12;
/// A game that cannot be read is never sent. The store has told the player of it.
const PATIENCE: Duration = Duration::from_secs(5);

struct Wanted {
    id: GameId,
    kind: GameKind,
    seat: Seat,
    is_examined: bool,
}

type Coming = Ticket<(SavedGame, Timestamp)>;

#[derive(Default)]
pub(super) struct Reader {
    waiting: VecDeque<Wanted>,
    /// With when each is given up.
    fetching: Vec<(Wanted, Coming, Duration)>,
    examining: Vec<(GameKind, Examined, Ticket<Answer>)>,
    pub(super) feats: HashMap<GameId, Feats>,
    /// By game, the newest first.
    pub(super) examined: [Vec<Examined>; 2],
}

impl Reader {
    pub(super) fn new(history: &[Entry]) -> Self {
        let examined = GameKind::ALL.iter().rev().flat_map(|&game| examined_games(history, game));
        let mut waiting = VecDeque::from_iter(examined.map(|(entry, seat)| Wanted {
            id: entry.id,
            kind: entry.summary.kind(),
            seat,
            is_examined: true,
        }));
        let first = Vec::from_iter(waiting.iter().map(|it| it.id));
        let rest = history
            .iter()
            .filter(|it| it.summary.kind() == GameKind::Blocks && !first.contains(&it.id));
        waiting.extend(rest.filter_map(|it| {
            Some(Wanted {
                id: it.id,
                kind: GameKind::Blocks,
                seat: own_seat(it)?,
                is_examined: false,
            })
        }));
        Self { waiting, ..Self::default() }
    }

    /// Gomoku does not wait for the thousands of games that Blocks may have.
    pub(super) fn has_read(&self, game: GameKind) -> bool {
        let unread = self.waiting.iter().chain(self.fetching.iter().map(|it| &it.0));
        unread.map(|it| it.kind).chain(self.examining.iter().map(|it| it.0)).all(|it| it != game)
    }

    pub(super) fn wake_at(&self) -> Option<Duration> {
        self.fetching.iter().map(|&(.., due)| due).min()
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        for (wanted, ticket, due) in std::mem::take(&mut self.fetching) {
            match ticket.take() {
                Some((saved, at)) => self.read(&wanted, &saved.game, at, cx),
                None if cx.now < due => self.fetching.push((wanted, ticket, due)),
                None => {}
            }
        }
        for (game, examined, ticket) in std::mem::take(&mut self.examining) {
            match ticket.take() {
                Some(Answer::Evidence(evidence)) => {
                    self.examined[game as usize].push(Examined { evidence, ..examined });
                    self.examined[game as usize].sort_by_key(|it| std::cmp::Reverse(it.at));
                }
                Some(_) => {}
                None => self.examining.push((game, examined, ticket)),
            }
        }
        while self.fetching.len() < AT_ONCE
            && let Some(wanted) = self.waiting.pop_front()
        {
            let ticket = cx.storage.look_up(wanted.id);
            self.fetching.push((wanted, ticket, cx.now + PATIENCE));
        }
    }

    fn read(
        &mut self,
        &Wanted { id, kind, seat, is_examined }: &Wanted,
        game: &AnyGame,
        at: Timestamp,
        cx: &mut Context,
    ) {
        if let AnyGame::Blocks(game) = game {
            self.feats.insert(id, Feats::of(game, seat));
        }
        if is_examined {
            let ticket = cx.engines.start(examination(game, seat));
            self.examining.push((kind, Examined { id, at, evidence: Vec::new() }, ticket));
        }
    }
}
