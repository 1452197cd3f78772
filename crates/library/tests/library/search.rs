//! Finding games, and keeping them in collections.

use fourfive_gomoku::{NamedOpening, Side};
use fourfive_library::{Order, Scope};

use super::*;

fn filled() -> Memory {
    let store = Memory::default();
    let games = [
        (
            "GN[0]PB[José Núñez]PW[王小明]DT[2019-08-05]EV[World Cup]RE[B+R]BR[2400]WR[2300]",
            "h8h9j10",
        ),
        ("GN[1]PB[王小明]PW[Ann]DT[2020-05]EV[Club night]RE[W+R]BR[2300]WR[1500]", "h8i9j10"),
        ("GN[2]PB[Ann]PW[Bo]RE[0]", "h8g8f10"),
    ];
    store.import("a.sgf", games.map(|(properties, moves)| sgf(properties, moves)).concat());
    store.import("b.sgf", "(;RU[Standard]PB[Bo]PW[Cy]DT[2021-01-01];B[hh])");
    store
}

/// Black's name in each game that is found.
fn found(store: &Memory, query: Query) -> String {
    let page = block_on(store.library().search(&Query { rows: 0..9, ..query })).unwrap();
    Vec::from_iter(page.games.into_iter().filter_map(|game| game.players[0].clone())).join(",")
}

#[test]
fn each_field_narrows_the_list() {
    let (store, any) = (filled(), Query::default);
    let players = |one: &str, other: &str| Query { players: [one.into(), other.into()], ..any() };
    let days = |from: Option<&str>, to: Option<&str>| Query {
        from: from.map(Into::into),
        to: to.map(Into::into),
        ..any()
    };
    for (query, due) in [
        (any(), "Bo,王小明,José Núñez,Ann"),
        (players("NUNEZ, jose", ""), "José Núñez"),
        (players("小明", ""), "王小明,José Núñez"),
        (players("ann", "小明"), "王小明"),
        (players("%", ""), ""),
        (Query { event: "cup".into(), ..any() }, "José Núñez"),
        (days(Some("2020"), Some("2020")), "王小明"),
        (days(None, Some("2019-08-05")), "José Núñez"),
        (Query { winner: Some(Some(Side::White)), ..any() }, "王小明"),
        (Query { winner: Some(None), ..any() }, "Ann"),
        (Query { rule: Some(Rule::Standard), ..any() }, "Bo"),
        (
            Query { opening: NamedOpening::of_game(&game(Rule::Renju, "h8h9j10")), ..any() },
            "José Núñez,Ann",
        ),
        (Query { scope: Scope::Collection("b".into()), ..any() }, "Bo"),
        (Query { order: Order::Best, rule: Some(Rule::Renju), ..any() }, "José Núñez,王小明,Ann"),
    ] {
        assert_eq!(found(&store, query.clone()), due, "{query:?}");
    }
}

#[test]
fn pages_follow_each_other() {
    let mut library = filled().library();
    let mut page =
        |rows| block_on(library.search(&Query { rows, ..Query::default() })).unwrap().games;
    assert_eq!([page(0..1), page(1..3), page(3..99), page(99..100)].concat(), page(0..4));
}

#[test]
fn a_collection_is_renamed_and_removed_under_another_copy() {
    let store = filled();
    let (mut one, mut other) = (store.library(), store.library());
    let listed = block_on(other.search(&Query { rows: 0..1, ..Query::default() })).unwrap().games;
    assert!(matches!(block_on(one.rename("a", "b")), Err(Fault::NameTaken(_))));
    assert!(matches!(block_on(one.rename("a", " ")), Err(Fault::BadName(_))));
    block_on(one.rename("b", "'; 大赛")).unwrap();
    assert_eq!(block_on(other.games(&[listed[0].id])).unwrap()[0].player(Side::White), Some("Cy"));
    assert_eq!(["'; 大赛", "a"].map(|name| block_on(one.remove(name)).unwrap()), [1, 3]);
    assert!(matches!(block_on(other.games(&[listed[0].id])), Err(Fault::GameGone)));
    assert_eq!(Vec::from_iter(store.0.rows.borrow().keys()), ["catalogue"]);
}

#[test]
fn own_games_follow_the_history() {
    let (store, own) = (filled(), |id, moves| {
        (OwnGame { id, played_at: id }, Record::of_game(&game(Rule::Renju, moves)))
    });
    let count = |games| {
        store.0.own.replace(games);
        let mut library = store.library();
        block_on(library.follow_history()).unwrap();
        block_on(library.explore(game(Rule::Renju, "h8i9").position(), &Scope::Own))
            .unwrap()
            .tally
            .games
    };
    assert_eq!(count(vec![own(1, "h8i9"), own(2, "h8g7h7"), own(3, "h8h9")]), 2);
    assert_eq!(count(vec![own(2, "h8g7h7")]), 1);
    assert_eq!((count(Vec::new()), store.count()), (0, 4));
}
