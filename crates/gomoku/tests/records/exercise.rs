//! What must hold for any bytes at all. The fuzzers run this too.

use fourfive_gomoku::{Overrides, Record, RecordFile, Side};

fn reread(text: &str, overrides: &Overrides) -> Record {
    let file =
        RecordFile::from_bytes(text.as_bytes(), "", overrides).expect("our own output reads");
    file.open(0).expect("our own output is legal").record
}

/// Reading never panics, and whatever is read can be written and read back.
pub(crate) fn any_bytes(bytes: &[u8]) {
    let Ok(file) = RecordFile::from_bytes(bytes, "1_2_3_1.psq", &Overrides::roomy()) else {
        return;
    };
    for index in 0..file.count().min(3) {
        let Ok(opened) = file.select(index).open(0) else { continue };
        let mut record = opened.record;
        // Drawing takes far longer than the rest, and would starve the fuzzer.
        assert!(!bytes.len().is_multiple_of(16) || record.to_svg(record.end()).is_ok());
        let sgf = record.to_sgf();
        let copy = reread(&sgf, &Overrides::default());
        // SGF has one word for every kind of draw.
        assert_eq!(
            copy.result.map(|result| result.winner),
            record.result.map(|result| result.winner)
        );
        record.result = copy.result;
        assert!(copy == record, "{sgf}");

        if let Ok(psq) = record.to_psq() {
            let same_rule = Overrides { rule: Some(record.rule), ..Overrides::default() };
            let copy = reread(&psq, &same_rule);
            assert_eq!(copy.to_move_list(copy.end()), record.to_move_list(record.end()));
            assert_eq!(
                Side::BOTH.map(|side| copy.player(side)),
                Side::BOTH.map(|side| record.player(side))
            );
        }
    }
}
