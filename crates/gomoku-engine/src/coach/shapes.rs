//! Fives, fours and threes, found by playing stones under the rules. It is slow, and needs no trust
//! in the engine.

use fourfive_gomoku::{Ending, Move, Point, Position, Side};

/// Stones along one line, in order.
pub(super) type Row = Vec<Point>;

/// `position` with a stone of `side` on `point`, if the rules allow that.
pub(super) fn with_stone(position: &Position, side: Side, point: Point) -> Option<Position> {
    let mut next = position.clone();
    if next.turn() != side {
        next.play(Move::Pass).ok()?;
    }
    next.play(Move::Place(point)).ok()?;
    next.outcome().is_none_or(|outcome| outcome.ending != Ending::Forbidden).then_some(next)
}

/// Each point at which `side` would make five, with the four stones that are there already.
pub(super) fn fives(position: &Position, side: Side) -> Vec<(Point, Row)> {
    fives_among(position, side, position.size().points())
}

fn fives_among(
    position: &Position,
    side: Side,
    points: impl Iterator<Item = Point>,
) -> Vec<(Point, Row)> {
    let rows_at = |point| {
        let rows = with_stone(position, side, point).map(|next| next.fives_through(point));
        rows.into_iter().flatten().map(move |row| {
            (point, Row::from_iter(row.into_iter().filter(|&stone| stone != point)))
        })
    };
    points.flat_map(rows_at).collect()
}

/// The fours that the stone on `point` is part of, each with the points that would complete it.
pub(super) fn fours_through(position: &Position, point: Point) -> Vec<(Row, Vec<Point>)> {
    let Some(side) = position.board().stone(point) else { return Vec::new() };
    let mut fours = Vec::<(Row, Vec<Point>)>::new();
    for (fifth, row) in fives_among(position, side, in_line_with(point)) {
        match fours.iter_mut().find(|(known, _)| *known == row) {
            Some((_, fifths)) => fifths.push(fifth),
            None if row.contains(&point) => fours.push((row, vec![fifth])),
            None => {}
        }
    }
    fours
}

/// The threes of the stone on `point` that one more stone would make an open four.
pub(super) fn open_threes_through(position: &Position, point: Point) -> Vec<Row> {
    let Some(side) = position.board().stone(point) else { return Vec::new() };
    let threes_for = |fourth: Point| {
        let fours = with_stone(position, side, fourth).map(|next| fours_through(&next, point));
        let open = fours
            .into_iter()
            .flatten()
            .filter(move |(row, fifths)| fifths.len() > 1 && row.contains(&fourth));
        open.map(move |(row, _)| Row::from_iter(row.into_iter().filter(|&stone| stone != fourth)))
    };
    let mut threes: Vec<Row> = in_line_with(point).flat_map(threes_for).collect();
    threes.sort();
    threes.dedup();
    threes
}

fn in_line_with(point: Point) -> impl Iterator<Item = Point> {
    let along = move |(columns, rows)| {
        (-4..=4).filter_map(move |steps| point.offset(columns * steps, rows * steps))
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().flat_map(along)
}
