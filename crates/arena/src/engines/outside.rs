//! The outside program in a seat, which is kept running from move to move.

use std::time::Duration;

use fourfive_blocks_bot::Sight;
use fourfive_common::{Agent, Stop};
use fourfive_gomoku::Step;
use fourfive_gomoku_engine::{Limits, TimeLimit};
use fourfive_jobs::{Answer, Job, Order, Program};

use crate::CLOCK;
use crate::gomocup::OutsideEngine;
use crate::tbp::OutsideBot;

const ENGINE_TIME: Duration = Duration::from_secs(2);
const BOT_TIME: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Outside {
    engine: Option<(Program, OutsideEngine)>,
    bot: Option<(Program, OutsideBot)>,
}

impl Outside {
    /// The program's answer, unless the job is for the built-in engines. A program that the order
    /// shows to have left the seat is ended.
    pub(super) fn play(&mut self, Order { job, program }: &Order, stop: &Stop) -> Option<Answer> {
        // The lack of one is reported as an empty command.
        let program = program.clone().unwrap_or(Program(String::new()));
        let [in_gomoku, in_blocks] = match job {
            Job::GomokuStep(contest, _) => {
                [contest.terms().agents[contest.actor() as usize] == Agent::Outside, false]
            }
            Job::BlocksMove { agent, .. } => [false, *agent == Agent::Outside],
            _ => [false; 2],
        };
        self.engine.take_if(|(known, _)| !in_gomoku || *known != program);
        self.bot.take_if(|(known, _)| !in_blocks || *known != program);
        let played = match job {
            Job::GomokuStep(contest, _) if job.needs_program() => {
                let new = || (program.clone(), OutsideEngine::new(program));
                let time =
                    TimeLimit { move_time: Some(ENGINE_TIME), ..TimeLimit::of(contest, CLOCK) };
                let limits = Limits { time: Some(time), stop: stop.clone(), ..Limits::default() };
                let mv = self.engine.get_or_insert_with(new).1.choose(contest.game(), &limits);
                mv.map(|mv| Answer::Step(Some(mv.point().map_or(Step::Pass, Step::Point))))
            }
            Job::BlocksMove { well, .. } if job.needs_program() => {
                let new = || (program.clone(), OutsideBot::new(program));
                let mv =
                    self.bot.get_or_insert_with(new).1.choose(&Sight::of(well), BOT_TIME, stop);
                mv.map(|mv| Answer::Move(Some(mv)))
            }
            _ => return None,
        };
        Some(played.unwrap_or_else(Answer::Fault))
    }
}
