//! The keys of the modern modes, for the line under a field.

use fourfive_blocks::{Button, Setup};
use fourfive_store::{Control, KeySet};
use fourfive_text::tr;

use crate::context::View;
use crate::input::control_message;

/// The first key of each of `controls`, and the message that says what they do.
pub(crate) fn group(view: &View, controls: &[Control], id: &str) -> (Vec<String>, String) {
    (controls.iter().flat_map(|&control| view.key_names(control, 1)).collect(), tr!(view.text, id))
}

/// All that moves one player's piece.
pub(crate) fn row(view: &View, set: KeySet, setup: &Setup) -> Vec<(Vec<String>, String)> {
    let single = |button| (vec![button], control_message(Control::Button(set, button)));
    let groups = [
        (vec![Button::Left, Button::Right], "legend-move"),
        single(Button::Down),
        single(Button::Drop),
        (vec![Button::Anticlockwise, Button::Clockwise, Button::Half], "control-turn"),
        single(Button::Hold),
    ];
    let in_use = |(buttons, id): (Vec<Button>, &str)| {
        let used =
            buttons.into_iter().filter(|&it| setup.rules().action_of(it, setup.kicks).is_some());
        let controls = Vec::from_iter(used.map(|button| Control::Button(set, button)));
        (!controls.is_empty()).then(|| group(view, &controls, id))
    };
    groups.into_iter().filter_map(in_use).collect()
}
