//! Lines, their questions, and when they are asked.

use fourfive_gomoku::{Point, Side, spell_moves};
use fourfive_library::{Departure, Edit, Line, Repertoire};

use super::*;

const DAY: i64 = 24 * 3600;

pub(super) fn learn(store: &Memory, side: Side, lines: &[&str]) -> Repertoire {
    let lines = lines.iter().map(|moves| Line::new(side, &game(Rule::Renju, moves)).unwrap());
    block_on(store.library().repertoire(Some(&Edit::Add(lines.collect())))).unwrap()
}

#[test]
fn lines_that_meet_share_their_questions_and_any_of_their_moves_is_right() {
    let repertoire =
        learn(&Memory::default(), Side::White, &["h8h9", "h8h9j10i9", "h8h7j6g7", "h8g8f10g9"]);
    assert_eq!(repertoire.lines().len(), 2);
    let cards = repertoire.due(0, 9);
    assert_eq!(
        Vec::from_iter(cards.iter().map(|card| spell_moves(card.game.moves()))),
        ["h8", "h8h9j10"]
    );
    let answers = |index: usize| Vec::from_iter(cards[index].answers.iter().map(Point::to_string));
    assert_eq!(answers(0).len(), 4);
    assert!(["g9", "i9"].iter().all(|point| answers(1).contains(&point.to_string())));
}

#[test]
fn a_position_rests_longer_each_time_it_is_known_and_comes_back_at_once_if_it_is_not() {
    let store = Memory::default();
    learn(&store, Side::White, &["h8h9"]);
    let key = game(Rule::Renju, "h8").position().canonical().key;
    let days_of_rest = |is_right, day| {
        let edit = Edit::Answer { key, is_right, now: day * DAY };
        let due =
            block_on(store.library().repertoire(Some(&edit))).unwrap().due_times().next().unwrap();
        (due + DAY / 2) / DAY - day
    };
    let answers = [(true, 0), (true, 1), (true, 2), (true, 4), (false, 11), (true, 11)];
    assert_eq!(answers.map(|(is_right, day)| days_of_rest(is_right, day)), [1, 3, 2, 7, 0, 1]);
}

#[test]
fn a_game_leaves_it_by_one_side_or_follows_it_to_its_end() {
    let repertoire = learn(&Memory::default(), Side::White, &["h8h9j10i9g9g10"]);
    let left = |rule, side, moves| repertoire.departure(side, &game(rule, moves));
    let i7 = Point::from_name("i7").unwrap();
    assert_eq!(left(Rule::Renju, Side::White, "h8h7j6a1"), Some(Departure::Own(4, vec![i7])));
    assert_eq!(left(Rule::Renju, Side::White, "h8h9a1a2"), Some(Departure::Opponent(3)));
    assert_eq!(left(Rule::Renju, Side::White, "h8i9j10h9g9g10a1"), Some(Departure::Followed(6)));
    assert_eq!(
        [left(Rule::Renju, Side::Black, "h8h9"), left(Rule::Standard, Side::White, "h8h9")],
        [None, None]
    );
}
