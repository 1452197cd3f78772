//! Stands in for the player, and for the host's window.
#![expect(clippy::disallowed_methods, reason = "the engines think in real time")]

use std::cell::Cell;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::accesskit::{Action, Live, Role};
use egui::{Event, PointerButton, Pos2, Rect, Vec2, ViewportCommand, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable, by};
use fourfive_blocks::Mode;
use fourfive_disk::{Folders, read_history};
use fourfive_gomoku::{Rule, Size, spell_moves};
use fourfive_store::{Entry, Filter, Query};
use fourfive_text::Language;
use keyboard_types::Code;
use tempfile::TempDir;

use super::host::{self, FileDialog};
use crate::app::App;
use crate::input::KeyEvent;
use crate::input::{PadChange, PadEvent, PadId};
use crate::sound::Cue;
use crate::{Start, theme};

const FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
struct State {
    app: Option<App>,
    now: Duration,
}

/// Something that can be clicked or typed in.
#[derive(Debug)]
pub(super) struct Widget {
    pub(super) id: egui::accesskit::NodeId,
    pub(super) name: String,
    pub(super) role: Role,
    pub(super) rect: Rect,
    pub(super) is_focused: bool,
}

pub(super) struct Window {
    harness: Harness<'static, State>,
    home: Rc<TempDir>,
    file_dialog: FileDialog,
    are_engines_held: Rc<Cell<bool>>,
    pub(super) has_quit: bool,
    pub(super) clipboard: String,
    /// Stops egui's own clock, which otherwise gains a quarter of a second each frame.
    frozen_at: Option<f64>,
}

impl Window {
    pub(super) fn open(start: Start) -> Self {
        Self::open_in(Rc::new(TempDir::new().unwrap()), start)
    }

    pub(super) fn blocks(mode: Mode) -> Self {
        Self::open(Start::Blocks { mode, rules: None, seed: Some(1), agents: Default::default() })
    }

    /// Two players on 19 x 19, after `moves`.
    pub(super) fn gomoku(moves: &str) -> Self {
        let mut window =
            Self::open(Start::Gomoku { rule: Rule::Freestyle, size: Size::GO, computer: None });
        window.place(moves);
        window
    }

    /// The home screen, after `prepare` has put what it likes in the folder.
    pub(super) fn after(prepare: impl FnOnce(&Folders)) -> Self {
        let home = TempDir::new().unwrap();
        prepare(&Folders::at(home.path()));
        Self::open_in(Rc::new(home), Start::Home)
    }

    /// A second copy of the program, with the same folder.
    pub(super) fn another(&self) -> Self {
        Self::open_in(Rc::clone(&self.home), Start::Home)
    }

    /// Quits, and starts again.
    pub(super) fn reopen(self) -> Self {
        let home = Rc::clone(&self.home);
        drop(self);
        Self::open_in(home, Start::Home)
    }

    /// A new start on the files as they are at this instant, with no chance to save on the way out.
    pub(super) fn after_a_kill(&mut self) -> Self {
        fn copy(from: &Path, to: &Path) {
            for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
                let (old, new) = (entry.path(), to.join(entry.file_name()));
                if old.is_dir() {
                    fs::create_dir(&new).unwrap();
                    copy(&old, &new);
                } else {
                    fs::copy(old, new).unwrap();
                }
            }
        }
        let home = TempDir::new().unwrap();
        self.app_mut().wait_for_store();
        copy(self.home.path(), home.path());
        Self::open_in(Rc::new(home), Start::Home)
    }

    fn open_in(home: Rc<TempDir>, start: Start) -> Self {
        let frame = |ui: &mut egui::Ui, state: &mut State| {
            if let Some(app) = &mut state.app {
                app.logic(state.now);
                app.ui(ui);
            }
        };
        let mut harness = Harness::builder()
            .with_size(theme::SMALLEST_WIDE)
            .build_ui_state(frame, State::default());
        let (file_dialog, are_engines_held) = (FileDialog::default(), Rc::default());
        let host =
            host::new(&Folders::at(home.path()), file_dialog.clone(), Rc::clone(&are_engines_held));
        let mut app = App::new(&harness.ctx, host, Some(Language::English));
        app.start(start, Duration::ZERO);
        app.focus_changed(true, Duration::ZERO);
        harness.state_mut().app = Some(app);
        let mut window = Self {
            harness,
            home,
            file_dialog,
            are_engines_held,
            has_quit: false,
            clipboard: String::new(),
            frozen_at: None,
        };
        window.settle();
        window
    }

    pub(super) fn app(&self) -> &App {
        self.harness.state().app.as_ref().unwrap()
    }

    fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().app.as_mut().unwrap()
    }

    pub(super) fn ctx(&self) -> &egui::Context {
        &self.harness.ctx
    }

    pub(super) fn output(&self) -> &egui::FullOutput {
        self.harness.output()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(super) fn resize(&mut self, size: Vec2, scale: f32) {
        self.harness.set_size(size);
        self.harness
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .native_pixels_per_point = Some(scale);
        self.settle();
    }

    pub(super) fn frame(&mut self) {
        let mut input = std::mem::take(self.harness.input_mut());
        input.time = self.frozen_at;
        self.app_mut().add_pad_keys(&mut input);
        *self.harness.input_mut() = input;
        self.harness.step();
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        self.has_quit |= commands.contains(&ViewportCommand::Close);
        for command in &self.harness.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    /// Draws frames, with the clock stopped, until all that has been begun has shown.
    pub(super) fn settle(&mut self) {
        for _ in 0..3 {
            self.app_mut().wait_for_store();
            self.frame();
            while self.app().is_awaiting() {
                std::thread::sleep(Duration::from_millis(2));
                self.frame();
            }
        }
    }

    /// Lets time pass, frame by frame.
    pub(super) fn wait(&mut self, millis: u64) {
        let end = self.harness.state().now + Duration::from_millis(millis);
        while self.harness.state().now < end {
            self.harness.state_mut().now = end.min(self.harness.state().now + FRAME);
            self.frame();
        }
    }

    /// The same with a frame each second, which is all that a clock asks for.
    pub(super) fn watch(&mut self, millis: u64) {
        for span in (0..millis).step_by(1000).map(|passed| (millis - passed).min(1000)) {
            self.stall(span);
            self.frame();
        }
        self.settle();
    }

    /// Lets time pass until the engine, which thinks in real time, has brought something about.
    #[track_caller]
    pub(super) fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < Duration::from_secs(120), "it never happened");
            std::thread::sleep(Duration::from_millis(2));
            self.wait(FRAME.as_millis() as u64);
        }
    }

    /// Keeps the engines' answers back, or lets them through.
    pub(super) fn hold_engines(&self, are_held: bool) {
        self.are_engines_held.set(are_held);
    }

    /// Lets time pass with no frame drawn.
    pub(super) fn stall(&mut self, millis: u64) {
        self.harness.state_mut().now += Duration::from_millis(millis);
    }

    pub(super) fn focus(&mut self, has_focus: bool) {
        let now = self.harness.state().now;
        self.app_mut().focus_changed(has_focus, now);
        self.settle();
    }

    pub(super) fn event(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    /// For the next frame.
    pub(super) fn queue(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
    }

    /// With no frame after it.
    pub(super) fn pad(&mut self, pad: usize, change: PadChange) {
        let at = self.harness.state().now;
        self.app_mut().pad(PadEvent { pad: PadId(pad), change, at });
    }

    /// Drops all input that is on its way, and leaves no gamepad in use.
    pub(super) fn let_go(&mut self) {
        (0..3).for_each(|pad| self.pad(pad, PadChange::Plugged));
        self.app_mut().add_pad_keys(&mut Default::default());
        self.harness.input_mut().events.clear();
        self.settle();
    }

    pub(super) fn sounds(&mut self) -> Vec<(Cue, f32)> {
        self.app_mut().take_sounds().cues
    }

    /// All that are enabled.
    pub(super) fn widgets(&self) -> Vec<Widget> {
        let acts = by().predicate(|node| {
            let actions = [Action::Click, Action::Focus];
            !node.is_disabled() && actions.iter().any(|&action| node.data().supports_action(action))
        });
        let widget = |node: egui_kittest::Node| {
            let facts = node.accesskit_node();
            Widget {
                id: facts.locate().0,
                name: facts.label().unwrap_or_default(),
                role: facts.role(),
                rect: node.rect(),
                is_focused: node.is_focused(),
            }
        };
        self.harness.query_all(acts).map(widget).collect()
    }

    /// What a screen reader says without being asked.
    pub(super) fn announcements(&self) -> Vec<String> {
        let is_live =
            by().predicate(|node| node.data().live().is_some_and(|live| live != Live::Off));
        self.harness.query_all(is_live).filter_map(|node| node.value()).collect()
    }

    pub(super) fn has_focus_on(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).any(|node| node.is_focused())
    }

    pub(super) fn drop_file(&mut self, file: std::sync::Arc<dyn egui::DroppedFile + Send + Sync>) {
        self.harness.input_mut().dropped_files.push(file);
        self.settle();
    }

    /// Clicks the text field with that label, and types.
    #[track_caller]
    pub(super) fn type_into(&mut self, label: &str, text: &str) {
        let is_field = |node: &egui_kittest::Node| {
            matches!(
                node.accesskit_node().role(),
                Role::TextInput | Role::PasswordInput | Role::MultilineTextInput
            )
        };
        self.harness.get_all_by_label(label).find(is_field).unwrap().scroll_to_me();
        self.settle();
        let field = self.harness.get_all_by_label(label).find(is_field).unwrap().rect();
        self.click_at(field.left_top() + Vec2::splat(10.0));
        self.event(Event::Text(text.into()));
    }

    /// Answers the file dialog with a file in the window's own folder.
    pub(super) fn choose_file(&mut self, name: &str) {
        self.file_dialog.close(Some(self.path(name)));
        self.settle();
    }

    pub(super) fn cancel_file_dialog(&mut self) {
        self.file_dialog.close(None);
        self.settle();
    }

    pub(super) fn suggested_name(&self) -> Option<String> {
        self.file_dialog.query()?.new_name
    }

    pub(super) fn wants_file(&self) -> bool {
        self.file_dialog.query().is_some()
    }

    /// One edge of a key, with no frame after it.
    pub(super) fn edge(&mut self, code: Code, pressed: bool) {
        self.typed_edge(code, pressed, None);
    }

    pub(super) fn typed_edge(&mut self, code: Code, pressed: bool, typed: Option<char>) {
        let at = self.harness.state().now;
        if !self.app_mut().key(KeyEvent { code, pressed, typed, is_shortcut: false, at })
            && let Some(key) = egui::Key::from_name(&code.to_string())
        {
            let modifiers = egui::Modifiers::NONE;
            self.harness.input_mut().events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
    }

    pub(super) fn tap(&mut self, code: Code) {
        self.edge(code, true);
        self.edge(code, false);
        self.settle();
    }

    /// The letter with Ctrl, as the desktop hands it on: to the app first, and then to egui.
    pub(super) fn shortcut(&mut self, letter: char) {
        let (code, at) = (format!("Key{letter}").parse().unwrap(), self.harness.state().now);
        let (key, modifiers) =
            (egui::Key::from_name(&letter.to_string()).unwrap(), egui::Modifiers::COMMAND);
        self.edge(Code::ControlLeft, true);
        for pressed in [true, false] {
            if !self.app_mut().key(KeyEvent { code, pressed, typed: None, is_shortcut: true, at }) {
                self.queue(Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                });
            }
        }
        self.edge(Code::ControlLeft, false);
        self.settle();
    }

    /// Replaces the number in the last field that shows `old`.
    #[track_caller]
    pub(super) fn retype(&mut self, old: &str, new: &str) {
        let field = || by().role(Role::SpinButton).value(old);
        self.harness.get_all(field()).last().unwrap().focus();
        self.settle();
        self.event(Event::Text(new.into()));
        self.tap(Code::Enter);
    }

    /// Presses the window's own close button, and returns what the desktop is then asked for.
    pub(super) fn ask_to_close(&mut self) -> Vec<ViewportCommand> {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.frame();
        let commands = self.output().viewport_output[&ViewportId::ROOT].commands.clone();
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.clear();
        self.settle();
        commands
    }

    /// Types each word of `points`, and Enter after it.
    pub(super) fn place(&mut self, points: &str) {
        points.split_whitespace().for_each(|point| self.type_point(point));
        self.settle();
    }

    /// With no frame after it.
    pub(super) fn type_point(&mut self, point: &str) {
        let key =
            |mark: char| format!("{}{mark}", if mark.is_ascii_digit() { "Digit" } else { "Key" });
        let keys =
            Vec::from_iter(point.to_uppercase().chars().map(|mark| key(mark).parse().unwrap()));
        for code in keys.into_iter().chain([Code::Enter]) {
            self.edge(code, true);
            self.edge(code, false);
        }
    }

    /// The topmost widget with exactly that label. A point's name stands for it while it has no stone.
    #[track_caller]
    fn node<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        let names = [label.to_owned(), format!("{label}, empty"), format!("{label}, candidate")];
        let is_meant = move |name: Option<String>| name.is_some_and(|name| names.contains(&name));
        let by_point = by().predicate(move |node| is_meant(node.label()));
        let exact = self.harness.query_all_by_label(label).last();
        let found = exact.or_else(|| self.harness.query_all(by_point).last());
        found.unwrap_or_else(|| panic!("nothing is labelled {label}"))
    }

    #[track_caller]
    pub(super) fn rect(&self, label: &str) -> Rect {
        self.node(label).rect()
    }

    /// On the home screen, turns to its second tab if the first has no such label.
    fn look_for(&mut self, label: &str) {
        if self.count(label) == 0 && self.count("All modes") == 1 {
            self.click("All modes");
        }
    }

    /// Clicks with the pointer, after scrolling the widget into view.
    #[track_caller]
    pub(super) fn click(&mut self, label: &str) {
        self.look_for(label);
        if !self.ctx().content_rect().contains_rect(self.rect(label))
            || self.rect(label).top() < theme::MENU_BAR_HEIGHT
        {
            return self.scroll_and_click(label);
        }
        self.click_at(self.rect(label).center());
    }

    /// For a widget that may be inside the window, and yet out of sight.
    #[track_caller]
    pub(super) fn scroll_and_click(&mut self, label: &str) {
        self.look_for(label);
        self.node(label).scroll_to_me();
        self.settle();
        self.click_at(self.rect(label).center());
    }

    pub(super) fn click_at(&mut self, pos: Pos2) {
        for event in [Event::PointerMoved(pos), button(pos, true), button(pos, false)] {
            self.harness.input_mut().events.push(event);
            self.frame();
        }
        self.settle();
    }

    /// A press and a move that come within one frame. So does the release, if nothing moved.
    pub(super) fn flick(&mut self, from: Pos2, to: Pos2) {
        self.event(Event::PointerMoved(from));
        self.harness.input_mut().events.extend([button(from, true), Event::PointerMoved(to)]);
        if from != to {
            self.frame();
        }
        self.harness.input_mut().events.push(button(to, false));
        self.settle();
    }

    /// Two clicks in quick succession, with frames between them.
    pub(super) fn double_click(&mut self, label: &str) {
        let (pos, time) = (self.rect(label).center(), self.ctx().time());
        self.frozen_at = Some(time);
        self.click_at(pos);
        self.click_at(pos);
        self.frozen_at = None;
    }

    /// Clicks each label in turn, as when going through a menu and its dialog.
    #[track_caller]
    pub(super) fn clicks<const N: usize>(&mut self, labels: [&str; N]) {
        for label in labels {
            self.click(label);
        }
    }

    #[track_caller]
    pub(super) fn tab_to(&mut self, label: &str) {
        self.look_for(label);
        for _ in 0..80 {
            self.tap(Code::Tab);
            if self.has_focus_on(label) {
                return;
            }
        }
        panic!("Tab never reaches {label}");
    }

    /// How many widgets have exactly that label.
    pub(super) fn count(&self, label: &str) -> usize {
        self.harness.query_all_by_label(label).count()
    }

    /// Whether any label holds these words.
    pub(super) fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub(super) fn is_enabled(&self, label: &str) -> bool {
        !self.node(label).accesskit_node().is_disabled()
    }

    pub(super) fn blocks_game(&self) -> &fourfive_blocks::Game {
        self.app().blocks().unwrap().game()
    }

    pub(super) fn contest(&self) -> &fourfive_gomoku::Contest {
        self.app().gomoku().unwrap().contest()
    }

    pub(super) fn gomoku_game(&self) -> &fourfive_gomoku::Game {
        self.contest().game()
    }

    pub(super) fn moves(&self) -> String {
        spell_moves(self.gomoku_game().moves())
    }

    /// What is on the disk now, newest first.
    pub(super) fn history(&mut self) -> Vec<Entry> {
        self.app_mut().wait_for_store();
        let (filter, language) = (Filter::default(), Language::English);
        let (all, mut entries) = (Query { filter, language, rows: 0..usize::MAX }, Vec::new());
        let listing = read_history(&Folders::at(self.home.path()), all, &mut Vec::new());
        let keep = |entry| {
            entries.push(entry);
            ControlFlow::Continue(())
        };
        listing.unwrap().for_each(keep).unwrap();
        entries
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: egui::Modifiers::NONE,
    }
}
