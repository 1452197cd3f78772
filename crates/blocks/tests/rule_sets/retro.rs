//! The retro rules, counted in frames.

use fourfive_blocks::{
    Board, Button, Cell, Edit, Game, Input, Mode, Rules, Setup, frame_at, instant_of, simulate_from,
};

use crate::{practice, setup, tap};

fn at_level(level: u8) -> Game {
    Game::new(Setup { level, ..setup(Mode::Marathon, Rules::RETRO) })
}

fn step(game: &mut Game) {
    let now = game.state().now();
    game.advance(instant_of(frame_at(now) + 1) - now);
}

/// Plays so many frames, and returns those, from 1, in which what is `watched` changed.
fn changes<T: PartialEq>(game: &mut Game, frames: u64, watched: impl Fn(&Game) -> T) -> Vec<u64> {
    let changed = |_: &u64| {
        let before = watched(game);
        step(game);
        watched(game) != before
    };
    (1..=frames).filter(changed).collect()
}

fn corner(game: &Game) -> Option<Cell> {
    game.well().active().map(|(_, cells)| cells[0])
}

fn row(game: &Game) -> Option<i8> {
    corner(game).map(|cell| cell.y)
}

fn column(game: &Game) -> Option<i8> {
    corner(game).map(|cell| cell.x)
}

#[test]
fn the_first_piece_hangs_for_96_frames_and_each_level_has_its_speed() {
    let speeds = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    for (level, speed) in (0..).zip(speeds.into_iter().chain([2; 10]).chain([1])) {
        let falls = changes(&mut at_level(level), 97 + 2 * speed, row);
        assert_eq!(falls, [97, 97 + speed, 97 + 2 * speed], "level {level}");
    }
}

#[test]
fn das_is_16_frames_and_then_6() {
    let mut game = practice(Rules::RETRO, "", "O");
    game.input(Input::Press(Button::Left));
    assert_eq!(changes(&mut game, 60, column), [1, 17, 23, 29]);
}

#[test]
fn a_shift_into_a_wall_charges_das_and_the_charge_outlasts_are() {
    let mut game = practice(Rules::RETRO, &"...#..#.../".repeat(19), "OO");
    game.edit(Edit::Gravity(29));
    game.input(Input::Press(Button::Left));
    let mut beside = game.clone();
    // The second O spawns, and goes left in its very first frame if nothing is in its way.
    while beside.well().pieces() == 0 || beside.well().active().is_none() {
        step(&mut beside);
    }
    let open =
        fourfive_blocks::Scene { queue: vec![fourfive_blocks::Kind::O], ..Default::default() };
    beside.edit(Edit::Load(open.into()));
    assert_eq!(changes(&mut beside, 8, column), [1, 7]);
}

#[test]
fn down_pushes_on_the_third_frame_and_then_on_every_second_and_bars_shifts() {
    let mut game = at_level(0);
    game.input(Input::Press(Button::Down));
    assert_eq!(changes(&mut game, 8, row), [3, 5, 7]);
    game.input(Input::Press(Button::Left));
    assert_eq!(changes(&mut game, 30, corner), [0; 0]);
}

#[test]
fn a_push_scores_its_rows_and_does_not_reach_the_next_piece() {
    let mut game = practice(Rules::RETRO, "", "OO");
    game.input(Input::Press(Button::Down));
    assert_eq!(changes(&mut game, 200, |game| game.well().pieces()), [39]);
    assert_eq!((game.well().score(), row(&game)), (18, Some(19)));
}

/// From the lock of an O on that board to the next spawn, if it is pushed after so many frames.
fn entry_frames(board: &str, wait: u64) -> u64 {
    let mut game = practice(Rules::RETRO, board, "OO");
    (0..wait).for_each(|_| step(&mut game));
    game.input(Input::Press(Button::Down));
    let edges = changes(&mut game, 90, |game| game.well().active().is_some());
    edges[1] - edges[0]
}

#[test]
fn are_is_10_to_18_frames_by_height_and_a_clear_adds_17_to_20() {
    let by_height = (0..16).map(|rows| entry_frames(&"....##..../".repeat(rows), 0));
    assert_eq!(
        Vec::from_iter(by_height),
        [10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18]
    );
    let mut clears = [0, 1, 2, 3].map(|wait| entry_frames("####..####", wait) - 10);
    clears.sort_unstable();
    assert_eq!(clears, [17, 18, 19, 20]);
}

#[test]
fn a_press_during_are_is_lost_and_taps_within_one_frame_are_not() {
    let mut game = practice(Rules::RETRO, "", "OO");
    game.input(Input::Press(Button::Down));
    (0..40).for_each(|_| step(&mut game));
    game.input(Input::Release(Button::Down));
    tap(&mut game, Button::Left);
    (0..20).for_each(|_| step(&mut game));
    assert_eq!(column(&game), Some(4));
    (0..2).for_each(|_| tap(&mut game, Button::Left));
    assert_eq!(changes(&mut game, 30, column), [1, 2]);
}

/// The level and the score after so many lines, two at a time.
fn after_lines(level: u8, lines: usize) -> (u32, u64) {
    let row = ["left left left left", "left left", "", "right right", "right right right right"];
    let actions = row.map(|shifts| format!("{shifts} land tick ")).concat().repeat(lines / 2);
    let setup = Setup { level, ..setup(Mode::Marathon, Rules::RETRO) };
    let well =
        simulate_from(setup, Board::default(), &"O".repeat(5 * lines / 2), &actions).unwrap();
    (well.level(), well.score())
}

#[test]
fn the_first_rise_depends_on_the_start_and_a_clear_pays_at_the_new_level() {
    for (level, lines) in [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (18, 130), (29, 240)] {
        let levels = [lines - 2, lines, lines + 8, lines + 10].map(|it| after_lines(level, it).0);
        assert_eq!(levels, [0, 1, 1, 2].map(|rise| u32::from(level) + rise));
    }
    assert_eq!(after_lines(0, 10).1, 4 * 100 + 200);
}

#[test]
fn the_game_ends_when_a_piece_locks_where_it_has_no_room() {
    let play = |actions| {
        let board = "....##..../".repeat(18).parse().unwrap();
        simulate_from(setup(Mode::Marathon, Rules::RETRO), board, "OO", actions).unwrap()
    };
    assert!(!play("tick").is_over() && play("tick tick").is_over());
}

#[test]
fn cells_above_the_well_are_lost_and_the_tally_counts_burn_and_drought() {
    let board = ".....#..../".repeat(18).parse().unwrap();
    let well = simulate_from(setup(Mode::Marathon, Rules::RETRO), board, "I", "cw tick").unwrap();
    assert_eq!(well.board().tiles().count(), 20);

    let board = format!("####..####/####..####/{}", "#########./".repeat(4)).parse().unwrap();
    let actions = "land tick cw right right right right land tick land tick";
    let tally =
        simulate_from(setup(Mode::Marathon, Rules::RETRO), board, "OIO", actions).unwrap().tally();
    assert_eq!((tally.quad_lines, tally.burn, tally.drought), (4, 0, 1));
}
