//! The bot at each of its eight levels, which differ in pace and in level.

use fourfive_blocks::{Level, Micros, Rules, Well};
use fourfive_common::Stop;

use crate::heuristic::Heuristic;
use crate::retro::{self, Stacker};
use crate::search::Tuning;
use crate::value::Network;
use crate::{Bot, Limits, Move, Sight, Style};

#[derive(Clone, Copy)]
enum Way {
    /// The heuristic bot, with no hold, no preview and no tucks.
    Heuristic { noise: f32, waits_for_quads: bool },
    /// In the strongest style for the game, if in no other.
    Search { style: Option<Style>, depth: usize, nodes: u64 },
}

/// By level: the milliseconds for a piece, and how its place is chosen.
const LEVELS: [(u64, Way); Level::ALL.len()] = [
    (2500, Way::Heuristic { noise: 45.0, waits_for_quads: false }),
    (1700, Way::Heuristic { noise: 18.0, waits_for_quads: false }),
    (1250, Way::Heuristic { noise: 4.0, waits_for_quads: true }),
    (1150, Way::Search { style: Some(Style::Steady), depth: 1, nodes: 0 }),
    (900, Way::Search { style: Some(Style::Steady), depth: 2, nodes: 300 }),
    (670, Way::Search { style: Some(Style::Steady), depth: 3, nodes: 1500 }),
    (480, Way::Search { style: None, depth: 5, nodes: 10_000 }),
    (330, Way::Search { style: None, depth: usize::MAX, nodes: 200_000 }),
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

    /// That of the network with which a level plays at `well`, if it has one.
    pub fn style(level: Level, well: &Well) -> Option<Style> {
        let rules = well.rules();
        match LEVELS[usize::from(level.number()) - 1].1 {
            _ if !Self::searches_under(rules) => {
                retro::is_trained_for(rules).then_some(Style::Retro)
            }
            Way::Search { style, .. } => style.or_else(|| Some(Style::strongest(&Sight::of(well)))),
            Way::Heuristic { .. } => None,
        }
    }

    /// Those of the networks behind hints and reviews under `rules`.
    pub fn advisers(rules: Rules) -> &'static [Style] {
        match Self::searches_under(rules) {
            true => &[Style::AllOut, Style::Steady],
            false if retro::is_trained_for(rules) => &[Style::Retro],
            false => &[],
        }
    }

    /// Whether the search knows how pieces move under `rules`, and what they reward.
    pub fn searches_under(rules: Rules) -> bool {
        rules.turns_by_srs() && rules.has_hold() && rules.has_attack() && rules.has_lock_delay()
    }

    /// How every level plays under any other rules: in a few milliseconds.
    pub fn choose_at_once(well: &Well) -> Option<Move> {
        if let Some(mv) = Stacker::at(well).and_then(|stacker| stacker.choose(well)) {
            return Some(mv);
        }
        let (heuristic, next) =
            (Heuristic::new(well.rules(), well.setup().kicks), well.previews().next());
        heuristic
            .choose(well.board(), well.routes(), next, &mut fastrand::Rng::with_seed(0))
            .as_ref()
            .map(Move::of)
    }

    /// The best of `among` under those rules, with its value. 1 is just worth a word from the coach.
    pub(crate) fn best_at_once(well: &Well, among: &[Move]) -> Option<(f32, Move)> {
        let (best, unit) = match Stacker::at(well) {
            Some(stacker) => (stacker.best_among(well, among), 4.0),
            None => (Heuristic::best_among(well, among), 12.0),
        };
        best.map(|(value, mv)| (value / unit, mv))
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
        style: Option<Style>,
        depth: usize,
        nodes: u64,
        stop: &Stop,
    ) -> Option<Move> {
        let sight = Sight::of(well);
        let bot = self.bot.get_or_insert_with(|| {
            let full = Tuning::of(style.unwrap_or_else(|| Style::strongest(&sight)));
            let perfect_clear_budget = full.perfect_clear_budget.min(nodes / 10);
            Bot::tuned(
                Network::trained(full.style),
                Tuning { depth: depth.min(full.depth), perfect_clear_budget, ..full },
            )
        });
        let best =
            bot.think(&sight, &Limits { stop: stop.clone(), ..Limits::nodes(nodes) }).first();
        // Another piece's move could be the same two in the other order.
        let other = bot
            .first_moves()
            .find(|&it| best.is_some_and(|best| it != best && it.kind() == best.kind()));
        other.filter(|_| self.opens_second_best && well.pieces() == 0).or(best)
    }
}
