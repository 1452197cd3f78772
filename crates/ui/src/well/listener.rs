//! Which sounds a falling-block game makes.

use fourfive_blocks::{Agent, Ending, Event, Kind, Phase, Piece, Seat, Spin, State, Well};

use super::figures::countdown_beat;
use crate::sound::{Cue, Cues, Mood, Tune};

/// Follows a game. Much that has a sound is no event of the rules, and is told by what has changed.
pub(crate) struct Listener {
    /// The people's wells, or all if no person plays.
    seats: Vec<(Seat, Glimpse)>,
    phase: Phase,
    beat: Option<u64>,
}

#[derive(Clone, Copy)]
struct Glimpse {
    /// With its leftmost column.
    falling: Option<(Piece, i8)>,
    hold: (Option<Kind>, bool),
    pieces: u32,
    level: u32,
}

impl Glimpse {
    fn of(state: &State, seat: Seat) -> Self {
        let well = state.players()[seat as usize].well();
        let leftmost = |(piece, cells): (Piece, [fourfive_blocks::Cell; 4])| {
            (piece, cells.iter().fold(i8::MAX, |left, cell| left.min(cell.x)))
        };
        Self {
            falling: well.active().map(leftmost),
            hold: (well.hold(), well.can_hold()),
            pieces: well.pieces(),
            level: well.level(),
        }
    }

    fn cue_since(self, old: Self) -> Option<Cue> {
        if self.pieces != old.pieces {
            return (self.level > old.level).then_some(Cue::LevelUp);
        }
        match self.falling.zip(old.falling)? {
            _ if self.hold != old.hold => Some(Cue::Hold),
            ((new, _), (old, _)) if new != old => Some(Cue::Turn),
            ((_, new), (_, old)) => (new != old).then_some(Cue::Shift),
        }
    }
}

impl Listener {
    pub(crate) fn new(state: &State) -> Self {
        let has_person = state.seats().any(|seat| is_person(state, seat));
        let seats = state.seats().filter(|&seat| is_person(state, seat) || !has_person);
        Self {
            seats: seats.map(|seat| (seat, Glimpse::of(state, seat))).collect(),
            phase: state.phase(),
            beat: None,
        }
    }

    /// `events` are all that led to `state` since the last call.
    pub(crate) fn hear(&mut self, state: &State, events: &[(Seat, Event)], cues: &mut Cues) {
        for (seat, glimpse) in &mut self.seats {
            let own = || events.iter().filter(|(whose, _)| whose == seat).map(|&(_, event)| event);
            own().flat_map(cues_of).flatten().for_each(|cue| cues.add(cue));
            let rows = own().filter(|event| matches!(event, Event::RowCleared(_))).count();
            cues.add_if(rows > 0, Cue::Clear(rows.min(4) as u8));
            let old = std::mem::replace(glimpse, Glimpse::of(state, *seat));
            // A bot's keys would be a rattle.
            if let Some(cue) = glimpse.cue_since(old).filter(|_| is_person(state, *seat)) {
                cues.add(cue);
            }
        }
        let beat = countdown_beat(state);
        cues.add_if(beat.is_some() && beat != self.beat, Cue::Tick);
        if state.phase() != self.phase {
            self.cue_of_phase(state).into_iter().for_each(|cue| cues.add(cue));
        }
        (self.beat, self.phase) = (beat, state.phase());
    }

    fn cue_of_phase(&self, state: &State) -> Option<Cue> {
        let stands = |&(seat, _): &(Seat, _)| !state.players()[seat as usize].well().is_over();
        let is_won = match state.phase() {
            Phase::Playing => return self.beat.map(|_| Cue::Go),
            Phase::Over(Ending::GoalReached) => true,
            Phase::Over(Ending::Won(winner)) => self.seats.iter().any(|&(seat, _)| seat == winner),
            Phase::Over(_) => false,
            Phase::BetweenRounds(_) => self.seats.iter().any(stands),
            Phase::Countdown(_) => return None,
        };
        Some(if is_won { Cue::Win } else { Cue::Loss })
    }
}

/// The music follows the stack, with the garbage that waits for it.
pub(crate) fn mood(well: &Well) -> Mood {
    let danger = [10, 15]
        .into_iter()
        .filter(|&rows| !well.is_over() && super::well_view::threat(well) >= rows);
    Mood { tune: Tune::Blocks, danger: danger.count() as u8 }
}

fn is_person(state: &State, seat: Seat) -> bool {
    state.setup().agents[seat as usize] == Agent::Person
}

fn cues_of(event: Event) -> [Option<Cue>; 3] {
    match event {
        Event::HardDropped(..) => [Some(Cue::HardDrop), None, None],
        Event::Locked(_) => [Some(Cue::Lock), None, None],
        Event::GarbageRose(_) => [Some(Cue::Garbage), None, None],
        Event::Scored(clear) => [
            (clear.spin != Spin::None).then_some(Cue::Spin),
            clear.is_perfect.then_some(Cue::PerfectClear),
            (clear.combo > 0).then(|| Cue::Combo(clear.combo.min(Cue::HIGHEST_COMBO.into()) as u8)),
        ],
        _ => [None; 3],
    }
}
