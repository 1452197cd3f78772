//! The shapes of the original games, drawn as text and turned into cells at compile time.
//!
//! A shape lies in a 4 x 4 box. Its cells are offsets from the box's top-left corner.

use crate::Cell;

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
