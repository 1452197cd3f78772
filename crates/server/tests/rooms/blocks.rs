//! Rounds of Blocks between players who are far apart.

use fourfive_blocks::{self as blocks, Button, Ending, Entry, Input, Micros, Phase, Replay, Seat};
use fourfive_client::Event;
use fourfive_protocol::{Request, Stage, Takeover, Target};
use serde_json::json;

use crate::wire::Line;
use crate::world::{Guest, World};
use crate::{terms, versus};

fn pair(rounds: u16, levels: [u8; 2], delays: [u64; 2]) -> World {
    let mut world = World::new(versus(rounds, json!([{}, {}])), 1);
    for ((secret, level), delay) in (0..).zip(levels).zip(delays) {
        let guest = world.come(Some(secret), delay);
        world.guests[guest].level = Some(level);
        world.wait(2 * delay + 20);
    }
    world.wait(500);
    world
}

fn rows_received(guest: &Guest, seat: usize) -> u32 {
    let entries = guest.game(seat).recording().entries().iter();
    entries.map(|(_, entry)| if let Entry::Garbage { rows, .. } = entry { *rows } else { 0 }).sum()
}

fn top_out(world: &mut World, guest: usize) {
    let now = world.time();
    world.guests[guest].client.play(now, |game, clock| {
        game.advance_to(clock);
        while !game.well().is_over() {
            [Input::Press, Input::Release]
                .into_iter()
                .for_each(|edge| _ = game.input(edge(Button::Drop)));
        }
        Vec::new()
    });
}

#[test]
fn attacks_that_cross_on_the_wire_cancel_on_both_sides() {
    // Alike in all but their delay, they send each attack at the same instant of their own clocks.
    let mut world = pair(1, [3, 3], [75, 150]);
    let sent = |world: &World, guest: usize| {
        let is_quad = |event: &&Event| matches!(event, Event::Well(seat, blocks::Event::AttackSent(4..)) if *seat == guest);
        world.guests[guest].events.iter().filter(is_quad).count()
    };
    world.wait_until(|world| sent(world, 0) >= 3);
    world.wait(2000);
    assert_eq!(sent(&world, 1), 3);
    for (guest, seat) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        assert_eq!(
            (rows_received(&world.guests[guest], seat), world.guests[guest].takeovers()),
            (0, vec![])
        );
    }
}

#[test]
fn of_two_top_outs_within_one_delay_the_later_wins_for_all() {
    for (delays, first) in [([20, 200], 0), ([20, 200], 1), ([200, 20], 0), ([200, 20], 1)] {
        let mut world = World::of_two(versus(1, json!([{}, {}])), delays);
        world.come(None, 50);
        let mut turns =
            [(first, 5000), (1 - first, 5030)].map(|(guest, at)| (at + delays[guest], guest, at));
        turns.sort();
        for (_, guest, at) in turns {
            world.wait_until(|world| {
                world.guests[guest].game(guest).state().now() >= Micros::from_millis(at)
            });
            top_out(&mut world, guest);
        }
        world.finish();
        assert!(world.guests.iter().all(|guest| guest.room().winner == Some(1 - first)));
        assert_eq!(
            world.guests[first].replay().state().phase(),
            Phase::Over(Ending::Won(Seat::Two))
        );
    }
}

#[test]
fn a_locked_phone_comes_back_to_a_well_that_went_on_falling() {
    for is_cut in [false, true] {
        let mut world = pair(1, [2, 2], [50, 50]);
        world.wait(5000);
        let pieces = world.guests[1].game(1).well().pieces();
        world.guests[1].is_asleep = true;
        is_cut.then(|| world.cut(1));
        world.wait(30_000);
        let other = &world.guests[0];
        assert!(other.game(1).well().pieces() > pieces && other.game(0).well().pieces() > 15);
        assert!(
            other.game(0).state().now() - other.game(1).state().now() < Micros::from_millis(400)
        );
        world.guests[1].is_asleep = false;
        world.wait(10_000);
        assert!(world.guests[0].game(1).well().pieces() > pieces + 5, "it plays again");
        assert_eq!((world.guests[1].client.seat(), world.guests[0].takeovers()), (Some(1), vec![]));
    }
}

#[test]
fn a_reload_goes_on_in_the_same_well_and_a_late_spectator_sees_all_at_once() {
    let mut world = pair(1, [5, 5], [20, 90]);
    world.wait(30_000);
    world.guests[1].is_asleep = true;
    let (again, late) = (world.come(Some(1), 50), world.come(None, 10));
    world.guests[again].level = Some(2);
    world.wait(50);
    assert!(world.guests[late].game(1).well().pieces() > 25);
    world.finish();
    assert!(world.guests[again].takeovers().is_empty());
    assert_eq!(
        world.guests[late].game(1).well().board(),
        world.guests[again].replay().well().board()
    );
}

#[test]
fn a_clock_that_runs_slow_or_fast_wins_no_race() {
    type Clock = fn(u64) -> u64;
    let clocks: [(Clock, _); 2] = [(|now| now / 2, None), (|now| now * 2, Some(Takeover::Early))];
    for (clock, caught) in clocks {
        let mut world = World::new(
            terms(json!({ "blocks": { "mode": "sprint", "goal": 10 } }), json!([{}, {}])),
            1,
        );
        for secret in 0..2 {
            let guest = world.come(Some(secret), 20);
            world.guests[guest].level = Some(4);
        }
        world.guests[1].clock = clock;
        world.finish();
        assert_eq!(
            (world.guests[0].room().winner, world.guests[1].takeovers().first().copied()),
            (Some(0), caught)
        );
    }
}

#[test]
fn times_that_run_at_half_speed_are_caught_and_count_from_when_they_came() {
    let mut world = World::of_two(
        terms(json!({ "blocks": { "mode": "sprint", "goal": 1 } }), json!([{}, {}])),
        [10, 10],
    );
    world.guests[1].is_asleep = true;
    let began = world.now;
    while world.now < began + 11_000 {
        world.wait(100);
        let until = (world.now - began) / 2;
        world.forge(1, json!({ "type": "play", "round": 1, "lease": 0, "from": 0, "entries": "", "until": until }));
    }
    assert!(world.transcript.contains(r#""cause":"late""#));
    assert!(world.guests[0].game(1).state().now() > Micros::from_millis(10_500));
}

#[test]
fn inputs_that_give_another_board_or_make_up_garbage_are_caught() {
    for (entries, check) in
        [("3500+drop", json!(1)), ("3500-drop", json!(null)), ("3500#0,0", json!(null))]
    {
        let mut world = World::of_two(versus(1, json!([{}, {}])), [10, 10]);
        world.wait(3200);
        world.guests[1].is_asleep = true;
        world.wait(500);
        world.forge(1, json!({ "type": "play", "round": 1, "lease": 0, "from": 0, "entries": entries, "until": 3600, "check": check }));
        world.wait(100);
        world.guests[1].is_asleep = false;
        world.wait(2000);
        assert_eq!(world.guests[1].takeovers(), [Takeover::Mismatch]);
        assert_eq!(world.guests[1].game(1).well().board(), world.guests[0].game(1).well().board());
    }
}

#[test]
fn a_kill_keeps_the_score_and_has_the_round_played_again() {
    let mut world = pair(2, [6, 1], [20, 20]);
    world.wait_until(|world| world.guests[0].room().round.is_some_and(|round| round.number == 2));
    world.wait(8000);
    world.kill();
    world.wait(5000);
    world.restart();
    world.wait(3000);
    let own = &world.guests[1];
    assert_eq!((own.room().seats[0].wins, own.game(1).well().pieces()), (1, 0));
    world.finish();
    let [winner, loser] = [0, 1].map(|guest| world.guests[guest].replay());
    assert_eq!([winner, loser].map(|game| game.state().rounds_won()), [[2, 0], [0, 2]]);
    assert_eq!(winner.well().board(), world.guests[1].game(0).well().board());
    assert!(
        Replay::new(winner.recording().clone()).pieces(Seat::One).count() > 20,
        "the coach has its pieces"
    );
}

#[test]
fn attacks_go_to_the_chosen_target_and_a_handicap_scales_them() {
    let seats = json!([{ "attack": 50 }, {}, {}, { "computer": 1 }, {}, {}, {}, {}]);
    let mut world = World::new(versus(1, seats), 1);
    (0..7).for_each(|secret| _ = world.come(Some(secret), 20));
    world.guests[0].level = Some(7);
    world.wait(200);
    world.ask(0, Request::Target(Target::Seat(5)));
    world.wait_until(|world| world.guests[1].game(0).well().attack() >= 10);
    let attack = world.guests[1].game(0).well().attack();
    world.wait(300);
    let received = Vec::from_iter((0..8).map(|seat| rows_received(&world.guests[1], seat)));
    assert_eq!(received, [0, 0, 0, 0, 0, attack / 2, 0, 0]);
    world.ask(2, Request::Resign);
    world.finish();
    assert_eq!(
        (world.guests[6].room().winner, world.guests[2].replay().state().rounds_won()),
        (Some(0), [0, 1])
    );
}

#[test]
fn built_in_players_who_are_left_level_have_no_winner() {
    for (computers, winner) in [(1, Some(1)), (2, None)] {
        let seats = [vec![json!({})], vec![json!({ "computer": 1 }); computers]].concat();
        let mut world = World::new(versus(1, json!(seats)), 1);
        world.come(Some(0), 10);
        world.wait(5000);
        world.ask(0, Request::Resign);
        world.finish();
        assert_eq!(world.guests[0].room().winner, winner);
    }
}

#[test]
fn a_race_is_on_one_seed_and_waits_for_all_to_finish() {
    let game = json!({ "blocks": { "mode": "sprint", "goal": 8 } });
    let mut world = World::new(terms(game, json!([{}, { "computer": 4 }])), 1);
    world.come(Some(0), 200);
    world.guests[0].level = Some(7);
    world.finish();
    let (guest, own) = (&world.guests[0], world.guests[0].replay().state());
    assert_eq!((guest.room().winner, own.phase()), (Some(0), Phase::Over(Ending::GoalReached)));
    assert_eq!(
        guest.room().seats[0].time_ms,
        Some(own.time_played().as_millis()),
        "no delay is in an honest time"
    );
    assert!(guest.room().seats[1].time_ms > guest.room().seats[0].time_ms);
}

#[test]
fn a_match_of_version_1_plays_on() {
    let mut world = World::of_stored(crate::sockets::sample("blocks"), 1);
    [0, 1].into_iter().for_each(|secret| _ = world.come(Some(secret), 10));
    world.wait(4000);
    assert_eq!(
        (world.guests[0].room().stage, world.guests[0].room().seats[1].wins),
        (Stage::Playing, 1)
    );
    top_out(&mut world, 0);
    world.finish();
    assert_eq!(world.guests[1].replay().state().rounds_won(), [2, 0]);
}

/// `docs/benchmarks.md` has this with `ROUNDS=1000`.
#[test]
fn over_a_bad_line_every_board_ends_as_the_servers() {
    let rounds = std::env::var("ROUNDS").map_or(8, |count| count.parse().unwrap());
    let (mut most_bytes, mut rows, mut mismatches) = (0, 0, 0);
    for seed in 0..rounds {
        let (mut rng, count) = (fastrand::Rng::with_seed(seed), if seed % 4 == 3 { 3 } else { 2 });
        let mut world = World::new(versus(1, vec![json!({}); count].into()), seed);
        for secret in 0..count {
            world.come(Some(secret as u8), 0);
            world.guests[secret].line = Line { delay: 150, jitter: 50, stalled_until: 0 };
            world.guests[secret].level = Some(if secret == 0 { 7 } else { rng.u8(3..=5) });
        }
        world.wait(rng.u64(4000..15_000));
        // The connection either hangs for three seconds, or breaks and cannot be made again for as long.
        let unlucky = rng.usize(..count);
        rng.bool().then(|| world.cut(unlucky));
        world.guests[unlucky].line.stalled_until = world.now + 3000;
        world.finish();
        world.wait(4000);
        for owner in &world.guests {
            let (seat, servers) = (owner.client.seat().unwrap(), owner.replay().well());
            assert!(
                world.guests.iter().all(|guest| guest.game(seat).well().scene() == servers.scene()),
                "seed {seed}"
            );
            // Each batch has the checksum of the board that its player saw.
            mismatches += owner.takeovers().len();
            most_bytes = most_bytes.max(
                owner.bytes_sent() as u64 * 1000 / owner.replay().recording().length().as_millis(),
            );
            rows += rows_received(owner, seat);
        }
    }
    println!(
        "{rounds} rounds, {rows} rows of garbage, {mismatches} wells put back, at most {most_bytes} B/s"
    );
    assert!(mismatches == 0 && rows > 10 * rounds as u32 && most_bytes <= 2000);
}

#[test]
fn every_preset_is_played_to_its_end_alike_on_all_sides() {
    for (mode, goal, rules) in
        [("versus", 1, "league"), ("sprint", 4, "retro"), ("sprint", 4, "20g")]
    {
        let game = json!({ "blocks": { "mode": mode, "goal": goal, "rules": rules } });
        let mut world = World::of_two(terms(game, json!([{}, {}])), [20, 90]);
        (world.guests[0].level, world.guests[1].level) = (Some(5), Some(1));
        world.finish();
        for guest in &world.guests {
            assert!(guest.room().winner.is_some() && guest.takeovers().is_empty(), "{rules}");
            assert_eq!(guest.replay().well().rules().to_string(), rules);
        }
    }
}
