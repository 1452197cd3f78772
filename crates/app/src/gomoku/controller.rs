//! Between the window and the rules: a game that is not started, in play, or over.

use std::time::Duration;

use fourfive_gomoku::{Game, IllegalMove, Move, Point};
use fourfive_store::SavedGame;

use super::pointing::Pointing;

/// What a player can do to the game. Any question has been answered by the time one is made.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    Click(Point),
    /// Place a stone where the keyboard points.
    Enter,
    Undo,
    Resign,
}

/// Why the last request placed no stone.
#[derive(Clone, Debug)]
pub(super) enum Refusal {
    Illegal(Point, IllegalMove),
    NotAPoint(String),
}

pub(crate) struct Controller {
    game: Game,
    is_started: bool,
    pointing: Pointing,
    refusal: Option<Refusal>,
    placed_at: Option<Duration>,
    must_save: bool,
}

impl Controller {
    pub(crate) fn new(game: Game, is_started: bool) -> Self {
        let pointing = Pointing::new(game.position().size());
        Self { game, is_started, pointing, refusal: None, placed_at: None, must_save: false }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn is_started(&self) -> bool {
        self.is_started
    }

    pub(crate) fn is_in_play(&self) -> bool {
        self.is_started && self.game.outcome().is_none()
    }

    /// Whether leaving now would leave a game half played.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_in_play() && !self.game.moves().is_empty()
    }

    pub(crate) fn pointing(&self) -> &Pointing {
        &self.pointing
    }

    pub(crate) fn pointing_mut(&mut self) -> &mut Pointing {
        &mut self.pointing
    }

    pub(super) fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// When the last stone was placed, if it was by the last request.
    pub(super) fn placed_at(&self) -> Option<Duration> {
        self.placed_at
    }

    pub(crate) fn handle(&mut self, request: Request, now: Duration) {
        let before = (self.game.moves().len(), self.game.outcome());
        (self.refusal, self.placed_at) = (None, None);
        match request {
            Request::Undo => self.game.undo(),
            _ if !self.is_in_play() => {}
            Request::Resign => self.game.resign(),
            Request::Click(point) => {
                self.pointing.rest_on(point);
                self.place(point, now);
            }
            Request::Enter => match self.pointing.choose() {
                Ok(Some(point)) => self.place(point, now),
                Ok(None) => {}
                Err(typed) => self.refusal = Some(Refusal::NotAPoint(typed)),
            },
        }
        self.must_save |= before != (self.game.moves().len(), self.game.outcome());
    }

    /// The game, if it has changed since it was last taken.
    pub(crate) fn take_save(&mut self) -> Option<SavedGame> {
        std::mem::take(&mut self.must_save).then(|| SavedGame::Gomoku(self.game.clone().into()))
    }

    fn place(&mut self, point: Point, now: Duration) {
        match self.game.play(Move::Place(point)) {
            Ok(()) => self.placed_at = Some(now),
            Err(cause) => self.refusal = Some(Refusal::Illegal(point, cause)),
        }
    }
}
