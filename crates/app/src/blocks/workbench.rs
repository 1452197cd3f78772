//! What Practice keeps beside its game: the brush, an open fumen, and advice.

use std::sync::Arc;

use fourfive_blocks::{
    Edit, Event, Fumen, Game, Placement, Reach, Seat, State, Stroke, Tile, finesse,
};
use fourfive_blocks_bot::Plan;

use super::help::Advice;
use crate::thinker::blocks::Help;

/// What can be done in Practice besides playing.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Edit(Edit),
    Brush(Tile),
    Fumen(Fumen),
    /// Of the open fumen, by index.
    Page(usize),
    Help(Option<Help>),
}

pub(crate) struct Workbench {
    pub(super) brush: Tile,
    /// With the index of the page that was last loaded.
    pub(super) fumen: Option<(Fumen, usize)>,
    pub(super) help: Option<Advice>,
    /// The keys that the last piece needed, if it was placed with more.
    pub(super) finesse: Option<Vec<Stroke>>,
    /// Where the next piece is meant to go.
    pub(super) target: Option<Placement>,
}

impl Workbench {
    pub(super) fn new() -> Self {
        Self { brush: Tile::Grey, fumen: None, help: None, finesse: None, target: None }
    }

    pub(crate) fn help_wanted(&self) -> Option<(Help, Arc<Reach>)> {
        let help = self.help.as_ref().filter(|help| !help.is_answered)?;
        Some((help.question.0, Arc::clone(&help.reach)))
    }

    pub(crate) fn receive_help(&mut self, plan: Plan) {
        if let Some(help) = &mut self.help {
            (help.plan, help.is_answered) = (Some(plan), true);
        }
    }

    pub(super) fn handle(&mut self, request: Request, game: &mut Game) {
        match request {
            Request::Edit(edit) => {
                game.edit(edit);
                (self.finesse, self.target) = (None, None);
                // Another gravity leaves the position as it was, but not what can be reached.
                self.help = self.help.take().map(|help| Advice::new(help.question.0, game.state()));
            }
            Request::Brush(tile) => self.brush = tile,
            Request::Fumen(fumen) => {
                self.fumen = Some((fumen, 0));
                self.handle(Request::Page(0), game);
            }
            Request::Page(page) => {
                let Some((fumen, index)) = &mut self.fumen else { return };
                let Some(scene) = fumen.scene(page) else { return };
                game.edit(Edit::Load(scene.into()));
                (*index, self.finesse, self.target) = (page, None, fumen.pages()[page].piece);
            }
            Request::Help(help) => self.help = help.map(|help| Advice::new(help, game.state())),
        }
        self.follow(game.state(), &[]);
    }

    /// `events` are those that led to `state`.
    pub(super) fn follow(&mut self, state: &State, events: &[(Seat, Event)]) {
        self.help.iter_mut().for_each(|help| help.follow(state));
        for &(_, event) in events {
            match (event, state.practice_options()) {
                (Event::Locked(_), _) => (self.finesse, self.target) = (None, None),
                (Event::FinesseFault(placement), Some((_, is_strict))) => {
                    self.finesse = Some(finesse(placement));
                    self.target = is_strict.then_some(placement);
                }
                _ => {}
            }
        }
    }
}
