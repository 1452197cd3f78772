//! What the two quizzes share: the cursor, a point that is tried, and the step to the next question.

use std::time::Duration;

use egui::Ui;
use fourfive_gomoku::{Game, Point, Side};
use fourfive_text::{Text, tr};

use super::guess::Guess;
use super::page;
use super::recall::Recall;
use crate::board::{Pointed, Pointing, Remark};
use crate::context::{Context, ScreenView};
use crate::screen::{Input, Manner, Presence, Screen};
use crate::sound::Cue;

/// Long enough to see that it was right.
const PAUSE_AFTER_A_HIT: Duration = Duration::from_millis(700);

pub(super) type QuizView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Message {
    Click(Point),
    GiveUp,
    Next,
    /// Guess again from the start, for that side.
    Side(Side),
}

pub(super) enum Quiz {
    Recall(Box<Recall>),
    Guess(Box<Guess>),
}

pub(crate) struct QuizScreen {
    pub(super) quiz: Quiz,
    pub(super) pointing: Pointing,
    pub(super) remark: Option<Remark>,
    /// When the last right answer was given, until the next question.
    pub(super) hit_at: Option<Duration>,
}

impl QuizScreen {
    pub(crate) fn recall(is_early: bool, cx: &mut Context) -> Self {
        Self::new(Quiz::Recall(Recall::new(is_early, cx).into()))
    }

    pub(crate) fn guess(game: Game, from: Option<usize>, players: Option<String>) -> Self {
        Self::new(Quiz::Guess(Guess::new(game, from, players).into()))
    }

    fn new(quiz: Quiz) -> Self {
        Self {
            pointing: Pointing::new(quiz.game().position().size()),
            quiz,
            remark: None,
            hit_at: None,
        }
    }

    #[cfg(test)]
    pub(crate) fn game(&self) -> &Game {
        self.quiz.game()
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        self.remark = None;
        let is_asking = self.quiz.is_asking();
        match (message, &mut self.quiz) {
            (Message::Side(side), Quiz::Guess(guess)) => {
                self.hit_at = None;
                guess.start(side);
            }
            (Message::Side(_), Quiz::Recall(_)) => {}
            (Message::Next, quiz) => {
                self.hit_at = None;
                match quiz {
                    Quiz::Recall(recall) => recall.next(),
                    Quiz::Guess(guess) => guess.next(),
                }
            }
            _ if !is_asking => {}
            (Message::GiveUp, _) => _ = self.quiz.answer(None, cx),
            (Message::Click(point), _) => {
                let (position, side) =
                    (self.quiz.game().position(), self.quiz.game().position().turn());
                self.remark = Remark::against(point, position);
                let is_hit = self.remark.is_none() && self.quiz.answer(Some(point), cx);
                self.hit_at = is_hit.then_some(cx.now);
                cx.cues.add(if is_hit { Cue::Stone(side) } else { Cue::Refusal });
            }
        }
    }
}

impl Quiz {
    pub(super) fn game(&self) -> &Game {
        match self {
            Self::Recall(recall) => &recall.game,
            Self::Guess(guess) => &guess.game,
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        match self {
            Self::Recall(recall) => recall.verdict.is_none() && recall.card().is_some(),
            Self::Guess(guess) => guess.verdict.is_none() && guess.wanted().is_some(),
        }
    }

    pub(super) fn is_answered(&self) -> bool {
        match self {
            Self::Recall(recall) => recall.verdict.is_some(),
            Self::Guess(guess) => guess.verdict.is_some(),
        }
    }

    /// Says whether it was right.
    fn answer(&mut self, point: Option<Point>, cx: &mut Context) -> bool {
        match self {
            Self::Recall(recall) => recall.answer(point, cx),
            Self::Guess(guess) => guess.answer(point, cx),
        }
    }
}

impl Screen for QuizScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let now = (cx.calendar)().as_second();
        let messages = cx.draw_for(|view| page::show(ui, view, self, now));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        self.pointing.update(presence, cx.now);
        match &mut self.quiz {
            Quiz::Recall(recall) => recall.deal_when_ready(cx),
            Quiz::Guess(guess) => guess.receive(),
        }
        if self.hit_at.is_some_and(|at| cx.now >= at + PAUSE_AFTER_A_HIT) {
            self.handle(Message::Next, cx);
        }
        if self.pointing.size() != self.quiz.game().position().size() {
            self.pointing = Pointing::new(self.quiz.game().position().size());
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match self.pointing.input(input, true, cx) {
            Pointed::Unused => return false,
            Pointed::Used => {}
            Pointed::Entered if !self.quiz.is_asking() => {
                self.pointing.cancel_typing();
                self.handle(Message::Next, cx);
            }
            Pointed::Entered => match self.pointing.choose() {
                Ok(point) => {
                    point.into_iter().for_each(|point| self.handle(Message::Click(point), cx))
                }
                Err(word) => self.remark = Some(Remark::NotAPoint(word)),
            },
        }
        true
    }

    fn wake_at(&self) -> Option<Duration> {
        self.hit_at
            .map(|at| at + PAUSE_AFTER_A_HIT)
            .into_iter()
            .chain(self.pointing.wake_at())
            .min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, if matches!(self.quiz, Quiz::Recall(_)) { "repertoire" } else { "guess" }))
    }

    fn manner(&self) -> Manner {
        let position = self.quiz.game().position();
        Manner { board: Some((position.rule(), position.size())), ..Manner::default() }
    }
}
