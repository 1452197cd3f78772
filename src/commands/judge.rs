//! `fourfive gomoku judge`.

use fourfive_gomoku::{
    Contest, Decision, Ending, Game, Opened, Opening, Outcome, Seat, Side, spell_moves,
};
use fourfive_text::{Describe, Text, short_name, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report, drawing, position};
use crate::args::PositionArgs;

pub(super) fn run(args: &PositionArgs, context: &Context) -> Result<Report, Failure> {
    let Opened { record, game, .. } = position::open(args, context)?;
    let position = game.position();
    let forbidden = if game.outcome().is_none() { position.forbidden_points() } else { Vec::new() };
    let ending =
        game.outcome().map(|outcome| outcome.ending).filter(|&ending| ending != Ending::Unstated);
    let mut json = json!({
        "size": position.size().lines(),
        "rule": position.rule().name(),
        "rule_assumed": record.is_rule_assumed(),
        "moves": spell_moves(game.moves()),
        "turn": position.turn().name(),
        "status": Outcome::status(game.outcome()),
        "ended_by": ending.map(Ending::name),
        "forbidden": Value::from_iter(forbidden.iter().map(|(point, kind)| (point.to_string(), kind.name()))),
        "players": named_players(|side| record.player(side)),
    });
    let opening = record.opening_played(record.end());
    let decisions = opening.as_ref().map_or_else(Vec::new, Contest::decisions);
    if record.opening() != Opening::Free {
        json["opening"] = record.opening().name().into();
    }
    if let Some(opening) = opening.as_ref().filter(|_| !decisions.is_empty()) {
        let as_json = |it: &Decision| json!({ "after": it.stones, "by": opening.side_of(it.seat).name(), "step": it.step.to_string() });
        json["decisions"] = decisions.iter().map(as_json).collect();
    }
    if let Some(date) = record.date() {
        json["date"] = date.into();
    }
    if let Some(time) = record.time_control() {
        json["clock"] = json!({ "seconds": time.base.as_secs_f64(), "increment": time.increment.as_secs_f64() });
    }
    let text = context.text;
    let mut lines = vec![drawing::board(&game, &forbidden), String::new()];
    lines.extend(text.pairing(Side::BOTH.map(|side| record.player(side))));
    lines.extend(text.occasion(&record));
    let name = |seat: Seat| {
        let name = opening.as_ref().and_then(|opening| opening.terms().name(seat));
        name.map_or_else(|| seat.describe(text), short_name)
    };
    lines.extend(text.decisions(&decisions, name));
    lines.push(standing(&game, text));
    lines.extend(forbidden.iter().map(|(point, kind)| {
        tr!(text, "forbidden-point", point = point.to_string(), kind = kind.describe(text))
    }));
    Ok(Report { json, prose: lines.join("\n") })
}

/// An object with `black` and `white`, each only if that player has a name.
pub(super) fn named_players<'a>(name: impl Fn(Side) -> Option<&'a str>) -> Value {
    Side::BOTH.into_iter().filter_map(|side| Some((side.name(), name(side)?))).collect()
}

fn standing(game: &Game, text: &Text) -> String {
    let position = game.position();
    let moves = tr!(text, "move-count", count = game.moves().len());
    let status = match game.outcome() {
        Some(outcome) => format!("{} · {}", text.result(outcome), text.reason(outcome)),
        None => text.turn(position),
    };
    format!("{} · {} · {moves}\n{status}", position.rule().describe(text), position.size())
}
