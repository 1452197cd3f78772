//! Every mode on a small screen, or under fingers: the field, and round it the buttons, an exercise's
//! words or the tools of Practice.

use egui::{Rect, ScrollArea, Ui};
use fourfive_blocks::Mode;
use fourfive_text::tr;

use super::exercise::Exercise;
use super::workbench::Tool;
use super::{
    BlocksScreen, BlocksView, Message, banner, modern, original, pause, practice, results,
};
use crate::theme::{self, Form, GAP};
use crate::well::paint_plan;
use crate::well::touch::{Places, TouchAreas};
use crate::widgets::menu::icon_item;
use crate::widgets::{Icon, panel_card, within};

/// The share of an upright screen that the field keeps while the tools are open.
const FIELD_SHARE: f32 = 0.55;
const TOOLS_WIDTH: f32 = 290.0;
const BANNER_HEIGHT: f32 = 92.0;

pub(super) fn applies(ui: &Ui, view: &BlocksView) -> bool {
    theme::is_compact(ui) || view.around.has_finger
}

pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) -> TouchAreas {
    if let Some(replay) = &screen.replay {
        results::show(ui, view, screen, replay);
        return TouchAreas::default();
    }
    let (is_upright, whole) = (Form::of(ui) == Form::Tall, ui.max_rect().shrink(GAP));
    let is_played = view.around.has_finger && !screen.is_watched() && !screen.bench.is_open;
    let has_buttons = is_played && view.settings.touch.buttons;
    original::background(ui, view, screen);

    let mut room = whole;
    if screen.bench.is_open {
        let tools;
        (room, tools) = match is_upright {
            true => whole.split_top_bottom_at_fraction(FIELD_SHARE),
            false => whole.split_left_right_at_x(whole.right() - TOOLS_WIDTH),
        };
        within(ui, tools, |ui| practice::panel(ui, view, screen));
    } else if let Some(exercise) = screen.exercise().filter(|_| is_upright) {
        let (top, rest) = whole.split_top_bottom_at_y(whole.top() + BANNER_HEIGHT);
        words(ui, top, |ui| banner::words(ui, view, exercise));
        room = rest;
    }
    let places = Places::new(ui, room, has_buttons || screen.exercise().is_some());
    let Places { stage, clusters, .. } = places;

    let grid = modern::fields(ui, view, stage, screen);
    if screen.bench.is_open {
        practice::over_well(ui, view, &grid, screen);
    } else if let Some(advice) = &screen.bench.help {
        paint_plan(ui.painter(), view, &grid, advice.steps());
    }

    let mut areas = TouchAreas::default();
    let is_answered = screen.exercise().is_some() && !screen.is_live() && !screen.awaits_keys();
    if let Some(exercise) = screen.exercise() {
        let free = [whole.with_max_x(stage.left() - GAP), whole.with_min_x(stage.right() + GAP)];
        if !is_upright {
            let bottom =
                if has_buttons && !is_answered { clusters[0].top() - GAP } else { whole.bottom() };
            words(ui, free[0].with_max_y(bottom), |ui| banner::words(ui, view, exercise));
        }
        // Once there is an answer, the ways on take the place of the buttons.
        let ways = if is_upright { clusters[0].union(clusters[1]) } else { free[1] };
        if is_answered || !has_buttons {
            within(ui, ways, |ui| banner::stacked_buttons(ui, view, screen, exercise));
        }
    }
    if is_played && !is_answered && !screen.is_over() {
        areas = places.show(ui, view, screen.game().state().setup(), &screen.fingers, &grid);
    }

    if screen.fingers.is_arranging {
        pause::arranging(ui, view, grid.rect());
    } else if (screen.is_paused() || screen.is_over()) && screen.exercise().is_none() {
        pause::show(ui, view, ui.max_rect(), screen);
    }
    areas
}

/// A card that fills `rect`, and scrolls if its words need more.
fn words(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    within(ui, rect, |ui| {
        let column = ScrollArea::vertical().id_salt("exercise").min_scrolled_height(0.0);
        column.show(ui, |ui| panel_card(ui, contents))
    });
}

pub(super) fn bar_buttons(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let mut button = |icon, id, message| {
        let is_clicked = icon_item(ui, icon, &tr!(view.text, id)).clicked();
        view.tell_if(is_clicked, message);
    };
    match screen.exercise() {
        Some(exercise @ Exercise::Drill(drill)) => {
            button(Icon::Last, "exercise-skip", exercise.skip());
            if !drill.is_rush() {
                button(Icon::Question, "task-solution", Message::Solution);
                button(Icon::Undo, "exercise-again", Message::Restart);
            }
        }
        Some(Exercise::Calm) => {
            button(Icon::Pause, "pause", Message::Pause(true));
            button(Icon::Eraser, "train-calm-clear", Message::Restart);
        }
        Some(_) => {
            button(Icon::Last, "exercise-skip", Message::Onward);
            button(Icon::Undo, "exercise-again", Message::Restart);
        }
        None if screen.mode() == Mode::Practice => {
            button(Icon::Eraser, "tools", Message::Tool(Tool::Open(!screen.bench.is_open)));
            button(
                Icon::Undo,
                "control-undo",
                Message::Tool(Tool::Edit(fourfive_blocks::Edit::Undo)),
            );
        }
        None => {}
    }
    if screen.is_live() && screen.exercise().is_none() {
        button(Icon::Pause, "pause", Message::Pause(true));
    }
}
