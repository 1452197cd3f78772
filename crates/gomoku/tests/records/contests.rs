//! What a record keeps of a contest, and what studying one leaves alone.

use std::time::Duration;

use fourfive_gomoku::{
    Contest, Move, NodeId, Opening, Point, Position, Record, RecordFile, Rule, Seat, Side, Size,
    Step, Symmetry, Terms, TimeControl, spell_moves,
};

const CLOCK: TimeControl =
    TimeControl { base: Duration::from_secs(300), increment: Duration::from_secs(3) };

fn contest(opening: Opening, steps: &str) -> Contest {
    let terms = Terms::new(Position::new(Rule::Renju, Size::STANDARD));
    let names = ["Ann".into(), "Bo".into()];
    let mut contest = Contest::new(Terms { opening, names, time: Some(CLOCK), ..terms });
    for word in steps.split(' ') {
        contest.spend(Duration::from_millis(1250));
        contest.take(Step::from_word(word).unwrap()).unwrap();
    }
    contest
}

fn read(sgf: &str) -> Record {
    RecordFile::from_text(sgf, &Default::default()).unwrap().open(0).unwrap().record
}

fn point(name: &str) -> Point {
    Point::from_name(name).unwrap()
}

#[test]
fn every_decision_the_date_and_the_clocks_survive_a_save() {
    for (opening, steps) in [
        (Opening::Soosyrv8, "h8 h9 j10 black i8 3 black g7 g9 i9 g9"),
        (Opening::Soosyrv8, "h8 h9 j10 white i8 3 white g7"),
        (
            Opening::Taraguchi10,
            "h8 black h9 black j10 white j9 offer-ten a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 a4",
        ),
        (Opening::Swap2, "h8 h9 j10 add-two a1 b2 black"),
    ] {
        let played = contest(opening, steps);
        let record = read(&Record::of_contest(&played).dated("2026-12-29").to_sgf());
        assert_eq!(record.date().as_deref(), Some("2026-12-29"));
        assert_eq!((record.opening(), record.time_control()), (opening, Some(CLOCK)));
        let again = record.opening_played(NodeId::ROOT).unwrap();
        assert_eq!((again.decisions(), again.game()), (played.decisions(), played.game()));
        assert_eq!(again.terms().names, played.terms().names);
    }
    let record = read(&Record::of_contest(&contest(Opening::Free, "h8 h9 j10")).to_sgf());
    let left = Side::BOTH.map(|side| record.time_left(record.end(), side).unwrap().as_millis());
    assert_eq!(left, [303_500, 301_750]);
}

#[test]
fn offers_turn_with_the_board() {
    let mut record =
        Record::of_contest(&contest(Opening::Soosyrv8, "h8 h9 j10 black i8 2 black g7 g9 g9"));
    record.transform(Symmetry::MIRROR);
    let decisions = record.opening_played(NodeId::ROOT).unwrap().decisions();
    assert_eq!(decisions[3].step, Step::Point(point("i7")));
}

#[test]
fn another_programs_words_are_understood_and_kept() {
    let record = read(
        "(;SZ[15]RU[Renju Soosyrv-8]TM[600]OT[Fischer: 30s]DT[May 2019];B[hh];W[hg];B[jf];W[ih])",
    );
    assert_eq!((record.opening(), record.opening_played(NodeId::ROOT)), (Opening::Soosyrv8, None));
    assert_eq!(record.time_control().unwrap().increment.as_secs(), 30);
    assert!(record.dated("2026-12-29").to_sgf().contains("TM[600]OT[Fischer: 30s]DT[May 2019]\n"));
}

#[test]
fn a_move_that_is_tried_after_the_result_is_a_variation() {
    for steps in [0, 2] {
        let mut resigned = contest(Opening::Free, "h8 h9").after(steps);
        resigned.resign(Seat::One);
        let mut record = Record::of_contest(&resigned);
        for name in ["a1", "b1"] {
            let fork = record.branch_point(record.end());
            record.add(fork, Some((Side::Black, Move::Place(point(name)))));
        }
        let record = read(&record.to_sgf());
        assert_eq!(record.game_at(record.end()).unwrap(), *resigned.game());
        assert_eq!(record.children(record.parent(record.end()).unwrap()).count(), 3);
    }
}

#[test]
fn each_change_is_undone_and_done_again_exactly() {
    let mut record =
        read("(;SZ[15]RE[W+R];B[hh](;W[ig]C[a];B[aa])(;W[hg](;B[bb])(;B[cc]))(;W[gg]))");
    let changes: [fn(&mut Record, NodeId); 5] = [
        |record, node| _ = record.add(node, Some((Side::White, Move::Pass))),
        Record::promote,
        |record, node| record.notes_mut(node).comment += "more",
        |record, _| {
            record.set_player(Side::Black, "Ann");
            record.result = None;
        },
        Record::remove,
    ];
    let node = record.walk().nth(6).unwrap();
    assert_eq!(spell_moves(record.game_at(node).unwrap().moves()), "h8h9c13");
    let mut states = Vec::new();
    for change in changes {
        states.push((record.clone(), record.to_sgf()));
        change(&mut record, node);
    }
    assert!(states.windows(2).all(|pair| pair[0].1 != pair[1].1));
    assert!(states.iter().all(|(clone, sgf)| clone.to_sgf() == *sgf));
}

#[test]
fn one_offer_of_several_is_withdrawn_and_its_time_stays_spent() {
    let mut contest = contest(Opening::Soosyrv8, "h8 h9 j10 black i8 3 black g7 g9");
    let clock = contest.clock(contest.actor());
    assert!(contest.withdraw(point("a1")).is_err());
    contest.withdraw(point("g7")).unwrap();
    assert_eq!((contest.offers(), contest.clock(contest.actor())), (&[point("g9")][..], clock));
    ["g7", "i9"].into_iter().for_each(|name| contest.take(Step::Point(point(name))).unwrap());
    assert!(contest.withdraw(point("g7")).is_err(), "they are White's to choose from now");
}
