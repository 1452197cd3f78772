//! The trained networks that a job needs. They are part of the program, except in a browser, whose host
//! fetches each when it is first needed.

use fourfive_blocks_bot::{Computer, Style, provide_network};
use fourfive_common::Agent;

use crate::{Job, STAND_IN, Subject};

/// One file of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    /// The NNUE.
    Gomoku,
    /// The Blocks bot's value network for that style.
    Blocks(Style),
}

impl Network {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        Style::ALL.map(Self::Blocks).into_iter().chain([Self::Gomoku])
    }

    /// Its file's name, without `.bin`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gomoku => "weights",
            Self::Blocks(style) => style.name(),
        }
    }

    /// Hands the contents of its file to its engine.
    pub fn provide(self, bytes: &[u8]) {
        match self {
            Self::Gomoku => fourfive_gomoku_engine::provide_weights(bytes),
            Self::Blocks(style) => provide_network(style, bytes),
        }
    }
}

impl Job {
    /// Those that must have been provided before it is done in a browser.
    pub fn networks(&self) -> Vec<Network> {
        let advisers =
            |rules| Computer::advisers(rules).iter().copied().map(Network::Blocks).collect();
        match self {
            Self::BlocksMove { agent, well, .. } => {
                let level = if let Agent::Computer(level) = *agent { level } else { STAND_IN };
                Vec::from_iter(Computer::style(level, well).map(Network::Blocks))
            }
            Self::Review(subject, _) if let Subject::Blocks { replay, .. } = &**subject => {
                advisers(replay.recording().setup().rules())
            }
            Self::BlocksHelp(_, reach) => advisers(reach.well().rules()),
            Self::GradePiece(recording, ..) | Self::ExamineBlocks(recording, _) => {
                advisers(recording.setup().rules())
            }
            Self::GomokuStep(..)
            | Self::GomokuHint(..)
            | Self::GomokuDraw(_)
            | Self::Analyse { .. }
            | Self::Compare(..)
            | Self::Prove(_)
            | Self::Review(..)
            | Self::ExamineGomoku(_)
            | Self::Defend { .. }
            | Self::Solve(_) => vec![Network::Gomoku],
            Self::Train(_)
            | Self::Puzzle(_)
            | Self::Chances(_)
            | Self::Index(_)
            | Self::ListPieces(..)
            | Self::Rest(_) => Vec::new(),
        }
    }
}
