//! Boards and games as fumen, with an account of all that the format has no room for.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Fumen, FumenError, Page, Quiz, ROWS, placed};
use crate::{Board, Orientation, Piece, Placement, Replay, Scene, Seat};

/// So that whoever is sent the fumen knows it too.
const CROPPED: &str = "Cells above row 23 are missing";

/// A game as a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// A page for each piece, and one for the end of each round.
    pub fumen: Fumen,
    /// All that it lacks.
    pub losses: Vec<Loss>,
}

/// What a fumen could not hold of a game. Pages are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// These pages lack their cells above [`Fumen::ROWS`]. Their comment says so.
    Cropped(Vec<RangeInclusive<usize>>),
    /// These, past [`Fumen::MOST_PAGES`], are not in it.
    LeftOut(RangeInclusive<usize>),
}

impl Fumen {
    /// One page, with the pieces in a comment of the form that other tools know as a quiz.
    pub fn of_scene(scene: &Scene) -> Result<Self, FumenError> {
        if scene.board.height() > ROWS {
            return Err(FumenError::TooTall(scene.board.height()));
        }
        let quiz = Quiz { hold: scene.hold, queue: scene.queue.clone() };
        let comment = if quiz.is_done() { String::new() } else { quiz.to_string() };
        let page = Page { field: scene.board.clone(), piece: None, comment: comment.into() };
        Ok(Self { pages: vec![page] })
    }

    /// What `seat` played in the [round](Replay::rounds) with that index, or else in all of them.
    /// None if the game has no such seat or round.
    pub fn of_game(replay: &Replay, seat: Seat, round: Option<usize>) -> Option<Export> {
        let is_wanted = |index: usize| round.is_none_or(|round| round == index);
        let mut pieces = replay.pieces(seat).filter(|piece| is_wanted(piece.round)).peekable();
        let (mut pages, mut cropped, mut count) = (Vec::new(), Vec::new(), 0);
        for (index, played) in replay.rounds().iter().enumerate().filter(|&(at, _)| is_wanted(at)) {
            let mut add = |board: &Board, piece| {
                count += 1;
                if count <= Self::MOST_PAGES {
                    let page = page_of(board, piece);
                    cropped.extend((*page.comment == *CROPPED).then_some(count));
                    pages.push(page);
                }
            };
            while let Some(piece) = pieces.next_if(|piece| piece.round == index) {
                add(piece.well.board(), Some(piece.placement));
            }
            let end = replay.seek(played.ended_at);
            add(end.state().players().get(seat as usize)?.well().board(), None);
        }
        let runs = cropped.chunk_by(|page, next| page + 1 == *next);
        let cropped = Vec::from_iter(runs.map(|run| run[0]..=run[run.len() - 1]));
        let losses = [
            (!cropped.is_empty()).then_some(Loss::Cropped(cropped)),
            (count > Self::MOST_PAGES).then_some(Loss::LeftOut(Self::MOST_PAGES + 1..=count)),
        ];
        (count > 0).then(|| Export {
            fumen: Self { pages },
            losses: losses.into_iter().flatten().collect(),
        })
    }
}

fn page_of(board: &Board, placement: Option<Placement>) -> Page {
    let mut page = Page { piece: placement.and_then(respelt), ..Page::default() };
    Board::cells(ROWS).for_each(|cell| page.field.set(cell, board.tile(cell)));
    if board.height() > ROWS || page.piece.is_some() != placement.is_some() {
        page.comment = CROPPED.into();
    }
    page
}

/// The same cells as a piece of the modern rules, if the format has room for them.
fn respelt(placement: Placement) -> Option<Placement> {
    let mut cells = placement.cells;
    cells.sort_unstable();
    let orientations = [placement.piece.orientation].into_iter().chain(Orientation::ALL);
    orientations.map(|orientation| Piece { orientation, ..placement.piece }).find_map(|piece| {
        cells
            .into_iter()
            .filter_map(|anchor| placed(piece, anchor))
            .find(|found| found.cells == cells)
    })
}
