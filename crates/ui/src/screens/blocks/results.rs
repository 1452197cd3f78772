//! The card that sums a modern game up.

use egui::{Align, Grid, Layout, Rect, Ui, Vec2, vec2};
use fourfive_blocks::{
    Agent, Ending, Grade, Level, Levels, Milestone, Mode, Phase, Replay, Seat, State,
};
use fourfive_store::{Category, GameKind, Summary};
use fourfive_text::{Describe, Text, clock_time, tr};

use super::{BlocksScreen, BlocksView, Message};
use crate::opponents;
use crate::postcard::{Motif, Postcard};
use crate::route::Route;
use crate::theme::{self, Form, Palette};
use crate::well::{figures, progress_chart};
use crate::widgets::{
    Button, Series, announce, button_grid, caption, card, chart, columns_or_rows, label, page,
    within,
};

const SIZE: Vec2 = vec2(680.0, 570.0);
const NARROWEST_BUTTON: f32 = 120.0;
const NARROWEST_FIGURE: f32 = 100.0;
const NARROWEST_CHART: f32 = 250.0;
const CHART_HEIGHT: f32 = 110.0;

pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen, replay: &Replay) {
    if theme::is_compact(ui) {
        // The buttons come before the figures, which may have to be scrolled to.
        return within(ui, ui.max_rect(), |ui| {
            page(ui, "results", SIZE.x, |ui| {
                card(ui, |ui| {
                    headline(ui, view, screen, screen.standing.best);
                    verdicts(ui, view, screen);
                    buttons(ui, view, screen);
                    table(ui, view, screen, replay);
                    charts(ui, view, screen, replay);
                })
            })
        });
    }
    ui.painter().rect_filled(ui.max_rect(), 0, theme::VEIL);
    within(ui, Rect::from_center_size(ui.max_rect().center(), SIZE), |ui| {
        card(ui, |ui| {
            headline(ui, view, screen, screen.standing.best);
            verdicts(ui, view, screen);
            table(ui, view, screen, replay);
            charts(ui, view, screen, replay);
            buttons(ui, view, screen);
        });
    });
}

pub(super) fn postcard<'a>(screen: &'a BlocksScreen, text: &Text) -> Postcard<'a> {
    let (game, summary) = (screen.game(), Summary::of_blocks(screen.game()));
    let played = Replay::new(game.recording().clone()).performance(Seat::One);
    let counts = [("pieces", played.pieces), ("lines", played.lines)]
        .map(|(id, it)| (tr!(text, id), it.to_string()));
    let rates = figures::of_performance(played, game.well().rules(), true, text).into_iter();
    let title = [Some(summary.title(text)), summary.players(text)].into_iter().flatten();
    Postcard {
        title: Vec::from_iter(title).join(" · "),
        result: result(game.state(), text),
        motif: Motif::Blocks(
            game.well(),
            counts.into_iter().chain(rates.map(|it| (it.name, it.value))).collect(),
        ),
    }
}

fn rating_news(view: &BlocksView, screen: &BlocksScreen) -> Option<String> {
    opponents::rating_news(view, Summary::of_blocks(screen.game()), screen.is_retry)
}

/// The club's, and the rating's.
fn verdicts(ui: &mut Ui, view: &BlocksView, screen: &BlocksScreen) {
    let words = screen
        .ranked
        .iter()
        .filter_map(|ranked| ranked.verdict.clone())
        .chain(rating_news(view, screen));
    words.for_each(|words| {
        announce(&label(ui, words, theme::bold(theme::BODY), Palette::of(ui).accent))
    });
}

fn buttons(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    enum Choice {
        MoveUp(Level),
        Own(Message),
        Go(Route),
    }
    let text = view.text;
    let move_up = next_level(screen.game().state())
        .map(|level| (tr!(text, "move-up", number = level.number()), Choice::MoveUp(level)));
    let usual = [
        ("play-again", Choice::Own(Message::Restart)),
        ("review", Choice::Own(Message::Review)),
        ("watch-replay", Choice::Own(Message::Watch)),
        ("picture", Choice::Own(Message::SavePicture)),
        ("home", Choice::Go(Route::Home)),
    ];
    let matched = rating_news(view, screen)
        .map(|_| ("match-me", Choice::Go(opponents::matched(view, GameKind::Blocks).1)));
    let named = |(id, choice)| (tr!(text, id), choice);
    let all = Vec::from_iter(move_up.or(matched.map(named)).into_iter().chain(usual.map(named)));
    let most = (ui.available_width() / NARROWEST_BUTTON) as usize;
    let per_line = all.len().div_ceil(all.len().div_ceil(most));
    let buttons = all
        .into_iter()
        .enumerate()
        .map(|(index, (name, choice))| (Button::new(name).primary_if(index == 0), Some(choice)));
    match button_grid(ui, per_line, buttons) {
        Some(Choice::MoveUp(level)) => {
            let agents = [Agent::Person, Agent::Computer(level)];
            view.change_settings(|settings| settings.blocks.versus_players = agents);
            view.send(Route::blocks(Mode::Versus, agents));
        }
        Some(Choice::Own(message)) => view.tell(message),
        Some(Choice::Go(route)) => view.send(route),
        None => {}
    }
}

/// The level above the one that a person has just beaten.
fn next_level(state: &State) -> Option<Level> {
    let [Agent::Person, Agent::Computer(beaten)] = state.setup().agents else { return None };
    Level::new(beaten.number() + 1).filter(|_| state.phase() == Phase::Over(Ending::Won(Seat::One)))
}

fn result(state: &State, text: &Text) -> String {
    let category = Category::of(state.setup());
    match state.phase() {
        Phase::Over(Ending::Won(seat)) => {
            let [own, other] =
                [seat, seat.opponent()].map(|seat| state.rounds_won()[seat as usize]);
            let (agents, name) = (state.setup().agents, text.player(state.setup().agents, seat));
            let is_you = agents[seat as usize] == Agent::Person && agents[0] != agents[1];
            tr!(
                text,
                if is_you { "versus-you-win" } else { "versus-won" },
                name = name,
                own = own,
                other = other
            )
        }
        Phase::Over(Ending::GoalReached) if category.mode.is_race() => {
            clock_time(state.time_played(), 3)
        }
        _ if category.mode.is_race() || category.mode == Mode::Practice => tr!(text, "game-over"),
        _ if category.mode == Mode::Survival => clock_time(state.time_played(), 1),
        _ if category.mode == Mode::Marathon && category.rules.levels == Levels::Course => {
            format!("{} · {}", Grade::of(state.well().score()).describe(text), state.well().score())
        }
        _ => state.well().score().to_string(),
    }
}

fn headline(ui: &mut Ui, view: &BlocksView, screen: &BlocksScreen, best: Option<u64>) {
    let (palette, text, state) = (Palette::of(ui), view.text, screen.game().state());
    let (category, ranked) = (Category::of(state.setup()), screen.result);
    let result = result(state, text);
    caption(ui, category.describe(text));
    let is_tall = Form::of(ui) == Form::Tall;
    let size = if is_tall && result.chars().count() > 12 { theme::HEADING } else { theme::TITLE };
    let (line, corner) = match is_tall {
        true => (*ui.layout(), *ui.layout()),
        false => (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center)),
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), size), line, |ui| {
        announce(&label(ui, result, theme::bold(size), palette.text));
        ui.with_layout(corner, |ui| match (ranked, best) {
            (Some(ranked), _)
                if best.is_none_or(|best| category.rank(ranked) > category.rank(best)) =>
            {
                label(ui, tr!(text, "new-best"), theme::bold(theme::HEADING), palette.accent);
            }
            (None, _)
                if state.phase() == Phase::Over(Ending::GoalReached)
                    && !screen.is_watched()
                    && state.well().score() > 0 =>
            {
                caption(ui, tr!(text, "paused-no-record"));
            }
            (_, Some(best)) => {
                _ = caption(ui, tr!(text, "best-score", score = category.spell(best)))
            }
            _ => {}
        });
    });
}

/// How each player played, over the whole game.
fn table(ui: &mut Ui, view: &BlocksView, screen: &BlocksScreen, replay: &Replay) {
    let (text, state) = (view.text, screen.game().state());
    let row = |seat: Seat| {
        let first = match state.setup().mode {
            Mode::Versus => (tr!(text, "all-rounds"), text.player(state.setup().agents, seat)),
            _ => (tr!(text, "pieces"), state.well().pieces().to_string()),
        };
        let rest =
            figures::of_performance(replay.performance(seat), state.setup().rules(), true, text)
                .into_iter();
        Vec::from_iter([first].into_iter().chain(rest.map(|figure| (figure.name, figure.value))))
    };
    grid(ui, "figures", &Vec::from_iter(state.seats().map(row)));
    let clears = |seat| {
        let figures =
            figures::of_clears(replay.clears(seat), state.players()[seat as usize].well(), text)
                .into_iter();
        let name = (state.players().len() > 1)
            .then(|| (String::new(), text.player(state.setup().agents, seat)));
        Vec::from_iter(name.into_iter().chain(figures.map(|figure| (figure.name, figure.value))))
    };
    grid(ui, "clears", &Vec::from_iter(state.seats().map(clears)));
    let splits = figures::splits(replay, screen.standing.best_run.as_ref(), text);
    if !splits.is_empty() {
        grid(
            ui,
            "splits",
            &[splits.into_iter().map(|figure| (figure.name, figure.value)).collect()],
        );
    } else if state.setup().rules().has_attack() {
        caption(ui, tr!(text, "figures-about"));
    }
}

/// Each row has its figures' names and values.
fn grid(ui: &mut Ui, id: &str, rows: &[Vec<(String, String)>]) {
    if theme::is_compact(ui) {
        return rows.iter().for_each(|row| wrapped(ui, row));
    }
    // A player's name may need more room than a figure.
    let least_width = ui.available_width() / (rows[0].len() + 1) as f32
        - theme::MARGIN * f32::from(rows[0].len() > 6);
    let grid = Grid::new(id).min_col_width(least_width).min_row_height(0.0);
    grid.spacing([theme::MARGIN, 0.0]).show(ui, |ui| {
        let names = Vec::from_iter(rows[0].iter().map(|(name, _)| caption(ui, name).id));
        for row in rows {
            ui.end_row();
            for ((_, value), &name) in row.iter().zip(&names) {
                label(ui, value, theme::bold(theme::HEADING), Palette::of(ui).text)
                    .labelled_by(name);
            }
        }
    });
}

/// One row of a [`grid`], in as many lines as it needs.
fn wrapped(ui: &mut Ui, row: &[(String, String)]) {
    let per_line = (ui.available_width() / NARROWEST_FIGURE) as usize;
    for line in row.chunks(per_line) {
        ui.columns(per_line, |columns| {
            for (ui, (name, value)) in columns.iter_mut().zip(line) {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    let (name, size) = (
                        caption(ui, name).id,
                        if value.len() > 8 { theme::SMALL } else { theme::HEADING },
                    );
                    label(ui, value, theme::bold(size), Palette::of(ui).text).labelled_by(name);
                });
            }
        });
    }
}

fn charts(ui: &mut Ui, view: &BlocksView, screen: &BlocksScreen, replay: &Replay) {
    let (text, category) = (view.text, Category::of(screen.game().state().setup()));
    let series = |replay: &Replay, seat, name: String, value: fn(&Milestone) -> f32| {
        let own = replay.milestones().iter().filter(|milestone| milestone.seat == seat);
        Series {
            name,
            points: own.map(|milestone| (milestone.at.0 as f32 / 1e6, value(milestone))).collect(),
        }
    };
    let (title, value): (_, fn(&Milestone) -> f32) = match category.mode {
        Mode::Survival => ("chart-lines", |milestone| milestone.lines as f32),
        Mode::Versus => ("chart-height", |milestone| milestone.height.into()),
        Mode::Sprint | Mode::Dig => ("chart-lines", |milestone| milestone.lines as f32),
        _ => ("chart-score", |milestone| milestone.score as f32),
    };
    let game = match category.mode {
        Mode::Versus => {
            let agents = screen.game().state().setup().agents;
            screen
                .game()
                .state()
                .seats()
                .map(|seat| series(replay, seat, text.player(agents, seat), value))
                .collect()
        }
        _ => {
            let runs = [
                Some((replay, "this-game")),
                screen.standing.best_run.as_ref().map(|best| (best, "best")),
            ];
            Vec::from_iter(
                runs.into_iter()
                    .flatten()
                    .map(|(run, id)| series(run, Seat::One, tr!(text, id), value)),
            )
        }
    };
    let results = Vec::from_iter(screen.standing.results.iter().copied().chain(screen.result));
    columns_or_rows(ui, if results.len() > 1 { 2 } else { 1 }, NARROWEST_CHART, |ui, index| {
        if index == 0 {
            caption(ui, tr!(text, title));
            chart(ui, CHART_HEIGHT, &game, |value| format!("{value:.0}"));
        } else {
            caption(ui, tr!(text, "chart-progress", count = results.len()));
            progress_chart(ui, CHART_HEIGHT, category, &results);
        }
    });
}
