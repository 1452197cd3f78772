//! One match of Blocks, between two real clients whose wells a modest level plays.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use fourfive_blocks::{Agent, Level, Micros, Mode, Seat};
use fourfive_client::{Client, Socket, SocketEvent};
use fourfive_common::{Clock, Stop, Threads};
use fourfive_jobs::{Answer, Job, Worker};
use fourfive_protocol::{BlocksTerms, Door, GameTerms, Key, Link, ToClient, ToServer};
use fourfive_session::blocks::Autopilot;
use tokio::time::{Instant, sleep_until};

use super::wire::{Dialler, player};
use super::{Tally, count};

const PACE: Micros = Micros::from_millis(500);
/// A client gathers its inputs for as long before it sends them.
const TICK: Duration = Duration::from_millis(100);
/// It seldom tops out, and costs the least.
const THINKS_AS: Level = Level::ALL[3];

/// By seat, the batches with inputs that the opponent has yet to get: up to which instant, and since when.
type InFlight = [RefCell<VecDeque<(u32, Instant)>>; 2];

/// Between a client and its wire.
#[derive(Default)]
struct Queues {
    unsent: Vec<String>,
    unread: VecDeque<String>,
}

struct Plug(Rc<RefCell<Queues>>);

impl Socket for Plug {
    fn send(&mut self, text: String) {
        self.0.borrow_mut().unsent.push(text);
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        self.0.borrow_mut().unread.pop_front().map(SocketEvent::Message)
    }
}

pub(super) fn worker() -> Rc<RefCell<Worker>> {
    Rc::new(Worker::new(Clock(|| Duration::ZERO), Threads::default()).into())
}

pub(super) async fn play(dialler: Dialler, worker: Rc<RefCell<Worker>>, tally: Rc<Tally>) {
    let Ok(room) = dialler.create(GameTerms::Blocks(BlocksTerms::new(Mode::Versus, 99))).await
    else {
        return count(&tally.refused);
    };
    count(&tally.begun);
    let in_flight = InFlight::default();
    let sit = |number| sit(&dialler, room, number, &in_flight, &worker, &tally);
    tokio::try_join!(sit(0), sit(1)).ok();
    count(&tally.broken);
}

async fn sit(
    dialler: &Dialler,
    room: Key,
    number: usize,
    in_flight: &InFlight,
    worker: &RefCell<Worker>,
    tally: &Tally,
) -> Result<()> {
    let (mut wire, queues, began) =
        (dialler.connect().await?, Rc::<RefCell<Queues>>::default(), Instant::now());
    let (link, plugged) =
        (Link { server: dialler.address.clone(), key: room, door: Door::Room }, Rc::clone(&queues));
    let mut client = Client::new(
        Rc::new(move |_| Box::new(Plug(Rc::clone(&plugged)))),
        link,
        Some(player(number)),
    );
    let (mut pilot, mut due) = (None, began);
    loop {
        let seat = client.seat().unwrap_or(number);
        tokio::select! {
            text = wire.receive() => {
                let text = text?;
                match ToClient::decode(&text) {
                    Ok(ToClient::Well { seat: whose, until, .. }) if whose != seat => {
                        let mut theirs = in_flight[whose].borrow_mut();
                        while let Some((_, sent_at)) = theirs.pop_front_if(|(upto, _)| *upto <= until) {
                            tally.relays.borrow_mut().push(sent_at.elapsed());
                        }
                    }
                    Ok(ToClient::Round { .. }) => in_flight[seat].borrow_mut().clear(),
                    _ => {}
                }
                queues.borrow_mut().unread.push_back(text.as_str().into());
                continue;
            }
            () = sleep_until(due) => due = (due + TICK).max(Instant::now()),
        }
        steer(&mut client, &mut pilot, began.elapsed(), &mut worker.borrow_mut(), tally);
        client.update(began.elapsed());
        anyhow::ensure!(client.outage().is_none());
        let unsent = std::mem::take(&mut queues.borrow_mut().unsent);
        for text in unsent {
            if let Ok(ToServer::Play { until, entries, .. }) = ToServer::decode(&text)
                && !entries.0.is_empty()
            {
                in_flight[seat].borrow_mut().push_back((until, Instant::now()));
            }
            wire.send(text).await?;
        }
    }
}

fn steer(
    client: &mut Client,
    kept: &mut Option<((u32, u32), Autopilot)>,
    now: Duration,
    worker: &mut Worker,
    tally: &Tally,
) {
    let hold = client.wells().and_then(|wells| wells.hold());
    if kept.as_ref().map(|&(old, _)| old) != hold {
        *kept = hold.zip(Autopilot::new(Seat::One, Agent::Computer(Level::HIGHEST), PACE));
    }
    let Some((_, pilot)) = kept else { return };
    client.play(now, |game, clock| {
        let (events, job) = pilot.play_to(game, clock, 0);
        if let Some(Job::BlocksMove { well, seat, .. }) = job {
            count(&tally.pieces);
            let job = Job::BlocksMove { well, seat, agent: Agent::Computer(THINKS_AS), seed: 0 };
            let mut chosen = None;
            worker.work(job, &Stop::default(), |answer| {
                if let Answer::Move(mv) = answer {
                    chosen = mv
                }
            });
            pilot.give(chosen, game.state());
        }
        events
    });
}
