//! `fourfive gomoku library search`.

use fourfive_disk::DiskLibrary;
use fourfive_gomoku::{NamedOpening, NodeId, Outcome, Record, spell_moves};
use fourfive_library::{Library, Listed, Order, Query};
use fourfive_text::tr;
use serde_json::{Value, json};

use super::wait;
use crate::args::{PositionArgs, SearchArgs};
use crate::commands::{Context, Failure, Report, position};
use crate::table::aligned;

pub(super) fn run(
    args: &SearchArgs,
    library: &mut Library<DiskLibrary>,
    context: &Context,
) -> Result<Report, Failure> {
    let PositionArgs { game, black, white, terms, .. } = &args.position;
    let has_position = game.is_some() || black.is_some() || white.is_some();
    let opened = has_position.then(|| position::open(&args.position, context)).transpose()?;
    let query = Query {
        scope: args.scope.scope(),
        players: [&args.player, &args.opponent].map(|name| name.clone().unwrap_or_default()),
        event: args.event.clone().unwrap_or_default(),
        from: args.from.clone(),
        to: args.to.clone(),
        winner: args.result,
        rule: terms.rule,
        size: position::size(terms, context)?,
        opening: args.opening,
        position: opened.map(|opened| opened.game.position().clone()),
        order: if args.best { Order::Best } else { Order::Newest },
        rows: args.offset..args.offset.saturating_add(args.limit),
    };
    let page = wait(library.search(&query), context)?;
    let records =
        wait(library.games(&Vec::from_iter(page.games.iter().map(|game| game.id))), context)?;
    let games =
        Vec::from_iter(page.games.iter().zip(&records).map(|(game, record)| as_json(game, record)));

    let mut prose = aligned(page.games.iter().map(|game| game.lines(context.text)));
    prose.extend((!prose.is_empty()).then_some('\n'));
    prose += &tr!(context.text, "library-listed", shown = games.len(), total = page.total);
    Ok(Report { json: json!({ "total": page.total, "games": games }), prose })
}

fn as_json(game: &Listed, record: &Record) -> Value {
    let moves = record.main_line(NodeId::ROOT).filter_map(|node| Some(record.move_at(node)?.1));
    json!({
        "black": game.players[0],
        "white": game.players[1],
        "event": game.event,
        "date": game.date,
        "status": Outcome::status(game.outcome),
        "rule": game.rule.name(),
        "size": game.size.lines(),
        "opening": game.opening.map(NamedOpening::code),
        "moves": spell_moves(&Vec::from_iter(moves)),
        "collection": game.collection,
    })
}
