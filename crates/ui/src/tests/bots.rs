//! Versus against the bot, watching it, and its help in Practice.

use fourfive_blocks::{Agent, Level, Mode, Rules, Seat};
use keyboard_types::Code;

use super::driver::Window;
use crate::Start;

fn pieces(window: &Window, seat: Seat) -> u32 {
    window.blocks_game().state().players()[seat as usize].well().pieces()
}

fn against(agent: Agent) -> Start {
    Start::Blocks { mode: Mode::Versus, rules: None, seed: Some(1), agents: [Agent::Person, agent] }
}

#[test]
fn one_click_starts_versus_against_the_bot_with_the_usual_keys_and_it_can_be_continued() {
    let mut window = Window::open(Start::Home);
    window.click("Versus");
    window.wait_until(|window| pieces(window, Seat::Two) == 1);
    window.tap(Code::Space);
    assert_eq!([pieces(&window, Seat::One), pieces(&window, Seat::Two)], [1, 1]);

    let mut window = window.reopen();
    window.tap(Code::Enter);
    window.click("Continue");
    window.wait_until(|window| pieces(window, Seat::Two) == 3);
    let text = fourfive_text::Text::new(fourfive_text::Language::English);
    assert_eq!(window.history()[0].summary.players(&text).unwrap(), "You – Chick, level 1");
}

#[test]
fn the_bot_wins_against_nobody_and_a_restart_keeps_its_level() {
    let mut window = Window::open(against(Agent::Computer(Level::ALL[4])));
    window.wait_until(|window| {
        let state = window.blocks_game().state();
        state.is_over() || state.well().active().is_some()
    });
    while !window.blocks_game().state().is_over() {
        window.tap(Code::Space);
        window.wait(150);
    }
    assert!(window.shows("Fox wins 3–0"));
    window.click("Play again");
    assert_eq!(window.blocks_game().state().setup().agents[1], Agent::Computer(Level::ALL[4]));
}

#[test]
fn a_watched_game_takes_no_keys_and_sets_no_record() {
    let mut window = Window::blocks(Mode::Accelerating);
    window.clicks(["Mode", "Watch the bot"]);
    window.edge(Code::ArrowLeft, true);
    window.wait(20_000);
    assert!(window.blocks_game().well().lines() > 10 && window.shows("Played by the bot"));

    let mut game = window.blocks_game().clone();
    game.advance(fourfive_blocks::Micros::from_secs(600));
    assert!(game.state().is_over());
    assert_eq!(fourfive_store::Category::result(&game), None);
}

#[test]
fn the_bots_are_watched_under_the_rules_of_the_game_that_was_open() {
    let (rules, agents) = (Some(Rules::LEAGUE), [Agent::Person; 2]);
    let mut window = Window::open(Start::Blocks { mode: Mode::Versus, rules, seed: None, agents });
    window.clicks(["Mode", "Watch two bots"]);
    assert_eq!(window.blocks_game().state().setup().agents, [Agent::Computer(Level::HIGHEST); 2]);
    assert_eq!(window.blocks_game().well().rules(), Rules::LEAGUE);
}

#[test]
fn an_outside_bot_that_cannot_start_is_reported_and_replaced() {
    let mut window = Window::open(Start::Home);
    std::fs::write(window.path("no-bot"), "").unwrap();
    window.clicks(["Modes and records", "Player 2: Level 1"]);
    window.tab_to("Add an outside bot…");
    window.tap(Code::Enter);
    window.choose_file("no-bot");
    window.click("Play Versus");
    window.wait_until(|window| window.shows("no-bot could not be started"));
    assert!(window.app().blocks().unwrap().is_paused());
    window.tap(Code::KeyP);
    window.wait_until(|window| pieces(window, Seat::Two) == 2);
}

#[test]
fn practice_shows_the_best_move_and_a_perfect_clear_for_the_position_as_it_stands() {
    let mut window = Window::blocks(Mode::Practice);
    window.click("Hint");
    window.wait_until(|window| window.shows(" on 1."));

    let load = |window: &mut Window, queue: &str| {
        let scene = fourfive_blocks::Scene {
            board: "######..../######....".parse().unwrap(),
            queue: queue.chars().filter_map(fourfive_blocks::Kind::from_letter).collect(),
            ..Default::default()
        };
        window.event(egui::Event::Paste(
            fourfive_blocks::Fumen::of_scene(&scene).unwrap().to_string(),
        ));
    };
    window.click("Perfect clear");
    load(&mut window, "SOOSSS");
    window.wait_until(|window| window.shows("Hold, then put the O on 1."));
    assert!(window.shows("2. O: Perfect clear"));
    load(&mut window, "SSSSSSSSSSSSSS");
    window.wait_until(|window| window.shows("No perfect clear"));
    window.click("Perfect clear");
    assert!(!window.shows("No perfect clear"));
}
