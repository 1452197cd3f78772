//! What can be asked for, and what comes back.

use std::sync::Arc;

use fourfive_blocks::{self as blocks, Kicks, Reach, Recording, Replay, Well};
use fourfive_blocks_bot::training::{Brief, Chances, Task};
use fourfive_blocks_bot::{self as bot, Help, Plan};
use fourfive_common::{Agent, Coverage, Evidence, Grade, Level, Pick, Seat};
use fourfive_gomoku::{Contest, Point, Position, Step};
use fourfive_gomoku_engine::{self as engine, Assessment, Defence, ProofTree, Question, Retry};

use crate::{Fault, Findings, Program, Subject};

/// An outside bot plays at this level's pace, and this level stands in for one that fails.
pub const STAND_IN: Level = Level::ALL[5];

/// A piece of slow work. One that asks an engine to act for a person, here or remote, gets no answer.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Job {
    /// The next [`Answer::Step`] of the seat whose turn it is. Keep the seed for a whole game: with
    /// another, the computer starts afresh.
    GomokuStep(Contest, u64),
    /// The [`Answer::Step`] to advise, with a seed.
    GomokuHint(Contest, u64),
    /// The [`Answer::Draw`] of a machine to the side to move, who offers one.
    GomokuDraw(Contest),
    /// An ever better [`Answer::Assessment`].
    Analyse {
        /// What to search.
        position: Position,
        /// What to find there.
        question: Question,
        /// Otherwise it uses one.
        uses_all_cores: bool,
    },
    /// The [`Answer::Assessment`] of a guess and of the move that was played, in that position.
    Compare(Position, [Point; 2]),
    /// The [`Answer::ProofTree`] of the win of the side to move.
    Prove(Position),
    /// The [`Answer::Move`] for the piece that has just appeared.
    BlocksMove {
        /// All that the player sees.
        well: Well,
        /// Whose well it is.
        seat: Seat,
        /// Who plays there.
        agent: Agent,
        /// The same for a whole game.
        seed: u64,
    },
    /// An [`Answer::Plan`] that the player can still carry out.
    BlocksHelp(Help, Reach),
    /// A trainer's next [`Answer::Task`].
    Train(Brief),
    /// The [`Answer::Chances`] of the openers and the set-ups.
    Chances(Kicks),
    /// The [`Answer::Findings`] of a game, as they grow.
    Review(Arc<Subject>, Coverage),
    /// The [`Answer::Evidence`] of the habits in a game of Gomoku.
    ExamineGomoku(Box<engine::Brief>),
    /// The same of that seat in a game of Blocks.
    ExamineBlocks(Recording, Seat),
    /// A built-in [`Answer::Puzzle`] of Gomoku. The list is large, so a page has it only in its workers.
    Puzzle(Pick),
    /// The [`Answer::Defence`] in an exercise.
    Defend {
        /// The best move here is wanted.
        position: Position,
        /// And the grade of this point, as a second try at a mistake in that position.
        retry: Option<(Position, engine::Mistake, Point)>,
    },
    /// The [`Answer::Solution`] of a puzzle.
    Solve(Position),
    /// The [`Answer::Grade`] of that seat's last piece, as a second try at the mistake.
    GradePiece(Recording, Seat, bot::Mistake),
    /// Plays a game through, so that it comes back [`Answer::Indexed`].
    Index(blocks::Game),
    /// Plays a game through, to make that seat's pieces the [`Answer::Subject`] of a review.
    ListPieces(Recording, Seat),
    /// Frees the seat's memory and ends its outside program. It has no answer, and nor have the
    /// seat's earlier jobs from then on.
    Rest(Seat),
}

impl Job {
    /// Whether only an outside program can do it. Where the protocols have no words, our own engines
    /// play for one: under an opening rule, and when hold is used up, as it may be in a game that is
    /// taken up again.
    pub fn needs_program(&self) -> bool {
        match self {
            Self::GomokuStep(contest, _) => {
                contest.terms().agents[contest.actor() as usize] == Agent::Outside
                    && !contest.is_in_opening()
            }
            Self::BlocksMove { well, agent, .. } => *agent == Agent::Outside && well.can_hold(),
            _ => false,
        }
    }

    /// Does a job that only plays a recording through, and so needs no engine. Any other comes back.
    pub fn play_through(self) -> Result<Answer, Box<Self>> {
        match self {
            Self::Index(game) => {
                let replay = Replay::new(game.recording().clone());
                Ok(Answer::Indexed(game.into(), replay))
            }
            Self::ListPieces(recording, seat) => {
                Ok(Answer::Subject(Subject::of_blocks(Arc::new(Replay::new(recording)), seat)))
            }
            other => Err(other.into()),
        }
    }
}

/// A job, with what only this device knows of it.
#[derive(Clone, Debug)]
pub struct Order {
    /// What to do.
    pub job: Job,
    /// What plays, if the job is the move of an [`Agent::Outside`].
    pub program: Option<Program>,
}

impl From<Job> for Order {
    fn from(job: Job) -> Self {
        Self { job, program: None }
    }
}

/// What a [`Job`] has found.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    /// A step or a hint. None if there is no legal step.
    Step(Option<Step>),
    /// The reply to an offer.
    Draw {
        /// Otherwise the game goes on.
        is_accepted: bool,
    },
    /// What is known so far.
    Assessment(Assessment),
    /// None if the solver finds no win.
    ProofTree(Option<ProofTree>),
    /// None if no piece can be placed.
    Move(Option<bot::Move>),
    /// It has no steps if there is nothing to show.
    Plan(Plan),
    /// None of a fumen in which nothing can be played.
    Task(Option<Box<Task>>),
    /// Over every order of a bag.
    Chances(Chances),
    /// The last has a progress of 1.
    Findings(Findings),
    /// Of one game.
    Evidence(Evidence),
    /// None for a theme of Blocks.
    Puzzle(Option<Box<engine::ListedPuzzle>>),
    /// With the verdict on the second try, if there was one.
    Defence(Defence, Option<Retry>),
    /// None if the solver finds no win.
    Solution(Option<engine::Win>),
    /// The verdict on a second try at a piece.
    Grade(Grade),
    /// The game, with the means to seek in it.
    Indexed(Box<blocks::Game>, Replay),
    /// Ready to be reviewed.
    Subject(Subject),
    /// An outside program gave no move.
    Fault(Fault),
}
