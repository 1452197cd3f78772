//! The modes of Blocks as the screens offer them.

use egui::Ui;
use fourfive_blocks::{Agent, Level, Mode, Preset, Rules};
use fourfive_store::{BlocksSettings, Category};
use fourfive_text::{Describe, Text, tr};

use crate::context::View;
use crate::route::Route;
use crate::widgets::{Series, chart, dropdown};

/// In the order in which they are offered: the modern ones, and then the originals.
pub(crate) fn modes() -> Vec<Mode> {
    let mut modes = Mode::ALL.to_vec();
    modes.sort_by_key(|mode| mode.is_original());
    modes
}

/// The way to watch the bot play `mode` at full strength, and its name, if the bot plays that.
/// With no `rules`, they are those of the settings.
pub(crate) fn watch(mode: Mode, rules: Option<Rules>, text: &Text) -> Option<(String, Route)> {
    let name = tr!(text, if mode == Mode::Versus { "watch-bots" } else { "watch-bot" });
    let agents = [Agent::Computer(Level::HIGHEST); 2];
    mode.has_bot().then_some((name, Route::Blocks { mode, rules, agents, seed: None }))
}

/// The name of a rule set: a preset's, or the one that the player gave it.
fn rules_name(rules: Rules, settings: &BlocksSettings, text: &Text) -> String {
    let is_offered = Preset::OFFERED.iter().any(|preset| preset.rules == rules);
    let own = settings.rule_sets().filter(|own| own.rules == rules && !is_offered).last();
    own.map_or_else(|| rules.describe(text), |own| own.name)
}

/// Chooses among the presets and the player's own rule sets, as far as `mode` takes them.
pub(crate) fn rules_choice(ui: &mut Ui, view: &mut View, mode: Mode) {
    let (text, settings) = (view.text, &view.settings.blocks);
    let current = settings.setup(mode, 0).rules();
    let presets = Preset::OFFERED.iter().map(|preset| preset.rules);
    let mut choices = Vec::new();
    for rules in presets.chain(settings.rule_sets().map(|own| own.rules)).chain([current]) {
        if mode.takes(rules) && choices.iter().all(|&(known, _)| known != rules) {
            choices.push((rules, rules_name(rules, settings, text)));
        }
    }
    if let Some(rules) = dropdown(ui, &tr!(text, "rules"), current, &choices) {
        view.change_settings(|settings| settings.blocks.rules = rules);
    }
}

/// Chooses how much garbage comes in Survival.
pub(crate) fn pressure_choice(ui: &mut Ui, view: &mut View) {
    let (text, current) = (view.text, view.settings.blocks.survival_rows.get());
    let mut rates = vec![10, 20, 30, 45, 60, 90, 120];
    rates.extend(Some(current).filter(|own| !rates.contains(own)));
    let rates =
        Vec::from_iter(rates.into_iter().map(|it| (it, tr!(text, "goal-pressure", count = it))));
    if let Some(rate) = dropdown(ui, &tr!(text, "survival-pressure"), current, &rates) {
        view.change_settings(|settings| settings.blocks.set_goal(Mode::Survival, rate));
    }
}

/// Each result in a category, oldest first.
pub(crate) fn progress_chart(ui: &mut Ui, height: f32, category: Category, results: &[u64]) {
    let points = results.iter().enumerate().map(|(index, &result)| (index as f32, result as f32));
    let series = Series { name: String::new(), points: points.collect() };
    chart(ui, height, &[series], |value| category.spell(value as u64));
}
