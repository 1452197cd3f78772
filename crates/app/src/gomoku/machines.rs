//! The controller's dealings with the engine: the computer's turns, hints, and offers of a draw.

use std::time::Duration;

use fourfive_gomoku::{Contest, Seat, Step};
use fourfive_gomoku_engine::Fault;

use crate::thinker::gomoku::Task;

/// An instant reply is hard to follow, and feels like not being taken seriously.
const PAUSE_BEFORE_A_REPLY: Duration = Duration::from_millis(350);
const PAUSE_WHEN_WATCHED: Duration = Duration::from_millis(650);
/// With less on its clock, the computer does not pause.
const TIME_TROUBLE: Duration = Duration::from_secs(15);

/// How things stand with the engine during one turn. Every step begins afresh.
#[derive(Debug, Default)]
pub(super) enum Consultation {
    /// A person is to decide unaided, or a machine is thinking.
    #[default]
    Open,
    /// A machine has decided, and waits out its pause.
    Decided(Option<Step>),
    Failed(Fault),
    /// Two machines are being watched, and have been told to wait.
    Paused,
    HintAsked,
    Hinted(Step),
    DrawOffered,
    DrawDeclined,
}

impl Consultation {
    pub(super) fn task(&self, contest: &Contest) -> Option<Task> {
        match self {
            Self::Open if !is_persons_turn(contest) => Some(Task::Step(contest.clone())),
            Self::HintAsked => Some(Task::Hint(contest.clone())),
            Self::DrawOffered => Some(Task::Draw(contest.clone())),
            _ => None,
        }
    }

    pub(super) fn stops_the_clock(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Paused)
    }
}

pub(super) fn is_persons_turn(contest: &Contest) -> bool {
    contest.terms().agents[contest.actor() as usize].is_person()
}

/// Who is at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lineup {
    TwoPeople,
    /// One person, in this seat.
    Solo(Seat),
    Watched,
}

impl Lineup {
    pub(super) fn of(contest: &Contest) -> Self {
        match contest.terms().agents.each_ref().map(|agent| agent.is_person()) {
            [true, true] => Self::TwoPeople,
            [true, false] => Self::Solo(Seat::One),
            [false, true] => Self::Solo(Seat::Two),
            [false, false] => Self::Watched,
        }
    }
}

/// The least time that a machine takes over a step.
pub(super) fn pause(contest: &Contest) -> Duration {
    match Lineup::of(contest) {
        _ if contest.clock(contest.actor()).is_some_and(|left| left < TIME_TROUBLE) => {
            Duration::ZERO
        }
        Lineup::Watched => PAUSE_WHEN_WATCHED,
        _ => PAUSE_BEFORE_A_REPLY,
    }
}

/// Whether [`undone`] has an answer. Finding one replays the game, which most lineups can be spared.
pub(super) fn can_undo(contest: &Contest) -> bool {
    match Lineup::of(contest) {
        Lineup::Solo(_) => undone(contest).is_some(),
        Lineup::TwoPeople | Lineup::Watched => has_anything_to_undo(contest),
    }
}

fn has_anything_to_undo(contest: &Contest) -> bool {
    contest.has_verdict() || !contest.steps().is_empty()
}

/// The game after Undo, if there is anything to undo. Against a machine, that is back to the
/// person's last decision: taking back only the reply would just have it played again.
pub(super) fn undone(contest: &Contest) -> Option<Contest> {
    let mut earlier = contest.clone();
    while has_anything_to_undo(&earlier) {
        let resigner = earlier.resigner().map(Lineup::Solo);
        earlier.undo();
        let lineup = Some(Lineup::of(contest));
        if is_persons_turn(&earlier) || [resigner, Some(Lineup::Watched)].contains(&lineup) {
            return Some(earlier);
        }
    }
    None
}
