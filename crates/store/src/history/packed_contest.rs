//! A game of Gomoku in plain words and numbers, as every store keeps it.

use std::time::Duration;

use fourfive_gomoku::{
    Contest, Ending, Opening, Outcome, Position, Rule, Seat, Side, Size, Step, Terms, TimeControl,
    parse_moves,
};
use serde::{Deserialize, Serialize};

use crate::Seating;

/// Its steps are replayed through the rules when it is unpacked. The field names are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "docs/files.md describes the fields")]
pub struct PackedContest {
    pub rule: String,
    pub size: i32,
    pub opening: String,
    pub fouls_lose: bool,
    pub base_ms: Option<i64>,
    pub increment_ms: Option<i64>,
    pub players: [String; 2],
    pub agents: [String; 2],
    pub opener: u8,
    pub black_stones: String,
    pub white_stones: String,
    pub first_turn: String,
    pub steps: String,
    pub thinking_ms: i64,
    pub winner: Option<String>,
    pub ending: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

impl PackedContest {
    /// It names no program, even for an outside engine.
    pub fn new(contest: &Contest) -> Self {
        let (terms, outcome) = (contest.terms(), contest.game().outcome());
        let millis = |span: Duration| i64::try_from(span.as_millis()).unwrap_or(i64::MAX);
        let [black_stones, white_stones] = Side::BOTH.map(|side| {
            let of_side = terms.start.board().stones().filter(|&(_, stone)| stone == side);
            of_side.map(|(point, _)| point.to_string()).collect()
        });
        let steps = contest.steps().iter().map(|&(step, took)| format!("{step}/{}", millis(took)));
        Self {
            rule: terms.start.rule().name().into(),
            size: terms.start.size().lines(),
            opening: terms.opening.name().into(),
            fouls_lose: terms.fouls_lose,
            base_ms: terms.time.map(|time| millis(time.base)),
            increment_ms: terms.time.map(|time| millis(time.increment)),
            players: terms.names.clone(),
            agents: terms.agents.map(|agent| Seating::from(agent).to_string()),
            opener: terms.opener as u8 + 1,
            black_stones,
            white_stones,
            first_turn: terms.start.turn().name().into(),
            steps: Vec::from_iter(steps).join(" "),
            thinking_ms: millis(contest.thinking()),
            winner: outcome.and_then(|outcome| outcome.winner).map(|side| side.name().into()),
            ending: outcome.map(|outcome| outcome.ending.name().into()),
            helped: contest.is_helped(),
        }
    }

    /// There is none if it makes no sense.
    pub fn unpack(&self) -> Option<Contest> {
        let step = |word: &str| {
            let (step, millis) = word.split_once('/')?;
            Some((Step::from_word(step)?, span(millis.parse().ok()?)?))
        };
        let steps = self.steps.split_whitespace().map(step).collect::<Option<Vec<_>>>()?;
        let winner = self.winner.as_deref().and_then(Side::from_name);
        let outcome = match &self.ending {
            Some(ending) => Some(Outcome { winner, ending: Ending::from_name(ending)? }),
            None => None,
        };
        let mut contest =
            Contest::restored(self.terms()?, &steps, span(self.thinking_ms)?, outcome)?;
        if self.helped {
            contest.mark_helped();
        }
        Some(contest)
    }

    fn terms(&self) -> Option<Terms> {
        let empty = Position::new(Rule::from_name(&self.rule)?, Size::new(self.size)?);
        let mut stones = Vec::new();
        for (list, side) in [&self.black_stones, &self.white_stones].into_iter().zip(Side::BOTH) {
            let points = parse_moves(list).ok()?.into_iter().filter_map(|mv| mv.point());
            stones.extend(points.map(|point| (point, Some(side))));
        }
        let mut terms = Terms::new(empty.set_up(stones, Side::from_name(&self.first_turn)?));
        let clock = self.base_ms.and_then(span).zip(self.increment_ms.and_then(span));
        let [first, second] = self.agents.each_ref().map(|name| Seating::from_name(name));
        terms.opening = Opening::from_name(&self.opening)?;
        terms.time = clock.map(|(base, increment)| TimeControl { base, increment });
        terms.names = self.players.clone();
        terms.opener = *Seat::BOTH.get(usize::from(self.opener.checked_sub(1)?))?;
        terms.agents = [first?.agent, second?.agent];
        terms.fouls_lose = self.fouls_lose;
        Some(terms)
    }
}

fn span(millis: i64) -> Option<Duration> {
    millis.try_into().ok().map(Duration::from_millis)
}
