//! What ends a game that its players do not: a deadline, or an absence for which others would wait.

use std::time::Duration;

use fourfive_protocol::{Deadline, Presence, Request, Stage};

use super::{GRACE, Room, Saved, Table};

const DAY: u64 = 86_400;
/// A server that is running takes a room up within seconds of its deadline.
const SURELY_DOWNTIME: u64 = 600;

/// A player whose deadline passed while no server ran gets another day.
pub(super) fn forgive_downtime(saved: &mut Saved, now: Duration) {
    let missed =
        saved.room.deadline.iter_mut().filter(|it| it.at + SURELY_DOWNTIME < now.as_secs());
    missed.for_each(|deadline| deadline.at = now.as_secs() + DAY);
}

impl Room {
    pub(super) fn referee(&mut self, now: Duration) {
        match (self.saved.room.stage, self.saved.room.fixture) {
            (Stage::Playing, _) if self.saved.room.terms.game.days() > 0 => self.keep_deadline(now),
            (Stage::Waiting, Some(_)) if now >= self.opened_at + GRACE => self.call_off(),
            (Stage::Playing, Some(fixture)) => self.forfeit_the_gone(fixture.tournament, now),
            _ => {}
        }
    }

    fn keep_deadline(&mut self, now: Duration) {
        let (Table::Gomoku(board), room) = (&mut self.table, &mut self.saved.room) else { return };
        let seat = board.0.contest().actor() as usize;
        match room.deadline.filter(|deadline| deadline.seat == seat) {
            Some(deadline) if now.as_secs() >= deadline.at => board.0.lose_on_time(),
            Some(_) => {}
            None => {
                let at = now.as_secs() + DAY * u64::from(room.terms.game.days());
                (room.deadline, self.audience.must_save) = (Some(Deadline { seat, at }), true);
            }
        }
    }

    /// In a tournament, whoever has come wins.
    fn call_off(&mut self) {
        let room = &mut self.saved.room;
        let is_tournament = room.fixture.is_some_and(|fixture| fixture.tournament);
        let present = room.seats.iter().position(|seat| seat.presence == Presence::Here);
        room.fixture.iter_mut().for_each(|fixture| fixture.unplayed = true);
        self.saved.finish(present.filter(|_| is_tournament));
        self.audience.must_save = true;
    }

    /// With both gone, a Gomoku clock decides. Blocks would wait for ever for its next round.
    fn forfeit_the_gone(&mut self, is_tournament: bool, now: Duration) {
        let (room, turn) = (&self.saved.room, self.saved.room.turn);
        let gone = Vec::from_iter(
            self.saved.people().filter(|&seat| room.seats[seat].presence == Presence::Gone),
        );
        if gone.len() == 1 && is_tournament || gone.len() == 2 && room.gomoku.is_none() {
            gone.into_iter().for_each(|seat| _ = self.request(seat, turn, Request::Resign, now));
        }
    }
}
