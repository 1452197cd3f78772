//! The eight levels, and what each sees and misses.

use fourfive_gomoku::Level;

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The share of moves that are played at a glance, with no search.
    pub(super) haste: f32,
    pub(super) eye: Eye,
    pub(super) nodes: Option<u64>,
    /// The longest run of fours that is seen at the end of a line.
    pub(super) fours: u8,
    /// The most points that a move may be favoured by, for variety.
    pub(super) whim: i32,
}

/// What a glance takes in. The first three are chances, drawn anew for each move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Eye {
    pub(super) misses_diagonal: f32,
    pub(super) misses_straight: f32,
    /// That a point which works along two lines at once is seen as such.
    pub(super) sees_forks: f32,
    /// At 1, moves are picked as often as the engine would find them best; near 0, the likeliest is.
    pub(super) looseness: f32,
}

impl Style {
    /// The engine's best, within whatever limits the caller sets.
    pub(super) const UNBOUNDED: Self = Self { nodes: None, ..Self::thinking(0, u8::MAX, 0) };

    /// Thought is counted in positions, not seconds, so a level is as strong on any machine.
    pub(super) fn of(level: Level) -> Self {
        let hasty =
            |haste, [misses_diagonal, misses_straight, sees_forks, looseness]: [f32; 4]| Self {
                haste,
                eye: Eye { misses_diagonal, misses_straight, sees_forks, looseness },
                ..Self::thinking(500, 2, 80)
            };
        match level.number() {
            1 => hasty(1.0, [0.35, 0.1, 0.0, 0.9]),
            2 => hasty(0.9, [0.14, 0.03, 0.6, 0.6]),
            3 => hasty(0.45, [0.08, 0.0, 0.8, 0.5]),
            4 => Self { haste: 0.1, ..Self::thinking(800, 3, 60) },
            5 => Self::thinking(2600, u8::MAX, 40),
            6 => Self::thinking(12_000, u8::MAX, 25),
            7 => Self::thinking(60_000, u8::MAX, 15),
            _ => Self::thinking(400_000, u8::MAX, 8),
        }
    }

    const fn thinking(nodes: u64, fours: u8, whim: i32) -> Self {
        let eye =
            Eye { misses_diagonal: 0.05, misses_straight: 0.0, sees_forks: 1.0, looseness: 0.5 };
        Self { haste: 0.0, eye, nodes: Some(nodes), fours, whim }
    }
}
