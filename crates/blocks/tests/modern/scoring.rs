//! Kicks, spins, score and finesse, on drawn boards and with no clock.

use fourfive_blocks::{Board, Kicks, Rules, Well, finesse, simulate};

fn play(board: &str, pieces: &str, actions: &str) -> Well {
    simulate(Rules::MODERN, Kicks::SrsPlus, board.parse().unwrap(), pieces, actions).unwrap()
}

#[test]
fn a_spin_double_does_not_make_the_next_clear_a_spin() {
    let board = "####....../###...####/####.#####/#########./#########./#########./#.########";
    let spun = play(board, "TI", "cw land cw drop");
    assert_eq!((spun.score(), spun.attack()), (14 + 1200, 4));
    let then = play(board, "TI", "cw land cw drop cw right right right right drop");
    // A plain triple, with a combo of one, after a drop of 16 rows.
    assert_eq!((then.score() - spun.score(), then.attack() - spun.attack()), (500 + 50 + 32, 2));
}

#[test]
fn back_to_back_survives_a_piece_that_clears_nothing_and_a_perfect_clear_replaces_the_attack() {
    let (board, four) = ("#########./".repeat(8), "cw right right right right drop ");
    let first = play(&board, "II", four);
    let both = play(&board, "II", &four.repeat(2));
    assert_eq!((first.attack(), both.attack()), (4, 14));
    assert_eq!(both.score() - first.score(), 34 + 1200 + 50 + 3200);
    assert_eq!(play(&board, "IOI", &format!("{four} drop {four}")).attack(), 4 + 5);
}

#[test]
fn only_srs_plus_has_a_half_turn_and_its_i_kicks_mirror() {
    assert!(simulate(Rules::MODERN, Kicks::Srs, Board::default(), "T", "half").is_err());
    let columns = |actions| play("", "I", actions).active().unwrap().1.map(|cell| (cell.x, cell.y));
    let (mut right, mut left) = (columns("land cw"), columns("land ccw").map(|(x, y)| (9 - x, y)));
    right.sort_unstable();
    left.sort_unstable();
    assert_eq!(right, left);
}

#[test]
fn hold_works_once_for_each_piece() {
    let well = play("", "TSZ", "hold hold");
    assert_eq!((well.hold().unwrap().letter(), well.active().unwrap().0.kind.letter()), ('T', 'S'));
    assert_eq!(play("", "TSZ", "hold drop hold").active().unwrap().0.kind.letter(), 'T');
}

#[test]
fn a_piece_appears_one_row_higher_if_it_must_and_a_lock_above_the_well_ends_the_game() {
    let tower = "....#...../".repeat(20);
    assert!(!play(&tower, "OO", "").is_over());
    assert!(play(&tower, "OO", "drop").is_over());
    assert!(!play(&tower, "OO", "right right right drop").is_over());
}

#[test]
fn finesse_needs_as_few_inputs_as_players_know_it_to() {
    for (piece, turns, expected) in [
        ("T", "", "12101221"),
        ("T", "cw cw", "34323443"),
        ("S", "cw", "222112322"),
        ("I", "cw", "2222112222"),
        ("O", "", "122101221"),
    ] {
        let cost = |column| {
            let actions = format!("{turns} {} {} drop", "left ".repeat(5), "right ".repeat(column));
            finesse(play("", piece, &actions).last_lock().unwrap()).len().to_string()
        };
        assert_eq!(String::from_iter((0..expected.len()).map(cost)), expected, "{piece} {turns}");
    }
}
