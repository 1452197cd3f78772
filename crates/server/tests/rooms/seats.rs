//! Who gets a seat, who keeps it, and what they may say.

use fourfive_client::{Event, Failure};
use fourfive_protocol::{Fault, Name, Phrase, Presence, Refusal, Request, Stage};
use serde_json::json;

use crate::world::World;
use crate::{renju, versus};

#[test]
fn a_second_tab_takes_ones_own_seat_and_never_the_friends() {
    let mut world = World::new(renju(0), 1);
    for _ in 0..2 {
        world.come(Some(0), 10);
        world.wait(5000);
    }
    let outage = world.guests[0].client.outage().unwrap();
    assert_eq!((&outage.failure, outage.is_final), (&Failure::Refused(Fault::Replaced), true));
    let newer = &world.guests[1];
    assert_eq!((newer.client.seat(), newer.room().seats[1].presence), (Some(0), Presence::Open));
}

#[test]
fn of_two_who_come_for_the_last_seat_one_plays_and_one_watches() {
    let mut world = World::new(renju(0), 1);
    [Some(0), None, Some(1), Some(2)].into_iter().for_each(|secret| _ = world.come(secret, 10));
    world.wait(100);
    assert_eq!(
        Vec::from_iter(world.guests.iter().map(|it| it.client.seat())),
        [Some(0), None, Some(1), None]
    );
    assert_eq!(world.guests[0].room().spectators, 2);
}

#[test]
fn no_secret_and_no_seed_is_told_and_no_secret_is_stored() {
    let mut world = World::new(versus(1, json!([{}, {}])), 123_456_789_123);
    [0, 1].into_iter().for_each(|secret| _ = world.come(Some(secret), 10));
    world.wait(10_000);
    assert!(world.stored.contains("123456789123") && !world.transcript.contains("123456789123"));
    assert!(!world.stored.contains("a0a0a0") && !world.transcript.contains("a0a0a0"));
    assert_eq!(world.guests[0].game(0).state().setup().seed, 0);
}

#[test]
fn the_win_can_be_claimed_after_a_minute_and_not_once_the_other_is_back() {
    for terms in [renju(0), versus(3, json!([{}, {}]))] {
        let mut world = World::of_two(terms, [10, 10]);
        for (away, is_back, stage) in [
            (59_000, false, Stage::Playing),
            (61_000, true, Stage::Playing),
            (61_000, false, Stage::Finished),
        ] {
            world.guests[1].is_asleep = true;
            world.cut(1);
            world.wait(away);
            world.guests[1].is_asleep = !is_back;
            world.wait(500);
            world.ask(0, Request::Claim);
            world.wait(100);
            assert_eq!(world.guests[0].room().stage, stage);
            world.guests[1].is_asleep = false;
            world.wait(500);
        }
        assert_eq!((world.guests[1].room().winner, world.guests[1].finished().len()), (Some(0), 1));
    }
}

#[test]
fn no_timed_game_begins_while_its_opener_is_sending_the_link() {
    let mut world = World::new(renju(60), 1);
    world.come(Some(0), 10);
    world.guests[0].client.set_idle(true);
    world.come(Some(1), 10);
    world.wait(90_000);
    assert_eq!(world.guests[1].room().stage, Stage::Waiting);
    world.guests[0].client.set_idle(false);
    world.wait(100);
    assert_eq!(world.guests[1].room().stage, Stage::Playing);
}

#[test]
fn players_have_a_phrase_now_and_then_and_no_other_way_to_chat() {
    let mut world = World::of_two(renju(0), [10, 10]);
    let spectator = world.come(None, 10);
    world.wait(100);
    for guest in [0, 0, spectator] {
        world.ask(guest, Request::Say(Phrase::Hello));
    }
    world.ask(0, Request::Name(Name::new("meet me at").unwrap()));
    world.wait(100);
    assert!(matches!(world.guests[1].events[..], [Event::Said(0, Phrase::Hello)]));
    assert_eq!(world.guests[0].refusals(), [Refusal::TooSoon, Refusal::NotAvailable]);
}
