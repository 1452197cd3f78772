//! The app as the shell sees it: inputs go in, and frames come out.

use std::io;
use std::rc::Rc;

use egui::accesskit::TreeUpdate;
use egui::{Event, OutputCommand, RawInput, Rect, Theme, ViewportCommand, ViewportId, vec2};
use fourfive_blocks_bot::{Style, fetch_networks_with, provide_network};
use fourfive_jobs::{Answer, Fault, JobId, wire};
use fourfive_store::GameId;
use fourfive_text::tr;
use fourfive_ui::input::{KeyEvent, PadChange, PadEvent, PadId};
use fourfive_ui::sound::{self, Band, Cue};
use fourfive_ui::{App, Host, Network, Platform, Start, link, theme};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::database::json;
use super::engines::{Engines, Unavailable};
use super::library_runner::LibraryRunner;
use super::painter::Painter;
use super::spawner::Spawner;
use super::store::WebStore;
use super::{files, glyphs, shell, socket};
use crate::input::{Events, Input, KeyInput};
use crate::mirror::Mirror;

/// The canvas as it is now, in CSS pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Surface {
    width: f32,
    height: f32,
    pixel_ratio: f32,
    is_dark: bool,
    is_full_screen: bool,
    is_hidden: bool,
}

/// What a frame asks of the shell.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    title: Option<String>,
    copy: Option<String>,
    /// The clipboard is wanted, with the words in which to ask for it.
    paste: Option<String>,
    full_screen: Option<bool>,
    /// Each by its index for [`Page::samples`], with its gain.
    sounds: Vec<(usize, f32)>,
    /// In milliseconds.
    vibration: Option<u16>,
    /// Whether [`Page::music`] has any.
    has_music: bool,
    is_busy: bool,
    depth: usize,
    /// The id of the game to which a reload should return.
    game: Option<String>,
    /// The query of the room that it is in, which the address keeps for the same purpose.
    room: Option<String>,
    language: &'static str,
    is_dark: bool,
}

/// Fourfive in a page.
#[wasm_bindgen]
pub struct Page {
    egui: egui::Context,
    app: App,
    band: Band,
    painter: Painter,
    store: WebStore,
    engines: Engines,
    events: Events,
    /// Held back until the first frame, so that no game runs while the fonts are on their way.
    start: Option<Start>,
    /// Keys that the app took, whose repeats egui must not see either.
    taken: Vec<String>,
    has_focus: bool,
    tree: Option<TreeUpdate>,
    mirror: Mirror,
}

#[wasm_bindgen]
impl Page {
    /// `stored` is what the store holds. The page opens that `game` if it can, or else follows `query`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        gl: WebGl2RenderingContext,
        stored: &str,
        address: String,
        query: String,
        game: Option<String>,
        is_for_fingers: bool,
    ) -> Result<Self, String> {
        shell::report_panics();
        fetch_networks_with(|style| shell::fetch_network(style.name()));
        let egui = egui::Context::default();
        egui.enable_accesskit();
        egui.add_glyph_rasterizer(glyphs::of_the_system());
        egui.set_request_repaint_callback(|request| {
            shell::wake(request.delay.as_secs_f64() * 1000.0)
        });

        let ((store, settings), engines) = (WebStore::open(parse(stored)), Engines::default());
        let for_files = store.clone();
        let host = Host {
            platform: Platform::Browser { address, is_for_fingers },
            store: Box::new(store.clone()),
            settings,
            engines: Box::new(engines.clone()),
            library: Box::new(LibraryRunner::new(store.clone())),
            files: Spawner::new(move |job| files::perform(job, for_files.clone())),
            pictures: Spawner::new(files::picture),
            chooser: Spawner::new(files::choose),
            network: Network {
                dial: Rc::new(socket::dial),
                entropy: shell::entropy,
                hosting: None,
            },
            seed: shell::random,
            calendar: shell::calendar,
        };
        let app = App::new(&egui, host, link::language(&query));
        let game = game.and_then(|id| id.parse().ok()).map(GameId);
        let game = game.filter(|&id| store.0.catalogue.borrow().get(id).is_some());
        let start = Some(game.map_or(Start::Link(query), Start::Resume));
        let (events, taken, tree, mirror) = Default::default();
        Ok(Self {
            egui,
            app,
            band: Band::default(),
            painter: Painter::new(gl)?,
            store,
            engines,
            events,
            start,
            taken,
            has_focus: true,
            tree,
            mirror,
        })
    }

    /// The tag of the language that it speaks.
    pub fn language(&self) -> String {
        self.app.text().language().tag().into()
    }

    /// Says whether the game has taken the input. If not, it waits for egui's next frame.
    pub fn input(&mut self, input: &str) -> bool {
        let (now, zoom) = (shell::now(), self.egui.zoom_factor());
        let mut pad = |pad, change, at| self.app.pad(PadEvent { pad: PadId(pad), change, at });
        match parse(input) {
            Input::Key(key) => return self.key(&key),
            Input::Pointer(pointer) => self.events.pointer(&pointer, zoom),
            Input::Wheel { x, y } => self.events.wheel(x, y, zoom),
            Input::Copy => self.events.push(Event::Copy),
            Input::Paste { text } => self.events.push(Event::Paste(text.replace("\r\n", "\n"))),
            Input::DropFiles { names } => {
                self.app.drop_files(names.into_iter().map(Into::into).collect())
            }
            Input::Focus { has_focus } => {
                self.has_focus = has_focus;
                self.events.push(Event::WindowFocused(has_focus));
                self.app.focus_changed(has_focus, now);
            }
            Input::Hidden => self.app.prepare_to_vanish(now),
            Input::Back => self.app.go_back(now),
            Input::Act { id, action, text } => self.events.act(&id, action, text),
            Input::PadPlug { pad: id, is_plugged: true } => pad(id, PadChange::Plugged, now),
            Input::PadPlug { pad: id, is_plugged: false } => pad(id, PadChange::Unplugged, now),
            Input::PadButton { pad: id, button, pressed, at } => {
                let edge = if pressed { PadChange::Pressed } else { PadChange::Released };
                pad(id, edge(button), shell::instant(at));
            }
            Input::PadStick { pad: id, x, y, at } => {
                pad(id, PadChange::Tilted(vec2(x, y)), shell::instant(at))
            }
        }
        false
    }

    /// Lets time pass and lays a frame out, but does not show it.
    pub fn step(&mut self, surface: &str) -> String {
        let (surface, now) = (parse::<Surface>(surface), shell::now());
        let (mut input, app) = (self.raw_input(&surface), &mut self.app);
        app.add_pad_keys(&mut input);
        let mut output = self.egui.run_ui(input, |ui| {
            self.start.take().into_iter().for_each(|start| app.start(start, now));
            app.logic(now);
            app.ui(ui);
        });
        if self.events.are_waiting() {
            self.egui.request_repaint();
        }
        let outcome = self.outcome(&mut output);
        self.tree = output.platform_output.accesskit_update;
        let primitives = self.egui.tessellate(output.shapes, output.pixels_per_point);
        self.painter.keep(output.textures_delta, primitives, output.pixels_per_point);
        json(&outcome)
    }

    /// Shows the last frame that was laid out.
    pub fn paint(&mut self) {
        self.painter.paint(self.egui.global_style().visuals.panel_fill);
    }

    /// That frame for a screen reader, unless it is as it was when this was last asked.
    pub fn mirror(&mut self) -> Option<String> {
        let mirror = Mirror::of(&self.egui, &self.tree.take()?);
        (std::mem::replace(&mut self.mirror, mirror) != self.mirror).then(|| json(&self.mirror))
    }

    /// A worker has answered.
    pub fn answer(&self, id: f64, answer: &[u8]) {
        self.engines.receive(JobId(id as u64), wire::unpack(answer));
    }

    /// A worker has failed.
    pub fn fail(&mut self, id: f64, cause: String) {
        self.app.notify(Unavailable(cause.clone()));
        self.engines
            .receive(JobId(id as u64), Answer::Fault(Fault::not_started(io::Error::other(cause))));
    }

    /// Another tab has written to the store.
    pub fn follow(&self, heads: &str) {
        self.store.follow(parse(heads));
    }

    /// One of the fonts that are fetched when they are needed.
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&self, name: &str, data: Vec<u8>) {
        theme::add_font(&self.egui, name, data);
        self.egui.request_repaint();
    }

    /// A network that the page has asked for.
    pub fn provide(name: &str, bytes: &[u8]) {
        if let Some(style) = Style::named(name) {
            provide_network(style, bytes);
        }
    }

    /// A sound that a frame has asked for.
    pub fn samples(index: usize) -> Vec<f32> {
        sound::samples(Cue::all()[index])
    }

    /// The next so many samples of the music, or none once it has faded out.
    pub fn music(&mut self, count: usize) -> Vec<f32> {
        let wish = self.app.music();
        let mut samples =
            vec![0.0; if wish.is_none() && self.band.is_silent() { 0 } else { count }];
        self.band.fill(wish, &mut samples);
        samples
    }

    /// Of [`samples`](Self::samples), in a second.
    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate() -> u32 {
        sound::RATE
    }
}

impl Page {
    fn key(&mut self, input: &KeyInput) -> bool {
        let was_taken = self.taken.contains(&input.code);
        let is_taken = match input.code.parse() {
            Ok(code) if !input.repeat => {
                let (typed, at) = (input.key.parse().ok(), shell::instant(input.at));
                let (pressed, is_shortcut) = (input.pressed, input.command || input.alt);
                self.app.key(KeyEvent { code, pressed, typed, is_shortcut, at })
                    || was_taken && !pressed
            }
            _ => was_taken,
        };
        self.taken.retain(|code| *code != input.code);
        self.taken.extend((is_taken && input.pressed).then(|| input.code.clone()));
        if !is_taken {
            self.events.key(input);
        }
        is_taken
    }

    fn raw_input(&mut self, surface: &Surface) -> RawInput {
        let size = vec2(surface.width, surface.height) / self.egui.zoom_factor();
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Default::default(), size)),
            max_texture_side: Some(self.painter.max_texture_side()),
            time: Some(shell::now().as_secs_f64()),
            // egui would otherwise ask for each frame early, by the time that one takes.
            predicted_dt: 0.0,
            events: self.events.take(),
            focused: self.has_focus,
            system_theme: Some(if surface.is_dark { Theme::Dark } else { Theme::Light }),
            ..RawInput::default()
        };
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(surface.pixel_ratio);
        (viewport.fullscreen, viewport.minimized) =
            (Some(surface.is_full_screen), Some(surface.is_hidden));
        input
    }

    fn outcome(&mut self, output: &mut egui::FullOutput) -> Outcome {
        let index = |cue| Cue::all().iter().position(|&other| other == cue);
        let sounds = self.app.take_sounds();
        let mut outcome = Outcome {
            vibration: sounds.vibration,
            has_music: self.app.music().is_some(),
            sounds: sounds
                .cues
                .into_iter()
                .filter_map(|(cue, gain)| Some((index(cue)?, gain)))
                .collect(),
            is_busy: self.app.is_busy(),
            depth: self.app.depth(),
            game: self
                .app
                .game_in_play()
                .and_then(|slot| self.store.id_in(slot))
                .map(|id| id.0.to_string()),
            room: self.app.room_in_play(),
            language: self.app.text().language().tag(),
            is_dark: self.egui.theme() == Theme::Dark,
            ..Outcome::default()
        };
        if let Some(id) = self.store.0.resuming.get().filter(|_| outcome.depth == 0) {
            // Or the history would be left, only to be entered again.
            (outcome.depth, outcome.game) = (1, Some(id.0.to_string()));
        }
        for command in output.platform_output.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                outcome.copy = Some(text);
            }
        }
        for command in
            output.viewport_output.values_mut().flat_map(|viewport| viewport.commands.drain(..))
        {
            match command {
                ViewportCommand::Title(title) => outcome.title = Some(title),
                ViewportCommand::Fullscreen(is_on) => outcome.full_screen = Some(is_on),
                ViewportCommand::RequestPaste => {
                    outcome.paste = Some(tr!(self.app.text(), "paste-prompt"))
                }
                _ => {}
            }
        }
        outcome
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> T {
    serde_json::from_str(json).expect("the shell is of the same build")
}
