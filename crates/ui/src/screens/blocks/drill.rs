//! A trainer's loop: one task after another in a game of Practice, with no wait between them.

use fourfive_blocks::{Edit, Event, Scene, Spin};
use fourfive_blocks_bot::Move;
use fourfive_blocks_bot::training::{Aim, Attempt, Brief, Miss, Outcome, Task, Trainer};
use fourfive_jobs::{Answer, Job};
use fourfive_session::blocks::Request;
use fourfive_store::TrainingRecord;

use crate::context::Context;
use crate::sound::Cue;
use crate::ticket::Ticket;
use crate::well::Play;

pub(super) struct Drill {
    pub(super) trainer: Trainer,
    pub(super) record: TrainingRecord,
    /// There is none until search has found the first, or if the player is quicker than the next.
    pub(super) current: Option<Current>,
    /// It is looked for while the player is at this one.
    next: Ticket<Answer>,
    pub(super) feedback: Option<Feedback>,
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
        Self { next: order(&trainer, record, cx), trainer, record, current: None, feedback: None }
    }

    pub(super) fn update(&mut self, play: &mut Play, cx: &mut Context) {
        if self.current.is_none()
            && let Some(Answer::Task(task)) = self.next.take()
        {
            let Some(task) = task else { return self.feedback = Some(Feedback::NoTask) };
            let (attempt, (is_begun, is_missed, shows_solution)) =
                (Attempt::new(&task), Default::default());
            load(task.scene.clone(), play, cx);
            self.current =
                Some(Current { task: *task, attempt, is_begun, is_missed, shows_solution });
            self.next = order(&self.trainer, self.record, cx);
        }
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
        if let Some(current) = &mut self.current {
            (current.attempt, self.feedback) = (Attempt::new(&current.task), None);
            load(current.task.scene.clone(), play, cx);
        }
    }

    pub(super) fn show_solution(&mut self, play: &mut Play, cx: &mut Context) {
        self.count(false, cx);
        let Some(current) = &mut self.current else { return };
        (current.shows_solution, self.feedback) = (true, None);
        if current.attempt.plan(&current.task).is_none() {
            self.retry(play, cx);
        }
    }

    pub(super) fn skip(&mut self, play: &mut Play, cx: &mut Context) {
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
        if let Aim::Finesse(placement) = current.task.aim {
            cx.settings.training.note_finesse(placement, is_solved);
        }
    }
}

fn order(trainer: &Trainer, record: TrainingRecord, cx: &mut Context) -> Ticket<Answer> {
    let brief = Brief::new(trainer.clone(), cx.settings.blocks.kicks, (cx.seed)());
    let weaknesses = cx.settings.training.weaknesses.clone();
    cx.engines.start(Job::Train(Brief { run: record.run, weaknesses, ..brief }))
}

fn load(scene: Scene, play: &mut Play, cx: &mut Context) {
    play.request(Request::Edit(Edit::Load(scene.into())), cx);
}
