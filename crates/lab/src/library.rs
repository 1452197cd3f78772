//! Data for `tools/bench_library.py`, and its questions to the library.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow};
use fastrand::Rng;
use fourfive_disk::{Folders, open_library};
use fourfive_gomoku::{Game, Move, NamedOpening, Point, Position, Rule, Side, Size};
use fourfive_library::{Order, Query, Scope};
use pollster::block_on;

const PLAYERS: usize = 8000;
const EVENTS: usize = 4000;
const QUESTIONS: usize = 2000;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Writes a RenjuNet database of random games
    Database { file: PathBuf, games: u64 },
    /// Writes a RenLib library of random lines, with labels and comments
    Tree { file: PathBuf, megabytes: usize },
    /// Times the explorer and searches in a data folder into which so many of those games were imported
    Times { home: PathBuf, games: u64 },
}

pub(crate) fn run(command: &Command) -> Result<()> {
    match command {
        Command::Database { file, games } => database(BufWriter::new(File::create(file)?), *games),
        Command::Tree { file, megabytes } => {
            let mut bytes =
                b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF".to_vec();
            branch(
                &mut bytes,
                &mut vec![0x78],
                megabytes * 1_000_000,
                false,
                &mut Rng::with_seed(1),
            );
            Ok(std::fs::write(file, bytes)?)
        }
        Command::Times { home, games } => times(&Folders::at(home), *games),
    }
}

/// Each stone is near an earlier one, and the first few have favourites, as openings do.
fn game(number: u64) -> Game {
    let (rng, mut game) =
        (&mut Rng::with_seed(number), Game::new(Position::new(Rule::Renju, Size::STANDARD)));
    let (length, mut points) = (rng.usize(15..75), vec![Size::STANDARD.centre()]);
    game.play(Move::Place(points[0])).expect("the board is empty");
    while points.len() < length && game.outcome().is_none() {
        let mut favourite = Rng::with_seed(
            game.position().canonical().key.0 + u64::from(rng.u8(..).leading_ones()),
        );
        let rng = if points.len() < 10 && rng.u8(..20) > 0 { &mut favourite } else { &mut *rng };
        let near = points[rng.usize(..points.len())].offset(rng.i32(-1..=1), rng.i32(-1..=1));
        let near: Option<Point> = near.filter(|&point| game.position().foul(point).is_none());
        points.extend(near.filter(|&point| game.play(Move::Place(point)).is_ok()));
    }
    game
}

fn database(mut file: impl Write, games: u64) -> Result<()> {
    writeln!(
        file,
        r#"<?xml version="1.0"?><database><rules><rule id="1" name="RIF" category="1"/></rules><players>"#
    )?;
    for id in 0..PLAYERS {
        writeln!(file, r#"<player id="{id}" name="Player" surname="Nº{id}"/>"#)?;
    }
    writeln!(file, "</players><tournaments>")?;
    for id in 0..EVENTS {
        writeln!(
            file,
            r#"<tournament id="{id}" name="Cup {id}" start="{}-05-01" rule="1"/>"#,
            1985 + id / 100
        )?;
    }
    writeln!(file, "</tournaments><games>")?;
    let rng = &mut Rng::with_seed(0);
    for id in 0..games {
        let (game, [black, white]) = (game(id), [(); 2].map(|()| rng.usize(..PLAYERS)));
        let moves = Vec::from_iter(game.moves().iter().map(Move::to_string)).join(" ");
        let winner = game
            .outcome()
            .map_or(rng.usize(..3), |end| usize::from(end.winner == Some(Side::Black)));
        let (event, result) = (rng.usize(..EVENTS), ["0", "1", "0.5"][winner]);
        writeln!(
            file,
            r#"<game id="{id}" tournament="{event}" rule="1" black="{black}" white="{white}" bresult="{result}"><move>{moves}</move></game>"#
        )?;
    }
    Ok(writeln!(file, "</games></database>").and_then(|()| file.flush())?)
}

/// The last move of `line` and a tree under it, until there are `end` bytes. Its points are in the
/// central 7 x 7, so that many lines transpose.
fn branch(bytes: &mut Vec<u8>, line: &mut Vec<u8>, end: usize, has_sibling: bool, rng: &mut Rng) {
    let room = end.saturating_sub(bytes.len());
    let children =
        if line.len() == 30 || room < 8 { 0 } else { rng.usize(1..=room.ilog2().min(12) as usize) };
    let (has_label, has_comment) = (rng.u8(..5) == 0, rng.u8(..50) == 0);
    let flags =
        [(has_sibling, 0x80), (children == 0, 0x40), (has_comment, 0x08), (has_label, 0x01)];
    bytes.extend([
        line[line.len() - 1],
        flags.iter().map(|&(is_set, bit)| u8::from(is_set) * bit).sum(),
    ]);
    let parts: [(bool, &[u8]); 3] =
        [(has_label, b"\0\x01"), (has_comment, b"Black wins by fours.\0\0"), (has_label, b"a\0")];
    parts.into_iter().filter(|&(is_there, _)| is_there).for_each(|(_, part)| bytes.extend(part));
    let mut free = Vec::from_iter(
        (0..49).map(|cell| 0x45 + cell / 7 * 16 + cell % 7).filter(|code| !line.contains(code)),
    );
    rng.shuffle(&mut free);
    for (left, code) in (1..=children).rev().zip(free) {
        line.push(code);
        branch(bytes, line, bytes.len() + end.saturating_sub(bytes.len()) / left, left > 1, rng);
        line.pop();
    }
}

fn times(folders: &Folders, games: u64) -> Result<()> {
    let (mut library, rng) = (open_library(folders), &mut Rng::with_seed(2));
    let mut spans = [(); 3].map(|()| Vec::new());
    for _ in 0..QUESTIONS {
        let position = game(rng.u64(..games)).after(rng.usize(..12)).position().clone();
        let mut query = Query { rows: 0..100, ..Query::default() };
        match rng.u8(..6) {
            0 => query.players[0] = format!("no{}", rng.usize(..PLAYERS)),
            1 => query.event = format!("cup {}", rng.usize(..EVENTS)),
            2 => (query.from, query.winner) = (Some(rng.u32(1985..2025).to_string()), Some(None)),
            3 => query.opening = NamedOpening::all().nth(rng.usize(..26)),
            4 => query.position = Some(position.clone()),
            _ => query.rule = Some(Rule::Renju),
        }
        let best = Query {
            position: Some(position.clone()),
            order: Order::Best,
            rows: 0..5,
            ..Query::default()
        };
        let began = Instant::now();
        let explored = block_on(library.explore(&position, &Scope::All))
            .map_err(|fault| anyhow!("{fault:?}"))?;
        spans[0].push(began.elapsed());
        anyhow::ensure!(explored.tally.games > 0, "a game is missing");
        for (query, spans) in [best, query].iter().zip(&mut spans[1..]) {
            let began = Instant::now();
            block_on(library.search(query)).map_err(|fault| anyhow!("{fault:?}"))?;
            spans.push(began.elapsed());
        }
    }
    for (name, mut spans) in ["explorer", "best games", "search"].into_iter().zip(spans) {
        spans.sort();
        let [median, tail, most] =
            [50, 99, 100].map(|share| spans[(QUESTIONS * share / 100).min(QUESTIONS - 1)]);
        println!(
            "{name}: {median:.2?} median, {tail:.2?} at the 99th percentile, {most:.2?} at most"
        );
    }
    Ok(())
}
