//! Where a player can still bring the falling piece, against gravity and the lock delay.
//!
//! Keys are pressed in a copy of the real game, with the player's own handling, so every way that is
//! found can be played. One that needs quicker [`Hands`] is not found.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use crate::controller::Controller;
use crate::event::Log;
use crate::{
    Action, Button, Cell, FinesseInput, Input, Kind, Micros, Placement, Scene, Seat, Spin, State,
    Well,
};

/// A tap of soft drop lasts this long: one row, at the usual speed on level 1.
const TAP_OF_DOWN: Micros = Micros::from_millis(50);

/// One thing to do with the keys, after which all are up again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeyMove {
    Tap(Button),
    /// Held until the piece can go no further that way.
    Hold(Button),
    /// Until gravity moves the piece.
    Wait,
}

const KEY_MOVES: [KeyMove; 10] = [
    KeyMove::Tap(Button::Clockwise),
    KeyMove::Tap(Button::Anticlockwise),
    KeyMove::Tap(Button::Half),
    KeyMove::Tap(Button::Left),
    KeyMove::Tap(Button::Right),
    KeyMove::Hold(Button::Left),
    KeyMove::Hold(Button::Right),
    KeyMove::Hold(Button::Down),
    KeyMove::Tap(Button::Down),
    KeyMove::Wait,
];

/// How quick a player's fingers are. Every key counts, whichever hand it is under.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hands {
    /// The time before the first press.
    pub reaction: Micros,
    /// The time from one press to the next.
    pub gap: Micros,
}

impl Hands {
    /// Ten presses a second, which is what hints and the coach ask of a player.
    pub const ORDINARY: Self =
        Self { reaction: Micros::from_millis(100), gap: Micros::from_millis(100) };
    /// Just under twelve a second, from the moment that the piece appears: a good player of the
    /// console's game, who has seen it coming.
    pub const HYPERTAPPING: Self = Self { reaction: Micros::ZERO, gap: Micros::from_millis(84) };
}

/// A player at one instant, as the start of all that they could do next.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reach {
    controller: Controller,
    now: Micros,
    hands: Hands,
    /// What has been pressed since the start.
    inputs: Vec<(Micros, Input)>,
}

/// A place where a piece can lock, and a way there in time.
#[derive(Clone, Debug)]
pub struct TimedRoute {
    /// Where the falling piece, or the one from hold, comes to rest.
    pub placement: Placement,
    /// Whether it gets there by a spin.
    pub spin: Spin,
    end: Reach,
}

impl TimedRoute {
    /// Each with its instant in the game. After the last, the piece only has to fall.
    pub fn inputs(&self) -> &[(Micros, Input)] {
        &self.end.inputs
    }

    /// The instant from which it only has to fall.
    pub fn ends_at(&self) -> Micros {
        self.end.now
    }

    /// The next piece, after this one has been dropped.
    pub fn then(&self) -> Reach {
        let mut next =
            Reach::new(self.end.controller.clone(), self.end.now).with_hands(self.end.hands);
        next.act(Controller::drop_piece);
        if let Some(delay) = next.well().entry_delay() {
            next.wait_until(next.now + delay);
        }
        next
    }
}

impl Reach {
    pub(crate) fn new(controller: Controller, now: Micros) -> Self {
        Self { controller, now, hands: Hands::ORDINARY, inputs: Vec::new() }
    }

    /// That of `seat`, who must be in the game, as it stands.
    pub fn of(state: &State, seat: Seat) -> Self {
        Self::new(state.players()[seat as usize].controller.clone(), state.now())
    }

    /// The same player with other hands than the ordinary ones.
    #[must_use]
    pub fn with_hands(self, hands: Hands) -> Self {
        Self { hands, ..self }
    }

    /// What the player sees.
    pub fn well(&self) -> &Well {
        &self.controller.well
    }

    /// The same, if a piece of that kind had just appeared.
    #[must_use]
    pub fn with_piece(&self, kind: Kind) -> Self {
        let scene = Scene {
            board: self.well().board().clone(),
            queue: vec![kind],
            hold: Some(kind),
            seed: None,
        };
        let mut other = self.clone();
        other.let_go();
        other.act(|controller, log| {
            controller.well.load(&scene, log);
            controller.restart_piece(log);
        });
        other
    }

    /// A way to each place that can be reached, the quickest first. They are found as they are asked for.
    pub fn routes(&self) -> impl Iterator<Item = TimedRoute> + use<> {
        let mut search = Search::default();
        for start in self.starts() {
            search.offer(start);
        }
        core::iter::from_fn(move || search.next_route())
    }

    /// Whether `inputs` bring the piece of `placement` there, after a hold if it is not the falling one.
    pub fn leads_to(&self, inputs: &[FinesseInput], placement: Placement) -> bool {
        let is_held =
            self.well().active().is_some_and(|(piece, _)| piece.kind != placement.piece.kind);
        let hold = is_held.then_some(KeyMove::Tap(Button::Hold));
        let mut key_moves = hold.into_iter().chain(inputs.iter().map(|input| match input {
            FinesseInput::TapLeft => KeyMove::Tap(Button::Left),
            FinesseInput::TapRight => KeyMove::Tap(Button::Right),
            FinesseInput::DasLeft => KeyMove::Hold(Button::Left),
            FinesseInput::DasRight => KeyMove::Hold(Button::Right),
            FinesseInput::Clockwise => KeyMove::Tap(Button::Clockwise),
            FinesseInput::Anticlockwise => KeyMove::Tap(Button::Anticlockwise),
        }));
        let mut start = self.clone();
        start.let_go();
        let end = key_moves.try_fold(start, |reach, key_move| reach.rested()?.after(key_move));
        end.and_then(|end| end.well().landing()).is_some_and(|(landed, _)| landed.covers(placement))
    }

    /// With the keys let go, or after a shift that is held has run its course, or after a hold.
    fn starts(&self) -> Vec<Self> {
        let mut free = self.clone();
        free.let_go();
        let held = self
            .controller
            .held()
            .iter()
            .rfind(|&&key| key == Button::Left || key == Button::Right);
        let carried = held.and_then(|&shift| {
            let mut carried = self.clone();
            carried.keep_holding(shift)?;
            carried.let_go();
            Some(carried)
        });
        // Practice empties the board if the piece from hold has no room.
        let exchanged = free.rested().and_then(|rested| rested.after(KeyMove::Tap(Button::Hold)));
        let exchanged = exchanged.filter(|after| after.well().board() == self.well().board());
        [Some(free), carried, exchanged].into_iter().flatten().collect()
    }

    /// When the next key can be pressed, unless the piece locks first.
    fn rested(&self) -> Option<Self> {
        let mut rested = self.clone();
        rested.wait_until(self.free_at())?;
        Some(rested)
    }

    fn free_at(&self) -> Micros {
        let last_press = self.inputs.iter().rfind(|(_, input)| matches!(input, Input::Press(_)));
        let Hands { reaction, gap } = self.hands;
        last_press.map_or(self.now + reaction, |&(at, _)| at + gap).max(self.now)
    }

    /// None if these rules lack the key, or the piece locks meanwhile.
    fn after(&self, key_move: KeyMove) -> Option<Self> {
        let (KeyMove::Tap(button) | KeyMove::Hold(button)) = key_move else {
            let (mut next, due) = (self.clone(), self.controller.next_due()?);
            return next.wait_until(due).map(|()| next);
        };
        let (action, pieces) = (self.controller.action_of(button)?, self.well().pieces());
        let mut next = self.clone();
        next.inputs.push((next.now, Input::Press(button)));
        next.act(|controller, log| controller.press(button, action, true, log));
        (next.well().pieces() == pieces).then_some(())?;
        next.wait_until(next.controller.heeds_at(next.now))?;
        match key_move {
            KeyMove::Hold(_) => next.keep_holding(button)?,
            _ if action == Action::Down => next.wait_until(next.now + TAP_OF_DOWN)?,
            _ => {}
        }
        next.let_go();
        next.wait_until(next.now).map(|()| next)
    }

    fn keep_holding(&mut self, button: Button) -> Option<()> {
        while self.well().can_move(button) {
            self.wait_until(self.controller.next_due()?)?;
        }
        Some(())
    }

    fn let_go(&mut self) {
        while let Some(&button) = self.controller.held().first() {
            self.inputs.push((self.now, Input::Release(button)));
            self.act(|controller, log| controller.release(button, true, log));
        }
    }

    /// None if the piece locks by then.
    fn wait_until(&mut self, end: Micros) -> Option<()> {
        let (pieces, end) = (self.well().pieces(), end.max(self.now));
        while let Some(due) = self.controller.next_due().filter(|&due| due <= end) {
            self.now = due.max(self.now);
            self.act(Controller::fire_timer);
            (self.well().pieces() == pieces).then_some(())?;
        }
        self.now = end;
        Some(())
    }

    fn act(&mut self, step: impl FnOnce(&mut Controller, &mut Log)) {
        step(
            &mut self.controller,
            &mut Log { seat: Seat::One, now: self.now, events: &mut Vec::new() },
        );
    }

    /// Tells one position of a piece from another.
    fn position(&self) -> Option<Position> {
        let (piece, cells) = self.well().active()?;
        let (_, spin) = self.well().landing()?;
        Some([piece.kind as i8, piece.orientation as i8, cells[0].x, cells[0].y, spin as i8])
    }
}

type Position = [i8; 5];

/// Dijkstra's search. A position is gone on from again only if the fingers are free sooner, as they are
/// when the piece has fallen there and was not just tapped there.
#[derive(Default)]
struct Search {
    /// In order of time.
    open: BTreeMap<(Micros, Position), Reach>,
    /// When each can first be had, and when first gone on from.
    earliest: BTreeMap<Position, [Micros; 2]>,
    landings: BTreeSet<([Cell; 4], u8)>,
}

impl Search {
    fn offer(&mut self, reach: Reach) {
        let Some(position) = reach.position() else { return };
        let (now, free_at) = (reach.now, reach.free_at());
        let known = self.earliest.entry(position).or_insert([Micros(u64::MAX); 2]);
        if now < known[0] || free_at < known[1] {
            *known = [now.min(known[0]), free_at.min(known[1])];
            self.open.insert((now, position), reach);
        }
    }

    fn next_route(&mut self) -> Option<TimedRoute> {
        loop {
            let (_, reach) = self.open.pop_first()?;
            if let Some(rested) = reach.rested() {
                KEY_MOVES
                    .iter()
                    .filter_map(|&it| rested.after(it))
                    .for_each(|next| self.offer(next));
            }
            let (placement, spin) = reach.well().landing()?;
            let mut cells = placement.cells;
            cells.sort_unstable();
            if self.landings.insert((cells, spin as u8)) {
                return Some(TimedRoute { placement, spin, end: reach });
            }
        }
    }
}
