//! Very large and very deep files.

use fourfive_gomoku::{Overrides, Problem, RecordFile};

fn read(text: &str) -> Result<RecordFile, Problem> {
    RecordFile::from_bytes(text.as_bytes(), "", &Overrides::default())
        .map_err(|error| error.problem)
}

#[test]
fn deep_nesting_is_read_written_compared_and_dropped_on_a_small_stack() {
    let deep = format!("(;{}{})", "(;B[]".repeat(50_000), ")(;W[aa])".repeat(50_000));
    let work = move || {
        let record = read(&deep).unwrap().open(0).unwrap().record;
        assert_eq!(record.walk().count(), 100_001);
        assert!(read(&record.to_sgf()).unwrap().open(0).unwrap().record == record);
    };
    #[expect(clippy::disallowed_methods, reason = "only a thread has a small stack")]
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

/// Each of these would take minutes if every fault were searched to the end of the file.
#[test]
fn many_faults_cost_no_more_than_their_length() {
    for broken in ["(;GM[4];B[hh]\n", "(;GM[", "(;B[hh]?)", "(;;x)", "(;C[[]X[[])"] {
        let file = read(&format!("(;B[hh]){}", broken.repeat(30_000))).unwrap();
        assert_eq!(file.count(), 30_001, "{broken}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    for text in [
        " ".repeat(RecordFile::MOST_BYTES + 1),
        format!("({})", ";".repeat(RecordFile::MOST_NODES + 1)),
        "(;)".repeat(RecordFile::MOST_GAMES + 1),
        format!("(;SZ[22]AB{})", "[aa:vv]".repeat(RecordFile::MOST_POINTS / 484 + 1)),
    ] {
        assert_eq!(read(&text).err(), Some(Problem::TooLarge), "{}", &text[..12]);
    }
}
