//! The score of a coach's audit, in either game.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

pub(crate) struct Findings {
    bar: ProgressBar,
    wanted: u32,
    planted: u32,
    found: u32,
    own_moves: usize,
    blamed_with_proof: usize,
    blamed_without: usize,
    /// The time of the slowest review, and its moves.
    slowest: (Duration, usize),
    longest_wait_for_a_report: Duration,
}

impl Findings {
    pub(crate) fn new(wanted: u32) -> Self {
        let (bar, slowest) = (crate::progress(wanted as usize), Default::default());
        Self {
            bar,
            wanted,
            planted: 0,
            found: 0,
            own_moves: 0,
            blamed_with_proof: 0,
            blamed_without: 0,
            slowest,
            longest_wait_for_a_report: Duration::ZERO,
        }
    }

    /// Times the review of a game that is all the peer's own. `review` calls its argument at each
    /// report, and says of each mistake whether it is proved.
    pub(crate) fn add_game(
        &mut self,
        moves: usize,
        review: impl FnOnce(&mut dyn FnMut()) -> Vec<bool>,
    ) {
        let (began, mut first_report) = (Instant::now(), None);
        let blamed = review(&mut || first_report = first_report.or(Some(began.elapsed())));
        self.own_moves += moves;
        self.slowest = self.slowest.max((began.elapsed(), moves));
        self.longest_wait_for_a_report =
            self.longest_wait_for_a_report.max(first_report.unwrap_or(began.elapsed()));
        for is_proved in blamed {
            *if is_proved { &mut self.blamed_with_proof } else { &mut self.blamed_without } += 1;
        }
    }

    pub(crate) fn add_blunder(&mut self, is_found: bool, place: impl FnOnce() -> String) {
        self.planted += 1;
        self.found += u32::from(is_found);
        self.bar.inc(1);
        if !is_found {
            self.bar.suspend(|| eprintln!("missed {}", place()));
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.planted >= self.wanted
    }

    pub(crate) fn print(&self) {
        self.bar.finish_and_clear();
        println!("found {} of {} blunders", self.found, self.planted);
        println!(
            "of the peer's own {} moves, {} are blamed with a proof and {} without",
            self.own_moves, self.blamed_with_proof, self.blamed_without
        );
        println!("the slowest review took {:.1?}, for {} moves", self.slowest.0, self.slowest.1);
        println!("first results came within {:.0?}", self.longest_wait_for_a_report);
    }
}
