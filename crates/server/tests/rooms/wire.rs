//! A simulated connection: in order, late, and now and then stalled or cut.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use fourfive_client::{Socket, SocketEvent};

/// One way, in milliseconds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Line {
    pub(crate) delay: u64,
    pub(crate) jitter: u64,
    /// Nothing arrives before this instant.
    pub(crate) stalled_until: u64,
}

/// Messages on their way in one direction. None is the end.
#[derive(Default)]
pub(crate) struct Pipe {
    pub(crate) sent: VecDeque<Option<String>>,
    in_flight: VecDeque<(u64, Option<String>)>,
    pub(crate) arrived: VecDeque<Option<String>>,
    /// With a frame's header.
    pub(crate) bytes: usize,
}

impl Pipe {
    pub(crate) fn carry(&mut self, line: Line, now: u64, rng: &mut fastrand::Rng) {
        for message in self.sent.drain(..) {
            self.bytes += message.as_ref().map_or(0, |text| text.len() + 8);
            let at = now + line.delay + rng.u64(..=2 * line.jitter) - line.jitter;
            self.in_flight.push_back((at, message));
        }
        while let Some((_, message)) =
            self.in_flight.pop_front_if(|(at, _)| now >= line.stalled_until.max(*at))
        {
            self.arrived.push_back(message);
        }
    }

    /// Whatever is on its way is lost.
    pub(crate) fn cut(&mut self) {
        *self = Self { arrived: [None].into(), bytes: self.bytes, ..Self::default() };
    }
}

#[derive(Default)]
pub(crate) struct Wire {
    pub(crate) up: Pipe,
    pub(crate) down: Pipe,
}

pub(crate) struct Plug(pub(crate) Rc<RefCell<Wire>>);

impl Socket for Plug {
    fn send(&mut self, text: String) {
        self.0.borrow_mut().up.sent.push_back(Some(text));
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        let message = self.0.borrow_mut().down.arrived.pop_front()?;
        Some(message.map_or(SocketEvent::Closed(String::new()), SocketEvent::Message))
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.0.borrow_mut().up.sent.push_back(None);
    }
}
