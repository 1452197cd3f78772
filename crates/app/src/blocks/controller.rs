//! Between the window and the rules: turns keys and the passing of time into a game's inputs.

use std::time::Duration;

use fourfive_blocks::{Button, Edit, Event, Game, Input, Micros, Mode, Seat, Timeline};
use fourfive_blocks_bot::{Grade, Move};
use fourfive_store::{AnyGame, Category, SavedGame};

use super::crew::Crew;
use super::exercise::Exercise;
use super::workbench::{Request, Workbench};
use super::{Listener, Recent};
use crate::command::Command;
use crate::keyboard::Source;
use crate::sound::Cue;
use crate::thinker::blocks::MoveTask;

/// A little under the promised five seconds, to allow for a late frame.
const SAVE_EVERY: Micros = Micros::from_millis(4000);
/// A frame that comes later than this is not caught up on: the player could not have reacted.
const MOST_LATENESS: Micros = Micros::from_millis(250);
/// With no frame for this long, the player cannot be watching.
const LONGEST_UNSEEN: Duration = Duration::from_millis(2500);
/// The modern modes show figures that change with time alone.
const FIGURES_EVERY: Micros = Micros::from_millis(50);
const PRACTICE_FIGURES_EVERY: Micros = Micros::from_millis(1000);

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
    held: Vec<(Source, Seat, Button)>,
    crew: Crew,
    pub(crate) bench: Workbench,
    exercise: Option<Exercise>,
    pub(crate) is_retry: bool,
    recent: Recent,
    listener: Listener,
    /// When the game, or the exercise, came to its end.
    stopped_at: Option<Duration>,
    last_clear_at: Micros,
    /// Once the game is over: its timeline if it has a results card, and what it is ranked by.
    result: Option<(Option<Timeline>, Option<u64>)>,
    saved_to: Micros,
    must_save: bool,
}

impl Controller {
    /// A game that is running, or one that waits for the player if it has been played before.
    pub(crate) fn new(game: Game, now: Duration) -> Self {
        let mut controller = Self {
            is_paused: !game.recording().deeds().is_empty() || game.state().now() > Micros::ZERO,
            saved_to: game.state().now(),
            crew: Crew::new(game.state()),
            listener: Listener::new(game.state()),
            stopped_at: None,
            bench: Workbench::new(),
            exercise: None,
            is_retry: false,
            game,
            played_to: now,
            drawn_at: now,
            is_covered: false,
            held: Vec::new(),
            recent: Recent::default(),
            last_clear_at: Micros::ZERO,
            result: None,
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

    /// The mode whose keys apply. Only two people need to share the keyboard.
    pub(crate) fn keys_as_in(&self) -> Mode {
        let has_bot = Seat::BOTH.into_iter().any(|seat| self.crew.holds(seat));
        if self.mode() == Mode::Versus && has_bot { Mode::Sprint } else { self.mode() }
    }

    /// Whether no person plays.
    pub(super) fn is_watched(&self) -> bool {
        self.game.state().seats().all(|seat| self.crew.holds(seat))
    }

    /// What starts another game like this one.
    pub(crate) fn restart(&self) -> Command {
        let anew = Command::StartBlocksWith(self.mode(), self.game.state().setup().agents);
        self.exercise.as_ref().map_or(anew, Exercise::again)
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// The game waits for the first key.
    pub(crate) fn set_exercise(&mut self, exercise: Exercise) {
        self.is_retry = matches!(exercise, Exercise::Retry { .. });
        self.exercise = Some(exercise);
        self.set_paused(true);
    }

    pub(crate) fn receive_grade(&mut self, grade: Grade) {
        self.exercise.iter_mut().for_each(|exercise| exercise.receive(grade));
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.state().is_over()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused && !self.is_over()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.game.quiet_for().is_some()
    }

    /// Whether the piece would move: the game runs, or an exercise waits for its first key.
    pub(crate) fn takes_buttons(&self) -> bool {
        self.is_running() || self.exercise.as_ref().is_some_and(Exercise::awaits_keys)
    }

    pub(crate) fn stopped_at(&self) -> Option<Duration> {
        self.stopped_at
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.listener.cues.take()
    }

    pub(crate) fn recent(&self) -> &Recent {
        &self.recent
    }

    pub(super) fn last_clear_at(&self) -> Micros {
        self.last_clear_at
    }

    pub(super) fn timeline(&self) -> Option<&Timeline> {
        self.result.as_ref()?.0.as_ref()
    }

    pub(crate) fn ranked_result(&self) -> Option<u64> {
        self.result.as_ref()?.1
    }

    /// When the screen will next change by itself.
    pub(crate) fn wake_at(&self) -> Option<Duration> {
        let quiet = match self.mode() {
            Mode::Practice => self.game.quiet_for()?.min(PRACTICE_FIGURES_EVERY),
            mode if mode.rules().is_modern() => self.game.quiet_for()?.min(FIGURES_EVERY),
            _ => self.game.quiet_for()?,
        };
        let quiet = self.crew.due().map_or(quiet, |due| quiet.min(due - self.game.state().now()));
        Some(self.played_to + Duration::from_micros(quiet.0))
    }

    pub(crate) fn move_wanted(&self, seat: Seat, command: &str) -> Option<MoveTask> {
        self.crew.task(seat, command)
    }

    pub(crate) fn receive_move(&mut self, seat: Seat, mv: Move) {
        self.crew.give(seat, mv, self.game.state());
    }

    /// For an outside bot that has failed. The game waits until the player has read why.
    pub(crate) fn stand_in(&mut self, seat: Seat) {
        self.crew.stand_in(seat);
        self.set_paused(true);
    }

    /// Notes that the player is being shown the game.
    pub(crate) fn mark_drawn(&mut self, now: Duration) {
        self.drawn_at = now;
    }

    pub(crate) fn advance_to(&mut self, now: Duration) {
        // Whole milliseconds keep the recording small. The remainder is played next time.
        let span = Micros::from_millis(now.saturating_sub(self.played_to).as_millis() as u64);
        self.played_to += Duration::from_micros(span.0);
        let Some(quiet) = self.game.quiet_for() else { return };
        if now > self.drawn_at + LONGEST_UNSEEN {
            return self.set_paused(true);
        }
        let end = self.game.state().now() + span.min(quiet + MOST_LATENESS);
        // In steps, so that a bot sees each piece and presses each key at its very instant.
        while let Some(quiet) = self.game.quiet_for() {
            let now = self.game.state().now();
            let until = self.crew.due().unwrap_or(end).min(end).min(now + quiet);
            let mut events = self.game.advance(until - now).to_vec();
            events.extend(self.crew.act(&mut self.game));
            self.note(&events);
            if until == end {
                break;
            }
        }
        self.must_save |= self.game.state().now() >= self.saved_to + SAVE_EVERY;
    }

    /// Call [`advance_to`](Self::advance_to) the instant of the press first.
    pub(crate) fn press(&mut self, key: Source, seat: Seat, button: Button) {
        if self.exercise.as_ref().is_some_and(Exercise::awaits_keys) {
            self.set_paused(false);
        }
        // A person who plays a bot has the same keys in either seat.
        let seat = if self.crew.holds(seat) { seat.opponent() } else { seat };
        if self.is_running() && !self.is_watched() {
            // A press of the button's other key acts too, as if the first had been let go.
            self.input(seat, Input::Release(button));
            self.input(seat, Input::Press(button));
            self.held.push((key, seat, button));
        }
    }

    pub(crate) fn release(&mut self, key: Source) {
        let released: Vec<_> = self.held.extract_if(.., |&mut (held, ..)| held == key).collect();
        for (_, seat, button) in released {
            if self.held.iter().all(|&(_, whose, held)| (whose, held) != (seat, button)) {
                self.input(seat, Input::Release(button));
            }
        }
    }

    /// A shift that is held through a restart charges during the countdown.
    pub(crate) fn keep_holding(&mut self, old: &Self) {
        let is_shift = |&&(_, _, button): &&(Source, Seat, Button)| {
            matches!(button, Button::Left | Button::Right)
        };
        if self.game.well().active().is_none() {
            old.held
                .iter()
                .filter(is_shift)
                .for_each(|&(key, seat, button)| self.press(key, seat, button));
        }
    }

    pub(crate) fn handle(&mut self, request: Request) {
        self.bench.handle(request, &mut self.game);
        self.listener = Listener::new(self.game.state()); // An edit is no move.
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
        // Sprinters restart all the time, and an untouched well is nothing to come back to.
        let is_worth_keeping = || {
            let state = self.game.state();
            !self.mode().rules().is_modern()
                || state
                    .players()
                    .iter()
                    .any(|player| player.well().pieces() > 0 || player.rounds_won() > 0)
                || [Edit::Undo, Edit::Redo].iter().any(|edit| state.allows(edit))
        };
        let is_due = self.must_save
            && self.exercise.as_ref().is_none_or(Exercise::is_kept)
            && is_worth_keeping();
        is_due.then(|| {
            (self.saved_to, self.must_save) = (self.game.state().now(), false);
            SavedGame { game: AnyGame::Blocks(self.game.clone().into()), is_retry: self.is_retry }
        })
    }

    fn stop_or_go(&mut self) {
        let should_stop = self.is_paused || self.is_covered;
        if should_stop && self.is_running() {
            self.held.clear();
            self.input(Seat::One, Input::Pause);
            self.must_save = true;
        } else if !should_stop && self.game.state().is_paused() {
            self.drawn_at = self.played_to;
            self.input(Seat::One, Input::Resume);
        }
    }

    fn input(&mut self, seat: Seat, input: Input) {
        let events = self.game.input_from(seat, input).to_vec();
        self.note(&events);
    }

    fn note(&mut self, events: &[(Seat, Event)]) {
        let state = self.game.state();
        self.recent.add(events, self.played_to);
        self.listener.hear(state, events);
        self.bench.follow(state, events);
        if events.iter().any(|(_, event)| matches!(event, Event::RowCleared(_))) {
            self.last_clear_at = state.time_played();
        }
        if let Some(exercise) = &mut self.exercise {
            let mut locks = events.iter().filter(|(_, event)| matches!(event, Event::Locked(_)));
            if locks.any(|&(seat, _)| exercise.note_lock(seat, &self.game)) {
                self.stopped_at = Some(self.played_to);
                self.set_paused(true);
            }
            self.must_save |= self.is_over();
        } else if state.is_over() && self.result.is_none() {
            let has_card = self.mode().rules().is_modern();
            let timeline = has_card.then(|| Timeline::new(self.game.recording().clone()));
            self.result = Some((timeline, Category::result(&self.game).filter(|_| !self.is_retry)));
            (self.stopped_at, self.must_save) = (Some(self.played_to), true);
        }
    }
}
