//! The host on a desktop: the real window, keyboard, gamepads, speaker and clock, under the screens
//! of `fourfive-ui`.

mod crash;
mod event_loop;
mod file_dialog;
mod frame_log;
mod gamepads;
mod hosting;
mod pacing;
mod picture;
mod services;
mod signals;
mod speaker;
mod startup;
mod thread_runner;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use eframe::egui;
use fourfive_disk::Folders;
use fourfive_text::Language;
pub use fourfive_ui::Start;
use fourfive_ui::input::PadEvent;
use fourfive_ui::{App, art, theme};
use winit::event_loop::EventLoop;

use self::event_loop::Shell;
use self::file_dialog::FileDialog;
use self::frame_log::FrameLog;
use self::speaker::Speaker;
pub use self::startup::WindowError;

/// What the event loop and eframe both need to reach.
struct Shared {
    /// All times are counted from here.
    epoch: Instant,
    /// There is none until the graphics have started.
    app: Option<App>,
    /// Set when egui is handed a press, and cleared when a frame has dealt with it.
    is_egui_behind: bool,
    log: FrameLog,
}

/// Opens the window, and returns when it has been closed.
///
/// `language` outranks the one in the settings until the player chooses another.
pub fn run(start: Start, folders: &Folders, language: Option<Language>) -> Result<(), WindowError> {
    let shared = Shared {
        epoch: Instant::now(),
        app: None,
        is_egui_behind: false,
        log: FrameLog::from_environment(),
    };
    let shared = Rc::new(RefCell::new(shared));
    let outcome = startup::guarded(|started| {
        let event_loop = EventLoop::with_user_event().build().map_err(WindowError::no_display)?;
        let create = |creation: &eframe::CreationContext| {
            let ctx = &creation.egui_ctx;
            started(ctx);
            signals::listen(ctx.clone());
            let file_dialog = FileDialog::new(ctx);
            let host = services::host(ctx, folders, file_dialog.clone());
            shared.borrow_mut().app = Some(App::new(ctx, host, language));
            Ok(Box::new(Frames {
                shared: Rc::clone(&shared),
                start: Some(start),
                pads: gamepads::listen(ctx.clone(), shared.borrow().epoch),
                speaker: Speaker::default(),
                file_dialog,
            }) as Box<dyn eframe::App>)
        };
        let eframe = eframe::create_native("Fourfive", options(), Box::new(create), &event_loop);
        event_loop
            .run_app(&mut Shell::new(eframe, Rc::clone(&shared)))
            .map_err(WindowError::no_display)
    });
    let (app, report) = (shared.borrow_mut().app.take(), crash::report(folders));
    // A panic may have left the app in a state that makes it panic again.
    panic::catch_unwind(AssertUnwindSafe(|| drop(app))).ok(); // Saves the games.
    report
        .or_else(|| crash::report(folders))
        .map_or(outcome, |report| Err(WindowError::Crashed(report)))
}

fn options() -> eframe::NativeOptions {
    const ICON_PIXELS: usize = 128;
    let rgba = art::icon(ICON_PIXELS)
        .pixels()
        .iter()
        .flat_map(egui::Color32::to_srgba_unmultiplied)
        .collect();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("fourfive")
        .with_icon(egui::IconData { rgba, width: ICON_PIXELS as u32, height: ICON_PIXELS as u32 })
        .with_inner_size(theme::WINDOW_SIZE)
        .with_min_inner_size(theme::SMALLEST_WINDOW);
    let mut options = eframe::NativeOptions { viewport, ..Default::default() };
    // Keys are timed as they arrive, which cannot happen during a wait for the display.
    // `pacing` limits the frame rate instead.
    options.glow_options.vsync = false;
    options
}

/// Passes eframe's calls on to the app.
struct Frames {
    shared: Rc<RefCell<Shared>>,
    /// Held back until the first frame, so that no game runs while the window is still opening.
    start: Option<Start>,
    pads: Receiver<PadEvent>,
    speaker: Speaker,
    file_dialog: FileDialog,
}

impl eframe::App for Frames {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        let Some(app) = &mut self.shared.borrow_mut().app else { return };
        self.pads.try_iter().for_each(|event| app.pad(event));
        app.add_pad_keys(input);
    }

    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        let Shared { epoch, app: Some(app), is_egui_behind, log } = &mut *self.shared.borrow_mut()
        else {
            return;
        };
        *is_egui_behind = false;
        log.frame_begins();
        if let Some(start) = self.start.take() {
            app.start(start, epoch.elapsed());
        }
        app.logic(epoch.elapsed());
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if let Some(app) = &mut self.shared.borrow_mut().app {
            app.ui(ui);
            self.file_dialog.show(ui, app.text());
        }
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        let Shared { app: Some(app), log, .. } = &mut *self.shared.borrow_mut() else { return };
        app.before_showing();
        app.take_sounds().cues.into_iter().for_each(|(cue, gain)| self.speaker.play(cue, gain));
        self.speaker.set_music(app.music());
        log.frame_ends(ctx, output);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        // On macOS, quitting never returns from the event loop.
        self.shared.borrow_mut().app.take_if(|_| !crash::has_happened());
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
