//! The loop of a trainer, a lesson or puzzles: one task after another in a game of Practice.

use std::time::Duration;

use fourfive_blocks::{Edit, Event, Scene, Spin};
use fourfive_blocks_bot::Move;
use fourfive_blocks_bot::training::{Aim, Attempt, Brief, Miss, Outcome, Task, Trainer};
use fourfive_jobs::{Answer, Job};
use fourfive_session::blocks::Request;
use fourfive_store::{GameKind, TrainingRecord};

use crate::context::Context;
use crate::series::Series;
use crate::sound::Cue;
use crate::ticket::Ticket;
use crate::well::Play;

const GAME: GameKind = GameKind::Blocks;

pub(super) struct Drill {
    pub(super) trainer: Trainer,
    /// How its puzzles follow each other, if it sets puzzles.
    pub(super) series: Option<Series>,
    pub(super) record: TrainingRecord,
    /// There is none until search has found the first, or if the player is quicker than the next.
    pub(super) current: Option<Current>,
    /// A trainer's is looked for while the player is at this one. A puzzle depends on how this one goes.
    next: Option<Ticket<Answer>>,
    pub(super) feedback: Option<Feedback>,
    /// Whether no task is to follow, as after a lesson's step, the day's puzzle or a rush.
    pub(super) is_finished: bool,
    updated_at: Duration,
    /// When a rush's clock will show another second.
    pub(super) tick_at: Option<Duration>,
}

pub(super) struct Current {
    pub(super) task: Task,
    pub(super) attempt: Attempt,
    is_begun: bool,
    /// Whether it has gone into the record as missed.
    pub(super) is_missed: bool,
    pub(super) shows_solution: bool,
}

pub(super) enum Feedback {
    Solved,
    Missed(Miss),
    NoTask,
}

impl Drill {
    pub(super) fn new(trainer: Trainer, cx: &mut Context) -> Self {
        let record =
            trainer.name().map(|name| cx.settings.training.record(&name)).unwrap_or_default();
        let (series, current, next, feedback, is_finished, tick_at) = Default::default();
        Self {
            trainer,
            series,
            record,
            current,
            next,
            feedback,
            is_finished,
            updated_at: cx.now,
            tick_at,
        }
    }

    pub(super) fn puzzles(series: Series, cx: &mut Context) -> Self {
        let first = Trainer::Puzzle(series.pick(GAME, &cx.settings.learning, 0));
        Self { series: Some(series), ..Self::new(first, cx) }
    }

    pub(super) fn update(&mut self, play: &mut Play, cx: &mut Context) {
        // A rush's clock runs only while a piece can be moved.
        let span = cx.now.saturating_sub(std::mem::replace(&mut self.updated_at, cx.now));
        let is_running = play.session().is_running() && self.current.is_some();
        let wait =
            self.series.as_mut().filter(|_| is_running).and_then(|series| series.spend(span));
        self.tick_at = wait.map(|wait| cx.now + wait);
        if !self.is_finished
            && self.series.and_then(Series::rush).is_some_and(|rush| rush.is_over())
        {
            cx.cues.add(Cue::Draw);
            self.finish(play, cx);
        }
        if self.is_finished || self.current.is_some() {
            return;
        }
        let ticket = self.next.take().unwrap_or_else(|| self.order(cx));
        match ticket.take() {
            Some(Answer::Task(Some(task))) => {
                let (attempt, (is_begun, is_missed, shows_solution)) =
                    (Attempt::new(&task), Default::default());
                load(task.scene.clone(), play, cx);
                self.current =
                    Some(Current { task: *task, attempt, is_begun, is_missed, shows_solution });
                self.next = self.trainer.name().map(|_| self.order(cx));
            }
            answer => {
                self.feedback = answer.map(|_| Feedback::NoTask).or(self.feedback.take());
                self.next = Some(ticket);
            }
        }
    }

    /// The index of the lesson's step that it is, if it is one.
    pub(super) fn lesson(&self) -> Option<usize> {
        if let Trainer::Lesson(step) = self.trainer { Some(step) } else { None }
    }

    pub(super) fn is_rush(&self) -> bool {
        self.series.and_then(Series::rush).is_some()
    }

    fn finish(&mut self, play: &mut Play, cx: &mut Context) {
        (self.is_finished, self.current) = (true, None);
        play.request(Request::Pause, cx);
    }

    fn order(&self, cx: &mut Context) -> Ticket<Answer> {
        let (seed, weaknesses) = ((cx.seed)(), cx.settings.training.weaknesses.clone());
        let puzzle =
            self.series.map(|it| Trainer::Puzzle(it.pick(GAME, &cx.settings.learning, seed)));
        let brief = Brief::new(
            puzzle.unwrap_or_else(|| self.trainer.clone()),
            cx.settings.blocks.kicks,
            seed,
        );
        cx.engines.start(Job::Train(Brief { run: self.record.run, weaknesses, ..brief }))
    }

    /// Judges the lock among `events`, if there is one. Without gravity, only a hard drop locks.
    pub(super) fn note(&mut self, events: &[Event], play: &mut Play, cx: &mut Context) {
        let (mut placement, mut spin, mut has_fault) = (None, Spin::None, false);
        for event in events {
            match *event {
                Event::HardDropped(dropped, _) => placement = Some(dropped),
                Event::Scored(clear) => spin = clear.spin,
                Event::FinesseFault(_) => has_fault = true,
                _ => {}
            }
        }
        let Some((current, placement)) = self.current.as_mut().zip(placement) else { return };
        (current.is_begun, self.feedback) = (true, None);
        match current.attempt.place(&current.task, Move { placement, spin }, has_fault) {
            Outcome::Open => {}
            Outcome::OpenAt(scene) => load(*scene, play, cx),
            Outcome::Solved => {
                self.count(true, cx);
                cx.cues.add_if(self.trainer != Trainer::Finesse, Cue::LevelUp);
                (self.current, self.feedback) = (None, Some(Feedback::Solved));
                let learning = &mut cx.settings.learning;
                self.lesson()
                    .into_iter()
                    .for_each(|step| learning.note_step_done(GAME, step as u8));
                self.series.into_iter().for_each(|series| series.note_solved(GAME, learning));
                if self.lesson().is_some() || matches!(self.series, Some(Series::Daily(_))) {
                    self.finish(play, cx);
                }
                self.update(play, cx);
            }
            Outcome::Rejected(miss) => {
                play.request(Request::Edit(Edit::Undo), cx);
                self.miss(miss, cx);
            }
            Outcome::Failed(miss) => {
                self.retry(play, cx);
                self.miss(miss, cx);
            }
        }
    }

    /// From the first piece. To give up half way is a miss.
    pub(super) fn retry(&mut self, play: &mut Play, cx: &mut Context) {
        if self.current.as_ref().is_some_and(|current| current.is_begun) {
            self.count(false, cx);
        }
        // A rush gives one try.
        let is_rush = self.is_rush();
        self.current.take_if(|current| is_rush && current.is_missed);
        if let Some(current) = &mut self.current {
            (current.attempt, self.feedback) = (Attempt::new(&current.task), None);
            load(current.task.scene.clone(), play, cx);
        }
    }

    pub(super) fn show_solution(&mut self, play: &mut Play, cx: &mut Context) {
        if self.is_rush() {
            return;
        }
        self.count(false, cx);
        let Some(current) = &mut self.current else { return };
        (current.shows_solution, self.feedback) = (true, None);
        if current.attempt.plan(&current.task).is_none() {
            self.retry(play, cx);
        }
    }

    pub(super) fn skip(&mut self, play: &mut Play, cx: &mut Context) {
        // To pass a puzzle over is to fail it.
        if self.series.is_some() {
            self.count(false, cx);
        }
        if self.current.is_some() {
            self.retry(play, cx);
            self.current = None;
            self.update(play, cx);
        }
    }

    fn miss(&mut self, miss: Miss, cx: &mut Context) {
        self.count(false, cx);
        cx.cues.add(Cue::Garbage);
        self.feedback = Some(Feedback::Missed(miss));
    }

    /// Only the first try at a task counts.
    fn count(&mut self, is_solved: bool, cx: &mut Context) {
        let Some(current) = self.current.as_mut().filter(|current| !current.is_missed) else {
            return;
        };
        current.is_missed = !is_solved;
        self.record.add(is_solved);
        if let Some(name) = self.trainer.name() {
            cx.settings.training.set_record(&name, self.record);
        }
        if let Some((series, label)) = self.series.as_mut().zip(current.task.label) {
            series.note_first_try(GAME, label, is_solved, &mut cx.settings.learning);
        }
        if let Aim::Finesse(placement) = current.task.aim {
            cx.settings.training.note_finesse(placement, is_solved);
        }
    }
}

fn load(scene: Scene, play: &mut Play, cx: &mut Context) {
    play.request(Request::Edit(Edit::Load(scene.into())), cx);
}
