use std::collections::BTreeSet;

use fourfive_blocks::{Attack, Chains, Kind, Spin};

use super::{Bot, Limits, State, Tuning};
use crate::sight::Bag;
use crate::value::Pressure;
use crate::{Move, Plan, Sight, Style};

fn sight(board: &str, queue: &str) -> Sight {
    Sight::new(
        &board.parse().unwrap(),
        &Vec::from_iter(queue.chars().filter_map(Kind::from_letter)),
    )
}

fn plan(sight: &Sight) -> Plan {
    Bot::default().think(sight, &Limits::nodes(20_000))
}

fn garbage(rows: usize) -> String {
    "#########./".repeat(rows)
}

#[test]
fn it_spins_a_t_into_a_ready_slot() {
    let plan = plan(&sight("####....../###...####/####.#####", "TOSZLJ"));
    let mut clears = plan.steps.iter().filter_map(|step| step.clear);
    assert!(clears.any(|clear| (clear.spin, clear.lines) == (Spin::Full, 2)), "{plan:?}");
}

#[test]
fn it_finds_a_perfect_clear_that_is_five_pieces_away() {
    let plan = plan(&sight("", "IIOLLS"));
    assert!(
        plan.steps.iter().any(|step| step.clear.is_some_and(|clear| clear.is_perfect)),
        "{plan:?}"
    );
}

#[test]
fn it_goes_on_with_a_long_combo() {
    let mut sight = sight(&("######..../".repeat(8) + "#########."), "LJTSZI");
    sight.chains = Chains { clears_in_a_row: 6, ..Chains::default() };
    assert!(
        plan(&sight).steps[..3].iter().all(|step| step.clear.is_some_and(|clear| clear.combo >= 6))
    );
}

#[test]
fn it_clears_at_once_when_waiting_garbage_would_bury_it() {
    let board = "########../".repeat(2) + &".#########/".repeat(12);
    let threatened = Sight { waiting: 12, ..sight(&board, "OSZSZS") };
    assert!(plan(&threatened).steps[0].clear.is_some());
}

#[test]
fn with_hold_used_up_it_places_the_falling_piece() {
    let mut sight = Sight { hold: Some(Kind::I), ..sight(&garbage(4), "SZOLJT") };
    assert_eq!(plan(&sight).first().unwrap().kind(), Kind::I);
    sight.can_hold = false;
    assert_eq!(plan(&sight).first().unwrap().kind(), Kind::S);
}

#[test]
fn it_has_a_move_whenever_there_is_one_even_if_all_lose() {
    let doomed = sight(&".########./".repeat(20), "OOOOOO");
    assert!(doomed.allows(plan(&doomed).first().unwrap()));
    for hopeless in [sight(&garbage(25), "TT"), sight("", "")] {
        assert_eq!(plan(&hopeless).steps, []);
    }
}

/// Plays `pieces` from a seeded bag, checking every step of every plan. Returns the plans.
fn game(mut bot: Bot, pieces: usize) -> Vec<Plan> {
    let (mut sight, mut random) =
        (Sight { bag: Some(Bag::FULL), ..sight("", "") }, fastrand::Rng::with_seed(7));
    let turn = |_| {
        while sight.queue.len() < 6 {
            let left = Vec::from_iter(sight.bag.unwrap().kinds());
            sight.deal(random.choice(left).unwrap());
        }
        let (plan, mut later) = (bot.think(&sight, &Limits::nodes(30_000)), sight.clone());
        for step in plan.steps.iter().take(5) {
            assert!(later.allows(step.mv), "{step:?} in {later:?}");
            later.play(step.mv);
        }
        sight.play(plan.first().unwrap());
        plan
    };
    (0..pieces).map(turn).collect()
}

#[test]
fn a_node_limit_gives_the_same_legal_plans_on_every_run() {
    let alone = game(Bot::default(), 40);
    assert_eq!(alone, game(Bot::default(), 40));
    let attack: u32 =
        alone.iter().filter_map(|plan| plan.steps[0].clear).map(|clear| clear.attack()).sum();
    assert!(attack > 0);
}

#[test]
fn it_keeps_its_plan_for_the_next_move_with_no_new_search() {
    let (mut bot, mut sight) = (Bot::default(), sight("", "TIOLJS"));
    let first = bot.think(&sight, &Limits::nodes(50_000));
    sight.play(first.first().unwrap());
    sight.deal(Kind::Z);
    bot.look(&sight);
    assert_eq!(bot.plan().steps.len(), first.steps.len() - 2);
}

#[test]
fn it_learns_of_garbage_from_the_board_and_forgets_it_in_a_new_game() {
    let (mut bot, mut sight) = (Bot::default(), sight("", "TIOLJS"));
    let mv = bot.think(&sight, &Limits::nodes(0)).first().unwrap();
    sight.play(mv);
    sight.field.raise(4, 0);
    let mut pressure_at = |sight: &Sight| {
        bot.look(sight);
        bot.search.as_ref().unwrap().pressure
    };
    assert_eq!(
        pressure_at(&sight),
        Pressure::ORDINARY.after(4, Tuning::of(Style::AllOut).pressure_memory)
    );
    assert_eq!(pressure_at(&self::sight("", "ZZZZZZ")), Pressure::ORDINARY);
}

#[test]
fn left_alone_it_comes_to_rest() {
    let plan = Bot::default().think(&sight("", "TIO"), &Limits::default());
    assert_eq!(plan.steps.len(), 2);
}

fn league(board: &str, queue: &str) -> Sight {
    Sight { has_all_spins: true, attack: Attack::League, ..sight(board, queue) }
}

fn league_plan(sight: &Sight) -> Plan {
    Bot::new(Style::strongest(sight)).think(sight, &Limits::nodes(20_000))
}

#[test]
fn under_league_it_keeps_a_chain_with_another_pieces_spin() {
    let mut sight = league("#####..###/####..####", "SOOOOO");
    sight.chains = Chains { chain: 2, last_was_difficult: true, clears_in_a_row: 0 };
    sight.field.raise(2, 0);
    let clear = league_plan(&sight).steps.iter().find_map(|step| step.clear).unwrap();
    assert_eq!((clear.kind, clear.lines, clear.is_back_to_back), (Kind::S, 2, true));
}

#[test]
fn under_league_it_surges_at_once_only_if_garbage_would_bury_it() {
    let mut sight = league(&("######..../".to_owned() + &".#########/".repeat(13)), "ITSZLJ");
    sight.chains = Chains { chain: 16, last_was_difficult: true, clears_in_a_row: 0 };
    let surge = |sight: &Sight| league_plan(sight).steps[0].clear.map_or(0, |clear| clear.surge);
    assert_eq!([0, 16].map(|waiting| surge(&Sight { waiting, ..sight.clone() })), [0, 16]);
}

#[test]
fn no_move_changes_where_waiting_garbage_is_taken_to_have_its_hole() {
    let sight = Sight { waiting: 3, ..sight("..#......./.####.....", "TOSZLJ") };
    let bottom_rows = sight.moves_of(Kind::O).into_iter().map(|mv| {
        let (mut state, _) = State::of(&sight).unwrap();
        state.play(mv, Kind::O, Style::AllOut, sight.attack).unwrap();
        state.field.rows()[0]
    });
    assert_eq!(BTreeSet::from_iter(bottom_rows), BTreeSet::from([0b11_1111_1011]));
}

#[test]
fn rows_that_cancel_are_no_reward() {
    let reward = |waiting| {
        let sight = Sight { waiting, ..sight(&garbage(5), "TIOSZL") };
        let is_quad = |mv: &Move| mv.placement.cells.iter().all(|cell| cell.x == 9);
        let quad = sight.moves_of(Kind::I).into_iter().find(is_quad).unwrap();
        State::of(&sight).unwrap().0.play(quad, Kind::I, Style::AllOut, sight.attack)
    };
    assert_eq!([0, 3, 9].map(reward), [4.0, 1.0, 0.0].map(Some));
}
