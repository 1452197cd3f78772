//! The well-known openers and set-ups for a perfect clear. Tests check each by search.

use fourfive_blocks::{Board, Kind};

/// What the first bag builds.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Progress is stored under it.
    pub name: &'static str,
    rows: &'static str,
}

impl Shape {
    /// Each piece in its colour.
    pub fn board(self, is_mirrored: bool) -> Board {
        let board: Board = self.rows.parse().expect("tests build every shape");
        if is_mirrored { board.mirrored() } else { board }
    }

    /// The piece of the bag that it leaves in hold, if it takes only six.
    pub fn spare(self, is_mirrored: bool) -> Option<Kind> {
        let spare = Kind::ALL.into_iter().find(|kind| !self.rows.contains(kind.letter()));
        spare.map(|kind| if is_mirrored { kind.mirrored() } else { kind })
    }
}

const fn shape(name: &'static str, rows: &'static str) -> Shape {
    Shape { name, rows }
}

/// The openers.
#[rustfmt::skip]
pub const OPENERS: &[Shape] = &[
    shape("tki",        "...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO"),
    shape("mko",        "S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI"),
    shape("albatross",  "...ZZ....I/S...ZZJJJI/SS.OOLLLJI/.S.OOL...I"),
    shape("pelican",    ".....LL..I/SZZ...LOOI/SSZZ.JLOOI/.S...JJJ.I"),
    shape("hachispin",  "......Z.../I....ZZ.../I.JJJZ..../ILLLJOO.SS/IL...OOSS."),
    shape("ajanba",     "S........./SS..ZZ.LLL/JS...ZZLOO/JJJ.IIIIOO"),
    shape("number-one", "....LL..../.....L..S./IIII.LZZSS/JJJ..OOZZS/..J..OO..."),
    shape("stickspin",  "........S./I.......SS/IJJ......S/IJLLLZZ.OO/IJL...ZZOO"),
    shape("dt-cannon",  "......I.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ"),
    shape("bt-cannon",  "LLL..S..../LT...SS.OO/TTT.ZZSJOO/IIII.ZZJJJ"),
    shape("c-spin",     "JJ......../J........./J.TTT...../L..TS...OO/L.ZZSS..OO/LL.ZZSIIII"),
    shape("gamushiro",  "S......I../SS....TI../JS.ZZTTIOO/JJJ.ZZTIOO"),
    shape("pco",        "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT"),
];

/// Those from which the second bag can clear four rows and leave nothing.
#[rustfmt::skip]
pub const SET_UPS: &[Shape] = &[
    shape("pco-held",   "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT"),
    shape("pco-placed", "ILLL....SS/ILOO...SST/IJOO..ZZTT/IJJJ...ZZT"),
    shape("grace",      "SIIIIZ..../SSOOZZ..../JSOOZL..../JJJLLL...."),
];
