//! PSQ, RenLib and move lists in files.

use fourfive_gomoku::{
    Mark, MoveListError, NodeId, Overrides, Place, Point, Problem, RecordFile, Rule, Side, Size,
    Unwritable,
};

use crate::{fault, moves, open};

const RENLIB_HEADER: &[u8] = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

#[test]
fn psq_reads_with_any_of_its_endings() {
    for psq in [
        "Piskvorky 15x15, 0:0, 0\r\n8,8,120\r\n9,7,0\r\n-1\r\n",
        "From a friend:\n\nPISKVORKY 15X15\n 8, 8\n\n9,7",
        "Piskvorky 15x15, 11:11, 0\r8,8,0\r9,7,0\rA.zip\rB.zip\r-1\r2,Renju\r",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n0,0,0\nA\nB\n-1",
    ] {
        assert_eq!(moves(psq), "h8i9", "{psq}");
    }
}

#[test]
fn rec_counts_from_zero() {
    assert_eq!(moves("Ann\nBo\n0,0,5\n19,19,5\n"), "a20t1");
    assert_eq!(moves("Ann\nBo\n0,0,5\n20,20,5\n-1"), "a21u1");
}

#[test]
fn a_gomocup_game_is_played_by_its_leagues_rule() {
    for (league, rule) in [
        ("Renju", Some(Rule::Renju)),
        ("Standard2", Some(Rule::Standard)),
        ("Freestyle15_1", Some(Rule::Freestyle)),
        ("Fastgame", Some(Rule::Freestyle)),
        ("caro", Some(Rule::Caro)),
        ("Spring Cup", None),
    ] {
        let psq = format!("Piskvorky 15x15, 11:11, 0\n8,8,0\nRenjuBot\nB\n-1\n1,{league}\n");
        let record = open(psq).record;
        assert_eq!((!record.is_rule_assumed()).then_some(record.rule), rule, "{league}");
    }
}

#[test]
fn old_renlib_files_are_renju_with_all_their_moves() {
    for (lib, comment) in [
        (b"\x78\x00\x68\x00\x59\x40".to_vec(), ""),
        (b"\x78\x20Good\x80\x00\x68\x00\x59\x40".to_vec(), "Good"),
        ([RENLIB_HEADER, b"\x78\x20Yes\x80\x68\x00\x59\x40"].concat(), "Yes"),
    ] {
        assert_eq!(moves(&lib), "h8h9i10");
        let record = open(lib).record;
        assert_eq!((record.rule, record.is_rule_assumed()), (Rule::Renju, false));
        assert_eq!(record.notes(record.children(NodeId::ROOT).next().unwrap()).comment, comment);
    }
    assert_eq!(fault(b"\x78\x00\x68\x00").0, Problem::CutShort);
    assert_eq!(moves("xiao's game: h8 h9"), "h8h9");
}

#[test]
fn formats_that_we_do_not_read_are_not_taken_for_a_list() {
    for text in ["[Event \"a\"]\n[Result \"1-0\"]\n1. e4 e5", "[GameType \"20\"]\n\n1. e4 e5 0-1"] {
        assert_eq!(fault(text).0, Problem::OtherFormat("PGN"));
    }
}

/// Found by fuzzing: in UTF-8 this name has the bytes of a Chinese character in GBK.
#[test]
fn a_name_that_looks_like_gbk_survives_psq() {
    let psq = open("(;CA[UTF-8]PW[tƢif])").record.to_psq().unwrap();
    assert_eq!(open(psq).record.player(Side::White), Some("tƢif"));
}

#[test]
fn psq_names_are_in_slot_order() {
    let record = open("Piskvorky 20x20, 7:7, 1\n8,8,0\nfirst\nsecond\n0\n").record;
    assert_eq!(Side::BOTH.map(|side| record.player(side)), [Some("second"), Some("first")]);
}

#[test]
fn a_gomocup_winner_comes_from_the_name_and_never_from_the_last_line() {
    let winner = |name, r| {
        let psq = format!("Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n-1\n{r},Renju\n");
        let file = RecordFile::from_bytes(psq.as_bytes(), name, &Overrides::default()).unwrap();
        file.open(0).unwrap().game.outcome().map(|outcome| outcome.winner)
    };
    assert_eq!(winner("games/3_0_7_2.psq", 1), Some(Some(Side::White)));
    assert_eq!(winner("renamed_2.psq", 1), None);
    assert_eq!(winner("renamed.psq", 0), Some(None));
}

#[test]
fn a_damaged_psq_line_is_not_taken_for_the_end() {
    let header = "Piskvorky 15x15, 0:0, 0\n8,8,0\n";
    assert_eq!(
        fault(format!("{header}9,x,0\n1,1,0")),
        (Problem::Unexpected("9,x,0".into()), Some(Place::Line(3)))
    );
    assert_eq!(
        fault(format!("{header}16,1,0\n1,1,0")),
        (Problem::BadPoint("16,1".into()), Some(Place::Line(3)))
    );
    assert!(open(format!("{header}9,x,0\n-1")).dropped.is_some());
    assert_eq!(fault("Piskvorky 15x20, 0:0, 0").0, Problem::BadSize("15x20".into()));
}

#[test]
fn simpler_formats_refuse_what_they_cannot_hold() {
    assert_eq!(open("(;AB[aa];W[bb])").record.to_psq(), Err(Unwritable::SetUp));
    assert_eq!(open("h8 pass").record.to_psq(), Err(Unwritable::Pass));
    let white_first = open("(;W[bb])").record;
    assert_eq!(white_first.to_move_list(white_first.end()), Err(Unwritable::SetUp));
}

#[test]
fn renlib_gives_a_tree_with_comments_and_labels() {
    // A first node with no move; h8 with a GBK comment; i9, with a sibling and a label; h9.
    let nodes: &[u8] = b"\x00\x00\x78\x08\xCC\xEC\xD4\xAA\x08ok\x00\x69\xC1\x00\x01A\x00\x68\x40";
    let record = open([RENLIB_HEADER, nodes].concat()).record;
    let first = record.children(NodeId::ROOT).next().unwrap();
    assert_eq!(record.notes(first).comment, "天元\nok");
    assert_eq!(
        record.notes(first).marks(),
        [(Point::from_name("i9").unwrap(), Mark::Label("A".into()))]
    );
    assert!(record.to_sgf().ends_with("\n(;W[ig])\n(;W[hg]))\n"));

    for length in 1..nodes.len() {
        let cut = [RENLIB_HEADER, &nodes[..length]].concat();
        assert!(
            length == 2 || fault(&cut) == (Problem::CutShort, Some(Place::Byte(cut.len()))),
            "{length}"
        );
    }
}

#[test]
fn a_list_may_have_a_title_but_a_mistyped_move_is_never_skipped() {
    assert_eq!(moves("Club night, round 2\n\n1. h8\n2. i9\n"), "h8i9");
    assert_eq!(moves("第一局\nh8 i9"), "h8i9");
    assert_eq!(moves("```txt\nh8 i9\n```\n"), "h8i9");
    assert_eq!(open("h8 i9 0-1\n").game.outcome().unwrap().winner, Some(Side::White));
    let not_a_move =
        |number, word: &str| Problem::Move(MoveListError::NotAMove { number, word: word.into() });
    assert_eq!(fault("hh8\ni9"), (not_a_move(1, "hh8"), Some(Place::Line(1))));
    assert_eq!(fault("Title\nh8\noops\ni9"), (not_a_move(2, "oops"), Some(Place::Line(3))));
}

#[test]
fn a_roomy_reader_finds_a_board_that_holds_the_list() {
    let size = |list| {
        RecordFile::from_text(list, &Overrides::roomy()).unwrap().open(0).unwrap().record.size()
    };
    assert_eq!(
        [size("o15"), size("p1"), size("a20"), size("v22")],
        [Size::STANDARD, Size::GO, Size::USUAL[2], Size::MAX]
    );
}
