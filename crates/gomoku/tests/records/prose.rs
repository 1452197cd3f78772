//! Move lists among other words.

use fourfive_gomoku::{MoveListError, Problem, Side};

use crate::{fault, moves, open};

#[test]
fn a_list_is_found_wherever_people_put_one() {
    for text in [
        "Moves: h8 h9\ni10",
        "着法：h8h9\ni10",
        "I played h8h9i10 yesterday, on the 2nd.",
        "After 1. h8 2. h9 3. i10 it is hard.",
        "这局h8h9i10怎么下？",
        "| 12 | Ann | h8h9i10 | 50% |",
        "| 1 | h8 | h9 |\n| 2 | i10 | |",
        "<h1>Swap2 game</h1><p><b>h8</b>&nbsp;h9 i10</p>",
        "**h8 h9 i10**",
        "`h8h9i10` is a draw",
        "https://example.com/#/h8h9i10",
        "https://example.com/p/?g=gm+h8h9i10#3",
        "https://example.com/p/?g=gm h8h9i10",
        "https://example.com/p/?g=gm%2Bh8%20h9%20i10&lang=en",
        "[h8h9i10](https://example.com/#/h8h9i10)",
        "<a href=\"https://example.com/#/h8h9i10\">the game</a>",
        "h8! h9? i10!!",
    ] {
        assert_eq!(moves(text), "h8h9i10", "{text}");
    }
    assert_eq!(moves("It went h8 pass i10 pass, I think."), "h8passi10pass");
    assert_eq!(open("Ann: h8 h9 0-1, alas").game.outcome().unwrap().winner, Some(Side::White));
}

#[test]
fn a_slip_is_an_error_and_never_a_shorter_game() {
    for (text, slip) in [
        ("h8 h9 ii10", "ii10"),
        ("h8 h9 i1O", "i1O"),
        ("h8 h9 i", "i"),
        ("h8 h9 10", "10"),
        ("h8 h9 oops", "oops"),
        ("8 h9 i10", "8"),
        ("hh8 h9 i10", "hh8"),
        ("Moves: h8 h9 pas", "pas"),
        ("Moves: h8 9 i10", "9"),
        ("Moves: h8 h9 с3", "с3"),
        ("Moves: h8h9ii10\nj11j12", "h8h9ii10"),
        ("Moves: h8h9\ni10jj11", "i10jj11"),
        ("We played h8 h9 oops i10 today", "oops"),
        ("We played h8 h9 i100 today", "i100"),
        ("1. h8 2. h9 3. 天元", "天元"),
    ] {
        let problem = fault(text).0;
        let Problem::Move(MoveListError::NotAMove { word, .. }) = &problem else {
            panic!("{text}")
        };
        assert_eq!(word, slip, "{text}");
    }
}

#[test]
fn text_that_could_mean_two_games_gets_a_message() {
    let several = |first: &str, second: &str| Problem::SeveralLists(first.into(), second.into());
    assert_eq!(fault("Is h8h9 or maybe h8i9 better?").0, several("h8h9", "h8i9"));
    assert_eq!(fault("| D4 | h8h9i9 |").0, several("D4", "h8h9i9"));
    assert!(crate::try_open("See figure a1 for more").is_err());
}
