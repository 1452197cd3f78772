//! Going on after a pause: a countdown, and the buttons that are down at its end.

use std::time::Duration;

use fourfive_blocks::Button;
use fourfive_common::Seat;

const BEATS: u32 = 3;

#[derive(Debug, Default)]
pub(super) struct Resumption {
    /// When the countdown ends, and how long a beat of it is.
    countdown: Option<(Duration, Duration)>,
    /// Those that are to act when the game goes on, in the order pressed.
    down: Vec<(Seat, Button)>,
}

impl Resumption {
    /// A shift or a soft drop acts for as long as it is down. A turn or a hold waits only if it was
    /// made for this countdown, and nobody wants a hard drop before they have seen the piece move.
    pub(super) fn press(&mut self, seat: Seat, button: Button) {
        self.release(seat, button);
        if repeats(button) || self.is_counting() && button != Button::Drop {
            self.down.push((seat, button));
        }
    }

    pub(super) fn release(&mut self, seat: Seat, button: Button) {
        self.down.retain(|&down| down != (seat, button));
    }

    /// No key-up will come.
    pub(super) fn release_all(&mut self) {
        self.down.clear();
    }

    pub(super) fn count_down(&mut self, now: Duration, length: Duration) {
        self.countdown = Some((now + length, length / BEATS));
    }

    pub(super) fn is_counting(&self) -> bool {
        self.countdown.is_some()
    }

    pub(super) fn ends_at(&self) -> Option<Duration> {
        self.countdown.map(|(end, _)| end)
    }

    /// 3, 2 or 1, and when that changes.
    pub(super) fn beat(&self, now: Duration) -> Option<(u32, Duration)> {
        let (end, beat) = self.countdown?;
        let left = (1..BEATS).find(|&left| now + beat * left >= end).unwrap_or(BEATS);
        Some((left, end - beat * (left - 1)))
    }

    /// Ends any countdown, and returns the buttons to press if the game goes on.
    pub(super) fn finish(&mut self) -> Vec<(Seat, Button)> {
        let down = self.down.clone();
        self.down.retain(|&(_, button)| repeats(button));
        self.countdown = None;
        down
    }
}

fn repeats(button: Button) -> bool {
    matches!(button, Button::Left | Button::Right | Button::Down)
}
