//! A player of level 4 who, half the time, plays elsewhere when one kind of thing is on the board.

use fastrand::Rng;
use fourfive_common::{Evidence, Habit, Level};
use fourfive_gomoku::{Game, Move, Position, Rule, Side, Size};
use fourfive_gomoku_engine::{Brief, Computer, Engine, Limits, examine, menaces};

use super::SLIPS;

const LEVEL: Level = Level::ALL[3];
const LAPSES: f32 = 0.5;
const LONGEST_GAME: usize = 120;

pub(super) fn game(habit: Habit, is_planted: bool, rng: &mut Rng) -> Evidence {
    let (mut game, own) =
        (Game::new(Position::new(Rule::Freestyle, Size::STANDARD)), Side::BOTH[rng.usize(..2)]);
    let (mut computer, mut engine) = (Computer::new(LEVEL, rng.u64(..)), Engine::new(1 << 20));
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let position = game.position();
        let errs = position.turn() == own
            && (rng.f32() < SLIPS
                || is_planted && rng.f32() < LAPSES && is_at_stake(habit, position, &mut engine));
        let stray = game.last_point().filter(|_| errs).and_then(|last| {
            let near = (0..20).filter_map(|_| last.offset(rng.i32(-3..=3), rng.i32(-3..=3)));
            near.map(Move::Place).find(|&mv| position.check(mv).is_ok())
        });
        let best = || computer.think(position, &Limits::default(), Default::default()).best_move();
        game.play(stray.unwrap_or_else(best)).expect("the move was checked");
    }
    examine(&Brief::of_game(&game, &[own]))
}

fn is_at_stake(habit: Habit, position: &Position, engine: &mut Engine) -> bool {
    let (own, all) = (position.turn(), menaces(position));
    let mut has_fork = |side| {
        let score = engine.analyse(&position.set_up([], side), &Limits::nodes(300), |_| {}).score();
        score.is_win() && score.moves_to_five() == Some(5)
    };
    // A four comes before a three, and one's own before the opponent's.
    let first = all.iter().max_by_key(|it| (it.stones.len(), it.side == own));
    let found = match first.map(|it| (it.side == own, it.stones.len(), it.is_diagonal())) {
        Some((true, 4, _)) => Habit::MissedFive,
        Some((false, 4, _)) => Habit::UnblockedFour,
        Some((true, ..)) => Habit::MissedOpenFour,
        _ if has_fork(own) => Habit::MissedFork,
        Some((false, _, true)) => Habit::UnblockedDiagonal,
        Some((false, _, false)) => Habit::UnblockedStraight,
        None if has_fork(own.opponent()) => Habit::AllowedFork,
        None => return false,
    };
    found == habit
}
