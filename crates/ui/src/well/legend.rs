//! The keys of the modern modes, for the line under a field.

use fourfive_blocks::Button;
use fourfive_store::{Control, KeySet};
use fourfive_text::tr;

use crate::context::View;
use crate::input::control_message;

/// The first key of each of `controls`, and the message that says what they do.
pub(crate) fn group(view: &View, controls: &[Control], id: &str) -> (Vec<String>, String) {
    (controls.iter().flat_map(|&control| view.key_names(control, 1)).collect(), tr!(view.text, id))
}

/// All that moves one player's piece.
pub(crate) fn row(view: &View, set: KeySet) -> Vec<(Vec<String>, String)> {
    let of = |button| Control::Button(set, button);
    let single = |button| group(view, &[of(button)], control_message(of(button)));
    vec![
        group(view, &[of(Button::Left), of(Button::Right)], "legend-move"),
        single(Button::Down),
        single(Button::Drop),
        group(
            view,
            &[of(Button::Anticlockwise), of(Button::Clockwise), of(Button::Half)],
            "control-turn",
        ),
        single(Button::Hold),
    ]
}
