//! The smallest bot worth the name: it puts each piece where it lies lowest and covers least.
//!
//! `cargo run --no-default-features --example smallest_bot`

use fourfive_blocks::{Board, Button, Cell, Game, Input, Mode, Route, Setup};

fn cost(board: &Board, route: &Route) -> i8 {
    let cells = route.placement.cells;
    let is_gap =
        |cell| Board::is_in_well(cell) && board.tile(cell).is_none() && !cells.contains(&cell);
    cells.iter().map(|&cell| cell.y.min(20) + 8 * i8::from(is_gap(cell + Cell::new(0, -1)))).sum()
}

fn play(seed: u64, pieces: usize) -> Game {
    // Practice has no countdown and no gravity, so no time need pass.
    let mut game = Game::new(Setup::new(Mode::Practice, seed));
    for _ in 0..pieces {
        let routes = game.well().routes().into_iter();
        let Some(best) = routes.min_by_key(|route| cost(game.well().board(), route)) else { break };
        for button in best.taps.into_iter().chain([Button::Drop]) {
            game.input(Input::Press(button));
            game.input(Input::Release(button));
        }
    }
    game
}

fn main() {
    let game = play(1, 200);
    let well = game.well();
    println!("{}", well.board().text_rows().join("\n"));
    println!("{} lines with {} pieces", well.lines(), well.pieces());
}

#[test]
fn it_clears_most_of_what_it_is_dealt() {
    assert!(play(1, 100).well().lines() >= 30);
}
