//! The host's library, with what every screen may know of it, and an import that outlasts any screen.

use fourfive_jobs::Runner;
use fourfive_library::{
    Answer, Edit, Fault, Import, Job, Overview, Progress, Rejection, Repertoire, Scope,
};

use super::Context;
use crate::ticket::{Client, Ticket};

/// The command line names them all.
const MOST_REJECTIONS_KEPT: usize = 10_000;

pub(crate) struct Library {
    client: Client<Job, Answer>,
    pending: Vec<Ticket<Answer>>,
    /// Neither is there until a screen has asked for it.
    pub(crate) overview: Option<Overview>,
    pub(crate) repertoire: Option<Repertoire>,
    /// The last, until it is dismissed.
    pub(crate) import: Option<Importing>,
    /// Rises whenever the games may have changed.
    changes: u64,
}

pub(crate) struct Importing {
    /// There is none once it has ended.
    ticket: Option<Ticket<Answer>>,
    pub(crate) progress: Progress,
    pub(crate) rejections: Vec<Rejection>,
}

impl Importing {
    pub(crate) fn is_running(&self) -> bool {
        self.ticket.is_some()
    }
}

impl Library {
    pub(crate) fn new(runner: Box<dyn Runner<Job, Answer>>) -> Self {
        let (pending, overview, repertoire, import, changes) = Default::default();
        Self { client: Client::new(runner), pending, overview, repertoire, import, changes }
    }

    /// Reads the overview and the repertoire anew. Whatever is asked next sees the player's latest games.
    pub(crate) fn refresh(&mut self) {
        self.change(Job::Overview);
        self.load_repertoire();
    }

    pub(crate) fn load_repertoire(&mut self) {
        self.pending.push(self.client.start(Job::Repertoire(None)));
    }

    pub(crate) fn edit_repertoire(&mut self, edit: Edit) {
        self.pending.push(self.client.start(Job::Repertoire(Some(edit))));
    }

    /// For a job whose answer is the new overview.
    pub(crate) fn change(&mut self, job: Job) {
        self.pending.push(self.client.start(job));
        self.changes += 1;
    }

    pub(crate) fn ask(&mut self, job: Job) -> Ticket<Answer> {
        self.client.start(job)
    }

    /// `scope`, unless its collection has been removed or renamed.
    pub(crate) fn valid_scope(&self, scope: &Scope) -> Scope {
        match (scope, &self.overview) {
            (Scope::Collection(name), Some(known))
                if known.collections.iter().all(|it| it.name != *name) =>
            {
                Scope::All
            }
            _ => scope.clone(),
        }
    }

    pub(crate) fn is_importing(&self) -> bool {
        self.import.as_ref().is_some_and(Importing::is_running)
    }

    /// Whether the overview and the repertoire are as late as they were asked for.
    pub(crate) fn is_current(&self) -> bool {
        self.pending.is_empty()
    }

    pub(crate) fn start_import(&mut self, import: Import) {
        let ticket = Some(self.client.start(Job::Import(import)));
        self.import =
            Some(Importing { ticket, progress: Progress::default(), rejections: Vec::new() });
    }

    /// It still says how far it came.
    pub(crate) fn cancel_import(&mut self) {
        self.import
            .iter()
            .flat_map(|import| &import.ticket)
            .for_each(|ticket| self.client.interrupt(ticket));
    }

    /// Takes in the answers that have come, and returns the faults among them.
    pub(crate) fn collect(&mut self) -> Vec<Fault> {
        self.client.collect();
        let mut faults = Vec::new();
        self.pending.retain(|ticket| {
            let answers = Vec::from_iter(std::iter::from_fn(|| ticket.take()));
            let is_open = answers.iter().all(|answer| matches!(answer, Answer::Warning(_)));
            for answer in answers {
                match answer {
                    Answer::Overview(overview) => self.overview = Some(overview),
                    Answer::Repertoire(repertoire) => self.repertoire = Some(*repertoire),
                    Answer::Warning(fault) | Answer::Fault(fault) => faults.push(fault),
                    _ => {}
                }
            }
            is_open
        });
        let was_importing = self.is_importing();
        while let Some((answer, import)) =
            self.import.as_mut().and_then(|it| Some((it.ticket.as_ref()?.take()?, it)))
        {
            match answer {
                Answer::Progress(mut progress) => {
                    let room = MOST_REJECTIONS_KEPT - import.rejections.len();
                    import.rejections.extend(progress.rejections.drain(..).take(room));
                    import.ticket.take_if(|_| progress.is_finished);
                    import.progress = progress;
                }
                // The games that were gathered last are not stored, so its counts would not be true.
                Answer::Fault(fault) => {
                    faults.push(fault);
                    self.import = None;
                }
                _ => {}
            }
        }
        if was_importing && !self.is_importing() {
            self.change(Job::Overview);
        }
        faults
    }

    pub(crate) fn sweep(&mut self) {
        self.client.sweep();
    }
}

/// The library's answer to a question that changes as the player goes, asked anew when it or the games do.
pub(crate) struct Lookup<Q, A> {
    asked: Option<(Q, u64)>,
    ticket: Option<Ticket<Answer>>,
    /// The last, with its question. It stays until the next has come, so that nothing flickers.
    found: Option<(Q, A)>,
}

impl<Q, A> Default for Lookup<Q, A> {
    fn default() -> Self {
        Self { asked: None, ticket: None, found: None }
    }
}

impl<Q: Clone + PartialEq, A> Lookup<Q, A> {
    /// `read` picks the answer that `job` gives.
    pub(crate) fn follow(
        &mut self,
        question: Q,
        job: fn(Q) -> Job,
        read: fn(Answer) -> Option<A>,
        cx: &mut Context,
    ) {
        let wanted = Some((question, cx.library.changes));
        if self.asked != wanted {
            self.ticket = wanted.clone().map(|(question, _)| cx.library.ask(job(question)));
            self.asked = wanted;
        }
        match crate::ticket::redeem(&mut self.ticket) {
            Some(Answer::Fault(fault)) => {
                self.found = None;
                cx.notify(fault);
            }
            Some(answer) => {
                self.found = self.asked.clone().map(|(question, _)| question).zip(read(answer))
            }
            None => {}
        }
    }

    pub(crate) fn found(&self) -> Option<&(Q, A)> {
        self.found.as_ref()
    }
}

/// Tells when a screen has come into view, and when the history has changed under it.
#[derive(Default)]
pub(crate) struct Freshness(Option<u64>);

impl Freshness {
    pub(crate) fn has_lapsed(&mut self, is_seen: bool, cx: &Context) -> bool {
        let changes = is_seen.then(|| cx.storage.changes());
        std::mem::replace(&mut self.0, changes) != changes && is_seen
    }
}
