//! The move-list reader, and the guessing of formats and encodings before it.
#![no_main]

#[path = "../../crates/gomoku/tests/records/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| exercise::any_bytes(bytes));
