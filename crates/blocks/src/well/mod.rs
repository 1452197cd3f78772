//! The game without a clock: a board, a falling piece, and what each action does to them.

mod falling;
mod garbage;
mod lock;
mod queue;
mod routes;
mod tally;

use alloc::vec::Vec;

pub(crate) use self::falling::Falling;
use self::garbage::Garbage;
pub(crate) use self::queue::Queue;
pub use self::queue::pieces_of;
pub use self::routes::{Route, routes};
pub use self::tally::Tally;
use crate::event::Log;
use crate::rules::margin;
use crate::{
    Action, Board, Cell, Chains, Event, Goal, Kind, Micros, Piece, Placement, Randomiser, Rules,
    Setup, Turn,
};

const LEFT: Cell = Cell::new(-1, 0);
const RIGHT: Cell = Cell::new(1, 0);

/// A board and the pieces to play on it: what Practice can be set to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scene {
    /// The locked cells.
    pub board: Board,
    /// The falling piece, and then those that follow. Random bags come after them.
    pub queue: Vec<Kind>,
    /// The piece in hold.
    pub hold: Option<Kind>,
    /// Of the random bags. With none they go on as they would have.
    pub seed: Option<u64>,
}

impl Scene {
    /// The most pieces that Practice takes.
    pub const LONGEST_QUEUE: usize = 500;
}

/// All that a player sees of a game at one instant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Well {
    setup: Setup,
    rules: Rules,
    board: Board,
    queue: Queue,
    falling: Option<Falling>,
    hold: Option<Kind>,
    has_held: bool,
    chains: Chains,
    garbage: Garbage,
    /// ARE: how long the next piece waits, if it did not spawn at the lock.
    entry_delay: Option<Micros>,
    /// The last piece locked, and whether it could have been dropped there from above.
    last_lock: Option<(Placement, bool)>,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    attack: u32,
    tally: Tally,
    /// When the first piece appeared.
    began: Option<Micros>,
    over: bool,
}

impl Well {
    /// The first piece is still in the queue, until [`spawn`](Self::spawn).
    pub(crate) fn new(setup: Setup, mut board: Board, queue: Queue) -> Self {
        let dig_rows = if setup.mode.goal() == Goal::Dig { setup.goal.into() } else { 0 };
        let mut garbage = Garbage::new(setup.seed, setup.garbage_per_lock.into(), dig_rows);
        garbage.rise(&mut board, false, Micros::ZERO);
        Self {
            setup,
            rules: setup.rules(),
            board,
            queue,
            falling: None,
            hold: None,
            has_held: false,
            chains: Chains::default(),
            garbage,
            entry_delay: None,
            last_lock: None,
            score: 0,
            lines: 0,
            level: setup.rules().levels.first(setup.level),
            pieces: 0,
            attack: 0,
            tally: Tally::default(),
            began: None,
            over: false,
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The falling piece and its cells. There is none before the game begins, during ARE, or after a top-out.
    pub fn active(&self) -> Option<(Piece, [Cell; 4])> {
        self.falling.map(|falling| (falling.piece, falling.cells))
    }

    /// Where the falling piece would land.
    pub fn ghost(&self) -> Option<[Cell; 4]> {
        self.falling.map(|falling| falling.lowered(self.board.room_below(falling.cells)).cells)
    }

    /// The coming pieces that the player may see, the next one first.
    pub fn previews(&self) -> impl Iterator<Item = Piece> + '_ {
        self.queue.known().take(self.rules.previews.into())
    }

    /// The pieces that are left in the bag after the previews, in no telling order: what a player
    /// knows by counting. There are none between two bags, or without bags.
    pub fn rest_of_bag(&self) -> impl Iterator<Item = Kind> + '_ {
        let hidden = || self.queue.known().skip(self.rules.previews.into());
        let is_counted = self.rules.randomiser == Randomiser::SevenBag;
        Kind::ALL
            .into_iter()
            .filter(move |&kind| is_counted && hidden().any(|piece| piece.kind == kind))
    }

    /// The combo and the back-to-back that the next clear would build on.
    pub fn chains(&self) -> Chains {
        self.chains
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// Whether hold is still unused for this piece.
    pub fn can_hold(&self) -> bool {
        !self.has_held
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

    /// The frames that a piece will take to fall a row, once so many more lines have been cleared.
    pub fn frames_per_row_after(&self, lines: u32) -> u64 {
        self.rules.gravity.frames(self.level_after(self.score, self.lines + lines, lines))
    }

    /// The number of pieces locked so far.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// The rows of garbage made so far, whether they were sent or cancelled others.
    pub fn attack(&self) -> u32 {
        self.attack
    }

    /// The other counts that players go by.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The time that a row takes at that instant of the game. Zero is instant.
    pub fn fall_interval(&self, now: Micros) -> Micros {
        self.margin_clock(now)
            .map_or_else(|| self.rules.fall_interval(self.level), margin::fall_interval)
    }

    /// The time played, where there is margin time.
    fn margin_clock(&self, now: Micros) -> Option<Micros> {
        let applies = self.rules.margin && self.setup.mode.goal() == Goal::Rounds;
        applies.then(|| now - self.began.unwrap_or(now))
    }

    /// The attacks that wait to rise, oldest first: their rows, and the instant from which they may.
    pub fn incoming(&self) -> impl Iterator<Item = (u32, Micros)> + '_ {
        self.garbage.waiting()
    }

    /// In Dig, the grey rows that are left, on the board or still to come.
    pub fn rows_to_dig(&self) -> u32 {
        self.board.grey_rows() + self.garbage.dig_rows_to_come()
    }

    /// The last piece to lock, where it was before any row fell or rose.
    pub fn last_lock(&self) -> Option<Placement> {
        self.last_lock.map(|(placement, _)| placement)
    }

    /// Whether the player has topped out.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The board, and the pieces that the player knows of.
    pub fn scene(&self) -> Scene {
        // In Practice the player may have set more pieces than the previews show.
        let known = if self.setup.mode.goal() == Goal::Free {
            usize::MAX
        } else {
            self.rules.previews.into()
        };
        let pieces =
            self.active().map(|(piece, _)| piece).into_iter().chain(self.queue.known().take(known));
        Scene {
            board: self.board.clone(),
            queue: pieces.map(|piece| piece.kind).collect(),
            hold: self.hold,
            seed: None,
        }
    }

    /// The scene from which Practice deals the very pieces that this game would.
    pub fn continuation(&self) -> Scene {
        let mut queue = self.queue.clone();
        let mut kinds = Vec::from_iter(self.active().map(|(piece, _)| piece.kind));
        // Practice can draw only bags by itself.
        if self.rules.randomiser == Randomiser::SevenBag {
            kinds.extend(queue.known().map(|piece| piece.kind));
        } else {
            let coming = core::iter::from_fn(|| queue.take(self.rules)).map(|piece| piece.kind);
            kinds.extend(coming.take(Scene::LONGEST_QUEUE - 1));
        }
        kinds.truncate(Scene::LONGEST_QUEUE);
        Scene { queue: kinds, seed: queue.seed(), ..self.scene() }
    }

    pub(crate) fn add_points(&mut self, points: u64) {
        self.score += points;
    }

    /// The last lock, if no tuck or spin was needed for it.
    pub(crate) fn last_open_lock(&self) -> Option<Placement> {
        self.last_lock.filter(|&(_, is_open)| is_open).map(|(placement, _)| placement)
    }

    /// The well with its piece put back where it appeared, if it fits there.
    pub(crate) fn at_spawn(&self) -> Self {
        let mut well = self.clone();
        if let Some(falling) = self.falling {
            well.move_to(Falling::new(Piece::north(falling.piece.kind), self.rules()));
        }
        well
    }

    pub(crate) fn is_grounded(&self) -> bool {
        self.falling.is_some_and(|falling| !self.board.has_room(falling.lowered(1).cells))
    }

    /// How many rows the falling piece can fall.
    pub(crate) fn room_below(&self) -> u8 {
        self.falling.map_or(0, |falling| self.board.room_below(falling.cells))
    }

    /// The row of the falling piece's lowest cell.
    pub(crate) fn lowest_row(&self) -> Option<i8> {
        self.falling?.cells.iter().map(|cell| cell.y).min()
    }

    pub(crate) fn entry_delay(&self) -> Option<Micros> {
        self.entry_delay
    }

    pub(crate) fn receive(&mut self, rows: u32, hole: Option<u8>, ready_at: Micros) {
        self.garbage.receive(rows, hole, ready_at);
    }

    /// From now on the pieces are those that are dealt, and not the seed's.
    pub(crate) fn await_deals(&mut self) {
        self.queue = Queue::fixed([]);
    }

    pub(crate) fn deal(&mut self, kinds: &[Kind]) {
        self.queue.deal(kinds, self.rules);
    }

    /// Carries out `action` and says whether the piece moved or was exchanged; a lock is neither.
    pub(crate) fn apply(&mut self, action: Action, log: &mut Log) -> bool {
        let Some(falling) = self.falling else { return false };
        match action {
            Action::Left => self.move_to(falling.shifted(LEFT)),
            Action::Right => self.move_to(falling.shifted(RIGHT)),
            Action::Clockwise => self.turn(falling, Turn::Clockwise),
            Action::Anticlockwise => self.turn(falling, Turn::Anticlockwise),
            Action::Half => self.turn(falling, Turn::Half),
            Action::Hold => self.exchange(falling, log),
            Action::Land => self.fall(u8::MAX, 1) > 0,
            Action::Down | Action::Tick => {
                let fell = self.fall(1, (action == Action::Down).into()) > 0;
                if !fell && !self.rules.has_lock_delay() {
                    self.lock(log);
                }
                fell
            }
            Action::Drop => {
                let rows = self.fall(u8::MAX, 2);
                self.falling
                    .inspect(|landed| log.note(Event::HardDropped(landed.placement(), rows)));
                self.lock(log);
                false
            }
        }
    }

    /// Returns how many of `most` rows the piece fell. Not every score table pays for them.
    pub(crate) fn fall(&mut self, most: u8, points_per_row: u64) -> u8 {
        let Some(falling) = self.falling else { return 0 };
        let rows = match most {
            1 => (!self.is_grounded()).into(),
            _ => self.board.room_below(falling.cells).min(most),
        };
        if rows > 0 {
            self.falling = Some(falling.lowered(rows));
        }
        if self.rules.scoring.pays_for_drops() {
            self.score += points_per_row * u64::from(rows);
        }
        rows
    }

    fn move_to(&mut self, wanted: Falling) -> bool {
        let fits = self.board.has_room(wanted.cells);
        if fits {
            self.falling = Some(wanted);
        }
        fits
    }

    fn turn(&mut self, falling: Falling, turn: Turn) -> bool {
        let turned = falling.kicked(turn, self.rules(), self.setup.kicks, &self.board);
        self.falling = turned.or(self.falling);
        turned.is_some()
    }

    fn exchange(&mut self, falling: Falling, log: &mut Log) -> bool {
        if core::mem::replace(&mut self.has_held, true) {
            return false;
        }
        self.falling = None;
        if let Some(kind) = self.hold.replace(falling.piece.kind) {
            self.queue.put_back(Piece::north(kind));
        }
        self.spawn(log);
        true
    }

    /// Brings in the next piece, or ends the game.
    pub(crate) fn spawn(&mut self, log: &mut Log) {
        let rules = self.rules;
        self.entry_delay = None;
        self.began.get_or_insert(log.now);
        let Some(piece) = self.queue.take(rules) else { return };
        self.falling = Falling::spawned(piece, rules, &self.board, self.chains.clears_in_a_row > 0);
        if self.falling.is_none() {
            self.queue.put_back(piece);
            self.top_out(log);
        }
    }

    /// Practice has no end: the board is emptied instead.
    fn top_out(&mut self, log: &mut Log) {
        if self.setup.mode.goal() == Goal::Free {
            self.board = Board::default();
            return self.spawn(log);
        }
        self.over = true;
        log.note(Event::Over);
    }

    /// Replaces the board and the pieces. The first appears as high as it must, so that no board is
    /// lost for being tall.
    pub(crate) fn load(&mut self, scene: &Scene, log: &mut Log) {
        (self.board, self.hold, self.has_held, self.falling) =
            (scene.board.clone(), scene.hold, false, None);
        self.entry_delay = None;
        self.queue.replace(&scene.queue, scene.seed);
        let Some(piece) = self.queue.take(self.rules()) else { return };
        let falling = Falling::new(piece, self.rules());
        if !(0..Board::WELL_HEIGHT as i8)
            .any(|rows| self.move_to(falling.shifted(Cell::new(0, rows))))
        {
            self.queue.put_back(piece);
            self.top_out(log);
        }
    }
}
