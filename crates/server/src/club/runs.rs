//! Leaderboards. A run counts only as a replay that the server has played again, on a seed that it has
//! just dealt: nobody can choose their pieces, or take longer over them than the run did.

use base64::prelude::{BASE64_STANDARD, Engine};
use fourfive_blocks::{Game, Setup};
use fourfive_protocol::club::{Answer, Competitor, Course, Denial, Placing};
use fourfive_protocol::{Key, Name};
use fourfive_store::Category;

use super::{Club, Visitor, find_account, ratings};
use crate::database::{Json, Result, Sql};
use crate::secrets::random;

/// By how much a run may come sooner than its length allows, since clocks differ, and how much later.
const EARLY: u64 = 1000;
const LATE: u64 = 30_000;

pub(super) fn deal(sql: &mut dyn Sql, who: &Visitor, course: Course, now: u64) -> Result<Answer> {
    // So few bits survive any reader of JSON.
    let seed = u64::from_le_bytes(random()) >> 11;
    let upsert = "INSERT INTO deals VALUES ($1, $2, $3, $4)
        ON CONFLICT (account) DO UPDATE SET course = $2, seed = $3, dealt_at = $4";
    sql.run(upsert, &[&who.account()?, &Json(course), &seed, &now])?;
    Ok(Answer::Seed(seed))
}

/// A replay that has been played through.
struct Run {
    course: Course,
    seed: u64,
    result: u64,
    millis: u64,
}

fn verify(replay: &str) -> Option<Run> {
    let game = Game::from_bytes(&BASE64_STANDARD.decode(replay).ok()?).ok()?;
    let setup = *game.state().setup();
    let is_usual = |course: &Course| {
        setup
            == Setup {
                second_handling: setup.second_handling,
                ..course.setup(setup.seed, setup.handling)
            }
    };
    let (course, millis) =
        (Course::ALL.into_iter().find(is_usual)?, game.recording().length().as_millis());
    Some(Run { course, seed: setup.seed, result: Category::result(&game)?, millis })
}

impl Club {
    pub(super) async fn submit(&self, pass: Key, replay: String) -> Result<Answer> {
        // From when it came, however long it then waits for a core.
        let (came_at, copy) = (self.now(), replay.clone());
        self.read(pass, |_, who, _| who.account()).await?;
        let run = self.passwords.work(move || verify(&copy)).await?.ok_or(Denial::BadReplay)?;
        self.change(pass, move |sql, who, _| enter(sql, who, &run, &replay, came_at)).await
    }
}

fn enter(sql: &mut dyn Sql, who: &Visitor, run: &Run, replay: &String, now: u64) -> Result<Answer> {
    let (account, course) = (who.account()?, Json(run.course));
    let claim =
        "DELETE FROM deals WHERE account = $1 AND course = $2 AND seed = $3 RETURNING dealt_at";
    let due = sql
        .one::<u64>(claim, &[&account, &course, &run.seed])?
        .map(|dealt_at| dealt_at + run.millis);
    if !due.is_some_and(|due| (due.saturating_sub(EARLY)..=due + LATE).contains(&now)) {
        return Err(Denial::NotDealt.into());
    }
    let merit = Category::of(&run.course.setup(0, Default::default())).rank(run.result) as i64;
    let upsert = "INSERT INTO runs VALUES ($1, $2, $3, $4, $5) ON CONFLICT (account, course)
        DO UPDATE SET merit = $3, ran_at = $4, replay = $5 WHERE runs.merit < $3";
    sql.run(upsert, &[&account, &course, &merit, &now, replay])?;
    let select = "SELECT merit FROM runs WHERE account = $1 AND course = $2";
    let best = sql.one::<i64>(select, &[&account, &course])?.unwrap_or(merit);
    let better = "SELECT count(*) FROM runs JOIN accounts ON id = account
        WHERE course = $1 AND merit > $2 AND bot = $3 AND banned = 0";
    let rank = 1 + sql.count(better, &[&course, &best, &who.competitor.bot])? as u32;
    Ok(Answer::Ranked { result: run.result, best: best.unsigned_abs(), rank })
}

pub(super) fn table(sql: &mut dyn Sql, course: Course, bots: bool) -> Result<Answer> {
    let select = "SELECT name, abs(merit) FROM runs JOIN accounts ON id = account
        WHERE course = $1 AND bot = $2 AND banned = 0 ORDER BY merit DESC, ran_at LIMIT $3";
    let placing = |(name, figure)| Placing {
        player: Competitor { name, account: true, bot: bots, rating: None },
        figure,
    };
    Ok(Answer::Table(
        sql.all(select, &[&Json(course), &bots, &ratings::ROWS])?
            .into_iter()
            .map(placing)
            .collect(),
    ))
}

/// Each with its result and its replay.
pub(super) fn of(sql: &mut dyn Sql, account: Key) -> Result<Vec<(Course, u64, String)>> {
    let select = "SELECT course, abs(merit), replay FROM runs WHERE account = $1 ORDER BY course";
    Ok(sql
        .all(select, &[&account])?
        .into_iter()
        .map(|(Json(course), result, replay)| (course, result, replay))
        .collect())
}

pub(super) fn replay(sql: &mut dyn Sql, course: Course, name: &Name) -> Result<Answer> {
    let account = find_account(sql, name)?.filter(|it| !it.is_banned).ok_or(Denial::NotFound)?;
    let (.., replay) =
        of(sql, account.id)?.into_iter().find(|run| run.0 == course).ok_or(Denial::NotFound)?;
    Ok(Answer::Replay(replay))
}
