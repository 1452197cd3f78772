//! `fourfive progress`.

use std::collections::HashMap;
use std::ops::ControlFlow;

use fourfive_arena::{CLOCK, all_cores};
use fourfive_disk::{Listing, peek_settings, read_history};
use fourfive_gomoku_engine::{Stop, Threads};
use fourfive_jobs::{Answer, Job, Worker};
use fourfive_progress::{
    Achievement, BestWin, Duel, Examined, Feats, Rating, examination, examined_games, own_seat,
};
use fourfive_store::{AnyGame, Entry, GameId, GameKind, Overview, Query, local_date};
use fourfive_text::{Describe, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report};

pub(super) fn run(context: &Context) -> Result<Report, Failure> {
    let query = Query::all_finished();
    let mut listing =
        context.telling_notices(|told| read_history(&context.folders, query, told))?;
    let mut history = Vec::new();
    let listed = listing.for_each(|entry| {
        history.push(entry);
        ControlFlow::Continue(())
    });
    listed.map_err(|notice| context.failure(notice))?;
    let (mut json, mut parts) = (json!({}), Vec::new());
    for game in [GameKind::Gomoku, GameKind::Blocks] {
        let (value, prose) = of_game(game, &history, &mut listing, context)?;
        json[game.name()] = value;
        parts.push(prose);
    }
    Ok(Report { json, prose: parts.join("\n\n") })
}

fn of_game(
    game: GameKind,
    history: &[Entry],
    listing: &mut Listing,
    context: &Context,
) -> Result<(Value, String), Failure> {
    let (text, learning) = (context.text, peek_settings(&context.folders).learning);
    let (feats, examined) = read_games(game, history, listing, context)?;
    let report = fourfive_progress::Report::new(game, history, &feats, &examined, &learning);
    let rating = Rating::of(Duel::all(history, game));
    let habits = report.diagnosis.habits.iter().map(|found| {
        let instances =
            found.instances.iter().map(|(id, number)| json!({ "game": id.0, "number": number }));
        json!({
            "habit": found.habit.name(),
            "text": found.sentence(report.diagnosis.games, text),
            "games": found.games,
            "occasions": found.occasions,
            "instances": Vec::from_iter(instances),
        })
    });
    let earned = Vec::from_iter(
        report.achievements.iter().filter_map(|&(it, at)| Some((it, local_date(at?)))),
    );
    let achievements = earned
        .iter()
        .map(|(it, date)| json!({ "name": it.code().0, "number": it.code().1, "date": date }));
    let (value, rated) = (
        rating.as_ref().map(|it| it.value().round() as i32),
        rating.map_or(0, |it| it.curve.len()),
    );
    let games = history.iter().filter(|entry| entry.summary.kind() == game).count();
    let mut json = json!({
        "rating": value,
        "games": games,
        "rated_games": rated,
        "habits": Vec::from_iter(habits),
        "achievements": Vec::from_iter(achievements),
    });

    let mut lines =
        vec![format!("{} · {}", tr!(text, game.name()), tr!(text, "game-count", count = games))];
    lines.push(match value {
        Some(value) => tr!(text, "rating-from", rating = value, count = rated),
        None => tr!(text, &format!("rating-about-{}", game.name())),
    });
    lines.push(report.diagnosis.describe(text));
    for change in &report.changes {
        let habit = tr!(text, &format!("habit-{}", change.since.habit.name()));
        lines.push(format!(
            "{} · {}",
            tr!(text, "habit-drilled", habit = habit),
            change.describe(text)
        ));
    }
    if game == GameKind::Gomoku {
        let best = |win: &BestWin| {
            let feat = Achievement::BeatAtGomoku(win.level.number()).describe(text);
            lines.push(format!("{} · {feat}", win.rule.describe(text)));
            json!({ "rule": win.rule.name(), "level": win.level.number(), "game": win.id.0 })
        };
        json["bests"] = report.best_wins.iter().map(best).collect();
    } else {
        let overview = context.telling_notices(|told| listing.overview(told))?;
        json["bests"] = bests(&overview, &mut lines, context);
        for (trend, points) in &report.trends {
            let each = points.iter().map(|&(day, value)| {
                json!({ "from": day.to_string(), "median": super::review::thousandths(value) })
            });
            json["trends"][trend.name()] = each.collect();
            lines.extend(
                points
                    .last()
                    .map(|&(_, it)| format!("{}: {}", trend.describe(text), trend.spell(it))),
            );
        }
    }
    let count =
        tr!(text, "achievements-earned", number = earned.len(), count = report.achievements.len());
    lines.push(format!("{}: {count}", tr!(text, "achievements")));
    lines.extend(earned.iter().map(|(it, date)| format!("  {date}  {}", it.describe(text))));
    Ok((json, lines.join("\n")))
}

fn bests(overview: &Overview, lines: &mut Vec<String>, context: &Context) -> Value {
    let mut all = Vec::from_iter(
        overview.tallies.iter().map(|(it, tally)| (it.describe(context.text), it, tally)),
    );
    all.sort_by_key(|(name, _, tally)| (name.clone(), tally.best.id.0));
    let each = all.into_iter().map(|(name, category, tally)| {
        lines.push(format!(
            "{name}: {}",
            tr!(context.text, "best-score", score = category.spell(tally.best.result))
        ));
        json!({
            "mode": category.mode.name(),
            "goal": category.goal,
            "level": category.level,
            "kicks": category.kicks.name(),
            "rules": category.rules.to_string(),
            "best": tally.best.result,
            "game": tally.best.id.0,
            "games": tally.count,
        })
    });
    each.collect()
}

/// What only the games themselves can tell. One that cannot be read is warned of, and left out.
fn read_games(
    kind: GameKind,
    history: &[Entry],
    listing: &mut Listing,
    context: &Context,
) -> Result<(HashMap<GameId, Feats>, Vec<Examined>), Failure> {
    let latest = Vec::from_iter(examined_games(history, kind).map(|(entry, _)| entry.id));
    let (mut feats, mut jobs) = (HashMap::new(), Vec::new());
    for entry in history.iter().filter(|entry| entry.summary.kind() == kind) {
        let is_examined = latest.contains(&entry.id);
        let Some(seat) = own_seat(entry).filter(|_| is_examined || kind == GameKind::Blocks) else {
            continue;
        };
        let Some(saved) = context.telling_notices(|told| listing.game(entry.id, told))? else {
            continue;
        };
        if let AnyGame::Blocks(game) = &saved.game {
            feats.insert(entry.id, Feats::of(game, seat));
        }
        jobs.extend(is_examined.then(|| (entry, examination(&saved.game, seat))));
    }
    let examine = |worker: &mut Worker, (entry, job): &(&Entry, Job)| {
        let mut examined = Examined { id: entry.id, at: entry.played_at, evidence: Vec::new() };
        worker.work(job.clone(), &Stop::default(), |answer| {
            if let Answer::Evidence(evidence) = answer {
                examined.evidence = evidence;
            }
        });
        examined
    };
    Ok((feats, all_cores().map(&jobs, || Worker::new(CLOCK, Threads::default()), examine)))
}
