//! Random keys, buttons, clicks, resizes and changes of focus. Nothing may panic, and Esc must always
//! lead home. `MONKEY_EVENTS` and `MONKEY_SEED` make a longer run, or another.
//!
//! The engines think in real time, so two runs of one seed part ways once an engine has played.

use std::collections::{BTreeMap, VecDeque};

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, vec2,
};
use fastrand::Rng;
use fourfive_store::PadButton;
use keyboard_types::Code;

use super::Window;
use crate::Start;
use crate::input::PadChange;
use crate::route::Place;

const EVENTS_IN_CI: u64 = 4000;
const EVENTS_BETWEEN_CHECKS: u64 = 120;
/// A key being rebound, a dialog, a field, a typed point, an exercise, its review, and the game.
const MOST_STEPS_HOME: usize = 10;

const KEYS: &[Code] = {
    use Code::*;
    &[
        ArrowLeft, ArrowRight, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowDown, Space, Space,
        Space, Enter, Enter, Tab, Tab, KeyA, KeyC, KeyD, KeyH, KeyP, KeyR, KeyS, KeyU, KeyW, KeyX,
        KeyY, KeyZ, Digit1, Digit8, ShiftLeft, Backspace, Delete, Home, End, PageUp, F11, Escape,
    ]
};
const BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[Up, Down, Left, Right, South, South, East, North, LeftShoulder, RightTrigger, Select, Start]
};
const TEXTS: &[&str] = &[
    "h8i9j10",
    "(;GM[4]SZ[15]PB[黑];B[hh](;W[ii]C[a comment])(;W[gg];B[aa]))(;SZ[5])",
    "v115@9gF8DeF8DeF8DeF8NeAgH",
    "TSZ",
    "]\\'\" 五 ../",
];
const FILES: &[&str] = &["a.sgf", "a.replay", "a.png", "a.psq", "settings.toml.none"];

struct Monkey {
    window: Window,
    rng: Rng,
    /// For the message when something fails.
    last_entries: VecDeque<String>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn anywhere(&mut self) -> Pos2 {
        self.window.ctx().content_rect().lerp_inside(vec2(self.rng.f32(), self.rng.f32()))
    }

    /// Returns what it did.
    fn act(&mut self) -> String {
        if self.window.wants_file() {
            return self.answer_file_dialog();
        }
        match self.rng.u32(..100) {
            0..48 => self.key(),
            48..60 => self.pad(),
            60..85 => self.click(),
            85..90 => {
                let (column, row) = (char::from(self.rng.u8(b'c'..=b'm')), self.rng.u8(3..=13));
                self.window.type_point(&format!("{column}{row}"));
                format!("type {column}{row}")
            }
            90..92 => {
                let size = vec2(self.rng.f32() * 1400.0 + 200.0, self.rng.f32() * 1000.0 + 150.0);
                let size = if self.rng.u8(..4) > 0 { size.max(vec2(800.0, 600.0)) } else { size };
                let scale = self.pick(&[1.0, 1.0, 1.0, 1.5, 2.0]);
                self.window.resize(size, scale);
                format!("resize to {size} at {scale}")
            }
            92..94 => {
                self.window.focus(false);
                let entry = self.key();
                self.window.focus(true);
                format!("lose the focus, {entry}")
            }
            _ => {
                let event = self.other_event();
                let entry = format!("{event:?}");
                self.window.queue(event);
                entry
            }
        }
    }

    fn key(&mut self) -> String {
        let (key, edges) = (self.pick(KEYS), self.edges());
        edges.iter().for_each(|&pressed| self.window.edge(key, pressed));
        format!("{key} {edges:?}")
    }

    /// Mostly a tap, but also a key that stays down or that was never seen to go down.
    fn edges(&mut self) -> &'static [bool] {
        self.pick(&[&[true, false][..], &[true, false], &[true, false], &[true], &[false]])
    }

    fn pad(&mut self) -> String {
        let (pad, button) = (self.rng.usize(..3), self.pick(BUTTONS));
        let changes = match self.rng.u8(..20) {
            0 => vec![PadChange::Unplugged],
            1 => {
                vec![PadChange::Tilted(vec2(self.rng.f32(), self.rng.f32()) * 2.0 - vec2(1.0, 1.0))]
            }
            _ => Vec::from_iter(self.edges().iter().map(|&is_down| match is_down {
                true => PadChange::Pressed(button),
                false => PadChange::Released(button),
            })),
        };
        changes.iter().for_each(|&change| self.window.pad(pad, change));
        format!("pad {pad} {changes:?}")
    }

    fn click(&mut self) -> String {
        // The menu bar is on every screen, and would draw the monkey away from all the rest.
        let (mut widgets, below) = (self.window.widgets(), self.pick(&[0.0, 44.0, 44.0, 44.0]));
        let screen = self.window.ctx().content_rect();
        widgets
            .retain(|widget| screen.contains(widget.rect.center()) && widget.rect.top() >= below);
        let (place, name) = match self.rng.choice(widgets).filter(|_| self.rng.u8(..5) > 0) {
            Some(widget) => {
                (widget.rect.lerp_inside(vec2(self.rng.f32(), self.rng.f32())), widget.name)
            }
            None => (self.anywhere(), String::new()),
        };
        let end = if self.rng.u8(..10) == 0 { self.anywhere() } else { place };
        let button =
            if self.rng.u8(..20) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
        for (pos, pressed) in [(place, true), (end, false)] {
            self.window.queue(Event::PointerMoved(pos));
            self.window.queue(Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        format!("click {name:?} from {place} to {end}")
    }

    fn other_event(&mut self) -> Event {
        let shortcut = |key, modifiers| Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        };
        match self.rng.u8(..12) {
            0 => Event::Paste(self.pick(TEXTS).into()),
            1 => Event::Copy,
            2 => shortcut(self.pick(&[Key::O, Key::S]), Modifiers::COMMAND),
            3 | 4 => shortcut(Key::Tab, Modifiers::SHIFT),
            5 | 6 => Event::Text(self.pick(TEXTS).into()),
            _ => Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta: vec2(0.0, self.pick(&[-20.0, -8.0, -1.0, 1.0, 8.0])),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Wheel,
                modifiers: Modifiers::NONE,
            },
        }
    }

    fn answer_file_dialog(&mut self) -> String {
        let name = self.pick(FILES);
        if self.rng.bool() {
            self.window.choose_file(name);
        } else {
            self.window.cancel_file_dialog();
        }
        format!("answer the file dialog, perhaps with {name}")
    }

    fn go_home(&mut self) {
        self.window.let_go();
        if self.window.wants_file() {
            self.window.cancel_file_dialog();
        }
        for step in 0..MOST_STEPS_HOME {
            match self.window.app().bare_screen() {
                Some(Place::Home) => return,
                // A live round of Blocks ignores Esc on purpose. The bar's first button leaves it.
                Some(Place::Room) if step > 2 => {
                    self.window.click_at(self.window.widgets()[0].rect.center());
                }
                _ => self.window.tap(Code::Escape),
            }
        }
        panic!("a dead end, at {:?}", self.window.app().bare_screen());
    }
}

/// Prints the way to a failure.
struct Trail<'a>(&'a mut Monkey);

impl Drop for Trail<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("after {:#?}", self.0.last_entries);
        }
    }
}

#[test]
fn nothing_panics_and_no_way_is_a_dead_end() {
    let number = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    let events = number("MONKEY_EVENTS").unwrap_or(EVENTS_IN_CI);
    let rng = Rng::with_seed(number("MONKEY_SEED").unwrap_or(0));
    let mut monkey =
        Monkey { window: Window::open(Start::Home), rng, last_entries: VecDeque::new() };
    let mut visits = BTreeMap::<String, u64>::new();
    for count in 1..=events {
        let trail = Trail(&mut monkey);
        let (screen, entry) = (trail.0.window.app().bare_screen(), trail.0.act());
        *visits
            .entry(screen.map_or("Over a screen".into(), |screen| format!("{screen:?}")))
            .or_default() += 1;
        trail.0.last_entries.push_back(format!("{count} on {screen:?}: {entry}"));
        trail.0.last_entries.drain(..trail.0.last_entries.len().saturating_sub(25));
        // Events often come several to a frame.
        if entry.starts_with("click") || trail.0.rng.u8(..4) == 0 {
            let millis = trail.0.pick(&[1, 16, 16, 50, 300, 1000, 3000]);
            trail.0.window.stall(millis);
            trail.0.window.frame();
            trail.0.window.sounds();
        }
        if count % EVENTS_BETWEEN_CHECKS == 0 {
            trail.0.go_home();
        }
        drop(trail);
        if monkey.window.has_quit {
            monkey.window = monkey.window.reopen();
        }
    }
    assert_eq!(monkey.window.another().count("Dismiss"), 0, "all that was stored opens cleanly");
    println!("{events} events: {visits:#?}");
    assert!(visits.len() >= if events > 100_000 { 10 } else { 7 }, "{visits:?}");
}
