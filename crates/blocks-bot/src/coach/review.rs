//! Going through a game: a quick look at every piece, and then a hard one at the worst.

use fourfive_blocks::{Agent, PlayedPiece, Seat, Spin};
use fourfive_common::{Coverage, Grade, Stop, Threads};

use super::facts::Finish;
use super::judge::Judge;
use super::{Mistake, Reason, habits, stakes};
use crate::{Move, follower};

const NODES_FOR_A_GLANCE: u64 = 15_000;
const NODES_FOR_A_HARD_LOOK: u64 = 100_000;
const MOST_HARD_LOOKS: usize = 20;
/// With no fault to name, a move must cost so many times as much to be mentioned.
const LEAST_WEIGHT_UNPROVED: f32 = 2.8;
/// That of a missed perfect clear, and the most for a hesitation.
pub(super) const HIGH_WEIGHT: f32 = 5.0;
/// A move with the piece that was played is advised if it gains this share of the most that any does.
const ENOUGH_WITHOUT_HOLD: f32 = 0.33;
/// A piece that costs so much counts for nothing towards accuracy.
const WORTHLESS_WEIGHT: f32 = 2.0;
/// The graph is filled in by so many pieces at a time.
const STRIDE: usize = 8;
const MOST_REPORTS: usize = 1000;
/// After so many pieces, those that are among the worst so far get their hard look.
const CHAPTER: usize = 400;

/// What is known of a game so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// The room in the well, from 0 to 1, as each piece that has been seen appeared. A hole takes as
    /// much of it as a row does.
    pub room: Vec<f32>,
    /// Those that have mattered most, the worst first.
    pub mistakes: Vec<Mistake>,
    /// From 0 to 1, once the review is done.
    pub accuracy: Option<f32>,
    /// The number of the piece with the finest clear that the bot had nothing against.
    pub best_piece: Option<usize>,
    /// From 0 to 1, which it reaches unless it is stopped.
    pub progress: f32,
}

impl Review {
    fn add(&mut self, mistakes: impl IntoIterator<Item = Mistake>, coverage: Coverage) {
        let most = coverage.bound(Coverage::MOMENTS);
        self.mistakes.extend(mistakes);
        self.mistakes.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        // No other moment tells of the keys, so that one keeps its place however the stack looked.
        let is_kept = |mistake: &Mistake| matches!(&mistake.reason, Reason::Finesse(it) if habits::is_widespread(it.faults, it.pieces));
        if let Some(rank) = self.mistakes.iter().position(is_kept) {
            self.mistakes.swap(rank, rank.min(most - 1));
        }
        self.mistakes.truncate(most);
    }
}

/// Reviews the `pieces` that `seat` played. `report` hears of the review as it grows.
/// The result is the same on every run, and on any number of `threads`.
pub fn review(
    pieces: &[PlayedPiece],
    seat: Seat,
    coverage: Coverage,
    stop: &Stop,
    threads: &Threads,
    mut report: impl FnMut(&Review),
) -> Review {
    let (mut review, mut suspects) = (Review::default(), Vec::new());
    let mut weights = Vec::new();
    let is_person = pieces
        .first()
        .is_some_and(|piece| piece.well.setup().agents[seat as usize] == Agent::Person);
    // A listener may copy the graph each time, so it hears no more often in a longer game.
    let strides_per_report = pieces.len().div_ceil(STRIDE * MOST_REPORTS);
    for (index, chapter) in pieces.chunks(CHAPTER).enumerate() {
        let progress = |part: f32| {
            0.99 * ((index * CHAPTER) as f32 + part * chapter.len() as f32) / pieces.len() as f32
        };
        for (count, stride) in chapter.chunks(STRIDE).enumerate().take_while(|_| !stop.is_raised())
        {
            let suspicions = threads.map(stride, || (), |(), piece| suspicion(piece));
            weights.extend_from_slice(&suspicions);
            suspects.extend(
                suspicions
                    .into_iter()
                    .zip(stride)
                    .filter_map(|(weight, piece)| Some((weight?, piece))),
            );
            review.room.extend(stride.iter().map(|piece| stakes::room(&piece.well)));
            let seen = review.room.len() - index * CHAPTER;
            review.progress = progress(0.6 * seen as f32 / chapter.len() as f32);
            if count % strides_per_report == 0 {
                report(&review);
            }
        }
        suspects.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        suspects.truncate(coverage.bound(MOST_HARD_LOOKS));
        let is_new = |piece: &&PlayedPiece| piece.number >= chapter[0].number;
        let new = Vec::from_iter(suspects.iter().map(|&(_, piece)| piece).filter(is_new));
        for (count, pair) in new.chunks(2).enumerate().take_while(|_| !stop.is_raised()) {
            review.add(
                threads.map(pair, || (), |(), piece| mistake(piece)).into_iter().flatten(),
                coverage,
            );
            review.progress =
                progress(0.6 + 0.4 * (2 * count + pair.len()) as f32 / new.len() as f32);
            report(&review);
        }
    }
    if !stop.is_raised() {
        if is_person {
            review.add(
                habits::worst_finesse(pieces).into_iter().chain(habits::worst_hesitation(pieces)),
                coverage,
            );
        }
        (review.accuracy, review.best_piece) = (accuracy(&weights), best_piece(pieces, &weights));
        review.progress = 1.0;
    }
    review
}

/// `weights` has what each piece seemed to cost, if anything.
fn accuracy(weights: &[Option<f32>]) -> Option<f32> {
    let lost: f32 = weights.iter().flatten().map(|it| (it / WORTHLESS_WEIGHT).min(1.0)).sum();
    (!weights.is_empty()).then(|| 1.0 - lost / weights.len() as f32)
}

fn best_piece(pieces: &[PlayedPiece], weights: &[Option<f32>]) -> Option<usize> {
    let sound = pieces.iter().zip(weights).filter(|(_, weight)| weight.is_none());
    let merits = sound.filter_map(|(piece, _)| {
        let clear = piece.clear.filter(|clear| clear.lines > 0)?;
        let worth = clear.lines * if clear.spin == Spin::Full { 2 } else { 1 };
        (worth > 1 || clear.is_perfect)
            .then_some(((clear.is_perfect, worth, clear.combo), piece.number))
    });
    merits.max().map(|(_, number)| number)
}

/// Judges `again`, which is a second try at the piece of `mistake`.
pub fn retry(mistake: &Mistake, again: &PlayedPiece) -> Grade {
    let (judge, mv) = (Judge::without_gravity(again), Move::played(again));
    if let Reason::Hesitation(_, usual) = mistake.reason {
        return if habits::is_slow(again.time, usual) { Grade::NoBetter } else { Grade::Best };
    }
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
    let is_line = mistake.reason.plan().is_some();
    match mv {
        _ if mv.is_like(mistake.played) => Grade::Same,
        _ if is_line && missed_line(&judge, mv).flatten().is_none() => Grade::Best,
        _ if !is_line && lead(mistake.better, mv) < 0.4 => Grade::Best,
        _ if lead(mv, mistake.played) >= 0.4 => Grade::Better,
        _ => Grade::NoBetter,
    }
}

/// How bad the piece looks at a glance, if it is worth a second look.
fn suspicion(piece: &PlayedPiece) -> Option<f32> {
    let (judge, played) = (Judge::without_gravity(piece), Move::played(piece));
    if let Some(verdict) = missed_line(&judge, played) {
        return verdict.map(|(weight, _)| weight);
    }
    let glance = |judge: &Judge| {
        judge.gain(&judge.moves, played, NODES_FOR_A_GLANCE).filter(|&(gain, _)| gain >= 0.6)
    };
    let (gain, best) = glance(&judge)?;
    let gain = match follower::can_make(&judge.reach, best) {
        true => gain,
        false => glance(&judge.within_reach())?.0,
    };
    Some(stakes::weigh(gain, &piece.well))
}

/// If a whole line decides the matter: the weight and reason of missing it, or none for keeping it.
fn missed_line(judge: &Judge, played: Move) -> Option<Option<(f32, Reason)>> {
    match judge.finish(played) {
        Some(Finish::Kept) => Some(None),
        Some(Finish::Missed { plan, pieces_lost }) => {
            Some(Some((pieces_lost as f32, Reason::SlowFinish(plan))))
        }
        None => Some(Some((
            HIGH_WEIGHT,
            Reason::MissedPerfectClear(judge.missed_perfect_clear(played)?),
        ))),
    }
}

fn mistake(piece: &PlayedPiece) -> Option<Mistake> {
    let (judge, played, number) = (Judge::new(piece), Move::played(piece), piece.number);
    if let Some(verdict) = missed_line(&judge, played) {
        let (weight, reason) = verdict?;
        let better = reason.plan()?.first()?;
        return Some(Mistake { number, played, better, weight, reason, cells: Vec::new() });
    }
    let weigh = |among: &[Move], least: f32| {
        let (gain, best) = judge.gain(among, played, NODES_FOR_A_HARD_LOOK)?;
        if gain < least || judge.suits_a_combo(played, best, NODES_FOR_A_GLANCE) {
            return None;
        }
        // The lesson is about the place. Hold is brought into it only where it makes the difference.
        let same_piece =
            Vec::from_iter(among.iter().copied().filter(|mv| mv.kind() == played.kind()));
        let plainer = (best.kind() != played.kind() && !same_piece.is_empty())
            .then(|| judge.gain(&same_piece, played, NODES_FOR_A_HARD_LOOK))
            .flatten()
            .filter(|&(plain, _)| plain >= least.max(ENOUGH_WITHOUT_HOLD * gain));
        Some((stakes::weigh(gain, &piece.well), plainer.map_or(best, |(_, mv)| mv)))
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
