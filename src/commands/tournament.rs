//! `fourfive tournament create`, `show` and `export`.

use std::path::Path;
use std::time::Duration;

use fourfive_disk::{DiskStore, perform};
use fourfive_protocol::club::{
    Action, Answer, Denial, Export, Question, Standing, System, Tournament, TournamentTerms,
};
use fourfive_protocol::{Door, Link, Name, Stage};
use fourfive_store::{FileJob, Store, has_extension};
use fourfive_text::{Describe, Text, tr};
use serde_json::{Value, json};

use super::switchboard::{Switchboard, new_key};
use super::{Context, Failure, Report, room};
use crate::args::TournamentArgs;
use crate::table::aligned;

pub(super) fn create(args: &TournamentArgs, context: &Context) -> Result<Report, Failure> {
    let (text, server, most) =
        (context.text, room::address(&args.game.server, context)?, args.system.most_players());
    if args.minutes.is_some() && args.system != System::Arena {
        return Err(Failure(tr!(text, "tournament-only-arena")));
    } else if args.players > most {
        return Err(Failure(tr!(text, "tournament-most-players", most = most)));
    }
    let terms = TournamentTerms {
        game: room::game(&args.game, ("--wins", args.wins.unwrap_or(1)), context)?,
        system: args.system,
        title: Name::new(args.title.as_deref().unwrap_or_default())
            .map_err(|fault| context.failure(fault))?,
        players: Some(args.players),
        rounds: args.rounds,
        minutes: args.minutes,
        rated: args.rated,
    };
    // As the window would ask, so that the window is its organiser.
    let (store, mut settings) = DiskStore::open(&context.folders, || {});
    let pass = settings.network.pass(&server, || new_key().0);
    store.save_settings(&settings);
    store.flush(Duration::from_secs(5));
    let switchboard = Switchboard::new();
    let answer = switchboard
        .consult(&mut switchboard.desk(server.clone(), pass), Question::CreateTournament(terms));
    let tournament = table_in(answer.map_err(|fault| context.failure(fault))?, context)?;
    let link = Link {
        server: tournament.server.unwrap_or(server),
        key: tournament.card.key,
        door: Door::Tournament,
    };
    Ok(Report { json: json!({ "link": link.to_string() }), prose: link.to_string() })
}

pub(super) fn show(typed: &str, context: &Context) -> Result<Report, Failure> {
    let answer = ask(typed, |key| Question::Tournament { key, action: Action::Look }, context)?;
    Ok(report(&table_in(answer, context)?, context.text))
}

pub(super) fn export(typed: &str, file: &Path, context: &Context) -> Result<Report, Failure> {
    let (text, name) = (context.text, file.display().to_string());
    let format =
        [Export::Csv, Export::Sgf].into_iter().find(|it| has_extension(file, &[it.extension()]));
    let format = format.ok_or_else(|| Failure(tr!(text, "tournament-bad-file", file = &name)))?;
    let contents =
        match ask(typed, |key| Question::ExportTournament { key, format, from: 0 }, context)? {
            Answer::File { text: contents, .. } if !contents.is_empty() => contents,
            Answer::File { .. } | Answer::Denied(Denial::BadTerms) => {
                return Err(Failure(tr!(text, "tournament-no-games")));
            }
            other => return Err(unwanted(other, context)),
        };
    perform(FileJob::Write { path: file.into(), bytes: contents.into_bytes() }, &context.folders)
        .map_err(|fault| context.failure(fault))?;
    Ok(Report { prose: tr!(text, "saved-to", file = &name), json: json!({ "file": name }) })
}

/// As a stranger.
fn ask(
    typed: &str,
    question: impl FnOnce(fourfive_protocol::Key) -> Question,
    context: &Context,
) -> Result<Answer, Failure> {
    let (link, switchboard) =
        (Link::find(typed).filter(|link| link.door == Door::Tournament), Switchboard::new());
    let link = link.ok_or_else(|| Failure(tr!(context.text, "tournament-bad-link")))?;
    switchboard
        .consult(&mut switchboard.desk(link.server, new_key()), question(link.key))
        .map_err(|fault| context.failure(fault))
}

pub(super) fn table_in(answer: Answer, context: &Context) -> Result<Tournament, Failure> {
    match answer {
        Answer::Tournament(tournament) => Ok(*tournament),
        other => Err(unwanted(other, context)),
    }
}

fn unwanted(answer: Answer, context: &Context) -> Failure {
    match answer {
        Answer::Denied(Denial::NotFound) => Failure(tr!(context.text, "tournament-unknown")),
        Answer::Denied(denial) => context.failure(denial),
        _ => Failure(tr!(context.text, "server-silent")),
    }
}

pub(super) fn report(tournament: &Tournament, text: &Text) -> Report {
    let (terms, standings) = (&tournament.card.terms, &tournament.standings);
    let fields = |it: &Standing| {
        json!({
            "name": text.entrant_name(it), "points": it.points, "games": it.games, "rank": it.rank, "wins": it.wins,
            "draws": it.draws, "buchholz": it.buchholz, "sonneborn_berger": it.sonneborn_berger, "bot": it.player.bot,
        })
    };
    let json = json!({
        "finished": tournament.card.stage == Stage::Finished,
        "system": terms.system,
        "round": tournament.round.map(|[round, _]| round),
        "standings": Value::from_iter(standings.iter().map(fields)),
    });
    let cells = |it: &Standing| {
        let [points, buchholz, berger] =
            [it.points, it.buchholz, it.sonneborn_berger].map(|figure| figure.to_string());
        [it.rank.to_string(), text.entrant_name(it), points, it.games.to_string(), buchholz, berger]
    };
    let heading = [
        "column-rank",
        "column-player",
        "column-points",
        "column-games",
        "column-buchholz",
        "column-berger",
    ];
    let rows = [heading.map(|id| tr!(text, id))].into_iter().chain(standings.iter().map(cells));
    let lines = [
        format!("{} · {}", text.tournament_title(terms), terms.game.describe(text)),
        text.tournament_progress(tournament),
        aligned(rows),
    ];
    Report { json, prose: lines.join("\n") }
}
