//! Remembered analysis, backups, and rows that are damaged.

use fourfive_gomoku::{Point, Side};
use fourfive_gomoku_engine::{Assessment, Line, Question, Score};
use fourfive_library::{Entry, Scope};

use super::*;

fn remember(store: &Memory, best: &str, depth: u32) {
    let lines = vec![Line {
        score: Score::from_text("12").unwrap(),
        moves: vec![Point::from_name(best).unwrap()],
    }];
    let found = Assessment { lines, depth, ..Assessment::default() };
    block_on(store.library().remember(
        game(Rule::Renju, "h8h9j10").position(),
        &Question::Best,
        found,
    ))
    .unwrap();
}

fn recall(store: &Memory, rule: Rule, moves: &str, question: Question) -> Option<String> {
    let found = block_on(store.library().recall(game(rule, moves).position(), &question)).unwrap();
    found.map(|found| found.lines[0].moves[0].to_string())
}

fn filled() -> Memory {
    let store = Memory::default();
    store.import(
        "大赛.sgf",
        sgf("PB[Ann]C[Line one\nand \\] two]", "h8h9") + &sgf("PB[Bo]", "h8i9"),
    );
    repertoire::learn(&store, Side::White, &["h8h9"]);
    remember(&store, "i9", 9);
    store
}

fn back_up(store: &Memory) -> (Vec<Entry>, Vec<Fault>) {
    let mut entries = Vec::new();
    let faults = block_on(store.library().back_up(|entry| entries.push(entry)));
    (entries, faults)
}

#[test]
fn the_deepest_analysis_is_recalled_in_any_orientation_for_its_own_rule_and_question() {
    let store = filled();
    remember(&store, "a1", 8);
    assert_eq!(recall(&store, Rule::Renju, "h8h7j6", Question::Best).as_deref(), Some("i7"));
    assert_eq!(recall(&store, Rule::Renju, "h8h9j10", Question::Balance), None);
    assert_eq!(recall(&store, Rule::Standard, "h8h9j10", Question::Best), None);
}

#[test]
fn a_backup_restores_everything_once() {
    let ((entries, faults), new) = (back_up(&filled()), Memory::default());
    assert_eq!((entries.len(), faults.len()), (4, 0));
    for added in [2, 0] {
        assert_eq!(block_on(new.library().restore(entries.iter().cloned())).unwrap(), (added, 0));
        assert_eq!(back_up(&new).0, entries);
    }
}

#[test]
fn a_damaged_row_gives_a_fault_or_the_right_answer_and_never_a_wrong_one() {
    let (sound, h8) = (filled(), game(Rule::Renju, "h8"));
    let explore = |store: &Memory| block_on(store.library().explore(h8.position(), &Scope::All));
    let mut noticed = 0;
    for key in sound.0.rows.borrow().keys() {
        let store = filled();
        store.0.rows.borrow_mut().get_mut(key).unwrap()[7] ^= 1;
        let (entries, faults) = back_up(&store);
        assert!(entries.iter().all(|entry| back_up(&sound).0.contains(entry)), "{key}");
        assert!(explore(&store).map_or(true, |found| found == explore(&sound).unwrap()), "{key}");
        let searched = block_on(store.library().search(&Query::default()));
        noticed += usize::from(!faults.is_empty() || explore(&store).is_err() || searched.is_err());
    }
    // All but the analysis, which can be found again.
    assert_eq!(noticed, sound.0.rows.borrow().len() - 1);
}

#[test]
fn a_later_version_is_left_alone() {
    let store = filled();
    let mut row = br#"{"version":2}"#.to_vec();
    row.extend(crc32fast::hash(&row).to_le_bytes());
    store.0.rows.borrow_mut().insert("catalogue".into(), row);
    let before = store.0.rows.borrow().clone();
    assert!(matches!(store.try_import("大赛.sgf"), Err(Fault::Newer)));
    assert!(matches!(block_on(store.library().repertoire(None)), Err(Fault::Newer)));
    assert_eq!(*store.0.rows.borrow(), before);
}
