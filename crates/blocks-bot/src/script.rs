//! The keys for one piece, each with its instant, at a pace that a person could keep.

use std::collections::VecDeque;

use fourfive_blocks::{Button, Event, Game, Input, Micros, Reach, Seat, State};

use crate::heuristic::Heuristic;
use crate::{Computer, Move};

#[derive(Clone, Debug)]
pub(crate) struct Script(VecDeque<(Micros, Input)>);

impl Script {
    /// To `target`, if the search chose that and it is within reach; or else to the best place that is.
    pub(crate) fn new(
        state: &State,
        seat: Seat,
        target: Option<Move>,
        earliest_drop: Micros,
    ) -> Self {
        let reach = Reach::of(state, seat);
        let (ways, well) = (Vec::from_iter(reach.routes()), reach.well());
        let moves = Vec::from_iter(
            ways.iter().map(|way| Move { placement: way.placement, spin: way.spin }),
        );
        let index_of = |wanted: Move| moves.iter().position(|mv| mv.is_like(wanted));
        let searched = target.filter(|_| Computer::searches_under(well.rules())).and_then(index_of);
        let chosen = searched.or_else(|| index_of(Heuristic::best_among(well, &moves)?.1));

        let mut inputs =
            VecDeque::from_iter(chosen.iter().flat_map(|&it| ways[it].inputs()).copied());
        let steered = chosen.map_or(state.now(), |it| ways[it].ends_at());
        let drop_at = earliest_drop.max(steered + Reach::KEY_GAP);
        match well.rules().has_hard_drop() {
            true => {
                inputs.extend([Input::Press, Input::Release].map(|it| (drop_at, it(Button::Drop))))
            }
            // The next script begins by letting it go.
            false => inputs.push_back((drop_at, Input::Press(Button::Down))),
        }
        Self(inputs)
    }

    pub(crate) fn due(&self) -> Option<Micros> {
        self.0.front().map(|&(at, _)| at)
    }

    /// Gives the inputs that are due, and returns what they caused.
    pub(crate) fn play(&mut self, game: &mut Game, seat: Seat) -> Vec<(Seat, Event)> {
        let (now, mut events) = (game.state().now(), Vec::new());
        while let Some((_, input)) = self.0.pop_front_if(|(at, _)| *at <= now) {
            events.extend(game.input_from(seat, input));
        }
        events
    }
}
