//! RenLib libraries: writing, merging, and finding a position again.

use encoding_rs::GBK;
use fourfive_gomoku::{
    Mark, Mismatch, Move, NodeId, Point, Record, Rule, Side, Size, Symmetry, Unwritable,
};

use crate::open;

const HEADER: &[u8] = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

fn text(words: &str) -> Vec<u8> {
    let mut bytes = GBK.encode(words).0.into_owned();
    bytes.extend(&[0, 0][bytes.len() % 2..]);
    bytes
}

/// h8 with a comment, and after it: a marked h9 with a label, a bare label on a15, and i9.
fn library() -> Vec<u8> {
    let comment = text("天元\u{8}黑棋第一手必须下在棋盘的中心。\r\n白棋可以直止，也可以斜止。");
    [
        HEADER,
        b"\x00\x00\x78\x08",
        &comment,
        b"\x68\xD5\x00\x01",
        &text("直"),
        b"\x01\xC3\x00\x01",
        &text("a"),
        b"\x69\x40",
    ]
    .concat()
}

fn renju(sgf: &str) -> Record {
    open(format!("(;RU[Renju]{sgf})")).record
}

fn point(name: &str) -> Point {
    Point::from_name(name).unwrap()
}

#[test]
fn a_library_is_written_back_byte_for_byte_even_after_turning_there_and_back() {
    let mut record = open(library()).record;
    assert_eq!(record.walk().count(), 4);
    record.transform(Symmetry::TURN);
    let first = record.children(NodeId::ROOT).next().unwrap();
    assert_eq!(
        record.notes(first).marks(),
        [(point("i8"), Mark::Label("直".into())), (point("o15"), Mark::Label("a".into()))]
    );
    record.transform(Symmetry::TURN.inverse());
    assert_eq!(record.to_renlib(), Ok((library(), true)));
}

#[test]
fn an_edited_library_keeps_its_encoding_unless_that_lacks_a_character() {
    for (comment, is_utf8) in [("这一手很常见。\n第二行", false), ("한국어", true)] {
        let mut record = open(library()).record;
        let first = record.children(NodeId::ROOT).next().unwrap();
        let added = record.follow(first, Side::White, Move::Place(point("a15")));
        record.notes_mut(added).comment = comment.into();
        record.notes_mut(first).set_mark(point("o1"), Some(Mark::Label("B".into())));
        let (bytes, is_whole) = record.to_renlib().unwrap();
        assert_eq!(bytes.windows(6).any(|part| part == "天元".as_bytes()), is_utf8);
        assert!(is_whole && open(bytes).record == record, "{comment}");
    }
}

#[test]
fn what_renlib_cannot_hold_is_owned_up_to_or_refused() {
    for sgf in [
        "PB[Ann];B[hh]",
        ";B[hh]TR[aa]",
        "RE[B+];B[hh]",
        ";B[hh];B[hg]",
        ";B[hh];C[x];W[hg]",
        "DT[2020];B[hh]",
    ] {
        let (bytes, is_whole) = renju(sgf).to_renlib().unwrap();
        assert!(
            !is_whole
                && open(bytes).game.position().board()
                    == open(renju(sgf).to_sgf()).game.position().board(),
            "{sgf}"
        );
    }
    assert_eq!(renju("AB[aa]").to_renlib(), Err(Unwritable::SetUp));
    assert_eq!(renju(";W[aa]").to_renlib(), Err(Unwritable::SetUp));
    assert_eq!(renju("SZ[19]").to_renlib(), Err(Unwritable::Size));
}

#[test]
fn a_merge_keeps_the_moves_comments_and_labels_of_both() {
    let mut ours = renju(";B[hh]C[ours]LB[hg:A](;W[hg];B[aa])(;W[bb])");
    let theirs = open(library()).record;
    ours.merge(&theirs).unwrap();
    let merged = ours.clone();
    let comment = "ours\n天元\n黑棋第一手必须下在棋盘的中心。\n白棋可以直止，也可以斜止。";
    let expected =
        format!(";B[hh]C[{comment}]LB[hg:A/直][aa:a](;W[hg]HO[1]START[1];B[aa])(;W[bb])(;W[ig])");
    assert_eq!(ours.to_sgf(), renju(&expected).to_sgf());
    ours.merge(&theirs).unwrap();
    assert_eq!(ours, merged);
    assert_eq!(open(ours.to_renlib().unwrap().0).record, merged);

    assert_eq!(ours.merge(&renju("SZ[19]")), Err(Mismatch::Size(Size::GO)));
    assert_eq!(ours.merge(&open("(;RU[Caro])").record), Err(Mismatch::Rule(Rule::Caro)));
}

#[test]
fn libraries_of_two_encodings_merge_without_garbling_either() {
    let mut other = renju(";B[aa]C[Первый ход]LB[bb:Я];W[bb]C[ok]");
    other = open(other.to_renlib().unwrap().0).record;
    let mut ours = open(library()).record;
    ours.merge(&other).unwrap();
    let copy = open(ours.to_renlib().unwrap().0).record.to_sgf();
    assert!(
        ["Первый ход", "bb:Я", "C[ok]", "天元", "hg:直"].iter().all(|words| copy.contains(words)),
        "{copy}"
    );
}

#[test]
fn a_record_with_another_set_up_is_merged_beside_ours_and_not_into_it() {
    let mut ours = renju("AB[aa];B[hh]");
    ours.merge(&renju("AW[bb];B[hh];W[hg]")).unwrap();
    let last = ours.walk().last().unwrap();
    assert_eq!(
        ours.game_at(last).unwrap().position(),
        open("(;RU[Renju]AW[bb];B[hh];W[hg])").game.position()
    );
}

/// Every line of up to four moves among a few points, so that most positions stand many times.
#[test]
fn the_transpositions_of_a_node_are_exactly_the_nodes_with_its_key() {
    let points = ["h8", "h9", "i8", "g8", "i9"].map(point);
    let (mut record, mut tips) = (Record::new(Rule::Freestyle, Size::STANDARD), vec![NodeId::ROOT]);
    for side in Side::BOTH.repeat(2) {
        for tip in std::mem::take(&mut tips) {
            let game = record.game_at(tip).unwrap();
            let free = points.into_iter().filter(|&point| game.position().board().is_vacant(point));
            tips.extend(
                free.map(|point| record.add(tip, Some((side, Move::Place(point)))))
                    .collect::<Vec<_>>(),
            );
        }
    }
    let position = |node| record.game_at(node).unwrap().position().clone();
    let keys = Vec::from_iter(record.walk().map(|node| (node, position(node).canonical().key)));
    for &(node, key) in &keys {
        let found = record.transpositions(node);
        let mut others =
            Vec::from_iter(found.iter().map(|other| other.node).filter(|&other| other != node));
        others.dedup();
        assert_eq!(
            others,
            Vec::from_iter(keys.iter().filter(|it| it.1 == key && it.0 != node).map(|it| it.0))
        );
        for other in found {
            let mut stones = Vec::from_iter(position(other.node).board().stones());
            stones
                .iter_mut()
                .for_each(|(point, _)| *point = other.symmetry.apply(*point, Size::STANDARD));
            assert!(
                stones
                    .into_iter()
                    .all(|(point, side)| position(node).board().stone(point) == Some(side))
            );
        }
    }
}

#[test]
fn a_library_of_many_chunks_is_edited_without_touching_its_clone() {
    let mut bytes = [HEADER, b"\x78\x00"].concat();
    (0..20_000).for_each(|index| {
        bytes.extend([[0x01, 0x81, 0, 1], [b'a' + (index % 26) as u8, 0, 0x02, 0x40]].concat())
    });
    bytes.extend([0x03, 0x40]);
    let original = open(&bytes).record;
    let mut edited = original.clone();
    let last = edited.walk().last().unwrap();
    edited.promote(last);
    edited.notes_mut(last).comment = "first now".into();
    assert_eq!(edited.end(), last);
    assert!(edited.weight_beside(&original) <= edited.weight() && original == open(&bytes).record);
    assert!(original.weight() < 20 * original.node_count());
}
