//! What must hold for any bytes at all. The fuzzers run this too.

use fourfive_gomoku::{Mark, Overrides, Record, RecordFile, Side};

fn reread(text: &str, overrides: &Overrides) -> Record {
    let file =
        RecordFile::from_bytes(text.as_bytes(), "", overrides).expect("our own output reads");
    file.open(0).expect("our own output is legal").record
}

pub(crate) fn snapshot(record: &Record) -> Record {
    let mut bytes = Vec::new();
    record.write_snapshot(|part| bytes.extend_from_slice(part));
    Record::from_snapshot(&bytes).expect("our own snapshot reads")
}

/// Each node's move, comment, labels and number of children. RenLib's texts are trimmed.
fn without_space(record: &Record) -> Vec<String> {
    let node = |node| {
        let notes = record.notes(node);
        let labels = notes.marks().iter().filter_map(|(point, mark)| match mark {
            Mark::Label(label) => Some((point, label.trim())),
            _ => None,
        });
        let (mv, children) = (record.move_at(node), record.children(node).count());
        format!("{mv:?} {children} {} {:?}", notes.comment.trim(), Vec::from_iter(labels))
    };
    record.walk().map(node).collect()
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

        assert!(snapshot(&record) == record, "{sgf}");
        if let Ok((library, is_whole)) = record.to_renlib() {
            let file = RecordFile::from_bytes(&library, "", &Overrides::default());
            let copy =
                file.expect("our own library reads").peek(0).expect("it is one game").clone();
            assert!(!is_whole || without_space(&copy) == without_space(&record), "{sgf}");
        }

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
