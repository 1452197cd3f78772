//! Matches between two outside engines.

use std::cmp::Ordering;
use std::iter;
use std::ops::ControlFlow;
use std::time::Instant;

use fourfive_gomoku::{Ending, Game, Move, Outcome, Seat, Side};
use fourfive_gomoku_engine::Limits;
use fourfive_jobs::{Fault, Program};

use super::OutsideEngine;
use crate::pairs::play_pairs;
use crate::{Sprt, Tally};

/// The terms of a match. Each opening is played twice, so that each player has each colour.
#[derive(Clone, Debug)]
pub struct Match {
    /// The most openings to play.
    pub pairs: usize,
    /// How many games go on at once.
    pub parallel: usize,
    /// What each player may spend. Its game time is the clock at the start.
    pub limits: Limits,
    /// Ends the match early, once it has a verdict.
    pub sprt: Option<Sprt>,
}

/// One finished game of a match.
#[derive(Debug)]
pub struct Bout {
    /// The opening, the moves and the result.
    pub game: Game,
    /// Who had Black.
    pub black: Seat,
    /// Who forfeited the game and why, if either did.
    pub forfeit: Option<(Seat, Fault)>,
}

impl Bout {
    fn result_for_first(&self) -> Ordering {
        match self.game.outcome().and_then(|outcome| outcome.winner) {
            None => Ordering::Equal,
            Some(side) if (side == Side::Black) == (self.black == Seat::One) => Ordering::Greater,
            Some(_) => Ordering::Less,
        }
    }
}

impl Match {
    /// So many pairs of games, one game at a time.
    pub fn new(pairs: usize, limits: Limits) -> Self {
        Self { pairs, parallel: 1, limits, sprt: None }
    }

    /// Plays the match between `programs`. `opening` gives each pair's start by its number, and
    /// `report` hears of each game as it ends.
    ///
    /// A player that cannot begin the first game is an error, and nothing is played. After that, one
    /// that fails in a game or cannot begin it forfeits that game.
    pub fn play(
        &self,
        programs: &[Program; 2],
        opening: impl Fn(usize) -> Game + Sync,
        mut report: impl FnMut(&Bout, &Tally),
    ) -> Result<Tally, (Seat, Fault)> {
        let table = || programs.clone().map(OutsideEngine::new);
        let mut first = table();
        self.begin(&opening(0), &mut first, Seat::One)?;
        Ok(play_pairs(
            self.pairs,
            iter::once(first).chain((1..self.parallel).map(|_| table())),
            opening,
            |opening, game, players| {
                let bout = self.play_game(opening, players, Seat::BOTH[game]);
                (bout.result_for_first(), bout)
            },
            |bout, tally| {
                report(bout, tally);
                match self.sprt.and_then(|sprt| sprt.verdict(tally)) {
                    Some(_) => ControlFlow::Break(()),
                    None => ControlFlow::Continue(()),
                }
            },
        ))
    }

    /// Black goes first, so that two players who both fail lose a game each.
    fn begin(
        &self,
        opening: &Game,
        players: &mut [OutsideEngine; 2],
        black: Seat,
    ) -> Result<(), (Seat, Fault)> {
        [black, black.opponent()].into_iter().try_for_each(|seat| {
            players[seat as usize].begin(opening, &self.limits).map_err(|fault| (seat, fault))
        })
    }

    fn play_game(&self, opening: &Game, players: &mut [OutsideEngine; 2], black: Seat) -> Bout {
        let mut game = opening.clone();
        let mut forfeit = self.begin(opening, players, black).err();
        let mut limits = [self.limits.clone(), self.limits.clone()];
        while forfeit.is_none() && game.outcome().is_none() {
            let seat = if game.position().turn() == Side::Black { black } else { black.opponent() };
            let (player, limits) = (&mut players[seat as usize], &mut limits[seat as usize]);
            forfeit = take_turn(&mut game, player, limits).err().map(|fault| (seat, fault));
            // Renju's rules say so themselves. Under the others, passing must not go on for ever.
            if game.moves().ends_with(&[Move::Pass; 2]) {
                game.conclude(Outcome { winner: None, ending: Ending::Agreement });
            }
        }
        if let Some((seat, fault)) = &forfeit {
            let winner = if *seat == black { Side::White } else { Side::Black };
            let ending =
                if matches!(fault, Fault::Silent) { Ending::Time } else { Ending::Resignation };
            game.conclude(Outcome { winner: Some(winner), ending });
        }
        Bout { game, black, forfeit }
    }
}

fn take_turn(
    game: &mut Game,
    player: &mut OutsideEngine,
    limits: &mut Limits,
) -> Result<(), Fault> {
    let began = Instant::now();
    let mv = player.choose(game, limits)?;
    if let Some(time) = &mut limits.time
        && let Some(left) = &mut time.game_time
    {
        *left =
            left.checked_sub(began.elapsed()).ok_or(Fault::Silent)?.saturating_add(time.increment);
    }
    game.play(mv).expect("the host has checked the move");
    Ok(())
}
