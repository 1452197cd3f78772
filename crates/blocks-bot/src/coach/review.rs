//! Going through a game: a quick look at every piece, and then a hard one at the worst.

use std::collections::BTreeMap;

use fourfive_arena::{Grade, Stop};
use fourfive_blocks::{Agent, Board, PlayedPiece, Seat, Spin, Well, finesse};
use rayon::prelude::*;

use super::judge::Judge;
use super::{Mistake, Reason};
use crate::Move;

const NODES_FOR_A_GLANCE: u64 = 15_000;
const NODES_FOR_A_HARD_LOOK: u64 = 100_000;
const MOST_HARD_LOOKS: usize = 20;
/// With no fault to name, a move must cost so many times as much to be mentioned.
const LEAST_WEIGHT_UNPROVED: f32 = 2.8;
/// That of a missed perfect clear, or of a whole game's finesse in a race.
const HIGH_WEIGHT: f32 = 5.0;
/// The graph is filled in by so many pieces at a time.
const STRIDE: usize = 8;

/// What is known of a game so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The room in the well, from 0 to 1, as each piece that has been seen appeared. A hole takes as
    /// much of it as a row does.
    pub room: Vec<f32>,
    /// Those that mattered most, the worst first.
    pub mistakes: Vec<Mistake>,
    /// From 0 to 1, which it reaches unless it is stopped.
    pub progress: f32,
}

impl Review {
    /// More moments than this are not remembered by anyone.
    pub const MOST_MISTAKES: usize = 5;
    /// Of a longer game, only the end is worth the wait.
    pub const MOST_PIECES: usize = 3000;
}

/// Reviews the `pieces` that `seat` played, on all cores. `report` hears of the review as it grows.
/// The result is the same on every run.
pub fn review(
    pieces: &[PlayedPiece],
    seat: Seat,
    stop: &Stop,
    mut report: impl FnMut(&Review),
) -> Review {
    let (mut review, mut suspects) = (Review::default(), Vec::new());
    for stride in pieces.chunks(STRIDE).take_while(|_| !stop.is_raised()) {
        suspects.par_extend(stride.par_iter().filter_map(|piece| Some((suspicion(piece)?, piece))));
        review.room.extend(stride.iter().map(|piece| room(&piece.well)));
        review.progress = 0.6 * review.room.len() as f32 / pieces.len() as f32;
        report(&review);
    }
    suspects.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    suspects.truncate(MOST_HARD_LOOKS);

    let is_person = pieces
        .first()
        .is_some_and(|piece| piece.well.setup().agents[seat as usize] == Agent::Person);
    let mut mistakes = Vec::from_iter(worst_finesse(pieces).filter(|_| is_person));
    for pair in suspects.chunks(2).take_while(|_| !stop.is_raised()) {
        mistakes.par_extend(pair.par_iter().filter_map(|&(_, piece)| mistake(piece)));
        review.progress += 0.39 * pair.len() as f32 / suspects.len() as f32;
        report(&review);
    }
    if !stop.is_raised() {
        mistakes.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        mistakes.truncate(Review::MOST_MISTAKES);
        (review.mistakes, review.progress) = (mistakes, 1.0);
    }
    review
}

/// Judges `again`, which is a second try at the piece of `mistake`.
pub fn retry(mistake: &Mistake, again: &PlayedPiece) -> Grade {
    let (judge, mv) = (Judge::new(&again.well), move_of(again));
    if matches!(mistake.reason, Reason::Finesse(..)) {
        return match (mv.is_like(mistake.played), again.has_finesse_fault) {
            (true, true) => Grade::Same,
            (true, false) => Grade::Best,
            (false, _) => Grade::NoBetter,
        };
    }
    let lead = |better, over| {
        judge.gain(&[better], over, NODES_FOR_A_HARD_LOOK).map_or(0.0, |(gain, _)| gain)
    };
    let is_perfect_clear = matches!(mistake.reason, Reason::MissedPerfectClear(_));
    match mv {
        _ if mv.is_like(mistake.played) => Grade::Same,
        _ if is_perfect_clear && judge.missed_perfect_clear(mv).is_none() => Grade::Best,
        _ if !is_perfect_clear && lead(mistake.better, mv) < 0.4 => Grade::Best,
        _ if lead(mv, mistake.played) >= 0.4 => Grade::Better,
        _ => Grade::NoBetter,
    }
}

fn move_of(piece: &PlayedPiece) -> Move {
    Move { placement: piece.placement, spin: piece.clear.map_or(Spin::None, |clear| clear.spin) }
}

fn room(well: &Well) -> f32 {
    let board = well.board();
    let covered = |x| {
        let column = Vec::from_iter(board.tiles().filter(|(cell, _)| cell.x == x));
        column.last().map_or(0, |(top, _)| top.y as usize + 1 - column.len())
    };
    let taken = board.height() + (0..Board::WIDTH as i8).map(covered).sum::<usize>();
    (1.0 - taken as f32 / Board::HEIGHT as f32).max(0.0)
}

/// How bad the piece looks at a glance, if it is worth a second look.
fn suspicion(piece: &PlayedPiece) -> Option<f32> {
    let (judge, played) = (Judge::new(&piece.well), move_of(piece));
    if judge.missed_perfect_clear(played).is_some() {
        return Some(HIGH_WEIGHT);
    }
    judge
        .gain(&judge.moves, played, NODES_FOR_A_GLANCE)
        .map(|(gain, _)| gain)
        .filter(|&gain| gain >= 0.6)
}

fn mistake(piece: &PlayedPiece) -> Option<Mistake> {
    let (judge, played, number) = (Judge::new(&piece.well), move_of(piece), piece.number);
    if let Some(plan) = judge.missed_perfect_clear(played) {
        let (better, reason) = (plan.first()?, Reason::MissedPerfectClear(plan));
        return Some(Mistake {
            number,
            played,
            better,
            weight: HIGH_WEIGHT,
            reason,
            cells: Vec::new(),
        });
    }
    let weigh = |among: &[Move], least: f32| {
        let (weight, better) = judge.gain(among, played, NODES_FOR_A_HARD_LOOK)?;
        (weight >= least && !judge.suits_a_combo(played, better, NODES_FOR_A_GLANCE))
            .then_some((weight, better))
    };
    let named = judge.faults(played).find_map(|fault| {
        let (weight, better) = weigh(&fault.avoided_by, 1.0)?;
        Some(Mistake { number, played, better, weight, reason: fault.reason, cells: fault.cells })
    });
    named.or_else(|| {
        let (weight, better) = weigh(&judge.moves, LEAST_WEIGHT_UNPROVED)?;
        Some(Mistake {
            number,
            played,
            better,
            weight,
            reason: judge.difference(played, better),
            cells: Vec::new(),
        })
    })
}

/// The placement that most often took extra keys, if that is a habit.
fn worst_finesse(pieces: &[PlayedPiece]) -> Option<Mistake> {
    let column =
        |piece: &PlayedPiece| piece.placement.cells.iter().map(|cell| cell.x).min().unwrap_or(0);
    let mut faults = BTreeMap::<_, Vec<&PlayedPiece>>::new();
    for piece in pieces.iter().filter(|piece| piece.has_finesse_fault) {
        // The same keys in the same column are the same placement, however the piece is turned.
        let keys = Vec::from_iter(finesse(piece.placement).into_iter().map(|stroke| stroke as u8));
        faults
            .entry((piece.placement.piece.kind as u8, column(piece), keys))
            .or_default()
            .push(piece);
    }
    let habit = faults.into_values().max_by_key(Vec::len).filter(|habit| habit.len() >= 2)?;
    let (first, played) = (habit[0], move_of(habit[0]));
    let weight = if first.well.setup().mode.is_race() { HIGH_WEIGHT } else { 1.0 };
    let reason = Reason::Finesse(column(first), habit.len(), finesse(first.placement));
    Some(Mistake {
        number: first.number,
        played,
        better: played,
        weight,
        reason,
        cells: Vec::new(),
    })
}
