//! The bot at each of its eight levels, which differ in pace and in level.

use fourfive_blocks::{Level, Micros, Rules, Well};
use fourfive_common::Stop;

use crate::heuristic::Heuristic;
use crate::search::Tuning;
use crate::value::Network;
use crate::{Bot, Limits, Move, Sight, Style};

#[derive(Clone, Copy)]
enum Way {
    /// The heuristic bot, with no hold, no preview and no tucks.
    Heuristic {
        noise: f32,
        waits_for_quads: bool,
    },
    Search {
        style: Style,
        depth: usize,
        nodes: u64,
    },
}

/// By level: the milliseconds for a piece, and how its place is chosen.
const LEVELS: [(u64, Way); Level::ALL.len()] = [
    (2500, Way::Heuristic { noise: 45.0, waits_for_quads: false }),
    (1700, Way::Heuristic { noise: 18.0, waits_for_quads: false }),
    (1250, Way::Heuristic { noise: 4.0, waits_for_quads: true }),
    (1150, Way::Search { style: Style::Steady, depth: 1, nodes: 0 }),
    (900, Way::Search { style: Style::Steady, depth: 2, nodes: 300 }),
    (670, Way::Search { style: Style::Steady, depth: 3, nodes: 1500 }),
    (480, Way::Search { style: Style::AllOut, depth: 5, nodes: 10_000 }),
    (330, Way::Search { style: Style::AllOut, depth: usize::MAX, nodes: 200_000 }),
];

/// An opponent of one level. The same seed and the same wells give the same moves.
pub struct Computer {
    way: Way,
    bot: Option<Bot>,
    random: fastrand::Rng,
    /// Two bots get the same pieces, and would mirror each other for ever if they opened alike.
    opens_second_best: bool,
}

impl Computer {
    /// Give the two players of a game seeds that differ by one.
    pub fn new(level: Level, seed: u64) -> Self {
        let (way, random) =
            (LEVELS[usize::from(level.number()) - 1].1, fastrand::Rng::with_seed(seed));
        Self { way, bot: None, random, opens_second_best: seed % 2 == 1 }
    }

    /// The least time that a level takes over a piece in Versus.
    pub fn pace(level: Level) -> Micros {
        Micros::from_millis(LEVELS[usize::from(level.number()) - 1].0)
    }

    /// That of the network with which a level searches, if it searches.
    pub fn style(level: Level) -> Option<Style> {
        match LEVELS[usize::from(level.number()) - 1].1 {
            Way::Search { style, .. } => Some(style),
            Way::Heuristic { .. } => None,
        }
    }

    /// Whether the search knows how pieces move under `rules`, and what they reward.
    pub fn searches_under(rules: Rules) -> bool {
        rules.turns_by_srs() && rules.has_hold() && rules.has_attack() && rules.has_lock_delay()
    }

    /// How every level plays under any other rules: with no search, in about a millisecond.
    pub fn choose_at_once(well: &Well) -> Option<Move> {
        let (heuristic, next) =
            (Heuristic::new(well.rules(), well.setup().kicks), well.previews().next());
        heuristic
            .choose(well.board(), well.routes(), next, &mut fastrand::Rng::with_seed(0))
            .as_ref()
            .map(Move::of)
    }

    /// The move for the falling piece, if there is one.
    pub fn choose(&mut self, well: &Well, stop: &Stop) -> Option<Move> {
        let mut heuristic = Heuristic::new(well.rules(), well.setup().kicks);
        match self.way {
            _ if !Self::searches_under(well.rules()) => return Self::choose_at_once(well),
            Way::Heuristic { noise, waits_for_quads } => {
                heuristic = Heuristic {
                    noise,
                    tucks: false,
                    for_score: heuristic.for_score.filter(|_| waits_for_quads),
                    ..heuristic
                };
            }
            Way::Search { style, depth, nodes } => {
                return self.search(well, style, depth, nodes, stop);
            }
        }
        heuristic.choose(well.board(), well.routes(), None, &mut self.random).as_ref().map(Move::of)
    }

    fn search(
        &mut self,
        well: &Well,
        style: Style,
        depth: usize,
        nodes: u64,
        stop: &Stop,
    ) -> Option<Move> {
        let bot = self.bot.get_or_insert_with(|| {
            let full = Tuning::default();
            let perfect_clear_budget = full.perfect_clear_budget.min(nodes / 10);
            Bot::tuned(
                Network::trained(style),
                Tuning { style, depth: depth.min(full.depth), perfect_clear_budget, ..full },
            )
        });
        let best = bot
            .think(&Sight::of(well), &Limits { stop: stop.clone(), ..Limits::nodes(nodes) })
            .first();
        let other = bot.first_moves().find(|&other| Some(other) != best);
        other.filter(|_| self.opens_second_best && well.pieces() == 0).or(best)
    }
}
