use fourfive_blocks::{Button, Game, Input, Micros, Mode, Setup};
use fourfive_gomoku::{Contest, Point, Position, Rule, Seat, Size, Step, Terms};
use fourfive_jobs::Program;
use fourfive_text::Language;
use jiff::Timestamp;

use super::*;
use crate::{AnyGame, Bounded, Seating};

const STAMP: Stamp = Stamp {
    began_at: Timestamp::constant(1_700_000_000, 0),
    played_at: Timestamp::constant(1_700_000_060, 0),
    given_up: false,
    retry: true,
};

fn contest(moves: &str) -> Contest {
    let mut terms = Terms::new(Position::new(Rule::Renju, Size::STANDARD));
    terms.names = ["李明".into(), "a\n\"b".into()];
    let mut contest = Contest::new(terms);
    for point in moves.split_whitespace() {
        contest.take(Step::Point(Point::from_name(point).unwrap())).unwrap();
    }
    contest
}

fn gomoku(moves: &str) -> AnyGame {
    AnyGame::Gomoku(contest(moves).into())
}

fn sprint(buttons: &[Button]) -> AnyGame {
    let mut game = Game::new(Setup::new(Mode::Sprint, 5));
    for &button in buttons {
        game.advance(Micros::from_secs(4));
        game.input(Input::Press(button));
        game.input(Input::Release(button));
    }
    AnyGame::Blocks(game.into())
}

fn file_of(games: &[AnyGame], settings: &Settings) -> String {
    let mut writer = BackupWriter::default();
    games.iter().for_each(|game| writer.add(STAMP, PackedGame::new(game)));
    writer.finish(settings).0
}

fn read(bytes: &[u8]) -> (Vec<PackedGame>, Restored) {
    let mut backup = Backup::open(bytes).unwrap();
    let games = Vec::from_iter(backup.by_ref().map(|(stamp, saved)| {
        assert!(stamp == STAMP && saved.is_retry);
        PackedGame::new(&saved.game)
    }));
    (games, backup.finish())
}

#[test]
fn a_backup_reads_back_however_an_editor_has_saved_it() {
    let games = [gomoku("h8 i9"), sprint(&[Button::Drop])];
    let file = file_of(&games, &Settings::default());
    let wide = format!("\u{FEFF}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let narrow = [&file, &file.replace('\n', "\r\n"), &format!("\u{FEFF}\n{}", file.trim())];
    for bytes in narrow.map(|text| text.clone().into_bytes()).into_iter().chain([wide]) {
        let (read, restored) = read(&bytes);
        assert_eq!((read, restored.unreadable), (games.each_ref().map(PackedGame::new).into(), 0));
    }
}

#[test]
fn damage_costs_only_the_games_that_it_touches() {
    let file = file_of(&[gomoku("h8"), gomoku("h8 i9"), gomoku("h8 g7")], &Settings::default());
    let mut garbled = file.clone().into_bytes();
    garbled[file.find("i9/").unwrap()] = 0xFF;
    let cut_at_a_line = &file[..file.trim_end().rfind('\n').unwrap()];
    let cut = [cut_at_a_line.as_bytes(), &file.as_bytes()[..file.len() - 9]];
    for (bytes, line) in [(&garbled[..], 3), (cut[0], 4), (cut[1], 4)] {
        let (games, restored) = read(bytes);
        assert_eq!((games.len(), &games[0]), (2, &PackedGame::new(&gomoku("h8"))));
        let told = restored.describe(&Text::new(Language::English));
        assert!(
            told.contains("1 game could not") && told.contains(&format!("line {line}")),
            "{told}"
        );
    }
}

#[test]
fn another_kind_of_file_is_refused_with_its_cause() {
    for (file, flaw) in [
        ("", BackupFlaw::NotABackup),
        ("(;GM[4])", BackupFlaw::NotABackup),
        (r#"{"fourfive_backup":1,"ga"#, BackupFlaw::BadHeader),
        (r#"{"fourfive_backup":3}"#, BackupFlaw::Newer),
    ] {
        assert!(matches!(Backup::open(file.as_bytes()), Err(found) if found == flaw));
    }
}

#[test]
fn a_game_is_known_again_after_more_play_and_kept_apart_after_other_play() {
    let mut resigned = contest("h8 i9");
    resigned.resign(Seat::One);
    let resigned = AnyGame::Gomoku(resigned.into());
    let (drop, left) = (Button::Drop, Button::Left);
    for (theirs, ours, kinship) in [
        (gomoku("h8 i9"), gomoku("h8 i9"), Kinship::Known),
        (gomoku("h8"), gomoku("h8 i9"), Kinship::Known),
        (gomoku("h8 i9"), gomoku("h8"), Kinship::Further),
        (gomoku("h8 i9"), gomoku("h8 g7"), Kinship::Apart),
        (resigned.clone(), gomoku("h8 i9"), Kinship::Further),
        (resigned, gomoku("h8 i9 j9"), Kinship::Apart),
        (sprint(&[drop]), sprint(&[drop, left]), Kinship::Known),
        (sprint(&[drop, left]), sprint(&[drop]), Kinship::Further),
        (sprint(&[drop, left]), sprint(&[drop, drop]), Kinship::Apart),
    ] {
        assert_eq!(Kinship::of(&theirs.clone(), &ours), kinship, "{:?}", theirs.summary());
    }
}

#[test]
fn choices_and_progress_merge_and_no_program_comes_along() {
    let (mut theirs, mut ours) = (Settings::default(), Settings::default());
    theirs.blocks.handling.das_ms = Bounded::clamped(83);
    theirs.blocks.outside_bot = "/bin/bot".into();
    theirs.gomoku.add_engine(Program("/bin/engine".into()));
    theirs.gomoku.seat(Seat::Two, Seating::outside(Program("/bin/engine".into())));
    (theirs.learning.blocks_step, ours.learning.blocks_step) =
        (Bounded::clamped(2), Bounded::clamped(5));
    (theirs.learning.missed_wins, ours.learning.missed_wins) = (vec!["a".into()], vec!["b".into()]);
    ours.sound.mute = true;
    let mut due = ours.clone();
    due.blocks.handling.das_ms = Bounded::clamped(83);
    due.learning.missed_wins = vec!["b".into(), "a".into()];

    let honest = file_of(&[], &theirs);
    assert!(!honest.contains("/bin/"));
    let settings = serde_json::to_value(&theirs).unwrap();
    let forged = json(&Header { fourfive_backup: 1, games: 0, library_lines: 0, settings });
    for file in [&honest, &honest, &forged] {
        read(file.as_bytes()).1.merge_settings(&mut ours);
        assert_eq!(ours, due);
    }
}

#[test]
fn rule_sets_of_one_name_are_both_kept_and_the_further_training() {
    use fourfive_blocks::Rules;

    let (mut theirs, mut ours) = (Settings::default(), Settings::default());
    theirs.blocks.save_rules(&crate::NamedRules::new("Mine", Rules::RETRO));
    ours.blocks.save_rules(&crate::NamedRules::new("Mine", Rules::LEAGUE));
    theirs.training.set_record("finesse", [9, 5, 1, 3].into());
    theirs.training.set_record("downstack", [1, 1, 1, 1].into());
    ours.training.set_record("downstack", [4, 2, 0, 2].into());
    for _ in 0..2 {
        read(file_of(&[], &theirs).as_bytes()).1.merge_settings(&mut ours);
        let sets = Vec::from_iter(ours.blocks.rule_sets().map(|own| (own.name, own.rules)));
        assert_eq!(sets, [("Mine".into(), Rules::LEAGUE), ("Mine 2".into(), Rules::RETRO)]);
        assert_eq!(["finesse", "downstack"].map(|name| ours.training.record(name).tried), [9, 4]);
    }
}
