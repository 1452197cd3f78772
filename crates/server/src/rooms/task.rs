//! The life of one room's task: it gives the room what comes, and carries out what the room asks.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use fourfive_arena::Engines;
use fourfive_jobs::{JobId, Runner};
use fourfive_protocol::{Fault, Key, ToClient};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep_until};

use super::{Command, Rooms};
use crate::room::{Output, Room, Saved, Visitor};

/// An empty room is put away after so long, and taken up again for its next visitor.
const LINGER: Duration = Duration::from_secs(120);

struct Task {
    rooms: Arc<Rooms>,
    key: Key,
    posts: HashMap<Visitor, mpsc::Sender<Utf8Bytes>>,
    /// By seat, each with its present job.
    computers: HashMap<usize, (Engines, JobId)>,
    answered: Arc<Notify>,
}

pub(super) async fn run(rooms: Arc<Rooms>, key: Key, mut inbox: mpsc::Receiver<Command>) {
    let (posts, computers, answered) = Default::default();
    let mut task = Task { rooms, key, posts, computers, answered };
    let Err(fault) = task.keep(&mut inbox).await else { return };
    // Nothing is acknowledged that is not stored. The visitors return to the room as it last was.
    let last_word = Utf8Bytes::from(ToClient::Error { fault }.encode());
    inbox.close();
    while let Some(command) = inbox.recv().await {
        if let Command::Enter(visitor, .., post) = command {
            task.posts.insert(visitor, post);
        }
    }
    task.posts.values().for_each(|post| _ = post.try_send(last_word.clone()));
}

impl Task {
    async fn keep(&mut self, inbox: &mut mpsc::Receiver<Command>) -> Result<(), Fault> {
        let rooms = Arc::clone(&self.rooms);
        let state = rooms.database.load(self.key).await.map_err(|cause| rooms.failed(cause))?;
        let seed = || u64::from_le_bytes(crate::random());
        let room = Saved::decode(&state).and_then(|saved| Room::new(saved, seed, Duration::ZERO));
        let mut room = room.ok_or_else(|| rooms.failed("a room makes no sense"))?;
        let _computers =
            rooms.computers.try_acquire_many(room.computers() as u32).map_err(|_| Fault::Busy)?;
        let (began, mut used_at) = (Instant::now(), Instant::now());
        loop {
            let due = room.wake_at().map_or(used_at + LINGER, |due| began + due);
            let command = tokio::select! {
                command = inbox.recv() => command,
                () = self.answered.notified() => None,
                () = sleep_until(due) => None,
            };
            self.hand_over(&mut room, command, began.elapsed());
            self.carry_out(&mut room, began).await?;
            if room.is_in_use() {
                used_at = Instant::now();
            } else if used_at.elapsed() >= LINGER {
                return Ok(());
            }
        }
    }

    fn hand_over(&mut self, room: &mut Room, command: Option<Command>, now: Duration) {
        match command {
            Some(Command::Enter(visitor, player, server, post)) => {
                self.posts.insert(visitor, post);
                room.enter(visitor, player, server, now);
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

    async fn carry_out(&mut self, room: &mut Room, began: Instant) -> Result<(), Fault> {
        while let Some(output) = room.next_output() {
            match output {
                Output::Save(state) => {
                    let saving = self.rooms.database.save(self.key, state);
                    saving.await.map_err(|cause| self.rooms.failed(cause))?;
                }
                Output::Send(visitors, text) => {
                    let text = Utf8Bytes::from(text);
                    for visitor in visitors {
                        if self
                            .posts
                            .get(&visitor)
                            .is_some_and(|post| post.try_send(text.clone()).is_err())
                        {
                            self.posts.remove(&visitor);
                            room.leave(visitor, began.elapsed());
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
        if let Some(running) = self.rooms.running().get_mut(&self.key) {
            running.listing = room.listing(self.key);
        }
        Ok(())
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.rooms.running().remove(&self.key);
    }
}
