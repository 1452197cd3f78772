//! Versus between two bots inside this program, at a fixed number of nodes. It is the gate for any
//! change. As in `fourfive blocks match`, each places one piece in every turn.

use std::cmp::Ordering;
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use fourfive_arena::Tally;
use fourfive_blocks::{Agent, Ending, Game, Kicks, Micros, Mode, Phase, Rules, Seat, Setup};
use fourfive_blocks_bot::lab::{self, as_if_modern};
use fourfive_blocks_bot::{Bot, Limits, Move, Pilot, Sight};
use rayon::prelude::*;

use super::Search;

/// An attack can rise in the next turn, and no game lasts until margin time.
const TURN_MILLIS: u16 = 100;
const MOST_PIECES: u32 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The first bot's flags, such as "--style league --nodes 3000": those of `trial`, --blind and --unaware
    #[arg(allow_hyphen_values = true)]
    a: String,
    /// The second bot's
    #[arg(allow_hyphen_values = true)]
    b: String,
    /// Plays under `league`, and not `modern`
    #[arg(long)]
    league: bool,
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// The first seed. Each is played with the bots in both seats
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Contender {
    #[command(flatten)]
    search: Search,
    /// It is not told of garbage until that rises, as over the bot protocol
    #[arg(long)]
    blind: bool,
    /// It takes the spins and the attack for those of `modern`
    #[arg(long)]
    unaware: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let [a, b] =
        [&args.a, &args.b].map(|flags| Contender::try_parse_from(flags.split_whitespace()));
    let contenders = [a?, b?];
    let networks = [contenders[0].search.network()?, contenders[1].search.network()?];
    let player = |it: usize| {
        (&contenders[it], lab::bot(networks[it].clone(), contenders[it].search.tuning()))
    };
    let (began, bar) = (Instant::now(), crate::progress(args.games as usize));
    let play_pair = |seed| {
        let games = [[0, 1], [1, 0]].map(|order| play(order.map(player), args.league, seed));
        bar.inc(2);
        games
    };
    let seeds = (args.seed..args.seed + args.games.div_ceil(2)).into_par_iter();
    let pairs: Vec<[(Ordering, u32); 2]> = seeds.map(play_pair).collect();
    bar.finish_and_clear();

    let mut tally = Tally::default();
    pairs.iter().for_each(|[first, second]| tally.add_pair([first.0, second.0.reverse()]));
    let (elo, pieces) = (tally.elo(), pairs.iter().flatten().map(|game| game.1).sum::<u32>());
    println!(
        "{}-{}-{}: {:+.0} Elo ({:+.0} to {:+.0}); {} pieces a game, {:.0} s",
        tally.wins,
        tally.losses,
        tally.draws,
        elo.estimate,
        elo.low,
        elo.high,
        pieces / tally.games().max(1),
        began.elapsed().as_secs_f64(),
    );
    Ok(())
}

/// How it went for player 1, and the pieces that each placed.
fn play(mut players: [(&Contender, Bot); 2], is_league: bool, seed: u64) -> (Ordering, u32) {
    let (rules, kicks) =
        if is_league { (Rules::LEAGUE, Kicks::SrsPlus) } else { (Rules::MODERN, Kicks::Srs) };
    let mut setup = Setup::new(Mode::Versus, seed).under(rules);
    (setup.kicks, setup.goal, setup.countdown_millis) = (kicks, 1, 0);
    (setup.garbage_wait_millis, setup.agents) = (TURN_MILLIS, [Agent::Outside; 2]);
    let mut game = Game::new(setup);
    // Both get the same pieces, and two bots that opened alike could mirror each other for ever.
    let stray = game.well().routes().first().map(Move::of);
    stray.into_iter().for_each(|mv| Pilot::place(&mut game, Seat::Two, mv));
    while !game.state().is_over() && game.well().pieces() < MOST_PIECES {
        let moves = Seat::BOTH.map(|seat| {
            let (contender, bot) = &mut players[seat as usize];
            let mut sight = Sight::of(game.state().players()[seat as usize].well());
            sight.waiting *= u32::from(!contender.blind);
            let sight = if contender.unaware { as_if_modern(sight) } else { sight };
            bot.think(&sight, &Limits::nodes(contender.search.nodes)).first()
        });
        game.advance(Micros::from_millis(TURN_MILLIS.into()));
        for (seat, mv) in Seat::BOTH.into_iter().zip(moves) {
            mv.into_iter().for_each(|mv| Pilot::place(&mut game, seat, mv));
        }
    }
    let result = match game.state().phase() {
        Phase::Over(Ending::Won(Seat::One)) => Ordering::Greater,
        Phase::Over(Ending::Won(Seat::Two)) => Ordering::Less,
        _ => Ordering::Equal,
    };
    (result, game.well().pieces())
}
