//! Files as earlier versions wrote them. They must open, whole, in every later version: never edit them.

use std::fs;
use std::time::Duration;

use fourfive_blocks::{Agent, Button, Kicks, Level, Mode};
use fourfive_disk::read_game;
use fourfive_gomoku::{Duty, Opening, Rule, Seat, Side};
use fourfive_store::{
    AnyGame, BoardDesign, Control, GameId, KeySet, LanguageChoice, SavedGame, Settings, ThemeChoice,
};
use fourfive_text::{Describe, Language, Text};

use crate::settings::home_with;
use crate::{Home, read_history};

#[track_caller]
fn read_without_notice(sample: &str) -> Settings {
    let home = home_with(sample);
    let running = home.start();
    assert!(running.notices().is_empty());
    running.settings.clone()
}

#[test]
fn settings_version_1() {
    let settings = read_without_notice(include_str!("samples/settings-1.toml"));
    let (blocks, gomoku) = (&settings.blocks, &settings.gomoku);
    assert_eq!(settings.language, LanguageChoice::Fixed(Language::Chinese));
    assert_eq!((settings.theme, settings.effects), (ThemeChoice::Light, false));
    assert_eq!(
        (blocks.handling.das_ms.get(), blocks.handling.arr_ms.get(), &*blocks.background),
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
fn history_version_2_of_the_original_games_and_gomoku() {
    let home = Home::new();
    fs::write(home.folders.history_file(), include_bytes!("samples/history-2-original.sqlite"))
        .unwrap();
    assert_eq!(home.move_lists(), ["a15c3", "h8h9h10h7", "j10a1k10a2l10a3m10a4n10"]);
    let games = [1, 2, 3, 4, 5]
        .map(|id| read_game(&home.folders, GameId(id), &mut Vec::new()).unwrap().unwrap().0);
    let [
        SavedGame { game: AnyGame::Blocks(classic), .. },
        SavedGame { game: AnyGame::Blocks(minimal), .. },
        SavedGame { game: AnyGame::Gomoku(won), .. },
        SavedGame { game: AnyGame::Gomoku(opening), .. },
        SavedGame { game: AnyGame::Gomoku(set_up), programs, .. },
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
    assert_eq!(agents, ["level:3", "outside"]);
    assert!(Seat::BOTH.into_iter().all(|seat| set_up.terms().name(seat).is_some()));
    assert_eq!(programs.map(|it| it.map(|it| it.0)), [None, Some(r"C:\引擎\pbrain-x.exe".into())]);
}

#[test]
fn settings_version_1_of_the_modern_modes() {
    let settings = read_without_notice(include_str!("samples/settings-1-modern.toml"));
    let (blocks, keys) = (&settings.blocks, &settings.keys);
    let goals = [Mode::Marathon, Mode::Sprint, Mode::Dig, Mode::Versus]
        .map(|mode| blocks.setup(mode, 0).goal);
    let setup = blocks.setup(Mode::Marathon, 0);
    let hands = setup.handling;
    assert_eq!(
        (goals, setup.level, setup.kicks, setup.countdown_millis),
        ([0, 20, 100, 7], 12, Kicks::Srs, 0)
    );
    assert_eq!((hands.soft_drop_factor, hands.das_cut_millis, hands.guard_millis), (0, 17, 50));
    assert!(hands.initial_actions == fourfive_blocks::InitialActions::Off && !blocks.ghost);

    let buttons = || Button::ALL[..8].iter().copied();
    let versus = fourfive_blocks::Seat::BOTH
        .map(|seat| buttons().map(move |button| Control::Button(KeySet::Versus(seat), button)));
    let controls = buttons()
        .map(|button| Control::Button(KeySet::Modern, button))
        .chain(versus.into_iter().flatten());
    let controls = controls.chain([Control::Restart, Control::Undo, Control::Redo]);
    let bound =
        String::from_iter(controls.flat_map(|control| keys.keys(control)).map(ToString::to_string));
    assert_eq!(bound.replace("Key", ""), "ABCDEFGHIJKLMNOPQRSTUVWXF1F2F3");
}

#[test]
fn history_version_2_of_the_modern_modes() {
    let home = Home::new();
    fs::write(home.folders.history_file(), include_bytes!("samples/history-2-modern.sqlite"))
        .unwrap();
    let (entries, text) =
        (read_history(&home.folders, &mut Vec::new()).unwrap(), Text::new(Language::English));
    let progress = Vec::from_iter(entries.iter().map(|entry| entry.summary.progress(&text)));
    assert_eq!(progress, ["0:03.882 · 4 lines", "Rounds 1–0"]);
    for entry in entries {
        let game = read_game(&home.folders, entry.id, &mut Vec::new()).unwrap().unwrap().0;
        assert!(
            matches!(game, SavedGame { game: AnyGame::Blocks(game), .. } if game.state().is_over())
        );
    }
}

#[test]
fn settings_version_1_of_the_bot_and_the_coach() {
    let settings = read_without_notice(include_str!("samples/settings-1-learning.toml"));
    let (blocks, mut learning) = (&settings.blocks, settings.learning.clone());
    assert_eq!(blocks.versus_players, [Agent::Computer(Level::ALL[2]), Agent::Outside]);
    assert_eq!(blocks.outside_bot, "'/opt/电脑 对手/bot' --quiet");
    let places =
        [learning.blocks_step.get(), learning.gomoku_step.get(), learning.puzzle_grade.get()];
    assert_eq!(
        (places, learning.puzzle_run, learning.puzzles_tried, learning.puzzles_solved),
        ([5, 7, 4], -1, [3, 4, 9, 2, 0], 14)
    );
    assert!(std::mem::take(&mut learning.last_was_own));
    assert_eq!(learning.first_puzzle_rating(), 1250);
    let puzzle = learning.own_puzzle().unwrap();
    assert!(puzzle.moves == 1 && puzzle.position.board().stones().count() == 6);
}

#[test]
fn history_version_2_of_the_bots() {
    let home = Home::new();
    fs::write(home.folders.history_file(), include_bytes!("samples/history-2.sqlite")).unwrap();
    let bots = [Agent::Computer(Level::ALL[2]), Agent::Outside];
    let games = [1, 2, 3].map(|id| match read_game(&home.folders, GameId(id), &mut Vec::new()) {
        Ok(Some((SavedGame { game: AnyGame::Blocks(game), .. }, _))) => {
            (game.state().setup().agents, game.state().is_over(), game.well().score())
        }
        other => panic!("{other:?}"),
    });
    assert_eq!(games, [([Agent::Person; 2], false, 0), (bots, true, 1832), (bots, false, 70)]);
    assert_eq!(read_history(&home.folders, &mut Vec::new()).unwrap().len(), 3);
}

/// These samples hold the same games.
fn assert_bests_are_apart(home: &Home) {
    let (overview, text) = (home.start().overview(), Text::new(Language::English));
    let mut bests = Vec::from_iter(overview.attempts.iter().map(|(&category, attempts)| {
        (overview.best(category).unwrap().id.0, category.describe(&text), attempts.len())
    }));
    bests.sort();
    let due = [
        (1, "Marathon · 150 lines", 1),
        (2, "Marathon · 150 lines · From level 12", 1),
        (3, "Marathon · 150 lines · SRS", 1),
        (4, "Marathon · 150 lines · From level 12 · SRS", 1),
        (5, "Ultra · 2:00", 1),
        (6, "Ultra · 2:00 · SRS", 1),
    ];
    assert_eq!(bests, due.map(|(id, name, count)| (id, name.to_owned(), count)));
    let entries = read_history(&home.folders, &mut Vec::new()).unwrap();
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.id.0)), [8, 7, 6, 5, 4, 3, 2, 1]);
    for entry in &entries {
        assert!(read_game(&home.folders, entry.id, &mut Vec::new()).unwrap().is_some());
    }
    assert_eq!(entries[1].summary.title(&text), "Blocks · Classic");
    assert_eq!(home.move_lists(), ["h8i9"]);
}

const CATEGORIES: [&[u8]; 2] = [
    include_bytes!("samples/history-2-categories.sqlite"),
    include_bytes!("samples/history-3.sqlite"),
];

#[test]
fn history_versions_2_and_3_keep_a_best_for_each_category() {
    for sample in CATEGORIES {
        let home = Home::new();
        fs::write(home.folders.history_file(), sample).unwrap();
        assert_bests_are_apart(&home);
        let database = rusqlite::Connection::open(home.folders.history_file()).unwrap();
        let question =
            "SELECT group_concat(game || ' ' || variant ORDER BY id) FROM games WHERE id > 5";
        let kinds: String = database.query_row(question, [], |row| row.get(0)).unwrap();
        assert_eq!(kinds, "blocks ultra,blocks classic,gomoku freestyle");
    }
}

#[test]
fn an_older_history_is_read_where_it_cannot_be_brought_up_to_date() {
    let older = include_bytes!("samples/history-2-modern.sqlite").as_slice();
    for (sample, count) in [(older, 2), (CATEGORIES[0], 8)] {
        let (home, mut notices) = (Home::new(), Vec::new());
        fs::write(home.folders.history_file(), sample).unwrap();
        home.refuse_writes();
        assert_eq!(read_history(&home.folders, &mut notices).unwrap().len(), count);
        assert!(notices.is_empty(), "{notices:?}");
        if sample != older {
            assert_bests_are_apart(&home);
        }
        assert_eq!(fs::read(home.folders.history_file()).unwrap(), sample);
    }
}

#[test]
fn settings_version_1_of_sound_display_and_gamepad() {
    use fourfive_store::PadButton::*;
    let Settings { sound, display, pad, .. } =
        read_without_notice(include_str!("samples/settings-1-senses.toml"));
    assert_eq!((sound.mute, sound.volume.get(), display.scale.get()), (true, 35, 150));
    assert!(display.full_screen && display.patterns && display.colour_blind);
    let (left, hold) = (
        Control::Button(KeySet::Modern, Button::Left),
        Control::Button(KeySet::Modern, Button::Hold),
    );
    assert_eq!(pad.keys(left), [Up, Down, Left, Right, South, East, West, North]);
    assert_eq!(pad.keys(hold), [LeftShoulder, RightShoulder, LeftTrigger, RightTrigger]);
    assert_eq!(pad.keys(Control::Pause), [LeftStick, RightStick, Select, Start]);
    assert_eq!(pad.keys(Control::Place), []);
}

#[test]
fn settings_version_2() {
    let Settings { blocks, gomoku, .. } =
        read_without_notice(include_str!("samples/settings-2.toml"));
    let setup = blocks.setup(Mode::Versus, 0);
    let hands =
        [setup.handling, setup.second_handling].map(|it| (it.das_millis, it.initial_actions as u8));
    assert_eq!(hands, [(100, 0), (250, 1)]);
    let terms = gomoku.terms_against_computer();
    assert_eq!((terms.name(Seat::One), terms.fouls_lose), (Some("李明"), true));
}

#[test]
fn settings_version_2_of_progress_and_music() {
    use fourfive_store::{BlockSkin, Day, GameKind};
    let Settings { welcomed, sound, display, gomoku, learning, .. } =
        read_without_notice(include_str!("samples/settings-2-progress.toml"));
    assert!(welcomed && gomoku.mark_threats && !sound.vibration);
    assert_eq!((sound.music.get(), display.skin), (15, BlockSkin::Neon));
    let (blocks, day) = (GameKind::Blocks, Day(20_819));
    assert_eq!((learning.step(blocks), learning.steps_done(blocks)), (29, &[0, 29][..]));
    let puzzles = learning.puzzles(GameKind::Gomoku);
    assert_eq!((puzzles.rating(), puzzles.tried, puzzles.best_rush), (Some(1234), 17, 21));
    assert_eq!((puzzles.daily_solved, learning.daily_sprint(day)), (day, Some(61_234)));
    let drilled = learning.drilled(fourfive_common::Habit::Holes).unwrap();
    assert_eq!((drilled.at_ms, drilled.lapses, drilled.occasions), (1_798_761_600_000, 40, 600));
}

#[test]
fn history_version_4_knows_which_game_had_help() {
    let home = Home::new();
    fs::write(home.folders.history_file(), include_bytes!("samples/history-4.sqlite")).unwrap();
    let helped = [1, 2].map(|id| match read_game(&home.folders, GameId(id), &mut Vec::new()) {
        Ok(Some((SavedGame { game: AnyGame::Gomoku(contest), .. }, _))) => contest.is_helped(),
        other => panic!("{other:?}"),
    });
    assert_eq!(helped, [false, true]);
}
