//! The keys for one piece, each with its instant, at a pace that a person could keep.

use std::collections::VecDeque;

use fourfive_blocks::{
    Button, Event, Game, Hands, Input, Micros, Reach, Seat, State, TimedRoute, Timing,
};

use crate::retro::Stacker;
use crate::{Computer, Move};

#[derive(Clone, Debug)]
pub(crate) struct Script(VecDeque<(Micros, Input)>);

impl Script {
    /// To `target`, if that was chosen with a network and is within reach; or else to the best place that is.
    pub(crate) fn new(
        state: &State,
        seat: Seat,
        target: Option<Move>,
        earliest_drop: Micros,
    ) -> Self {
        let well = state.players()[seat as usize].well();
        let hands = if well.rules().timing == Timing::Frames {
            Hands::HYPERTAPPING
        } else {
            Hands::ORDINARY
        };
        let target = target
            .filter(|_| Computer::searches_under(well.rules()) || Stacker::at(well).is_some());
        let chosen = way_to(&Reach::of(state, seat).with_hands(hands), target);

        let mut inputs = VecDeque::from_iter(chosen.iter().flat_map(TimedRoute::inputs).copied());
        let steered = chosen.map_or(state.now(), |way| way.ends_at());
        let drop_at = earliest_drop.max(steered + hands.gap);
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

fn way_to(reach: &Reach, target: Option<Move>) -> Option<TimedRoute> {
    let (mut ways, mut moves) = (Vec::new(), Vec::new());
    for way in reach.routes() {
        let mv = Move { placement: way.placement, spin: way.spin };
        if target.is_some_and(|target| target.is_like(mv)) {
            return Some(way);
        }
        ways.push(way);
        moves.push(mv);
    }
    let (_, best) = Computer::best_at_once(reach.well(), &moves)?;
    Some(ways.swap_remove(moves.iter().position(|mv| mv.is_like(best))?))
}
