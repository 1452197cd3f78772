//! The thinking for falling blocks: a bot's moves, and help in Practice.

use std::sync::Arc;
use std::time::Duration;

use fourfive_blocks::{Agent, Reach, Skill, Well};
pub(crate) use fourfive_blocks_bot::{Adviser, Help};
use fourfive_blocks_bot::{Computer, Fault, Move, OutsideBot, Plan, Sight, Stop};

use super::Work;

/// An outside bot plays at this level's pace, and this level stands in for one that fails.
pub(crate) const STAND_IN: Skill = Skill::ALL[5];
const OUTSIDE_BOT_TIME: Duration = Duration::from_millis(250);

/// A move for the piece that has just appeared in `well`.
#[derive(Clone)]
pub(crate) struct MoveTask {
    pub(crate) well: Arc<Well>,
    pub(crate) agent: Agent,
    pub(crate) seed: u64,
    /// What starts the agent, if it is an outside one.
    pub(crate) command: String,
}

/// The player of one seat, which is kept from piece to piece.
#[derive(Default)]
pub(crate) struct Player {
    computer: Option<((Skill, u64), Computer)>,
    outside: Option<OutsideBot>,
}

impl Work for Player {
    type Task = MoveTask;
    type Answer = Result<Option<Move>, Fault>;

    fn is_same(task: &MoveTask, other: &MoveTask) -> bool {
        Arc::ptr_eq(&task.well, &other.well)
    }

    fn work(&mut self, task: MoveTask, stop: Stop, tell: &dyn Fn(Self::Answer)) {
        let MoveTask { well, agent, seed, command } = task;
        self.outside.take_if(|_| agent != Agent::Outside);
        // The protocol cannot say that hold is used up, as it may be in a game that is taken up again.
        if agent == Agent::Outside && well.can_hold() {
            let bot = self.outside.get_or_insert_with(|| OutsideBot::new(&command));
            return tell(bot.choose(&Sight::of(&well), OUTSIDE_BOT_TIME, &stop).map(Some));
        }
        let skill = if let Agent::Bot(skill) = agent { skill } else { STAND_IN };
        self.computer.take_if(|(known, _)| *known != (skill, seed));
        let (_, computer) =
            self.computer.get_or_insert_with(|| ((skill, seed), Computer::new(skill, seed)));
        tell(Ok(computer.choose(&well, &stop)));
    }
}

impl Work for Adviser {
    type Task = (Help, Arc<Reach>);
    /// It has no steps if there is nothing to show.
    type Answer = Plan;

    fn is_same(task: &Self::Task, other: &Self::Task) -> bool {
        Arc::ptr_eq(&task.1, &other.1)
    }

    fn work(&mut self, (help, reach): Self::Task, stop: Stop, tell: &dyn Fn(Plan)) {
        tell(self.advise(help, &reach, &stop));
    }
}
