//! The modes of Blocks as the screens offer them.

use egui::Ui;
use fourfive_blocks::{Agent, Level, Mode};
use fourfive_store::Category;
use fourfive_text::{Text, tr};

use crate::route::Route;
use crate::widgets::{Series, chart};

/// In the order in which they are offered: the modern ones, and then the originals.
pub(crate) fn modes() -> Vec<Mode> {
    let mut modes = Mode::ALL.to_vec();
    modes.sort_by_key(|mode| mode.is_original());
    modes
}

/// The way to watch the bot play `mode` at full strength, and its name, if the bot plays that.
pub(crate) fn watch(mode: Mode, text: &Text) -> Option<(String, Route)> {
    let name = tr!(text, if mode == Mode::Versus { "watch-bots" } else { "watch-bot" });
    mode.has_bot().then(|| (name, Route::blocks(mode, [Agent::Computer(Level::HIGHEST); 2])))
}

/// Each result in a category, oldest first.
pub(crate) fn progress_chart(ui: &mut Ui, height: f32, category: Category, results: &[u64]) {
    let points = results.iter().enumerate().map(|(index, &result)| (index as f32, result as f32));
    let series = Series { name: String::new(), points: points.collect() };
    chart(ui, height, &[series], |value| category.spell(value as u64));
}
