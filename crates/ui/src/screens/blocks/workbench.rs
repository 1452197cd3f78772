//! What Practice keeps beside its game: the brush, an open fumen, and advice.

use fourfive_blocks::{Edit, Event, FinesseInput, Fumen, Placement, State, Tile, finesse};
use fourfive_blocks_bot::Help;
use fourfive_session::blocks::Request;

use super::help::Advice;
use crate::context::Context;
use crate::well::Play;

/// What can be done in Practice besides playing.
#[derive(Clone, Debug)]
pub(super) enum Tool {
    Edit(Edit),
    Brush(Tile),
    Fumen(Fumen),
    /// Of the open fumen, by index.
    Page(usize),
    Help(Option<Help>),
    /// Show the tools, or hide them, where there is no room for them beside the well.
    Open(bool),
}

pub(super) struct Workbench {
    /// As in [`Tool::Open`].
    pub(super) is_open: bool,
    pub(super) brush: Tile,
    /// With the index of the page that was last loaded.
    pub(super) fumen: Option<(Fumen, usize)>,
    pub(super) help: Option<Advice>,
    /// The keys that the last piece needed, if it was placed with more.
    pub(super) finesse: Option<Vec<FinesseInput>>,
    /// Where the next piece is meant to go.
    pub(super) target: Option<Placement>,
}

impl Workbench {
    pub(super) fn new() -> Self {
        Self {
            is_open: false,
            brush: Tile::Grey,
            fumen: None,
            help: None,
            finesse: None,
            target: None,
        }
    }

    /// The tools stay as they are. What was said of the last position goes.
    pub(super) fn for_a_new_game(self) -> Self {
        Self { finesse: None, target: None, ..self }
    }

    pub(super) fn handle(&mut self, tool: Tool, play: &mut Play, cx: &mut Context) {
        match tool {
            Tool::Edit(Edit::LiftBrush) => play.request(Request::Edit(Edit::LiftBrush), cx),
            Tool::Edit(edit) => {
                play.request(Request::Edit(edit), cx);
                (self.finesse, self.target) = (None, None);
                // Another gravity leaves the position as it was, but not what can be reached.
                self.help =
                    self.help.take().map(|help| Advice::new(help.question.0, play.game().state()));
            }
            Tool::Open(is_open) => self.is_open = is_open,
            Tool::Brush(tile) => self.brush = tile,
            Tool::Fumen(fumen) => {
                self.fumen = Some((fumen, 0));
                self.handle(Tool::Page(0), play, cx);
            }
            Tool::Page(page) => {
                let Some((fumen, index)) = &mut self.fumen else { return };
                let Some(scene) = fumen.scene(page) else { return };
                play.request(Request::Edit(Edit::Load(scene.into())), cx);
                (*index, self.finesse, self.target) = (page, None, fumen.pages()[page].piece);
            }
            Tool::Help(help) => self.help = help.map(|help| Advice::new(help, play.game().state())),
        }
    }

    pub(super) fn update(&mut self, state: &State, is_running: bool, cx: &mut Context) {
        self.help.iter_mut().for_each(|help| help.update(state, is_running, cx));
    }

    /// `event` is one of those that led to `state`.
    pub(super) fn note(&mut self, event: Event, state: &State) {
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
