//! Files as version 1 wrote them. They must open, whole, in every later version: never edit them.

use std::fs;
use std::time::Duration;

use fourfive_gomoku::{Duty, Opening, Rule, Seat, Side};
use fourfive_store::{
    BoardDesign, Control, GameId, LanguageChoice, SavedGame, ThemeChoice, read_game,
};
use fourfive_text::Language;

use crate::Home;

#[test]
fn settings_version_1() {
    let home = Home::new();
    fs::write(home.folders.settings_file(), include_str!("samples/settings-1.toml")).unwrap();
    let running = home.start();
    assert!(running.notices().is_empty());
    let (settings, blocks, gomoku) =
        (&running.settings, &running.settings.blocks, &running.settings.gomoku);
    assert_eq!(settings.language, LanguageChoice::Fixed(Language::Chinese));
    assert_eq!((settings.theme, settings.effects), (ThemeChoice::Light, false));
    assert_eq!(
        (blocks.das_ms.get(), blocks.arr_ms.get(), &*blocks.background),
        (120, 0, "图片/sky.png")
    );
    assert_eq!(
        (gomoku.board, gomoku.move_numbers, gomoku.confirm_stones),
        (BoardDesign::Contrast, true, true)
    );
    let terms = gomoku.terms();
    assert_eq!(
        (terms.start.rule(), terms.start.size().lines(), terms.opening),
        (Rule::Caro, 21, Opening::Taraguchi10)
    );
    assert_eq!(
        terms.time.map(|time| (time.base.as_secs(), time.increment.as_secs())),
        Some((600, 3))
    );
    assert_eq!(terms.names, ["Ann", "小明"]);
    assert_eq!(
        gomoku.terms_against_computer().agents.map(|agent| agent.to_string()),
        ["person", "level:5"]
    );
    assert_eq!(
        (&*gomoku.engines, gomoku.all_cores),
        (&["/opt/引擎/pbrain-x".to_owned()][..], true)
    );
    let keys: Vec<_> = Control::BLOCKS[..5]
        .iter()
        .chain(&Control::GOMOKU[..5])
        .map(|&control| settings.keys.keys(control))
        .collect();
    assert_eq!(
        format!("{keys:?}"),
        "[[KeyJ], [KeyL], [ControlLeft, KeyI], [KeyK], [], [Numpad4], [Numpad6], [Numpad8], [Numpad2], [Numpad5]]"
    );
}

#[test]
fn history_version_1_with_recordings_version_1() {
    let home = Home::new();
    fs::write(home.folders.history_file(), include_bytes!("samples/history-1.sqlite")).unwrap();
    assert_eq!(home.move_lists(), ["a15c3", "h8h9h10h7", "j10a1k10a2l10a3m10a4n10"]);
    let games = [1, 2, 3, 4, 5]
        .map(|id| read_game(&home.folders, GameId(id), &mut Vec::new()).unwrap().unwrap());
    let [
        SavedGame::Blocks(classic),
        SavedGame::Blocks(minimal),
        SavedGame::Gomoku(won),
        SavedGame::Gomoku(opening),
        SavedGame::Gomoku(set_up),
    ] = games
    else {
        panic!("{games:?}");
    };

    assert!(classic.well().is_over() && classic.well().score() == 10);
    assert_eq!(
        classic.well().board().text_rows()[15..],
        ["....I.....", "....I.....", "I...OO....", "I...OO....", "I.SST.OOOO"]
    );
    assert!(minimal.state().is_paused());
    assert_eq!(
        minimal.well().board().text_rows()[15..],
        ["..........", "..........", ".G........", ".G........", "GG..GGGG.."]
    );

    assert_eq!(won.game().outcome().unwrap().winner, Some(Side::Black));
    assert_eq!(
        (opening.duty(), format!("{:?}", opening.offers())),
        (Duty::Offer(2), "[g8]".into())
    );
    // Five minutes and two increments each, less the times in the row's steps.
    assert_eq!(
        Seat::BOTH.map(|seat| opening.clock(seat)),
        [302_514, 304_350].map(|millis| Some(Duration::from_millis(millis)))
    );
    assert_eq!(
        format!("{:?}", set_up.game().start().board()),
        "15 × 15 {h8: Black, i8: Black, i9: White}"
    );
    assert_eq!(set_up.game().start().turn(), Side::White);
    let agents = set_up.terms().agents.each_ref().map(ToString::to_string);
    assert_eq!(agents, ["level:3", r"engine:C:\引擎\pbrain-x.exe"]);
}
