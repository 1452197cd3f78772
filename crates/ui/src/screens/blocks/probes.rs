//! What tests may see of the Blocks screen.

use fourfive_blocks::Well;
use fourfive_blocks_bot::Move;

use super::BlocksScreen;
use super::exercise::Exercise;

impl BlocksScreen {
    /// The next move of a solution to the trainer's task.
    pub(crate) fn next_step(&self) -> Option<Move> {
        let Some(Exercise::Drill(drill)) = self.exercise() else { return None };
        let current = drill.current.as_ref()?;
        Some(current.attempt.plan(&current.task)?.steps.first()?.mv)
    }

    pub(crate) fn rival(&self) -> Option<&Well> {
        Some(self.standing.rival.as_ref()?.state().well())
    }
}
