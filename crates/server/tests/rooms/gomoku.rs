//! Moves, offers and clocks, with time between the players.

use fourfive_client::Finished;
use fourfive_gomoku::{Agent, Ending, Seat, Side, Step};
use fourfive_protocol::{Offer, Refusal, Request, Stage};
use serde_json::json;

use crate::world::World;
use crate::{renju, terms};

const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn clocks(world: &World) -> [u128; 2] {
    Seat::BOTH.map(|seat| world.guests[0].client.clock(seat, world.time()).unwrap().as_millis())
}

#[test]
fn a_game_is_played_kept_once_by_each_and_played_again_with_the_colours_exchanged() {
    let mut world = World::of_two(renju(0), [100, 20]);
    world.step(0, "h8");
    assert_eq!(
        [0, 1].map(|guest| world.guests[guest].moves()),
        ["h8", ""],
        "one's own stone shows at once"
    );
    world.wait(500);
    world.play(&FIVE[3..]);
    let (reloaded, late) = (world.come(Some(1), 10), world.come(None, 10));
    world.wait(100);
    assert_eq!(
        (world.guests[late].moves(), world.guests[late].room().winner),
        (FIVE.replace(' ', ""), Some(0))
    );
    assert_eq!(
        [0, 1, reloaded, late].map(|guest| world.guests[guest].finished().len()),
        [1, 1, 0, 0]
    );
    let Finished::Gomoku(kept) = world.guests[1].finished()[0] else {
        panic!("it is no game of Gomoku")
    };
    assert_eq!(
        (kept.terms().agents, kept.terms().names[0].as_str()),
        ([Agent::Remote, Agent::Person], "guest 0")
    );

    world.ask(0, Request::Rematch);
    world.wait(500);
    assert_eq!(world.guests[0].room().stage, Stage::Finished);
    world.ask(reloaded, Request::Rematch);
    world.wait(500);
    let contest = world.guests[0].client.contest().unwrap();
    assert_eq!((contest.holder(Side::Black), contest.steps().len()), (Seat::Two, 0));
}

#[test]
fn a_move_whose_answer_is_lost_is_one_stone() {
    // It is cut before the move has arrived, or after, and with or without a kill.
    for (millis, is_killed) in [(50, false), (150, false), (50, true), (150, true)] {
        let mut world = World::of_two(renju(0), [100, 100]);
        world.step(0, "h8");
        world.wait(millis);
        world.cut(0);
        if is_killed {
            world.kill();
            world.wait(3000);
            world.restart();
        }
        world.wait(3000);
        assert_eq!([0, 1].map(|guest| world.guests[guest].moves()), ["h8"; 2]);
        assert!(world.guests[0].client.is_answered() && world.guests[0].refusals().is_empty());
    }
}

#[test]
fn an_offer_that_a_move_crosses_lapses_whichever_arrives_first() {
    for offer in [Offer::Undo, Offer::Draw] {
        for delays in [[20, 100], [100, 20]] {
            let mut world = World::of_two(renju(0), delays);
            world.play("h8");
            world.ask(0, Request::Offer(offer));
            world.step(1, "i9");
            world.wait(500);
            world.ask(1, Request::Accept);
            world.wait(500);
            assert_eq!(world.guests[1].refusals(), [Refusal::NoOffer]);
            assert_eq!(
                (world.guests[0].moves().as_str(), world.guests[0].room().stage),
                ("h8i9", Stage::Playing)
            );
        }
    }
}

#[test]
fn a_move_that_an_undo_crosses_is_not_played_in_the_other_position() {
    let mut world = World::of_two(renju(0), [200, 20]);
    world.play("h8 i9");
    world.ask(0, Request::Offer(Offer::Undo));
    world.wait(300);
    world.ask(1, Request::Accept);
    world.step(0, "j10");
    world.wait(1000);
    assert_eq!([0, 1].map(|guest| world.guests[guest].moves()), [""; 2]);
    assert_eq!(world.guests[0].refusals(), [Refusal::Lapsed]);
}

#[test]
fn a_move_that_arrives_as_the_clock_runs_out_has_one_result() {
    let mut endings = Vec::new();
    for late in (0..400).step_by(20) {
        let mut world = World::of_two(renju(10), [100, 30]);
        world.play("h8 a1 i8 a2 j8 a3 k8 a4");
        world.wait_until(|world| clocks(world)[0] <= 400);
        world.wait(late);
        world.step(0, "l8");
        world.wait(1000);
        let [one, two] =
            [0, 1].map(|guest| world.guests[guest].client.contest().unwrap().game().clone());
        assert_eq!(one, two);
        endings.push(one.outcome().unwrap().ending);
    }
    endings.dedup();
    assert_eq!(endings, [Ending::Five, Ending::Time]);
}

#[test]
fn a_clock_gives_back_the_delay_but_no_more_than_half_a_second() {
    for (delay, least, most) in [(100, 0, 40), (600, 700, 740)] {
        let mut world = World::of_two(renju(60), [10, delay]);
        world.step(0, "h8");
        world.wait_until(|world| world.guests[1].moves() == "h8");
        world.step(1, "i9");
        world.wait(1000);
        assert!((least..=most).contains(&(60_000 - clocks(&world)[1])), "{:?}", clocks(&world));
    }
}

#[test]
fn a_spectator_who_comes_and_goes_sets_no_clock_back() {
    let mut world = World::of_two(renju(60), [10, 10]);
    let spectator = world.come(None, 10);
    world.wait(20_000);
    world.guests[spectator].is_asleep = true;
    world.cut(spectator);
    world.wait(1000);
    assert!((43_500..44_500).contains(&clocks(&world)[0]), "{:?}", clocks(&world));
}

#[test]
fn the_servers_downtime_is_on_nobodys_clock() {
    let mut world = World::of_two(renju(60), [10, 10]);
    world.play("h8 i9");
    world.wait(10_000);
    let before = clocks(&world);
    world.kill();
    world.wait(600_000);
    world.restart();
    world.wait(3000);
    let after = clocks(&world);
    assert!(
        (before[0]..before[0] + 2100).contains(&after[0]) && after[1] == before[1],
        "{before:?} {after:?}"
    );
    assert_eq!(world.guests[1].moves(), "h8i9");
}

#[test]
fn a_request_that_is_not_due_is_refused_with_its_reason() {
    let mut world = World::new(renju(0), 1);
    world.come(Some(0), 10);
    world.wait(100);
    world.step(0, "h8");
    world.wait(100);
    world.come(Some(1), 10);
    let spectator = world.come(None, 10);
    world.wait(100);
    world.step(spectator, "h8");
    world.step(1, "h8");
    world.forge(
        1,
        json!({ "type": "request", "id": 1, "turn": 1000, "seat": 0, "request": { "step": "c3" } }),
    );
    world.step(0, "p16");
    world.ask(0, Request::Claim);
    world.wait(100);
    world.play(FIVE);
    world.step(1, "a5");
    world.ask(1, Request::Offer(Offer::Undo));
    world.wait(100);
    use Refusal::*;
    let expected =
        [&[NotStarted, Illegal, NotAvailable][..], &[OutOfTurn, GameOver, GameOver], &[NotAPlayer]];
    for (guest, expected) in world.guests.iter().zip(expected) {
        assert_eq!((guest.refusals(), guest.moves()), (expected.into(), FIVE.replace(' ', "")));
    }
}

#[test]
fn hints_and_a_draw_take_both_players_word() {
    let mut world = World::of_two(renju(0), [10, 10]);
    let has_help = |world: &World| world.guests[0].room().gomoku.as_ref().unwrap().help;
    for (offer, answer, guest, is_agreed) in [
        (Offer::Help, Request::Decline, 1, false),
        (Offer::Help, Request::Accept, 0, false),
        (Offer::Help, Request::Accept, 1, true),
        (Offer::Draw, Request::Accept, 1, true),
    ] {
        world.ask(0, Request::Offer(offer));
        world.wait(100);
        world.ask(guest, answer);
        world.wait(100);
        assert_eq!(has_help(&world), is_agreed);
    }
    assert_eq!(
        (world.guests[1].room().stage, world.guests[1].room().winner),
        (Stage::Finished, None)
    );
    [0, 1].into_iter().for_each(|guest| world.ask(guest, Request::Rematch));
    world.wait(100);
    assert!(!has_help(&world));
}

#[test]
fn several_steps_of_an_opening_are_taken_without_waiting() {
    let game = json!({ "gomoku": { "rule": "renju", "size": 15, "opening": "soosyrv-8" } });
    let mut world = World::of_two(terms(game, json!([{}, {}])), [200, 200]);
    for (guest, words) in [(0, "h8 h9 j10"), (1, "white g7 3"), (0, "black a1 a2")] {
        words.split(' ').for_each(|word| world.step(guest, word));
        world.wait(1000);
    }
    world.ask(0, Request::Withdraw(Step::from_word("a1").unwrap()));
    ["a3", "a4"].into_iter().for_each(|word| world.step(0, word));
    world.wait(1000);
    world.play("a3");
    assert_eq!(
        (world.guests[0].moves().as_str(), world.guests[0].refusals()),
        ("h8h9j10g7a3", vec![])
    );
}

#[test]
fn a_built_in_level_takes_a_seat_and_plays_on_after_a_kill() {
    let game = json!({ "gomoku": { "rule": "freestyle", "size": 15, "opening": "free" } });
    let mut world = World::new(terms(game, json!([{ "computer": 2 }, {}])), 1);
    world.come(Some(0), 10);
    world.wait(1000);
    world.step(0, "a1");
    world.wait(50);
    world.kill();
    world.restart();
    world.wait(2000);
    assert_eq!(world.guests[0].client.contest().unwrap().steps().len(), 3);
}

#[test]
fn a_room_of_version_1_plays_on() {
    let mut world = World::of_stored(crate::sockets::sample("gomoku"), 1);
    [1, 0].into_iter().for_each(|secret| _ = world.come(Some(secret), 10));
    world.wait(100);
    world.step(1, "j10");
    world.wait(100);
    assert_eq!(
        (world.guests[0].client.seat(), world.guests[0].moves().as_str()),
        (Some(1), "h8i9j10")
    );
}
