//! The game without a clock: a board, a falling piece, and what each action does to them.

use alloc::vec::Vec;

use crate::queue::Queue;
use crate::rules::TopOut;
use crate::{Action, Board, Cell, Piece, Rules};

/// Where the top-left corner of a new piece's box appears.
const SPAWN: Cell = Cell::new(3, 19);
const LEFT: Cell = Cell::new(-1, 0);
const RIGHT: Cell = Cell::new(1, 0);
const DOWN: Cell = Cell::new(0, -1);

/// Something that happened, for a view to show or sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece locked in these cells.
    Locked([Cell; 4]),
    /// The last lock cleared this row, numbered as it stood before any row fell.
    RowCleared(i8),
    /// The game ended.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    corner: Cell,
}

impl Falling {
    fn cells(self, rules: Rules) -> [Cell; 4] {
        rules.shape(self.piece).map(|offset| self.corner + offset)
    }

    fn shifted(self, offset: Cell) -> Self {
        Self { corner: self.corner + offset, ..self }
    }

    fn turned(self) -> Self {
        let orientation = self.piece.orientation.clockwise();
        Self { piece: Piece { orientation, ..self.piece }, ..self }
    }
}

/// All that a player sees of a game at one instant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    rules: Rules,
    board: Board,
    queue: Queue,
    falling: Option<Falling>,
    score: u64,
    lines: u32,
    level: u32,
    over: bool,
}

impl Well {
    pub(crate) fn new(rules: Rules, board: Board, queue: Queue) -> Self {
        let level = rules.first_level();
        let mut well =
            Self { rules, board, queue, falling: None, score: 0, lines: 0, level, over: false };
        well.spawn();
        well
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The falling piece and its cells. There is none once the game is over.
    pub fn active(&self) -> Option<(Piece, [Cell; 4])> {
        self.falling.map(|falling| (falling.piece, falling.cells(self.rules)))
    }

    /// The coming pieces that the player may see, the next one first.
    pub fn previews(&self) -> impl Iterator<Item = Piece> + '_ {
        self.queue.previews()
    }

    /// The score so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The number of rows cleared so far.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The level, which is 0 throughout under rules that have none.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Carries out `action` and says whether the piece moved; a lock is not a move.
    pub(crate) fn apply(&mut self, action: Action, events: &mut Vec<Event>) -> bool {
        let Some(falling) = self.falling else { return false };
        match action {
            Action::Left => self.move_to(falling.shifted(LEFT)),
            Action::Right => self.move_to(falling.shifted(RIGHT)),
            Action::Clockwise => self.move_to(falling.turned()),
            Action::Land => {
                while self.fall() {}
                self.falling != Some(falling)
            }
            Action::Down | Action::Tick => {
                let fell = self.fall();
                if !fell {
                    self.lock(falling, events);
                }
                fell
            }
        }
    }

    fn fall(&mut self) -> bool {
        self.falling.is_some_and(|falling| self.move_to(falling.shifted(DOWN)))
    }

    fn move_to(&mut self, wanted: Falling) -> bool {
        let fits = self.board.has_room(wanted.cells(self.rules));
        if fits {
            self.falling = Some(wanted);
        }
        fits
    }

    fn lock(&mut self, falling: Falling, events: &mut Vec<Event>) {
        let cells = falling.cells(self.rules);
        self.falling = None;
        self.board.fill(cells, self.rules.locked_tile(falling.piece.kind));
        events.push(Event::Locked(cells));

        let rows = self.board.clear_full_rows(|y| events.push(Event::RowCleared(y)));
        self.lines += rows;
        self.score += self.rules.points_for(rows);
        if self.rules.earns_level(self.score, self.level) {
            self.level += 1;
        }

        self.over = self.rules.limit_row().is_some_and(|row| !self.board.row_is_empty(row));
        if !self.over {
            self.spawn();
        }
        if self.over {
            events.push(Event::Over);
        }
    }

    fn spawn(&mut self) {
        let Some(piece) = self.queue.take(self.rules) else { return };
        let falling = Falling { piece, corner: SPAWN };
        match self.rules.top_out() {
            TopOut::SpawnBlocked => self.over = !self.move_to(falling),
            // These rules let a piece appear on top of locked cells.
            TopOut::RowReached(_) => self.falling = Some(falling),
        }
    }
}
