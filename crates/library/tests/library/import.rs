//! Files, folders and archives on their way in.

use std::io::{Cursor, Write};

use fourfive_library::Flaw;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn many(count: usize) -> String {
    (0..count).map(|number| format!("(;PB[{number}];B[hh])")).collect()
}

#[test]
fn a_duplicate_has_the_same_players_date_and_moves_in_whatever_format() {
    let store = Memory::default();
    let games = [
        ("PB[A]PW[B]DT[2024-05-01]", "h8i9"),
        ("PB[B]PW[A]DT[2024-05-01]", "h8i9"),
        ("PB[A]PW[B]DT[2024-05-02]", "h8i9"),
        ("PB[A]PW[B]DT[2024-05-01]", "h8h9"),
        ("PB[A]PW[B]DT[2024-05-01]C[again]", "h8i9"),
    ];
    assert_eq!(
        counts(&store.import("a.sgf", games.map(|(names, moves)| sgf(names, moves)).concat())),
        [4, 1, 0]
    );
    assert_eq!(
        counts(&store.import("b.txt", "{[C5][A][B][][2024.05.01][];B(H,8);W(I,9)}")),
        [0, 1, 0]
    );
    assert_eq!(block_on(store.library().overview()).unwrap().collections.len(), 1);
}

#[test]
fn a_folder_and_its_archives_are_read_and_each_broken_game_is_named() {
    let store = Memory::default();
    let inner =
        zip(&[("深/b.sgf", b"(;B[bb])"), ("__MACOSX/._b.sgf", b"\0\x05"), ("photo.jpg", b"x")]);
    store.put("club/a.sgf", "(;B[aa])(;B[aa];W[aa];B[cc])(;B[dd])");
    store.put("club/old/all.ZIP", zip(&[("inner.zip", &inner), ("bad.psq", b"?")]));
    store.put("club/cut.zip", &inner[..40]);
    store.put("club/.git/x.sgf", "(;B[ee])");
    let done = store.try_import("club").unwrap();
    assert_eq!((counts(&done), done.skipped, &*done.collection), ([3, 0, 3], 3, "club"));
    let named = Vec::from_iter(done.rejections.iter().map(|it| (&*it.file, it.game)));
    assert_eq!(
        named,
        [("club/a.sgf", Some(2)), ("club/cut.zip", None), ("club/old/all.ZIP/bad.psq", None)]
    );
    assert!(matches!(store.try_import("elsewhere"), Err(Fault::File(..))));
}

#[test]
fn archives_that_are_too_large_or_too_deep_are_refused() {
    let store = Memory::default();
    let large = store.import("large.zip", zip(&[("a.sgf", &vec![b' '; Memory::MOST_BYTES + 1])]));
    assert!(matches!(large.rejections[0].flaw, Flaw::TooLarge(_)));
    let nested = (0..4).fold(b"(;B[aa])".to_vec(), |inner, _| zip(&[("a.zip", &inner)]));
    assert!(matches!(store.import("deep.zip", nested).rejections[0].flaw, Flaw::TooDeep));
    assert_eq!(store.count(), 0);
}

#[test]
fn a_cancelled_import_keeps_what_it_has_counted() {
    let (store, stop) = (Memory::default(), Stop::default());
    store.put("many.sgf", many(2000));
    let import = Import { paths: vec!["many.sgf".into()], ..Import::default() };
    let done = block_on(store.library().import(&import, &stop, &mut |_| stop.raise())).unwrap();
    assert!(done.was_stopped && (1..2000).contains(&done.added));
    assert_eq!(store.count(), done.added);
    assert_eq!(counts(&store.try_import("many.sgf").unwrap()), [2000 - done.added, done.added, 0]);
}

#[test]
fn an_import_that_is_cut_off_leaves_whole_segments_and_the_next_adds_the_rest() {
    let store = Memory::default();
    store.put("many.sgf", many(17_000));
    store.0.commits_left.set(Some(1));
    assert!(matches!(store.try_import("many.sgf"), Err(Fault::Store(..))));
    store.0.commits_left.set(None);
    assert_eq!(store.count(), 16_384);
    assert_eq!(counts(&store.try_import("many.sgf").unwrap()), [616, 16_384, 0]);
}

#[test]
fn two_imports_at_once_store_each_game_once() {
    let (store, other) = (Memory::default(), Memory::default());
    other.import("first.sgf", many(3));
    store.0.rival.set(Some(other.0.rows.take()));
    assert_eq!(counts(&store.import("second.sgf", many(5))), [2, 3, 0]);
    assert_eq!(store.count(), 5);
}
