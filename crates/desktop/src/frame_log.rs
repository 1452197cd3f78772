//! Timings for `tools/bench_window.py`, written only if `FOURFIVE_FRAME_LOG` names a file.
//!
//! Each frame adds a line: the microseconds of our own work, and the keys taken since the last.

use std::fs::File;
use std::io::Write;
use std::time::Instant;

use eframe::egui;

pub(crate) struct FrameLog {
    file: Option<File>,
    began: Option<Instant>,
    keys: u32,
}

impl FrameLog {
    pub(crate) fn from_environment() -> Self {
        let file = std::env::var_os("FOURFIVE_FRAME_LOG").and_then(|path| File::create(path).ok());
        Self { file, began: None, keys: 0 }
    }

    pub(crate) fn key_taken(&mut self) {
        self.keys += 1;
    }

    /// A frame may take two passes; it began with the first.
    pub(crate) fn frame_begins(&mut self) {
        self.began.get_or_insert_with(Instant::now);
    }

    pub(crate) fn frame_ends(&mut self, ctx: &egui::Context, output: &egui::FullOutput) {
        let (began, keys) = (self.began.take(), std::mem::take(&mut self.keys));
        let (Some(file), Some(began)) = (&mut self.file, began) else { return };
        // eframe tessellates out of our sight, so the same work is done here to time it.
        let (before, shapes) = (began.elapsed(), output.shapes.clone());
        let tessellating = Instant::now();
        ctx.tessellate(shapes, output.pixels_per_point);
        let line = format!("{} {keys}\n", (before + tessellating.elapsed()).as_micros());
        file.write_all(line.as_bytes()).ok();
    }
}
