//! Finding games by what is said of them, and by a position that they reached.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use fourfive_gomoku::{NamedOpening, Outcome, Position, Rule, Side, Size};
use fourfive_text::{Describe, Text, short_name, tr};

use super::heads::{self, Head, Heads};
use super::{GameId, Scope, postings};
use crate::{Backend, Fault, Library, Part};

/// Which games are wanted. What is blank or none leaves them all in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Where to look.
    pub scope: Scope,
    /// Words of one player's name, and of the other's, in any order and with or without capitals and accents.
    pub players: [String; 2],
    /// Words of the event's name, likewise.
    pub event: String,
    /// The first day, month or year, as [`read_day`](fourfive_gomoku::read_day) spells it.
    pub from: Option<String>,
    /// The last.
    pub to: Option<String>,
    /// Who won; nobody, for a draw.
    pub winner: Option<Option<Side>>,
    /// The rule set.
    pub rule: Option<Rule>,
    /// The board.
    pub size: Option<Size>,
    /// What its first three stones are called.
    pub opening: Option<NamedOpening>,
    /// One that it reached under the same rule set, in any orientation and order of moves.
    pub position: Option<Position>,
    /// What comes first.
    pub order: Order,
    /// The places in that order that are to be listed.
    pub rows: Range<usize>,
}

/// The order of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// By date, and undated games last.
    #[default]
    Newest,
    /// By the weaker player: their rating if both have one, and else the games that they have won in the library.
    Best,
}

/// A line of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the description; Black is before White")]
pub struct Listed {
    pub id: GameId,
    /// There is none for one of the player's own.
    pub collection: Option<String>,
    pub players: [Option<String>; 2],
    pub ratings: [Option<u16>; 2],
    pub event: Option<String>,
    pub date: Option<String>,
    /// It does not say what ended the game.
    pub outcome: Option<Outcome>,
    pub rule: Rule,
    pub size: Size,
    pub opening: Option<NamedOpening>,
    pub moves: usize,
}

impl Listed {
    /// Who played and how it ended, and then the rest that is known.
    pub fn lines(&self, text: &Text) -> [String; 2] {
        let [black, white] = Side::BOTH.map(|side| {
            let name = self.players[side as usize]
                .as_deref()
                .map_or_else(|| side.describe(text), short_name);
            self.ratings[side as usize].map_or(name.clone(), |rating| format!("{name} ({rating})"))
        });
        let details = [
            self.outcome.map(|outcome| text.result(outcome)),
            self.date.clone(),
            self.event.as_deref().map(short_name),
            self.opening.map(|opening| opening.describe(text)),
            Some(self.rule.describe(text)),
            Some(self.size).filter(|&size| size != Size::STANDARD).map(|size| size.to_string()),
            Some(tr!(text, "move-count", count = self.moves)),
        ];
        [format!("{black} – {white}"), Vec::from_iter(details.into_iter().flatten()).join(" · ")]
    }
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// How many games match.
    pub total: usize,
    /// The place of the first that is listed.
    pub first: usize,
    /// Those of the rows that were asked for.
    pub games: Vec<Listed>,
}

impl Query {
    fn filter(&self, heads: &Heads) -> impl Fn(&Head) -> bool + use<> {
        let words = [&self.players[0], &self.players[1], &self.event];
        let [player, opponent, event] =
            words.map(|words| (!words.trim().is_empty()).then(|| heads.matching(words)));
        let date =
            |day: &Option<String>, is_end| day.as_deref().map(|day| heads::date_code(day, is_end));
        // An undated game lies in no span of time.
        let (from, to) = (date(&self.from, false), date(&self.to, true));
        let dates = from.unwrap_or(to.is_some().into())..=to.unwrap_or(u32::MAX);
        let result = |winner| {
            heads::result_code(Some(Outcome { winner, ending: fourfive_gomoku::Ending::Unstated }))
        };
        let codes = [
            self.winner.map(result),
            self.rule.map(heads::rule_code),
            self.size.map(|size| size.lines() as u8),
            self.opening.map(|opening| heads::opening_code(Some(opening))),
        ];
        move |head| {
            let has = |matching: &Option<Vec<bool>>, field: usize| {
                matching.as_ref().is_none_or(|matching| matching[head.names[field] as usize])
            };
            let own = [head.result, head.rule, head.size, head.opening];
            codes
                .into_iter()
                .zip(own)
                .all(|(wanted, own)| wanted.is_none_or(|wanted| wanted == own))
                && dates.contains(&head.date)
                && has(&event, 2)
                && (has(&player, 0) && has(&opponent, 1) || has(&player, 1) && has(&opponent, 0))
        }
    }
}

impl<B: Backend> Library<B> {
    /// One page of the games that match.
    pub async fn search(&mut self, query: &Query) -> Result<Page, Fault> {
        self.reading(async |library| library.search_once(query).await).await
    }

    async fn search_once(&mut self, query: &Query) -> Result<Page, Fault> {
        if query.order == Order::Best && self.shelves.wins.is_empty() {
            self.count_wins().await?;
        }
        let key = query.position.as_ref().map(|position| position.canonical().key);
        let (mut searched, mut found) = (Vec::new(), Vec::new());
        for (part, segment) in self.shelves.catalogue.segments(&query.scope)? {
            let games = match key {
                Some(key) => postings::find(&self.bucket(&segment, &part, key).await?, key)
                    .map(|it| it.game)
                    .collect(),
                None => Vec::from_iter(0..segment.games as u16),
            };
            if games.is_empty() {
                continue;
            }
            let heads = self.heads(&segment, &part).await?;
            let (is_wanted, wins) = (query.filter(&heads), self.shelves.wins.get(&segment.id));
            for index in games {
                let Some(head) = heads.games.get(usize::from(index)).filter(|head| is_wanted(head))
                else {
                    continue;
                };
                let strength = wins.filter(|_| query.order == Order::Best).map_or((0, 0), |wins| {
                    let [black, white, _] = head.names.map(|name| wins[name as usize]);
                    (head.ratings[0].min(head.ratings[1]), black.min(white))
                });
                found.push((Reverse((strength, head.date)), searched.len() as u32, index));
            }
            searched.push((part, segment.id, heads));
        }
        let (total, end) = (found.len(), query.rows.end.min(found.len()));
        // Only the rows up to the last that is wanted need be in order.
        if end < total {
            found.select_nth_unstable(end);
        }
        found[..end].sort_unstable();
        let first = query.rows.start.min(end);
        let games =
            found[first..end].iter().map(|&(_, at, index)| listed(&searched[at as usize], index));
        Ok(Page { total, first, games: games.collect() })
    }

    async fn count_wins(&mut self) -> Result<(), Fault> {
        let mut all = Vec::new();
        for (part, segment) in self.shelves.catalogue.segments(&Scope::All)? {
            all.push((segment.id, self.heads(&segment, &part).await?));
        }
        let mut wins = HashMap::<&str, u32>::new();
        for (heads, head) in
            all.iter().flat_map(|(_, heads)| heads.games.iter().map(move |head| (heads, head)))
        {
            let winner = heads::result_of(head.result).and_then(|outcome| outcome.winner);
            let name = winner.map(|side| &*heads.names[head.names[side as usize] as usize]);
            name.filter(|name| !name.is_empty())
                .into_iter()
                .for_each(|name| *wins.entry(name).or_default() += 1);
        }
        let of_segment = |heads: &Heads| {
            heads.names.iter().map(|name| wins.get(&**name).copied().unwrap_or(0)).collect()
        };
        self.shelves.wins = all.iter().map(|(id, heads)| (*id, of_segment(heads))).collect();
        Ok(())
    }
}

fn listed((part, segment, heads): &(Part, u64, Rc<Heads>), index: u16) -> Listed {
    let head = &heads.games[usize::from(index)];
    let [black, white, event] = head
        .names
        .map(|name| Some(heads.names[name as usize].clone()).filter(|name| !name.is_empty()));
    Listed {
        id: GameId { segment: *segment, index },
        collection: if let Part::Collection(name) = part { Some(name.clone()) } else { None },
        players: [black, white],
        ratings: head.ratings.map(|rating| Some(rating).filter(|&rating| rating > 0)),
        event,
        date: heads::date_of(head.date),
        outcome: heads::result_of(head.result),
        rule: heads::rule_of(head.rule),
        size: Size::new(head.size.into()).unwrap_or(Size::STANDARD),
        opening: heads::opening_of(head.opening),
        moves: head.moves as usize,
    }
}
