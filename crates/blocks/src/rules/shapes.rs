//! The pieces' shapes, drawn as text and turned into cells at compile time.
//!
//! A shape of Classic or Minimal lies in a 4 x 4 box. Its cells are offsets from the box's top-left
//! corner.

use crate::{Cell, Kind, Orientation, Piece};

pub(crate) type Shape = [Cell; 4];

/// Shapes by kind (in the order of `Kind::ALL`), then by orientation.
pub(crate) type ShapeTable = [[Shape; 4]; 7];

/// Classic and Accelerating list each state by hand; they are not turns of one another.
pub(crate) static CLASSIC: ShapeTable = [
    listed([".#/.#/.#/.#", "./####", ".#/.#/.#/.#", "./####"]),
    listed(["./.##/.##"; 4]),
    listed([".#/###", ".#/.##/.#", "./###/.#", ".#/##/.#"]),
    listed(["#/#/##", "###/#", "##/.#/.#", "..#/###"]),
    listed([".#/.#/##", "#/###", "##/#/#", "###/..#"]),
    listed([".##/##", "#/##/.#", ".##/##", "#/##/.#"]),
    listed(["##/.##", ".#/##/#", "##/.##", ".#/##/#"]),
];

/// Minimal draws each kind once and turns the whole box.
pub(crate) static MINIMAL: ShapeTable = [
    turned(".#/.#/.#/.#"),
    turned("./.##/.##"),
    turned("./.#/###"),
    turned(".#/.#/.##"),
    turned("..#/..#/.##"),
    turned(".#/.##/..#"),
    turned("..#/.##/.#"),
];

/// About the centre, which is the third cell of the third row.
pub(crate) static RETRO: ShapeTable = {
    let mut table = [
        listed(["././####", "..#/..#/..#/..#", "././####", "..#/..#/..#/..#"]),
        listed(["././.##/.##"; 4]),
        listed(["././.###/..#", "./..#/.##/..#", "./..#/.###", "./..#/..##/..#"]),
        listed(["././.###/.#", "./.##/..#/..#", "./...#/.###", "./..#/..#/..##"]),
        listed(["././.###/...#", "./..#/..#/.##", "./.#/.###", "./..##/..#/..#"]),
        listed(["././..##/.##", "./..#/..##/...#", "././..##/.##", "./..#/..##/...#"]),
        listed(["././.##/..##", "./...#/..##/..#", "././.##/..##", "./...#/..##/..#"]),
    ];
    let mut index = 0;
    while index < 7 * 4 {
        table[index / 4][index % 4] = moved(table[index / 4][index % 4], Cell::new(-2, 2));
        index += 1;
    }
    table
};

/// The shapes of SRS turn inside their bounding boxes, so the centre cells of I and O move.
pub(crate) static SRS: ShapeTable = {
    let (mut table, mut index) = ([[[Cell::new(0, 0); 4]; 4]; 7], 0);
    while index < 7 * 4 {
        let (kind, state) = (Kind::ALL[index / 4], index % 4);
        let piece = Piece { kind, orientation: Orientation::ALL[state] };
        table[index / 4][state] = moved(about_centre(piece), centre(piece));
        index += 1;
    }
    table
};

/// Where an SRS shape's centre cell lies in its box, given that facing north it lies at (0, 0).
pub(crate) const fn centre(piece: Piece) -> Cell {
    const CENTRE_OF_I: [Cell; 4] =
        [Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, -1), Cell::new(0, -1)];
    const CENTRE_OF_O: [Cell; 4] =
        [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 1), Cell::new(1, 0)];
    match piece.kind {
        Kind::I => CENTRE_OF_I[piece.orientation as usize],
        Kind::O => CENTRE_OF_O[piece.orientation as usize],
        _ => Cell::new(0, 0),
    }
}

impl Piece {
    /// Its cells under SRS, as offsets from its centre cell, which is one of them.
    pub const fn about_centre(self) -> [Cell; 4] {
        about_centre(self)
    }
}

const fn about_centre(piece: Piece) -> Shape {
    // The centre is the second cell of the second row.
    const NORTH: [&str; 7] =
        ["./####", ".##/.##", ".#/###", "..#/###", "#/###", ".##/##", "##/.##"];
    const fn turn(cell: Cell) -> Cell {
        Cell::new(cell.y, -cell.x)
    }
    let (mut shape, mut turns) = (moved(drawn(NORTH[piece.kind as usize]), Cell::new(-1, 1)), 0);
    while turns < piece.orientation as u8 {
        shape = [turn(shape[0]), turn(shape[1]), turn(shape[2]), turn(shape[3])];
        turns += 1;
    }
    shape
}

const fn moved([a, b, c, d]: Shape, by: Cell) -> Shape {
    const fn add(cell: Cell, by: Cell) -> Cell {
        Cell::new(cell.x + by.x, cell.y + by.y)
    }
    [add(a, by), add(b, by), add(c, by), add(d, by)]
}

const fn listed([north, east, south, west]: [&str; 4]) -> [Shape; 4] {
    [drawn(north), drawn(east), drawn(south), drawn(west)]
}

const fn turned(drawing: &str) -> [Shape; 4] {
    let north = drawn(drawing);
    let east = turn_box(north);
    let south = turn_box(east);
    [north, east, south, turn_box(south)]
}

const fn turn_box([a, b, c, d]: Shape) -> Shape {
    const fn turn(cell: Cell) -> Cell {
        Cell::new(3 + cell.y, -cell.x)
    }
    [turn(a), turn(b), turn(c), turn(d)]
}

/// Reads rows from the top, separated by `/`, where `#` is a cell.
const fn drawn(drawing: &str) -> Shape {
    let mut shape = [Cell::new(0, 0); 4];
    let mut found = 0;
    let mut pen = Cell::new(0, 0);
    let mut unread = drawing.as_bytes();
    while let [mark, rest @ ..] = unread {
        if *mark == b'#' {
            shape[found] = pen;
            found += 1;
        }
        pen = if *mark == b'/' { Cell::new(0, pen.y - 1) } else { Cell::new(pen.x + 1, pen.y) };
        unread = rest;
    }
    assert!(found == 4, "a piece has four cells");
    shape
}
