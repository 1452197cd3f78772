//! Margin time: what makes a long round of Versus end. Each is given the time played in the round.

use crate::Micros;

const GRAVITY_GROWS_AFTER: Micros = Micros::from_secs(120);
const ATTACK_GROWS_AFTER: Micros = Micros::from_secs(180);

/// 0.02 rows in a sixtieth of a second, and 0.0035 more with each second. From 20 it is instant.
pub(crate) fn fall_interval(played: Micros) -> Micros {
    let millionths = 20_000 + (played - GRAVITY_GROWS_AFTER).as_millis() * 7 / 2;
    if millionths >= 20_000_000 {
        Micros::ZERO
    } else {
        Micros(1_000_000_000_000 / 60 / millionths)
    }
}

/// In millionths. It grows by 0.8% with each second.
pub(crate) fn attack_factor(played: Micros) -> u64 {
    1_000_000 + 8 * (played - ATTACK_GROWS_AFTER).as_millis()
}
