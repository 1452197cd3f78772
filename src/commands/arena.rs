//! `fourfive gomoku match`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use fourfive_gomoku::{Position, Record, Seat, Side, Size};
use fourfive_gomoku_engine::{Bout, Limits, Match, OutsideEngine, Sprt, Tally, balanced_opening};
use fourfive_store::read_openings;
use fourfive_text::{Describe, Text, tr};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{Context, Failure, Report, position};
use crate::args::MatchArgs;

pub(super) fn run(args: &MatchArgs, context: &Context) -> Result<Report, Failure> {
    let (text, commands) = (context.text, [&args.a, &args.b]);
    let rule = args.terms.rule.unwrap_or_default();
    let size = position::size(&args.terms, context)?.unwrap_or(Size::STANDARD);
    let openings =
        args.openings.as_deref().map(|path| read_openings(path, &Position::new(rule, size)));
    let openings = openings.transpose().map_err(|fault| context.failure(fault))?;
    let names = names(commands);
    let mut records = args.sgf.as_deref().map(|path| Records::open(path, context)).transpose()?;
    let terms = terms(args);
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {eta}  {msg}");
    let bar =
        ProgressBar::new(2 * terms.pairs as u64).with_style(style.expect("it is well formed"));
    bar.tick();
    let mut forfeits = [0; 2];
    let played = terms.play(
        |pair| match &openings {
            Some(openings) => openings[pair % openings.len()].clone(),
            None => balanced_opening(rule, size, args.seed.wrapping_add(pair as u64)),
        },
        |seat| OutsideEngine::new(commands[seat as usize]),
        |pair, tally| {
            for bout in pair {
                if let Some((seat, fault)) = &bout.forfeit {
                    forfeits[*seat as usize] += 1;
                    let fault = text.fault(&names[*seat as usize], fault);
                    bar.suspend(|| context.warn(&tr!(text, "match-forfeit", fault = fault)));
                }
                // The match is worth more than its records, and goes on without them.
                if let Some(Err(failure)) =
                    records.as_mut().map(|file| file.add(bout, &names, context))
                {
                    bar.suspend(|| context.warn(&failure.0));
                    records = None;
                }
            }
            bar.set_position(tally.games().into());
            bar.set_message(format!("+{} -{} ={}", tally.wins, tally.losses, tally.draws));
        },
    );
    bar.finish_and_clear();
    let tally =
        played.map_err(|(seat, fault)| Failure(text.fault(commands[seat as usize], &fault)))?;
    Ok(report(&tally, terms.sprt, &names, forfeits, text))
}

fn terms(args: &MatchArgs) -> Match {
    let mut limits = Limits::default();
    let has_other_limit = args.nodes.is_some() || args.clock.is_some();
    limits.move_time = args.time.or((!has_other_limit).then_some(MatchArgs::USUAL_TIME));
    (limits.game_time, limits.nodes) = (args.clock, args.nodes);
    let mut terms = Match::new(args.games.div_ceil(2) as usize, limits);
    terms.parallel = args.parallel.into();
    terms.sprt = args.sprt;
    terms
}

fn names(commands: [&String; 2]) -> [String; 2] {
    match commands.map(|command| OutsideEngine::name_of(command)) {
        [a, b] if a == b => [format!("{a} (a)"), format!("{b} (b)")],
        names => names,
    }
}

/// Games are added as they end, so a match that is broken off keeps those it has played.
struct Records<'a> {
    path: &'a Path,
    file: File,
}

impl<'a> Records<'a> {
    fn open(path: &'a Path, context: &Context) -> Result<Self, Failure> {
        let file = File::options().create(true).append(true).open(path);
        Ok(Self { path, file: file.map_err(|cause| unwritten(path, &cause, context))? })
    }

    fn add(&mut self, bout: &Bout, names: &[String; 2], context: &Context) -> Result<(), Failure> {
        let mut record = Record::of_game(&bout.game);
        record.set_player(Side::Black, &names[bout.black as usize]);
        record.set_player(Side::White, &names[bout.black.opponent() as usize]);
        if let Some((seat, fault)) = &bout.forfeit {
            let end = record.end();
            record.notes_mut(end).comment = context.text.fault(&names[*seat as usize], fault);
        }
        self.file
            .write_all(record.to_sgf().as_bytes())
            .map_err(|cause| unwritten(self.path, &cause, context))
    }
}

fn unwritten(path: &Path, cause: &std::io::Error, context: &Context) -> Failure {
    let (file, cause) = (path.display().to_string(), cause.describe(context.text));
    Failure(tr!(context.text, "cannot-write", file = file, cause = cause))
}

fn report(
    tally: &Tally,
    sprt: Option<Sprt>,
    names: &[String; 2],
    forfeits: [u32; 2],
    text: &Text,
) -> Report {
    let (elo, [a, b]) = (tally.elo(), names);
    let tenths = |number: f64| (number * 10.0).round() / 10.0 + 0.0;
    let mut json = json!({
        "wins": tally.wins,
        "losses": tally.losses,
        "draws": tally.draws,
        "games": tally.games(),
        "score": tally.share(),
        "elo": tenths(elo.estimate),
        "elo_interval": [tenths(elo.low), tenths(elo.high)],
        "forfeits": { "a": forfeits[Seat::One as usize], "b": forfeits[Seat::Two as usize] },
    });
    let [estimate, low, high] =
        [elo.estimate, elo.low, elo.high].map(|elo| format!("{:+}", elo.round() as i32));
    let percent = format!("{:.1}", 100.0 * tally.share());
    let mut lines = vec![
        tr!(text, "match-pairing", a = a, b = b),
        tr!(
            text,
            "match-tally",
            wins = tally.wins,
            losses = tally.losses,
            draws = tally.draws,
            percent = percent
        ),
        tr!(text, "match-elo", elo = estimate, low = low, high = high),
    ];
    if let Some(sprt) = sprt {
        let verdict = match sprt.verdict(tally) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        json["sprt"] = json!({ "verdict": verdict, "llr": sprt.log_ratio(tally) });
        lines.push(tr!(
            text,
            &format!("match-sprt-{verdict}"),
            low = sprt.elo0.to_string(),
            high = sprt.elo1.to_string()
        ));
    }
    Report { json, prose: lines.join("\n") }
}
