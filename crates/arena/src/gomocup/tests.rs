//! Whole conversations. The host's end is tested against real programs, in the root package.

use std::io::Cursor;

use fastrand::Rng;

use super::serve;

/// The replies to `script`, without messages. Lines are written with `;` between.
fn replies(script: &str) -> Vec<String> {
    all_lines(format!("INFO max_node 3000;{script}").replace(';', "\r\n").into_bytes())
        .into_iter()
        .filter(|line| !line.starts_with("MESSAGE"))
        .collect()
}

fn all_lines(input: Vec<u8>) -> Vec<String> {
    let mut output = Vec::new();
    serve(Cursor::new(input), &mut output, None).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn first_words(script: &str) -> Vec<String> {
    let word = |line: String| match line.split(' ').next().unwrap() {
        word if word.contains(',') => "move".to_owned(),
        word => word.to_owned(),
    };
    replies(script).into_iter().map(word).collect()
}

#[test]
fn rows_count_from_the_top_and_field_one_is_the_engine() {
    let board = "BOARD;0,0,1;9,9,2;1,0,1;9,10,2;2,0,1;9,11,2;3,0,1;9,12,2;DONE";
    assert_eq!(replies(&format!("START 20;{board}")), ["OK", "4,0"]);
}

#[test]
fn bad_commands_get_one_reply_each_and_change_nothing() {
    let script = "TURN 1,1;BOARD;1,1,1;DONE;START 4;START x;RECTSTART 15,20;rectstart 15,15;hello;\
        TURN 15,0;TURN 7;TURN -1,-1;TAKEBACK 7,7;begin;TURN 7,7;BOARD;1,1,1;1,1,2;2,2,9;DONE;\
        TAKEBACK 7,7;RESTART;BEGIN;END;BEGIN";
    let expected = "ERROR ERROR ERROR ERROR ERROR OK UNKNOWN ERROR ERROR ERROR ERROR move ERROR ERROR OK OK move";
    assert_eq!(first_words(script).join(" "), expected);
}

#[test]
fn a_complaint_about_info_waits_for_the_next_reply() {
    assert_eq!(all_lines(b"INFO timeout_turn soon\nINFO novel 1\n".into()), [""; 0]);
    let lines = all_lines(b"\xEF\xBB\xBFINFO timeout_turn soon\rSTART 15".into());
    assert_eq!(lines, ["MESSAGE INFO timeout_turn soon needs a whole number", "OK"]);
    assert_eq!(
        first_words("START 15;INFO rule 99;BEGIN;INFO rule 1;BEGIN"),
        ["OK", "ERROR", "move"]
    );
}

#[test]
fn an_overline_is_played_only_where_it_wins() {
    let board = "BOARD;1,7,1;0,0,2;2,7,1;14,0,2;3,7,1;0,14,2;5,7,1;14,14,2;6,7,1;10,1,2;DONE";
    for (rule, wins) in [(0, true), (1, false), (2, false), (4, false), (8, true), (9, false)] {
        let reply = replies(&format!("START 15;INFO rule {rule};{board}")).pop().unwrap();
        assert_eq!(reply == "4,7", wins, "rule {rule}");
    }
}

#[test]
fn forbidden_points_are_listed_when_black_is_to_move() {
    let board = "YXBOARD;7,5,1;0,0,2;7,6,1;0,2,2;8,7,1;0,4,2;9,7,1";
    let forbid = |rule, rest| {
        replies(&format!("START 15;INFO rule {rule};{board};{rest}DONE;yxshowforbid")).pop()
    };
    assert_eq!(forbid(2, "0,6,2;").unwrap(), "FORBID 0707.");
    assert_eq!(forbid(2, "").unwrap(), "FORBID .");
    assert_eq!(forbid(0, "0,6,2;").unwrap(), "FORBID .");
}

#[test]
fn a_search_with_no_limit_ends_at_yxstop_or_at_the_end_of_input() {
    let endless = "START 15;INFO max_node 0;INFO timeout_turn 999999999;TURN 7,7";
    assert_eq!(first_words(&format!("{endless};YXSTOP;ABOUT")).len(), 3);
    assert_eq!(first_words(endless), ["OK", "move"]);
}

#[test]
fn swap2_is_answered_at_each_of_its_three_stages() {
    let answer =
        |stones: &str| replies(&format!("START 15;SWAP2BOARD;{stones}DONE")).pop().unwrap();
    assert_eq!(answer("").split(' ').count(), 3);
    assert_eq!(answer("7,7;0,0;8,8;"), "SWAP");
    assert_eq!(answer("7,7;0,0;8,8;14,0;8,6;"), "SWAP");
    for white_is_better in ["0,0;7,7;14,14;", "0,0;7,7;14,14;8,8;0,14;"] {
        assert_eq!(answer(white_is_better).split([' ', ',']).count(), 2);
    }
    assert!(answer("7,7;").starts_with("ERROR"));
    // Having taken Black, the engine plays on from those stones.
    let on = first_words("START 15;SWAP2BOARD;7,7;0,0;8,8;DONE;TURN 8,8;TURN 9,9");
    assert_eq!(on, ["OK", "SWAP", "ERROR", "move"]);
}

#[test]
fn yixin_board_can_play_a_game() {
    let script = "yxshowinfo;INFO rule 2;INFO hash_size 1024;START 15 15;yxhashclear;start 15 15;\
        board;7,7,2;done;yxshowforbid;yxquerydatabaseall;7,7;8,8;done;turn 0,0;START 15 20";
    assert_eq!(first_words(script).join(" "), "OK OK move FORBID UNKNOWN move ERROR");
}

#[test]
fn yixin_board_hears_of_swap2_in_its_own_words() {
    let answer = |stones: &str, step: u8| {
        let script =
            format!("INFO max_node 3000;start 15 15;yxboard;{stones}done;yxswap2step{step}");
        all_lines(script.replace(';', "\n").into_bytes()).split_off(1)
    };
    let opening = answer("", 1);
    assert_eq!(opening.len(), 3);
    for (number, line) in (1..).zip(opening) {
        let point = line.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} ")).unwrap();
        assert!(matches!(
            point.split(' ').map(str::parse).collect::<Vec<_>>()[..],
            [Ok(0..15), Ok(0..15)]
        ));
    }
    assert_eq!(answer("7,7,2;0,0,1;8,8,2;", 2), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(answer("0,0,2;7,7,1;14,14,2;", 2), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(answer("7,7,2;0,0,1;8,8,2;14,0,1;8,6,2;", 3), ["MESSAGE SWAP2 SWAP2 YES"]);
    assert_eq!(answer("0,0,2;7,7,1;14,14,2;8,8,1;0,14,2;", 3), ["MESSAGE SWAP2 SWAP2 NO"]);
    assert_eq!(answer("", 2), ["ERROR YXSWAP2STEP2 needs 3 stones, not 0"]);
}

#[test]
fn a_pass_changes_no_colour_however_the_host_tells_of_it() {
    // 6,7 makes six, which wins for White and is forbidden to Black.
    let white = "0,0,2;3,7,1;0,3,2;4,7,1;0,6,2;5,7,1;0,9,2;7,7,1;14,0,2;8,7,1";
    let black = "3,7,1;0,0,2;4,7,1;0,3,2;5,7,1;0,6,2;7,7,1;0,9,2;8,7,1;14,0,2";
    for (script, makes_six) in [
        (format!("YXBOARD;{white};DONE;TURN -1,-1"), true),
        (format!("BOARD;{white};-1,-1,2;DONE"), true),
        (format!("BOARD;{white};DONE"), true),
        (format!("YXBOARD;{white};-1,-1,2;DONE;TAKEBACK -1,-1;TURN 14,14"), true),
        (format!("YXBOARD;{black};-1,-1,1;DONE;TURN 14,14"), false),
        (format!("BOARD;{black};14,14,2;DONE"), false),
    ] {
        let reply = replies(&format!("START 15;INFO rule 4;{script}")).pop().unwrap();
        assert!(!reply.contains(' ') && (reply == "6,7") == makes_six, "{script}: {reply}");
    }
}

#[test]
fn under_rule_8_the_opponents_six_is_blocked() {
    let board = "BOARD;1,7,2;0,7,1;2,7,2;7,7,1;3,7,2;7,8,1;5,7,2;7,9,1;6,7,2;DONE";
    let reply = |rule| replies(&format!("INFO rule {rule};START 15;{board}")).pop().unwrap();
    assert_eq!(reply(8), "4,7");
    assert_ne!(reply(9), "4,7");
}

#[test]
fn several_best_lines_are_reported() {
    let lines = all_lines(b"INFO max_depth 3\nSTART 15\nYXBOARD\n7,7,2\nDONE\nYXNBEST 3".into());
    assert_eq!(lines.iter().filter(|line| line.starts_with("MESSAGE depth 3")).count(), 3);
}

#[test]
fn no_jumble_of_commands_keeps_the_engine_from_answering() {
    let words = "START 5;START 6;RESTART;BEGIN;BEGIN;BOARD;YXBOARD;SWAP2BOARD;DONE;DONE;DONE;TURN #;TURN #;\
        TURN #;#;#,1;#,2;PLAY #;TAKEBACK #;YXNBEST 99;YXNBEST 0;YXSHOWFORBID;YXHASHCLEAR;YXSTOP;INFO rule 4;\
        INFO rule 8;YXSWAP2STEP1;YXSWAP2STEP2;YXSWAP2STEP3;YXBLOCK;INFO rule 9;INFO thread_num 2;INFO time_left -5;INFO timeout_match 9223372036854775807;\
        INFO time_increment 9223372036854775807;INFO hash_size 1;\u{0}é";
    let (words, mut rng) = (Vec::from_iter(words.split(';')), Rng::with_seed(9));
    let mut line = || {
        let point = format!("{},{}", rng.i32(-1..6), rng.i32(-1..6));
        words[rng.usize(..words.len())].replace('#', &point)
    };
    let script = Vec::from_iter((0..3000).map(|_| line())).join(";");
    let long_line = "x".repeat(100_000);
    assert_eq!(replies(&format!("{script};DONE;{long_line};START 15")).pop().unwrap(), "OK");
}

#[test]
fn pondering_gives_way_to_the_next_command_and_to_the_end_of_the_input() {
    assert_eq!(
        first_words("INFO pondering 1;START 15;TURN 7,7;TURN 0,0;ABOUT;RESTART;BEGIN").len(),
        6
    );
}
