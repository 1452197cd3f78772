//! Who or what presses a player's buttons. The rules treat all alike; this only travels with the game.

/// One of the eight levels of Fourfive's own bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Skill(u8);

impl Skill {
    /// From the weakest up.
    pub const ALL: [Self; 8] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    /// Full strength.
    pub const FULL: Self = Self(8);

    /// The level with that [`number`](Self::number), if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.0 == number)
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }
}

/// What is in a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Agent {
    /// Someone at the keyboard.
    #[default]
    Person,
    /// Fourfive's own bot.
    Bot(Skill),
    /// Another program. Its command is no part of the game, so that no replay can start one.
    Outside,
}

impl Agent {
    /// Every agent. A recording names one by its place here.
    pub const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::Outside; 10], 0);
        all[0] = Self::Person;
        while index < Skill::ALL.len() {
            all[index + 1] = Self::Bot(Skill::ALL[index]);
            index += 1;
        }
        all
    };

    /// The name in the settings and the history.
    pub const fn name(self) -> &'static str {
        const LEVELS: [&str; 8] = [
            "level:1", "level:2", "level:3", "level:4", "level:5", "level:6", "level:7", "level:8",
        ];
        match self {
            Self::Person => "person",
            Self::Bot(skill) => LEVELS[skill.0 as usize - 1],
            Self::Outside => "outside",
        }
    }

    /// The agent with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|agent| agent.name() == name)
    }
}
