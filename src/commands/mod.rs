//! What each command does. A command returns its answer; it prints nothing but warnings,
//! unless the answer is a stream.

mod admin;
mod arena;
mod backup;
mod bench;
mod bot;
mod chance;
mod convert;
mod drawing;
mod engine;
mod history;
mod join;
mod judge;
mod library;
mod manual;
mod perft;
mod position;
mod progress;
mod puzzle;
mod replay;
mod review;
mod room;
mod serve;
mod sim;
mod solve;
mod standings;
mod switchboard;
mod tournament;
mod window;

use std::path::Path;

use fourfive_disk::Folders;
use fourfive_store::Notice;
use fourfive_text::{Describe, Language, Text, tr};

use crate::args::{
    Args, BlocksArgs, BlocksCommand, Command, GomokuArgs, GomokuCommand, HistoryCommand,
    RoomCommand, TournamentCommand,
};
use crate::console::{self, Failure};

pub(crate) struct Context<'a> {
    pub(crate) text: &'a Text,
    pub(crate) folders: Folders,
    /// The language, if the command line names one.
    #[cfg_attr(not(feature = "gui"), expect(dead_code))]
    pub(crate) language: Option<Language>,
}

impl Context<'_> {
    fn failure(&self, fault: impl Describe) -> Failure {
        Failure(fault.describe(self.text))
    }

    /// Runs `work`, and warns of whatever it met in the history or the settings on its way.
    fn telling_notices<T, E: Describe>(
        &self,
        work: impl FnOnce(&mut Vec<Notice>) -> Result<T, E>,
    ) -> Result<T, Failure> {
        let mut notices = Vec::new();
        let answer = work(&mut notices);
        notices.iter().for_each(|notice| self.warn(&notice.describe(self.text)));
        answer.map_err(|fault| self.failure(fault))
    }

    fn spare_own_file(&self, file: &Path) -> Result<(), Failure> {
        if self.folders.is_own_file(file) {
            let file = file.display().to_string();
            return Err(Failure(tr!(self.text, "export-own-file", file = file)));
        }
        Ok(())
    }

    fn warn(&self, message: &str) {
        console::complain(&tr!(self.text, "cli-warning", message = message));
    }
}

/// A command's answer, for a program and for a person.
pub(crate) struct Report {
    json: serde_json::Value,
    prose: String,
}

impl Report {
    pub(crate) fn render(self, as_json: bool) -> String {
        if as_json { self.json.to_string() } else { console::printable(&self.prose) }
    }
}

pub(crate) fn run(args: &Args, context: &Context) -> Result<Option<Report>, Failure> {
    let report = match &args.command {
        Some(Command::History(history)) => match &history.command {
            None => return history::list(history, args.json, context).map(|()| None),
            Some(HistoryCommand::Export { id, output }) => history::export(*id, output, context),
        },
        Some(Command::Blocks(BlocksArgs { command: Some(command), .. })) => match command {
            BlocksCommand::Sim(args) => sim::run(args, context),
            BlocksCommand::Perft(args) => perft::run(args, context),
            BlocksCommand::Chance(args) => chance::run(args, context),
            BlocksCommand::Verify { replay } => replay::verify(replay, context),
            BlocksCommand::Fumen { text } => replay::fumen(text, context),
            BlocksCommand::ToFumen { played, round } => replay::to_fumen(played, *round, context),
            BlocksCommand::Review { played, every } => review::blocks(played, *every, context),
            BlocksCommand::Bot(args) => return bot::run(args, context).map(|()| None),
            BlocksCommand::Match(args) => bot::play_match(args, context),
        },
        Some(Command::Gomoku(GomokuArgs { command: Some(command), .. })) => match command {
            GomokuCommand::Judge(args) => judge::run(args, context),
            GomokuCommand::Convert(args) => convert::run(args, context),
            GomokuCommand::Solve(args) => solve::run(args, context),
            GomokuCommand::Review(args) => review::gomoku(args, context),
            GomokuCommand::Puzzle { date } => Ok(puzzle::run(*date, context)),
            GomokuCommand::Library(command) => library::run(command, context),
            GomokuCommand::Match(args) => arena::run(args, context),
            GomokuCommand::Engine(args) => return engine::run(args, context).map(|()| None),
        },
        Some(Command::Progress) => progress::run(context),
        Some(Command::Backup { backup }) => backup::back_up(backup, context),
        Some(Command::Restore { backup }) => backup::restore(backup, context),
        Some(Command::Serve(serve)) => return serve::run(serve, args.json, context).map(|()| None),
        Some(Command::Room(RoomCommand::Create(args))) => room::create(args, context),
        Some(Command::Room(RoomCommand::Show { link })) => room::show(link, context),
        Some(Command::Room(RoomCommand::Find)) => room::find(context),
        Some(Command::Tournament(command)) => match command {
            TournamentCommand::Create(args) => tournament::create(args, context),
            TournamentCommand::Show { link } => tournament::show(link, context),
            TournamentCommand::Export { link, file } => tournament::export(link, file, context),
        },
        Some(Command::Admin(args)) => admin::run(args, context),
        Some(Command::Join(args)) if args.computer.is_some() || args.engine.is_some() => {
            join::run(args, context)
        }
        Some(Command::Bench) => Ok(bench::run(context)),
        Some(Command::Completions { shell }) => Ok(manual::completions(*shell, context)),
        Some(Command::Manual) => Ok(manual::page(context)),
        _ => return window::open(args, context).map(|()| None),
    };
    report.map(Some)
}
