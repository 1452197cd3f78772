//! The state of the drill screen: an exercise, the cursor, and the coach's answer on its way.

use std::time::Duration;

use egui::Ui;
use fourfive_gomoku::{Game, Point, Position, Record, Rule, Size};
use fourfive_gomoku_engine::{LESSONS, ListedPuzzle, Mistake, Puzzle};
use fourfive_jobs::{Answer, Job};
use fourfive_store::{AnyGame, GameKind, Leaving, SavedGame, Slot};
use fourfive_text::{Text, tr};

use super::exercise::{Exercise, Origin, Task, Verdict};
use super::page;
use crate::board::{Pointed, Pointing, Proof, Remark, add_line};
use crate::context::{Context, ScreenView};
use crate::link;
use crate::route::Route;
use crate::screen::{Closing, Input, Manner, Presence, Screen};
use crate::series::Series;
use crate::sound::{Cue, Mood, Tune};
use crate::ticket::{Ticket, redeem};

/// An instant reply is hard to follow.
const PAUSE_BEFORE_A_REPLY: Duration = Duration::from_millis(300);

/// In a rush, a puzzle that is over stays for so long.
const PAUSE_IN_A_RUSH: Duration = Duration::from_millis(500);
const GAME: GameKind = GameKind::Gomoku;

pub(super) type DrillView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Message {
    Click(Point),
    Again,
    ShowAnswer,
    NextPuzzle,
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
    pub(super) series: Option<Series>,
    /// The next puzzle, with the earliest time at which it may show.
    next: Option<(Ticket<Answer>, Duration)>,
    updated_at: Duration,
    /// When a rush's clock will show another second.
    tick_at: Option<Duration>,
}

impl DrillScreen {
    pub(crate) fn lesson(step: usize, cx: &mut Context) -> Self {
        cx.settings.learning.set_step(GAME, step);
        Self::new(Task::Lesson(step), Game::new(LESSONS[step].puzzle().position))
    }

    pub(crate) fn retry(game: Game, mistake: Mistake) -> Self {
        Self::new(Task::Retry(mistake), game)
    }

    pub(crate) fn puzzles(series: Series, cx: &mut Context) -> Self {
        let empty = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
        let mut screen = Self { series: Some(series), ..Self::new(Task::Coming, empty) };
        screen.go_on(Duration::ZERO, cx);
        screen
    }

    pub(crate) fn linked(puzzle: Puzzle) -> Self {
        Self::of_puzzle(puzzle, Origin::Link, None)
    }

    fn of_puzzle(puzzle: Puzzle, origin: Origin, series: Option<Series>) -> Self {
        let game = Game::new(puzzle.position.clone());
        Self { series, ..Self::new(Task::Puzzle(puzzle.into(), origin), game) }
    }

    /// To the next puzzle, after a `pause`. After one by itself come the rated ones.
    fn go_on(&mut self, pause: Duration, cx: &mut Context) {
        let (series, learning) = (*self.series.get_or_insert(Series::Rated), &cx.settings.learning);
        match learning.own_puzzle().filter(|_| series == Series::Rated) {
            Some(own) => *self = Self::of_puzzle(own, Origin::OwnGame, self.series),
            None => {
                let job = Job::Puzzle(series.pick(GAME, learning, (cx.seed)()));
                self.next = Some((cx.engines.start(job), cx.now + pause));
            }
        }
    }

    /// A rush's clock runs only while the player can move.
    fn follow_series(&mut self, presence: Presence, cx: &mut Context) {
        let span = cx.now.saturating_sub(std::mem::replace(&mut self.updated_at, cx.now));
        let is_running = presence.is_seen() && self.takes_moves();
        let wait =
            self.series.as_mut().filter(|_| is_running).and_then(|series| series.spend(span));
        self.tick_at = wait.map(|wait| cx.now + wait);
        cx.cues.add_if(is_running && self.is_rush_over(), Cue::Draw);
        let ready =
            self.next.as_ref().filter(|(_, due)| cx.now >= *due).and_then(|(it, _)| it.take());
        if let Some(Answer::Puzzle(Some(listed))) = ready {
            let ListedPuzzle { label, answers, puzzle } = *listed;
            *self = Self::of_puzzle(puzzle, Origin::List(label, answers), self.series);
            self.follow_series(presence, cx);
            cx.egui.request_repaint();
        }
    }

    pub(super) fn is_rush_over(&self) -> bool {
        self.series.and_then(Series::rush).is_some_and(|rush| rush.is_over())
    }

    pub(crate) fn is_between_puzzles(&self) -> bool {
        self.next.is_some()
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
            series: None,
            next: None,
            updated_at: Duration::MAX,
            tick_at: None,
        }
    }

    pub(super) fn takes_moves(&self) -> bool {
        self.exercise.is_players_turn()
            && !self.is_between_puzzles()
            && !self.is_rush_over()
            && self.solving.is_none()
            && self.solution.is_none()
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        self.remark = None;
        match message {
            // A rush gives one try, and no help.
            Message::Again if self.series.and_then(Series::rush).is_some() => {}
            Message::Again => {
                (self.coming, self.solving, self.solution) = (None, None, None);
                self.exercise.start_again();
            }
            Message::NextPuzzle => {
                // To pass one over is to fail it.
                self.exercise.give_up();
                self.keep_results(cx);
                match self.series {
                    Some(Series::Rush(_)) => {}
                    Some(Series::Daily(_)) => *self = Self::puzzles(Series::Rated, cx),
                    _ => self.go_on(Duration::ZERO, cx),
                }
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
        let (first_try, learning) = (self.exercise.take_result(), &mut cx.settings.learning);
        let is_solved = self.exercise.verdict() == Some(Verdict::Solved);
        match *self.exercise.task() {
            Task::Lesson(step) if is_solved => learning.note_step_done(GAME, step as u8),
            Task::Puzzle(ref puzzle, ref origin) => {
                self.series
                    .iter()
                    .filter(|_| is_solved)
                    .for_each(|it| it.note_solved(GAME, learning));
                if let Some(is_solved) = first_try {
                    learning.record(puzzle, matches!(origin, Origin::OwnGame), is_solved);
                    if let (Some(series), &Origin::List(label, _)) = (&mut self.series, origin) {
                        series.note_first_try(GAME, label, is_solved, learning);
                    }
                    if self.series.and_then(Series::rush).is_some_and(|rush| !rush.is_over()) {
                        self.go_on(PAUSE_IN_A_RUSH, cx);
                    }
                }
            }
            Task::Lesson(_) | Task::Retry(_) | Task::Coming => {}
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
        self.follow_series(presence, cx);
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
        if let (Input::Share, Task::Puzzle(puzzle, _)) = (input, self.exercise.task()) {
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
        let next = self.next.as_ref().map(|&(_, due)| due).filter(|&due| due > self.updated_at);
        reply.into_iter().chain(next).chain(self.tick_at).chain(self.pointing.wake_at()).min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "gomoku"))
    }

    fn manner(&self) -> Manner {
        let position = self.exercise.game().position();
        Manner {
            board: Some((position.rule(), position.size())),
            slot: self.slot,
            has_link: matches!(self.exercise.task(), Task::Puzzle(..))
                && self.exercise.defences().is_none(),
            mood: Mood {
                tune: Tune::Gomoku,
                danger: self.series.and_then(Series::rush).is_some().into(),
            },
            ..Manner::default()
        }
    }

    /// A second try is offered again only if the program ended during it.
    fn close(&mut self, closing: Closing, cx: &mut Context) {
        let leaving = if closing == Closing::ForNow { Leaving::ForNow } else { Leaving::ForGood };
        self.slot.take().into_iter().for_each(|slot| cx.storage.store.close(slot, leaving));
    }
}
