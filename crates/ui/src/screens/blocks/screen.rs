//! The state of the Blocks screen, and what its buttons do.

use std::time::Duration;

use egui::Ui;
use fourfive_blocks::{Agent, Edit, Game, Mode, Replay};
use fourfive_jobs::{Fault, Program, STAND_IN};
use fourfive_session::blocks::{Event, Request};
use fourfive_session::{Effect, Lineup};
use fourfive_store::{AnyGame, Category, Day, Leaving, SavedGame, Slot, Summary};
use fourfive_text::{Describe, Text, tr};
use jiff::Timestamp;

use super::exercise::Exercise;
use super::ranked::Ranked;
use super::standing::Standing;
use super::workbench::{Tool, Workbench};
use super::{banner, compact, menus, modern, original, results};
use crate::context::{Context, ScreenView};
use crate::route::{Command, Route, Synopsis};
use crate::screen::{Closing, Input, Manner, Presence, Screen, Shortcuts};
use crate::well::touch::{Fingers, TouchAreas};
use crate::well::{Play, Recent, fumen, mood};
use crate::widgets::{announce_unseen, within};

pub(super) type BlocksView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Debug)]
pub(super) enum Message {
    /// Another game like this one, or the same exercise again.
    Restart,
    /// The same, but in Practice the board that was set up comes back, if there is one.
    Retry,
    Pause(bool),
    Tool(Tool),
    /// Begin or end moving the touch buttons.
    Arrange(bool),
    Review,
    Watch,
    SaveReplay,
    SavePicture,
    Copy(fumen::Part),
    /// Leave an exercise for whatever follows it.
    Onward,
    /// Of a trainer's task.
    Solution,
    Skip,
}

pub(crate) struct BlocksScreen {
    pub(super) play: Play,
    pub(super) bench: Workbench,
    pub(super) fingers: Fingers,
    pub(super) exercise: Option<Exercise>,
    pub(super) standing: Standing,
    pub(super) ranked: Option<Ranked>,
    /// The day whose Sprint it is.
    pub(super) day: Option<Day>,
    /// There is none once it is closed, or if it is a lesson.
    pub(super) slot: Option<Slot>,
    pub(super) is_retry: bool,
    /// When the game, or the exercise, came to its end.
    pub(super) stopped_at: Option<Duration>,
    /// Whether the player has gone to another screen, and not come back.
    pub(super) is_left: bool,
    /// Once the game is over: its replay if it has a results card, and what it is ranked by.
    pub(super) replay: Option<Replay>,
    pub(super) result: Option<u64>,
}

impl BlocksScreen {
    pub(super) fn with(play: Play, slot: Option<Slot>) -> Self {
        let (exercise, standing, is_retry, stopped_at, is_left, replay, result) =
            Default::default();
        let bench = Workbench::new();
        Self {
            play,
            bench,
            fingers: Fingers::default(),
            exercise,
            standing,
            ranked: None,
            day: None,
            slot,
            is_retry,
            stopped_at,
            is_left,
            replay,
            result,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.play.game()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.game().state().setup().mode
    }

    pub(super) fn category(&self) -> Category {
        Category::of(self.game().state().setup())
    }

    /// The mode whose keys apply. Only two people need to share the keyboard.
    pub(super) fn keys_as_in(&self) -> Mode {
        let is_shared = self.play.session().lineup() == Lineup::TwoPeople;
        if self.mode() == Mode::Versus && !is_shared { Mode::Sprint } else { self.mode() }
    }

    /// Whether no person plays.
    pub(super) fn is_watched(&self) -> bool {
        self.play.session().lineup() == Lineup::Watched
    }

    pub(super) fn is_over(&self) -> bool {
        self.play.session().is_over()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.play.session().is_paused()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.play.session().is_running()
    }

    /// Whether it is running, or counting down to that.
    pub(super) fn is_live(&self) -> bool {
        self.is_running() || self.play.session().resuming_beat().is_some()
    }

    pub(super) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub(super) fn recent(&self) -> &Recent {
        self.play.recent()
    }

    pub(super) fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Retry
                if self.exercise.is_none() && self.game().state().allows(&Edit::Retry) =>
            {
                self.bench.handle(Tool::Edit(Edit::Retry), &mut self.play, cx);
                self.play.request(Request::Resume, cx);
            }
            Message::Restart | Message::Retry => self.restart(cx),
            Message::Pause(true) => self.play.request(Request::Pause, cx),
            Message::Pause(false) => {
                self.fingers.is_arranging = false;
                self.play.request(Request::Resume, cx)
            }
            Message::Tool(tool) => self.bench.handle(tool, &mut self.play, cx),
            Message::Arrange(is_on) => self.fingers.is_arranging = is_on,
            Message::Review => cx.send(Command::review_blocks(self.game())),
            Message::Watch => cx.send(Command::watch(self.game().clone())),
            Message::SaveReplay => cx.send(Command::save_replay(self.game().clone())),
            Message::SavePicture => results::postcard(self, &cx.text).save(cx),
            Message::Copy(part) => fumen::copy(part, self.game(), self.game().state(), cx),
            Message::Onward => cx.commands.extend(self.exercise().map(|done| done.onward().1)),
            Message::Solution | Message::Skip => match (&mut self.exercise, message) {
                (Some(Exercise::Drill(drill)), Message::Skip) => drill.skip(&mut self.play, cx),
                (Some(Exercise::Drill(drill)), _) => drill.show_solution(&mut self.play, cx),
                _ => {}
            },
        }
        self.digest(cx);
    }

    fn restart(&mut self, cx: &mut Context) {
        if let Some(exercise) = &mut self.exercise {
            return exercise.again(&mut self.play, cx);
        } else if let Some(ranked) = &mut self.ranked {
            return ranked.again();
        }
        let setup = *self.game().state().setup();
        let mut play = match self.day {
            Some(_) => Play::new(Game::new(setup), cx),
            None => Play::start(setup.mode, Some(setup.rules()), setup.agents, None, cx),
        };
        play.keep_holding(&self.play, cx);
        self.close(Closing::Superseded, cx);
        cx.storage.store.refresh();
        let old = std::mem::replace(self, Self::with(play, Some(cx.storage.store.new_slot())));
        self.day = old.day;
        if let Some((gravity, is_strict)) = old.game().state().practice_options() {
            for edit in [Edit::Gravity(gravity), Edit::Strict(is_strict)] {
                self.play.request(Request::Edit(edit), cx);
            }
            self.bench = old.bench.for_a_new_game();
        }
    }

    /// Acts on all that the session has said since this was last called.
    pub(super) fn digest(&mut self, cx: &mut Context) {
        let mut events = Vec::new();
        for effect in self.play.take_effects() {
            let state = self.play.game().state();
            match effect {
                Effect::Event(Event::Well(_, event)) => {
                    self.bench.note(event, state);
                    events.push(event);
                }
                Effect::Event(Event::Halted) => {
                    self.stopped_at = Some(cx.now);
                    self.exercise
                        .iter_mut()
                        .for_each(|exercise| exercise.judge(self.play.game(), cx));
                }
                Effect::Event(Event::Ended) if self.exercise.is_none() => self.sum_up(cx),
                Effect::Event(Event::BotFailed(seat, fault)) => {
                    let program = Program(cx.settings.blocks.outside_bot.clone());
                    cx.notify(BotFailed(state.setup().agents[seat as usize], program, fault))
                }
                Effect::Save if self.exercise().is_none_or(Exercise::is_kept) => {
                    let game = SavedGame::from(AnyGame::Blocks(self.game().clone().into()));
                    if let Some(slot) = self.slot {
                        cx.storage.store.save(slot, SavedGame { is_retry: self.is_retry, ..game });
                    }
                }
                _ => {}
            }
        }
        self.exercise.iter_mut().for_each(|exercise| exercise.note(&events, &mut self.play, cx));
    }

    fn state_in_words(&self, text: &Text) -> String {
        let (well, [first, second]) = (self.game().well(), self.game().state().rounds_won());
        let phase = match self.is_paused() {
            _ if self.is_over() => "game-over",
            true => "paused",
            false => "playing",
        };
        let progress = match self.mode() {
            Mode::Versus => tr!(text, "versus-progress", first = first, second = second),
            _ => tr!(text, "blocks-progress", score = well.score(), lines = well.lines()),
        };
        [self.mode().describe(text), tr!(text, phase), progress].join(" · ")
    }

    fn sum_up(&mut self, cx: &mut Context) {
        let has_card = !self.mode().is_original();
        self.replay = has_card.then(|| Replay::new(self.game().recording().clone()));
        self.result = Category::result(self.game()).filter(|_| !self.is_retry);
        self.stopped_at = Some(cx.now);
        if let Some((day, millis)) = self.day.zip(self.result) {
            cx.settings.learning.note_daily_sprint(day, millis.try_into().unwrap_or(u32::MAX));
        }
        if self.mode() == Mode::Versus {
            cx.ratings.outdate();
        }
        self.ranked.iter_mut().for_each(|ranked| ranked.submit(self.play.game()));
    }
}

impl Screen for BlocksScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.take_touches(cx);
        let mut areas = TouchAreas::default();
        let messages = cx.draw_for(|view| {
            announce_unseen(ui, "state of play", || self.state_in_words(view.text));
            if compact::applies(ui, view) {
                return areas = compact::show(ui, view, self);
            }
            let room = match self.exercise() {
                Some(exercise) => banner::show(ui, view, self, exercise),
                None => ui.max_rect(),
            };
            within(ui, room, |ui| match self.mode().is_original() {
                true => original::show(ui, view, self),
                false => modern::show(ui, view, self),
            });
        });
        self.fingers.areas = areas;
        self.play.session_mut().mark_seen(cx.now);
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn menus(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| menus::show(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn bar_buttons(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| {
            if compact::applies(ui, view) {
                compact::bar_buttons(ui, view, self);
            }
        });
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        self.is_left = presence == Presence::Behind;
        // Whoever comes back from another screen needs a moment to find the keys.
        if presence == Presence::Behind && !self.is_paused() && !self.is_over() {
            self.play.request(Request::Pause, cx);
        }
        self.play.update(presence.attention(), cx);
        self.digest(cx);
        self.bench.update(self.play.game().state(), self.play.session().is_running(), cx);
        self.exercise.iter_mut().for_each(|exercise| exercise.update(&mut self.play, cx));
        self.ranked.iter_mut().for_each(|ranked| ranked.update(cx));
        if self.is_over() && self.mode() == Mode::Versus && presence.is_seen() {
            cx.ratings.update(&mut cx.storage);
        }
        self.standing.update(self.play.game().state(), cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        let is_used = self.take_input(input, cx);
        self.digest(cx);
        is_used
    }

    fn wake_at(&self) -> Option<Duration> {
        self.play
            .wake_at()
            .into_iter()
            .chain(if let Some(Exercise::Drill(drill)) = &self.exercise {
                drill.tick_at
            } else {
                None
            })
            .chain(self.ranked.as_ref().and_then(|it| it.line.wake_at()))
            .min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        let mode = match self.exercise {
            Some(Exercise::Drill(ref drill)) if drill.lesson().is_some() => tr!(text, "lesson"),
            None if self.day.is_some() => tr!(text, "today-sprint-spoken"),
            Some(Exercise::Drill(ref drill)) => drill.trainer.describe(text),
            Some(Exercise::Calm) => tr!(text, "train-calm"),
            None if self.ranked.is_some() => {
                tr!(text, "club-ranked-title", mode = self.mode().describe(text))
            }
            Some(Exercise::Retry { .. }) | None => self.mode().describe(text),
        };
        Some(format!("{} · {mode}", tr!(text, "blocks")))
    }

    fn manner(&self) -> Manner {
        Manner {
            shortcuts: if self.mode() == Mode::Practice {
                Shortcuts::Editing
            } else {
                Shortcuts::None
            },
            slot: self.slot,
            has_link: self.exercise.is_none(),
            mood: mood(self.game().well()),
            is_busy: self.is_live() && self.mode() != Mode::Practice,
            is_kept: !self.is_over() && self.exercise.is_none(),
            ..Manner::default()
        }
    }

    fn unfinished(&self, since: Timestamp, text: &Text) -> Option<Synopsis> {
        Some(Synopsis::of_game(&Summary::of_blocks(self.game()), self.is_retry, since, text))
    }

    fn close(&mut self, closing: Closing, cx: &mut Context) {
        self.handle(Message::Pause(true), cx);
        // New game asks no question, so a game that has come to something can be taken up again.
        // A timed one that is restarted could set no record then, and is left for good.
        let is_worth_offering = !Summary::of_blocks(self.game()).is_empty()
            && (self.is_left || !self.mode().is_timed())
            && self.exercise.is_none();
        let leaving = match closing {
            Closing::Superseded if is_worth_offering => Leaving::ForNow,
            Closing::ForNow => Leaving::ForNow,
            Closing::Superseded | Closing::ForGood => Leaving::ForGood,
        };
        self.slot.take().into_iter().for_each(|slot| cx.storage.store.close(slot, leaving));
        self.result.into_iter().for_each(|result| cx.storage.note_result(self.category(), result));
    }
}

/// The way to a game of `mode` between the players that the options name.
pub(super) fn route_to(mode: Mode, view: &BlocksView) -> Route {
    Route::blocks(mode, view.settings.blocks.agents_of(mode))
}

struct BotFailed(Agent, Program, Fault);

impl Describe for BotFailed {
    fn describe(&self, text: &Text) -> String {
        let Self(agent, program, fault) = self;
        let name = Some(program.name()).filter(|name| *agent == Agent::Outside && !name.is_empty());
        let fault = text.fault(&name.unwrap_or_else(|| agent.describe(text)), fault);
        format!("{fault} {}", tr!(text, "bot-stand-in", number = STAND_IN.number()))
    }
}
