//! The keys that hold buttons down. Two may share a button, which is then held until both are up.

use fourfive_blocks::{Button, Seat};

use crate::input::Source;

#[derive(Default)]
pub(crate) struct Held(pub(super) Vec<(Source, Seat, Button)>);

impl Held {
    /// Release the button and then press it: its other key acts too, as if the first had been let go.
    pub(crate) fn press(&mut self, key: Source, seat: Seat, button: Button) {
        self.0.push((key, seat, button));
    }

    /// Returns the buttons that come up.
    pub(crate) fn release(&mut self, key: Source) -> Vec<(Seat, Button)> {
        let released = self
            .0
            .extract_if(.., |&mut (held, ..)| held == key)
            .map(|(_, seat, button)| (seat, button));
        let mut released = Vec::from_iter(released);
        released.retain(|&up| self.0.iter().all(|&(_, seat, button)| (seat, button) != up));
        released
    }
}
