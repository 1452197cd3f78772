//! Between the window and the rules: turns keys and the passing of time into a game's inputs.

use std::time::Duration;

use fourfive_blocks::{Button, Event, Game, Input, Micros, Mode};
use fourfive_store::{Control, SavedGame};
use keyboard_types::Code;

/// A little under the promised five seconds, to allow for a late frame.
const SAVE_EVERY: Micros = Micros::from_millis(4000);
/// A frame that comes later than this is not caught up on: the player could not have reacted.
const MOST_LATENESS: Micros = Micros::from_millis(250);
/// With no frame for this long, the player cannot be watching.
const LONGEST_UNSEEN: Duration = Duration::from_millis(2500);
/// Events are remembered for longer than any effect lasts.
const EVENT_MEMORY: Duration = Duration::from_secs(1);

pub(crate) struct Controller {
    game: Game,
    /// The instant up to which the game has been played.
    played_to: Duration,
    drawn_at: Duration,
    /// The pause that the player sees and must end.
    is_paused: bool,
    /// A menu, a dialog or another screen also stops the game, but only while it is there.
    is_covered: bool,
    /// Two keys may share a button, which is then held until both are up.
    held: Vec<(Code, Button)>,
    recent: Vec<(Duration, Event)>,
    saved_to: Micros,
    must_save: bool,
}

impl Controller {
    /// A game that is running, or one that waits for the player if it has been played before.
    pub(crate) fn new(game: Game, now: Duration) -> Self {
        let mut controller = Self {
            is_paused: !game.recording().inputs().is_empty() || game.elapsed() > Micros::ZERO,
            saved_to: game.elapsed(),
            game,
            played_to: now,
            drawn_at: now,
            is_covered: false,
            held: Vec::new(),
            recent: Vec::new(),
            must_save: false,
        };
        controller.stop_or_go();
        controller
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn mode(&self) -> Mode {
        self.game.recording().setup().mode
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.well().is_over()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused && !self.is_over()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.game.quiet_for().is_some()
    }

    /// What has just happened, and when.
    pub(crate) fn recent_events(&self) -> &[(Duration, Event)] {
        &self.recent
    }

    /// When the game will next change by itself.
    pub(crate) fn wake_at(&self) -> Option<Duration> {
        self.game.quiet_for().map(|quiet| self.played_to + Duration::from_micros(quiet.0))
    }

    /// Notes that the player is being shown the game.
    pub(crate) fn mark_drawn(&mut self, now: Duration) {
        self.drawn_at = now;
    }

    pub(crate) fn advance_to(&mut self, now: Duration) {
        // Whole milliseconds keep the recording small. The remainder is played next time.
        let span = Micros::from_millis(now.saturating_sub(self.played_to).as_millis() as u64);
        self.played_to += Duration::from_micros(span.0);
        self.recent.retain(|&(at, _)| at + EVENT_MEMORY > now);
        let Some(quiet) = self.game.quiet_for() else { return };
        if now > self.drawn_at + LONGEST_UNSEEN {
            return self.set_paused(true);
        }
        let events = self.game.advance(span.min(quiet + MOST_LATENESS));
        self.recent.extend(events.iter().map(|&event| (now, event)));
        self.must_save |= self.is_over() || self.game.elapsed() >= self.saved_to + SAVE_EVERY;
    }

    /// Call [`advance_to`](Self::advance_to) the instant of the press first.
    pub(crate) fn press(&mut self, key: Code, control: Control) {
        let button = match control {
            Control::Left => Button::Left,
            Control::Right => Button::Right,
            Control::Turn => Button::Clockwise,
            Control::Down => Button::Down,
            _ => return,
        };
        if self.is_running() {
            // A press of the button's other key acts too, as if the first had been let go.
            self.input(Input::Release(button));
            self.input(Input::Press(button));
            self.held.push((key, button));
            self.must_save |= self.is_over();
        }
    }

    pub(crate) fn release(&mut self, key: Code) {
        let released: Vec<_> = self.held.extract_if(.., |&mut (held, _)| held == key).collect();
        for (_, button) in released {
            if self.held.iter().all(|&(_, held)| held != button) {
                self.input(Input::Release(button));
            }
        }
    }

    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.stop_or_go();
    }

    pub(crate) fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
        self.stop_or_go();
    }

    /// The game, if it is time to save it.
    pub(crate) fn take_save(&mut self) -> Option<SavedGame> {
        std::mem::take(&mut self.must_save).then(|| {
            self.saved_to = self.game.elapsed();
            SavedGame::Blocks(self.game.clone().into())
        })
    }

    fn stop_or_go(&mut self) {
        let should_stop = self.is_paused || self.is_covered;
        if should_stop && self.is_running() {
            self.held.clear();
            self.input(Input::Pause);
            self.must_save = true;
        } else if !should_stop && self.game.is_paused() {
            self.drawn_at = self.played_to;
            self.input(Input::Resume);
        }
    }

    fn input(&mut self, input: Input) {
        let now = self.played_to;
        self.recent.extend(self.game.input(input).iter().map(|&event| (now, event)));
    }
}
