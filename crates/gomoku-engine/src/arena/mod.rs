//! Matches between two engines.

mod openings;

use std::cmp::Ordering;
use std::iter;
use std::ops::ControlFlow;
use std::time::Instant;

use fourfive_arena::{Sprt, Tally, play_pairs};
use fourfive_gomoku::{Ending, Game, Move, Outcome, Seat, Side};

pub use self::openings::balanced_opening;
use crate::{Engine, Fault, Limits};

/// Something that can play in a [`Match`].
pub trait Player {
    /// Gets ready for a game that goes on from `opening`. This is not on the clock.
    fn begin(&mut self, opening: &Game, limits: &Limits) -> Result<(), Fault>;

    /// A legal move in `game`, which is not over.
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, Fault>;
}

impl Player for Engine {
    fn begin(&mut self, _: &Game, _: &Limits) -> Result<(), Fault> {
        self.clear();
        Ok(())
    }

    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Move, Fault> {
        Ok(self.analyse(game.position(), limits, |_| {}).best_move())
    }
}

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

    /// Plays the match. `opening` gives each pair's start by its number, `player` is called for each
    /// seat on each thread, and `report` hears of each game as it ends.
    ///
    /// A player that cannot begin the first game is an error, and nothing is played. After that, one
    /// that fails in a game or cannot begin it forfeits that game.
    pub fn play<P: Player + Send>(
        &self,
        opening: impl Fn(usize) -> Game + Sync,
        player: impl Fn(Seat) -> P,
        mut report: impl FnMut(&Bout, &Tally),
    ) -> Result<Tally, (Seat, Fault)> {
        let table = || Seat::BOTH.map(&player);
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
        players: &mut [impl Player; 2],
        black: Seat,
    ) -> Result<(), (Seat, Fault)> {
        [black, black.opponent()].into_iter().try_for_each(|seat| {
            players[seat as usize].begin(opening, &self.limits).map_err(|fault| (seat, fault))
        })
    }

    fn play_game(&self, opening: &Game, players: &mut [impl Player; 2], black: Seat) -> Bout {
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

fn take_turn(game: &mut Game, player: &mut impl Player, limits: &mut Limits) -> Result<(), Fault> {
    let began = Instant::now();
    let mv = player.choose(game, limits)?;
    if let Some(left) = &mut limits.game_time {
        *left = left
            .checked_sub(began.elapsed())
            .ok_or(Fault::Silent)?
            .saturating_add(limits.increment);
    }
    if let Some(fault) = mv.point().and_then(|point| Fault::of_stone(game.position(), point)) {
        return Err(fault);
    }
    game.play(mv).expect("the move was just checked");
    Ok(())
}
