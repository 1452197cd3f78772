//! The formats of RenjuNet, PlayOK, the Chinese contests, Yixin and RenBase.

use fourfive_gomoku::{
    Mark, NodeId, Opened, Outcome, Overrides, Place, Point, Problem, RecordError, RecordFile,
    RecordReader, Rule, Side, spell_moves,
};

use crate::{exercise, fault, moves, open};

const RIF: &str = r#"<?xml version="1.0"?>
<database><!-- &copy; <game id="0"><move>a1</move></game> -->
<rules><rule id="1" name="Soosyrv-8" category="1"/><rule id="2" name="Gomoku - Swap2"/>
<rule id="3" name="Old" category="1"><info>x</info></rule></rules>
<players><player id="7" name="Ada" surname="D&apos;Arc"/><player id="9" surname="B & B"/></players>
<tournaments><tournament id="4" name="Cup &amp; Plate" year="2019" start="2019-08-05" rule="2"/></tournaments>
<games>
<game id="1" tournament="4" round="3" rule="1" black="7" white="9" bresult="0" alt="g7,j9" swap="R">
<move>h8 i9 j7 g9 h9</move><info>1 &lt; 2 & 3</info></game>
<game id="2" rule="1" black="7" white="9" bresult="1"><move>h8 h8 i9</move></game>
<game id="3" tournament="4" black="9" white="7" bresult="0.5"><move/></game>
<game id="4" rule="3" bresult="x"><move>h8</move></game>
<game id="5" rule="3" bresult="1"><move>h8 h9</game>
</games></database>"#;

fn games(bytes: impl AsRef<[u8]>) -> Vec<Result<Opened, RecordError>> {
    exercise::any_bytes(bytes.as_ref());
    let overrides = Overrides::default();
    RecordReader::from_bytes(bytes.as_ref(), "", &overrides)
        .unwrap()
        .games()
        .map(|(_, game)| game)
        .collect()
}

/// The players, the rule, the result, the day, the event and the moves.
fn brief(Opened { record, game, .. }: &Opened) -> String {
    let [black, white] = Side::BOTH.map(|side| record.player(side).unwrap_or_default());
    let [day, event] = [record.day(), record.event()].map(Option::unwrap_or_default);
    let (rule, status) = (record.rule.name(), Outcome::status(game.outcome()));
    format!("{black}|{white}|{rule}|{status}|{day}|{event}|{}", spell_moves(game.moves()))
}

fn briefs(bytes: impl AsRef<[u8]>) -> Vec<Option<String>> {
    games(bytes).iter().map(|game| game.as_ref().ok().map(brief)).collect()
}

#[test]
fn a_rif_names_its_players_rules_and_events_and_a_broken_game_costs_no_other() {
    let expected = [
        Some("Ada D'Arc|B & B|renju|white-wins|2019-08-05|Cup & Plate|h8i9j7g9h9"),
        None,
        Some("B & B|Ada D'Arc|standard|draw|2019-08-05|Cup & Plate|"),
        None,
        Some("||renju|black-wins|||h8h9"),
    ];
    assert_eq!(briefs(RIF), expected.map(|game| game.map(String::from)));
    let all = games(RIF);
    assert_eq!(all[3].as_ref().unwrap_err().place, Some(Place::Line(12)));
    let record = &all[0].as_ref().unwrap().record;
    assert_eq!(record.notes(NodeId::ROOT).comment, "1 < 2 & 3");
    assert_eq!(
        record.notes(record.end()).marks()[0],
        (Point::from_name("g7").unwrap(), Mark::Label("5".into()))
    );
}

#[test]
fn a_rif_that_is_cut_anywhere_among_its_games_says_so() {
    for end in RIF.find("<games>").unwrap() + 7..RIF.find("</games>").unwrap() {
        let overrides = Overrides::default();
        let reader = RecordReader::from_bytes(&RIF.as_bytes()[..end], "", &overrides).unwrap();
        assert_eq!(
            reader.games().last().unwrap().1.unwrap_err().problem,
            Problem::CutShort,
            "{end}"
        );
    }
    assert_eq!(fault("<database><games></games></database>").0, Problem::NoGames);
}

#[test]
fn a_rif_is_read_in_the_encoding_that_it_declares() {
    let text = RIF.replace("\"1.0\"", "\"1.0\" encoding=\"windows-1251\"").replace("Ada", "Я");
    for bytes in [&*encoding_rs::WINDOWS_1251.encode(&text).0, text.as_bytes()] {
        assert_eq!(open(bytes).record.player(Side::Black), Some("Я D'Arc"));
    }
}

#[test]
fn at_playok_the_names_ratings_and_score_follow_the_seats_through_a_swap() {
    let game = |moves: &str| {
        format!(
            "[Date \"2024.03.09\"]\r\n[Black \"Ann\"]\r\n[White \"Bo\"]\r\n[Result \"1-0\"]\r\n\
             [GameType \"61,15\"]\r\n[BlackElo \"1200\"]\r\n[WhiteElo \"1300\"]\r\n\r\n{moves} 1-0\r\n\r\n"
        )
    };
    let file = [
        "1. c3 d5 2. f4 black 3. g7 h6",
        "1. c3 d5 2. f4 white\n3. -- g7 4. h6",
        "1. c3 oops",
        "1.c3 d5",
    ];
    let expected = [
        Some("Bo|Ann|standard|white-wins|2024-03-09||c3d5f4g7h6"),
        Some("Ann|Bo|standard|black-wins|2024-03-09||c3d5f4g7h6"),
        None,
        Some("Ann|Bo|standard|black-wins|2024-03-09||c3d5"),
    ];
    assert_eq!(briefs(file.map(game).concat()), expected.map(|game| game.map(String::from)));
    assert_eq!(open(game(file[0])).record.rating(Side::Black), Some(1300));
    assert_eq!(fault(game("1. c3 d5").replace(" 1-0\r", "")).0, Problem::CutShort);
}

#[test]
fn c5_is_read_as_its_many_programs_write_it() {
    let expected = "松树队|白桦队|renju|white-wins|2024-05-01|示例赛|h8j10";
    for text in [
        "{[C5][松树队][白桦队][后手胜][2024.05.01 09:00 某市][示例赛];B(H,8);W(J,10)}",
        "棋谱：\n{[C5] [松树队] [白桦队] [后手胜] [2024-5-1] [示例赛];\nB(h, 8)MARK[1];\nW(J,10);}\n",
        "{[C5][松树队][白桦队]后手胜[2024年5月1日][示例赛]；B（H，8）；W（J，10）}",
    ] {
        assert_eq!(brief(&open(text)), expected, "{text}");
        assert_eq!(brief(&open(encoding_rs::GB18030.encode(text).0)), expected, "{text}");
    }
    let two = "{[C5][a[1]][b][平局];B(H,8)}\n{[C5][a][b][];B(H,8)W(H,9)}\n{[C5][a][b][];B(H,8);W(H";
    assert_eq!(briefs(two), [Some("a[1]|b|renju|draw|||h8".into()), None, None]);
}

#[test]
fn a_sav_has_its_size_or_its_rule_and_as_many_moves_as_it_counts() {
    assert_eq!(moves("15\r\n15\r\n3\r\n7 7\r\n6 8\r\n-1 -1\r\n"), "h8i9pass");
    assert_eq!(moves("19\n19\n1\n0 1"), "b19");
    assert_eq!(open("15\n2\n1\n7 7\n").record.rule, Rule::Renju);
    assert!(open("15\n15\n1\n7 7\n").record.is_rule_assumed());
    assert_eq!(fault("15\n15\n2\n7 7\n"), (Problem::CutShort, Some(Place::Line(4))));
    assert_eq!(fault("15\n15\n1\n7 7\n6 6").0, Problem::Unexpected("6".into()));
    assert_eq!(fault("15\n20\n0\n").0, Problem::BadSize("20x15".into()));
}

#[test]
fn a_pos_is_told_from_a_move_list_of_the_same_name() {
    let named = |bytes: &[u8]| {
        let file = RecordFile::from_bytes(bytes, "game.POS", &Overrides::default());
        file.and_then(|file| file.open(0))
            .map(|opened| spell_moves(opened.game.moves()))
            .map_err(|fault| fault.problem)
    };
    assert_eq!(moves(b"\x03\x70\x62\x81"), "h8i9j7");
    assert_eq!(named(b"h8i9j7\n").unwrap(), "h8i9j7");
    assert_eq!(named(b"\tpabcdefgh").unwrap(), "h8h9i9j9k9l9m9n9o9");
    assert_eq!(named(b"\x03\x70\x62"), Err(Problem::CutShort));
    assert_eq!(named(b"\x02\xF0\x62"), Err(Problem::BadPoint("0xf0".into())));
    assert_eq!(moves("\th8 i9,j10"), "h8i9j10");
}

#[test]
fn a_bdt_has_a_game_on_each_line() {
    let file = "Cup=[Ann,Bo,+,8899a700,,,well, played]\r\nCup=[A,B,+,889,,,]\r\n\r\n=[,,=,88]\r\nX=[A,B,-,88";
    let expected =
        [Some("Ann|Bo|renju|black-wins||Cup|h8i9j7pass"), None, Some("||renju|draw|||h8"), None];
    assert_eq!(briefs(file), expected.map(|game| game.map(String::from)));
    assert_eq!(open(file).record.notes(NodeId::ROOT).comment, "well, played");
    assert_eq!(games(file)[1].as_ref().unwrap_err().place, Some(Place::Line(2)));
}

#[test]
fn an_sgf_comment_may_quote_any_other_format() {
    assert_eq!(moves("(;C[<move>a1</move> {[C5\\] a=[b,c,+,11,,,\\]];B[hh])"), "h8");
}

#[test]
fn stray_control_characters_survive_a_save() {
    assert_eq!(
        games("C=[A,B,+,88,,,one\rtwo]\r\n")[0]
            .as_ref()
            .unwrap()
            .record
            .notes(NodeId::ROOT)
            .comment,
        "one\ntwo"
    );
    assert_eq!(briefs("{[C5][\u{1A}a][b][];B(H,8)}"), [Some("a|b|renju|playing|||h8".into())]);
}
