//! The game's end: another program as a player, which is trusted in nothing.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use fourfive_arena::{Process, Stop, Unheard, quoted};

use super::messages::{FromBot, Start, ToBot, WrittenMove, letter, written};
use crate::{Move, Sight};

/// Why an outside bot gave no usable move.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// Its program could not be run, for this reason.
    #[error("could not be started: {0}")]
    NotStarted(io::Error),
    /// It sent an `error` with this reason.
    #[error("answered “{0}”")]
    Refused(String),
    /// It sent this, which begins as a message and is none.
    #[error("sent “{0}”, which is no message")]
    Garbled(String),
    /// It suggested nothing, however often it was asked.
    #[error("has no move")]
    NoMove,
    /// None of its moves can be played, and this was the first.
    #[error("played “{0}”, which cannot be reached")]
    Illegal(String),
    /// It exited or stalled, or the wait for it was broken off.
    #[error("gave no answer")]
    Unheard(Unheard),
}

/// A program that speaks the bot protocol. After a fault it is started afresh.
pub struct OutsideBot {
    command: String,
    process: Option<Process>,
    /// The game as the bot knows it, and the move that it has not yet been told was made.
    told: Option<(Sight, Option<Move>)>,
}

impl OutsideBot {
    /// How long it may take to start, and to answer.
    const PATIENCE: Duration = Duration::from_secs(3);
    /// A bot that is asked too early has no moves yet, and is asked again for this long.
    const PATIENCE_WITH_NOTHING: Duration = Duration::from_millis(200);

    /// `command` is the path of a program, or a command line with shell quotes. No shell runs it.
    pub fn new(command: &str) -> Self {
        Self { command: command.to_owned(), process: None, told: None }
    }

    /// A name for the bot that `command` starts: the command without its folder.
    pub fn name_of(command: &str) -> String {
        Process::name_of(command)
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
    pub(crate) fn begin(&mut self, stop: &Stop) -> Result<(), Fault> {
        if self.process.is_none() {
            let process = Process::start(&self.command, "\n").map_err(Fault::NotStarted)?;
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
    pub(crate) fn show(&mut self, sight: &Sight, stop: &Stop) -> Result<(), Fault> {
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

    pub(crate) fn ask(&self) {
        self.send(&[ToBot::Suggest]);
    }

    /// The answer to [`ask`](Self::ask): the first of its moves that is legal.
    pub(crate) fn hear(&mut self, stop: &Stop) -> Result<Move, Fault> {
        // Taken, so that any fault ends the program, and no late answer can be taken for the next.
        let (Some(process), Some((sight, made))) = (self.process.take(), &mut self.told) else {
            return Err(Fault::Unheard(Unheard::Exited));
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
                (None, Some(first)) => return Err(Fault::Illegal(first.quoted())),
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
    (Sight { waiting: sight.waiting, ..known } == *sight)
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
        let line = process.receive(deadline, stop).map_err(Fault::Unheard)?;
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
