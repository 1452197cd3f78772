//! The engine's work on the study board's position, and what the library remembers of earlier work.

use std::time::Duration;

use fourfive_gomoku::Position;
use fourfive_gomoku_engine::{Assessment, ProofTree, Question};
use fourfive_jobs::{Answer, Job};
use fourfive_library as library;

use crate::context::Context;
use crate::ticket::{Ticket, redeem};

/// What took less is found again as quickly as it could be read. After that, it is stored at such intervals.
const WORTH_REMEMBERING: Duration = Duration::from_secs(1);
const STORING_INTERVAL: Duration = Duration::from_secs(5);

pub(crate) struct Analysis {
    question: Question,
    work: Option<Work>,
}

impl Default for Analysis {
    fn default() -> Self {
        Self { question: Question::Best, work: None }
    }
}

/// On one question about one position.
struct Work {
    position: Position,
    question: Question,
    search: Ticket<Answer>,
    recall: Option<Ticket<library::Answer>>,
    proof: Option<Ticket<Answer>>,
    found: Option<Assessment>,
    remembered: Option<Assessment>,
    /// When it began or was last stored, and whether more has been found since.
    stored_at: Duration,
    has_news: bool,
}

impl Analysis {
    pub(super) fn question(&self) -> &Question {
        &self.question
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = question;
    }

    /// The deepest that is known, and whether that is from an earlier time.
    pub(super) fn shown(&self) -> Option<(&Assessment, bool)> {
        let work = self.work.as_ref().filter(|work| work.question == self.question)?;
        let is_deeper = |old: &&Assessment| {
            work.found.as_ref().is_none_or(|new| new.depth < old.depth && !new.is_final)
        };
        work.remembered
            .as_ref()
            .filter(is_deeper)
            .map(|old| (old, true))
            .or(work.found.as_ref().map(|new| (new, false)))
    }

    /// The engine works for as long as it `is_wanted`.
    pub(super) fn follow(&mut self, position: &Position, is_wanted: bool, cx: &mut Context) {
        if !is_wanted
            || self
                .work
                .as_ref()
                .is_some_and(|work| (&work.position, &work.question) != (position, &self.question))
        {
            self.rest(cx);
        }
        if is_wanted {
            self.work
                .get_or_insert_with(|| Work::start(position.clone(), self.question.clone(), cx))
                .receive(cx);
        }
    }

    /// Ends the work, and keeps what it has found.
    pub(super) fn rest(&mut self, cx: &mut Context) {
        self.work.take().into_iter().for_each(|mut work| work.store_after(WORTH_REMEMBERING, cx));
    }

    pub(super) fn prove(&mut self, cx: &mut Context) {
        if let Some(work) = &mut self.work {
            work.proof = Some(cx.engines.start(Job::Prove(work.position.clone())));
        }
    }

    pub(super) fn is_proving(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.proof.is_some())
    }

    /// Once it has come. It is for the position that was last followed.
    pub(super) fn take_proof(&mut self) -> Option<Option<ProofTree>> {
        match redeem(&mut self.work.as_mut()?.proof)? {
            Answer::ProofTree(tree) => Some(tree),
            _ => Some(None),
        }
    }
}

impl Work {
    fn start(position: Position, question: Question, cx: &mut Context) -> Self {
        let recall = Some(cx.library.ask(library::Job::Recall(position.clone(), question.clone())));
        let uses_all_cores = cx.settings.gomoku.all_cores;
        let search = cx.engines.start(Job::Analyse {
            position: position.clone(),
            question: question.clone(),
            uses_all_cores,
        });
        let (proof, found, remembered, has_news) = Default::default();
        Self {
            position,
            question,
            search,
            recall,
            proof,
            found,
            remembered,
            stored_at: cx.now,
            has_news,
        }
    }

    fn receive(&mut self, cx: &mut Context) {
        if let Some(library::Answer::Recalled(remembered)) = redeem(&mut self.recall) {
            self.remembered = remembered;
        }
        while let Some(Answer::Assessment(found)) = self.search.take() {
            (self.has_news, self.found) = (found.depth > 0, Some(found));
        }
        let is_final = self.found.as_ref().is_some_and(|found| found.is_final);
        self.store_after(if is_final { Duration::ZERO } else { STORING_INTERVAL }, cx);
    }

    /// A store that refuses is no reason to trouble the player, since nothing of theirs is lost.
    fn store_after(&mut self, least: Duration, cx: &mut Context) {
        if let Some(found) =
            self.found.as_ref().filter(|_| self.has_news && cx.now >= self.stored_at + least)
        {
            cx.library.ask(library::Job::Remember(
                self.position.clone(),
                self.question.clone(),
                found.clone(),
            ));
            (self.stored_at, self.has_news) = (cx.now, false);
        }
    }
}
