//! The host's end of the protocol: somebody else's engine as a [`Player`].

use std::thread;
use std::time::{Duration, Instant};

use fourfive_arena::{Process, quoted};
use fourfive_gomoku::{Game, Move, Position, Rule, Side};

use super::{Fault, wire};
use crate::{Limits, Player};

/// A Gomocup engine in a process of its own. It is started when it is first needed, and anew after
/// any [`Fault`].
pub struct OutsideEngine {
    command: String,
    /// With the game as far as it has been told.
    running: Option<(Process, Game)>,
}

impl OutsideEngine {
    const TIME_TO_START: Duration = Duration::from_secs(10);
    /// How far past the limit for a move an answer is still awaited.
    const GRACE: Duration = Duration::from_secs(2);
    /// The limit for a move when there is none on time.
    const LONGEST_TURN: Duration = Duration::from_secs(120);
    /// Rapfi drops a command that comes right after it has printed a move.
    const BREATH: Duration = Duration::from_millis(2);

    /// `command` is the path of a program, or a command line with shell quotes. No shell runs it.
    pub fn new(command: &str) -> Self {
        Self { command: command.to_owned(), running: None }
    }

    /// A name for the engine that `command` starts: the command without its folder or `pbrain-`.
    pub fn name_of(command: &str) -> String {
        Process::name_of(command).trim_start_matches("pbrain-").to_owned()
    }

    fn start(&mut self, game: &Game, limits: &Limits) -> Result<(Process, Game), Fault> {
        let process = match self.running.take() {
            Some((process, _)) => process,
            None => Process::start(&self.command, "\r\n").map_err(Fault::NotStarted)?,
        };
        let (rule, size) = (game.position().rule(), game.position().size());
        thread::sleep(Self::BREATH);
        process.send(&[format!("START {}", size.lines())]);
        let deadline = Instant::now() + Self::TIME_TO_START;
        while wire::split(&reply(&process, deadline, limits)?).0 != "OK" {}
        let mut info = vec![
            format!("INFO rule {}", wire::rule_number(rule)),
            format!("INFO timeout_turn {}", turn(limits).as_millis()),
            format!("INFO timeout_match {}", limits.game_time.unwrap_or_default().as_millis()),
        ];
        info.extend(limits.nodes.map(|nodes| format!("INFO max_node {nodes}")));
        info.extend(limits.depth.map(|depth| format!("INFO max_depth {depth}")));
        if !limits.increment.is_zero() {
            info.push(format!("INFO time_increment {}", limits.increment.as_millis()));
        }
        process.send(&info);
        Ok((process, Game::new(Position::new(rule, size))))
    }
}

impl Player for OutsideEngine {
    fn begin(&mut self, opening: &Game, limits: &Limits) -> Result<(), Fault> {
        self.running = Some(self.start(opening, limits)?);
        Ok(())
    }

    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, Fault> {
        let terms = |game: &Game| (game.position().rule(), game.position().size());
        let (process, told) = match self.running.take_if(|(_, told)| terms(told) == terms(game)) {
            Some(running) => running,
            None => self.start(game, limits)?,
        };
        thread::sleep(Self::BREATH);
        let left = limits.game_time.map_or(i32::MAX as u128, |left| left.as_millis());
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

fn turn(limits: &Limits) -> Duration {
    let turn = limits.move_time.into_iter().chain(limits.game_time).min();
    turn.unwrap_or(OutsideEngine::LONGEST_TURN).min(Duration::from_millis(i32::MAX as u64))
}

/// The shortest way to tell of `game`, to an engine that knows of `told`.
fn request(told: &Game, game: &Game) -> Vec<String> {
    let (position, size) = (game.position(), game.position().size());
    let is_empty = |game: &Game| game.position().board().stones().next().is_none();
    let goes_on = game.start() == told.start()
        && game.moves().split_last().is_some_and(|(_, before)| before == told.moves());
    match game.moves().last() {
        _ if is_empty(game) && is_empty(told) => vec!["BEGIN".to_owned()],
        Some(&mv @ Move::Place(_)) if goes_on => vec![format!("TURN {}", wire::spell(mv, size))],
        _ => {
            // Renju engines tell the colours by the order, so set-up stones go in turns, Black first.
            let set_up = Side::BOTH.map(|side| {
                Vec::from_iter(
                    game.start()
                        .board()
                        .stones()
                        .filter(|stone| stone.1 == side)
                        .map(|stone| stone.0),
                )
            });
            let in_turns = (0..set_up[0].len().max(set_up[1].len())).flat_map(|index| {
                set_up.iter().filter_map(move |points| points.get(index).copied())
            });
            let points = in_turns.chain(game.moves().iter().filter_map(|mv| mv.point()));
            let lines = points.map(|point| {
                let field =
                    if position.board().stone(point) == Some(position.turn()) { 1 } else { 2 };
                format!("{},{field}", wire::spell(Move::Place(point), size))
            });
            ["BOARD".to_owned()].into_iter().chain(lines).chain(["DONE".to_owned()]).collect()
        }
    }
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
            Some(point) => Fault::of_stone(position, point).map_or(Ok(Move::Place(point)), Err),
            None if [x, y] == wire::PASS && position.rule() == Rule::Renju => Ok(Move::Pass),
            None => Err(Fault::OffBoard(format!("{x},{y}"))),
        };
    }
}
