//! A writer is killed outright at many instants. What it had reported saved must be there.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use fourfive_disk::Folders;
use fourfive_store::Store;

use crate::{Home, Running, gomoku};

const WRITER_HOME: &str = "FOURFIVE_TEST_WRITER_HOME";

/// The test runs itself again, as a child process, to be the writer.
#[test]
fn a_killed_writer_leaves_the_old_state_or_the_new() {
    if let Some(folder) = env::var_os(WRITER_HOME) {
        write_until_killed(&Folders::at(folder));
    }
    for round in 0..30 {
        let home = Home::new();
        let mut writer = Command::new(env::current_exe().unwrap())
            .args([
                "--exact",
                "killed::a_killed_writer_leaves_the_old_state_or_the_new",
                "--nocapture",
            ])
            .env(WRITER_HOME, home.folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
        // Some rounds strike while the files are being created, and the others during saves.
        lines
            .find(|line| line.ends_with(if round % 2 == 0 { "starting" } else { "saved 1" }))
            .unwrap();
        thread::sleep(Duration::from_micros(round * 450));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let reported = lines.filter_map(|line| line.strip_prefix("saved ")?.parse().ok()).last();
        let reported: usize = reported.unwrap_or(round as usize % 2);

        let running = home.start();
        assert!(running.notices().is_empty());
        let in_history =
            home.move_lists().first().map_or(0, |moves| moves.matches(char::is_alphabetic).count());
        let in_settings = running.settings.blocks.background.len();
        for found in [in_history, in_settings] {
            assert!([reported, reported + 1].contains(&found), "{found} after {reported}");
        }
    }
}

fn write_until_killed(folders: &Folders) {
    println!("starting");
    let mut running = Running::new(folders);
    let slot = running.store.new_slot();
    // The colours go in pairs along each row, which makes no five.
    let row = |row: usize| {
        (0..16).map(move |index| {
            format!(
                "{}{}",
                (b'a' + ((index / 4 * 4 + [0, 2, 1, 3][index % 4]) ^ (row % 2 * 2)) as u8) as char,
                row + 1
            )
        })
    };
    let points: Vec<String> = (0..19).flat_map(row).collect();
    for count in 1..=points.len() {
        running.store.save(slot, gomoku(&points[..count].concat()));
        running.change(|settings| settings.blocks.background = "x".repeat(count));
        println!("saved {count}");
    }
    thread::sleep(Duration::from_secs(60));
    panic!("nobody killed the writer");
}
