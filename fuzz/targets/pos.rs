//! The `.pos` reader. A file begins with the number of its moves.
#![no_main]

#[path = "../../crates/gomoku/tests/records/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise::any_bytes(&[&[bytes.len() as u8], bytes].concat());
    fourfive_gomoku::RecordFile::from_bytes(bytes, "game.pos", &Default::default()).ok();
});
