//! Each category's results, read from indexes alone: a game's own row also holds its recording.

use fourfive_store::{Attempt, Category, GameId, Overview, Tally};
use rusqlite::{Connection, Row, params};

/// Few games are deleted at any time, so it is quicker to name those than to look each game up.
const COUNTED: &str = "FROM blocks_games WHERE result IS NOT NULL
    AND id NOT IN (SELECT id FROM games WHERE deleted_at >= 0)";
const IN_CATEGORY: &str = "AND mode = ?1 AND goal = ?2 AND level = ?3 AND kicks = ?4";

fn counts() -> String {
    format!("SELECT mode, goal, level, kicks, count(*) {COUNTED} GROUP BY mode, goal, level, kicks")
}

/// The latest of those that have the result that `extreme`, `min` or `max`, picks.
fn best(extreme: &str) -> String {
    format!(
        "SELECT id, result {COUNTED} {IN_CATEGORY}
         AND result = (SELECT {extreme}(result) {COUNTED} {IN_CATEGORY} AND result >= 0)
         ORDER BY (SELECT played_at FROM games WHERE games.id = blocks_games.id) DESC, id DESC LIMIT ?5"
    )
}

fn latest() -> String {
    format!("SELECT id, result {COUNTED} {IN_CATEGORY} ORDER BY result_at DESC, id DESC LIMIT ?5")
}

/// An overview that offers no games yet.
pub(super) fn overview(connection: &Connection) -> rusqlite::Result<Overview> {
    let mut overview = Overview::default();
    let mut counts = connection.prepare_cached(&counts())?;
    for counted in counts.query_map([], |row| Ok((category(row), row.get::<_, u32>(4)?)))? {
        let (Some(category), count) = counted? else { continue };
        let attempts = |question: &str, most: usize| -> rusqlite::Result<Vec<Attempt>> {
            let (Category { mode, goal, level, .. }, kicks) =
                (category, category.kicks_and_rules());
            let terms = params![mode.name(), goal, level, kicks, most as i64];
            let mut question = connection.prepare_cached(question)?;
            let rows = question.query_map(terms, |row| Ok(attempt(row)))?;
            rows.filter_map(Result::transpose).collect()
        };
        let extreme = if category.rank(0) > category.rank(1) { "min" } else { "max" };
        let Some(best) = attempts(&best(extreme), 1)?.pop() else { continue };
        let mut latest = attempts(&latest(), Overview::MOST_ATTEMPTS)?;
        latest.reverse();
        overview.attempts.insert(category, latest);
        overview.tallies.insert(category, Tally { count: count as usize, best });
    }
    Ok(overview)
}

fn category(row: &Row) -> Option<Category> {
    let word = |index: usize| row.get::<_, String>(index).ok();
    Category::stored(&word(0)?, row.get(1).ok()?, row.get(2).ok()?, &word(3)?)
}

fn attempt(row: &Row) -> Option<Attempt> {
    let result = row.get::<_, i64>(1).ok()?.try_into().ok()?;
    Some(Attempt { id: GameId(row.get(0).ok()?), result })
}

#[test]
fn results_are_read_from_indexes_in_order() {
    use super::open::plan;
    for question in [counts(), latest()] {
        let plan = plan(&question);
        assert!(plan.contains("blocks_games USING COVERING INDEX"), "{plan}");
        assert!(!plan.contains("TEMP B-TREE") && !plan.contains("SCAN games"), "{plan}");
    }
    for extreme in ["min", "max"] {
        let plan = plan(&best(extreme));
        assert!(plan.contains("result=?") && !plan.contains("SCAN"), "{plan}");
    }
}
