//! The numbers that are shown beside a well and on the results card.

use fourfive_blocks::{Clears, Micros, Milestone, Mode, Performance, Replay, Seat, State};
use fourfive_text::{Text, clock_time, tr};

#[derive(Clone)]
pub(crate) struct Figure {
    pub(crate) name: String,
    pub(crate) value: String,
    pub(super) is_alarming: bool,
}

pub(crate) fn figure(text: &Text, id: &str, value: impl ToString) -> Figure {
    Figure { name: tr!(text, id), value: value.to_string(), is_alarming: false }
}

/// How the player is playing.
pub(crate) fn of_play(state: &State, seat: Seat, text: &Text) -> Vec<Figure> {
    of_performance(Performance::of(state, seat), state.setup().mode, text)
}

pub(crate) fn of_performance(played: Performance, mode: Mode, text: &Text) -> Vec<Figure> {
    let (pieces, seconds) = (f64::from(played.pieces), played.time.as_secs_f64());
    let ratio = |amount: f64, per: f64| if per > 0.0 { amount / per } else { 0.0 };
    let mut figures = vec![
        figure(text, "pieces-per-second", format!("{:.2}", ratio(pieces, seconds))),
        figure(text, "keys-per-piece", format!("{:.2}", ratio(played.keys.into(), pieces))),
    ];
    if mode.rules().has_attack() {
        let attack = ratio(played.attack.into(), seconds / 60.0);
        figures.insert(1, figure(text, "attack-per-minute", format!("{attack:.1}")));
        figures.push(figure(text, "finesse-faults", played.finesse_faults));
    }
    figures
}

/// What the player cleared.
pub(crate) fn of_clears(clears: Clears, text: &Text) -> Vec<Figure> {
    let by_lines = (1..)
        .zip(clears.by_lines)
        .map(|(lines, count)| figure(text, &format!("clear-{lines}"), count));
    let rest = [
        ("spins", clears.spins),
        ("perfect-clears", clears.perfect_clears),
        ("longest-combo", clears.longest_combo),
    ];
    by_lines.chain(rest.map(|(id, count)| figure(text, id, count))).collect()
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
        Mode::Versus => vec![
            figure(text, "rounds", format!("{}/{goal}", player.rounds_won())),
            figure(text, "attack", well.attack()),
        ],
        Mode::Marathon | Mode::Accelerating => {
            vec![score, lines, figure(text, "level", well.level())]
        }
        _ => vec![score, lines],
    }
}

/// In a race: how far behind or ahead of the best game the last row of the goal was cleared.
pub(crate) fn pace(state: &State, best: &Replay, text: &Text) -> Figure {
    let splits = state.players()[0].split().and_then(|(left, time)| {
        let is_as_far =
            |milestone: &&Milestone| milestone.rows_left.is_some_and(|theirs| theirs <= left);
        Some([time, best.milestones().iter().find(is_as_far)?.time_played])
    });
    let Some([own, then]) = splits else { return figure(text, "pace", "—") };
    let behind = own.as_secs_f64() - then.as_secs_f64();
    Figure { is_alarming: behind > 0.0, ..figure(text, "pace", format!("{behind:+.2}")) }
}

/// 3, 2 or 1, while the game counts down.
pub(super) fn countdown_beat(state: &State) -> Option<u64> {
    const BEATS: u64 = 3;
    let fourfive_blocks::Phase::Countdown(due) = state.phase() else { return None };
    let beat = Micros::from_millis(state.setup().countdown_millis.into()).0.div_ceil(BEATS).max(1);
    Some((due - state.now()).0.div_ceil(beat))
}
