//! A file of openings for a match: one move list on each line.

use std::fs::File;
use std::path::Path;

use fourfive_gomoku::{Game, Position, decode_text};
use fourfive_store::{Cause, FileError, OpeningsFlaw as Flaw};

use crate::files;

const MOST_MEGABYTES: usize = 8;
const MOST_OPENINGS: usize = 100_000;

/// Reads at least one opening, each played from `start`. Blank lines, and whatever follows a `#`,
/// are skipped.
pub fn read_openings(path: &Path, start: &Position) -> Result<Vec<Game>, FileError> {
    File::open(path)
        .and_then(|file| files::read_within(file, MOST_MEGABYTES << 20))
        .map_err(Cause::CannotRead)
        .and_then(|bytes| parse(&bytes, start).map_err(Cause::BrokenOpenings))
        .map_err(|cause| FileError { name: path.display().to_string(), cause })
}

fn parse(bytes: &[u8], start: &Position) -> Result<Vec<Game>, Flaw> {
    let text = decode_text(bytes).replace("\r\n", "\n");
    let lists = text.split(['\r', '\n']).map(|line| line.split('#').next().unwrap_or("").trim());
    let lists = (1..).zip(lists).filter(|(_, list)| !list.is_empty());
    let opening = |(line, list)| {
        let mut game = Game::new(start.clone());
        game.play_list(list).map_err(|fault| Flaw::BadMove(line, fault))?;
        if game.outcome().is_some() { Err(Flaw::GameOver(line)) } else { Ok(game) }
    };
    match lists.clone().count() {
        count if count > MOST_OPENINGS || bytes.len() > MOST_MEGABYTES << 20 => {
            Err(Flaw::TooLarge { megabytes: MOST_MEGABYTES, count: MOST_OPENINGS })
        }
        0 => Err(Flaw::Empty),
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
    assert!(matches!(read("h8\r\n\r\nh8h8"), Err(Flaw::BadMove(3, _))));
    assert!(matches!(read("h8a1h9a2h10a3h11a4h12"), Err(Flaw::GameOver(1))));
    assert!(matches!(read("# none\n"), Err(Flaw::Empty)));
    assert!(matches!(read(&"h8\n".repeat(MOST_OPENINGS + 1)), Err(Flaw::TooLarge { .. })));
}
