//! A clean stacker with one bad way of placing pieces, in the mode in which that shows.

use fastrand::Rng;
use fourfive_blocks::{
    Button, FinesseInput, Game, Input, Micros, Mode, Replay, Seat, Setup, Spin, Well, finesse,
};
use fourfive_blocks_bot::{Computer, Move, Pilot, examine};
use fourfive_common::{Evidence, Habit, Level, Stop};

use super::SLIPS;

const LEVEL: Level = Level::ALL[5];
const PIECES: usize = 80;
const PACE: Micros = Micros::from_millis(600);
const DAWDLE: Micros = Micros::from_secs(4);

pub(super) fn game(habit: Habit, is_planted: bool, rng: &mut Rng) -> Evidence {
    let (mode, share) = match habit {
        Habit::Burying => (Mode::Dig, 0.2),
        Habit::Hesitation => (Mode::Sprint, 0.05),
        Habit::Finesse => (Mode::Sprint, 0.3),
        Habit::WastedSlot => (Mode::Marathon, 0.5),
        _ => (Mode::Marathon, 0.1),
    };
    let mut game = Game::new(Setup { countdown_millis: 0, ..Setup::new(mode, rng.u64(..)) });
    let mut computer = Computer::new(LEVEL, 0);
    for _ in 0..PIECES {
        let lapse = (is_planted && rng.f32() < share).then_some(habit);
        game.advance(if lapse == Some(Habit::Hesitation) { DAWDLE } else { PACE });
        // The search builds slots for T-spins, which in a race would be a habit of making holes.
        let best = match mode {
            _ if game.state().is_over() => None,
            Mode::Marathon => computer.choose(game.well(), &Stop::default()),
            _ => Computer::choose_at_once(game.well()),
        };
        let Some(best) = best else { break };
        let (well, slips) = (game.well(), rng.f32() < SLIPS);
        let drops = well.routes().into_iter().filter(|route| !route.taps.contains(&Button::Down));
        let drops = drops.map(|route| Move::of(&route));
        let bad = drops.filter(|&mv| slips || lapse.is_some_and(|it| is_like(it, mv, best, well)));
        let mv = rng.choice(Vec::from_iter(bad)).unwrap_or(best);
        place(&mut game, mv, lapse == Some(Habit::Finesse));
    }
    examine(Replay::new(game.recording().clone()).pieces(Seat::One))
}

/// With the fewest keys where a drop gets there, or with two more.
fn place(game: &mut Game, mv: Move, wastes_keys: bool) {
    let press = |game: &mut Game, button, millis| {
        game.input(Input::Press(button));
        game.advance(Micros::from_millis(millis));
        game.input(Input::Release(button));
    };
    if game.well().active().is_some_and(|(piece, _)| piece.kind != mv.kind()) {
        press(game, Button::Hold, 0);
    }
    if wastes_keys {
        [Button::Left, Button::Right].into_iter().for_each(|button| press(game, button, 0));
    }
    let mut trial = game.clone();
    for input in finesse(mv.placement) {
        let (button, millis) = match input {
            FinesseInput::TapLeft => (Button::Left, 0),
            FinesseInput::TapRight => (Button::Right, 0),
            FinesseInput::DasLeft => (Button::Left, 350),
            FinesseInput::DasRight => (Button::Right, 350),
            FinesseInput::Clockwise => (Button::Clockwise, 0),
            FinesseInput::Anticlockwise => (Button::Anticlockwise, 0),
        };
        press(&mut trial, button, millis);
    }
    if trial
        .well()
        .ghost()
        .is_some_and(|cells| cells.iter().all(|it| mv.placement.cells.contains(it)))
    {
        press(&mut trial, Button::Drop, 0);
        *game = trial;
    } else {
        Pilot::place(game, Seat::One, mv);
    }
}

/// Whether a player with `habit` might play `mv` in place of `best`.
fn is_like(habit: Habit, mv: Move, best: Move, well: &Well) -> bool {
    let (board, cells) = (well.board(), mv.placement.cells);
    let is_free = |cell| board.tile(cell).is_none() && !cells.contains(&cell);
    let below = |x, y| is_free(fourfive_blocks::Cell::new(x, y));
    let overhangs = cells.iter().any(|cell| cell.y > 0 && below(cell.x, cell.y - 1));
    match habit {
        Habit::Holes => overhangs,
        Habit::Burying => {
            let top = board.grey_rows() as i8 - 1;
            top >= 0 && cells.iter().any(|cell| cell.y > top && below(cell.x, top))
        }
        Habit::WastedSlot => best.spin == Spin::Full && mv.kind() == best.kind() && !overhangs,
        _ => false,
    }
}
