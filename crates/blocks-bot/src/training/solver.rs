//! A plain depth-first search for any aim. It serves for a few pieces, or where most moves fail at once.

use fourfive_blocks::{Kicks, Scene};

use super::tasks::solved;
use super::{Aim, Attempt, Outcome, Task};
use crate::{Move, Plan, Sight};

/// The task of reaching `aim` with so many `pieces`, if that can be done.
pub(super) fn solve(scene: Scene, aim: Aim, pieces: usize, kicks: Kicks) -> Option<Task> {
    // An attempt counts its pieces by the solution's.
    let task = Task { scene, aim, solution: vec![Plan::default(); pieces], label: None };
    let line = search(&task, &Attempt::new(&task), &sight_of(&task.scene, kicks), false)
        .or_else(|| search(&task, &Attempt::new(&task), &sight_of(&task.scene, kicks), true))?;
    Some(solved(task.scene, task.aim, &line))
}

pub(super) fn sight_of(scene: &Scene, kicks: Kicks) -> Sight {
    Sight { kicks, hold: scene.hold, has_all_spins: true, ..Sight::new(&scene.board, &scene.queue) }
}

fn search(task: &Task, attempt: &Attempt, sight: &Sight, may_hold: bool) -> Option<Vec<Move>> {
    let kinds = sight.at_hand().take(1 + usize::from(may_hold));
    let mut moves = Vec::from_iter(kinds.flat_map(|kind| sight.moves_of(kind)));
    // The lowest places first, for a solution that a person might have played.
    moves.sort_by_key(|mv| {
        (mv.placement.cells.iter().map(|cell| cell.y).sum::<i8>(), mv.spin as u8)
    });
    moves.into_iter().find_map(|mv| {
        let (mut attempt, mut sight) = (attempt.clone(), sight.clone());
        sight.play(mv);
        match attempt.place(task, mv, false) {
            Outcome::Solved => Some(vec![mv]),
            Outcome::Open => Some([vec![mv], search(task, &attempt, &sight, may_hold)?].concat()),
            Outcome::OpenAt(_) | Outcome::Rejected(_) | Outcome::Failed(_) => None,
        }
    })
}
