//! `book`: the opening book that the explorer shows.
//!
//! It has the 26 named openings on each board, and grows from there best first: the next position
//! is the one that two good players are likeliest to reach.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fourfive_gomoku::{Game, Move, Position, Rule, Size, Zone, spell_moves};
use fourfive_gomoku_engine::{Engine, Limits, Line, Question};
use rayon::prelude::*;

/// Each with its number of positions.
const BOARDS: [(Rule, Size, usize); 5] = [
    (Rule::Renju, Size::STANDARD, 330),
    (Rule::Freestyle, Size::STANDARD, 110),
    (Rule::Freestyle, Size::GO, 110),
    (Rule::Standard, Size::STANDARD, 110),
    (Rule::Caro, Size::STANDARD, 60),
];
/// Where each stone of a named opening lies.
const NAMED: [Zone; 3] = [Zone::Inside(1), Zone::Inside(3), Zone::Inside(5)];
const CONTINUATIONS: u8 = 4;
/// A move that is so much worse in chances is taken to be played a third as often.
const TEMPERATURE: f32 = 0.05;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write
    output: PathBuf,
    /// The nodes for each position
    #[arg(long, default_value_t = 400_000)]
    nodes: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let bar = crate::progress(BOARDS.iter().map(|&(.., positions)| positions).sum());
    let board = |&(rule, size, positions): &(Rule, Size, usize)| {
        let mut frontier = vec![(1.0, Game::new(Position::new(rule, size)))];
        let (mut seen, mut entries) = (HashSet::new(), Vec::new());
        while let Some((likelihood, game)) = frontier.pop().filter(|_| entries.len() < positions) {
            if game.outcome().is_some() || !seen.insert(game.position().canonical().key) {
                continue;
            }
            let lines = continuations(&game, args.nodes);
            let weight =
                |line: &Line| ((line.score.chance() - lines[0].score.chance()) / TEMPERATURE).exp();
            let total: f32 = lines.iter().map(weight).sum();
            for line in &lines {
                let mut next = game.clone();
                next.play(Move::Place(line.moves[0])).expect("the engine's moves are legal");
                let share =
                    if next.moves().len() <= NAMED.len() { 1.0 } else { weight(line) / total };
                frontier.push((likelihood * share, next));
            }
            frontier.sort_by(|(a, _), (b, _)| f32::total_cmp(a, b));
            entries.push(entry(&game, &lines));
            bar.inc(1);
        }
        entries.sort();
        entries.concat()
    };
    let book: String = BOARDS.par_iter().map(board).collect();
    bar.finish_and_clear();
    std::fs::write(&args.output, book).with_context(|| args.output.display().to_string())
}

fn continuations(game: &Game, nodes: u64) -> Vec<Line> {
    let (position, size) = (game.position(), game.position().size());
    let question = NAMED.get(game.moves().len()).map_or(Question::Fifths(CONTINUATIONS), |zone| {
        let points = size
            .points()
            .filter(|&point| zone.contains(point, size) && position.board().is_vacant(point));
        Question::Among(points.filter(|&point| position.representative(point) == point).collect())
    });
    let parts = if let Question::Among(points) = &question {
        points.len().div_ceil(CONTINUATIONS.into())
    } else {
        1
    };
    Engine::default()
        .assess(position, &question, &Limits::nodes(nodes * parts as u64), &mut |_| {})
        .lines
}

fn entry(game: &Game, lines: &[Line]) -> String {
    let moves = if game.moves().is_empty() { "-".into() } else { spell_moves(game.moves()) };
    let continuations =
        lines.iter().map(|line| format!(" {}:{:.0}", line.moves[0], 100.0 * line.score.chance()));
    let (rule, size) = (game.position().rule().name(), game.position().size().lines());
    format!("{rule} {size} {moves}{}\n", String::from_iter(continuations))
}
