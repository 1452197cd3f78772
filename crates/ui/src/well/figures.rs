//! The numbers that are shown beside a well and on the results card.

use fourfive_blocks::{
    Clears, Grade, Levels, Micros, Milestone, Mode, Performance, Replay, Rules, Scoring, Seat,
    Spins, State, Well,
};
use fourfive_text::{Describe, Text, clock_time, tr};

/// From so many pieces without an I, players begin to worry.
const LONG_DROUGHT: u32 = 13;
const SPLITS: u32 = 4;

#[derive(Clone)]
pub(crate) struct Figure {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(super) is_alarming: bool,
}

pub(crate) fn figure(text: &Text, id: &str, value: impl ToString) -> Figure {
    Figure { name: tr!(text, id), value: value.to_string(), is_alarming: false }
}

/// How the player is playing. A race has only three, and the room for its rival.
pub(crate) fn of_play(state: &State, seat: Seat, text: &Text) -> Vec<Figure> {
    let (well, is_race) = (state.players()[seat as usize].well(), state.setup().mode.is_race());
    let (rules, tally) = (well.rules(), well.tally());
    let mut figures = of_performance(Performance::of(state, seat), rules, !is_race, text);
    if rules.scoring == Scoring::Retro && !is_race {
        let drought = Figure {
            is_alarming: tally.drought >= LONG_DROUGHT,
            ..figure(text, "drought", tally.drought)
        };
        figures.splice(..0, [quad_rate(well, text), drought, figure(text, "burn", tally.burn)]);
    }
    figures
}

pub(crate) fn of_performance(
    played: Performance,
    rules: Rules,
    with_attack: bool,
    text: &Text,
) -> Vec<Figure> {
    let has_attack = with_attack && rules.has_attack();
    let all = [
        (true, "pieces-per-second", played.pieces_per_second(), 2),
        (has_attack, "attack-per-minute", played.attack_per_minute(), 1),
        (has_attack, "attack-per-piece", played.attack_per_piece(), 2),
        (has_attack, "versus-score", played.versus_score(), 1),
        (true, "keys-per-piece", played.keys_per_piece(), 2),
        (rules.judges_finesse(), "finesse-faults", played.finesse_faults.into(), 0),
    ];
    let shown = all.into_iter().filter(|&(is_shown, ..)| is_shown);
    shown.map(|(_, id, value, places)| figure(text, id, format!("{value:.places$}"))).collect()
}

fn quad_rate(well: &Well, text: &Text) -> Figure {
    let share = (100 * u64::from(well.tally().quad_lines)).checked_div(well.lines().into());
    figure(text, "quad-rate", share.map_or("—".into(), |share| format!("{share}%")))
}

/// What the player at `well` cleared.
pub(crate) fn of_clears(clears: Clears, well: &Well, text: &Text) -> Vec<Figure> {
    let (rules, tally) = (well.rules(), well.tally());
    let by_lines = (1..)
        .zip(clears.by_lines)
        .map(|(lines, count)| figure(text, &format!("clear-{lines}"), count));
    let rest = match rules.rewards_chains() {
        true => [
            figure(
                text,
                if rules.spins == Spins::AllMini { "all-spins" } else { "spins" },
                clears.spins,
            ),
            figure(text, "perfect-clears", clears.perfect_clears),
            figure(text, "longest-combo", clears.longest_combo),
        ],
        false => [
            quad_rate(well, text),
            figure(text, "burn", well.lines() - tally.quad_lines),
            figure(text, "longest-drought", tally.longest_drought),
        ],
    };
    by_lines.chain(rest).collect()
}

/// How near the player is to the mode's aim.
pub(crate) fn of_aim(state: &State, seat: Seat, text: &Text) -> Vec<Figure> {
    let (player, setup, played) =
        (&state.players()[seat as usize], state.setup(), state.time_played());
    let (well, goal) = (player.well(), u32::from(setup.goal));
    let score = figure(text, "score", well.score());
    let lines = figure(
        text,
        "lines",
        if setup.mode == Mode::Marathon && goal > 0 {
            format!("{}/{goal}", well.lines())
        } else {
            well.lines().to_string()
        },
    );
    let time = figure(text, "time", clock_time(played, if state.is_over() { 3 } else { 1 }));
    match setup.mode {
        Mode::Sprint => vec![figure(text, "lines-left", goal.saturating_sub(well.lines())), time],
        Mode::Dig => vec![figure(text, "rows-left", well.rows_to_dig()), time],
        Mode::Ultra => vec![
            score,
            figure(text, "time-left", clock_time(Micros::from_secs(goal.into()) - played, 1)),
        ],
        Mode::Versus => {
            let rounds = figure(text, "rounds", format!("{}/{goal}", player.rounds_won()));
            charge(well, text)
                .into_iter()
                .chain([rounds, figure(text, "attack", well.attack())])
                .collect()
        }
        Mode::Survival => charge(well, text).into_iter().chain([lines, time]).collect(),
        Mode::Marathon if well.rules().levels == Levels::Course => {
            let level = format!("{}/{}", well.level(), well.level() / 100 * 100 + 99);
            let grade = figure(text, "grade", Grade::of(well.score()).describe(text));
            vec![grade, score, figure(text, "level", level), time]
        }
        Mode::Marathon | Mode::Accelerating => {
            vec![score, lines, figure(text, "level", well.level())]
        }
        _ => vec![score, lines],
    }
}

/// The surge that a back-to-back has built up, if it has.
pub(crate) fn charge(well: &Well, text: &Text) -> Option<Figure> {
    Some(well.chains().charge()).filter(|&rows| rows > 0).map(|rows| figure(text, "charge", rows))
}

/// When a race first had no more than so many rows left.
fn time_at(run: &Replay, left: u32) -> Option<Micros> {
    let is_as_far = |milestone: &&Milestone| milestone.rows_left.is_some_and(|own| own <= left);
    Some(run.milestones().iter().find(is_as_far)?.time_played)
}

fn seconds_behind(own: Micros, best: &Replay, left: u32) -> Option<f64> {
    Some(own.as_secs_f64() - time_at(best, left)?.as_secs_f64())
}

/// In a race: how far behind or ahead of the best game the last row of the goal was cleared.
pub(crate) fn pace(state: &State, best: &Replay, text: &Text) -> Figure {
    let split = state.players()[0].split();
    match split.and_then(|(left, own)| seconds_behind(own, best, left)) {
        Some(behind) => {
            Figure { is_alarming: behind > 0.0, ..figure(text, "pace", format!("{behind:+.2}")) }
        }
        None => figure(text, "pace", "—"),
    }
}

/// The time at each quarter of a race, and how far behind or ahead of the best that was.
pub(crate) fn splits(run: &Replay, best: Option<&Replay>, text: &Text) -> Vec<Figure> {
    let setup = run.recording().setup();
    let (goal, id) =
        (u32::from(setup.goal), if setup.mode == Mode::Dig { "goal-rows" } else { "goal-lines" });
    let mut marks = Vec::from_iter((1..=SPLITS).map(|part| (goal * part).div_ceil(SPLITS)));
    marks.dedup();
    let split = |rows: u32| {
        let own = time_at(run, goal - rows)?;
        let behind = best.and_then(|best| seconds_behind(own, best, goal - rows));
        let lead = behind.map_or(String::new(), |behind| format!(" · {behind:+.2}"));
        Some(Figure {
            name: tr!(text, id, count = rows) + &lead,
            value: clock_time(own, 2),
            is_alarming: false,
        })
    };
    marks.into_iter().filter_map(split).collect()
}

/// 3, 2 or 1, while the game counts down.
pub(super) fn countdown_beat(state: &State) -> Option<u64> {
    const BEATS: u64 = 3;
    let fourfive_blocks::Phase::Countdown(due) = state.phase() else { return None };
    let beat = Micros::from_millis(state.setup().countdown_millis.into()).0.div_ceil(BEATS).max(1);
    Some((due - state.now()).0.div_ceil(beat))
}
