//! `fourfive blocks bot` and `fourfive blocks match`.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::thread;

use fourfive_blocks::Seat;
use fourfive_blocks_bot::{Bot, Bout, Match, OutsideBot, serve};
use fourfive_store::{REPLAY_EXTENSION, write_replay};
use fourfive_text::tr;
use serde_json::json;

use super::standings::Standings;
use super::{Context, Failure, Report};
use crate::args::{BotArgs, BotMatchArgs};
use crate::console;

pub(super) fn run(args: &BotArgs, context: &Context) -> Result<(), Failure> {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let bot = Bot::with_threads(NonZeroUsize::new(args.threads.into()).unwrap_or(cores));
    let served = serve(bot, args.nodes, io::stdin(), io::stdout(), |complaint| {
        context.warn(&tr!(
            context.text,
            "fault-at-line",
            number = complaint.line,
            fault = complaint.cause
        ));
    });
    console::written(served, context.text)
}

pub(super) fn play_match(args: &BotMatchArgs, context: &Context) -> Result<Report, Failure> {
    let (text, commands) = (context.text, [args.pairing.a.as_str(), &args.pairing.b]);
    let mut terms = Match::new(args.pairing.pairs(), args.time);
    (terms.seed, terms.most_pieces, terms.parallel) =
        (args.seed, args.pieces, args.pairing.parallel.into());
    let mut standings = Standings::new(commands.map(OutsideBot::name_of), terms.pairs, context);
    let (mut folder, mut pieces) = (args.replays.as_deref(), 0);
    let played = terms.play(commands, |pair, tally| {
        for bout in pair {
            pieces += u64::from(bout.game.well().pieces());
            if let Some((fault, winner)) = bout.forfeit.as_ref().zip(bout.winner) {
                standings.forfeit(winner.opponent() as usize, |name| text.bot_fault(name, fault));
            }
            // The match is worth more than its replays, and goes on without them.
            if let Some(Err(failure)) = folder.map(|folder| keep(bout, folder, context)) {
                standings.warn(&failure.0);
                folder = None;
            }
        }
        standings.update(tally);
    });
    let tally =
        played.map_err(|(seat, fault)| Failure(text.bot_fault(commands[seat as usize], &fault)))?;
    let mut report = standings.report(&tally);
    report.json["pieces_per_game"] = json!(pieces / u64::from(tally.games()));
    Ok(report)
}

fn keep(bout: &Bout, folder: &Path, context: &Context) -> Result<(), Failure> {
    let order = if bout.first == Seat::One { "a-b" } else { "b-a" };
    let name = format!("{}-{order}.{REPLAY_EXTENSION}", bout.game.state().setup().seed);
    // If this fails, so does the writing, which names the cause.
    std::fs::create_dir_all(folder).ok();
    write_replay(&folder.join(name), &bout.game).map_err(|fault| context.failure(fault))
}
