//! The edits of Practice, as numbers.

use alloc::vec::Vec;

use super::numbers::{Reader, write_number};
use crate::{Board, Cell, Edit, Kind, RecordingError, Scene, Tile};

const GREY: u8 = 8;

pub(super) fn write(bytes: &mut Vec<u8>, edit: &Edit) {
    match *edit {
        Edit::Undo => bytes.push(0),
        Edit::Redo => bytes.push(1),
        Edit::Paint(cell, tile) => bytes.extend([2, cell.x as u8, cell.y as u8, code_of(tile)]),
        Edit::Load(ref scene) => {
            bytes.push(if scene.seed.is_some() { 7 } else { 3 });
            scene.seed.into_iter().for_each(|seed| write_number(bytes, seed));
            bytes.push(code_of(scene.hold.map(Tile::Piece)));
            write_number(bytes, scene.queue.len() as u64);
            bytes.extend(scene.queue.iter().map(|&kind| kind as u8));
            write_board(bytes, &scene.board);
        }
        Edit::Gravity(level) => {
            bytes.push(4);
            write_number(bytes, level.into());
        }
        Edit::Strict(is_strict) => bytes.extend([5, is_strict.into()]),
        Edit::LockWithoutGravity(locks) => bytes.extend([6, locks.into()]),
        Edit::LiftBrush => bytes.push(8),
        Edit::Retry => bytes.push(9),
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Edit, RecordingError> {
    Ok(match reader.number::<u8>()? {
        0 => Edit::Undo,
        1 => Edit::Redo,
        2 => Edit::Paint(Cell::new(reader.number()?, reader.number()?), read_tile(reader)?),
        code @ (3 | 7) => {
            let seed = (code == 7).then(|| reader.number()).transpose()?;
            let hold = read_tile(reader)?.and_then(Tile::kind);
            let queue = (0..reader.number::<usize>()?).map(|_| reader.choice(&Kind::ALL));
            let queue = queue.collect::<Result<_, _>>()?;
            Edit::Load(Scene { hold, queue, seed, board: read_board(reader)? }.into())
        }
        4 => Edit::Gravity(reader.number()?),
        5 => Edit::Strict(reader.flag()?),
        6 => Edit::LockWithoutGravity(reader.flag()?),
        8 => Edit::LiftBrush,
        9 => Edit::Retry,
        _ => return Err(RecordingError::Damaged),
    })
}

pub(super) fn write_board(bytes: &mut Vec<u8>, board: &Board) {
    bytes.push(board.height() as u8);
    bytes.extend(Board::cells(board.height()).map(|cell| code_of(board.tile(cell))));
}

fn read_board(reader: &mut Reader) -> Result<Board, RecordingError> {
    let (mut board, height) = (Board::default(), reader.number()?);
    if height > Board::HEIGHT {
        return Err(RecordingError::Damaged);
    }
    for cell in Board::cells(height) {
        board.set(cell, read_tile(reader)?);
    }
    Ok(board)
}

fn code_of(tile: Option<Tile>) -> u8 {
    tile.map_or(0, |tile| tile.kind().map_or(GREY, |kind| kind as u8 + 1))
}

fn read_tile(reader: &mut Reader) -> Result<Option<Tile>, RecordingError> {
    match reader.number::<u8>()? {
        0 => Ok(None),
        GREY => Ok(Some(Tile::Grey)),
        code => Kind::ALL
            .get(usize::from(code) - 1)
            .map(|&kind| Some(Tile::Piece(kind)))
            .ok_or(RecordingError::Damaged),
    }
}
