//! Measures how fast replays verify, how long a seek takes, and how large they are.

#![expect(clippy::disallowed_methods, reason = "it times itself")]

#[path = "../tests/modern/stacker.rs"]
mod stacker;

use std::time::{Duration, Instant};

use fourfive_blocks::{Game, Micros, Mode, Replay, Rules, Seat, Setup};

const HOUR: Micros = Micros::from_millis(3_600_000);

/// A Sprint, at about three pieces a second, cut off after an hour.
fn sprint(lines: u16, rules: Rules) -> Game {
    let mut setup = Setup::new(Mode::Sprint, 1).under(rules);
    setup.goal = lines;
    let mut game = Game::new(setup);
    while !game.state().is_over() && game.state().now() < HOUR {
        stacker::place(&mut game, Seat::One, 80);
    }
    game
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

fn main() {
    [Rules::MODERN, Rules::LEAGUE].into_iter().for_each(measure);
}

fn measure(rules: Rules) {
    println!("{rules}, 40 lines: {} bytes", sprint(40, rules).to_bytes().len());
    let game = sprint(u16::MAX, rules);
    let (bytes, pieces) = (game.to_bytes(), game.well().pieces());
    println!(
        "{} s of play: {pieces} pieces, {} bytes",
        game.state().now().as_millis() / 1000,
        bytes.len()
    );

    let mut runs =
        Vec::from_iter((0..51).map(|_| timed(|| Game::from_bytes(&bytes).expect("it is sound"))));
    runs.sort();
    println!(
        "Verifying, median of 51: {:.0} pieces a second",
        f64::from(pieces) / runs[25].as_secs_f64()
    );

    let (replay, length) = (Replay::new(game.recording().clone()), game.recording().length());
    let seeks = (0..1000).map(|step| timed(|| replay.seek(Micros(length.0 / 1000 * step))));
    println!("Worst of 1,000 seeks: {:.2?}", seeks.max().unwrap_or_default());
}
