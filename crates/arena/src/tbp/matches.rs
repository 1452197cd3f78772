//! Matches of Versus between two outside bots, under the real rules.

use std::cmp::Ordering;
use std::ops::ControlFlow;
use std::time::Duration;
use std::{iter, thread};

use fourfive_blocks::{Agent, Ending, Game, Kicks, Micros, Mode, Phase, Seat, Setup};
use fourfive_blocks_bot::{Pilot, Sight};
use fourfive_common::Stop;
use fourfive_jobs::{Fault, Program};

use super::OutsideBot;
use crate::Tally;
use crate::pairs::play_pairs;

/// The game's time between two pieces: too short for one to fall or to lock by itself.
const PACE_MILLIS: u16 = 400;

/// The terms of a match. The bots think at the same time, and place a piece each in every turn.
/// Each seed is played twice, so that each bot has each seat.
#[derive(Clone, Debug)]
pub struct Match {
    /// How many seeds to play.
    pub pairs: usize,
    /// The first of them.
    pub seed: u64,
    /// How long the bots think about each piece.
    pub time: Duration,
    /// A game is drawn after so many turns.
    pub most_pieces: u32,
    /// How many games go on at once.
    pub parallel: usize,
}

/// One finished game of a match. A bot is named by its place in the match, not in the game.
#[derive(Debug)]
pub struct Bout {
    /// Every key that was pressed.
    pub game: Game,
    /// The bot that was player 1.
    pub first: Seat,
    /// None for a draw.
    pub winner: Option<Seat>,
    /// What the loser did wrong, if it did not just top out.
    pub forfeit: Option<Fault>,
}

impl Match {
    /// So many pairs of games, one game at a time.
    pub fn new(pairs: usize, time: Duration) -> Self {
        Self { pairs, seed: 0, time, most_pieces: 1000, parallel: 1 }
    }

    /// Plays the match between `programs`, and tells `report` of each game as it ends.
    ///
    /// A bot that cannot be started for the first game is an error, and nothing is played. After
    /// that, one that fails in a game or cannot be started for it forfeits that game.
    pub fn play(
        &self,
        programs: &[Program; 2],
        mut report: impl FnMut(&Bout, &Tally),
    ) -> Result<Tally, (Seat, Fault)> {
        let table = || programs.clone().map(OutsideBot::new);
        let mut first = table();
        begin(&mut first, Seat::BOTH)?;
        Ok(play_pairs(
            self.pairs,
            iter::once(first).chain((1..self.parallel).map(|_| table())),
            |number| self.seed.wrapping_add(number as u64),
            |&seed, game, bots| {
                let bout = self.play_game(seed, bots, Seat::BOTH[game]);
                let result = match bout.winner {
                    Some(Seat::One) => Ordering::Greater,
                    Some(Seat::Two) => Ordering::Less,
                    None => Ordering::Equal,
                };
                (result, bout)
            },
            |bout, tally| {
                report(bout, tally);
                ControlFlow::Continue(())
            },
        ))
    }

    fn play_game(&self, seed: u64, bots: &mut [OutsideBot; 2], first: Seat) -> Bout {
        let mut setup = Setup::new(Mode::Versus, seed);
        (setup.kicks, setup.goal, setup.countdown_millis) = (Kicks::Srs, 1, 0);
        // An attack can rise in the next turn.
        (setup.garbage_wait_millis, setup.agents) = (PACE_MILLIS, [Agent::Outside; 2]);
        let (mut game, bot_in) = (Game::new(setup), [first, first.opponent()]);
        let mut failure = begin(bots, bot_in).err();
        while failure.is_none()
            && !game.state().is_over()
            && game.well().pieces() < self.most_pieces
        {
            failure = self.play_turn(&mut game, bots, bot_in).err();
        }
        let winner = match (game.state().phase(), &failure) {
            (_, Some((seat, _))) => Some(seat.opponent()),
            (Phase::Over(Ending::Won(seat)), None) => Some(seat),
            _ => None,
        };
        // A bot that sees no way to go on says so by having no move, and that is no fault.
        let forfeit =
            failure.map(|(_, fault)| fault).filter(|fault| !matches!(fault, Fault::NoMove));
        Bout { game, first, winner: winner.map(|seat| bot_in[seat as usize]), forfeit }
    }

    /// An error names the seat in the game.
    fn play_turn(
        &self,
        game: &mut Game,
        bots: &mut [OutsideBot; 2],
        bot_in: [Seat; 2],
    ) -> Result<(), (Seat, Fault)> {
        let stop = Stop::default();
        for seat in Seat::BOTH {
            let sight = Sight::of(game.state().players()[seat as usize].well());
            bots[bot_in[seat as usize] as usize]
                .show(&sight, &stop)
                .map_err(|fault| (seat, fault))?;
        }
        thread::sleep(self.time);
        // Both are asked before either is heard, so that a slow answer gives the other no more time.
        bots.iter().for_each(OutsideBot::ask);
        game.advance(Micros::from_millis(PACE_MILLIS.into()));
        let answers = bot_in.map(|bot| bots[bot as usize].hear(&stop));
        for (seat, answer) in Seat::BOTH.into_iter().zip(answers) {
            if !game.state().is_over() {
                Pilot::place(game, seat, answer.map_err(|fault| (seat, fault))?);
            }
        }
        Ok(())
    }
}

/// Starts each bot that does not run. An error names the seat in the game.
fn begin(bots: &mut [OutsideBot; 2], bot_in: [Seat; 2]) -> Result<(), (Seat, Fault)> {
    Seat::BOTH.into_iter().zip(bot_in).try_for_each(|(seat, bot)| {
        bots[bot as usize].begin(&Stop::default()).map_err(|fault| (seat, fault))
    })
}
