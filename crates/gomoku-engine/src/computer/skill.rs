//! The eight levels, and what each sees and misses.

use fourfive_gomoku::Level;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The share of moves that are sampled from the policy, with no search.
    pub(super) sampled_share: f32,
    pub(super) perception: Perception,
    pub(super) nodes: Option<u64>,
    /// The longest run of fours that is seen at the end of a line.
    pub(super) fours: u8,
    /// The most points that a move may be favoured by, for variety.
    pub(super) noise: i32,
}

/// What is seen when a move is sampled. The first three are chances, drawn anew for each move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Perception {
    pub(super) misses_diagonal: f32,
    pub(super) misses_straight: f32,
    /// That a point which works along two lines at once is seen as such.
    pub(super) sees_forks: f32,
    /// At 1, moves are picked as often as the engine would find them best; near 0, the likeliest
    /// is.
    pub(super) temperature: f32,
}

impl Skill {
    /// The engine's best, within whatever limits the caller sets.
    pub(super) const UNBOUNDED: Self = Self { nodes: None, ..Self::searching(0, u8::MAX, 0) };

    /// Thought is counted in positions, not seconds, so a level is as strong on any machine.
    pub(super) fn of(level: Level) -> Self {
        let sampling =
            |sampled_share,
             [misses_diagonal, misses_straight, sees_forks, temperature]: [f32; 4]| {
                Self {
                    sampled_share,
                    perception: Perception {
                        misses_diagonal,
                        misses_straight,
                        sees_forks,
                        temperature,
                    },
                    ..Self::searching(500, 2, 80)
                }
            };
        match level.number() {
            1 => sampling(1.0, [0.35, 0.1, 0.0, 0.9]),
            2 => sampling(0.9, [0.14, 0.03, 0.6, 0.6]),
            3 => sampling(0.45, [0.08, 0.0, 0.8, 0.5]),
            4 => Self { sampled_share: 0.1, ..Self::searching(800, 3, 60) },
            5 => Self::searching(1750, u8::MAX, 40),
            6 => Self::searching(5300, u8::MAX, 25),
            7 => Self::searching(22_000, u8::MAX, 15),
            _ => Self::searching(400_000, u8::MAX, 8),
        }
    }

    const fn searching(nodes: u64, fours: u8, noise: i32) -> Self {
        let perception = Perception {
            misses_diagonal: 0.05,
            misses_straight: 0.0,
            sees_forks: 1.0,
            temperature: 0.5,
        };
        Self { sampled_share: 0.0, perception, nodes: Some(nodes), fours, noise }
    }
}
