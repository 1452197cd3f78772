//! All that follows when a piece locks.

use super::Well;
use super::falling::Falling;
use crate::event::Log;
use crate::{Board, Cell, Event, Goal, Micros, Placement, Rules, Spin, TopOut};

impl Well {
    /// Locks the falling piece where it is.
    pub(crate) fn lock(&mut self, log: &mut Log) {
        let Some(falling) = self.falling.take() else { return };
        let (rules, cells) = (self.rules, falling.cells);
        let spin = falling.spin(rules, &self.board);

        // 1. The piece becomes cells, and full rows go.
        self.last_lock = Some((falling.placement(), self.board.is_open_above(cells)));
        self.board.fill(cells, rules.locked_tile(falling.piece.kind));
        log.note(Event::Locked(cells));
        let rows = self.board.clear_full_rows(|y| log.note(Event::RowCleared(y)));
        (self.pieces, self.lines, self.has_held) = (self.pieces + 1, self.lines + rows, false);

        // 2. Score, attack and level.
        self.reward(rows, spin, log);

        // 3. Garbage.
        let risen = self.garbage.rise(&mut self.board, rows > 0, log.now);
        if let Some(rows @ 1..) = risen {
            log.note(Event::GarbageRose(rows));
        }

        // 4. The next piece, if the game goes on.
        let has_topped_out = risen.is_none() || is_locked_too_high(rules, &self.board, cells, rows);
        match rules.delays.after_lock(rows > 0) {
            _ if has_topped_out => self.top_out(log),
            Micros::ZERO => self.spawn(log),
            delay => self.entry_delay = Some(delay),
        }
    }

    /// Whether locking the falling piece, or the one from hold, at `placement` would top out. Garbage
    /// is left aside, and so is a next piece that the player cannot see.
    pub fn would_top_out(&self, placement: Placement) -> bool {
        let (rules, kind, mut board) = (self.rules(), placement.piece.kind, self.board.clone());
        board.fill(placement.cells, rules.locked_tile(kind));
        let rows = board.clear_full_rows(|_| {});
        let is_first_preview =
            self.hold().is_none() && self.active().is_some_and(|(piece, _)| piece.kind != kind);
        let next = self.previews().nth(usize::from(is_first_preview));
        is_locked_too_high(rules, &board, placement.cells, rows)
            || next.is_some_and(|piece| Falling::spawned(piece, rules, &board).is_none())
    }

    fn reward(&mut self, rows: u32, spin: Spin, log: &mut Log) {
        let rules = self.rules;
        // A board that was set up with full rows can clear more than a piece could.
        let judge = || self.chains.judge(rows.min(4) as u8, spin, self.board.is_empty());
        let clear = rules.judges_clears().then(judge).flatten();
        self.score += rules.scoring.of_lock(rows, clear, self.level);
        if self.setup.mode.speeds_up() {
            self.level =
                rules.levels.after_lock(self.level, self.setup.level, self.score, self.lines);
        }
        let Some(clear) = clear else { return };
        log.note(Event::Scored(clear));
        let attack = rules.attack.of(clear);
        self.attack += attack;
        let sent = self.garbage.cancel(attack);
        if sent > 0 && self.setup.mode.goal() == Goal::Rounds {
            log.note(Event::AttackSent(sent));
        }
    }
}

/// Whether a piece that locked at `cells`, cleared so many rows and left `board` ends the game.
fn is_locked_too_high(rules: Rules, board: &Board, cells: [Cell; 4], cleared: u32) -> bool {
    match rules.top_out {
        TopOut::BlockOut => false,
        TopOut::RowReached(row) => !board.row_is_empty(row.into()),
        TopOut::BlockOrLockOut => {
            cleared == 0 && cells.iter().all(|cell| cell.y >= Board::WELL_HEIGHT as i8)
        }
    }
}
