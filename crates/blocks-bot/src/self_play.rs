//! A whole game between the built-in levels, with no window and no wait.

use fourfive_blocks::{Agent, Game, Micros, Setup};
use fourfive_common::Stop;

use crate::{Computer, Pilot};

/// Plays a game until it is over or has lasted `longest`. Each [`Agent::Computer`] of `setup` plays its
/// seat, and thinks in no time; any other seat presses nothing.
///
/// ```
/// use fourfive_blocks::{Agent, Micros, Mode, Setup, Level};
///
/// let mut setup = Setup::new(Mode::Classic, 1);
/// setup.agents[0] = Agent::Computer(Level::HIGHEST);
/// let game = fourfive_blocks_bot::play_out(setup, Micros::from_secs(30));
/// assert!(game.well().lines() > 10);
/// ```
pub fn play_out(setup: Setup, longest: Micros) -> Game {
    let mut game = Game::new(setup);
    let crew = game.state().seats().filter_map(|seat| {
        let Agent::Computer(level) = setup.agents[seat as usize] else { return None };
        let computer = Computer::new(level, setup.seed.wrapping_add(seat as u64));
        Some((seat, computer, Pilot::new(seat, Computer::pace(level))))
    });
    let mut crew: Vec<_> = crew.collect();
    while game.state().now() < longest {
        for (seat, computer, pilot) in &mut crew {
            pilot.act(&mut game);
            let state = game.state();
            if pilot.watch(state)
                && let Some(mv) =
                    computer.choose(state.players()[*seat as usize].well(), &Stop::default())
            {
                pilot.give(mv, state);
            }
        }
        let (now, Some(quiet)) = (game.state().now(), game.quiet_for()) else { break };
        let dues = crew.iter().filter_map(|(.., pilot)| pilot.due());
        game.advance(dues.fold(longest.min(now + quiet), Micros::min) - now);
    }
    game
}
