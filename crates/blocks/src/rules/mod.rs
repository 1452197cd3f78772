//! A rule set as a value. Each field is one choice, and any mix of them plays.

mod attack;
mod chains;
mod course;
mod fields;
pub(crate) mod frames;
mod gravity;
mod kicks;
pub(crate) mod margin;
mod presets;
mod rotation;
mod scoring;
mod shapes;
mod spelling;

pub use self::attack::Attack;
pub use self::chains::{Chains, Clear, Lock};
pub use self::course::{Grade, LAST_LEVEL};
pub use self::fields::{Field, Values};
pub use self::gravity::{Gravity, Levels};
pub use self::kicks::{Kicks, Turn};
pub use self::presets::Preset;
pub use self::rotation::Rotation;
pub use self::scoring::{Scoring, Spin, Spins};
pub use self::spelling::RulesError;
use crate::{Action, Board, Button, Cell, Kind, Micros, Piece, Tile};

/// A rule set. Start from a preset, and change what you like:
///
/// ```
/// use fourfive_blocks::{Game, Mode, Randomiser, Rules, Setup};
///
/// let rules = Rules { randomiser: Randomiser::Uniform, previews: 2, ..Rules::MODERN };
/// let game = Game::new(Setup { custom_rules: Some(rules), ..Setup::new(Mode::Sprint, 1) });
/// assert_eq!(game.well().previews().count(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    /// The shapes, and how they turn.
    pub rotation: Rotation,
    /// The order of the pieces.
    pub randomiser: Randomiser,
    /// How many coming pieces are shown.
    pub previews: u8,
    /// Whether a piece can be put in hold.
    pub hold: bool,
    /// Whether a view shows where the piece would land.
    pub ghost: bool,
    /// Whether a button drops the piece and locks it.
    pub hard_drop: bool,
    /// What Down does.
    pub soft_drop: SoftDrop,
    /// IRS and IHS: whether a turn or hold that is held as a piece spawns can apply to it.
    /// The DAS cut applies only then, too.
    pub initial_actions: bool,
    /// How fast pieces fall at each level.
    pub gravity: Gravity,
    /// When the level rises.
    pub levels: Levels,
    /// The waits between two pieces.
    pub delays: Delays,
    /// When a grounded piece locks.
    pub lock: LockRule,
    /// What counts as a spin.
    pub spins: Spins,
    /// The garbage that clears make.
    pub attack: Attack,
    /// The points that clears and drops earn.
    pub scoring: Scoring,
    /// What ends the game.
    pub top_out: TopOut,
    /// Whether a locked piece keeps its colour. If not, it turns grey.
    pub keeps_colour: bool,
    /// What times the buttons.
    pub timing: Timing,
    /// Whether Versus has margin time, after which gravity and attack grow.
    pub margin: bool,
}

/// What times the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Timing {
    /// Each acts at its instant, and repeats by the player's [`Handling`](crate::Handling).
    Handling,
    /// They are read 60.0988 times a second. DAS, the soft drop, the delays and the lock are counted
    /// in those frames, whatever the other fields and the player's handling say.
    Frames,
}

/// How the next piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Randomiser {
    /// Any kind, whatever came before.
    Uniform,
    /// The same, and in any orientation.
    UniformTurned,
    /// Shuffled bags of all seven kinds.
    SevenBag,
    /// One of eight is drawn. On the eighth or on a repeat, one of seven is drawn instead.
    Reroll,
}

/// What the Down button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SoftDrop {
    /// Moves down one row, and repeats while held.
    Step,
    /// A sonic drop: lands the piece without locking it.
    Sonic,
    /// Multiplies gravity by the player's soft-drop factor (SDF) while held.
    Factor,
}

/// The time without a piece that follows a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Delays {
    /// ARE, the entry delay, in milliseconds.
    pub are_millis: u16,
    /// What a line clear adds to it.
    pub line_clear_millis: u16,
}

impl Delays {
    /// The next piece spawns at once.
    pub const NONE: Self = Self { are_millis: 0, line_clear_millis: 0 };
}

/// When a piece that rests on something locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LockRule {
    /// At the first step down that is blocked. Gravity keeps its own beat, which no new piece
    /// restarts.
    BlockedStep,
    /// After a lock delay, which a shift or turn restarts.
    MoveReset {
        /// The lock delay.
        millis: u16,
        /// How many restarts there are at each new lowest row.
        resets: u8,
    },
}

impl LockRule {
    /// No timer locks a piece sooner than this, about a frame, or instant gravity could lock
    /// pieces without end in no time.
    pub const SOONEST: Micros = Micros::from_millis(16);
}

/// What ends a game. So does garbage that lifts a cell off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum TopOut {
    /// A new piece does not fit.
    BlockOut,
    /// This row holds a cell after a lock and its clears. A piece may spawn on locked cells.
    RowReached(u8),
    /// A new piece fits neither in its place nor one row higher, or a piece locks wholly above the
    /// well and clears nothing.
    BlockOrLockOut,
    /// A new piece does not fit two rows above its place. After a clear it rises until it does.
    Clutch,
    /// A piece locks where it has spawned on locked cells. Cells that lock above the well are lost.
    Overlap,
}

impl Rules {
    /// Whether a piece can be put in hold.
    pub const fn has_hold(self) -> bool {
        self.hold
    }

    /// Whether clears make garbage.
    pub const fn has_attack(self) -> bool {
        !matches!(self.attack, Attack::None)
    }

    /// Whether a view shows where the piece would land.
    pub const fn has_ghost(self) -> bool {
        self.ghost
    }

    /// Whether a button drops the piece and locks it.
    pub const fn has_hard_drop(self) -> bool {
        self.hard_drop
    }

    /// Whether a grounded piece waits on a timer of its own before it locks.
    pub const fn has_lock_delay(self) -> bool {
        matches!((self.lock, self.timing), (LockRule::MoveReset { .. }, Timing::Handling))
    }

    /// Whether the set-up's [`Kicks`] apply.
    pub const fn has_kicks(self) -> bool {
        matches!(self.rotation, Rotation::Srs)
    }

    /// Whether the shapes and their quarter turns are those of SRS or SRS+.
    pub const fn turns_by_srs(self) -> bool {
        matches!(self.rotation, Rotation::Srs | Rotation::League)
    }

    /// Whether the fewest keys for a placement are known, and the stack never bars their way.
    pub const fn judges_finesse(self) -> bool {
        self.turns_by_srs() && !self.is_instant() && matches!(self.timing, Timing::Handling)
    }

    /// Whether gravity is 20G at every level.
    pub const fn is_instant(self) -> bool {
        matches!(self.gravity, Gravity::Constant { millis: 0 })
    }

    /// Whether combos, back-to-back and perfect clears count for anything.
    pub const fn rewards_chains(self) -> bool {
        self.has_attack() || matches!(self.scoring, Scoring::Guideline)
    }

    /// Whether each [`Clear`] is told. Under the original rules only its rows are.
    pub const fn judges_clears(self) -> bool {
        self.has_attack()
            || !matches!(self.scoring, Scoring::Squares | Scoring::Rows)
            || !matches!(self.spins, Spins::None)
    }

    /// What `button` does, if these rules have it.
    pub fn action_of(self, button: Button, kicks: Kicks) -> Option<Action> {
        let action = match button {
            Button::Left => Action::Left,
            Button::Right => Action::Right,
            Button::Clockwise => Action::Clockwise,
            Button::Anticlockwise => Action::Anticlockwise,
            Button::Half => Action::Half,
            Button::Down if self.allows(Action::Down, kicks) => Action::Down,
            Button::Down => Action::Land,
            Button::Drop => Action::Drop,
            Button::Hold => Action::Hold,
        };
        self.allows(action, kicks).then_some(action)
    }

    /// The actions that these rules have.
    pub fn actions(self, kicks: Kicks) -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(move |&action| self.allows(action, kicks))
    }

    pub(crate) fn allows(self, action: Action, kicks: Kicks) -> bool {
        match action {
            Action::Left | Action::Right | Action::Tick => true,
            Action::Clockwise => self.rotation.has_turn(Turn::Clockwise, kicks),
            Action::Anticlockwise => self.rotation.has_turn(Turn::Anticlockwise, kicks),
            Action::Half => self.rotation.has_turn(Turn::Half, kicks),
            // A tap of Down is over before it has pushed the piece.
            Action::Down | Action::Land if self.timing == Timing::Frames => action == Action::Land,
            Action::Down => self.soft_drop != SoftDrop::Sonic,
            Action::Land => self.soft_drop != SoftDrop::Step,
            Action::Drop => self.hard_drop,
            Action::Hold => self.hold,
        }
    }

    /// The cells of `piece`, as offsets from the top-left corner of its 4 x 4 box or, in the
    /// later rotation systems, from the cell that is its centre as it spawns.
    pub fn shape(self, piece: Piece) -> [Cell; 4] {
        self.rotation.shape(piece)
    }

    /// Where the origin of a new piece's [`shape`](Self::shape) lies.
    pub const fn spawn(self) -> Cell {
        self.rotation.spawn()
    }

    /// The time between two steps of gravity at `level`. Zero is instant.
    pub fn fall_interval(self, level: u32) -> Micros {
        self.gravity.interval(level)
    }

    /// ARE, with the line-clear delay if the piece that locked `now` in that row has cleared.
    pub(crate) fn entry_delay(self, level: u32, row: i8, has_cleared: bool, now: Micros) -> Micros {
        if self.timing == Timing::Frames {
            return frames::entry_delay(row, has_cleared, now);
        }
        let clear = if has_cleared { self.delays.line_clear_millis } else { 0 };
        let delay = Micros::from_millis(u64::from(self.delays.are_millis) + u64::from(clear));
        if self.levels == Levels::Course { course::shrink_wait(delay, level) } else { delay }
    }

    /// The lock rule at `level`.
    pub(crate) fn lock_at(self, level: u32) -> LockRule {
        match self.lock {
            LockRule::MoveReset { millis, resets } if self.levels == Levels::Course => {
                LockRule::MoveReset { millis: course::shrink_lock_delay(millis, level), resets }
            }
            lock => lock,
        }
    }

    /// The row, counted from the floor, that ends the game when a cell stays in it, if any does.
    pub fn limit_row(self) -> Option<usize> {
        match self.top_out {
            TopOut::BlockOut | TopOut::BlockOrLockOut | TopOut::Clutch | TopOut::Overlap => None,
            TopOut::RowReached(row) => Some(row.into()),
        }
    }

    /// How many rows a board may be given with.
    pub const fn height(self) -> usize {
        match self.top_out {
            TopOut::BlockOut | TopOut::RowReached(_) | TopOut::Overlap => Board::WELL_HEIGHT,
            TopOut::BlockOrLockOut | TopOut::Clutch => Board::HEIGHT,
        }
    }

    pub(crate) const fn locked_tile(self, kind: Kind) -> Tile {
        if self.keeps_colour { Tile::Piece(kind) } else { Tile::Grey }
    }
}
