//! A replay, the place in it, and how fast that moves.

use std::time::Duration;

use fourfive_blocks::{Game, Micros, Playhead, State, Timeline};

use crate::blocks::{Listener, Recent};
use crate::sound::Cue;

/// In quarters of the true speed.
pub(super) const SPEEDS: [u8; 6] = [1, 2, 4, 8, 16, 32];
const TRUE_SPEED: u8 = 4;
/// A longer gap between frames means that nobody was watching.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    PlayOrPause,
    Seek(Micros),
    /// To the lock before or after this instant.
    PreviousPiece,
    NextPiece,
    Speed(u8),
    /// So many steps along [`SPEEDS`].
    Faster(isize),
}

pub(crate) struct Controller {
    game: Game,
    timeline: Timeline,
    head: Playhead,
    recent: Recent,
    /// None until it plays on from a place that was sought.
    listener: Option<Listener>,
    speed: u8,
    is_playing: bool,
    /// The instant up to which it has been played, while it is on screen.
    played_to: Option<Duration>,
}

impl Controller {
    pub(crate) fn new(game: Game) -> Self {
        let timeline = Timeline::new(game.recording().clone());
        let head = timeline.seek(Micros::ZERO);
        Self {
            game,
            timeline,
            head,
            recent: Recent::default(),
            listener: None,
            speed: TRUE_SPEED,
            is_playing: true,
            played_to: None,
        }
    }

    /// As it ended.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// As it is shown.
    pub(crate) fn state(&self) -> &State {
        self.head.state()
    }

    pub(super) fn recent(&self) -> &Recent {
        &self.recent
    }

    pub(super) fn speed(&self) -> u8 {
        self.speed
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(super) fn length(&self) -> Micros {
        self.game.recording().length()
    }

    pub(crate) fn advance_to(&mut self, now: Duration, is_shown: bool) {
        let last =
            std::mem::replace(&mut self.played_to, (is_shown && self.is_playing).then_some(now));
        let Some(span) =
            last.zip(self.played_to).map(|(last, now)| (now - last).min(LONGEST_FRAME))
        else {
            return;
        };
        let end = self.state().now()
            + Micros(span.as_micros() as u64 * u64::from(self.speed) / u64::from(TRUE_SPEED));
        let listener = self.listener.get_or_insert_with(|| Listener::new(self.head.state()));
        let mut events = Vec::new();
        self.timeline.play_to(&mut self.head, end, |seat, event| events.push((seat, event)));
        self.recent.add(&events, now);
        listener.hear(self.head.state(), &events);
        self.is_playing = end < self.length();
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.listener.iter_mut().flat_map(|listener| listener.cues.take()).collect()
    }

    pub(crate) fn handle(&mut self, request: Request) {
        let (now, mut locks) =
            (self.state().now(), self.timeline.milestones().iter().map(|lock| lock.at));
        match request {
            Request::PlayOrPause => {
                if now >= self.length() {
                    self.seek(Micros::ZERO);
                }
                self.is_playing ^= true;
            }
            Request::Seek(instant) => self.seek(instant),
            Request::PreviousPiece | Request::NextPiece => {
                let instant = match request {
                    Request::NextPiece => locks.find(|&at| at > now).unwrap_or(self.length()),
                    _ => locks.rfind(|&at| at < now).unwrap_or(Micros::ZERO),
                };
                self.seek(instant);
                self.is_playing = false;
            }
            Request::Speed(speed) => self.speed = speed,
            Request::Faster(steps) => {
                let index = SPEEDS.iter().position(|&speed| speed == self.speed).unwrap_or(0);
                self.speed = SPEEDS[index.saturating_add_signed(steps).min(SPEEDS.len() - 1)];
            }
        }
    }

    fn seek(&mut self, instant: Micros) {
        (self.head, self.recent) = (self.timeline.seek(instant), Recent::default());
        self.listener = None;
    }
}
