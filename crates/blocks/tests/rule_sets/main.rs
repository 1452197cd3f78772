//! The league, retro and 20G rules, and rule sets in words.

mod course;
mod league;
mod retro;
mod spelling;

use fourfive_blocks::{Board, Button, Edit, Game, Input, Kind, Mode, Rules, Scene, Setup};

/// With no countdown.
fn setup(mode: Mode, rules: Rules) -> Setup {
    Setup { countdown_millis: 0, ..Setup::new(mode, 1).under(rules) }
}

fn practice(rules: Rules, board: &str, queue: &str) -> Game {
    let mut game = Game::new(setup(Mode::Practice, rules));
    let queue = queue.chars().filter_map(Kind::from_letter).collect();
    let board: Board = board.parse().unwrap();
    game.edit(Edit::Load(Scene { board, queue, ..Scene::default() }.into()));
    game
}

fn tap(game: &mut Game, button: Button) {
    game.input(Input::Press(button));
    game.input(Input::Release(button));
}

/// Files as a release wrote them. They must verify in every later one: never edit them.
#[test]
fn frozen_replays_of_version_4() {
    let samples: [(&[u8], [u32; 4]); 4] = [
        (include_bytes!("samples/league-4.replay"), [296, 116, 1, 247]),
        (include_bytes!("samples/retro-4.replay"), [111, 42, 18, 0]),
        (include_bytes!("samples/20g-4.replay"), [105, 40, 139, 0]),
        (include_bytes!("samples/survival-4.replay"), [176, 150, 1, 134]),
    ];
    for (bytes, figures) in samples {
        let game = Game::from_bytes(bytes).unwrap();
        let well = game.well();
        assert_eq!([well.pieces(), well.lines(), well.level(), well.attack()], figures);
    }
}
