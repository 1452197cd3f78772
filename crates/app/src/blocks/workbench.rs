//! What Practice keeps beside its game: the brush, an open fumen, and advice.

use fourfive_blocks::{Edit, Event, Fumen, Game, Placement, Seat, State, Stroke, Tile, finesse};
use fourfive_blocks_bot::{Plan, Sight};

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

    pub(crate) fn help_wanted(&self) -> Option<(Help, Sight)> {
        self.help.as_ref().filter(|help| help.plan.is_none()).map(|help| help.question.clone())
    }

    pub(crate) fn receive_help(&mut self, plan: Plan) {
        if let Some(help) = &mut self.help {
            help.plan = Some(plan);
        }
    }

    pub(super) fn handle(&mut self, request: Request, game: &mut Game) {
        match request {
            Request::Edit(edit) => {
                game.edit(edit);
                (self.finesse, self.target) = (None, None);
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
            Request::Help(help) => {
                let ask =
                    |help| Advice { question: Advice::question(help, game.well()), plan: None };
                self.help = help.map(ask);
            }
        }
        self.follow(game.state(), &[]);
    }

    /// `events` are those that led to `state`.
    pub(super) fn follow(&mut self, state: &State, events: &[(Seat, Event)]) {
        // A plan is dropped as soon as it is for another position.
        if let Some(help) = &mut self.help {
            let question = Advice::question(help.question.0, state.well());
            if question != help.question {
                *help = Advice { question, plan: None };
            }
        }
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
