//! A bot's hands: they turn a move into presses of the same buttons that a person has.

use fourfive_blocks::{
    Board, Button, Event, Game, Input, Micros, Phase, Route, Seat, SoftDrop, State, Timing, Well,
};

use crate::Move;
use crate::heuristic::Heuristic;
use crate::script::Script;

const LONGEST_GAP: Micros = Micros::from_millis(120);
/// A soft drop is a run of taps, which come this many times as fast as others.
const QUICKER_DOWN: u64 = 8;
/// A piece that falls faster than this is on the stack before it has been steered.
const QUICKEST_FALL: Micros = Micros::from_millis(30);

/// Names one piece of a game: how many rounds came before it, and how many pieces of its round.
type PieceId = (u16, u32);

/// Plays one seat of a game. It is [given](Self::give) a move for each piece, and finds the way
/// there afresh before every press, so gravity cannot put it off. Where gravity decides what can be
/// reached at all, it follows a timed script instead.
#[derive(Clone, Debug)]
pub struct Pilot {
    seat: Seat,
    pace: Micros,
    flight: Option<Flight>,
}

#[derive(Clone, Debug)]
struct Flight {
    piece: PieceId,
    appeared_at: Micros,
    target: Option<Move>,
    /// When the next button is pressed. There is none until there is a target, or after the last.
    due: Option<Micros>,
    script: Option<Script>,
}

impl Pilot {
    /// Under the modern rules it takes at least `pace` over each piece.
    pub fn new(seat: Seat, pace: Micros) -> Self {
        Self { seat, pace, flight: None }
    }

    /// Notes how the game stands, and says whether a piece has come that needs a move. It says so
    /// once for each piece.
    pub fn watch(&mut self, state: &State) -> bool {
        let piece = self.piece(state);
        if self.flight.as_ref().map(|flight| flight.piece) == piece {
            return false;
        }
        self.flight = piece.map(|piece| Flight {
            piece,
            appeared_at: state.now(),
            target: None,
            due: None,
            script: None,
        });
        piece.is_some()
    }

    /// Whether it has a piece, and no move for it yet.
    pub fn is_waiting(&self) -> bool {
        self.flight.as_ref().is_some_and(|flight| flight.target.is_none())
    }

    /// Takes the move for the piece that was last watched.
    pub fn give(&mut self, mv: Move, state: &State) {
        let gap = if self.needs_script(state) { Micros::ZERO } else { self.gap(state) };
        if let Some(flight) = &mut self.flight {
            (flight.target, flight.due) = (Some(mv), Some(flight.appeared_at + gap));
        }
    }

    /// The instant of the game at which [`act`](Self::act) has something to do. It may be past.
    pub fn due(&self) -> Option<Micros> {
        self.flight.as_ref()?.due
    }

    /// Presses the next button if that is due, and returns what it caused.
    pub fn act(&mut self, game: &mut Game) -> Vec<(Seat, Event)> {
        let (state, now) = (game.state(), game.state().now());
        let (well, piece) = (self.well(state), self.piece(state));
        let (gap, pace, needs_script) = (self.gap(state), self.pace, self.needs_script(state));
        let is_due = |flight: &&mut Flight| {
            Some(flight.piece) == piece && flight.due.is_some_and(|due| due <= now)
        };
        let Some(flight) = self.flight.as_mut().filter(is_due) else { return Vec::new() };
        if needs_script || flight.script.is_some() {
            let (target, earliest_drop) = (flight.target, flight.appeared_at + pace);
            let script = flight
                .script
                .get_or_insert_with(|| Script::new(state, self.seat, target, earliest_drop));
            let events = script.play(game, self.seat);
            flight.due = script.due();
            return events;
        }
        let taps = flight.taps(well);
        let Some(&tap) = taps.first() else {
            flight.due = None;
            return Vec::new();
        };
        let time_for = |&tap: &Button| {
            if tap == Button::Down { gap.0 / QUICKER_DOWN / 1000 * 1000 } else { gap.0 }
        };
        let is_grounded = well.ghost() == well.active().map(|(_, cells)| cells);

        // The piece is steered at once, and then hangs until its time is nearly up.
        let leave_at =
            flight.appeared_at + pace - Micros(taps[..taps.len() - 1].iter().map(time_for).sum());
        let may_hang = tap == Button::Drop || tap == Button::Down && !is_grounded;
        if well.rules().has_lock_delay() && may_hang && now < leave_at {
            flight.due = Some(leave_at);
            return Vec::new();
        }
        let events = tap_button(game, self.seat, tap);
        // Without a lock delay, the next step of gravity would lock a piece that has landed.
        let well = game.state().players()[self.seat as usize].well();
        let must_hurry =
            !well.rules().has_lock_delay() && well.ghost() == well.active().map(|(_, cells)| cells);
        let wait = match taps[..] {
            _ if must_hurry => 0,
            // With nothing left but to fall, it falls slowly enough to be watched.
            [Button::Down] => pace.as_millis() / Board::WELL_HEIGHT as u64 * 1000,
            _ => time_for(&tap),
        };
        flight.due = Some(now + Micros(wait));
        events
    }

    /// Makes a whole move: at this instant, unless the rules count frames.
    pub fn place(game: &mut Game, seat: Seat, mv: Move) {
        let mut pilot = Self::new(seat, Micros::ZERO);
        pilot.watch(game.state());
        pilot.give(mv, game.state());
        while !pilot.watch(game.state())
            && let Some(due) = pilot.due()
        {
            game.advance(due - game.state().now());
            pilot.act(game);
        }
    }

    fn well<'a>(&self, state: &'a State) -> &'a Well {
        state.players()[self.seat as usize].well()
    }

    fn piece(&self, state: &State) -> Option<PieceId> {
        let rounds = state.rounds_won().into_iter().sum();
        let well = self.well(state);
        (state.phase() == Phase::Playing && well.active().is_some())
            .then(|| (rounds, well.pieces()))
    }

    fn needs_script(&self, state: &State) -> bool {
        let well = self.well(state);
        let is_quick =
            well.rules().has_lock_delay() && well.fall_interval(state.now()) < QUICKEST_FALL;
        well.rules().timing == Timing::Frames || is_quick && self.pace > Micros::ZERO
    }

    /// Short enough to get anywhere before the piece has fallen far. Whole milliseconds keep the
    /// replay small.
    fn gap(&self, state: &State) -> Micros {
        let fall = self.well(state).fall_interval(state.now());
        Micros::from_millis((self.pace.as_millis() / 12).min(fall.as_millis() / 8)).min(LONGEST_GAP)
    }
}

impl Flight {
    /// All that is left to press. If the target is out of reach by now, it becomes one that is not.
    fn taps(&mut self, well: &Well) -> Vec<Button> {
        let Some((target, (piece, cells))) = self.target.zip(well.active()) else {
            return Vec::new();
        };
        if piece.kind != target.kind() && well.can_hold() && well.rules().has_hold() {
            return vec![Button::Hold];
        }
        let is_to_target = |route: &Route| Move::of(route).is_like(target);
        let mut routes = well.routes_until(is_to_target);
        let route = match routes.iter().position(is_to_target) {
            Some(index) => Some(routes.swap_remove(index)),
            None => {
                let heuristic = Heuristic::new(well.rules(), well.setup().kicks);
                heuristic.choose(well.board(), routes, None, &mut fastrand::Rng::with_seed(0))
            }
        };
        self.target = route.as_ref().map(Move::of).or(self.target);
        let mut taps = route.map(|route| route.taps).unwrap_or_default();
        if well.rules().has_hard_drop() {
            taps.push(Button::Drop);
        } else if well.rules().soft_drop != SoftDrop::Sonic || well.ghost() != Some(cells) {
            // In Minimal only gravity locks a piece.
            taps.push(Button::Down);
        }
        taps
    }
}

fn tap_button(game: &mut Game, seat: Seat, button: Button) -> Vec<(Seat, Event)> {
    [Input::Press(button), Input::Release(button)]
        .map(|input| game.input_from(seat, input).to_vec())
        .concat()
}
