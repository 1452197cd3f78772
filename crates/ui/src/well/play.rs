//! A game of Blocks in someone's hands: keys become requests, and events become effects and sounds.

use std::time::Duration;

use fourfive_blocks::{Agent, Button, Game, Mode, Rules, Seat};
use fourfive_jobs::{Job, Program};
use fourfive_session::blocks::{BlocksSession, Event, Request};
use fourfive_session::{Attention, Effect, Lineup, Session};

use super::{Held, Listener, Recent};
use crate::context::Context;
use crate::driver::Driver;
use crate::input::Source;
use crate::sound::Cue;

/// The modern modes show figures that change with time alone.
const FIGURES_EVERY: Duration = Duration::from_millis(50);
const PRACTICE_FIGURES_EVERY: Duration = Duration::from_secs(1);

pub(crate) struct Play {
    driver: Driver<BlocksSession>,
    held: Held,
    recent: Recent,
    listener: Listener,
    /// Not yet taken by the screen.
    effects: Vec<Effect<Event>>,
    updated_at: Duration,
}

impl Play {
    pub(crate) fn new(game: Game, cx: &Context) -> Self {
        let (listener, program) =
            (Listener::new(game.state()), Program(cx.settings.blocks.outside_bot.clone()));
        let mut session = BlocksSession::new(game, cx.now);
        session.mark_seen(cx.now);
        let driver = Driver::new(session, [Some(program.clone()), Some(program)]);
        let (held, recent, effects) = Default::default();
        Self { driver, held, recent, listener, effects, updated_at: cx.now }
    }

    /// A new game under the player's settings.
    pub(crate) fn start(
        mode: Mode,
        rules: Option<Rules>,
        agents: [Agent; 2],
        seed: Option<u64>,
        cx: &Context,
    ) -> Self {
        let setup =
            cx.settings.blocks.setup_with(mode, rules, seed.unwrap_or_else(cx.seed), agents);
        Self::new(Game::new(setup), cx)
    }

    pub(crate) fn session(&self) -> &BlocksSession {
        &self.driver.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut BlocksSession {
        &mut self.driver.session
    }

    pub(crate) fn game(&self) -> &Game {
        self.session().game()
    }

    pub(crate) fn recent(&self) -> &Recent {
        &self.recent
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect<Event>> {
        std::mem::take(&mut self.effects)
    }

    /// When the screen will next change by itself.
    pub(crate) fn wake_at(&self) -> Option<Duration> {
        let due = self.session().wake_at()?;
        Some(match self.game().state().setup().mode {
            Mode::Practice => due.min(self.updated_at + PRACTICE_FIGURES_EVERY),
            mode if mode.is_original() => due,
            _ => due.min(self.updated_at + FIGURES_EVERY),
        })
    }

    pub(crate) fn update(&mut self, attention: Attention, cx: &mut Context) {
        self.updated_at = cx.now;
        if attention == Attention::Unfocused {
            self.held = Held::default(); // No key-up will come.
        }
        // An outside bot that was removed or replaced in the settings is so from its next piece.
        let programs = self.driver.programs.iter_mut().flatten();
        programs.for_each(|program| program.0.clone_from(&cx.settings.blocks.outside_bot));
        let effects = self.driver.update(attention, cx);
        self.follow(effects, cx);
    }

    /// For what concerns the game as a whole, and not one seat.
    pub(crate) fn request(&mut self, request: Request, cx: &mut Context) {
        let is_edit = matches!(request, Request::Edit(_));
        let effects = self.driver.call(cx, |session, now| session.handle(Seat::One, request, now));
        if is_edit {
            self.listener = Listener::new(self.game().state()); // An edit is no move.
        }
        self.follow(effects, cx);
    }

    pub(crate) fn press(&mut self, key: Source, seat: Seat, button: Button, cx: &mut Context) {
        let seat = match self.session().lineup() {
            _ if self.session().is_over() => return,
            Lineup::Watched => return,
            // A person who plays a bot has the same keys in either seat.
            Lineup::Solo(own) => own,
            Lineup::TwoPeople | Lineup::Networked => seat,
        };
        self.held.press(key, seat, button);
        self.edge(seat, Request::Release(button), cx);
        self.edge(seat, Request::Press(button), cx);
    }

    pub(crate) fn release(&mut self, key: Source, cx: &mut Context) {
        for (seat, button) in self.held.release(key) {
            self.edge(seat, Request::Release(button), cx);
        }
    }

    /// A shift that is held through a restart charges during the countdown.
    pub(crate) fn keep_holding(&mut self, old: &Self, cx: &mut Context) {
        for &(key, seat, button) in &old.held.0 {
            if matches!(button, Button::Left | Button::Right)
                && self.game().well().active().is_none()
            {
                self.press(key, seat, button, cx);
            }
        }
    }

    /// An outside bot would go on thinking, and keep a core busy behind a game that stands still.
    pub(crate) fn rest_bots(&self, cx: &mut Context) {
        let state = self.game().state();
        for seat in state.seats().filter(|&seat| state.setup().agents[seat as usize].is_machine()) {
            cx.engines.send(Job::Rest(seat));
        }
    }

    fn edge(&mut self, seat: Seat, request: Request, cx: &mut Context) {
        let effects = self.driver.call(cx, |session, now| session.handle(seat, request, now));
        self.follow(effects, cx);
    }

    fn follow(&mut self, effects: Vec<Effect<Event>>, cx: &mut Context) {
        let mut events = Vec::new();
        for effect in &effects {
            match *effect {
                Effect::Event(Event::Well(seat, event)) => events.push((seat, event)),
                Effect::Event(Event::Stopped | Event::Ended) => self.rest_bots(cx),
                _ => {}
            }
        }
        self.recent.add(&events, cx.now);
        let beat = self.session().resuming_beat();
        match (std::mem::replace(&mut self.recent.resuming_beat, beat), beat) {
            (Some(_), None) => cx.cues.add_if(self.session().is_running(), Cue::Go),
            (old, _) => cx.cues.add_if(old != beat, Cue::Tick),
        }
        self.listener.hear(self.driver.session.game().state(), &events, &mut cx.cues);
        self.effects.extend(effects);
    }
}
