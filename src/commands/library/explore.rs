//! `fourfive gomoku library explore`.

use fourfive_disk::DiskLibrary;
use fourfive_gomoku::NamedOpening;
use fourfive_gomoku_engine::book_moves;
use fourfive_library::{Continuation, Library, Tally};
use fourfive_text::{Describe, tr};
use serde_json::{Value, json};

use super::wait;
use crate::args::ExploreArgs;
use crate::commands::{Context, Failure, Report, position};
use crate::table::aligned;

pub(super) fn run(
    args: &ExploreArgs,
    library: &mut Library<DiskLibrary>,
    context: &Context,
) -> Result<Report, Failure> {
    let (text, game) = (context.text, position::open(&args.position, context)?.game);
    let (position, opening) = (game.position(), NamedOpening::of_game(&game));
    let explored = wait(library.explore(position, &args.scope.scope()), context)?;
    let book = book_moves(position);

    let mut json = counts(
        explored.tally,
        json!({ "rule": position.rule().name(), "size": position.size().lines() }),
    );
    json["opening"] = json!(opening.map(NamedOpening::code));
    json["moves"] = explored
        .continuations
        .iter()
        .map(|it| counts(it.tally, json!({ "move": it.mv.to_string() })))
        .collect();
    json["book"] = book
        .iter()
        .map(|it| json!({ "move": it.point.to_string(), "percent": it.percent }))
        .collect();

    let terms = [position.rule().describe(text), position.size().to_string()];
    let title = terms.into_iter().chain(opening.map(|opening| opening.describe(text)));
    let mut parts = vec![
        Vec::from_iter(title.chain([tr!(text, "game-count", count = explored.tally.games)]))
            .join(" · "),
    ];
    let row = |&Continuation { mv, tally }: &Continuation| {
        let [games, black, draws, white] =
            [tally.games, tally.black_wins, tally.draws, tally.white_wins]
                .map(|count| count.to_string());
        [text.move_name(mv), games, black, draws, white]
    };
    if !explored.continuations.is_empty() {
        let heads = ["move", "games", "black", "draws", "white"]
            .map(|id| tr!(text, &format!("explorer-column-{id}")));
        parts.push(aligned([heads].into_iter().chain(explored.continuations.iter().map(row))));
    }
    if !book.is_empty() {
        let moves = Vec::from_iter(book.iter().map(|it| format!("{} {}%", it.point, it.percent)));
        parts.push(format!(
            "{}\n{}",
            tr!(text, "explorer-book", side = position.turn().describe(text)),
            moves.join("  ")
        ));
    }
    Ok(Report { json, prose: parts.join("\n\n") })
}

fn counts(Tally { games, black_wins, white_wins, draws }: Tally, mut json: Value) -> Value {
    for (name, count) in
        [("games", games), ("black_wins", black_wins), ("white_wins", white_wins), ("draws", draws)]
    {
        json[name] = count.into();
    }
    json
}
