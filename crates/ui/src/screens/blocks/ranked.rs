//! A run for a club's leaderboard: its replay goes there, and the next needs a new seed from there.

use base64::prelude::{BASE64_STANDARD, Engine};
use fourfive_blocks::Game;
use fourfive_protocol::club::{Answer, Course, Question};
use fourfive_text::{Describe, tr};

use crate::club::{Line, rows};
use crate::context::Context;
use crate::route::Route;

pub(super) struct Ranked {
    pub(super) line: Line,
    course: Course,
    /// What the server has made of it.
    pub(super) verdict: Option<String>,
}

impl Ranked {
    pub(super) fn new(line: Line, course: Course) -> Self {
        Self { line, course, verdict: None }
    }

    pub(super) fn submit(&mut self, game: &Game) {
        self.line.ask(Question::Submit(BASE64_STANDARD.encode(game.to_bytes())));
    }

    pub(super) fn again(&mut self) {
        if !self.line.is_asking(&Question::Deal(self.course)) {
            self.line.ask(Question::Deal(self.course));
        }
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        for (question, answer) in self.line.update(cx) {
            match (question, answer) {
                (_, Answer::Seed(seed)) => {
                    cx.send(Route::Ranked(self.line.server().clone(), self.course, seed))
                }
                (_, Answer::Ranked { best, rank, .. }) => {
                    self.verdict = Some(tr!(
                        cx.text,
                        "club-verified",
                        best = rows::result(self.course, best),
                        rank = rank
                    ))
                }
                (Question::Submit(_), Answer::Denied(denial)) => {
                    self.verdict = Some(denial.describe(&cx.text))
                }
                (_, Answer::Denied(denial)) => Line::refuse(&denial, cx),
                _ => {}
            }
        }
    }
}
