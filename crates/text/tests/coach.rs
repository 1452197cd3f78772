//! Advice must fit what the player did.

use fourfive_blocks::{Button, Edit, Game, Input, Kind, Mode, Replay, Scene, Seat, Setup};
use fourfive_blocks_bot::{Coverage, Stop, Threads, review};
use fourfive_text::{Language, Text};

fn advice(board: &str, queue: &str, buttons: &[Button]) -> String {
    let (mut game, mut scene) = (Game::new(Setup::new(Mode::Practice, 1)), Scene::default());
    (scene.board, scene.queue) =
        (board.parse().unwrap(), queue.chars().filter_map(Kind::from_letter).collect());
    game.edit(Edit::Load(scene.into()));
    for &button in buttons {
        game.input(Input::Press(button));
        game.input(Input::Release(button));
    }
    let pieces = Vec::from_iter(Replay::new(game.recording().clone()).pieces(Seat::One));
    let mistakes =
        review(&pieces, Seat::One, Coverage::Worst, &Stop::default(), &Threads::default(), |_| {})
            .mistakes;
    Text::new(Language::English).better_place(&mistakes[0], &pieces[0], "there").unwrap()
}

#[test]
fn it_says_whether_to_hold_and_whether_to_tuck() {
    let (comb, slot) = ("#.#.#.#.#./#.#.#.#.#.", "####....../###...####/####.#####");
    assert_eq!(advice(comb, "OJLTIS", &[Button::Drop]), "Better: hold, and put the J there.");
    assert_eq!(
        advice(comb, "JOLTIS", &[Button::Hold, Button::Drop]),
        "Better: do not hold, and put the J there."
    );
    assert_eq!(
        advice(slot, "TOLJSZ", &[Button::Left, Button::Left, Button::Left, Button::Drop]),
        "Better: put the T there. Soft drop, then slide or turn it in."
    );
}
