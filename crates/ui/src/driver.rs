//! Runs a session's jobs, and leaves the rest of its effects to the screen.

use std::time::Duration;

use fourfive_jobs::{Answer, JobId, Order, Program};
use fourfive_session::{Attention, Effect, Session};

use crate::context::Context;
use crate::ticket::Ticket;

pub(crate) struct Driver<S: Session> {
    pub(crate) session: S,
    /// By seat. They stay here, since a session names no program.
    pub(crate) programs: [Option<Program>; 2],
    attention: Option<Attention>,
    jobs: Vec<(JobId, Ticket<Answer>)>,
}

impl<S: Session> Driver<S> {
    pub(crate) fn new(session: S, programs: [Option<Program>; 2]) -> Self {
        Self { session, programs, attention: None, jobs: Vec::new() }
    }

    /// Makes one call on the session, and returns the effects that are not about jobs.
    pub(crate) fn call(
        &mut self,
        cx: &mut Context,
        call: impl FnOnce(&mut S, Duration) -> Vec<Effect<S::Event>>,
    ) -> Vec<Effect<S::Event>> {
        let mut rest = Vec::new();
        for effect in call(&mut self.session, cx.now) {
            match effect {
                Effect::Start(id, seat, job) => {
                    let order = Order { job: *job, program: self.programs[seat as usize].clone() };
                    self.jobs.push((id, cx.engines.start(order)));
                }
                Effect::Stop(id) => self.jobs.retain(|(job, _)| *job != id),
                Effect::Event(_) | Effect::Refused(..) | Effect::Save => rest.push(effect),
            }
        }
        rest
    }

    /// Lets time pass, and hands the session any answers.
    pub(crate) fn update(
        &mut self,
        attention: Attention,
        cx: &mut Context,
    ) -> Vec<Effect<S::Event>> {
        let mut effects = match self.attention.replace(attention) {
            Some(old) if old == attention => self.call(cx, S::advance_to),
            _ => self.call(cx, |session, now| session.attend(attention, now)),
        };
        while let Some((id, answer)) =
            self.jobs.iter().find_map(|(id, ticket)| Some((*id, ticket.take()?)))
        {
            effects.extend(self.call(cx, |session, now| session.answer(id, answer, now)));
        }
        effects
    }
}
