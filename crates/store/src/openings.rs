//! A file of openings for a match: one move list on each line.

use std::fs::File;
use std::io;
use std::path::Path;

use fourfive_gomoku::{Game, MoveListError, Position, decode_text};
use fourfive_text::{Describe, Text, tr};

use crate::disk;

const MOST_MEGABYTES: usize = 8;
const MOST_OPENINGS: usize = 100_000;

/// Why a file of openings cannot be used.
#[derive(Debug)]
pub struct OpeningsError {
    name: String,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    CannotRead(io::Error),
    Empty,
    TooLarge,
    BadMove(usize, MoveListError),
    GameOver(usize),
}

impl Describe for OpeningsError {
    fn describe(&self, text: &Text) -> String {
        let at_line =
            |&line: &usize, fault| tr!(text, "fault-at-line", number = line, fault = fault);
        let cause = match &self.cause {
            Cause::CannotRead(cause) => cause.describe(text),
            Cause::Empty => tr!(text, "record-empty"),
            Cause::TooLarge => {
                tr!(text, "openings-too-large", megabytes = MOST_MEGABYTES, count = MOST_OPENINGS)
            }
            Cause::BadMove(line, fault) => at_line(line, fault.describe(text)),
            Cause::GameOver(line) => at_line(line, tr!(text, "openings-game-over")),
        };
        tr!(text, "cannot-read", file = &self.name, cause = cause)
    }
}

/// Reads at least one opening, each played from `start`. Blank lines, and whatever follows a `#`,
/// are skipped.
pub fn read_openings(path: &Path, start: &Position) -> Result<Vec<Game>, OpeningsError> {
    File::open(path)
        .and_then(|file| disk::read_within(file, MOST_MEGABYTES << 20))
        .map_err(Cause::CannotRead)
        .and_then(|bytes| parse(&bytes, start))
        .map_err(|cause| OpeningsError { name: path.display().to_string(), cause })
}

fn parse(bytes: &[u8], start: &Position) -> Result<Vec<Game>, Cause> {
    let text = decode_text(bytes).replace("\r\n", "\n");
    let lists = text.split(['\r', '\n']).map(|line| line.split('#').next().unwrap_or("").trim());
    let lists = (1..).zip(lists).filter(|(_, list)| !list.is_empty());
    let opening = |(line, list)| {
        let mut game = Game::new(start.clone());
        game.play_list(list).map_err(|fault| Cause::BadMove(line, fault))?;
        if game.outcome().is_some() { Err(Cause::GameOver(line)) } else { Ok(game) }
    };
    match lists.clone().count() {
        count if count > MOST_OPENINGS || bytes.len() > MOST_MEGABYTES << 20 => {
            Err(Cause::TooLarge)
        }
        0 => Err(Cause::Empty),
        _ => lists.map(opening).collect(),
    }
}

#[test]
fn openings_are_read_as_people_save_them_and_a_bad_one_is_placed() {
    use fourfive_gomoku::{Rule, Size};
    let start = Position::new(Rule::Freestyle, Size::STANDARD);
    let read = |text: &str| parse(text.as_bytes(), &start);
    let openings = read("\u{FEFF}# mine\r\nH8, i9\r\n\r\nb9e7 # edge\rh8").unwrap();
    assert_eq!(Vec::from_iter(openings.iter().map(|game| game.moves().len())), [2, 2, 1]);
    assert!(matches!(read("h8\r\n\r\nh8h8"), Err(Cause::BadMove(3, _))));
    assert!(matches!(read("h8a1h9a2h10a3h11a4h12"), Err(Cause::GameOver(1))));
    assert!(matches!(read("# none\n"), Err(Cause::Empty)));
    assert!(matches!(read(&"h8\n".repeat(MOST_OPENINGS + 1)), Err(Cause::TooLarge)));
}
