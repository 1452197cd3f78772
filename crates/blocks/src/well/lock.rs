//! All that follows when a piece locks.

use super::Well;
use super::falling::Falling;
use crate::event::Log;
use crate::rules::margin;
use crate::{Board, Cell, Clear, Event, Goal, Lock, Micros, Placement, Rules, TopOut, routes};

impl Well {
    /// Locks the falling piece where it is.
    pub(crate) fn lock(&mut self, log: &mut Log) {
        let Some(falling) = self.falling.take() else { return };
        let (rules, cells, kind) = (self.rules, falling.cells, falling.piece.kind);
        let spin = falling.spin(rules, &self.board);
        (self.pieces, self.has_held) = (self.pieces + 1, false);
        if rules.top_out == TopOut::Overlap && !self.board.has_room(cells) {
            self.last_lock = None;
            return self.top_out(log);
        }

        // 1. The piece becomes cells, and full rows go.
        self.last_lock = Some((falling.placement(), self.board.is_open_above(cells)));
        fill(&mut self.board, falling.placement(), rules);
        log.note(Event::Locked(cells));
        let mut garbage_rows = 0;
        let rows = self.board.clear_full_rows(|y, is_garbage| {
            garbage_rows += u32::from(is_garbage);
            log.note(Event::RowCleared(y));
        });
        self.lines += rows;
        self.tally.count(kind, rows, garbage_rows);

        // 2. Score, attack and level. A board that was set up can clear more than a piece could.
        let (lines, is_perfect) = (rows.min(4) as u8, self.board.is_empty());
        let lock = Lock { kind, lines, spin, is_perfect, clears_garbage: garbage_rows > 0 };
        let clear = self.chains.judge(lock, rules.attack).filter(|_| rules.judges_clears());
        self.reward(rows, clear);
        if let Some(clear) = clear {
            log.note(Event::Scored(clear));
            self.send(clear, log);
        }

        // 3. Garbage.
        let risen = self.garbage.rise(&mut self.board, rows > 0, log.now);
        if let Some(rows @ 1..) = risen {
            log.note(Event::GarbageRose(rows));
        }

        // 4. The next piece, if the game goes on.
        let has_topped_out = risen.is_none() || is_locked_too_high(rules, &self.board, cells, rows);
        match rules.entry_delay(self.level, falling.origin.y, rows > 0, log.now) {
            _ if has_topped_out => self.top_out(log),
            Micros::ZERO => self.spawn(log),
            delay => self.entry_delay = Some(delay),
        }
    }

    /// Whether locking the falling piece, or the one from hold, at `placement` would top out. Garbage
    /// is left aside, and so is a next piece that the player cannot see.
    pub fn would_top_out(&self, placement: Placement) -> bool {
        let (rules, kind, mut board) = (self.rules(), placement.piece.kind, self.board.clone());
        fill(&mut board, placement, rules);
        let rows = board.clear_full_rows(|_, _| {});
        let is_first_preview =
            self.hold().is_none() && self.active().is_some_and(|(piece, _)| piece.kind != kind);
        let next = self.previews().nth(usize::from(is_first_preview));
        let has_no_room = |piece| match Falling::spawned(piece, rules, &board, rows > 0) {
            Some(next) if rules.top_out == TopOut::Overlap && !board.has_room(next.cells) => {
                let ways_out = routes(rules, self.setup.kicks, &board, piece);
                ways_out.iter().all(|route| !board.has_room(route.placement.cells))
            }
            next => next.is_none(),
        };
        is_locked_too_high(rules, &board, placement.cells, rows) || next.is_some_and(has_no_room)
    }

    fn reward(&mut self, rows: u32, clear: Option<Clear>) {
        let (rules, before) = (self.rules, self.level);
        let level = |score| self.level_after(score, self.lines, rows);
        // One table pays by the level after the clear, and one kind of level rises by the score.
        let score = self.score + rules.scoring.of_lock(rows, clear, [before, level(self.score)]);
        (self.score, self.level) = (score, level(score));
    }

    /// `lines` include the `rows` that a lock has just cleared.
    pub(super) fn level_after(&self, score: u64, lines: u32, rows: u32) -> u32 {
        match self.setup.mode.speeds_up() {
            true => self.rules.levels.after_lock(self.level, self.setup.level, score, lines, rows),
            false => self.level,
        }
    }

    fn send(&mut self, clear: Clear, log: &mut Log) {
        let table = self.rules.attack;
        let factor = margin::attack_factor(self.margin_clock(log.now).unwrap_or_default());
        for rows in table.parts(clear, factor).into_iter().filter(|&rows| rows > 0) {
            self.attack = self.attack.saturating_add(rows);
            let sent = self.garbage.cancel(rows, table.is_in_opening(self.pieces));
            if sent > 0 && self.setup.mode.goal() == Goal::Rounds {
                // A replay holds an attack in one byte, and no well survives even that.
                log.note(Event::AttackSent(sent.min(u8::MAX.into())));
            }
        }
    }
}

fn fill(board: &mut Board, placement: Placement, rules: Rules) {
    let tile = rules.locked_tile(placement.piece.kind);
    let is_kept = |&cell: &Cell| rules.top_out != TopOut::Overlap || Board::is_in_well(cell);
    placement.cells.into_iter().filter(is_kept).for_each(|cell| board.set(cell, Some(tile)));
}

/// Whether a piece that locked at `cells`, cleared so many rows and left `board` ends the game.
fn is_locked_too_high(rules: Rules, board: &Board, cells: [Cell; 4], cleared: u32) -> bool {
    match rules.top_out {
        TopOut::BlockOut | TopOut::Clutch | TopOut::Overlap => false,
        TopOut::RowReached(row) => !board.row_is_empty(row.into()),
        TopOut::BlockOrLockOut => {
            cleared == 0 && cells.iter().all(|cell| cell.y >= Board::WELL_HEIGHT as i8)
        }
    }
}
