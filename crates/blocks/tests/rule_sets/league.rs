//! The league rules. The values are those of TETR.IO, as halp1/triangle models it.

use fourfive_blocks::{
    Attack, Button, Chains, Entry, Game, Kicks, Kind, Lock, Micros, Mode, Rules, Seat, Setup, Spin,
    Well, simulate,
};

use crate::{setup, tap};

fn lock(lines: u8, spin: Spin) -> Lock {
    Lock { kind: Kind::T, lines, spin, is_perfect: false, clears_garbage: false }
}

fn attacks(locks: impl IntoIterator<Item = Lock>) -> Vec<u32> {
    let mut chains = Chains::default();
    let clears = locks.into_iter().filter_map(|lock| chains.judge(lock, Attack::League));
    clears.map(|clear| Attack::League.of(clear)).collect()
}

fn play(board: &str, pieces: &str, actions: &str) -> Well {
    simulate(Rules::LEAGUE, Kicks::Srs, board.parse().unwrap(), pieces, actions).unwrap()
}

#[test]
fn a_combo_multiplies_and_singles_have_a_floor() {
    let singles = attacks([lock(1, Spin::None); 17]);
    assert_eq!(singles, [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]);
    assert_eq!(attacks([lock(4, Spin::None); 4]), [4, 6, 7, 8]);
}

#[test]
fn a_chain_of_four_is_sent_when_it_breaks() {
    let quad = [lock(4, Spin::None), lock(0, Spin::None)];
    let broken = |quads| {
        *attacks(quad.repeat(quads).into_iter().chain([lock(1, Spin::None)])).last().unwrap()
    };
    assert_eq!([4, 5, 9].map(broken), [0, 4, 8]);
}

#[test]
fn a_perfect_clear_is_difficult_and_digging_adds_one() {
    let perfect = Lock { is_perfect: true, ..lock(2, Spin::None) };
    let dug = Lock { clears_garbage: true, ..lock(2, Spin::Full) };
    assert_eq!(attacks([perfect, lock(0, Spin::None), dug]), [6, 6]);
}

#[test]
fn any_piece_spins_where_it_cannot_move() {
    let board = "#####..###/####..####/#########.";
    let spun = play(board, "S", "cw land cw drop");
    assert_eq!((spun.lines(), spun.attack(), spun.chains().last_was_difficult), (2, 2, true));
    let modern =
        simulate(Rules::MODERN, Kicks::SrsPlus, board.parse().unwrap(), "S", "cw land cw drop");
    assert_eq!(modern.unwrap().attack(), 1);
}

#[test]
fn a_piece_appears_up_to_two_rows_high_and_higher_after_a_clear() {
    let tower = |rows| "....##..../".repeat(rows);
    assert_eq!([21, 22].map(|rows| play(&tower(rows), "O", "").is_over()), [false, true]);
    // A T has no room beside the cells at the top, whether or not the O clears a row.
    let top = "...#....../".repeat(3);
    let after_o = |row| play(&format!("{top}{row}/{}", tower(19)), "OT", "drop").is_over();
    assert_eq!(["###...####", "####..####"].map(after_o), [true, false]);
}

fn remote_versus() -> Game {
    Game::new(Setup { has_remote_wells: true, ..setup(Mode::Versus, Rules::LEAGUE) })
}

#[test]
fn garbage_waits_a_third_of_a_second() {
    let risen_after = |millis| {
        let mut game = remote_versus();
        game.follow(Micros::ZERO, Entry::Garbage { rows: 12, hole: 0 }).unwrap();
        game.advance(Micros::from_millis(millis));
        tap(&mut game, Button::Drop);
        game.well().board().grey_rows()
    };
    assert_eq!([332, 333].map(risen_after), [0, 8]);
}

#[test]
fn gravity_grows_after_two_minutes_of_versus_alone() {
    let at =
        |game: &Game, seconds| game.well().fall_interval(Micros::from_secs(seconds)).as_millis();
    assert_eq!([0, 120, 180, 600, 6000].map(|it| at(&remote_versus(), it)), [833, 833, 72, 9, 0]);
    assert_eq!(at(&Game::new(setup(Mode::Sprint, Rules::LEAGUE)), 600), 1000);
}

#[test]
fn survival_brings_its_rows_in_a_minute() {
    let rules =
        Rules { gravity: fourfive_blocks::Gravity::Constant { millis: 10_000 }, ..Rules::LEAGUE };
    let mut game = Game::new(Setup { goal: 45, ..setup(Mode::Survival, rules) });
    game.advance(Micros::from_secs(60));
    let waiting: u32 =
        game.state().players()[Seat::One as usize].well().incoming().map(|it| it.0).sum();
    assert!((42..=45).contains(&waiting), "{waiting}");
}
