//! The page of modes: each with its options, its best and the player's progress.

mod lineup;

use egui::Ui;
use fourfive_blocks::{Levels, Mode};
use fourfive_store::{Bounded, Category, Overview};
use fourfive_text::{Describe, Text, tr};

use crate::context::{Context, View};
use crate::route::{Command, Purpose, Route};
use crate::screen::Screen;
use crate::theme::{self, GAP, MARGIN, Palette};
use crate::well;
use crate::widgets::{
    Button, caption, card, choice, columns_or_rows, dropdown, label, page, page_title,
};

const NARROWEST_HALF: f32 = 330.0;
const CHART_HEIGHT: f32 = 72.0;

pub(crate) struct ModesScreen;

impl ModesScreen {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.storage.store.refresh();
        Self
    }
}

impl Screen for ModesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        cx.draw(|view| show(ui, view));
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "modes-and-records"))
    }
}

fn show(ui: &mut Ui, view: &mut View) {
    let overview = view.storage.overview();
    page(ui, "categories", theme::PAGE_WIDTH, |ui| {
        page_title(ui, tr!(view.text, "modes-and-records"));
        card(ui, |ui| rules(ui, view));
        for mode in well::modes() {
            let category = Category::of(&view.settings.blocks.setup(mode, 0));
            ui.add_space(GAP / 2.0);
            card(ui, |ui| {
                ui.spacing_mut().item_spacing.x = MARGIN;
                ui.push_id(mode, |ui| {
                    columns_or_rows(ui, 2, NARROWEST_HALF, |ui, half| match (half, mode) {
                        (0, _) => options(ui, view, category),
                        (_, Mode::Versus) => lineup::agents(ui, view),
                        _ => records(ui, view, category, overview),
                    })
                });
            });
        }
    });
}

fn rules(ui: &mut Ui, view: &mut View) {
    ui.columns(2, |columns| {
        well::rules_choice(&mut columns[0], view, Mode::Marathon);
        let ui = &mut columns[1];
        ui.spacing_mut().item_spacing.y = 2.0;
        caption(ui, " ");
        let edit = Button::new(tr!(view.text, "rules-edit")).wide();
        view.send_if(ui.add(edit).clicked(), Route::Rules(None));
    });
}

fn first_level(ui: &mut Ui, view: &mut View, Category { mode, level, rules, .. }: Category) {
    let is_retro = rules.levels == Levels::Retro;
    let Some(levels) = rules.levels.choices().filter(|_| mode == Mode::Marathon) else { return };
    let levels = Vec::from_iter(levels.map(|level| (level, level.to_string())));
    if let Some(level) = dropdown(ui, &tr!(view.text, "first-level"), level, &levels) {
        view.change_settings(|settings| match is_retro {
            true => settings.blocks.retro_level = Bounded::clamped(level.into()),
            false => settings.blocks.marathon_level = Bounded::clamped(level.into()),
        });
    }
}

fn options(ui: &mut Ui, view: &mut View, category: Category) {
    let (text, mode) = (view.text, category.mode);
    ui.heading(mode.describe(text));
    caption(ui, tr!(text, &format!("mode-{}-about", mode.name())));
    let goals: &[u16] = match mode {
        Mode::Marathon if matches!(category.rules.levels, Levels::Retro | Levels::Course) => &[],
        Mode::Marathon => &[150, 0],
        Mode::Sprint => &[20, 40, 100],
        Mode::Dig => &[10, 18, 100],
        Mode::Versus => &[1, 2, 3, 5],
        _ => &[],
    };
    if !goals.is_empty() {
        let choices = Vec::from_iter(goals.iter().map(|&goal| {
            (goal, Category { goal, ..category }.goal_name(text).unwrap_or_default())
        }));
        if let Some(goal) = choice(ui, category.goal, &choices) {
            view.change_settings(|settings| settings.blocks.set_goal(mode, goal));
        }
    }
    first_level(ui, view, category);
    if mode == Mode::Survival {
        well::pressure_choice(ui, view);
    }
    let play = Button::new(tr!(text, "play-mode", mode = mode.describe(text))).primary();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        view.send_if(
            ui.add(play).clicked(),
            Route::blocks(mode, view.settings.blocks.agents_of(mode)),
        );
        if let Some((name, watch)) = well::watch(mode, None, text) {
            view.send_if(ui.add(Button::new(name)).clicked(), watch);
        }
    });
}

fn records(ui: &mut Ui, view: &mut View, category: Category, overview: &Overview) {
    let text = view.text;
    if let Some(terms) = category.unusual_terms(text).filter(|_| category.mode != Mode::Practice) {
        caption(ui, terms);
    }
    let Some((best, attempts)) = overview.best(category).zip(overview.attempts.get(&category))
    else {
        if category.mode != Mode::Practice {
            caption(ui, tr!(text, "no-results"));
        }
        return;
    };
    ui.horizontal(|ui| {
        ui.set_min_height(theme::control_height(ui));
        label(
            ui,
            tr!(text, "best-score", score = category.spell(best.result)),
            theme::bold(theme::HEADING),
            Palette::of(ui).accent,
        );
        view.send_if(
            ui.add(Button::new(tr!(text, "watch-replay"))).clicked(),
            Command::OpenStored(best.id, Purpose::Open),
        );
    });
    if attempts.len() > 1 {
        caption(ui, tr!(text, "chart-progress", count = attempts.len()));
        well::progress_chart(
            ui,
            CHART_HEIGHT,
            category,
            &Vec::from_iter(attempts.iter().map(|attempt| attempt.result)),
        );
    }
}
