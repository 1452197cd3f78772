//! The game's end: another program as a player, which is trusted in nothing.

use std::thread;
use std::time::{Duration, Instant};

use fourfive_blocks_bot::{Move, Sight};
use fourfive_common::Stop;
use fourfive_jobs::{Fault, Program};

use super::messages::{FromBot, Start, ToBot, WrittenMove, letter, written};
use crate::lines::quoted;
use crate::process::Process;

/// A program that speaks the bot protocol. After a fault it is started afresh.
pub struct OutsideBot {
    program: Program,
    process: Option<Process>,
    /// The game as the bot knows it, and the move that it has not yet been told was made.
    told: Option<(Sight, Option<Move>)>,
}

impl OutsideBot {
    /// How long it may take to start, and to answer.
    const PATIENCE: Duration = Duration::from_secs(3);
    /// A bot that is asked too early has no moves yet, and is asked again for this long.
    const PATIENCE_WITH_NOTHING: Duration = Duration::from_millis(200);

    /// Nothing is started yet.
    pub fn new(program: Program) -> Self {
        Self { program, process: None, told: None }
    }

    /// A legal move, after the bot has thought for `time`. It knows no half turns, so `sight` should
    /// be of a game with plain SRS.
    pub fn choose(&mut self, sight: &Sight, time: Duration, stop: &Stop) -> Result<Move, Fault> {
        self.show(sight, stop)?;
        let asked_at = Instant::now() + time;
        while Instant::now() < asked_at && !stop.is_raised() {
            thread::sleep(
                asked_at.saturating_duration_since(Instant::now()).min(Duration::from_millis(5)),
            );
        }
        self.ask();
        self.hear(stop)
    }

    /// Starts the program, unless it runs already.
    pub(super) fn begin(&mut self, stop: &Stop) -> Result<(), Fault> {
        if self.process.is_none() {
            let process = Process::start(&self.program, "\n").map_err(Fault::not_started)?;
            expect(&process, stop, |message| {
                matches!(message, FromBot::Info { .. }).then_some(())
            })?;
            process.send(&[written(&ToBot::RULES)]);
            expect(&process, stop, |message| matches!(message, FromBot::Ready).then_some(()))?;
            (self.process, self.told) = (Some(process), None);
        }
        Ok(())
    }

    /// Sets the bot thinking about `sight`. If its own move led there, it keeps its work.
    pub(super) fn show(&mut self, sight: &Sight, stop: &Stop) -> Result<(), Fault> {
        self.begin(stop)?;
        let start = || ToBot::Start(Start::of(sight));
        let messages = match self.told.replace((sight.clone(), None)) {
            None => vec![start()],
            Some((known, mv)) => mv
                .and_then(|mv| sequel(known, mv, sight))
                .unwrap_or_else(|| vec![ToBot::Stop, start()]),
        };
        self.send(&messages);
        Ok(())
    }

    pub(super) fn ask(&self) {
        self.send(&[ToBot::Suggest]);
    }

    /// The answer to [`ask`](Self::ask): the first of its moves that is legal.
    pub(super) fn hear(&mut self, stop: &Stop) -> Result<Move, Fault> {
        // Taken, so that any fault ends the program, and no late answer can be taken for the next.
        let (Some(process), Some((sight, made))) = (self.process.take(), &mut self.told) else {
            return Err(Fault::Exited);
        };
        let give_up_at = Instant::now() + Self::PATIENCE_WITH_NOTHING;
        loop {
            let moves = expect(&process, stop, |message| match message {
                FromBot::Suggestion { moves, .. } => Some(moves),
                _ => None,
            })?;
            match (
                moves.iter().filter_map(WrittenMove::read).find(|&mv| sight.allows(mv)),
                moves.first(),
            ) {
                (Some(mv), _) => {
                    (self.process, *made) = (Some(process), Some(mv));
                    return Ok(mv);
                }
                (None, Some(first)) => return Err(Fault::Unreachable(first.quoted())),
                (None, None) if Instant::now() >= give_up_at => return Err(Fault::NoMove),
                (None, None) => {
                    thread::sleep(Duration::from_millis(1));
                    process.send(&[written(&ToBot::Suggest)]);
                }
            }
        }
    }

    fn send(&self, messages: &[ToBot]) {
        self.process
            .iter()
            .for_each(|process| process.send(&Vec::from_iter(messages.iter().map(written))));
    }
}

impl Drop for OutsideBot {
    fn drop(&mut self) {
        self.process.take().into_iter().for_each(|process| process.end(&written(&ToBot::Quit)));
    }
}

/// The messages that take a bot from `known` to `sight` by `mv`, unless garbage has come between.
fn sequel(mut known: Sight, mv: Move, sight: &Sight) -> Option<Vec<ToBot>> {
    known.play(mv);
    let new = Vec::from_iter(sight.queue.iter().skip(known.queue.len()).copied());
    new.iter().for_each(|&kind| known.deal(kind));
    let pieces = new.into_iter().map(|kind| ToBot::NewPiece { piece: letter(kind) });
    known.waiting = sight.waiting;
    (known == *sight)
        .then(|| [ToBot::Play { mv: WrittenMove::of(mv) }].into_iter().chain(pieces).collect())
}

/// Waits for the message that `pick` takes. Other messages, and lines of chatter, are skipped.
fn expect<T>(
    process: &Process,
    stop: &Stop,
    pick: impl Fn(FromBot) -> Option<T>,
) -> Result<T, Fault> {
    let deadline = Instant::now() + OutsideBot::PATIENCE;
    loop {
        let line = process.receive(deadline, stop)?;
        match serde_json::from_str(&line) {
            Ok(FromBot::Error { reason }) => return Err(Fault::Refused(quoted(&reason))),
            Ok(message) => match pick(message) {
                Some(picked) => return Ok(picked),
                None => continue,
            },
            Err(_) if line.starts_with('{') => return Err(Fault::Garbled(quoted(&line))),
            Err(_) => continue,
        }
    }
}
