//! One exercise in Gomoku: the player moves, and the computer judges and answers.

use std::time::Duration;

use fourfive_common::Label;
use fourfive_gomoku::{Contest, Forbidden, Game, Level, Move, Point, Position, Side};
use fourfive_gomoku_engine::{Defence, LESSONS, Mistake, Puzzle, Retry};
use fourfive_jobs::Job;

use crate::board::Remark;
use crate::sound::{Cue, Cues};

pub(super) enum Task {
    /// Any move is judged, and the game then goes on.
    Retry(Mistake),
    Puzzle(Box<Puzzle>, Origin),
    /// By index.
    Lesson(usize),
    /// The first puzzle is on its way.
    Coming,
}

/// Where a puzzle is from.
pub(super) enum Origin {
    /// With its answers.
    List(Label, Vec<Point>),
    OwnGame,
    Link,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// Win by force, right through to the five.
    Win,
    /// Make one move after which the other side cannot.
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Retry(Retry),
    /// The win is still there.
    Going,
    Solved,
    /// The computer has a defence.
    Failed,
    /// The task was to make five, and the move does not, whatever else it does.
    NotFive,
    /// It even has a win.
    Lost,
}

impl Verdict {
    fn is_final(self) -> bool {
        self == Self::Solved || self.is_failure()
    }

    pub(super) fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::NotFive | Self::Lost)
    }
}

pub(crate) struct Exercise {
    task: Task,
    start: Game,
    game: Game,
    question: Option<Job>,
    is_waiting: bool,
    verdict: Option<Verdict>,
    answer: Option<Point>,
    /// Whether the first try succeeded, and whether that has been passed on.
    first_try: Option<(bool, bool)>,
    forbidden: Vec<(Point, Forbidden)>,
    placed_at: Option<Duration>,
    must_save: bool,
}

impl Exercise {
    pub(super) fn new(task: Task, start: Game) -> Self {
        Self {
            task,
            is_waiting: false,
            game: start.clone(),
            question: None,
            verdict: None,
            answer: None,
            first_try: None,
            forbidden: forbidden_to_black(start.position()),
            placed_at: None,
            must_save: false,
            start,
        }
    }

    pub(super) fn task(&self) -> &Task {
        &self.task
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn start(&self) -> &Game {
        &self.start
    }

    /// The player's.
    pub(super) fn side(&self) -> Side {
        self.start.position().turn()
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub(crate) fn answer(&self) -> Option<Point> {
        self.answer
    }

    pub(super) fn forbidden(&self) -> &[(Point, Forbidden)] {
        &self.forbidden
    }

    pub(super) fn placed_at(&self) -> Option<Duration> {
        self.placed_at
    }

    pub(crate) fn is_over(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_final) || self.game.outcome().is_some()
    }

    pub(crate) fn is_players_turn(&self) -> bool {
        !self.is_over() && !self.is_waiting
    }

    /// Whether the coach has been asked, and has not yet answered.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// What the coach is to be asked. It is told once.
    pub(super) fn take_question(&mut self) -> Option<Job> {
        self.question.take()
    }

    /// Whether the first try succeeded. It is told once, as soon as it is known.
    pub(crate) fn take_result(&mut self) -> Option<bool> {
        let (is_solved, is_told) = self.first_try.as_mut()?;
        (!std::mem::replace(is_told, true)).then_some(*is_solved)
    }

    /// A second try as a game against the computer, if it has changed.
    pub(crate) fn take_save(&mut self) -> Option<Contest> {
        let is_due = std::mem::take(&mut self.must_save) && self.goal().is_none();
        is_due.then(|| {
            let mut contest = Contest::continuing(&self.game, Default::default());
            contest.seat_computer(contest.holder(self.side().opponent()), Level::HIGHEST);
            contest
        })
    }

    pub(crate) fn give_up(&mut self) {
        self.first_try.get_or_insert((false, false));
    }

    pub(super) fn start_again(&mut self) {
        (self.game, self.is_waiting, self.verdict, self.answer) =
            (self.start.clone(), false, None, None);
        (self.forbidden, self.placed_at) = (forbidden_to_black(self.game.position()), None);
    }

    pub(super) fn ask_for_answer(&mut self) {
        self.give_up();
        match self.defences() {
            Some(all) => self.answer = all.first().copied(),
            None => self.ask(None),
        }
    }

    pub(crate) fn receive(
        &mut self,
        defence: Defence,
        retry: Option<Retry>,
        now: Duration,
        cues: &mut Cues,
    ) {
        self.is_waiting = false;
        if self.game.outcome().is_none() && self.game.position().turn() == self.side() {
            self.answer = defence.reply;
            return;
        }
        let verdict = match self.goal() {
            None => retry.map(Verdict::Retry).or(self.verdict),
            Some(_) if defence.is_won || self.defences().is_some() => Some(Verdict::Lost),
            Some(Goal::Defend) => return self.conclude(Verdict::Solved, cues),
            Some(Goal::Win) => Some(if defence.is_lost { Verdict::Going } else { Verdict::Failed }),
        };
        self.place(defence.reply.map_or(Move::Pass, Move::Place), now, cues);
        verdict.into_iter().for_each(|verdict| self.conclude(verdict, cues));
        // Black may have had nothing left but a forbidden point.
        self.note_win(cues);
    }

    fn goal(&self) -> Option<Goal> {
        let is_defence = match self.task {
            Task::Retry(_) | Task::Coming => return None,
            Task::Puzzle(..) => self.defences().is_some(),
            Task::Lesson(step) => LESSONS[step].is_defence,
        };
        Some(if is_defence { Goal::Defend } else { Goal::Win })
    }

    /// In a puzzle of defence, the moves that hold. All others have been proved to lose.
    pub(crate) fn defences(&self) -> Option<&[Point]> {
        let Task::Puzzle(_, Origin::List(label, answers)) = &self.task else { return None };
        label.theme.is_defence().then_some(answers)
    }

    fn is_to_make_five(&self) -> bool {
        self.goal() == Some(Goal::Win)
            && match self.task {
                Task::Retry(_) | Task::Coming => false,
                Task::Puzzle(ref puzzle, _) => puzzle.moves == 1,
                Task::Lesson(step) => LESSONS[step].puzzle().moves == 1,
            }
    }

    pub(super) fn try_point(
        &mut self,
        point: Point,
        now: Duration,
        cues: &mut Cues,
    ) -> Result<(), Remark> {
        let before = self.game.position().clone();
        Remark::against(point, &before).map_or(Ok(()), Err)?;
        self.place(Move::Place(point), now, cues);
        match &self.task {
            Task::Retry(mistake) if self.verdict.is_none() => {
                self.ask(Some((before, mistake.clone(), point)))
            }
            _ if self.defences().is_some_and(|all| all.contains(&point)) => {
                self.conclude(Verdict::Solved, cues)
            }
            _ if self.game.outcome().is_none() && self.is_to_make_five() => {
                self.conclude(Verdict::NotFive, cues)
            }
            _ if self.game.outcome().is_none() => self.ask(None),
            _ => self.note_win(cues),
        }
        Ok(())
    }

    fn ask(&mut self, retry: Option<(Position, Mistake, Point)>) {
        let position = self.game.position().clone();
        (self.question, self.is_waiting) = (Some(Job::Defend { position, retry }), true);
    }

    fn place(&mut self, mv: Move, now: Duration, cues: &mut Cues) {
        let side = self.game.position().turn();
        if self.game.play(mv).is_ok() {
            cues.add_if(mv != Move::Pass, Cue::Stone(side));
            (self.placed_at, self.answer, self.must_save) = (Some(now), None, true);
            self.forbidden = forbidden_to_black(self.game.position());
        }
    }

    fn note_win(&mut self, cues: &mut Cues) {
        if self.goal().is_some()
            && self.game.outcome().is_some_and(|outcome| outcome.winner == Some(self.side()))
        {
            self.conclude(Verdict::Solved, cues);
        }
    }

    fn conclude(&mut self, verdict: Verdict, cues: &mut Cues) {
        self.verdict = Some(verdict);
        if verdict.is_final() {
            cues.add(if verdict == Verdict::Solved { Cue::Win } else { Cue::Loss });
            self.first_try.get_or_insert((verdict == Verdict::Solved, false));
        }
    }
}

/// White needs to see them too, to set a trap.
fn forbidden_to_black(position: &Position) -> Vec<(Point, Forbidden)> {
    position.set_up([], Side::Black).forbidden_points()
}
