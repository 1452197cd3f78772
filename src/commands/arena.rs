//! `fourfive gomoku match`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use fourfive_arena::gomocup::{Bout, Match};
use fourfive_arena::{CLOCK, Sprt, Tally};
use fourfive_disk::read_openings;
use fourfive_gomoku::{Position, Record, Side, Size};
use fourfive_gomoku_engine::{Limits, TimeLimit, balanced_opening};
use fourfive_jobs::Program;
use fourfive_text::{Describe, Text, tr};
use serde_json::json;

use super::standings::Standings;
use super::{Context, Failure, Report, position};
use crate::args::MatchArgs;

pub(super) fn run(args: &MatchArgs, context: &Context) -> Result<Report, Failure> {
    let (text, commands) = (context.text, [args.pairing.a.as_str(), &args.pairing.b]);
    let rule = args.terms.rule.unwrap_or_default();
    let size = position::size(&args.terms, context)?.unwrap_or(Size::STANDARD);
    let openings =
        args.openings.as_deref().map(|path| read_openings(path, &Position::new(rule, size)));
    let openings = openings.transpose().map_err(|fault| context.failure(fault))?;
    let mut records = args.sgf.as_deref().map(|path| Records::open(path, context)).transpose()?;
    let terms = terms(args);
    let programs = commands.map(|command| Program(command.to_owned()));
    let mut standings =
        Standings::new(programs.each_ref().map(Program::name), terms.pairs, context);
    let played = terms.play(
        &programs,
        |pair| match &openings {
            Some(openings) => openings[pair % openings.len()].clone(),
            None => balanced_opening(rule, size, args.seed.wrapping_add(pair as u64)),
        },
        |bout, tally| {
            if let Some((seat, fault)) = &bout.forfeit {
                standings.forfeit(*seat as usize, |name| text.fault(name, fault));
            }
            // The match is worth more than its records, and goes on without them.
            if let Some(Err(failure)) =
                records.as_mut().map(|file| file.add(bout, &standings.names, context))
            {
                standings.warn(&failure.0);
                records = None;
            }
            standings.update(tally);
        },
    );
    let tally =
        played.map_err(|(seat, fault)| Failure(text.fault(commands[seat as usize], &fault)))?;
    let mut report = standings.report(&tally);
    terms.sprt.into_iter().for_each(|sprt| add_verdict(&mut report, sprt, &tally, text));
    Ok(report)
}

fn terms(args: &MatchArgs) -> Match {
    let has_other_limit = args.nodes.is_some() || args.clock.is_some();
    let move_time = args.time.or((!has_other_limit).then_some(MatchArgs::USUAL_TIME));
    let time = TimeLimit { move_time, game_time: args.clock, ..TimeLimit::new(CLOCK) };
    let limits = Limits { time: Some(time), nodes: args.nodes, ..Limits::default() };
    let mut terms = Match::new(args.pairing.pairs(), limits);
    terms.parallel = args.pairing.parallel.into();
    terms.sprt = args.sprt;
    terms
}

/// Games are added as they end, so a match that is broken off keeps those it has played.
struct Records<'a> {
    path: &'a Path,
    file: File,
}

impl<'a> Records<'a> {
    fn open(path: &'a Path, context: &Context) -> Result<Self, Failure> {
        if holds_something_else(path) {
            let file = path.display().to_string();
            return Err(Failure(tr!(context.text, "match-not-sgf", file = file)));
        }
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

/// Games at its end would spoil any file but an SGF.
fn holds_something_else(path: &Path) -> bool {
    let mut start = Vec::new();
    // A pipe or a terminal must not be read.
    if path.is_file() {
        File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start)).ok();
    }
    let start = String::from_utf8_lossy(&start);
    let mut marks = start.chars().filter(|&mark| !mark.is_whitespace() && mark != '\u{FEFF}');
    !matches!([marks.next(), marks.next()], [None, _] | [Some('('), Some(';')])
}

pub(super) fn unwritten(path: &Path, cause: &std::io::Error, context: &Context) -> Failure {
    let (file, cause) = (path.display().to_string(), cause.describe(context.text));
    Failure(tr!(context.text, "cannot-write", file = file, cause = cause))
}

fn add_verdict(report: &mut Report, sprt: Sprt, tally: &Tally, text: &Text) {
    let verdict = match sprt.verdict(tally) {
        Some(true) => "passed",
        Some(false) => "failed",
        None => "undecided",
    };
    report.json["sprt"] = json!({ "verdict": verdict, "llr": sprt.log_ratio(tally) });
    let [low, high] = [sprt.elo0, sprt.elo1].map(|elo| elo.to_string());
    report.prose +=
        &format!("\n{}", tr!(text, &format!("match-sprt-{verdict}"), low = low, high = high));
}
