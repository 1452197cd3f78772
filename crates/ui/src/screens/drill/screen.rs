//! The state of the drill screen: an exercise, the cursor, and the coach's answer on its way.

use std::time::Duration;

use egui::Ui;
use fourfive_gomoku::{Game, Point, Record};
use fourfive_gomoku_engine::{Mistake, Puzzle};
use fourfive_jobs::{Answer, Job};
use fourfive_store::{AnyGame, Bounded, Leaving, SavedGame, Slot};
use fourfive_text::{Text, tr};

use super::exercise::{Exercise, Task};
use super::lesson::STEPS;
use super::page;
use crate::board::{Pointed, Pointing, Proof, Remark, add_line};
use crate::context::{Context, ScreenView};
use crate::link;
use crate::route::Route;
use crate::screen::{Closing, Input, Manner, Presence, Screen};
use crate::sound::Cue;
use crate::ticket::{Ticket, redeem};

/// An instant reply is hard to follow.
const PAUSE_BEFORE_A_REPLY: Duration = Duration::from_millis(300);

pub(super) type DrillView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Message {
    Click(Point),
    Again,
    ShowAnswer,
    NextPuzzle,
    /// Go on with puzzles of this one.
    Grade(u8),
    ShowSolution,
    /// So many stones along the solution.
    Proof(isize),
    Study,
}

pub(crate) struct DrillScreen {
    pub(crate) exercise: Exercise,
    pub(super) pointing: Pointing,
    pub(super) remark: Option<Remark>,
    /// With the earliest time at which it may show.
    coming: Option<(Ticket<Answer>, Duration)>,
    is_pausing: bool,
    pub(super) solving: Option<Ticket<Answer>>,
    pub(super) solution: Option<Proof>,
    /// Where a second try is saved, once it has been begun.
    slot: Option<Slot>,
}

impl DrillScreen {
    pub(crate) fn lesson(step: usize, cx: &mut Context) -> Self {
        let step = step % STEPS.len();
        // From the last step, the lesson is next opened at its first.
        cx.settings.learning.gomoku_step = Bounded::clamped((step % (STEPS.len() - 1)) as u16);
        Self::new(Task::Lesson(step), Game::new(STEPS[step].puzzle().position))
    }

    pub(crate) fn retry(game: Game, mistake: Mistake) -> Self {
        Self::new(Task::Retry(mistake), game)
    }

    pub(crate) fn puzzle(cx: &Context) -> Self {
        let (puzzle, is_own) = cx.settings.learning.next_puzzle().expect("every grade has puzzles");
        Self::of_puzzle(puzzle, is_own)
    }

    pub(crate) fn of_puzzle(puzzle: Puzzle, is_own: bool) -> Self {
        let game = Game::new(puzzle.position.clone());
        Self::new(Task::Puzzle { puzzle: puzzle.into(), is_own }, game)
    }

    fn new(task: Task, start: Game) -> Self {
        let (pointing, exercise) =
            (Pointing::new(start.position().size()), Exercise::new(task, start));
        Self {
            exercise,
            pointing,
            remark: None,
            coming: None,
            is_pausing: false,
            solving: None,
            solution: None,
            slot: None,
        }
    }

    pub(super) fn takes_moves(&self) -> bool {
        self.exercise.is_players_turn() && self.solving.is_none() && self.solution.is_none()
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        self.remark = None;
        match message {
            Message::Again => {
                (self.coming, self.solving, self.solution) = (None, None, None);
                self.exercise.start_again();
            }
            Message::NextPuzzle => {
                // To pass one over is to fail it.
                self.exercise.give_up();
                self.keep_results(cx);
                *self = Self::puzzle(cx);
            }
            Message::Grade(grade) => {
                cx.settings.learning.choose_grade(grade);
                *self = Self::puzzle(cx);
            }
            Message::ShowSolution => {
                self.exercise.give_up();
                self.handle(Message::Again, cx);
                self.solving =
                    Some(cx.engines.start(Job::Solve(self.exercise.start().position().clone())));
            }
            Message::Proof(stones) => self.solution.iter_mut().for_each(|proof| proof.step(stones)),
            Message::Study => {
                let mut record = Record::of_game(self.exercise.game());
                let node = record.end();
                let solution = self.solution.as_ref().map_or(&[][..], Proof::whole_line);
                add_line(&mut record, node, self.exercise.side(), solution);
                cx.send(Route::StudyAt(record.into(), node));
            }
            _ if !self.takes_moves() => {}
            Message::Click(point) => {
                self.remark = self.exercise.try_point(point, cx.now, &mut cx.cues).err()
            }
            Message::ShowAnswer => self.exercise.ask_for_answer(),
        }
        cx.cues.add_if(self.remark.is_some(), Cue::Refusal);
    }

    fn keep_results(&mut self, cx: &mut Context) {
        if let (Some(is_solved), Task::Puzzle { puzzle, is_own }) =
            (self.exercise.take_result(), self.exercise.task())
        {
            cx.settings.learning.record(puzzle, *is_own, is_solved);
        }
        if let Some(contest) = self.exercise.take_save() {
            let slot = *self.slot.get_or_insert_with(|| cx.storage.store.new_slot());
            let game = SavedGame::from(AnyGame::Gomoku(contest.into()));
            cx.storage.store.save(slot, SavedGame { is_retry: true, ..game });
        }
    }
}

impl Screen for DrillScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| page::show(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        self.pointing.update(presence, cx.now);
        if let Some(job) = self.exercise.take_question() {
            self.coming = Some((cx.engines.start(job), cx.now + PAUSE_BEFORE_A_REPLY));
        }
        self.is_pausing = self.coming.as_ref().is_some_and(|(_, due)| cx.now < *due);
        let answer =
            self.coming.as_ref().filter(|_| !self.is_pausing).and_then(|(ticket, _)| ticket.take());
        if let Some(Answer::Defence(defence, retry)) = answer {
            self.coming = None;
            self.exercise.receive(defence, retry, cx.now, &mut cx.cues);
        }
        if let Some(Answer::Solution(win)) = redeem(&mut self.solving) {
            self.solution =
                win.map(|win| Proof::new(self.exercise.start().position().clone(), win));
        }
        self.keep_results(cx);
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        if matches!(input, Input::Undo) {
            self.handle(Message::Again, cx);
            return true;
        }
        if let (Input::Share, Task::Puzzle { puzzle, .. }) = (input, self.exercise.task()) {
            cx.share(&link::of_puzzle(puzzle));
            return true;
        }
        if self.exercise.is_over() && !matches!(input, Input::Released(_)) {
            return false;
        }
        match self.pointing.input(input, true, cx) {
            Pointed::Unused => return false,
            Pointed::Used => {}
            Pointed::Entered if !self.takes_moves() => _ = self.pointing.cancel_typing(),
            Pointed::Entered => match self.pointing.choose() {
                Ok(point) => {
                    point.into_iter().for_each(|point| self.handle(Message::Click(point), cx))
                }
                Err(word) => {
                    self.remark = Some(Remark::NotAPoint(word));
                    cx.cues.add(Cue::Refusal);
                }
            },
        }
        true
    }

    fn wake_at(&self) -> Option<Duration> {
        let reply = self.coming.as_ref().filter(|_| self.is_pausing).map(|&(_, due)| due);
        reply.into_iter().chain(self.pointing.wake_at()).min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "gomoku"))
    }

    fn manner(&self) -> Manner {
        let position = self.exercise.game().position();
        Manner {
            board: Some((position.rule(), position.size())),
            slot: self.slot,
            has_link: matches!(self.exercise.task(), Task::Puzzle { .. }),
            ..Manner::default()
        }
    }

    /// A second try is offered again only if the program ended during it.
    fn close(&mut self, closing: Closing, cx: &mut Context) {
        let leaving = if closing == Closing::ForNow { Leaving::ForNow } else { Leaving::ForGood };
        self.slot.take().into_iter().for_each(|slot| cx.storage.store.close(slot, leaving));
    }
}
