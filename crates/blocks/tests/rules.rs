//! The three rule sets, on drawn boards and with no clock.

use fourfive_blocks::{Board, BoardError, Cell, Kicks, Rules, SimError, Well, simulate};

fn play(rules: Rules, board: &str, pieces: &str, actions: &str) -> Well {
    simulate(rules, Kicks::Srs, board.parse().unwrap(), pieces, actions).unwrap()
}

fn board(rows: &str) -> Board {
    rows.parse().unwrap()
}

fn active(well: &Well) -> [(i8, i8); 4] {
    let mut cells = well.active().unwrap().1;
    cells.sort();
    cells.map(|Cell { x, y }| (x, y))
}

/// Enough steps to take an upright I from the top to the floor and lock it.
fn sink_upright_i() -> String {
    "tick ".repeat(17)
}

#[test]
fn a_piece_appears_in_its_first_state_with_its_box_in_column_three() {
    assert_eq!(active(&play(Rules::CLASSIC, "", "L1", "")), [(3, 18), (3, 19), (4, 19), (5, 19)]);
    assert_eq!(active(&play(Rules::MINIMAL, "", "T", "")), [(3, 17), (4, 17), (4, 18), (5, 17)]);
}

#[test]
fn minimal_turns_the_whole_box() {
    assert_eq!(active(&play(Rules::MINIMAL, "", "I", "cw")), [(3, 18), (4, 18), (5, 18), (6, 18)]);
    assert_eq!(
        active(&play(Rules::MINIMAL, "", "I", "cw cw")),
        [(5, 16), (5, 17), (5, 18), (5, 19)]
    );
}

#[test]
fn a_blocked_turn_is_refused_and_never_kicked() {
    for rules in [Rules::CLASSIC, Rules::ACCELERATING, Rules::MINIMAL] {
        let at_wall = "left left left left ";
        assert_eq!(play(rules, "", "I", &format!("{at_wall} cw")), play(rules, "", "I", at_wall));
    }
}

#[test]
fn rows_score_by_the_square_in_classic_and_by_the_count_in_minimal() {
    for (rows, classic) in [(1, 10), (2, 40), (3, 90), (4, 160)] {
        let stack = "####.#####/".repeat(rows);
        assert_eq!(play(Rules::CLASSIC, &stack, "I O", &sink_upright_i()).score(), classic);
        let minimal = play(Rules::MINIMAL, &stack, "I O", "land tick");
        assert_eq!((minimal.score(), minimal.lines()), (rows as u64, rows as u32));
    }
}

#[test]
fn colours_fall_with_their_rows_and_the_top_row_empties() {
    let stack = format!(
        "Z........./{}SS......../JJJJ.LLLLL/T........./OOOO.OOOOO",
        "........../".repeat(15)
    );
    let after = format!("Z........./{}SS..I...../T...I.....", "........../".repeat(15));
    assert_eq!(*play(Rules::CLASSIC, &stack, "I O", &sink_upright_i()).board(), board(&after));
}

#[test]
fn the_level_rises_by_one_for_each_lock_while_the_score_is_ahead() {
    let stack = "####.#####/".repeat(4);
    let levels = [1, 2, 3, 4].map(|locks| {
        // After the clear, each upright I lands on the one before, four rows sooner.
        let ticks: usize = [17, 17, 13, 9][..locks].iter().sum();
        play(Rules::ACCELERATING, &stack, "IIIII", &"tick ".repeat(ticks)).level()
    });
    assert_eq!(levels, [2, 3, 4, 4]);
    assert_eq!(play(Rules::CLASSIC, &stack, "I O", &sink_upright_i()).level(), 0);
}

#[test]
fn a_landed_piece_can_still_slide_and_locks_grey() {
    let well = play(Rules::MINIMAL, "", "O O", "land right right tick");
    assert_eq!(*well.board(), board("......##../......##.."));
}

#[test]
fn classic_ends_when_a_new_piece_does_not_fit() {
    let well = play(Rules::CLASSIC, &"....#...../".repeat(17), "O O O", "down left left");
    assert!(well.is_over());
    assert_eq!(well.active(), None);
}

#[test]
fn minimal_lets_a_piece_overlap_and_ends_on_the_third_row() {
    let tower = "....#...../".repeat(17);
    assert!(!play(Rules::MINIMAL, &tower, "I O", "").is_over());
    assert!(play(Rules::MINIMAL, &tower, "I O", "tick").is_over());
    assert!(!play(Rules::MINIMAL, &"....#...../".repeat(15), "O O", "land tick").is_over());
}

#[test]
fn a_faulty_script_names_the_word_and_its_place() {
    let fault = |rules, pieces, actions| {
        simulate(rules, Kicks::Srs, Board::default(), pieces, actions).unwrap_err()
    };
    assert_eq!(
        fault(Rules::CLASSIC, "T", "left land"),
        SimError::BadAction { number: 2, word: "land".into() }
    );
    assert_eq!(
        fault(Rules::CLASSIC, "T S4", ""),
        SimError::BadPiece { number: 2, word: "S4".into() }
    );
    assert_eq!(
        fault(Rules::MINIMAL, "T1", ""),
        SimError::BadPiece { number: 1, word: "T1".into() }
    );
    assert_eq!(
        fault(Rules::MINIMAL, "T", "land tick cw"),
        SimError::OutOfPieces { number: 3, word: "cw".into() }
    );
}

#[test]
fn a_faulty_board_names_the_row() {
    assert_eq!(
        "........../###".parse::<Board>(),
        Err(BoardError::BadRow { number: 2, text: "###".into() })
    );
    assert_eq!(
        Board::parse(&"........../".repeat(21), 20),
        Err(BoardError::TooTall { rows: 21, most: 20 })
    );
}
