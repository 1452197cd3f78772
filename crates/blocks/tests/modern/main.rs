//! The modern rules, their modes, replays and fumen.

mod fumen;
mod handling;
mod modes;
mod practice_tools;
mod reach;
mod remote;
mod replays;
mod scoring;
mod stacker;

use fourfive_blocks::{Button, Edit, Game, Kind, Micros, Mode, Scene, Seat, Setup};

/// A game with no countdown.
fn game(mode: Mode, change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = Setup::new(mode, 1);
    setup.countdown_millis = 0;
    change(&mut setup);
    Game::new(setup)
}

/// Practice on `board`, with `pieces` to play.
fn practice(board: &str, pieces: &str, change: impl FnOnce(&mut Setup)) -> Game {
    let (mut game, mut scene) = (game(Mode::Practice, change), Scene::default());
    (scene.board, scene.queue) =
        (board.parse().unwrap(), pieces.chars().filter_map(Kind::from_letter).collect());
    game.edit(Edit::Load(scene.into()));
    game
}

fn wait(game: &mut Game, millis: u64) {
    game.advance(Micros::from_millis(millis));
}

/// Each takes no time.
fn taps(game: &mut Game, buttons: &[Button]) {
    buttons.iter().for_each(|&button| stacker::tap(game, Seat::One, button, 0));
}

/// The leftmost column and the lowest row of the falling piece.
fn corner(game: &Game) -> (i8, i8) {
    let cells = game.well().active().unwrap().1;
    (
        cells.map(|cell| cell.x).into_iter().min().unwrap(),
        cells.map(|cell| cell.y).into_iter().min().unwrap(),
    )
}
