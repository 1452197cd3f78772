//! Study boards that were left with unsaved changes.

use std::fs;
use std::time::Duration;

use fourfive_gomoku::{Rule, Side, spell_moves};
use fourfive_store::{Notice, Reply, Store};

use crate::Home;

const SAMPLE: &str = include_str!("samples/draft-1.sgf");

/// What a start says, besides the answers about the history, when this is the only draft.
fn replies_to(draft: &str) -> Vec<Reply> {
    let home = Home::new();
    let file = home.folders.history_file().with_file_name("drafts").join("1-1.sgf");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, draft).unwrap();
    let (mut store, _) = fourfive_disk::DiskStore::open(&home.folders, || {});
    store.recover_draft();
    assert!(store.flush(Duration::from_secs(30)));
    assert_eq!(fs::read_to_string(file).unwrap(), draft);
    std::iter::from_fn(|| store.reply()).collect()
}

#[test]
fn draft_version_1_opens_whole() {
    let [Reply::Draft(_, draft)] = &replies_to(SAMPLE)[..] else { panic!() };
    assert_eq!(draft.name.as_deref(), Some("notes (;old).sgf"));
    assert_eq!((draft.record.rule, draft.record.player(Side::Black)), (Rule::Renju, Some("黑方")));
    assert_eq!(spell_moves(draft.record.game_at(draft.node).unwrap().moves()), "h8h9");
}

#[test]
fn a_damaged_or_newer_draft_is_named_and_left_alone() {
    assert!(matches!(replies_to(&SAMPLE[..20])[..], [Reply::Notice(Notice::CannotRead { .. })]));
    let newer = SAMPLE.replace(r#""version":1"#, r#""version":3"#);
    assert!(matches!(replies_to(&newer)[..], [Reply::Notice(Notice::Newer { .. })]));
}

#[test]
fn draft_version_2_opens_whole_as_a_snapshot() {
    let [Reply::Draft(_, draft)] = &replies_to(include_str!("samples/draft-2.sgf"))[..] else {
        panic!()
    };
    assert_eq!(spell_moves(draft.record.game_at(draft.node).unwrap().moves()), "h8h9");
    assert_eq!(
        (draft.record.walk().count(), &*draft.record.notes(draft.node).comment),
        (4, "直止")
    );
}
