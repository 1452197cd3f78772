//! What is decided before a game begins.

use crate::{Agent, Attack, Handling, Kicks, Levels, Rules, Seat};

/// What a game is played for. [`Setup::goal`] says how much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To last until the well is full.
    Survive,
    /// To clear so many lines, or without end if that is 0.
    Lines,
    /// To play for so many seconds.
    Time,
    /// To clear so many rows of garbage.
    Dig,
    /// Nothing: there is no top-out, and the board can be edited.
    Free,
    /// To outlast an opponent in so many rounds.
    Rounds,
    /// To last while so many rows of garbage come in a minute.
    Pressure,
}

/// A way to play: a goal, and the preset that it starts from. Best scores are kept for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mode {
    /// [`Rules::CLASSIC`], until the well is full.
    Classic,
    /// [`Rules::ACCELERATING`], until the well is full.
    Accelerating,
    /// [`Rules::MINIMAL`], until the well is full.
    Minimal,
    /// [`Rules::MODERN`], like all that follow: for score, ever faster.
    Marathon,
    /// So many lines, as quickly as possible.
    Sprint,
    /// For score, in a fixed time.
    Ultra,
    /// So many rows of garbage, as quickly as possible.
    Dig,
    /// No end and no aim, with [edits](crate::Edit).
    Practice,
    /// Two players, who attack each other with garbage.
    Versus,
    /// As long as possible, under garbage that comes by itself.
    Survival,
}

impl Mode {
    /// Every mode. A recording names its mode by its place here, so new ones go at the end.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Accelerating,
        Self::Minimal,
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Dig,
        Self::Practice,
        Self::Versus,
        Self::Survival,
    ];

    /// The name on the command line and in the history.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Accelerating => "accel",
            Self::Minimal => "minimal",
            Self::Marathon => "marathon",
            Self::Sprint => "sprint",
            Self::Ultra => "ultra",
            Self::Dig => "dig",
            Self::Practice => "practice",
            Self::Versus => "versus",
            Self::Survival => "survival",
        }
    }

    /// The mode with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name() == name)
    }

    /// The preset that the mode starts from.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Accelerating => Rules::ACCELERATING,
            Self::Minimal => Rules::MINIMAL,
            Self::Marathon
            | Self::Sprint
            | Self::Ultra
            | Self::Dig
            | Self::Practice
            | Self::Versus
            | Self::Survival => Rules::MODERN,
        }
    }

    /// Whether it can be played under `rules`. Each original game is its rules, and Versus needs attacks.
    pub fn takes(self, rules: Rules) -> bool {
        match self {
            Self::Versus => rules.has_attack(),
            _ => !self.is_original() || rules == self.rules(),
        }
    }

    /// What it is played for.
    pub const fn goal(self) -> Goal {
        match self {
            Self::Classic | Self::Accelerating | Self::Minimal => Goal::Survive,
            Self::Marathon | Self::Sprint => Goal::Lines,
            Self::Ultra => Goal::Time,
            Self::Dig => Goal::Dig,
            Self::Practice => Goal::Free,
            Self::Versus => Goal::Rounds,
            Self::Survival => Goal::Pressure,
        }
    }

    /// Whether it is Classic, Accelerating or Minimal: the three small games that Fourfive began
    /// with, which have no options.
    pub const fn is_original(self) -> bool {
        matches!(self, Self::Classic | Self::Accelerating | Self::Minimal)
    }

    /// Whether a game is judged by how soon it reaches its goal, and not by its score.
    pub const fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }

    /// Whether the clock counts, so that a pause would be an advantage.
    pub const fn is_timed(self) -> bool {
        self.is_race() || matches!(self, Self::Ultra | Self::Survival)
    }

    /// Whether Fourfive's bot plays it.
    pub const fn has_bot(self) -> bool {
        self.is_original() || matches!(self, Self::Marathon | Self::Versus)
    }

    /// Whether the level rises as the rules say. Where the player sets the pace, it does not.
    pub(crate) const fn speeds_up(self) -> bool {
        !(self.is_race() || matches!(self, Self::Practice | Self::Versus | Self::Survival))
    }

    const fn usual_goal(self) -> u16 {
        match self {
            Self::Marathon => 150,
            Self::Sprint => 40,
            Self::Ultra => 120,
            Self::Dig => 18,
            Self::Versus => 3,
            Self::Survival => 20,
            Self::Classic | Self::Accelerating | Self::Minimal | Self::Practice => 0,
        }
    }
}

/// Everything but the player's inputs that decides how a game goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// What is played.
    pub mode: Mode,
    /// Replaces the mode's preset.
    pub custom_rules: Option<Rules>,
    /// Decides the order of the pieces.
    pub seed: u64,
    /// The first player's.
    pub handling: Handling,
    /// The second player's, in Versus.
    pub second_handling: Handling,
    /// The kick table, where the rules [have kicks](Rules::has_kicks).
    pub kicks: Kicks,
    /// Lines in Marathon (0 is endless) and Sprint, seconds in Ultra, rows in Dig, the rounds that
    /// win Versus, and the rows of garbage in a minute of Survival.
    pub goal: u16,
    /// The first level, where there is a [choice](Levels::choices).
    pub level: u8,
    /// The wait before the first piece of a game or round, in milliseconds.
    pub countdown_millis: u16,
    /// How long an attack waits before it may rise, in milliseconds.
    pub garbage_wait_millis: u16,
    /// The most rows of attack that rise after one lock.
    pub garbage_per_lock: u8,
    /// Who plays, by [`Seat`]. Outside Versus only the first counts.
    pub agents: [Agent; 2],
    /// In Versus: whether the opponents' wells are elsewhere. The game then has one player, on a clock
    /// of its own, and their attacks and the verdicts come in as [entries](crate::Entry).
    pub has_remote_wells: bool,
}

impl Setup {
    /// A game of `mode` on the usual terms.
    pub fn new(mode: Mode, seed: u64) -> Self {
        let has_countdown = !mode.is_original() && mode != Mode::Practice;
        Self {
            mode,
            custom_rules: None,
            seed,
            handling: Handling::default(),
            second_handling: Handling::default(),
            kicks: Kicks::SrsPlus,
            goal: mode.usual_goal(),
            level: 1,
            countdown_millis: if has_countdown { 1500 } else { 0 },
            garbage_wait_millis: 500,
            garbage_per_lock: 8,
            agents: [Agent::Person; 2],
            has_remote_wells: false,
        }
    }

    /// The same under `rules` and on their usual terms, if the mode [takes](Mode::takes) them.
    #[must_use]
    pub fn under(mut self, rules: Rules) -> Self {
        if rules == self.mode.rules() || !self.mode.takes(rules) {
            return self;
        }
        self.custom_rules = Some(rules);
        if rules.attack == Attack::League {
            // Twenty frames of a sixtieth of a second.
            self.garbage_wait_millis = 333;
        }
        if rules.levels == Levels::Retro {
            self.level = 0;
        }
        // The course has an end of its own, and the console's game has none.
        if self.mode == Mode::Marathon && matches!(rules.levels, Levels::Retro | Levels::Course) {
            self.goal = 0;
        }
        self
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.custom_rules.unwrap_or(self.mode.rules())
    }

    pub(crate) fn handling_of(self, seat: Seat) -> Handling {
        [self.handling, self.second_handling][seat as usize]
    }
}
