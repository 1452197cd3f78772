//! What Practice adds to a game: edits, and a way back.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::controller::Controller;
use crate::event::Log;
use crate::{Board, Cell, Scene, Tile, Well};

/// A change that is made to a game of Practice other than by playing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Edit {
    /// Back to before the last lock or edit of the board.
    Undo,
    /// Forward again.
    Redo,
    /// Back to the board and the pieces as they were last painted or loaded. It can be undone.
    Retry,
    /// Fills or empties a cell of the well. A run of these is one stroke, and is undone as one.
    Paint(Cell, Option<Tile>),
    /// Ends a stroke.
    LiftBrush,
    /// Replaces the board and the pieces.
    Load(Box<Scene>),
    /// Sets gravity to that of this level; 0 turns it off.
    Gravity(u8),
    /// Whether a piece that is placed with a finesse fault must be placed again.
    Strict(bool),
    /// Whether a resting piece locks by itself although gravity is off. It does so in replays of
    /// version 3 and earlier.
    LockWithoutGravity(bool),
}

/// A place that an undo can return to. Wells are shared, so that a game is cheap to copy.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checkpoint {
    /// As its piece appeared.
    well: Arc<Well>,
    /// As the player last set it up, if they have.
    set_up: Option<Arc<Well>>,
}

impl Checkpoint {
    fn at_set_up(well: Arc<Well>) -> Self {
        Self { set_up: Some(Arc::clone(&well)), well }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Practice {
    checkpoint: Checkpoint,
    earlier: VecDeque<Checkpoint>,
    later: Vec<Checkpoint>,
    loads: usize,
    is_painting: bool,
    pub(crate) is_strict: bool,
}

impl Practice {
    /// A scene can take a hundred times more memory than file, so their number is bounded too.
    pub(crate) const MOST_LOADS: usize = 100_000;
    const MOST_UNDOS: usize = 200;

    pub(crate) fn new(well: &Well) -> Self {
        let checkpoint = Checkpoint { well: well.clone().into(), set_up: None };
        Self {
            checkpoint,
            earlier: VecDeque::new(),
            later: Vec::new(),
            loads: 0,
            is_painting: false,
            is_strict: false,
        }
    }

    /// Whether `edit` would change anything.
    pub(crate) fn allows(&self, edit: &Edit, controller: &Controller) -> bool {
        match *edit {
            Edit::Undo => !self.earlier.is_empty(),
            Edit::Redo => !self.later.is_empty(),
            Edit::Retry => self.checkpoint.set_up.is_some(),
            Edit::LiftBrush => self.is_painting,
            Edit::Paint(cell, tile) => {
                Board::is_in_well(cell) && controller.well.board().tile(cell) != tile
            }
            Edit::Load(ref scene) => {
                scene.queue.len() <= Scene::LONGEST_QUEUE && self.loads < Self::MOST_LOADS
            }
            Edit::Gravity(level) => controller.timers.gravity != Some(level),
            Edit::LockWithoutGravity(locks) => controller.timers.locks_without_gravity != locks,
            Edit::Strict(is_strict) => self.is_strict != is_strict,
        }
    }

    pub(crate) fn edit(&mut self, edit: &Edit, controller: &mut Controller, log: &mut Log) {
        let was_painting = self.is_painting;
        // The player did not make this edit, so it does not end their stroke.
        self.is_painting &= matches!(edit, Edit::LockWithoutGravity(_));
        match *edit {
            Edit::Undo | Edit::Redo => {
                let is_undo = *edit == Edit::Undo;
                let Some(other) =
                    (if is_undo { self.earlier.pop_back() } else { self.later.pop() })
                else {
                    return;
                };
                let left = core::mem::replace(&mut self.checkpoint, other);
                if is_undo {
                    self.later.push(left)
                } else {
                    self.earlier.push_back(left)
                }
                controller.well = Well::clone(&self.checkpoint.well);
            }
            Edit::Retry => {
                let Some(set_up) = self.checkpoint.set_up.clone() else { return };
                controller.well = Well::clone(&set_up);
                if !Arc::ptr_eq(&set_up, &self.checkpoint.well) {
                    self.note_step(Checkpoint::at_set_up(set_up));
                }
            }
            Edit::LiftBrush => return,
            Edit::Paint(cell, tile) => {
                let mut scene = controller.well.scene();
                scene.board.set(cell, tile);
                controller.well.load(&scene, log);
                let painted = Checkpoint::at_set_up(controller.well.clone().into());
                if was_painting {
                    self.checkpoint = painted;
                } else {
                    self.note_step(painted);
                }
                self.is_painting = true;
            }
            Edit::Load(ref scene) => {
                self.loads += 1;
                controller.well.load(scene, log);
                self.note_step(Checkpoint::at_set_up(controller.well.clone().into()));
            }
            Edit::Gravity(level) => controller.set_gravity(level),
            Edit::LockWithoutGravity(locks) => {
                return controller.timers.locks_without_gravity = locks;
            }
            Edit::Strict(is_strict) => return self.is_strict = is_strict,
        }
        controller.restart_piece(log);
    }

    /// Keeps the lock that has just been made, unless it must be tried again.
    pub(crate) fn piece_locked(
        &mut self,
        is_fault: bool,
        controller: &mut Controller,
        log: &mut Log,
    ) {
        self.is_painting = false;
        if is_fault && self.is_strict {
            controller.well = Well::clone(&self.checkpoint.well);
            controller.restart_piece(log);
        } else {
            let (well, set_up) =
                (controller.well.at_spawn().into(), self.checkpoint.set_up.clone());
            self.note_step(Checkpoint { well, set_up });
        }
    }

    fn note_step(&mut self, next: Checkpoint) {
        self.earlier.push_back(core::mem::replace(&mut self.checkpoint, next));
        if self.earlier.len() > Self::MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.later.clear();
    }
}
