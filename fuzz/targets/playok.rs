//! The PlayOK reader.
#![no_main]

#[path = "../../crates/gomoku/tests/records/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise::any_bytes(
    &[b"[GameType \"61,15\"]\n", bytes].concat()
));
