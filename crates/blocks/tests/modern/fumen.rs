//! Fumen, read and written.

use fourfive_blocks::{Button, Fumen, FumenError, Loss, Mode, Replay, Seat};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::stacker::place;
use crate::{game, practice, taps};

const TWO_PAGES: &str = "v115@9gI8AeI8AeI8AeI8KeAgHvhAAAA";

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
        ("v105@7eEfYeAAA", FumenError::Version("v105".into())),
        ("write to dev110@example.org", FumenError::NotAFumen),
        ("v115@", FumenError::CutShort(1)),
        ("v115@vhBAgHAA", FumenError::CutShort(2)),
        ("v115@vhA!gH", FumenError::BadCharacter('!', 1)),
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
    taps(&mut game, &[Button::Hold]);
    let scene = game.well().scene();
    assert_eq!(fumen(&Fumen::of_scene(&scene).unwrap().to_string()).scene(0), Some(scene));
}

#[test]
fn a_whole_game_is_a_page_for_each_piece_under_any_rules() {
    for mode in [Mode::Dig, Mode::Marathon, Mode::Classic] {
        let mut game = game(mode, |_| {});
        if !mode.is_original() {
            (0..100).for_each(|_| place(&mut game, Seat::One, 40));
        } else {
            crate::wait(&mut game, 100_000);
        }
        let whole =
            Fumen::of_game(&Replay::new(game.recording().clone()), Seat::One, None).unwrap().fumen;
        let (last, placed) = whole.pages().split_last().unwrap();
        assert_eq!((&last.field, placed.len() as u32), (game.well().board(), game.well().pieces()));
        for page in placed {
            assert!(page.piece.unwrap().cells.iter().all(|&cell| page.field.tile(cell).is_none()));
        }
        assert_eq!(fumen(&whole.to_string()), whole);
    }
}

#[test]
fn the_words_around_a_fumen_are_no_pages() {
    let clean = fumen(TWO_PAGES);
    assert_eq!(clean.pages().len(), 2);
    for text in [
        "this one, $ and then what?",
        "$. Is it any good",
        "is it $? I think so",
        "$ 这个怎么消",
        "见$。",
        "| 3 | $ | 12% |",
        "$,TLZ,1,4",
        "<td>$</td>",
        "[https://example.org/?$ the opener]",
        "[v115@9gI8Ae...](https://example.org/?$)",
        "**$**",
        "solve -t $ -p T,*p4",
        "$ TSD then PC",
        "$ gg",
        "$\n\nThanks",
        "https://example.org/?$/",
        "https://example.org/?q=$+and+more",
        "https://example.org/?$?lang=en",
        "a fumen begins with v115@, as $ does",
        "$ v115@vhAAgH",
    ] {
        let text = text.replace('$', TWO_PAGES);
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
    }
}

/// A game of Dig, with the two digits that links and pages spell in other ways.
fn long_text() -> String {
    let mut texts = (0..100).map(|seed| {
        let mut game = game(Mode::Dig, |setup| (setup.goal, setup.seed) = (100, seed));
        (0..60).for_each(|_| place(&mut game, Seat::One, 40));
        export(&game, Seat::One, None).fumen.to_string()
    });
    texts.find(|text| text.matches('+').count() >= 3 && text.contains('/')).unwrap()
}

fn export(
    game: &fourfive_blocks::Game,
    seat: Seat,
    round: Option<usize>,
) -> fourfive_blocks::Export {
    Fumen::of_game(&Replay::new(game.recording().clone()), seat, round).unwrap()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    Vec::from_iter(lines).join(between)
}

#[test]
fn a_long_fumen_is_whole_however_it_was_escaped_or_wrapped() {
    let text = long_text();
    let escaped =
        |[at, plus, slash]: [&str; 3]| text.replace('@', at).replace('+', plus).replace('/', slash);
    let mut spellings = vec![
        escaped(["%40", "%2B", "%2f"]),
        escaped(["%2540", "%252B", "%252F"]),
        escaped(["&#64;", "&#x2B;", "&sol;"]),
        escaped(["@", "\\u002B", "\\/"]),
        escaped(["@", " ", "/"]),
        escaped(["%40", "%20", "%2F"]),
    ];
    for width in 30..90 {
        let breaks = ["?", "?\n", "\r\n", "\n> ", "\n    ", "<br>", "<wbr>", " "];
        spellings.extend(breaks.map(|between| wrapped(&text, width, between)));
        spellings.push(wrapped(&text, width, "?").replace('+', " "));
    }
    let clean = fumen(&text);
    for spelt in spellings {
        for text in [format!("see {spelt}."), format!("{spelt} and tell me")] {
            assert!(text.parse().as_ref() == Ok(&clean), "{text}");
        }
    }
}

#[test]
fn a_cut_fumen_is_refused_unless_it_ends_with_a_page() {
    let text = long_text();
    let mut refused = 0;
    for cut in 5..text.len() {
        let bare = text[..cut].parse::<Fumen>().map(|fumen| fumen.pages().len());
        refused += usize::from(bare.is_err());
        for after in [" and tell me", " is the one", "\nThanks a lot", " 这样"] {
            let text = format!("{}{after}", &text[..cut]);
            let read = text.parse::<Fumen>().map(|fumen| fumen.pages().len());
            assert_eq!(read.ok(), bare.clone().ok(), "{text}");
        }
    }
    assert!(refused + 2 * 61 > text.len() - 5, "{refused}");
    // The first page promises a second, and a wrapped line begins a third.
    assert_eq!("v115@vhBAgH".parse::<Fumen>(), Err(FumenError::CutShort(2)));
    assert_eq!("v115@vhBAgH and".parse::<Fumen>(), Err(FumenError::CutShort(2)));
    assert_eq!(format!("{TWO_PAGES}\nzgA8Ie").parse::<Fumen>(), Err(FumenError::CutShort(3)));
}

#[test]
fn version_110_has_two_rows_fewer() {
    let pages = fumen("v110@7eBxiHAAA").pages().to_vec();
    let cells = pages[0].piece.unwrap().cells.map(|cell| (cell.x, cell.y));
    assert_eq!(cells, [(4, 12), (5, 12), (6, 12), (7, 12)]);
    assert_eq!(pages[1].field.lowest_text_rows(13)[0], "....IIII..");
    assert_eq!(fumen("v110@neI3qbA4G"), fumen("v115@bhI8KeAgH"));
}

#[test]
fn a_last_run_may_go_past_the_end() {
    assert_eq!(fumen("v115@bhI8ZeAgHvhAAAA"), fumen("v115@bhI8KeAgHvhAAAA"));
}

#[test]
fn a_quiz_moves_on_to_what_follows_its_semicolon() {
    let comments =
        |text| Vec::from_iter(fumen(text).pages().iter().map(|page| page.comment.to_string()));
    assert_eq!(
        comments(
            "v115@vhEV8XzAFLDmClcJSAVDEHBEooRBUoAVBl8ESAysmS?ATGEHBCdEHBEooRBaoAVBM4azBiWdCAXIBU5ASvAAAA"
        ),
        ["#Q=[](T);#Q=[S](Z)L;bye", "#Q=[S](Z)L;bye", "#Q=[Z](L);bye", "#Q=[](L);bye", "bye"]
    );
    assert_eq!(
        comments("v115@vhCV8XVAFLDmClcJSAVDVSAVG88AYe88AZAAAARNBA?AA"),
        ["#Q=[I](T)", "#Q=[](I)", ""]
    );
}

#[test]
fn what_the_format_has_no_room_for_is_refused_or_named() {
    let mut game = practice(&"#........./".repeat(24), "IO", |_| {});
    assert_eq!(Fumen::of_scene(&game.well().scene()), Err(FumenError::TooTall(24)));
    taps(&mut game, &[Button::Drop, Button::Drop]);
    game.edit(fourfive_blocks::Edit::Load(Default::default()));
    taps(&mut game, &[Button::Drop]);
    let tall = export(&game, Seat::One, None);
    assert_eq!((tall.fumen.pages().len(), tall.losses), (4, vec![Loss::Cropped(vec![1..=2])]));
    assert!(fumen(&tall.fumen.to_string()).pages()[1].comment.contains("row 23"));

    (0..Fumen::MOST_PAGES).for_each(|_| taps(&mut game, &[Button::Drop]));
    let long = export(&game, Seat::One, None);
    assert_eq!(long.losses.last(), Some(&Loss::LeftOut(10_001..=10_004)));
    assert_eq!(fumen(&long.fumen.to_string()).pages().len(), Fumen::MOST_PAGES);
}

#[test]
fn any_round_of_either_player_is_exported() {
    let game = crate::replays::three_rounds();
    let replay = Replay::new(game.recording().clone());
    for seat in Seat::BOTH {
        let rounds = [0, 1, 2].map(|round| export(&game, seat, Some(round)).fumen);
        for (fumen, round) in rounds.iter().zip(replay.rounds()) {
            assert_eq!(fumen.pages().len() as u32, round.players[seat as usize].pieces + 1);
            assert!(fumen.pages()[0].field.is_empty());
        }
        let pages = rounds.each_ref().map(Fumen::pages).concat();
        assert_eq!(export(&game, seat, None).fumen.pages(), pages);
    }
    assert_eq!(Fumen::of_game(&replay, Seat::One, Some(3)), None);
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
