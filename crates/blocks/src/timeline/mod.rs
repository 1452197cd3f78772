//! One player's game on a clock of its own: a [`Player`], and the record of all that came in.

mod entry;
mod player;

use alloc::vec::Vec;

pub use self::entry::{Moment, TimelineEntry, Verdict};
pub use self::player::{Ending, Phase, Player};
use crate::{Event, Input, Micros, Seat, Setup};

/// One player's game, played alone. Attacks go out as [`Event::AttackSent`]; garbage and verdicts
/// come in as entries, and are recorded like inputs. So a copy can follow it at any pace:
///
/// ```
/// use fourfive_blocks::{Button, Input, Micros, Mode, Seat, Setup, Timeline, TimelineEntry};
///
/// let setup = Setup::new(Mode::Versus, 7);
/// let mut live = Timeline::new(setup, Seat::Two);
/// live.advance(Micros::from_secs(2));
/// live.take(TimelineEntry::Garbage(4));
/// live.advance(Micros::from_secs(1));
/// live.input(Input::Press(Button::Drop));
/// assert_eq!(live.player().well().board().grey_rows(), 4);
///
/// let mut copy = Timeline::new(setup, Seat::Two);
/// for (moment, entry) in live.entries() {
///     copy.play(*moment, entry.clone())?;
/// }
/// assert_eq!(copy.player(), live.player());
/// # Ok::<(), fourfive_blocks::TimelineError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    player: Player,
    entries: Vec<(Moment, TimelineEntry)>,
    events: Vec<(Seat, Event)>,
}

/// Why an entry cannot have been recorded in this timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimelineError {
    /// Its moment has gone by, lies beyond a pause or the end, or puts an input before a timer.
    #[error("the entry is out of time")]
    OutOfTime,
    /// It can have no effect, like the release of a button that is up.
    #[error("the entry is not possible at its time")]
    Impossible,
}

impl Timeline {
    /// That of `seat`, at its first instant.
    pub fn new(setup: Setup, seat: Seat) -> Self {
        let mut timeline = Self::of(Player::new(setup, seat), Vec::new());
        timeline.advance(Micros::ZERO);
        timeline
    }

    pub(crate) fn of(player: Player, entries: Vec<(Moment, TimelineEntry)>) -> Self {
        Self { player, entries, events: Vec::new() }
    }

    /// The game at this instant.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// All that was taken, in order.
    pub fn entries(&self) -> &[(Moment, TimelineEntry)] {
        &self.entries
    }

    /// How long until something happens by itself; never, if the game is paused or over.
    pub fn quiet_for(&self) -> Option<Micros> {
        self.player.next_due().map(|due| due - self.player.now())
    }

    /// Lets `span` pass, and returns what happened in it. A timer that falls due at its end fires.
    pub fn advance(&mut self, span: Micros) -> &[(Seat, Event)] {
        self.events.clear();
        self.player.advance_to(self.player.now() + span, &mut self.events);
        &self.events
    }

    /// [Takes](Self::take) an input.
    pub fn input(&mut self, input: Input) -> &[(Seat, Event)] {
        self.take(TimelineEntry::Input(input))
    }

    /// Takes an entry at the present instant, and returns what it caused. One that can have no
    /// effect, such as garbage between two rounds, is neither taken nor recorded.
    pub fn take(&mut self, entry: TimelineEntry) -> &[(Seat, Event)] {
        self.advance(Micros::ZERO);
        if entry == TimelineEntry::Input(Input::Pause) {
            for button in self.player.held().to_vec() {
                self.record(TimelineEntry::Input(Input::Release(button)));
            }
        }
        self.record(entry);
        &self.events
    }

    /// Goes on to `moment` and takes an entry that another copy recorded there. Returns all that
    /// happened on the way. After an error the two copies may differ for good.
    pub fn play(
        &mut self,
        moment: Moment,
        entry: TimelineEntry,
    ) -> Result<&[(Seat, Event)], TimelineError> {
        let is_players_own = matches!(entry, TimelineEntry::Input(_) | TimelineEntry::Edit(_));
        if moment.at < self.player.now() || moment.is_before_timers && is_players_own {
            return Err(TimelineError::OutOfTime);
        }
        self.events.clear();
        if !moment.is_before_timers {
            self.player.advance_to(moment.at, &mut self.events);
        } else if moment.at > self.player.now() {
            self.player.advance_to(moment.at - Micros(1), &mut self.events);
            self.player.wait_until(moment.at);
        }
        if self.player.moment() != moment {
            return Err(TimelineError::OutOfTime);
        }
        if self.record(entry) { Ok(&self.events) } else { Err(TimelineError::Impossible) }
    }

    fn record(&mut self, entry: TimelineEntry) -> bool {
        let moment = self.player.moment();
        let is_taken = self.player.take(&entry, &mut self.events);
        self.entries.extend(is_taken.then_some((moment, entry)));
        is_taken
    }
}
