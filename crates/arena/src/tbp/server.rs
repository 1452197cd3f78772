//! The bot's end: it thinks whenever it has nothing to read.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;
use std::time::Instant;

use fourfive_blocks_bot::{Bot, Limits, Plan, Sight, Style};

use super::messages::{About, FromBot, MoveInfo, ToBot, WrittenMove, kind, written};
use crate::lines::{lines, quoted};

/// About a millisecond of work, which even a game that asks at once can wait for.
const FEWEST_NODES: u64 = 3000;
/// Previews beyond these are a mistake, and would only fill the memory.
const LONGEST_QUEUE: usize = 10_000;

/// A line that could not be acted on. The bot goes on as if it had not come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    /// Which line, from 1, leaving out empty ones.
    pub line: usize,
    /// What is wrong, in the protocol's own English.
    pub cause: String,
}

/// Plays by the bot protocol until `quit` or the end of `input`.
///
/// With a number of `nodes`, the bot thinks only when it is asked and for just that long, so that
/// the same messages always get the same answers.
pub fn serve(
    bot: Bot,
    nodes: Option<u64>,
    input: impl Read + Send + 'static,
    mut output: impl Write,
    mut complain: impl FnMut(Complaint),
) -> io::Result<()> {
    let mut say =
        |message: FromBot| writeln!(output, "{}", written(&message)).and_then(|()| output.flush());
    let (name, version) = ("Fourfive", env!("CARGO_PKG_VERSION"));
    say(FromBot::Info {
        about: About {
            name,
            version,
            author: "The Fourfive project",
            features: vec!["randomizer"],
        },
    })?;

    let (read, inbox) = mpsc::sync_channel(64);
    thread::spawn(move || (1..).zip(lines(input)).try_for_each(|line| read.send(line)));
    let mut server = Server { bot, nodes, sight: None, since: Instant::now() };
    loop {
        let (number, line) = match inbox.try_recv() {
            Ok(line) => line,
            Err(TryRecvError::Empty) if server.ponder() => continue,
            Err(_) => match inbox.recv() {
                Ok(line) => line,
                Err(_) => return Ok(()),
            },
        };
        let message = serde_json::from_str(&line)
            .map_err(|cause| format!("{} in “{}”", quoted(&cause.to_string()), quoted(&line)));
        let done = match message {
            Ok(ToBot::Quit) => return Ok(()),
            Ok(ToBot::Rules { .. }) => say(FromBot::Ready).map(Ok)?,
            // Even with no game there is an answer, or the other end would wait for ever.
            Ok(ToBot::Suggest) => say(server.suggestion()).map(|()| server.game().map(drop))?,
            Ok(message) => server.follow(message),
            Err(cause) => Err(cause),
        };
        done.unwrap_or_else(|cause| complain(Complaint { line: number, cause }));
    }
}

struct Server {
    bot: Bot,
    nodes: Option<u64>,
    sight: Option<Sight>,
    /// When that last changed.
    since: Instant,
}

impl Server {
    /// Says whether there was anything to think about.
    fn ponder(&mut self) -> bool {
        self.sight
            .as_ref()
            .filter(|_| self.nodes.is_none())
            .is_some_and(|sight| self.bot.ponder(sight))
    }

    fn suggestion(&mut self) -> FromBot {
        let limits = Limits::nodes(self.nodes.unwrap_or(FEWEST_NODES));
        let plan =
            self.sight.as_ref().map_or_else(Plan::default, |sight| self.bot.think(sight, &limits));
        let nps = (plan.nodes as f64 / self.since.elapsed().as_secs_f64()) as u64;
        let move_info = MoveInfo { nodes: plan.nodes, nps, depth: plan.steps.len() };
        FromBot::Suggestion {
            moves: plan.first().into_iter().map(WrittenMove::of).collect(),
            move_info,
        }
    }

    fn game(&mut self) -> Result<&mut Sight, String> {
        self.sight.as_mut().ok_or_else(|| "no game has been started".into())
    }

    fn follow(&mut self, message: ToBot) -> Result<(), String> {
        match message {
            ToBot::Start(start) => {
                self.bot.adopt(Style::strongest(self.sight.insert(start.sight()?)))
            }
            ToBot::Stop => self.sight = None,
            ToBot::NewPiece { .. } if self.game()?.queue.len() >= LONGEST_QUEUE => {
                return Err(format!("the queue has {LONGEST_QUEUE} pieces already"));
            }
            ToBot::NewPiece { piece } => self.game()?.deal(kind(&piece)?),
            ToBot::Play { mv: written } => {
                // The game may have turns that ours lacks, so it is enough that the piece fits.
                let sight = self.game()?;
                let mv = written.read().filter(|mv| {
                    sight.at_hand().any(|kind| kind == mv.kind())
                        && mv.placement.cells.iter().all(|&cell| sight.is_free(cell))
                });
                sight.play(mv.ok_or_else(|| format!("“{}” cannot be played", written.quoted()))?);
            }
            ToBot::Rules { .. } | ToBot::Suggest | ToBot::Quit | ToBot::Unknown => return Ok(()),
        }
        self.since = Instant::now();
        Ok(())
    }
}
