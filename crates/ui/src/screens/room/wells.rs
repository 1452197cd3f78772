//! Blocks in a room: keys and fingers go straight into one's own well.

use std::time::Duration;

use fourfive_blocks::{Button, Event, Game, Input as GameInput, Mode, Seat};
use fourfive_client::Client;
use fourfive_protocol::{Request, Target};
use fourfive_store::Control;
use keyboard_types::Code;

use crate::context::Context;
use crate::input::{Source, control_of_key};
use crate::screen::{Input, Presence};
use crate::sound::Mood;
use crate::well::touch::{Edge, Fingers};
use crate::well::{Held, Listener, Recent, mood};

/// The figures change with time alone.
const FIGURES_EVERY: Duration = Duration::from_millis(50);
/// Each aims at the seat with its number, but the last two.
const TARGET_KEYS: [Code; 10] = [
    Code::Digit1,
    Code::Digit2,
    Code::Digit3,
    Code::Digit4,
    Code::Digit5,
    Code::Digit6,
    Code::Digit7,
    Code::Digit8,
    Code::Digit9,
    Code::Digit0,
];

#[derive(Default)]
pub(super) struct Wells {
    /// The seat whose well a spectator has large.
    pub(super) followed: usize,
    pub(super) fingers: Fingers,
    pub(super) recent: Recent,
    held: Held,
    /// Of the large well, since the last update.
    events: Vec<(Seat, Event)>,
    /// With the round and the seat that it follows.
    listener: Option<((u32, usize), Listener)>,
    hold: Option<(u32, u32)>,
}

impl Wells {
    /// The seat whose well is large.
    pub(super) fn main_seat(&self, client: &Client) -> usize {
        client.seat().unwrap_or(self.followed)
    }

    pub(super) fn mood(client: &Client) -> Option<Mood> {
        client.wells().zip(client.seat()).map(|(wells, seat)| mood(wells.game(seat).well()))
    }

    /// Whether there is a well of one's own to steer.
    pub(super) fn is_live(client: &Client) -> bool {
        let Some((wells, seat)) = client.wells().zip(client.seat()) else { return false };
        wells.hold().is_some()
            && !wells.game(seat).well().is_over()
            && !wells.game(seat).state().is_over()
    }

    pub(super) fn note(&mut self, seat: usize, event: Event, client: &Client) {
        self.events.extend((seat == self.main_seat(client)).then_some((Seat::One, event)));
    }

    pub(super) fn update(&mut self, client: &mut Client, presence: Presence, cx: &mut Context) {
        let hold = client.wells().and_then(|wells| wells.hold());
        // No key-up will come, or the well has been handed over with no key down. The game goes on.
        if std::mem::replace(&mut self.hold, hold) != hold || presence != Presence::Front {
            self.held = Held::default();
            client.play(cx.now, |game, _| game.release_all());
        }
        let (events, seat) = (std::mem::take(&mut self.events), self.main_seat(client));
        self.recent.add(&events, cx.now);
        let Some((wells, round)) = client.wells().zip(client.room().and_then(|room| room.round))
        else {
            return;
        };
        let (state, subject) = (wells.game(seat).state(), (round.number, seat));
        self.listener.take_if(|(old, _)| *old != subject || presence == Presence::Behind);
        if presence != Presence::Behind {
            let (_, listener) =
                self.listener.get_or_insert_with(|| (subject, Listener::new(state)));
            listener.hear(state, &events, &mut cx.cues);
        }
    }

    pub(super) fn input(&mut self, input: Input, client: &mut Client, cx: &mut Context) -> bool {
        let (among, is_live) = (Control::of_mode(Mode::Sprint), Self::is_live(client));
        let (source, control) = match input {
            Input::Released(source) => {
                self.edge(Edge::Release(source), client, cx);
                return true;
            }
            _ if !is_live => return false,
            // Nothing pauses, and a slip of the finger must not leave a round.
            Input::Back => return true,
            Input::Key(key) => {
                (Source::Key(key.code), control_of_key(&cx.settings, key.code, &among))
            }
            Input::Pad(press) => {
                (press.source(), cx.settings.pad.controls(press.button, &among).next())
            }
            _ => return false,
        };
        if let Some((_, button)) = control.and_then(Control::button) {
            cx.drop_focus();
            self.edge(Edge::Press(source, button), client, cx);
        } else if let Some(index) = TARGET_KEYS.iter().position(|&code| source == Source::Key(code))
        {
            let target = [Target::Attacker, Target::Each].get(index.wrapping_sub(8)).copied();
            client.request(Request::Target(target.unwrap_or(Target::Seat(index))), cx.now);
        }
        source != Source::Key(Code::Tab)
    }

    pub(super) fn take_touches(&mut self, client: &mut Client, cx: &Context) {
        for edge in self.fingers.take(cx, Self::is_live(client)) {
            self.edge(edge, client, cx);
        }
    }

    fn edge(&mut self, edge: Edge, client: &mut Client, cx: &Context) {
        let release = |(_, button): (Seat, Button)| GameInput::Release(button);
        let inputs = match edge {
            Edge::Release(source) => self.held.release(source).into_iter().map(release).collect(),
            Edge::Press(source, button) => {
                self.held.press(source, Seat::One, button);
                vec![GameInput::Release(button), GameInput::Press(button)]
            }
        };
        client.play(cx.now, |game: &mut Game, clock| {
            let mut events = game.advance_to(clock);
            inputs
                .into_iter()
                .for_each(|input| events.extend(game.input(input).iter().map(|&(_, event)| event)));
            events
        });
    }

    pub(super) fn wake_at(&self, client: &Client, now: Duration) -> Option<Duration> {
        let quiet = client
            .wells()
            .filter(|_| Self::is_live(client))?
            .game(self.main_seat(client))
            .quiet_for()?;
        Some(now + Duration::from_millis(quiet.0.div_ceil(1000)).min(FIGURES_EVERY))
    }
}
