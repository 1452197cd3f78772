//! Move lists as people type them.

use fourfive_gomoku::{MoveListError, parse_moves, spell_moves};

#[test]
fn every_way_of_typing_a_list_reads_alike() {
    for typed in [
        "h8i9j10",
        "H8 I9 J10",
        " h8，i9，j10 ",
        "h8-i9-j10",
        "h8+i9+j10",
        "1.h8 2.i9 3.j10",
        "1.h82.i93.j10",
        "1. h8 i9\r\n2. j10\r\n3.",
        "1) h8 2) i9 3) j10.",
        "1 h8\t2 i9\t3 j10",
        "１、Ｈ８　２、Ｉ９　３、Ｊ１０",
        "\u{FEFF}h 8; i 9; j 10",
        "h08 i09 j10",
    ] {
        assert_eq!(spell_moves(&parse_moves(typed).unwrap()), "h8i9j10", "{typed}");
    }
}

#[test]
fn a_row_that_ends_like_the_next_move_number_stays_whole() {
    for typed in ["h12. i9", "1.h12 2.i9"] {
        assert_eq!(spell_moves(&parse_moves(typed).unwrap()), "h12i9", "{typed}");
    }
}

#[test]
fn a_pass_needs_no_gap() {
    assert_eq!(spell_moves(&parse_moves("p1PASSp2").unwrap()), "p1passp2");
}

#[test]
fn a_word_that_is_no_move_is_quoted_with_its_place() {
    for (typed, number, word) in [
        ("h8 hello", 2, "hello"),
        ("h8 i", 2, "i"),
        ("h0", 1, "h0"),
        ("h8 i99999999999", 2, "i99999999999"),
        ("7,7 8,8", 1, "7"),
        ("h8 9", 2, "9"),
        ("h8 9 j10", 2, "9"),
        ("8 i9 j10", 1, "8"),
        ("1.h8 2.天元", 2, "天元"),
    ] {
        assert_eq!(
            parse_moves(typed),
            Err(MoveListError::NotAMove { number, word: word.into() }),
            "{typed}"
        );
    }
}
