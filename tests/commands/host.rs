//! The host's end of the Gomocup protocol, against engines that are shell scripts.

use std::io::Read;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use fourfive_arena::CLOCK;
use fourfive_arena::gomocup::OutsideEngine;
use fourfive_gomoku::{Game, Position, Rule, Size};
use fourfive_gomoku_engine::Limits;
use fourfive_jobs::Program;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run_in;

const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-fourfive");
const PATIENCE: Duration = Duration::from_secs(30);

/// An engine that takes the first free point, and whose board nothing but `restart` can clear. It
/// notes each command in `heard`.
fn forgetful(home: &TempDir, restart: &str) -> String {
    let script = format!(
        r#"cd "${{0%/*}}"; stones=' '
        put() {{ case $stones in *" $1 "*) echo "ERROR $1 is taken";; esac; stones="$stones$1 "; }}
        move() {{
            n=0; while case $stones in *" $((n % 15)),$((n / 15)) "*) ;; *) false;; esac; do n=$((n + 1)); done
            put $((n % 15)),$((n / 15)); echo $((n % 15)),$((n / 15))
        }}
        while read -r line; do
            set -- ${{line%?}}
            case $1 in [A-Z]*) echo $1 >> heard;; esac
            case $1 in
                START) echo OK;; RESTART) {restart};; END) exit;;
                BEGIN|DONE) move;; TURN) put $2; move;; *,*) put ${{1%,*}};;
            esac
        done"#
    );
    let path = home.path().join("engine.sh");
    fs::write(&path, script).unwrap();
    format!("/bin/sh '{}'", path.display())
}

fn heard(home: &TempDir) -> String {
    let all = fs::read_to_string(home.path().join("heard")).unwrap();
    Vec::from_iter(all.lines().filter(|word| !["INFO", "DONE"].contains(word))).join(" ")
}

fn match_args<'a>(a: &'a str, flags: &'a str) -> Vec<&'a str> {
    let start = ["gomoku", "match", "--json", "--nodes", "500", "--a", a, "--b", PBRAIN];
    start.into_iter().chain(flags.split(' ')).collect()
}

fn play(home: &TempDir, a: &str, flags: &str) -> Value {
    run_in(home, &match_args(a, flags), b"").json()
}

#[test]
fn each_game_begins_on_an_empty_board_whatever_the_engine_makes_of_restart() {
    for (restart, launches) in
        [("stones=' '; echo MESSAGE hm; echo OK", 1), ("echo UNKNOWN", 4), ("exit", 4), (":", 4)]
    {
        let home = TempDir::new().unwrap();
        let result = play(&home, &forgetful(&home, restart), "--games 4");
        assert_eq!(result["forfeits"], json!({ "a": 0, "b": 0 }), "{restart}");
        assert_eq!(heard(&home).split(' ').filter(|&word| word == "START").count(), launches);
    }
}

#[test]
fn an_undo_a_pass_or_another_rule_clears_the_engines_board_first() {
    let home = TempDir::new().unwrap();
    let mut engine = OutsideEngine::new(Program(forgetful(&home, "stones=' '; echo OK")));
    for (rule, moves, reply) in [
        (Rule::Renju, "h8", "a15"),
        (Rule::Renju, "h8 a15 i9", "b15"),
        (Rule::Renju, "h8 a15 j9", "b15"),
        (Rule::Renju, "h8 a15 j9 b15 pass", "c15"),
        (Rule::Renju, "", "a15"),
        (Rule::Caro, "a15 h8", "b15"),
    ] {
        let mut game = Game::new(Position::new(rule, Size::STANDARD));
        game.play_list(moves).unwrap();
        assert_eq!(
            engine.choose(&game, &Limits::time(PATIENCE, CLOCK)).unwrap().to_string(),
            reply
        );
    }
    let expected = "START TURN TURN RESTART BOARD RESTART BOARD RESTART BEGIN END START BOARD";
    assert_eq!(heard(&home), expected);
}

#[test]
fn an_engine_that_cannot_be_started_again_forfeits_the_rest_and_every_game_is_recorded() {
    let home = TempDir::new().unwrap();
    let script = "mkdir ran || exit; read -r start; echo OK; read -r info";
    fs::write(home.path().join("once.sh"), script).unwrap();
    let result = play(&home, "/bin/sh once.sh", "--games 6 --parallel 2 --sgf games.sgf");
    assert_eq!((&result["losses"], &result["forfeits"]), (&json!(6), &json!({ "a": 6, "b": 0 })));
    let games = fs::read_to_string(home.path().join("games.sgf")).unwrap();
    assert_eq!(["RE[B+", "RE[W+"].map(|result| games.matches(result).count()), [3, 3], "{games}");
}

#[test]
fn games_are_added_to_an_sgf_and_to_nothing_else() {
    let home = TempDir::new().unwrap();
    let (earlier, book) = ("\u{FEFF}( ;GM[4];B[hh])\n", "h8i9\n");
    fs::write(home.path().join("games.sgf"), earlier).unwrap();
    fs::write(home.path().join("book.txt"), book).unwrap();
    play(&home, PBRAIN, "--games 2 --size 5 --sgf games.sgf");
    let games = fs::read_to_string(home.path().join("games.sgf")).unwrap();
    assert!(games.starts_with(earlier) && games.matches("GM[4]").count() == 3, "{games}");
    run_in(&home, &match_args(PBRAIN, "--openings book.txt --sgf book.txt"), b"")
        .fails_naming(&["book.txt", "not SGF"]);
    assert_eq!(fs::read_to_string(home.path().join("book.txt")).unwrap(), book);
}

/// Writes `wrapper.sh`, whose child does `deed` when asked to move and then hangs. Both hold a pipe
/// open, so the receiver hears once when the child has been asked, and again when both are gone.
fn wrapped(home: &TempDir, deed: &str) -> Receiver<()> {
    let pipe = home.path().join("alive");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!(
        "mkdir ran || exit; exec 3> alive
        (while read -r line; do case $line in
            START*) echo OK;; DONE*|TURN*) echo >&3; {deed}; exec /bin/sleep 100;;
        esac; done)
        echo wrapper done"
    );
    fs::write(home.path().join("wrapper.sh"), script).unwrap();
    let (tell, news) = mpsc::channel();
    thread::spawn(move || {
        let mut pipe = fs::File::open(pipe).unwrap();
        pipe.read_exact(&mut [0]).unwrap();
        tell.send(()).unwrap();
        pipe.read_to_end(&mut Vec::new()).unwrap();
        tell.send(()).unwrap();
    });
    news
}

#[test]
fn an_engine_behind_a_wrapper_ends_with_its_forfeit() {
    let home = TempDir::new().unwrap();
    let news = wrapped(&home, "echo ERROR");
    assert_eq!(play(&home, "/bin/sh wrapper.sh", "--games 2")["forfeits"]["a"], 2);
    assert_eq!([(); 2].map(|()| news.recv_timeout(PATIENCE)), [Ok(()); 2]);
}

#[test]
fn an_engine_behind_a_wrapper_ends_when_the_match_is_interrupted_or_killed() {
    for signal in ["INT", "KILL"] {
        let home = TempDir::new().unwrap();
        let news = wrapped(&home, ":");
        let mut host = Command::new(env!("CARGO_BIN_EXE_fourfive"))
            .args(match_args("/bin/sh wrapper.sh", "--games 2"))
            .current_dir(&home)
            .env("FOURFIVE_HOME", home.path())
            .stdout(Stdio::null())
            .process_group(0)
            .spawn()
            .unwrap();
        let asked = news.recv_timeout(PATIENCE);
        // A terminal signals the whole group. Under `nohup` and its kin, INT is ignored.
        let kill = format!("kill -{signal} -{0}; kill -TERM {0}", host.id());
        Command::new("/bin/sh").args(["-c", &kill]).status().unwrap();
        host.wait().unwrap();
        assert_eq!([asked, news.recv_timeout(PATIENCE)], [Ok(()); 2], "{signal}");
    }
}
