//! The score of a coach's audit, in either game.

use std::time::Duration;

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
        }
    }

    /// A game that is all the peer's own. `blamed` says of each reported mistake whether it is proved.
    pub(crate) fn add_game(
        &mut self,
        moves: usize,
        blamed: impl Iterator<Item = bool>,
        time: Duration,
    ) {
        self.own_moves += moves;
        self.slowest = self.slowest.max((time, moves));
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
    }
}
