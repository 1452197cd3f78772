//! The life of one room's task: it gives the room what comes, and carries out what the room asks.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use fourfive_arena::Engines;
use fourfive_jobs::{JobId, Runner};
use fourfive_protocol::{Fault, Key, Stage, ToClient};
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{Instant, sleep_until};

use super::{Command, Rooms};
use crate::club;
use crate::database::{Error, rooms};
use crate::room::{Output, Room, Saved, Visitor};
use crate::secrets::random;

/// An empty room is put away after so long, and taken up again for its next visitor.
const LINGER: Duration = Duration::from_secs(120);

struct Task {
    rooms: Arc<Rooms>,
    key: Key,
    holder: Key,
    /// One instant by both clocks.
    began: (Instant, Duration),
    posts: HashMap<Visitor, mpsc::Sender<Utf8Bytes>>,
    /// By seat, each with its present job.
    computers: HashMap<usize, (Engines, JobId)>,
    answered: Arc<Notify>,
}

/// It runs for as long as `tenure` names `holder`.
pub(super) async fn run(
    rooms: Arc<Rooms>,
    key: Key,
    holder: Key,
    mut tenure: watch::Receiver<Option<Key>>,
    mut inbox: mpsc::Receiver<Command>,
) {
    let (began, (posts, computers, answered)) =
        ((Instant::now(), (rooms.calendar)()), Default::default());
    rooms.metrics.rooms.inc();
    let mut task = Task { rooms, key, holder, began, posts, computers, answered };
    let fault = task.keep(&mut inbox, &mut tenure).await.err().unwrap_or(Fault::Busy);
    inbox.close();
    // A lease that has ended frees all its rooms at once.
    if *tenure.borrow() == Some(holder) {
        task.rooms.database.access(move |sql| rooms::release(sql, key, holder)).await.ok();
    }
    // Nothing is acknowledged that is not stored. The visitors return to the room as it last was.
    let last_word = Utf8Bytes::from(ToClient::Error { fault }.encode());
    while let Some(command) = inbox.recv().await {
        if let Command::Enter(visitor, _, post) = command {
            task.posts.insert(visitor, post);
        }
    }
    task.posts.values().for_each(|post| _ = post.try_send(last_word.clone()));
}

impl Task {
    fn now(&self) -> Duration {
        self.began.1 + self.began.0.elapsed()
    }

    async fn keep(
        &mut self,
        inbox: &mut mpsc::Receiver<Command>,
        tenure: &mut watch::Receiver<Option<Key>>,
    ) -> Result<(), Fault> {
        let (rooms, key, holder) = (Arc::clone(&self.rooms), self.key, self.holder);
        let saved = rooms.database.access(move |sql| rooms::load(sql, key, holder)).await;
        let saved = saved.map_err(Error::report)?.ok_or(Fault::Busy)?;
        let room = Room::new(saved, || u64::from_le_bytes(random()), self.now());
        let mut room = room.ok_or_else(|| Error::Other("a game makes no sense".into()).report())?;
        let _computers =
            rooms.computers.try_acquire_many(room.computers() as u32).map_err(|_| Fault::Busy)?;
        let mut used_at = self.now();
        loop {
            let due = room.wake_at().unwrap_or(Duration::MAX).min(used_at + LINGER);
            let command = tokio::select! {
                command = inbox.recv() => command,
                () = self.answered.notified() => None,
                () = sleep_until(self.began.0 + due.saturating_sub(self.began.1)) => None,
                _ = tenure.changed() => {
                    // Only a server that is stopping still has the right to write.
                    if tenure.borrow().is_some() {
                        return Ok(());
                    }
                    room.prepare_to_move(self.now());
                    return self.carry_out(&mut room).await;
                }
            };
            self.hand_over(&mut room, command, self.now());
            self.carry_out(&mut room).await?;
            if room.is_in_use() {
                used_at = self.now();
            } else if self.now() >= used_at + LINGER {
                return Ok(());
            }
        }
    }

    /// A result is counted in the transaction that stores the end of its game, and so exactly once.
    async fn save(&mut self, room: &mut Room, saved: Box<Saved>) -> Result<(), Fault> {
        let (Rooms { database, metrics, .. }, key, holder) = (&*self.rooms, self.key, self.holder);
        let (began, now) = (Instant::now(), self.now().as_millis() as u64);
        let has_result = saved.room().fixture.is_some() && saved.room().stage == Stage::Finished;
        let outcome = if has_result {
            database
                .transact(move |sql| match rooms::save(sql, key, holder, &saved)? {
                    true => club::count_result(sql, &saved, now).map(Some),
                    false => Ok(None),
                })
                .await
        } else {
            database
                .access(move |sql| Ok(rooms::save(sql, key, holder, &saved)?.then_some(None)))
                .await
        };
        metrics.saves.observe(began.elapsed().as_secs_f64());
        if let Some(counted) = outcome.map_err(Error::report)?.ok_or(Fault::Busy)? {
            metrics.results.inc();
            counted.ratings.into_iter().for_each(|ratings| room.show_ratings(ratings));
        }
        Ok(())
    }

    fn hand_over(&mut self, room: &mut Room, command: Option<Command>, now: Duration) {
        match command {
            Some(Command::Enter(visitor, entrant, post)) => {
                self.posts.insert(visitor, post);
                room.enter(visitor, *entrant, now);
            }
            Some(Command::Say(visitor, message)) => room.hear(visitor, message, now),
            Some(Command::Measure(visitor, round_trip)) => room.measure(visitor, round_trip),
            Some(Command::Leave(visitor)) => {
                self.posts.remove(&visitor);
                room.leave(visitor, now);
            }
            None => room.advance_to(now),
        }
        for (&seat, (engines, _)) in &mut self.computers {
            while let Some((id, answer)) = engines.answer() {
                room.answer(seat, id, answer, now);
            }
        }
    }

    async fn carry_out(&mut self, room: &mut Room) -> Result<(), Fault> {
        while let Some(output) = room.next_output() {
            match output {
                Output::Save(saved) => self.save(room, saved).await?,
                Output::Send(visitors, text) => {
                    let text = Utf8Bytes::from(text);
                    for visitor in visitors {
                        if self
                            .posts
                            .get(&visitor)
                            .is_some_and(|post| post.try_send(text.clone()).is_err())
                        {
                            self.posts.remove(&visitor);
                            room.leave(visitor, self.now());
                        }
                    }
                }
                Output::Dismiss(visitor) => _ = self.posts.remove(&visitor),
                Output::Think(seat, id, job) => {
                    let answered = Arc::clone(&self.answered);
                    let start = || (Engines::new(move || answered.notify_one()), id);
                    let (engines, last) = self.computers.entry(seat).or_insert_with(start);
                    engines.stop(std::mem::replace(last, id));
                    engines.start(id, (*job).into());
                }
            }
        }
        if room.is_listed()
            && let Some(running) = self.rooms.running().get_mut(&self.key)
        {
            running.listing = room.listing(self.key);
        }
        Ok(())
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.rooms.running().remove(&self.key);
        self.rooms.metrics.rooms.dec();
    }
}
