//! Sound, and all that makes the window easier to see.

use egui::{Sense, Ui, vec2};
use fourfive_blocks::{Cell, Kind, Rules};
use fourfive_store::{BlockSkin, Bounded};
use fourfive_text::tr;

use super::form::{row, slider, switch};
use crate::context::View;
use crate::theme;
use crate::well::Grid;
use crate::widgets::{caption, choice};

const VOLUME_STEP: u16 = 5;
const SCALES: [u16; 4] = [100, 125, 150, 200];
const SAMPLE_CELL: f32 = 28.0;

pub(super) fn sound(ui: &mut Ui, view: &mut View) {
    let (text, sound) = (view.text, &view.settings.sound);
    switch(ui, view, "sound", !sound.mute, |settings, is_on| settings.sound.mute = !is_on);
    row(ui, tr!(text, "volume"), |ui| {
        let spell = |percent| format!("{percent}%");
        if let Some(percent) = slider(ui, sound.volume.get(), 0..=100, VOLUME_STEP, spell) {
            view.change_settings(|settings| {
                settings.sound.volume = Bounded::clamped(percent);
                settings.sound.mute = false;
            });
        }
    });
    row(ui, tr!(text, "music"), |ui| {
        if let Some(percent) =
            slider(ui, sound.music.get(), 0..=100, VOLUME_STEP, |it| format!("{it}%"))
        {
            view.change_settings(|settings| settings.sound.music = Bounded::clamped(percent));
        }
    });
    if !view.around.is_desktop() {
        switch(ui, view, "vibration", sound.vibration, |settings, is_on| {
            settings.sound.vibration = is_on
        });
    }
}

pub(super) fn display(ui: &mut Ui, view: &mut View) {
    let (text, display) = (view.text, &view.settings.display);
    row(ui, tr!(text, "scale"), |ui| {
        let fixed = SCALES.map(|percent| (percent, format!("{percent}%")));
        let choices = [&[(0, tr!(text, "scale-automatic"))][..], &fixed].concat();
        if let Some(percent) = choice(ui, display.scale.get(), &choices) {
            view.change_settings(|settings| settings.display.scale = Bounded::clamped(percent));
        }
        let shown = (ui.zoom_factor() * 100.0).round() as u16;
        if shown < display.scale.get() {
            caption(ui, tr!(text, "scale-limited", percent = shown));
        }
    });
    switch(ui, view, "full-screen", display.full_screen, |settings, is_on| {
        settings.display.full_screen = is_on
    });
    switch(ui, view, "reduced-motion", !view.settings.effects, |settings, is_on| {
        settings.effects = !is_on
    });
    switch(ui, view, "colour-blind", display.colour_blind, |settings, is_on| {
        settings.display.colour_blind = is_on
    });
    switch(ui, view, "patterns", display.patterns, |settings, is_on| {
        settings.display.patterns = is_on
    });
    row(ui, tr!(text, "skin"), |ui| {
        let skins = BlockSkin::ALL.map(|(skin, name)| (skin, tr!(text, &format!("skin-{name}"))));
        if let Some(skin) = choice(ui, display.skin, &skins) {
            view.change_settings(|settings| settings.display.skin = skin);
        }
    });
    row(ui, String::new(), |ui| sample(ui, view));
}

/// A cell of each kind, as it now looks.
fn sample(ui: &mut Ui, view: &View) {
    let size = vec2(ui.available_width(), theme::control_height(ui) + theme::GAP);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, theme::well::FLOOR);
    let columns = 2.0 * Kind::ALL.len() as f32 - 1.0;
    let cell = SAMPLE_CELL.min(rect.width() / (columns + 1.0));
    let grid = Grid::new(ui, rect.center(), vec2(columns, 1.0), cell);
    let look = view.piece_look(Rules::MODERN);
    let tiles = (0..).zip(Kind::ALL).map(|(index, kind)| (Cell::new(2 * index, 0), look.of(kind)));
    grid.paint_tiles(ui.painter(), tiles);
}
