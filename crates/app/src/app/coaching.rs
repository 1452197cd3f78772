//! The coach's part of the window: reviews, second tries, puzzles and lessons.

use std::sync::Arc;

use fourfive_blocks::{Agent, Edit, Mode, Seat, Skill, Timeline};
use fourfive_gomoku::{Game, Side};
use fourfive_store::{AnyGame, Bounded, Learning, Leaving, SavedGame};

use super::{App, Screen};
use crate::blocks::{self, Exercise};
use crate::drill;
use crate::review::{self, Mistake, Subject};
use crate::thinker::coach::Answer;

/// Takes a person's seat when the other player tries a piece again.
const SPARRING_PARTNER: Skill = Skill::ALL[2];

impl App {
    /// Reviews whatever game is on screen.
    pub(super) fn review_shown(&mut self) {
        match (self.screen, &self.study, self.games.gomoku()) {
            (Screen::Gomoku, _, Some(open)) => {
                self.open_review(Subject::of_contest(open.contest()))
            }
            (Screen::Study, Some(study), _) => {
                // The line that the board is on, to its end.
                let (record, sides) = (study.record(), Side::BOTH.to_vec());
                let whole =
                    record.main_line(study.node()).last().and_then(|end| record.game_at(end).ok());
                let game = whole.unwrap_or_else(|| study.game().clone());
                self.open_review(Subject::Gomoku { game: game.into(), sides, is_own: false });
            }
            _ => self.shown_game().cloned().into_iter().for_each(|game| self.review_blocks(game)),
        }
    }

    pub(super) fn review_blocks(&mut self, game: fourfive_blocks::Game) {
        self.prepare_review(move || {
            Subject::of_blocks(Arc::new(Timeline::new(game.recording().clone())), Seat::One)
        });
    }

    pub(super) fn review_seat(&mut self, seat: Seat) {
        if let Some(Subject::Blocks { timeline, .. }) =
            self.review.as_ref().map(review::Controller::subject)
        {
            let timeline = Arc::clone(timeline);
            self.prepare_review(move || Subject::of_blocks(timeline, seat));
        }
    }

    fn prepare_review(&mut self, subject: impl FnOnce() -> Subject + Send + 'static) {
        self.errands.run_latest(move || {
            let subject = subject();
            move |app: &mut Self| app.open_review(subject)
        });
    }

    pub(super) fn open_review(&mut self, subject: Subject) {
        self.review = Some(review::Controller::new(subject));
        if self.screen != Screen::Review {
            self.before_review = self.screen;
        }
        self.show(Screen::Review);
    }

    /// Where Esc leads from the coach's screens.
    pub(super) fn way_back_from_coach(&self) -> Option<Screen> {
        let is_retry = match self.screen {
            // A finished game was closed when it was left.
            Screen::Review
                if self.before_review == Screen::Blocks && self.games.blocks().is_none() =>
            {
                return Some(Screen::Home);
            }
            Screen::Review => return Some(self.before_review),
            Screen::Drill => matches!(self.drill.as_ref()?.exercise(), drill::Exercise::Retry(_)),
            Screen::Blocks => matches!(self.games.blocks()?.exercise()?, Exercise::Retry { .. }),
            _ => return None,
        };
        Some(if is_retry { Screen::Review } else { Screen::Home })
    }

    pub(super) fn try_again(&mut self) {
        let Some(review) = &self.review else { return };
        match (review.mistake(), review.subject(), review.game_before()) {
            (Some(Mistake::Gomoku(mistake)), _, Some(game)) => {
                self.open_drill(drill::Exercise::Retry(mistake.clone()), game)
            }
            (
                Some(Mistake::Blocks(mistake)),
                &Subject::Blocks { ref timeline, seat, ref pieces },
                _,
            ) => {
                let piece = &pieces[review.cursor()];
                let agents =
                    Seat::BOTH.map(|other| match piece.well.setup().agents[other as usize] {
                        _ if other == seat => Agent::Person,
                        bot @ Agent::Bot(_) => bot,
                        _ => Agent::Bot(SPARRING_PARTNER),
                    });
                let controller = blocks::Controller::new(timeline.game_at(piece, agents), self.now);
                self.open_exercise(controller, Exercise::retry(mistake.clone(), seat));
            }
            _ => {}
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        // To pass one over is to fail it.
        if self.screen == Screen::Drill {
            self.drill.iter_mut().for_each(drill::Controller::give_up);
            self.record_puzzle();
        }
        if let Some((puzzle, is_own)) = self.settings.learning.next_puzzle() {
            let game = Game::new(puzzle.position.clone());
            self.open_drill(drill::Exercise::Puzzle { puzzle: puzzle.into(), is_own }, game);
        }
    }

    pub(super) fn gomoku_lesson(&mut self, step: usize) {
        let (steps, step) = (drill::lesson::STEPS.len(), step % drill::lesson::STEPS.len());
        // From the last step, the lesson is next opened at its first.
        self.learn(|learning| learning.gomoku_step = Bounded::clamped((step % (steps - 1)) as u16));
        self.open_drill(
            drill::Exercise::Lesson(step),
            Game::new(drill::lesson::STEPS[step].position()),
        );
    }

    pub(super) fn blocks_lesson(&mut self, step: usize) {
        let (steps, step) = (blocks::lesson::STEPS.len(), step % blocks::lesson::STEPS.len());
        self.learn(|learning| learning.blocks_step = Bounded::clamped((step % (steps - 1)) as u16));
        let mut controller = self.new_blocks(Mode::Practice, None, Default::default());
        controller
            .handle(blocks::Request::Edit(Edit::Load(blocks::lesson::STEPS[step].scene().into())));
        self.open_exercise(controller, Exercise::Lesson(step, None));
    }

    /// Asks for what the screen wants as it stands, and hands it what has been found.
    pub(super) fn direct_coach(&mut self) {
        loop {
            self.coach.pursue(match self.screen {
                Screen::Review => self.review.as_ref().and_then(review::Controller::task),
                Screen::Drill => self.drill.as_ref().and_then(drill::Controller::task),
                Screen::Blocks => self
                    .games
                    .blocks()
                    .and_then(blocks::Controller::exercise)
                    .and_then(Exercise::task),
                _ => None,
            });
            match (self.coach.answer(), &mut self.review, &mut self.drill, self.games.blocks_mut())
            {
                (Some(Answer::Findings(findings)), Some(review), ..) => {
                    review.receive(findings);
                    for puzzle in review.missed_wins() {
                        self.learn(|learning| learning.add_missed_win(&puzzle));
                    }
                }
                (Some(Answer::Gomoku(defence, retry)), _, Some(drill), _) => {
                    drill.receive(defence, retry, self.now)
                }
                (Some(Answer::Blocks(grade)), .., Some(controller)) => {
                    controller.receive_grade(grade)
                }
                _ => return self.record_puzzle(),
            }
        }
    }

    /// A second try is in the history like any game, and is offered until it is left on purpose.
    pub(super) fn save_retry(&mut self) {
        if let Some(contest) = self.drill.as_mut().and_then(drill::Controller::take_save) {
            let slot = *self.drill_slot.get_or_insert_with(|| self.store.new_slot());
            self.store
                .save(slot, SavedGame { game: AnyGame::Gomoku(contest.into()), is_retry: true });
        }
        if let Some(slot) = self.drill_slot.take_if(|_| self.screen != Screen::Drill) {
            self.store.close(slot, Leaving::ForGood);
        }
    }

    fn record_puzzle(&mut self) {
        let Some(drill) = &mut self.drill else { return };
        if let (Some(is_solved), drill::Exercise::Puzzle { puzzle, is_own }) =
            (drill.take_result(), drill.exercise())
        {
            self.settings.learning.record(puzzle, *is_own, is_solved);
            self.has_unsaved_settings = true;
        }
    }

    fn learn(&mut self, change: impl FnOnce(&mut Learning)) {
        change(&mut self.settings.learning);
        self.has_unsaved_settings = true;
    }

    fn open_drill(&mut self, exercise: drill::Exercise, game: Game) {
        self.drill = Some(drill::Controller::new(exercise, game));
        self.show(Screen::Drill);
    }

    fn open_exercise(&mut self, mut controller: blocks::Controller, exercise: Exercise) {
        controller.set_exercise(exercise);
        self.games.close_blocks(&self.store, Leaving::ForNow);
        let slot = self.store.new_slot();
        self.games.open_blocks(&self.store, slot, controller);
        self.show(Screen::Blocks);
    }
}
