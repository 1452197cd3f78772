//! Files of several games.

use fourfive_gomoku::{Overrides, Place, RecordFile, spell_moves};

/// The moves of each game, or nothing for one that does not open.
fn games(sgf: &str) -> Vec<Option<String>> {
    crate::exercise::any_bytes(sgf.as_bytes());
    let file = RecordFile::from_text(sgf, &Overrides::default()).unwrap();
    let moves = |index| file.select(index).open(0).ok().map(|own| spell_moves(own.game.moves()));
    let games = Vec::from_iter((0..file.count()).map(moves));
    let broken = (0..).zip(&games).filter(|(_, game)| game.is_none()).map(|(index, _)| index);
    assert!(broken.eq(file.faults().iter().map(|&(index, _)| index)));
    games
}

#[test]
fn a_broken_game_costs_no_other() {
    for header in ["GM[4]SZ[15]", "PB[Ann]", ""] {
        let sound = format!("(;{header};B[hh](;W[ig])(;W[aa]))\n");
        for damaged in [
            ";B[hh] ? ;W[ig])",
            ";B[hh];W[zz];B[aa])",
            ";B[hh];W[hh];B[aa])",
            ";B[hh];W[ig]",
            ";B[hh];W[i",
            ";B[hh]C[cut off",
            ";B[hh]);W[ig])",
            ";B[hh](;W[ig] ? )(;W[aa]))",
        ] {
            let sgf = format!("{sound}(;{header}{damaged}\n{}", sound.repeat(5));
            let mut expected = vec![Some("h8i9".to_owned()); 7];
            expected[1] = None;
            assert_eq!(games(&sgf), expected, "{sgf}");
        }
    }
}

#[test]
fn the_first_game_may_be_the_broken_one_and_each_fault_has_its_line() {
    let sgf = "(;SZ[99];B[hh])\n(;SZ[15];B[hh])\n;SZ[15];B[aa])\n(;SZ[15];B[hh]\n(;SZ[15])";
    assert_eq!(games(sgf), [None, Some("h8".into()), None, None, Some(String::new())]);
    let file = RecordFile::from_text(sgf, &Overrides::default()).unwrap();
    let places = Vec::from_iter(file.faults().iter().map(|(_, fault)| fault.place));
    assert_eq!(places, [1, 3, 4].map(|line| Some(Place::Line(line))));
}
