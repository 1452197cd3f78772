//! The screen of the modern modes.

use egui::{Rect, Ui, vec2};
use fourfive_blocks::{Mode, Seat};
use fourfive_store::{Control, KeySet};
use fourfive_text::Describe;

use super::exercise::Exercise;
use super::{BlocksScreen, BlocksView, drill_view, pause, practice, results};
use crate::input::control_message;
use crate::theme::{GAP, MARGIN, PRACTICE_PANEL_WIDTH};
use crate::well::figures::{self, Figure};
use crate::well::{Grid, field, legend};
use crate::widgets::{key_legend, within};

const LEGEND_HEIGHT: f32 = 28.0;

pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let legends = legends(view, screen);
    let area = ui.max_rect().shrink2(vec2(MARGIN, GAP));
    let (mut stage, foot) =
        area.split_top_bottom_at_y(area.bottom() - LEGEND_HEIGHT * legends.len() as f32);
    for (row, legend) in legends.iter().enumerate() {
        let rect = Rect::from_min_size(
            foot.min + vec2(0.0, LEGEND_HEIGHT * row as f32),
            vec2(foot.width(), LEGEND_HEIGHT),
        );
        ui.push_id(row, |ui| key_legend(ui, rect, legend));
    }
    let has_tools = screen.mode() == Mode::Practice && screen.exercise().is_none();
    if has_tools {
        let width = (field::width_for(ui, stage.height()) + MARGIN + PRACTICE_PANEL_WIDTH)
            .min(stage.width());
        let both = Rect::from_center_size(stage.center(), vec2(width, stage.height()));
        stage = both.with_max_x(both.right() - MARGIN - PRACTICE_PANEL_WIDTH);
        let panel = both.with_min_x(both.right() - PRACTICE_PANEL_WIDTH).shrink2(vec2(0.0, GAP));
        within(ui, panel, |ui| practice::panel(ui, view, screen));
    }
    let grid = fields(ui, view, stage, screen);
    if has_tools {
        practice::over_well(ui, view, &grid, screen);
    }
    if let Some(replay) = &screen.replay {
        results::show(ui, view, screen, replay);
    } else if screen.is_paused() && screen.exercise().is_none() {
        let over = if screen.mode() == Mode::Versus { ui.max_rect() } else { grid.rect() };
        pause::show(ui, view, over, screen);
    }
}

/// Each player's field, with a race's rival or a trainer's guides. Returns the well that is played in.
pub(super) fn fields(ui: &mut Ui, view: &BlocksView, stage: Rect, screen: &BlocksScreen) -> Grid {
    let (state, recent) = (screen.game().state(), screen.recent());
    let grid = match screen.exercise() {
        // Speed and score mean nothing in a lesson or a puzzle.
        Some(Exercise::Drill(drill)) if drill.trainer.name().is_none() => {
            let (seat, has_ghost) = (Seat::One, view.settings.blocks.ghost);
            field::show(
                ui,
                view,
                stage,
                &field::Field { state, seat, recent, more_figures: None, has_ghost },
            )
        }
        _ => field::show_all(ui, view, stage, state, recent, pace(view, screen)),
    };
    if let Some(rival) = &screen.standing.rival {
        field::show_rival(ui, view, &grid, rival.state().well());
    }
    if let Some(Exercise::Drill(drill)) = screen.exercise() {
        drill_view::paint_guides(ui.painter(), view, &grid, drill);
    }
    grid
}

/// In a race that has a best, the one figure that compares the two.
fn pace(view: &BlocksView, screen: &BlocksScreen) -> Vec<Figure> {
    let best = screen.standing.best_run.iter().filter(|_| screen.mode().is_race());
    best.map(|best| figures::pace(screen.game().state(), best, view.text)).collect()
}

/// A row for each player, with the first key of each control.
fn legends(view: &BlocksView, screen: &BlocksScreen) -> Vec<Vec<(Vec<String>, String)>> {
    let mode = screen.keys_as_in();
    let (group, row) = (
        |controls: &[Control], id| legend::group(view, controls, id),
        |set| legend::row(view, set, screen.game().state().setup()),
    );
    if screen.is_watched() {
        return vec![
            [Control::Pause, Control::Restart]
                .map(|control| group(&[control], control_message(control)))
                .into(),
        ];
    }
    if mode == Mode::Versus {
        let named = |seat: Seat| {
            let name = (Vec::new(), seat.describe(view.text));
            [vec![name], row(KeySet::Versus(seat))].concat()
        };
        return Seat::BOTH.map(named).into();
    }
    let last = if mode == Mode::Practice && screen.exercise().is_none() {
        Control::Undo
    } else {
        Control::Restart
    };
    let mut others = vec![group(&[last], control_message(last))];
    if let Some(Exercise::Drill(_)) = screen.exercise() {
        others.push(group(&[Control::Pause], "task-solution"));
    }
    vec![[row(KeySet::Modern), others].concat()]
}
