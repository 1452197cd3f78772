//! Pairing and tie-breaks, over seeded tournaments with no server.

use std::collections::HashSet;

use fourfive_protocol::club::{Board, Denial};
use fourfive_protocol::{Key, Stage};
use fourfive_server::tournament::{Status, Tournament, Verdict};
use serde_json::{Value, json};

use crate::harness::renju;

fn started(mut terms: Value, players: usize) -> Tournament {
    (terms["game"], terms["players"]) = (renju(json!({})), json!(players));
    let mut tournament = Tournament::new(serde_json::from_value(terms).unwrap());
    (0..players).for_each(|_| _ = tournament.join(None, 0).unwrap());
    tournament
}

fn pair(tournament: &mut Tournament, now: u64) -> Vec<Board> {
    let mut count = tournament.games().count() as u128;
    tournament.pair(now, || {
        count += 1;
        Key(count.to_le_bytes())
    })
}

fn played(first: u8) -> Verdict {
    Verdict { score: [first, 2 - first], is_played: true, absent: [false; 2] }
}

/// `between` is called after each round.
fn play_out(
    tournament: &mut Tournament,
    seed: u64,
    mut between: impl FnMut(&mut Tournament, usize),
) {
    let mut rng = fastrand::Rng::with_seed(seed);
    for round in 1..1000 {
        let boards = pair(tournament, 0);
        let seated = Vec::from_iter(boards.iter().flat_map(|board| board.players));
        assert_eq!(
            HashSet::<&usize>::from_iter(&seated).len(),
            seated.len(),
            "someone has two games"
        );
        assert!(seated.iter().all(|&player| tournament.status(player) == Status::Active));
        assert!(pair(tournament, 0).is_empty(), "a round waits for the last");
        if tournament.stage() == Stage::Finished {
            return;
        }
        boards.iter().for_each(|board| {
            tournament.record(board.id, played([0, 0, 1, 2, 2][rng.usize(..5)]), 0)
        });
        between(tournament, round);
    }
    panic!("it never ends");
}

/// Their opponents, and their colours as 1 for Black and -1 for White.
fn games_of(tournament: &Tournament, player: usize) -> (Vec<usize>, Vec<i32>) {
    let own = |(_, Board { players, .. })| {
        players.iter().position(|&it| it == player).map(|seat| (players[1 - seat], [1, -1][seat]))
    };
    tournament.games().filter_map(own).unzip()
}

#[track_caller]
fn assert_fair(colours: &[i32], most_ahead: i32) {
    let has_run = colours.windows(3).any(|three| three.iter().sum::<i32>().abs() == 3);
    assert!(colours.iter().sum::<i32>().abs() <= most_ahead && !has_run, "{colours:?}");
}

#[test]
fn in_a_round_robin_each_meets_each_with_even_colours() {
    for players in 2..=21 {
        let mut once = started(json!({ "system": "round-robin" }), players);
        play_out(&mut once, 1, |_, _| {});
        let rounds = players.next_multiple_of(2) as u16 - 1;
        assert_eq!(once.round(), Some([rounds; 2]));
        let mut twice = started(json!({ "system": "round-robin", "rounds": rounds + 1 }), players);
        play_out(&mut twice, 1, |_, _| {});
        for player in 0..players {
            let (mut opponents, colours) = games_of(&once, player);
            opponents.sort_unstable();
            assert_eq!(opponents, Vec::from_iter((0..players).filter(|&other| other != player)));
            assert_fair(&colours, 1);
            let (opponents, colours) = games_of(&twice, player);
            assert_eq!((opponents.len(), colours.iter().sum::<i32>()), (2 * players - 2, 0));
        }
    }
}

#[test]
fn a_round_robin_goes_on_until_latecomers_and_returners_have_met_all() {
    for players in 3..=10 {
        let mut tournament = started(json!({ "system": "round-robin" }), players);
        play_out(&mut tournament, 1, |it, round| match round {
            1 => it.leave(0, Status::Withdrawn).and(it.join(None, 0).map(drop)).unwrap(),
            2 => _ = it.join(Some(0), 0).unwrap(),
            _ => {}
        });
        assert!(tournament.standings().iter().all(|row| usize::from(row.games) == players));
    }
}

#[test]
fn a_swiss_has_no_rematch_no_second_bye_and_fair_colours() {
    for (players, seed) in [8, 9, 15, 30, 31, 64, 255]
        .into_iter()
        .flat_map(|players| (0..6).map(move |seed| (players, seed)))
    {
        let mut tournament = started(json!({ "system": "swiss" }), players);
        play_out(&mut tournament, seed, |_, _| {});
        let ([rounds, _], table) = (tournament.round().unwrap(), tournament.standings());
        assert_eq!(u32::from(rounds), players.next_power_of_two().ilog2());
        for row in &table {
            let (opponents, colours) = games_of(&tournament, row.number);
            assert!(
                HashSet::<&usize>::from_iter(&opponents).len() == opponents.len()
                    && row.games + 1 >= rounds
            );
            assert_fair(&colours, 2);
            assert_eq!(
                row.points,
                f64::from(row.wins + rounds - row.games) + f64::from(row.draws) / 2.0
            );
        }
        assert!(table.is_sorted_by(
            |one, other| (one.points, one.buchholz) >= (other.points, other.buchholz)
        ));
    }
}

#[test]
fn a_swiss_pairs_within_score_groups_and_ends_with_more_rounds_than_opponents() {
    let mut tournament = started(json!({ "system": "swiss" }), 8);
    let first = pair(&mut tournament, 0);
    assert_eq!(Vec::from_iter(first.iter().map(|it| it.players)), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    first.iter().for_each(|board| {
        tournament.record(board.id, played(2 * u8::from(board.players[0] < 4)), 0)
    });
    assert!(
        pair(&mut tournament, 0)
            .iter()
            .all(|board| (board.players[0] < 4) == (board.players[1] < 4))
    );

    for players in 2..=7 {
        let mut long = started(json!({ "system": "swiss", "rounds": 12 }), players);
        play_out(&mut long, 1, |it, round| {
            (round == 3).then(|| it.join(None, 0).unwrap()).map_or((), drop)
        });
        assert_eq!(long.round(), Some([12, 12]));
    }
}

#[test]
fn tie_breaks_part_equal_points_and_a_result_counts_once() {
    let mut tournament = started(json!({ "system": "round-robin" }), 4);
    // 0 beats 1, who beats 2, who beats 3, who draws with 0 and 1. 2 draws with 0.
    let winner = |mut players: [usize; 2]| {
        players.sort_unstable();
        (players[0] + 1 == players[1]).then_some(players[0])
    };
    while tournament.stage() != Stage::Finished {
        for Board { id, players, .. } in pair(&mut tournament, 0) {
            tournament.record(
                id,
                played(winner(players).map_or(1, |it| 2 * u8::from(it == players[0]))),
                0,
            );
            tournament.record(id, played(0), 0);
        }
    }
    let table = Vec::from_iter(
        tournament
            .standings()
            .iter()
            .map(|row| (row.rank, row.number, row.points, row.sonneborn_berger)),
    );
    assert_eq!(table, [(1, 0, 2.0, 2.75), (2, 1, 1.5, 2.0), (2, 2, 1.5, 2.0), (4, 3, 1.0, 1.75)]);
}

#[test]
fn whoever_forfeits_is_withdrawn_and_whoever_is_removed_stays_out() {
    let mut tournament = started(json!({ "system": "swiss" }), 4);
    let boards = pair(&mut tournament, 0);
    tournament.record(
        boards[0].id,
        Verdict { score: [2, 0], is_played: false, absent: [false, true] },
        0,
    );
    tournament.record(boards[1].id, played(2), 0);
    let (absent, rude) = (boards[0].players[1], boards[1].players[1]);
    tournament.leave(rude, Status::Removed).unwrap();
    tournament.leave(rude, Status::Withdrawn).unwrap();
    assert_eq!(
        (pair(&mut tournament, 0).len(), tournament.join(Some(rude), 0)),
        (1, Err(Denial::NotYours))
    );
    assert_eq!(
        (tournament.status(absent), tournament.join(Some(absent), 0)),
        (Status::Withdrawn, Ok(absent))
    );
}

#[test]
fn an_arena_prefers_a_new_opponent_and_keeps_to_its_most_games() {
    let mut tournament = started(json!({ "system": "arena", "rounds": 2 }), 4);
    let first = pair(&mut tournament, 0);
    tournament.record(first[0].id, played(2), 1000);
    assert!(pair(&mut tournament, 2000).is_empty());
    assert_eq!(pair(&mut tournament.clone(), 16_000).len(), 1, "but not for ever");
    tournament.record(first[1].id, played(2), 3000);
    for board in pair(&mut tournament, 3000) {
        assert!(first.iter().all(|old| !board.players.iter().all(|it| old.players.contains(it))));
        tournament.record(board.id, played(2), 4000);
    }
    assert!(pair(&mut tournament, 5000).is_empty() && tournament.stage() == Stage::Finished);
    assert!(tournament.standings().iter().all(|row| row.games == 2));
}
