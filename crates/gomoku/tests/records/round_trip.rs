//! Writing and then reading gives the same record, and damage never causes a panic.

use fourfive_gomoku::{
    Ending, Game, Mark, Move, NodeId, Outcome, Overrides, Point, Position, Record, RecordFile,
    Rule, Side, Size, Symmetry,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::exercise;

/// Text with everything in it that a format might trip on.
fn words() -> impl Strategy<Value = String> {
    prop::collection::vec(
        select(
            &[
                "a", " ", "]", "[", "\\", ":", ";", "(;", ")", "\n", "誠", "é", "3,4", "\"",
                "CA[gbk]",
            ][..],
        ),
        0..5,
    )
    .prop_map(|parts| parts.concat())
}

fn sizes() -> impl Strategy<Value = Size> {
    (5..=22).prop_map(|lines| Size::new(lines).unwrap())
}

fn point(size: Size, index: Index) -> Point {
    size.points().nth(index.index(size.points().count())).unwrap()
}

fn records() -> impl Strategy<Value = Record> {
    let side = || select(&Side::BOTH[..]);
    let mark = prop_oneof![
        select(vec![Mark::Circle, Mark::Square, Mark::Triangle, Mark::Cross]),
        words().prop_map(|label| Mark::Label(label.into())),
    ];
    let node = (any::<[Index; 3]>(), side(), 0..8, words(), prop::option::of(mark));
    let result = prop::option::of((
        side(),
        select(&[Ending::Resignation, Ending::Time, Ending::Unstated][..]),
    ));
    (select(Rule::ALL), sizes(), [words(), words()], result, prop::collection::vec(node, 0..30))
        .prop_map(|(rule, size, names, result, nodes)| {
            let mut record = Record::new(rule, size);
            record.result = result.map(|(winner, ending)| Outcome { winner: Some(winner), ending });
            Side::BOTH
                .into_iter()
                .zip(names)
                .for_each(|(side, name)| record.set_player(side, &name));
            let mut ids = vec![NodeId::ROOT];
            for ([parent, played, marked], side, kind, comment, mark) in nodes {
                let mv = if kind == 1 { Move::Pass } else { Move::Place(point(size, played)) };
                ids.push(record.add(*parent.get(&ids), (kind > 0).then_some((side, mv))));
                let notes = record.notes_mut(ids[ids.len() - 1]);
                notes.comment = comment;
                notes.set_mark(point(size, marked), mark);
                if kind == 0 {
                    notes.turn = Some(side);
                    notes.set_stone(point(size, played), Some(side));
                    notes.set_stone(point(size, marked), None);
                }
            }
            record
        })
}

fn read(text: &str, size: Option<Size>) -> Record {
    let overrides = Overrides { size, ..Overrides::default() };
    RecordFile::from_bytes(text.as_bytes(), "", &overrides).unwrap().peek(0).unwrap().clone()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sgf_keeps_everything(record in records()) {
        prop_assert_eq!(read(&record.to_sgf(), None), record);
    }

    #[test]
    fn psq_and_lists_keep_a_plain_game(size in sizes(), points in any::<[Index; 20]>(), names in [words(), words()]) {
        let mut game = Game::new(Position::new(Rule::Freestyle, size));
        points.into_iter().for_each(|index| _ = game.play(Move::Place(point(size, index))));
        let mut record = Record::of_game(&game);
        record.result = None;
        prop_assert_eq!(&read(&record.to_move_list(record.end()).unwrap(), Some(size)), &record);
        Side::BOTH.into_iter().zip(names).for_each(|(side, name)| record.set_player(side, &name));
        prop_assert_eq!(read(&record.to_psq().unwrap(), None), record);
    }

    #[test]
    fn turns_and_mirrorings_undo_one_another(record in records()) {
        let mut changed = record.clone();
        for symmetry in [Symmetry::TURN, Symmetry::MIRROR, Symmetry::FLIP, Symmetry::TURN] {
            changed.transform(symmetry);
        }
        prop_assert_eq!(changed, record);
    }

    #[test]
    fn a_snapshot_keeps_everything_in_any_orientation(mut record in records(), index in 0..8_usize) {
        record.transform(Symmetry::all().nth(index).unwrap());
        prop_assert_eq!(exercise::snapshot(&record), record);
    }

    #[test]
    fn a_record_merged_with_itself_or_into_nothing_says_the_same(mut record in records()) {
        let mut once = Record::new(record.rule, record.size());
        record.result = None;
        once.merge(&record).unwrap();
        prop_assert_eq!(once.walk().count(), record.walk().count());
        let comments = |record: &Record| Vec::from_iter(record.walk().map(|node| record.notes(node).comment.clone()));
        prop_assert_eq!(comments(&once), comments(&record));
        let line = record.line_through(NodeId::ROOT);
        let mut twice = line.clone();
        twice.merge(&line).unwrap();
        prop_assert_eq!(twice, line);
    }

    #[test]
    fn damage_is_survived(record in records(), changes in any::<[(Index, u8); 2]>()) {
        let mut bytes = record.to_sgf().into_bytes();
        for (index, byte) in changes {
            *index.get_mut(&mut bytes) = byte;
            exercise::any_bytes(&bytes);
        }
    }
}
