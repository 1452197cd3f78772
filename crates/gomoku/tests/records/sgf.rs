use fourfive_gomoku::{
    Ending, MoveListError, NodeId, Outcome, Overrides, Place, Problem, Record, RecordFile, Rule,
    Side, Size, Symmetry,
};

use crate::{fault, moves, open};

#[test]
fn a_messy_file_reads_like_a_clean_one() {
    let utf16: Vec<u8> =
        "\u{FEFF}(;B[hh];W[ig])".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(moves(utf16), "h8i9");
    for sgf in [
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig])",
        "\u{FEFF}(;GM[1];B[hh];W[ig];)",
        "Hello (; here it is:\r\n(\r\n ;GM[5]\r\n;B [hh]\r\n;W[ ig ]\r\n)\r\nBye",
        "(;SiZe[15:15];Black[HH];w[IG])",
        "(B[hh];W[ig])",
        "(GM[4];B[hh](W[ig])(W[aa]))",
        "(;B[hh]\n--- page (2) ---\nSent by phone\n;W[ig])",
        "> (;B[hh]\n> ;W[ig])",
        "(;C[an open [ bracket];B[hh]C[another [];W[ig])",
        "(;B[hh]MA[zz];W[ig])",
        "(;B[h8](;W[ig])(;W[aa]))(;B[aa])",
        "(;C[a \\] (;B[aa\\]) \\\\];B[hh];W[ig])(;B[cut",
    ] {
        assert_eq!(moves(sgf), "h8i9", "{sgf}");
    }
}

#[test]
fn tt_is_a_pass_only_where_it_is_no_point() {
    assert_eq!(moves("(;SZ[19];B[tt];W[];B[aa])"), "passpassa19");
    assert_eq!(moves("(;SZ[20];B[tt])"), "t1");
}

#[test]
fn colours_need_not_alternate() {
    assert_eq!(open("(;W[hh];B[ig])").game.start().turn(), Side::White);
    assert_eq!(moves("(;B[hh];B[ig])"), "h8passi9");
}

#[test]
fn set_up_stones_are_no_moves_and_the_size_may_come_after_them() {
    let game = open("(;AB[aa:bb]AW[ss]AE[ab]PL[W]SZ[19];W[jj])").game;
    assert_eq!(
        format!("{:?}", game.start().board()),
        "19 × 19 {a19: Black, b18: Black, b19: Black, s1: White}"
    );
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn the_rule_and_the_result_are_read_in_their_many_spellings() {
    for (written, rule) in [
        ("Renju", Rule::Renju),
        ("4", Rule::Renju),
        ("1", Rule::Standard),
        ("0", Rule::Freestyle),
        ("Japanese", Rule::Freestyle),
        ("CARO", Rule::Caro),
        ("8", Rule::CaroOverline),
        ("9", Rule::Caro),
        ("Caro-overline", Rule::CaroOverline),
        ("Sakata", Rule::Renju),
        ("Soosyrv-8", Rule::Renju),
        ("Taraguchi-10", Rule::Renju),
        ("Tarannikov", Rule::Renju),
        ("RIF opening", Rule::Renju),
        ("Free Renju", Rule::Renju),
        ("山口规则", Rule::Renju),
        ("无禁手", Rule::Freestyle),
        ("Swap2", Rule::Standard),
        ("Gomoku - Long Pro", Rule::Standard),
        ("Freestyle Swap2", Rule::Freestyle),
        ("Sheriff's protocol", Rule::Freestyle),
    ] {
        let record = open(format!("(;RU[{written}])")).record;
        let is_unknown = ["Japanese", "Sheriff's protocol"].contains(&written);
        assert_eq!((record.rule, record.is_rule_assumed()), (rule, is_unknown), "{written}");
    }
    let outcome = |sgf: &str| open(sgf).game.outcome();
    assert_eq!(
        outcome("(;RE[W+Resign];B[hh])"),
        Some(Outcome { winner: Some(Side::White), ending: Ending::Resignation })
    );
    assert_eq!(
        outcome("(;RE[B+1];B[hh])"),
        Some(Outcome { winner: Some(Side::Black), ending: Ending::Unstated })
    );
    for (written, status) in [
        ("B+Draw", "draw"),
        ("W+draw", "draw"),
        ("和棋", "draw"),
        ("White wins", "white-wins"),
        ("Black resigned", "playing"),
        ("白超时，黑胜", "black-wins"),
        ("B+Void", "playing"),
    ] {
        assert_eq!(Outcome::status(outcome(&format!("(;RE[{written}])"))), status, "{written}");
    }
    assert_eq!(outcome("(;RE[Void];B[hh])"), None);
    assert_eq!(
        outcome("(;RE[W+T]AB[aa:ad];B[ae])").unwrap().ending,
        Ending::Five,
        "the board outranks the file"
    );
}

#[test]
fn what_we_do_not_know_survives_a_save() {
    let saved =
        open("(;RU[Yamaguchi]RE[B+1]AP[X:1]QPR[a\\]b] [c];B[hh]BL[9.5]TE[2])").record.to_sgf();
    assert_eq!(
        saved,
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Yamaguchi]RE[B+1]AP[X:1]QPR[a\\]b][c]\n;B[hh]BL[9.5]TE[2])\n"
    );
}

#[test]
fn gbk_whose_second_byte_is_a_backslash_keeps_its_text_and_moves() {
    for declaration in ["CA[gb2312]", "CA[GBK]"] {
        let sgf = format!("(;{declaration};B[hh]C[誠];W[ig])");
        let saved = open(encoding_rs::GBK.encode(&sgf).0).record.to_sgf();
        assert!(saved.contains("CA[UTF-8]") && saved.contains(";B[hh]C[誠];W[ig]"), "{saved}");
    }
}

#[test]
fn a_declaration_yields_to_a_mark_and_to_an_editor_that_saved_as_utf8() {
    let black = |bytes: &[u8]| open(bytes).record.player(Side::Black).unwrap().to_owned();
    assert_eq!(black("\u{FEFF}(;CA[gbk]PB[é])".as_bytes()), "é");
    assert_eq!(black("(;CA[gbk]PB[王小明];B[hh])".as_bytes()), "王小明");
    assert_eq!(
        black(&encoding_rs::GBK.encode("(;CA[gbk]PB[陆])").0),
        "陆",
        "also UTF-8, by chance"
    );
    let belied = RecordFile::from_bytes(b"(;CA[UTF-8]PB[Jos\xE9])", "", &Overrides::default());
    assert_eq!(belied.unwrap().belied_encoding(), Some("UTF-8"));
}

#[test]
fn bare_brackets_stay_in_their_text() {
    for comment in ["Ann [3d]", "see [1] and [2]; then (b)", "a]b", "[[x]]", "try ;B[aa] here"] {
        let opened = open(format!("(;C[{comment}]GN[{comment}];B[hh];W[ig])"));
        assert_eq!(opened.record.notes(NodeId::ROOT).comment, comment);
        assert_eq!(opened.game.moves().len(), 2, "{comment}");
    }
}

#[test]
fn damage_never_gives_a_shorter_game() {
    for sgf in [
        "(;B[hh]C[open;W[ig];B[aa])",
        "(;B[hh]);W[ig];B[aa])",
        "(;B[hh];\nWig\n;B[aa])",
        "(;B[hh]C[x];Wig];B[aa])",
        "(;B[hh][ig];B[aa])",
    ] {
        assert!(crate::try_open(sgf).is_err(), "{sgf}");
    }
    let mut record = Record::new(Rule::Freestyle, Size::STANDARD);
    record.notes_mut(NodeId::ROOT).comment = "open;W[ig".into();
    assert_eq!(open(record.to_sgf()).record, record);
}

#[test]
fn game_information_counts_anywhere_on_the_main_line() {
    let record = open("(;FF[4](;PB[Ann]SZ[19];RU[Renju]B[ss];RE[W+R])(;PB[Bo]RU[Caro]))").record;
    assert_eq!((record.rule, record.size()), (Rule::Renju, Size::GO));
    assert_eq!(record.player(Side::Black), Some("Ann"));
    assert_eq!(Outcome::status(record.result), "white-wins");
    assert!(record.to_sgf().contains("(;PB[Bo]RU[Caro])"));
}

#[test]
fn an_assumed_rule_is_not_saved_as_a_fact() {
    let mut record = open("(;B[hh])").record;
    assert!(open(record.to_sgf()).record.is_rule_assumed());
    record.set_rule(Rule::Freestyle);
    assert!(record.to_sgf().contains("RU[Freestyle]"));
}

#[test]
fn points_in_kept_properties_turn_with_the_board() {
    let kept = "AR[aa:cb]LN[ab:ac]DD[]VW[aa:cb]TB[aa][bb]XP[ab]XL[aa:note]XT[ab][word]GN[ab]";
    let mut record = open(format!("(;{kept})")).record;
    record.transform(Symmetry::MIRROR);
    let mirrored = "AR[oa:mb]LN[ob:oc]DD[]VW[ma:ob]TB[oa][nb]XP[ob]XL[oa:note]XT[ab][word]GN[ab]";
    assert!(record.to_sgf().contains(mirrored), "{}", record.to_sgf());
}

#[test]
fn pasted_text_is_not_decoded_twice() {
    let record = RecordFile::from_text("(;CA[gb2312]PB[誠])", &Overrides::default())
        .unwrap()
        .open(0)
        .unwrap()
        .record;
    assert_eq!(record.player(Side::Black), Some("誠"));
}

#[test]
fn names_stay_text_in_sgf_and_svg() {
    let mut record = Record::new(Rule::Freestyle, Size::STANDARD);
    record.set_player(Side::Black, r"a]b\c");
    record.set_player(Side::White, "<b>&\u{1}");
    assert_eq!(open(record.to_sgf()).record, record);
    let svg = record.to_svg(NodeId::ROOT).unwrap();
    assert!(svg.contains(r">a]b\c</text>") && svg.contains(">&lt;b&gt;&amp; </text>"), "{svg}");
}

#[test]
fn only_an_illegal_last_move_is_forgiven() {
    for last in ["hh", "zz", "?"] {
        let opened = open(format!("(;B[hh];W[ig];B[{last}];C[Forfeit])"));
        assert_eq!((opened.game.moves().len(), opened.dropped.is_some()), (2, true), "{last}");
    }
    assert!(matches!(
        fault("(;B[hh];W[hh];B[ig])").0,
        Problem::Move(MoveListError::Illegal { number: 2, .. })
    ));
    assert_eq!(
        fault("(;B[hh]\n;W[zz];B[ig])"),
        (Problem::BadPoint("W[zz]".into()), Some(Place::Line(2)))
    );
}

#[test]
fn a_broken_file_names_the_fault_and_its_line() {
    assert_eq!(fault(" \n"), (Problem::Empty, None));
    assert_eq!(fault("(;B[hh]\n;W[i"), (Problem::CutShort, Some(Place::Line(2))));
    assert_eq!(
        fault("(;B[hh]\n\n;W[ig] ? ;B[aa])"),
        (Problem::Unexpected("?".into()), Some(Place::Line(3)))
    );
    assert_eq!(fault("(;SZ[30])"), (Problem::BadSize("30".into()), Some(Place::Line(1))));
    assert_eq!(fault(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").0, Problem::NotARecord);
}

#[test]
fn overrides_outrank_the_file() {
    let mut overrides = Overrides::default();
    (overrides.rule, overrides.size, overrides.turn) =
        (Some(Rule::Caro), Some(Size::GO), Some(Side::White));
    let game = RecordFile::from_text("(;RU[Renju]SZ[15];B[aa];W[bb])", &overrides)
        .unwrap()
        .open(0)
        .unwrap()
        .game;
    assert_eq!(game.position().rule(), Rule::Caro);
    assert_eq!(format!("{:?}", game.position().board()), "19 × 19 {a19: White, b18: Black}");
}
