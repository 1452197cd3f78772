//! The reader of a large draft.
#![no_main]

use fourfive_gomoku::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(record) = Record::from_snapshot(bytes) {
        record.game_at(record.end()).ok();
        record.to_sgf();
    }
});
