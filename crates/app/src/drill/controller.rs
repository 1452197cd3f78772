//! One exercise in Gomoku: the player moves, and the computer judges and answers.

use std::sync::Arc;
use std::time::Duration;

use fourfive_gomoku::{
    Agent, Contest, Forbidden, Game, Level, Move, Point, Position, Refusal, Side,
};
use fourfive_gomoku_engine::{Defence, Mistake, Puzzle, Retry};
use fourfive_store::record_name;

use super::lesson::{Goal, STEPS};
use crate::gomoku::{Pointing, Remark};
use crate::sound::{Cue, Cues};
use crate::thinker::coach::{GomokuQuestion, Task};

pub(crate) enum Exercise {
    /// Any move is judged, and the game then goes on.
    Retry(Mistake),
    Puzzle {
        puzzle: Box<Puzzle>,
        is_own: bool,
    },
    /// By index.
    Lesson(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    Click(Point),
    Enter,
    Again,
    ShowAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Retry(Retry),
    /// The win is still there.
    Going,
    Solved,
    /// The computer has a defence.
    Failed,
    /// It even has a win.
    Lost,
}

pub(crate) struct Controller {
    exercise: Exercise,
    start: Game,
    game: Game,
    question: Option<Arc<GomokuQuestion>>,
    verdict: Option<Verdict>,
    answer: Option<Point>,
    /// Whether the first try succeeded, and whether that has been passed on.
    first_try: Option<(bool, bool)>,
    pointing: Pointing,
    remark: Option<Remark>,
    forbidden: Vec<(Point, Forbidden)>,
    placed_at: Option<Duration>,
    cues: Cues,
    must_save: bool,
}

impl Controller {
    pub(crate) fn new(exercise: Exercise, start: Game) -> Self {
        Self {
            exercise,
            game: start.clone(),
            question: None,
            verdict: None,
            answer: None,
            first_try: None,
            pointing: Pointing::new(start.position().size()),
            remark: None,
            forbidden: forbidden_to_black(start.position()),
            placed_at: None,
            cues: Cues::default(),
            must_save: false,
            start,
        }
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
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

    pub(super) fn pointing(&self) -> &Pointing {
        &self.pointing
    }

    pub(crate) fn pointing_mut(&mut self) -> &mut Pointing {
        &mut self.pointing
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub(super) fn forbidden(&self) -> &[(Point, Forbidden)] {
        &self.forbidden
    }

    pub(super) fn placed_at(&self) -> Option<Duration> {
        self.placed_at
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.cues.take()
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Solved | Verdict::Failed | Verdict::Lost))
            || self.game.outcome().is_some()
    }

    pub(crate) fn is_players_turn(&self) -> bool {
        !self.is_over() && self.question.is_none()
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.question.clone().map(Task::Gomoku)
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
            let (mut contest, agent) = (
                Contest::continuing(&self.game, Default::default()),
                Agent::Computer(Level::HIGHEST),
            );
            let seat = contest.holder(self.side().opponent());
            contest.hand_over(seat, record_name(&agent).unwrap_or_default(), agent);
            contest
        })
    }

    pub(crate) fn give_up(&mut self) {
        self.first_try.get_or_insert((false, false));
    }

    pub(crate) fn handle(&mut self, request: Request, now: Duration) {
        self.remark = None;
        match request {
            Request::Again => {
                (self.game, self.question, self.verdict, self.answer) =
                    (self.start.clone(), None, None, None);
                (self.forbidden, self.placed_at) = (forbidden_to_black(self.game.position()), None);
            }
            _ if !self.is_players_turn() => _ = self.pointing.cancel_typing(),
            Request::Click(point) => self.try_point(point, now),
            Request::Enter => match self.pointing.choose() {
                Ok(point) => point.into_iter().for_each(|point| self.try_point(point, now)),
                Err(word) => self.remark = Some(Remark::NotAPoint(word)),
            },
            Request::ShowAnswer => {
                self.give_up();
                self.ask(None);
            }
        }
        self.cues.add_if(self.remark.is_some(), Cue::Refusal);
    }

    pub(crate) fn receive(&mut self, defence: Defence, retry: Option<Retry>, now: Duration) {
        self.question = None;
        if self.game.outcome().is_none() && self.game.position().turn() == self.side() {
            self.answer = defence.reply;
            return;
        }
        let verdict = match self.goal() {
            None => retry.map(Verdict::Retry).or(self.verdict),
            Some(_) if defence.is_won => Some(Verdict::Lost),
            Some(Goal::Defend) => return self.conclude(Verdict::Solved),
            Some(Goal::Win) => Some(if defence.is_lost { Verdict::Going } else { Verdict::Failed }),
        };
        self.place(defence.reply.map_or(Move::Pass, Move::Place), now);
        verdict.into_iter().for_each(|verdict| self.conclude(verdict));
        // Black may have had nothing left but a forbidden point.
        self.note_win();
    }

    fn goal(&self) -> Option<Goal> {
        match self.exercise {
            Exercise::Retry(_) => None,
            Exercise::Puzzle { .. } => Some(Goal::Win),
            Exercise::Lesson(step) => Some(STEPS[step].goal),
        }
    }

    fn try_point(&mut self, point: Point, now: Duration) {
        let before = self.game.position().clone();
        if let Some(foul) = before.foul(point) {
            self.remark = Some(Remark::Forbidden(point, foul));
        } else if let Err(cause) = before.check(Move::Place(point)) {
            self.remark = Some(Remark::Refused(point, Refusal::Illegal(cause)));
        } else {
            self.place(Move::Place(point), now);
            match &self.exercise {
                Exercise::Retry(mistake) if self.verdict.is_none() => {
                    self.ask(Some((before, mistake.clone(), point)))
                }
                _ if self.game.outcome().is_none() => self.ask(None),
                _ => self.note_win(),
            }
        }
    }

    fn ask(&mut self, retry: Option<(Position, Mistake, Point)>) {
        self.question =
            Some(Arc::new(GomokuQuestion { position: self.game.position().clone(), retry }));
    }

    fn place(&mut self, mv: Move, now: Duration) {
        let side = self.game.position().turn();
        if self.game.play(mv).is_ok() {
            self.cues.add_if(mv != Move::Pass, Cue::Stone(side));
            (self.placed_at, self.answer, self.must_save) = (Some(now), None, true);
            self.forbidden = forbidden_to_black(self.game.position());
        }
    }

    fn note_win(&mut self) {
        if self.goal().is_some()
            && self.game.outcome().is_some_and(|outcome| outcome.winner == Some(self.side()))
        {
            self.conclude(Verdict::Solved);
        }
    }

    fn conclude(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
        if matches!(verdict, Verdict::Solved | Verdict::Failed | Verdict::Lost) {
            self.cues.add(if verdict == Verdict::Solved { Cue::Win } else { Cue::Loss });
            self.first_try.get_or_insert((verdict == Verdict::Solved, false));
        }
    }
}

/// White needs to see them too, to set a trap.
fn forbidden_to_black(position: &Position) -> Vec<(Point, Forbidden)> {
    position.set_up([], Side::Black).forbidden_points()
}
