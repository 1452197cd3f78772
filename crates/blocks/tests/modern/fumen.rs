//! Fumen, read and written.

use fourfive_blocks::{Fumen, FumenError, Mode, Seat, Timeline};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::stacker::place;
use crate::{game, practice};

fn fumen(text: &str) -> Fumen {
    text.parse().unwrap()
}

#[test]
fn a_fumen_is_found_however_it_was_pasted() {
    let clean = fumen("v115@9gI8AeI8AeI8AeI8KeAgH");
    assert_eq!(
        clean.pages()[0].field.lowest_text_rows(5),
        ["..........", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."]
    );
    for pasted in [
        "https://example.org/#?d=v115%409gI8AeI8%3FAeI8AeI8KeAgH&lng=en",
        "\u{FEFF} see me@home: <m115@9gI8AeI8Ae\r\nI8AeI8?KeAgH>.",
        "\"D115@9gI8AeI8AeI8AeI8KeAgH\"\n",
    ] {
        assert_eq!(fumen(pasted), clean, "{pasted}");
    }
}

#[test]
fn each_kind_of_bad_fumen_is_told_from_the_others() {
    let too_long = format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(200));
    for (text, fault) in [
        ("hello", FumenError::NotAFumen),
        ("v110@7eEfYeAAA", FumenError::Version("v110".into())),
        ("v115@", FumenError::CutShort(1)),
        ("v115@vhBAgHAA", FumenError::CutShort(2)),
        ("v115@vhA!gH", FumenError::BadCharacter('!')),
        ("v115@AAAAAA", FumenError::Damaged(1)),
        ("v115@vhABAA", FumenError::Damaged(1)),
        (&too_long, FumenError::TooLarge),
    ] {
        assert_eq!(text.parse::<Fumen>(), Err(fault));
    }
}

#[test]
fn a_board_is_copied_with_its_hold_and_its_queue() {
    let mut game = practice("TT..GG..IO/LJSZ......", "TSZ", |_| {});
    crate::taps(&mut game, &[fourfive_blocks::Button::Hold]);
    let scene = game.well().scene();
    assert_eq!(fumen(&Fumen::of_scene(&scene).to_string()).scene(0), Some(scene));
}

#[test]
fn a_whole_game_is_a_page_for_each_piece_under_any_rules() {
    for mode in [Mode::Dig, Mode::Marathon, Mode::Classic] {
        let mut game = game(mode, |_| {});
        if mode.rules().is_modern() {
            (0..100).for_each(|_| place(&mut game, Seat::One, 40));
        } else {
            crate::wait(&mut game, 100_000);
        }
        let whole = Fumen::of_game(&Timeline::new(game.recording().clone()), Seat::One);
        let (last, placed) = whole.pages().split_last().unwrap();
        assert_eq!((&last.field, placed.len() as u32), (game.well().board(), game.well().pieces()));
        for page in placed {
            assert!(page.piece.unwrap().cells.iter().all(|&cell| page.field.tile(cell).is_none()));
        }
        assert_eq!(fumen(&whole.to_string()), whole);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_can_be_read_after_damage_is_written_back_the_same(at in 5..60usize, mark in 43..123u8) {
        let mut text = b"v115@vhGSSYXAFLDmClcJSAVDEHBEooRBMoAVBUtfBAXsBAAANrBmnBAAAAAA".to_vec();
        text[at] = mark;
        if let Ok(read) = String::from_utf8(text).unwrap().parse::<Fumen>() {
            prop_assert_eq!(fumen(&read.to_string()), read);
        }
    }
}
