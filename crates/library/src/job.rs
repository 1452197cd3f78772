//! What a screen can ask of the library, as plain data.

use fourfive_common::Stop;
use fourfive_gomoku::{Position, Record};
use fourfive_gomoku_engine::{Assessment, Question};

use crate::{
    Backend, Edit, Explored, Fault, GameId, Import, Library, Overview, Page, Progress, Query,
    Repertoire, Scope,
};

/// Each is the [`Library`] method of that name.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the methods are the description")]
pub enum Job {
    /// It first follows the history.
    Overview,
    Explore(Position, Scope),
    Search(Query),
    Game(GameId),
    Import(Import),
    Rename(String, String),
    Remove(String),
    Repertoire(Option<Edit>),
    Recall(Position, Question),
    Remember(Position, Question, Assessment),
}

impl Job {
    /// Whether it should have a [`Library`] of its own, so that no other job waits for it.
    pub fn is_long(&self) -> bool {
        matches!(self, Self::Import(_))
    }

    /// Whether it may be dropped when nobody waits for its answer.
    pub fn only_reads(&self) -> bool {
        matches!(
            self,
            Self::Overview
                | Self::Explore(..)
                | Self::Search(_)
                | Self::Game(_)
                | Self::Repertoire(None)
                | Self::Recall(..)
        )
    }
}

/// What comes of a [`Job`]. An import has many, and any other job one.
#[derive(Debug)]
#[expect(missing_docs, reason = "the types are the description")]
pub enum Answer {
    /// Also after a collection is renamed or removed.
    Overview(Overview),
    Explored(Explored),
    Page(Page),
    Game(Box<Record>),
    Progress(Progress),
    Repertoire(Box<Repertoire>),
    Recalled(Option<Assessment>),
    Remembered,
    /// The job goes on.
    Warning(Fault),
    Fault(Fault),
}

impl Answer {
    /// That of a search.
    pub fn into_page(self) -> Option<Page> {
        if let Self::Page(page) = self { Some(page) } else { None }
    }
}

impl<B: Backend> Library<B> {
    /// Does `job`, and `tell`s each answer.
    pub async fn work(&mut self, job: Job, stop: &Stop, tell: &mut dyn FnMut(Answer)) {
        if !(stop.is_raised() && job.only_reads()) {
            let last = self.last_answer(job, stop, tell).await;
            tell(last.unwrap_or_else(Answer::Fault));
        }
    }

    async fn last_answer(
        &mut self,
        job: Job,
        stop: &Stop,
        tell: &mut dyn FnMut(Answer),
    ) -> Result<Answer, Fault> {
        Ok(match job {
            Job::Overview => {
                // On a disk that takes no writes, the collections can still be read.
                self.follow_history()
                    .await
                    .err()
                    .into_iter()
                    .map(Answer::Warning)
                    .for_each(&mut *tell);
                Answer::Overview(self.overview().await?)
            }
            Job::Explore(position, scope) => {
                Answer::Explored(self.explore(&position, &scope).await?)
            }
            Job::Search(query) => Answer::Page(self.search(&query).await?),
            Job::Game(id) => Answer::Game(self.games(&[id]).await?.remove(0).into()),
            Job::Import(import) => Answer::Progress(
                self.import(&import, stop, &mut |progress| tell(Answer::Progress(progress)))
                    .await?,
            ),
            Job::Rename(old, new) => {
                self.rename(&old, &new).await?;
                Answer::Overview(self.overview().await?)
            }
            Job::Remove(name) => {
                self.remove(&name).await?;
                Answer::Overview(self.overview().await?)
            }
            Job::Repertoire(edit) => {
                Answer::Repertoire(self.repertoire(edit.as_ref()).await?.into())
            }
            Job::Recall(position, question) => {
                Answer::Recalled(self.recall(&position, &question).await?)
            }
            Job::Remember(position, question, found) => {
                self.remember(&position, &question, found).await.map(|()| Answer::Remembered)?
            }
        })
    }
}
