use std::fs;

use fourfive_blocks::{Button, InitialActions};
use fourfive_gomoku::{Agent, Level, Rule};
use fourfive_store::{Control, KeySet, Notice, Settings, ThemeChoice};
use keyboard_types::Code;

use crate::Home;

pub(crate) fn home_with(bytes: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    fs::write(home.folders.settings_file(), bytes).unwrap();
    home
}

fn written(home: &Home) -> String {
    fs::read_to_string(home.folders.settings_file()).unwrap()
}

#[test]
fn changes_are_there_at_the_next_start() {
    let home = Home::new();
    let mut first = home.start();
    let notices = first.change(|settings| {
        settings.blocks.background = "C:\\图片\\\"a\"\n.png".into();
        settings.keys.bind(
            Control::Button(KeySet::Original, Button::Clockwise),
            0,
            Some(Code::ControlLeft),
        );
    });
    assert!(notices.is_empty());
    assert_eq!(home.start().settings, first.settings);
    assert!(written(&home).starts_with("version = 2\n"));
}

#[test]
fn a_save_keeps_comments_unknown_keys_and_another_copys_changes() {
    let home = home_with("# mine\ntheme = \"light\" # by day\nfuture = 3\n");
    let (mut one, mut other) = (home.start(), home.start());
    one.change(|settings| settings.theme = ThemeChoice::Dark);
    other.change(|settings| settings.effects = false);
    assert_eq!(
        written(&home),
        "# mine\ntheme = \"dark\" # by day\nfuture = 3\nversion = 2\neffects = false\n"
    );
}

#[test]
fn a_file_reads_alike_however_an_editor_saved_it() {
    let text = "version = 1\r\n[blocks]\r\nbackground = '我的背景图片.png'\r\n";
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(text).0.into_owned();
    for bytes in [text.into(), format!("\u{FEFF}{text}").into_bytes(), utf16, gbk] {
        let home = home_with(bytes);
        let running = home.start();
        assert_eq!(running.settings.blocks.background, "我的背景图片.png");
        assert!(running.notices().is_empty());
    }
}

#[test]
fn a_file_pasted_from_a_web_page_reads_like_a_clean_one() {
    let home = home_with("```toml\nversion = '1'\n[blocks]\ndas_ms\u{A0}= \"100\"\n```\n");
    let running = home.start();
    assert_eq!(running.settings.blocks.handling.das_ms.get(), 100);
    assert!(running.notices().is_empty());
}

#[test]
fn a_bad_value_is_named_and_costs_only_itself() {
    let home = home_with(
        "theme = 'dark'\neffects = 7\ngomoku = 1\n[blocks]\ndas_ms = 9000\n[keys]\nleft = ['Nope']",
    );
    let running = home.start();
    let expected = Settings { theme: ThemeChoice::Dark, ..Settings::default() };
    assert_eq!(running.settings, expected);
    let [Notice::BadSettings { keys, .. }] = &running.notices()[..] else { panic!() };
    assert_eq!(keys, &["effects", "blocks.das_ms", "gomoku", "keys.left"]);
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let home = Home::new();
    let damaged = [
        "This is a letter, and no settings.\n".repeat(100).into(),
        vec![0xFF, 0, 0x80],
        b"version = 'x'".to_vec(),
        vec![b'#'; 1 << 20],
    ];
    let mut kept = Vec::new();
    for bytes in &damaged {
        fs::write(home.folders.settings_file(), bytes).unwrap();
        let [Notice::SetAside { aside, .. }] = &home.start().notices()[..] else { panic!() };
        kept.push(aside.clone());
    }
    assert_eq!(kept.iter().map(|file| fs::read(file).unwrap()).collect::<Vec<_>>(), damaged);
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let newer = "version = 3\ntheme = 'sepia'\n";
    let home = home_with(newer);
    let mut running = home.start();
    assert!(matches!(running.notices()[..], [Notice::Newer { .. }]));
    running.change(|settings| settings.effects = false);
    drop(running);
    assert_eq!(written(&home), newer);
}

#[test]
fn a_change_that_the_disk_refused_is_told_once_and_saved_later() {
    let home = home_with("");
    let file = home.folders.settings_file();
    let writable = fs::metadata(&file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&file, read_only).unwrap();

    let mut running = home.start();
    assert!(matches!(
        running.change(|settings| settings.effects = false)[..],
        [Notice::CannotSave { .. }]
    ));
    assert!(running.change(|settings| settings.theme = ThemeChoice::Dark).is_empty());
    fs::set_permissions(&file, writable).unwrap();
    let expected = running.settings.clone();
    drop(running);
    assert_eq!(home.start().settings, expected);
}

#[test]
fn a_slip_is_named_by_its_line_costs_only_itself_and_stays_where_it_is() {
    let nested = format!("a = {}", "[".repeat(50_000));
    for slip in [
        "rule = renju",
        "rule = \"renju",
        "rule: 'renju'",
        "players = ['Ann', 'Bo'",
        "rule = “renju”",
        "size = 9",
        &nested,
    ] {
        let text = format!(
            "theme = 'dark'\n[gomoku]\nsize = 15\n{slip}\nlevel = 5\n[blocks]\ndas_ms = 90\n"
        );
        let home = home_with(&text);
        let mut running = home.start();
        let Settings { theme, gomoku, blocks, .. } = &running.settings;
        let read = (*theme, gomoku.size.get(), gomoku.level.get(), blocks.handling.das_ms.get());
        assert_eq!(read, (ThemeChoice::Dark, 15, 5, 90), "{slip}");
        assert!(
            matches!(&running.notices()[..], [Notice::BadLines { lines, .. }] if *lines == [4])
        );
        assert_eq!(written(&home), text);
        running.change(|settings| settings.effects = false);
        assert!(written(&home).contains(&format!("\n{slip}\n")) && !home.start().settings.effects);
    }
}

#[test]
fn a_slip_gives_way_to_a_new_choice_and_a_broken_heading_lends_its_keys_to_no_other_table() {
    let home = home_with("[gomoku]\nrule = renju\n[sound\nlevel = 7\n");
    let mut running = home.start();
    assert_eq!(running.settings, Settings::default());
    running.change(|settings| settings.gomoku.rule = Rule::Caro);
    assert!(
        written(&home).contains("# rule = renju\n")
            && written(&home).contains("[sound\nlevel = 7\n")
    );
    assert_eq!(home.start().settings.gomoku.rule, Rule::Caro);
}

#[test]
fn version_1_keeps_the_old_way_of_held_keys_only_for_whoever_chose_it() {
    let tables = "[sound]\n[display]\n[learning]\n[keys]\n[pad]\n";
    for (text, due) in [
        ("[blocks]\ncarry_held = true".into(), InitialActions::EveryPiece),
        (format!("version = 1\n{tables}[blocks]\ncarry_held = true"), InitialActions::Once),
        (format!("version = 1\n{tables}[blocks]\ncarry_held = false"), InitialActions::Off),
        (format!("version = 2\n{tables}[blocks]\ncarry_held = true"), InitialActions::EveryPiece),
        (String::new(), InitialActions::Once),
    ] {
        let home = home_with(&text);
        for _ in 0..2 {
            let mut running = home.start();
            assert_eq!(running.settings.blocks.handling.initial_actions(), due, "{text}");
            running.change(|settings| settings.effects ^= true);
        }
    }
}

#[test]
fn ones_own_name_is_not_that_of_a_seat() {
    let computer = Agent::Computer(Level::LOWEST);
    for (old, own) in [
        ("players = ['Bo', 'Ann']\nagents = ['level:2', 'person']", "Ann"),
        ("players = ['Ann', '']", "Ann"),
        ("players = ['Bo', 'Ann']", ""),
    ] {
        let home = home_with(format!("version = 1\n[gomoku]\n{old}"));
        home.start().change(|settings| settings.gomoku.players = ["Friend".into(), String::new()]);
        let gomoku = home.start().settings.gomoku.clone();
        assert_eq!(gomoku.terms_between([Agent::Person, computer]).names[0], own);
        assert_eq!(gomoku.terms_between([computer, Agent::Person]).names[1], own);
    }
}
