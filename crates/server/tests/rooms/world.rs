//! One room and its visitors, on one seeded clock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use fourfive_blocks::{Agent, Game, Level, Micros, Seat};
use fourfive_client::{Client, Event, Finished};
use fourfive_common::{Clock, Stop, Threads};
use fourfive_gomoku::{Step, spell_moves};
use fourfive_jobs::{Answer, Job, Worker};
use fourfive_protocol::{
    Address, Door, Key, Link, Name, Player, Refusal, Request, Stage, Terms, ToServer,
};
use fourfive_server::room::{Entrant, Output, Room, Saved, Visitor};
use fourfive_session::blocks::Autopilot;

use crate::wire::{Line, Plug, Wire};

const STEP: u64 = 10;

thread_local! {
    static SEED: Cell<u64> = const { Cell::new(0) };
}

pub(crate) struct Guest {
    pub(crate) client: Client,
    pub(crate) line: Line,
    pub(crate) wires: Rc<RefCell<Vec<Rc<RefCell<Wire>>>>>,
    pub(crate) events: Vec<Event>,
    /// As a phone that is locked: it does nothing.
    pub(crate) is_asleep: bool,
    /// What its clock shows for a true instant.
    pub(crate) clock: fn(u64) -> u64,
    /// The level that plays its well, if one does.
    pub(crate) level: Option<u8>,
    pilot: Option<((u32, u32), Autopilot)>,
    worker: Worker,
}

pub(crate) struct World {
    pub(crate) now: u64,
    pub(crate) guests: Vec<Guest>,
    /// What a kill leaves.
    pub(crate) stored: String,
    /// All that the server has said.
    pub(crate) transcript: String,
    room: Option<Room>,
    /// By [`Visitor`]: its guest, its wire, and whether it has entered.
    connections: Vec<(usize, Rc<RefCell<Wire>>, bool)>,
    worker: Worker,
    rng: fastrand::Rng,
}

fn worker() -> Worker {
    Worker::new(Clock(|| Duration::ZERO), Threads::default())
}

fn work(worker: &mut Worker, job: Job) -> Answer {
    let mut last = None;
    worker.work(job, &Stop::default(), |answer| last = Some(answer));
    last.unwrap()
}

impl World {
    pub(crate) fn new(terms: Terms, seed: u64) -> Self {
        Self::of_stored(Saved::new(terms, Key([2; 16])).encode(), seed)
    }

    pub(crate) fn of_stored(stored: String, seed: u64) -> Self {
        SEED.set(seed);
        let (now, guests, transcript, room, connections) = Default::default();
        let rng = fastrand::Rng::with_seed(seed);
        let mut world =
            Self { now, guests, stored, transcript, room, connections, worker: worker(), rng };
        world.restart();
        world
    }

    /// With two players who are in their seats, each so far from the server.
    pub(crate) fn of_two(terms: Terms, delays: [u64; 2]) -> Self {
        let mut world = Self::new(terms, 1);
        for (secret, delay) in (0..).zip(delays) {
            world.come(Some(secret), delay);
            world.wait(2 * delay + 50);
        }
        world.wait(2 * delays[0]);
        world
    }

    /// Returns the guest's index. With no secret they only watch.
    pub(crate) fn come(&mut self, secret: Option<u8>, delay: u64) -> usize {
        let wires = Rc::<RefCell<Vec<Rc<RefCell<Wire>>>>>::default();
        let made = Rc::clone(&wires);
        let dial = Rc::new(move |_: &str| {
            made.borrow_mut().push(Rc::default());
            Box::new(Plug(Rc::clone(made.borrow().last().unwrap()))) as _
        });
        let link = Link {
            server: Address::parse("localhost").unwrap(),
            key: Key([1; 16]),
            door: Door::Room,
        };
        let name = Name::new(&format!("guest {}", self.guests.len())).unwrap();
        let player = secret.map(|it| Player {
            secret: Key([0xA0 + it; 16]),
            name,
            handling: Default::default(),
            idle: false,
            bot: false,
            pass: Some(Key([it; 16])),
        });
        self.guests.push(Guest {
            client: Client::new(dial, link, player),
            line: Line { delay, ..Line::default() },
            wires,
            events: Vec::new(),
            is_asleep: false,
            clock: |now| now,
            level: None,
            pilot: None,
            worker: worker(),
        });
        self.guests.len() - 1
    }

    pub(crate) fn kill(&mut self) {
        self.room = None;
        (0..self.guests.len()).for_each(|guest| self.cut(guest));
    }

    pub(crate) fn restart(&mut self) {
        self.room = Room::new(Saved::decode(&self.stored).unwrap(), || SEED.get(), self.time());
    }

    /// Breaks the guest's connection.
    pub(crate) fn cut(&mut self, guest: usize) {
        for wire in self.guests[guest].wires.borrow().iter() {
            let Wire { up, down } = &mut *wire.borrow_mut();
            [up, down].into_iter().for_each(|pipe| pipe.cut());
        }
    }

    /// Sends a message past the guest's client.
    pub(crate) fn forge(&mut self, guest: usize, json: serde_json::Value) {
        self.guests[guest]
            .wires
            .borrow()
            .last()
            .unwrap()
            .borrow_mut()
            .up
            .sent
            .push_back(Some(json.to_string()));
    }

    pub(crate) fn time(&self) -> Duration {
        Duration::from_millis(self.now)
    }

    pub(crate) fn ask(&mut self, guest: usize, request: Request) {
        let now = self.time();
        self.guests[guest].client.request(request, now);
    }

    pub(crate) fn step(&mut self, guest: usize, word: &str) {
        self.ask(guest, Request::Step(Step::from_word(word).unwrap()));
    }

    /// The first two guests take turns.
    pub(crate) fn play(&mut self, words: &str) {
        for word in words.split_whitespace() {
            self.step(self.guests[0].client.contest().unwrap().actor() as usize, word);
            self.wait(500);
        }
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        (0..millis / STEP).for_each(|_| self.tick());
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = self.now + 30 * 60_000;
        while !is_done(self) {
            assert!(self.now < deadline, "it never happened");
            self.tick();
        }
    }

    #[track_caller]
    pub(crate) fn finish(&mut self) {
        self.wait_until(|world| {
            world
                .guests
                .iter()
                .any(|it| it.client.room().is_some_and(|room| room.stage == Stage::Finished))
        });
        self.wait(1000);
    }

    fn tick(&mut self) {
        self.now += STEP;
        for (index, guest) in self.guests.iter_mut().enumerate() {
            guest.act(self.now);
            let known = self.connections.iter().filter(|(whose, ..)| *whose == index).count();
            self.connections.extend(
                guest.wires.borrow()[known..].iter().map(|wire| (index, Rc::clone(wire), false)),
            );
        }
        let now = self.time();
        for (id, (guest, wire, has_entered)) in (0..).zip(&mut self.connections) {
            let (Wire { up, down }, line) = (&mut *wire.borrow_mut(), self.guests[*guest].line);
            up.carry(line, self.now, &mut self.rng);
            down.carry(line, self.now, &mut self.rng);
            for message in up.arrived.drain(..) {
                match (&mut self.room, message.map(|text| ToServer::decode(&text).unwrap())) {
                    (None, _) => down.cut(),
                    (Some(room), None) => room.leave(Visitor(id), now),
                    (Some(room), Some(ToServer::Enter { player, .. }))
                        if !std::mem::replace(has_entered, true) =>
                    {
                        room.enter(
                            Visitor(id),
                            Entrant {
                                id: player.as_ref().and_then(|it| it.pass),
                                player,
                                ..Entrant::default()
                            },
                            now,
                        );
                        room.measure(Visitor(id), Duration::from_millis(2 * line.delay));
                    }
                    (Some(room), Some(message)) => room.hear(Visitor(id), message, now),
                }
            }
        }
        let Some(room) = &mut self.room else { return };
        if room.wake_at().is_some_and(|due| due <= now) {
            room.advance_to(now);
        }
        while let Some(output) = room.next_output() {
            let send = |Visitor(id), message| {
                self.connections[id as usize].1.borrow_mut().down.sent.push_back(message)
            };
            match output {
                Output::Save(state) => self.stored = state.encode(),
                Output::Send(visitors, text) => {
                    self.transcript += &text;
                    visitors.into_iter().for_each(|visitor| send(visitor, Some(text.clone())));
                }
                Output::Dismiss(visitor) => send(visitor, None),
                Output::Think(seat, id, job) => {
                    room.answer(seat, id, work(&mut self.worker, *job), now)
                }
            }
        }
    }
}

impl Guest {
    fn act(&mut self, now: u64) {
        if self.is_asleep {
            return;
        }
        let (now, hold) = (
            Duration::from_millis((self.clock)(now)),
            self.client.wells().and_then(|wells| wells.hold()),
        );
        if self.pilot.as_ref().map(|&(old, _)| old) != hold {
            let agent = self.level.and_then(Level::new).map_or(Agent::Person, Agent::Computer);
            self.pilot = hold.zip(Autopilot::new(Seat::One, agent, Micros::ZERO));
        }
        if let Some((_, pilot)) = &mut self.pilot {
            self.client.play(now, |game, clock| {
                let (events, job) = pilot.play_to(game, clock, 0);
                if let Some(Answer::Move(mv)) = job.map(|job| work(&mut self.worker, job)) {
                    pilot.give(mv, game.state());
                }
                events
            });
        }
        self.events.extend(self.client.update(now));
    }

    #[track_caller]
    pub(crate) fn room(&self) -> &fourfive_protocol::Room {
        self.client.room().unwrap()
    }

    #[track_caller]
    pub(crate) fn moves(&self) -> String {
        spell_moves(self.client.contest().unwrap().game().moves())
    }

    #[track_caller]
    pub(crate) fn game(&self, seat: usize) -> &Game {
        self.client.wells().unwrap().game(seat)
    }

    pub(crate) fn refusals(&self) -> Vec<Refusal> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Refused(_, why) = event { Some(*why) } else { None })
            .collect()
    }

    pub(crate) fn takeovers(&self) -> Vec<fourfive_protocol::Takeover> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Takeover(why) = event { Some(*why) } else { None })
            .collect()
    }

    /// The games that it was given for its history.
    pub(crate) fn finished(&self) -> Vec<&Finished> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Finished(game) = event { Some(game) } else { None })
            .collect()
    }

    #[track_caller]
    pub(crate) fn replay(&self) -> &Game {
        let [Finished::Blocks(game)] = self.finished()[..] else {
            panic!("it has no one game of Blocks")
        };
        game
    }

    pub(crate) fn bytes_sent(&self) -> usize {
        self.wires.borrow().iter().map(|wire| wire.borrow().up.bytes).sum()
    }
}
