//! `tournament`, `admin`, and `join` at a club, between processes on loopback.

use std::thread;

use super::rooms::Server;
use super::*;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn machines_finish_each_system_with_the_table_that_show_prints() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, "127.0.0.1:0");
    let run = |line: &str| run_in(&home, &words(line), b"");
    for (system, games) in [("round-robin", 3), ("arena --rounds 1", 1)] {
        let create = format!(
            "tournament create {} --game gomoku --size 9 --system {system} --players 4 --json",
            server.url
        );
        let link = run(&create).json()["link"].as_str().unwrap().to_owned();
        run(&format!("tournament export {link} games.sgf")).fails_naming(&["no finished game"]);
        let join = format!("join {link} --computer 1 --json");
        let tables = thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(|| run(&join).json())).map(|it| it.join().unwrap())
        });
        let table = run(&format!("tournament show {link} --json")).json();
        assert!(tables.iter().all(|own| *own == table) && table["finished"] == true);
        let rows = table["standings"].as_array().unwrap();
        assert!(rows.iter().all(|row| row["games"] == games && row["bot"] == true), "{table}");
        assert_eq!(
            rows.iter().map(|row| row["points"].as_f64().unwrap()).sum::<f64>(),
            2.0 * f64::from(games)
        );

        run(&join).fails_naming(&["too late"]);
        run(&format!("room show {link}")).fails_naming(&["tournament show"]);
        run(&format!("tournament export {link} table.txt")).fails_naming(&[".csv"]);
        run(&format!("tournament export {link} table.CSV --json")).json();
        assert!(
            std::fs::read_to_string(home.path().join("table.CSV"))
                .unwrap()
                .contains("Fourfive L1 4,")
        );
    }
    run(&format!("tournament show {}/?tournament={}", server.url, "0".repeat(32)))
        .fails_naming(&["no tournament"]);
    run(&format!(
        "tournament create {} --game blocks --system swiss --players 4 --minutes 5",
        server.url
    ))
    .fails_naming(&["arena"]);
}

#[test]
fn bots_are_paired_under_accounts_that_the_admin_can_ban_and_back_up() {
    let home = TempDir::new().unwrap();
    let run = |line: &str| run_in(&home, &words(line), b"");
    run("admin ban Deep").fails_naming(&["no server has used"]);
    let server = Server::start(&home, "127.0.0.1:0");
    let join = |name: &str, password: &str| {
        let line =
            format!("join {} --pair renju --computer 1 --name {name} --json --lang en", server.url);
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfive"));
        command
            .args(words(&line))
            .env("FOURFIVE_HOME", home.path())
            .env("FOURFIVE_PASSWORD", password);
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    };
    let [one, other] = thread::scope(|scope| {
        ["Deep", "Wide"]
            .map(|name| scope.spawn(move || join(name, "long enough")))
            .map(|it| it.join().unwrap())
    });
    assert!(
        one.json() == other.json()
            && one.json()["finished"] == true
            && one.err.contains("recovery code")
    );

    join("Deep", "another one").fails_naming(&["password is wrong"]);
    assert_eq!(run("admin ban deep --json").json()["banned"], true);
    join("Deep", "long enough").fails_naming(&["banned"]);
    run("admin rename Wide deep").fails_naming(&["has that name"]);
    run("admin unban Nobody").fails_naming(&["Nobody"]);
    assert_eq!(
        run("admin reset-password Wide --json").json()["recovery_code"].as_str().unwrap().len(),
        39
    );
    assert_eq!(run("admin invite --count 3").out.lines().count(), 3);

    let rows = run("admin backup copy.sqlite --json").json();
    run("admin backup copy.sqlite").fails_naming(&["copy.sqlite", "exists"]);
    run("admin backup server.sqlite").fails_naming(&["server.sqlite"]);
    run("admin restore copy.sqlite").fails_naming(&["in use"]);
    run("admin restore history.sqlite --database new.sqlite").fails_naming(&["history.sqlite"]);
    assert_eq!(run("admin restore copy.sqlite --database new.sqlite --json").json(), rows);
}

#[test]
fn a_database_or_a_bus_that_is_of_no_use_is_named_without_its_password() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (flags, cause) in [
        (format!("--database postgres://me:hunter2@{closed}/db"), "PostgreSQL"),
        (format!("--database mysql://me:hunter2@{closed}/db"), "postgres://"),
        (format!("--database postgres:/me:hunter2@{closed}/db"), "postgres://"),
        (format!("--bus redis://:hunter2@{closed}"), "--database"),
    ] {
        let refused = run(&words(&format!("serve --listen 127.0.0.1:0 {flags}")));
        refused.fails_naming(&[cause]);
        assert!(!refused.err.contains("hunter2"), "{}", refused.err);
    }
}
