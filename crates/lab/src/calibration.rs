//! `calibration`: how the chances that are shown compare with what came of them.

use std::path::PathBuf;

use anyhow::Result;
use fourfive_gomoku_engine::Score;

use crate::games::{Archive, SelfPlayed, Turn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Self-play that the network has not learnt from. Only games without exploration count
    games: PathBuf,
}

/// The share of its points that are taken.
const CROWDED: f32 = 0.25;

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut games = Archive::read(&args.games)?.games;
    games.retain(|game| !game.turns.iter().any(Turn::is_exploratory));
    println!("{} games", games.len());
    for (name, is_crowded) in [("Open boards", false), ("Crowded boards", true)] {
        println!("{name}: positions, chances shown, points taken");
        for (count, shown, taken) in tenths(&games, is_crowded) {
            let [shown, taken] = [shown, taken].map(|sum| 100.0 * sum / f64::from(count.max(1)));
            println!("{count:8} {shown:5.1} {taken:5.1}");
        }
    }
    Ok(())
}

/// By the chance that was shown to the mover: how many positions, and the sums of those chances and of the results.
fn tenths(games: &[SelfPlayed], is_crowded: bool) -> [(u32, f64, f64); 10] {
    let mut tenths = [(0, 0.0, 0.0); 10];
    for game in games {
        for (number, turn) in
            game.turns.iter().enumerate().filter(|(_, turn)| turn.score.abs() < Turn::WON)
        {
            if (game.fill_at(number) >= CROWDED) == is_crowded {
                let chance = Score::from_text(&turn.score.to_string()).map_or(0.5, Score::chance);
                let (count, shown, taken) = &mut tenths[((10.0 * chance) as usize).min(9)];
                (*count, *shown, *taken) = (
                    *count + 1,
                    *shown + f64::from(chance),
                    *taken + f64::from(game.points_at(number)),
                );
            }
        }
    }
    tenths
}
