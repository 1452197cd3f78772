//! Sits between winit and eframe, so that the games get keys first.
//!
//! Through egui a game would lose Ctrl+C, could not tell the keypad from the top row, and would
//! learn of a key only at the next frame.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use eframe::{EframeWinitApplication, UserEvent};
use keyboard_types::Code;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::WindowId;

use crate::pacing::Pacing;
use crate::{Shared, crash, signals};
use fourfive_ui::input::KeyEvent;

pub(crate) struct Shell<'a> {
    eframe: EframeWinitApplication<'a>,
    shared: Rc<RefCell<Shared>>,
    /// Input, with its time of arrival. It waits here while egui has a press to deal with, since
    /// that press may open a dialog or start a game and so decide whom the next one is for.
    waiting: VecDeque<(Duration, WindowId, WindowEvent)>,
    modifiers: ModifiersState,
    /// Keys that the app took, whose repeats egui must not see either.
    taken: HashSet<PhysicalKey>,
    pacing: Pacing,
}

impl<'a> Shell<'a> {
    pub(crate) fn new(eframe: EframeWinitApplication<'a>, shared: Rc<RefCell<Shared>>) -> Self {
        let (waiting, modifiers, taken, pacing) = Default::default();
        Self { eframe, shared, waiting, modifiers, taken, pacing }
    }

    fn deliver_input(&mut self, event_loop: &ActiveEventLoop) {
        while !self.shared.borrow().is_egui_behind
            && let Some((at, window, event)) = self.waiting.pop_front()
        {
            if self.offer_to_app(&event, at) {
                continue;
            }
            let acts = match &event {
                WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                    event.state.is_pressed() && !is_synthetic
                }
                WindowEvent::MouseInput { state, .. } => !state.is_pressed(),
                _ => false,
            };
            if acts {
                self.shared.borrow_mut().is_egui_behind = true;
                self.pacing.hurry();
            }
            self.eframe.window_event(event_loop, window, event);
        }
    }

    /// Says whether the app has kept the event for itself.
    fn offer_to_app(&mut self, event: &WindowEvent, at: Duration) -> bool {
        let Shared { app: Some(app), log, .. } = &mut *self.shared.borrow_mut() else {
            return false;
        };
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(has_focus) => app.focus_changed(*has_focus, at),
            // Synthetic presses are of keys that were down already when the focus came.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !(*is_synthetic && event.state.is_pressed()) =>
            {
                let (key, pressed) = (event.physical_key, event.state.is_pressed());
                if !event.repeat
                    && let Some(code) = code_of(key)
                {
                    crash::rehearse(code);
                    let typed = event.text.as_ref().and_then(|text| text.chars().next());
                    let is_shortcut = !(self.modifiers - ModifiersState::SHIFT).is_empty();
                    if app.key(KeyEvent { code, pressed, typed, is_shortcut, at }) {
                        self.taken.insert(key);
                        self.pacing.hurry();
                        log.key_taken();
                    } else {
                        return self.taken.remove(&key) && !pressed;
                    }
                }
                return self.taken.contains(&key);
            }
            _ => {}
        }
        false
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop, window: WindowId) {
        self.pacing.frame_begins(event_loop);
        self.eframe.window_event(event_loop, window, WindowEvent::RedrawRequested);
    }
}

/// Both types serialise as the W3C's names for keys, but for the one that bears the system's logo.
/// ui-events-winit has a table for this, but would turn on all of winit's default features.
fn code_of(key: PhysicalKey) -> Option<Code> {
    match key {
        PhysicalKey::Code(KeyCode::SuperLeft) => Some(Code::MetaLeft),
        PhysicalKey::Code(KeyCode::SuperRight) => Some(Code::MetaRight),
        PhysicalKey::Code(code) => serde_json::to_value(code).and_then(serde_json::from_value).ok(),
        PhysicalKey::Unidentified(_) => None,
    }
}

impl ApplicationHandler<UserEvent> for Shell<'_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested if self.pacing.admit(window) => {
                self.draw(event_loop, window)
            }
            WindowEvent::RedrawRequested => {}
            WindowEvent::KeyboardInput { .. }
            | WindowEvent::ModifiersChanged(_)
            | WindowEvent::Ime(_)
            | WindowEvent::Focused(_)
            | WindowEvent::CursorMoved { .. }
            | WindowEvent::CursorLeft { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::MouseWheel { .. } => {
                self.waiting.push_back((self.shared.borrow().epoch.elapsed(), window, event));
            }
            _ => self.eframe.window_event(event_loop, window, event),
        }
        self.deliver_input(event_loop);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        // After a crash, a thread that the games depend on is gone.
        if crash::has_happened() || signals::has_come() {
            return event_loop.exit();
        }
        if let Some(window) = self.pacing.take_due() {
            self.draw(event_loop, window);
        }
        self.deliver_input(event_loop);
        self.eframe.about_to_wait(event_loop);
        self.pacing.set_alarm(event_loop);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}

#[test]
fn keys_that_egui_merges_stay_apart() {
    for (key, code) in [
        (KeyCode::ShiftLeft, Code::ShiftLeft),
        (KeyCode::ControlRight, Code::ControlRight),
        (KeyCode::SuperLeft, Code::MetaLeft),
        (KeyCode::SuperRight, Code::MetaRight),
        (KeyCode::Numpad4, Code::Numpad4),
        (KeyCode::Digit4, Code::Digit4),
    ] {
        assert_eq!(code_of(PhysicalKey::Code(key)), Some(code));
    }
}
