//! The engine's end of the protocol.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use fourfive_common::Stop;
use fourfive_gomoku::{Level, Move, Point, Position, Rule, Size, spell_moves};
use fourfive_gomoku_engine::{Analysis, Computer, Engine, Limits};

use super::info::Info;
use super::stones::{Owner, Stones};
use super::swap2::{self, Dialect};
use super::wire;
use crate::lines::{lines, quoted};
use crate::{CLOCK, threads};

/// A person may have left the board.
const LONGEST_PONDERING: Duration = Duration::from_secs(300);

/// Answers commands until `END` or the end of the input, at a level or at full strength. Only a
/// failure to write is an error.
///
/// ```
/// let mut replies = Vec::new();
/// fourfive_arena::gomocup::serve(&b"START 15\nBEGIN\nEND\n"[..], &mut replies, None)?;
/// assert_eq!(replies, b"OK\n7,7\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    level: Option<Level>,
) -> io::Result<()> {
    let mut server = Server {
        requests: listen(input)?,
        computer: Computer::with_engine(Engine::new(0), level, RandomState::new().hash_one(0)),
        table_size: 0,
        threads: 1,
        info: Info::default(),
        stones: None,
        answered: None,
        messages: Vec::new(),
        skips_points: false,
    };
    while let Ok(request) = server.requests.recv() {
        let reply = match server.answer(&request) {
            Ok(Reply::Nothing) => continue,
            Ok(Reply::Exit) => break,
            Ok(Reply::Line(line)) => line,
            Err(cause) => format!("ERROR {cause}"),
        };
        for message in server.messages.drain(..) {
            writeln!(output, "MESSAGE {message}")?;
        }
        writeln!(output, "{reply}")?;
        output.flush()?;
        if let Some(position) =
            server.answered.take().filter(|_| server.info.ponders && level.is_none())
        {
            // What it finds stays in the transposition table, whichever move comes.
            let limits =
                Limits { stop: request.followed, ..Limits::time(LONGEST_PONDERING, CLOCK) };
            server.computer.engine.analyse(&position, &limits, |_| {});
        }
    }
    Ok(())
}

struct Request {
    line: String,
    /// The turn's clock runs from here, even if the engine was busy.
    arrived: Duration,
    /// Raised by the next `YXSTOP`.
    stop: Stop,
    /// Raised by the next line of any kind, or the end of the input.
    followed: Stop,
}

/// Reads on a thread of its own, so that a search can be stopped.
fn listen(input: impl Read + Send + 'static) -> io::Result<Receiver<Request>> {
    // A script that is piped in ends at once, and still expects sensible moves.
    const LAST_THOUGHTS: Duration = Duration::from_millis(500);
    let (sender, requests) = mpsc::sync_channel(4096);
    thread::Builder::new().spawn(move || {
        let (mut stop, mut followed) = (Stop::default(), Stop::default());
        for line in lines(input) {
            std::mem::take(&mut followed).raise();
            let (command, _) = wire::split(&line);
            if command == "YXSTOP" || command == "STOP" {
                std::mem::take(&mut stop).raise();
            } else if sender
                .send(Request {
                    line,
                    arrived: CLOCK.now(),
                    stop: stop.clone(),
                    followed: followed.clone(),
                })
                .is_err()
                || command == "END"
            {
                break;
            }
        }
        drop(sender);
        followed.raise();
        thread::sleep(LAST_THOUGHTS);
        stop.raise();
    })?;
    Ok(requests)
}

enum Reply {
    Line(String),
    Nothing,
    Exit,
}

struct Server {
    requests: Receiver<Request>,
    computer: Computer,
    table_size: usize,
    /// As the host counts them: 0 is one for each core.
    threads: usize,
    info: Info,
    /// None before `START`.
    stones: Option<Stones>,
    /// The position after the move that is about to be sent.
    answered: Option<Position>,
    /// Held until the next reply, since a host does not listen after `INFO`.
    messages: Vec<String>,
    /// Some of Yixin-Board's commands are followed by points and `DONE`. One `UNKNOWN` answers it all.
    skips_points: bool,
}

impl Server {
    /// A bad command changes nothing.
    fn answer(&mut self, request: &Request) -> Result<Reply, String> {
        let (command, rest) = wire::split(&request.line);
        if std::mem::take(&mut self.skips_points) {
            self.skips_points = wire::numbers::<2>(&request.line).is_some();
            if self.skips_points || command == "DONE" {
                return Ok(Reply::Nothing);
            }
        }
        let line = match command.as_str() {
            "END" => return Ok(Reply::Exit),
            "INFO" => {
                let complaint = self.info.set(rest).err();
                self.messages.extend(complaint.filter(|_| self.messages.len() < 20));
                self.build_tables();
                return Ok(Reply::Nothing);
            }
            "ABOUT" => format!(
                r#"name="Fourfive", version="{}", author="The Fourfive project", country="""#,
                env!("CARGO_PKG_VERSION")
            ),
            "START" | "RECTSTART" => self.start(wire::square(rest), rest)?,
            "RESTART" => {
                let size = self.stones()?.size;
                self.start(Some(size), rest)?
            }
            "BEGIN" => self.play(request, 1)?,
            "TURN" => {
                if self.info.rule()? == Rule::Renju && wire::is_pass(rest) {
                    self.stones()?.push(Move::Pass, Owner::Opponent);
                } else {
                    self.stones()?.place(rest, Owner::Opponent)?;
                }
                self.play(request, 1)?
            }
            "PLAY" => {
                let stones = self.stones()?;
                wire::spell(Move::Place(stones.place(rest, Owner::Engine)?), stones.size)
            }
            "TAKEBACK" => self.stones()?.take_back(rest).map(|()| "OK".to_owned())?,
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => return self.answer_board(&command),
            "YXNBEST" => self.play(request, rest.parse().map_err(|_| "YXNBEST needs a number")?)?,
            "YXSHOWFORBID" => self.forbidden_points()?,
            "YXHASHCLEAR" => {
                self.computer.engine.clear();
                return Ok(Reply::Nothing);
            }
            "YXSHOWINFO" => {
                self.messages.push(format!("INFO MAX_THREAD_NUM {}", Engine::MOST_THREADS));
                format!("MESSAGE INFO MAX_HASH_SIZE {}", (Info::LARGEST_TABLE / 1024).ilog2())
            }
            "YXSWAP2STEP1" => self.swap2(request, &[], Dialect::Yixin)?,
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => {
                let given = Vec::from_iter(self.stones()?.points());
                let due = if command == "YXSWAP2STEP2" { 3 } else { 5 };
                if given.len() != due {
                    return Err(format!("{command} needs {due} stones, not {}", given.len()));
                }
                self.swap2(request, &given, Dialect::Yixin)?
            }
            _ => {
                self.skips_points = command.starts_with("YX");
                format!("UNKNOWN {}", quoted(&request.line))
            }
        };
        Ok(Reply::Line(line))
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "START must come first".to_owned())
    }

    fn start(&mut self, size: Option<Size>, asked: &str) -> Result<String, String> {
        let size = size.ok_or_else(|| {
            let (least, most) = (Size::MIN.lines(), Size::MAX.lines());
            format!(
                "the board must be square, from {least} to {most} lines, not \"{}\"",
                quoted(asked)
            )
        })?;
        self.stones = Some(Stones::new(size));
        self.info.begin_game();
        self.computer.engine.clear();
        self.build_tables();
        Ok("OK".to_owned())
    }

    /// A rule's tables are built on first use, which had better not be on the clock.
    fn build_tables(&self) {
        if let Ok(rule) = self.info.rule() {
            Engine::prepare(rule);
        }
    }

    /// All lines up to `DONE` are read even after a bad one, so that they get one reply between them.
    fn answer_board(&mut self, command: &str) -> Result<Reply, String> {
        let mut stones = self.stones().map(|stones| Stones::new(stones.size));
        let done = loop {
            let Ok(request) = self.requests.recv() else { return Ok(Reply::Exit) };
            match wire::split(&request.line).0.as_str() {
                "DONE" => break request,
                "END" => return Ok(Reply::Exit),
                _ => stones = stones.and_then(|stones| with_stone(stones, &request.line, command)),
            }
        };
        let stones = stones?;
        if command == "SWAP2BOARD" {
            let given = Vec::from_iter(stones.points());
            return self.swap2(&done, &given, Dialect::Gomocup).map(Reply::Line);
        }
        self.stones = Some(stones);
        if command == "YXBOARD" { Ok(Reply::Nothing) } else { self.play(&done, 1).map(Reply::Line) }
    }

    fn swap2(
        &mut self,
        request: &Request,
        given: &[Point],
        dialect: Dialect,
    ) -> Result<String, String> {
        let (terms, limits) = ((self.info.rule()?, self.stones()?.size), self.prepare(request));
        let (reply, stones) = swap2::answer(&mut self.computer, terms, given, &limits, dialect)?;
        self.stones = Some(stones);
        self.info.spend(CLOCK.since(request.arrived));
        Ok(reply)
    }

    fn prepare(&mut self, request: &Request) -> Limits {
        let table_size = self.info.table_size();
        if std::mem::replace(&mut self.table_size, table_size) != table_size {
            self.computer.engine.set_memory(table_size);
        }
        let count = self.info.threads.unwrap_or(1);
        if std::mem::replace(&mut self.threads, count) != count {
            self.computer.engine.set_threads(threads(count));
        }
        Limits { stop: request.stop.clone(), ..self.info.limits() }
    }

    fn play(&mut self, request: &Request, lines: usize) -> Result<String, String> {
        let (rule, mut stones) = (self.info.rule()?, self.stones()?.clone());
        let position = stones.position(rule, Owner::Engine);
        if position.outcome().is_some() {
            return Err("the game is over".to_owned());
        }
        let limits = Limits { lines, ..self.prepare(request) };
        let analysis = self.computer.think(&position, &limits, request.arrived);
        self.messages.extend(describe(&analysis));
        stones.push(analysis.best_move(), Owner::Engine);
        self.answered = Some(stones.position(rule, Owner::Opponent));
        self.stones = Some(stones);
        self.info.spend(CLOCK.since(request.arrived));
        Ok(wire::spell(analysis.best_move(), position.size()))
    }

    fn forbidden_points(&mut self) -> Result<String, String> {
        let (rule, stones) = (self.info.rule()?, self.stones()?);
        let forbidden = stones.position(rule, stones.next_to_move()).forbidden_points();
        let mut pairs = Vec::from_iter(
            forbidden.iter().map(|&(point, _)| wire::coordinates(point, stones.size)),
        );
        pairs.sort_unstable();
        Ok(format!(
            "FORBID {}.",
            String::from_iter(pairs.iter().map(|[x, y]| format!("{x:02}{y:02}")))
        ))
    }
}

fn with_stone(mut stones: Stones, line: &str, command: &str) -> Result<Stones, String> {
    let (point, owner) = match line.rsplit_once(',').map(|(point, field)| (point, field.trim())) {
        _ if command == "SWAP2BOARD" => (line, Owner::Opponent),
        Some((point, "1")) if point.contains(',') => (point, Owner::Engine),
        Some((point, "2")) if point.contains(',') => (point, Owner::Opponent),
        _ => return Err(format!("\"{}\" is not x,y,1 or x,y,2", quoted(line))),
    };
    if wire::is_pass(point) {
        stones.push(Move::Pass, owner);
    } else {
        stones.place(point, owner)?;
    }
    Ok(stones)
}

fn describe(analysis: &Analysis) -> impl Iterator<Item = String> {
    let Analysis { depth, nodes, time, .. } = analysis;
    analysis.lines.iter().filter(move |_| *depth > 0).map(move |line| {
        let moves = spell_moves(&Vec::from_iter(line.moves.iter().copied().map(Move::Place)));
        format!(
            "depth {depth} score {} nodes {nodes} ms {} line {moves}",
            line.score,
            time.as_millis()
        )
    })
}
