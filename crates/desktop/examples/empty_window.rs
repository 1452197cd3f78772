//! An eframe window with nothing in it: the baseline for `tools/bench_window.py`.

use eframe::egui::ViewportBuilder;

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([1100.0, 760.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_ui_native("Fourfive baseline", options, |_, _| {})
}
