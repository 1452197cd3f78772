//! The clock of [`Timing::Frames`](crate::Timing::Frames): an NTSC console's, from the start of the game.

use crate::Micros;

/// So many frames take exactly so many microseconds.
const FRAMES: u64 = 315;
const MICROS: u64 = 5_241_368;

/// When that frame is played.
pub const fn instant_of(frame: u64) -> Micros {
    Micros(frame * MICROS / FRAMES)
}

/// The last frame that has been played by `now`.
pub const fn frame_at(now: Micros) -> u64 {
    (now.0.saturating_add(1).saturating_mul(FRAMES) - 1) / MICROS
}

/// From a lock, with the piece's centre in that row, to the next spawn.
pub(super) fn entry_delay(row: i8, has_cleared: bool, now: Micros) -> Micros {
    let frame = frame_at(now);
    // The console redraws the rows from the piece down, four in a frame, and does so twice.
    let are = 8 + 2 * (3 + row.max(0) as u64).div_ceil(4).min(5);
    // A clear is shown in five steps, on every fourth frame of the console's own count.
    let clear = if has_cleared { 20 - frame % 4 } else { 0 };
    instant_of(frame + are + clear) - now
}

#[test]
fn a_frame_is_played_at_its_instant_and_no_sooner() {
    for frame in 1..2000 {
        let instant = instant_of(frame);
        assert_eq!([instant - Micros(1), instant].map(frame_at), [frame - 1, frame]);
    }
    assert_eq!(frame_at(Micros::from_secs(10_000)), 600_988);
}
