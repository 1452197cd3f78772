//! The host's end of the protocol: somebody else's engine as a player.

use std::thread;
use std::time::{Duration, Instant};

use fourfive_gomoku::{Game, Move, Point, Position, Rule, Side, Size};
use fourfive_gomoku_engine::{Limits, TimeLimit};
use fourfive_jobs::{Fault, Program};

use super::wire;
use crate::CLOCK;
use crate::lines::quoted;
use crate::process::Process;

/// A Gomocup engine in a process of its own. It is started when it is first needed, and anew after
/// any [`Fault`] or if it does not answer `RESTART` with `OK`.
pub struct OutsideEngine {
    program: Program,
    /// With the game as far as it has been told.
    running: Option<(Process, Game)>,
    /// `RESTART` is optional, and an engine that ignored it once is not waited for again.
    knows_restart: bool,
}

impl OutsideEngine {
    const TIME_TO_START: Duration = Duration::from_secs(10);
    const TIME_TO_RESTART: Duration = Duration::from_secs(3);
    /// How far past the limit for a move an answer is still awaited.
    const GRACE: Duration = Duration::from_secs(2);
    /// The limit for a move when there is none on time.
    const LONGEST_TURN: Duration = Duration::from_secs(120);
    /// Rapfi drops a command that comes right after it has printed a move.
    const BREATH: Duration = Duration::from_millis(2);

    /// Nothing is started yet.
    pub fn new(program: Program) -> Self {
        Self { program, running: None, knows_restart: true }
    }

    /// The engine with an empty board, on the terms of `game`.
    fn start(&mut self, game: &Game, limits: &Limits) -> Result<(Process, Game), Fault> {
        let (rule, size) = terms(game);
        let process = match self.cleared(game, limits)? {
            Some(process) => process,
            None => {
                let process = Process::start(&self.program, "\r\n").map_err(Fault::not_started)?;
                demand(&process, format!("START {}", size.lines()), Self::TIME_TO_START, limits)?;
                process
            }
        };
        let mut info = vec![
            format!("INFO rule {}", wire::rule_number(rule)),
            format!("INFO timeout_turn {}", turn(limits).as_millis()),
            format!(
                "INFO timeout_match {}",
                time(limits).game_time.unwrap_or_default().as_millis()
            ),
        ];
        info.extend(limits.nodes.map(|nodes| format!("INFO max_node {nodes}")));
        info.extend(limits.depth.map(|depth| format!("INFO max_depth {depth}")));
        if !time(limits).increment.is_zero() {
            info.push(format!("INFO time_increment {}", time(limits).increment.as_millis()));
        }
        process.send(&info);
        Ok((process, Game::new(Position::new(rule, size))))
    }

    /// The running engine, if its board can be emptied. In many, neither `START` nor `BOARD` does that.
    fn cleared(&mut self, game: &Game, limits: &Limits) -> Result<Option<Process>, Fault> {
        let Some((process, told)) = self.running.take() else { return Ok(None) };
        if terms(&told) == terms(game) {
            if is_empty(&told) {
                return Ok(Some(process));
            }
            if self.knows_restart {
                match demand(&process, "RESTART".to_owned(), Self::TIME_TO_RESTART, limits) {
                    Ok(()) => return Ok(Some(process)),
                    Err(Fault::Stopped) => return Err(Fault::Stopped),
                    Err(fault) => self.knows_restart = matches!(fault, Fault::Exited),
                }
            }
        }
        thread::sleep(Self::BREATH);
        process.end("END");
        Ok(None)
    }

    /// Gets ready for a game that goes on from `opening`. This is not on the clock.
    pub fn begin(&mut self, opening: &Game, limits: &Limits) -> Result<(), Fault> {
        self.running = Some(self.start(opening, limits)?);
        Ok(())
    }

    /// A legal move in `game`, which is not over.
    pub fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, Fault> {
        let is_ready =
            |told: &Game| goes_on(told, game) || is_empty(told) && terms(told) == terms(game);
        let (process, told) = match self.running.take_if(|(_, told)| is_ready(told)) {
            Some(running) => running,
            None => self.start(game, limits)?,
        };
        thread::sleep(Self::BREATH);
        let left = time(limits).game_time.map_or(i32::MAX as u128, |left| left.as_millis());
        process.send(&[vec![format!("INFO time_left {left}")], request(&told, game)].concat());
        let deadline = Instant::now() + turn(limits) + Self::GRACE;
        let mv = await_move(&process, game, deadline, limits)?;
        let mut told = game.clone();
        if told.play(mv).is_ok() {
            self.running = Some((process, told));
        }
        Ok(mv)
    }
}

impl Drop for OutsideEngine {
    fn drop(&mut self) {
        if let Some((process, _)) = self.running.take() {
            process.end("END");
        }
    }
}

fn time(limits: &Limits) -> TimeLimit {
    limits.time.unwrap_or(TimeLimit::new(CLOCK))
}

fn turn(limits: &Limits) -> Duration {
    let turn = time(limits).move_time.into_iter().chain(time(limits).game_time).min();
    turn.unwrap_or(OutsideEngine::LONGEST_TURN).min(Duration::from_millis(i32::MAX as u64))
}

fn terms(game: &Game) -> (Rule, Size) {
    (game.position().rule(), game.position().size())
}

fn is_empty(game: &Game) -> bool {
    game.position().board().stones().next().is_none()
}

/// Whether `game` is `told` and one more stone. The base protocol has no word for a pass.
fn goes_on(told: &Game, game: &Game) -> bool {
    game.start() == told.start()
        && matches!(game.moves(), [before @ .., Move::Place(_)] if before == told.moves())
}

/// The shortest way to tell of `game`, if it goes on from `told` or that is empty.
fn request(told: &Game, game: &Game) -> Vec<String> {
    let (position, size) = (game.position(), game.position().size());
    match game.moves().last() {
        _ if is_empty(game) => vec!["BEGIN".to_owned()],
        Some(&mv) if goes_on(told, game) => vec![format!("TURN {}", wire::spell(mv, size))],
        _ => {
            // Renju engines tell the colours by the order, so the stones go in turns, Black first.
            let stones = Side::BOTH.map(|side| {
                let set_up = game.start().board().stones().map(|(point, _)| point);
                let points = set_up.chain(game.moves().iter().filter_map(|mv| mv.point()));
                let field = if side == position.turn() { 1 } else { 2 };
                let own = points.filter(|&point| position.board().stone(point) == Some(side));
                Vec::from_iter(
                    own.map(|point| format!("{},{field}", wire::spell(Move::Place(point), size))),
                )
            });
            let lines = (0..stones[0].len().max(stones[1].len()))
                .flat_map(|index| stones.iter().filter_map(move |own| own.get(index).cloned()));
            ["BOARD".to_owned()].into_iter().chain(lines).chain(["DONE".to_owned()]).collect()
        }
    }
}

/// Sends a command whose answer must be `OK`.
fn demand(
    process: &Process,
    command: String,
    time: Duration,
    limits: &Limits,
) -> Result<(), Fault> {
    thread::sleep(OutsideEngine::BREATH);
    process.send(&[command]);
    let deadline = Instant::now() + time;
    while wire::split(&reply(process, deadline, limits)?).0 != "OK" {}
    Ok(())
}

/// The next line that is not a refusal.
fn reply(process: &Process, deadline: Instant, limits: &Limits) -> Result<String, Fault> {
    let line = process.receive(deadline, &limits.stop)?;
    match wire::split(&line).0.as_str() {
        "ERROR" | "UNKNOWN" => Err(Fault::Refused(quoted(&line))),
        _ => Ok(line),
    }
}

/// Messages, banners and whatever else is no move are skipped.
fn await_move(
    process: &Process,
    game: &Game,
    deadline: Instant,
    limits: &Limits,
) -> Result<Move, Fault> {
    let position = game.position();
    loop {
        let line = reply(process, deadline, limits)?;
        let (word, point) = wire::split(&line);
        if word == "SUGGEST" {
            process.send(&[format!("PLAY {point}")]);
        }
        let Some([x, y]) = wire::numbers(&line) else { continue };
        return match position.size().point_from_top(x, y) {
            Some(point) => stone(position, point),
            None if wire::is_pass(&line) && position.rule() == Rule::Renju => Ok(Move::Pass),
            None => Err(Fault::OffBoard(format!("{x},{y}"))),
        };
    }
}

fn stone(position: &Position, point: Point) -> Result<Move, Fault> {
    if !position.board().is_vacant(point) {
        Err(Fault::Taken(point))
    } else if position.foul(point).is_some() {
        Err(Fault::Forbidden(point))
    } else {
        Ok(Move::Place(point))
    }
}
