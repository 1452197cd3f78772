//! Games whose seats are reserved, and slow ones: what ends them when their players do not.

use fourfive_gomoku::Ending;
use fourfive_protocol::{GameTerms, Key, Name, Offer, Refusal, Request, Stage, Terms};
use fourfive_server::room::Saved;
use serde_json::json;

use crate::world::World;
use crate::{renju, versus};

/// For the guests whose secrets are 0 and 1.
fn arranged(terms: Terms, is_in_tournament: bool) -> World {
    let players = [0, 1].map(|id| (Key([id; 16]), Default::default()));
    let room = Saved::new(terms, Key([2; 16])).reserved(
        players,
        true,
        is_in_tournament.then_some(Key([3; 16])),
    );
    World::of_stored(room.encode(), 1)
}

fn slow() -> Terms {
    let GameTerms::Gomoku(terms) = renju(0).game else { unreachable!() };
    Terms::for_two(GameTerms::Gomoku(fourfive_protocol::GomokuTerms { days: 2, ..terms })).unwrap()
}

#[test]
fn a_reserved_seat_is_for_its_player_and_only_they_learn_of_the_tournament() {
    let mut world = arranged(renju(60), true);
    for secret in [7, 1, 0] {
        world.come(Some(secret), 10);
        world.wait(100);
    }
    let seen =
        world.guests.iter().map(|guest| (guest.client.seat(), guest.client.tournament().is_some()));
    assert_eq!(Vec::from_iter(seen), [(None, false), (Some(1), true), (Some(0), true)]);
    world.step(2, "h8");
    let name = Request::Name(Name::new("x").unwrap());
    [
        Request::Offer(Offer::Undo),
        Request::Offer(Offer::Help),
        name,
        Request::Resign,
        Request::Rematch,
    ]
    .into_iter()
    .for_each(|request| world.ask(2, request));
    world.wait(500);
    assert_eq!(world.guests[2].refusals(), [Refusal::NotAvailable; 4]);
    assert!(world.guests[0].room().seats.iter().all(|seat| seat.name.as_str().is_empty()));
}

#[test]
fn whoever_does_not_come_forfeits_a_tournament_game_and_no_other() {
    for (is_in_tournament, winner) in [(true, Some(1)), (false, None)] {
        let mut world = arranged(renju(60), is_in_tournament);
        world.come(Some(1), 10);
        world.wait(59_000);
        assert_eq!(world.guests[0].room().stage, Stage::Waiting);
        world.wait(4000);
        let room = world.guests[0].room();
        assert_eq!(
            (room.is_unplayed(), room.winner, world.guests[0].finished().len()),
            (true, winner, 0)
        );
    }
}

#[test]
fn a_round_does_not_wait_for_players_who_are_gone() {
    for (terms, gone, winner) in
        [(renju(3600), &[0][..], Some(1)), (versus(99, json!([{}, {}])), &[0, 1], None)]
    {
        let mut world = arranged(terms, true);
        [Some(0), Some(1), None].into_iter().for_each(|secret| _ = world.come(secret, 10));
        world.wait(1000);
        for &guest in gone {
            world.guests[guest].is_asleep = true;
            world.cut(guest);
        }
        world.finish();
        let room = world.guests[2].room();
        assert!(room.winner == winner && (60_000..66_000).contains(&world.now), "{room:?}");
    }
}

#[test]
fn a_slow_game_is_lost_at_its_deadline_but_not_by_absence_or_downtime() {
    const DAY: u64 = 86_400_000;
    let mut world = World::of_two(slow(), [10, 10]);
    let deadline =
        |world: &World| world.guests[0].room().deadline.map(|it| (it.seat, it.at * 1000 / DAY));
    world.now += DAY;
    world.wait(3000);
    assert_eq!(deadline(&world), Some((0, 2)));
    world.play("h8");
    world.guests[1].is_asleep = true;
    world.cut(1);
    world.wait(70_000);
    world.ask(0, Request::Claim);
    world.wait(100);
    assert_eq!(
        (deadline(&world), world.guests[0].refusals()),
        (Some((1, 3)), vec![Refusal::NotAvailable])
    );

    world.kill();
    world.now += 9 * DAY;
    world.restart();
    world.wait(3000);
    assert_eq!(deadline(&world), Some((1, 11)));
    world.now += DAY;
    world.wait(3000);
    let ending = world.guests[0].client.contest().unwrap().game().outcome().map(|it| it.ending);
    assert_eq!(
        (world.guests[0].room().winner, ending, deadline(&world)),
        (Some(0), Some(Ending::Time), None)
    );
}
