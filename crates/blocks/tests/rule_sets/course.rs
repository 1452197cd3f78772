//! The 20G rules and their course.

use fourfive_blocks::{Board, Button, Game, Grade, Kicks, Micros, Mode, Rules, simulate};

use crate::{setup, tap};

#[test]
fn a_piece_lands_at_once_locks_after_its_delay_and_the_next_waits() {
    let mut game = Game::new(setup(Mode::Marathon, Rules::TWENTY_G));
    assert_eq!(game.well().ghost(), game.well().active().map(|(_, cells)| cells));
    let mut after = |millis| {
        game.advance(Micros::from_millis(millis));
        (game.well().level(), game.well().active().is_some())
    };
    assert_eq!([539, 1, 399, 1].map(&mut after), [(0, true), (1, false), (1, false), (1, true)]);
    tap(&mut game, Button::Drop);
    assert_eq!(game.well().level(), 2);
}

#[test]
fn only_a_line_passes_the_end_of_a_section() {
    let row = ["left left left left", "left left", "", "right right", "right right right right"];
    let level = |pieces| {
        let actions =
            String::from_iter(row.iter().cycle().take(pieces).map(|it| format!("{it} drop ")));
        simulate(Rules::TWENTY_G, Kicks::Srs, Board::default(), &"O".repeat(pieces), &actions)
            .unwrap()
            .level()
    };
    assert_eq!([70, 71, 74, 75, 1000].map(level), [98, 99, 99, 101, 999]);
}

#[test]
fn grades_go_from_10_kyu_to_9_dan() {
    let grades = [0, 1500, 149_999, 150_000, u64::MAX].map(Grade::of);
    assert_eq!(
        grades,
        [Grade::Kyu(10), Grade::Kyu(9), Grade::Kyu(1), Grade::Dan(1), Grade::Dan(9)]
    );
}
