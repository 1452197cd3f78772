//! Patterns, scale, reduced motion, and what a screen reader is told.

use egui::{Shape, ViewportCommand, ViewportId, vec2};
use fourfive_blocks::{Cell, Mode, Tile};
use keyboard_types::Code;

use super::Window;
use crate::Start;

fn with_settings(settings: &str) -> Window {
    Window::after(|folders| std::fs::write(folders.settings_file(), settings).unwrap())
}

#[test]
fn patterns_are_on_the_piece_its_ghost_the_hold_the_stack_and_each_preview() {
    let meshes = |settings| {
        let mut window = with_settings(settings);
        window.click("Practice");
        [Code::Space, Code::KeyC].into_iter().for_each(|key| window.tap(key));
        window.wait(2000);
        let sizes = window.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Mesh(mesh) if mesh.calc_bounds().left() < 540.0 => Some(mesh.vertices.len()),
            _ => None,
        });
        Vec::from_iter(sizes)
    };
    let pairs = meshes("").into_iter().zip(meshes("[display]\npatterns = true"));
    assert_eq!(pairs.filter(|(plain, patterned)| patterned > plain).count(), 4 + 5);
}

#[test]
fn the_well_is_painted_from_the_keyboard() {
    let mut window = Window::blocks(Mode::Practice);
    window.tab_to("Paint on the well: the arrow keys move, and Space paints or erases");
    for key in [Code::ArrowLeft, Code::Space, Code::ArrowRight, Code::ArrowUp, Code::Enter] {
        window.tap(key);
    }
    let painted = |window: &Window| Vec::from_iter(window.blocks_game().well().board().tiles());
    assert_eq!(painted(&window), [Cell::new(0, 0), Cell::new(1, 1)].map(|cell| (cell, Tile::Grey)));
    window.tap(Code::Space);
    assert_eq!(painted(&window).len(), 1);
}

#[test]
fn an_arrow_leads_into_a_page() {
    let mut window = Window::open(Start::Home);
    window.tap(Code::ArrowDown);
    assert!(window.has_focus_on("Play a friend"));
    window.tab_to("Quick play");
    window.tap(Code::ArrowDown);
    assert!(window.has_focus_on("Play Blocks"));
}

#[test]
fn a_screen_reader_hears_each_move_and_the_cursor() {
    let mut window = Window::gomoku("j11");
    assert_eq!(window.announcements(), ["White to move", "Move 1: j11"]);
    [Code::ArrowUp, Code::ArrowDown].into_iter().for_each(|key| window.tap(key));
    assert!(window.announcements().contains(&"Cursor on j11, black".to_owned()));
}

#[test]
fn the_scale_is_as_chosen_as_far_as_the_window_has_room() {
    for (percent, pixels, zoom) in [
        (0, vec2(3840.0, 2160.0), 2.75),
        (100, vec2(3840.0, 2160.0), 1.0),
        (200, vec2(1920.0, 1080.0), 2.0),
        (200, vec2(800.0, 600.0), 1.3),
        (0, vec2(640.0, 480.0), 1.0),
        (0, vec2(288.0, 600.0), 0.8),
    ] {
        let ctx = egui::Context::default();
        for _ in 0..3 {
            let screen = egui::Rect::from_min_size(Default::default(), pixels / ctx.zoom_factor());
            let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
            let mut output = ctx.run_ui(input, |ui| crate::theme::fit_to_window(ui, percent));
            output.textures_delta.clear();
        }
        assert_eq!(ctx.zoom_factor(), zoom, "{percent}% in {pixels}");
    }
}

#[test]
fn f11_fills_the_screen_even_in_a_game() {
    let mut window = Window::blocks(Mode::Classic);
    window.edge(Code::F11, true);
    window.frame();
    let commands = &window.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::Fullscreen(true)));
    assert!(window.reopen().app().settings().display.full_screen);
}
