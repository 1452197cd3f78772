//! `fourfive blocks bot` and `fourfive blocks match`.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use fourfive_arena::tbp::{Bout, Match, serve};
use fourfive_arena::threads;
use fourfive_blocks::Seat;
use fourfive_blocks_bot::Bot;
use fourfive_disk::write_replay;
use fourfive_jobs::Program;
use fourfive_store::REPLAY_EXTENSION;
use fourfive_text::tr;
use serde_json::json;

use super::arena::unwritten;
use super::standings::Standings;
use super::{Context, Failure, Report};
use crate::args::{BotArgs, BotMatchArgs};
use crate::console;

pub(super) fn run(args: &BotArgs, context: &Context) -> Result<(), Failure> {
    let bot = Bot::with_threads(threads(args.threads.into()));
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
    if let Some(folder) = &args.replays {
        fs::create_dir_all(folder).map_err(|cause| unwritten(folder, &cause, context))?;
    }
    let mut terms = Match::new(args.pairing.pairs(), args.time);
    (terms.seed, terms.most_pieces, terms.parallel) =
        (args.seed, args.pieces, args.pairing.parallel.into());
    let programs = commands.map(|command| Program(command.to_owned()));
    let mut standings =
        Standings::new(programs.each_ref().map(Program::name), terms.pairs, context);
    let (mut folder, mut pieces) = (args.replays.as_deref(), 0);
    let played = terms.play(&programs, |bout, tally| {
        pieces += u64::from(bout.game.well().pieces());
        if let Some((fault, winner)) = bout.forfeit.as_ref().zip(bout.winner) {
            standings.forfeit(winner.opponent() as usize, |name| text.fault(name, fault));
        }
        // The match is worth more than its replays, and goes on without them.
        if let Some(Err(failure)) = folder.map(|folder| keep(bout, folder, context)) {
            standings.warn(&failure.0);
            folder = None;
        }
        standings.update(tally);
    });
    let tally =
        played.map_err(|(seat, fault)| Failure(text.fault(commands[seat as usize], &fault)))?;
    let mut report = standings.report(&tally);
    report.json["pieces_per_game"] = json!(pieces / u64::from(tally.games()));
    Ok(report)
}

/// An earlier run may have played the same seed, and keeps its file.
fn keep(bout: &Bout, folder: &Path, context: &Context) -> Result<(), Failure> {
    let order = if bout.first == Seat::One { "a-b" } else { "b-a" };
    let stem = format!("{}-{order}", bout.game.state().setup().seed);
    let stems = [stem.clone()].into_iter().chain((2_u64..).map(|run| format!("{stem}-{run}")));
    let mut paths = stems.map(|stem| folder.join(format!("{stem}.{REPLAY_EXTENSION}")));
    // Making the file claims its name, even against a match that runs at the same time. If it
    // cannot be made, the writing fails too, and names the cause.
    let path =
        paths.find(|path| File::create_new(path).is_ok() || path.symlink_metadata().is_err());
    let path = path.expect("a folder cannot hold every number");
    write_replay(&path, &bout.game).map_err(|fault| context.failure(fault))
}
