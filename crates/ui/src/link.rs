//! The query of the page's address. It has the words of the command line: `game=gomoku&rule=renju`.

use std::collections::HashMap;

use fourfive_blocks::{Agent, Fumen, Level, Mode, Rules, State};
use fourfive_gomoku::{
    Contest, Game, Position, Record, Rule, Seat, Side, Size, parse_moves, spell_moves,
};
use fourfive_gomoku_engine::Puzzle;
use fourfive_protocol::Door;
use fourfive_store::{GameKind, NamedRules};
use fourfive_text::{Describe, Language, Text, short_name, tr};

use crate::route::Route;
use crate::series::Series;

/// The language that `query` names, if any.
pub fn language(query: &str) -> Option<Language> {
    Language::from_tag(Words::of(query).get("lang")?)
}

/// The query of a link to a game, if `text` is one. A desktop's links have no address.
pub(crate) fn find(text: &str) -> Option<&str> {
    let is_address = |it: &str| it.is_empty() || it.starts_with("http");
    let (_, query) = text.trim().split_once('?').filter(|(address, _)| is_address(address))?;
    matches!(Words::of(query).get("game"), Some("gomoku" | "blocks")).then_some(query)
}

/// Where `query` leads, or in words why it leads nowhere. Words that others have added are ignored.
pub(crate) fn route(query: &str, text: &Text) -> Result<Option<Route>, String> {
    let words = Words::of(query);
    // A sound link to a room never comes here.
    if let Some(door) = Door::ALL.into_iter().find(|door| words.0.contains_key(door.name())) {
        return Err(tr!(
            text,
            if door == Door::Tournament { "tournament-bad-link" } else { "room-bad-link" }
        ));
    } else if words.0.contains_key("online") {
        return Ok(Some(Route::Club(None)));
    }
    let route =
        words.choice("game", &["blocks", "gomoku"], |name| name, text).and_then(
            |game| match game {
                Some("gomoku") => gomoku(&words, text).map(Some),
                None if words.get("fumen").is_none() => Ok(None),
                _ => blocks(&words, text).map(Some),
            },
        );
    route.map_err(|cause| tr!(text, "link-broken", cause = cause))
}

struct Words(HashMap<String, String>);

impl Words {
    fn of(query: &str) -> Self {
        // A link that was copied out of a web page's source has `&amp;`.
        let query = query.trim_start_matches('?').replace("&amp;", "&");
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self(pairs.map(|(key, value)| (key.to_lowercase(), value.trim().to_owned())).collect())
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// `expected` is for the error.
    fn read<T>(
        &self,
        key: &str,
        expected: &str,
        text: &Text,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let refuse = |value| {
            tr!(text, "link-bad-value", key = key, value = short_name(value), expected = expected)
        };
        self.get(key).map(|value| read(value).ok_or_else(|| refuse(value))).transpose()
    }

    fn choice<T: Copy>(
        &self,
        key: &str,
        all: &[T],
        name: fn(T) -> &'static str,
        text: &Text,
    ) -> Result<Option<T>, String> {
        let names = Vec::from_iter(all.iter().copied().map(name)).join(", ");
        self.read(key, &names, text, |value| {
            all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(value))
        })
    }

    fn computer(&self, text: &Text) -> Result<Option<Level>, String> {
        self.read("computer", "1–8", text, |value| Level::new(value.parse().ok()?))
    }
}

fn blocks(words: &Words, text: &Text) -> Result<Route, String> {
    if let Some(fumen) = words.get("fumen") {
        return fumen.parse::<Fumen>().map(Route::Fumen).map_err(|fault| fault.describe(text));
    }
    let computer = words.computer(text)?;
    let rules =
        words.get("rules").map(str::parse::<Rules>).transpose().map_err(|it| it.describe(text))?;
    if let Some(rules) = rules.filter(|_| computer.is_none() && words.get("mode").is_none()) {
        return Ok(Route::Rules(Some(NamedRules::new(
            words.get("name").unwrap_or_default(),
            rules,
        ))));
    }
    let usual = if computer.is_some() { Mode::Versus } else { Mode::Classic };
    let mode = words.choice("mode", Mode::ALL, Mode::name, text)?.unwrap_or(usual);
    if computer.is_some() && mode != Mode::Versus {
        return Err(tr!(text, "link-no-bot"));
    } else if rules.is_some_and(|rules| !mode.takes(rules)) {
        return Err(tr!(
            text,
            if mode.is_original() { "rules-not-for-originals" } else { "rules-need-attack" }
        ));
    }
    let seed = words.read("seed", "0, 1, 2…", text, |value| value.parse().ok())?;
    Ok(Route::Blocks {
        mode,
        // A seed gives the same pieces only under the same rules.
        rules: rules.or(seed.map(|_| mode.rules())),
        seed,
        agents: [Agent::Person, computer.map_or(Agent::Person, Agent::Computer)],
    })
}

fn gomoku(words: &Words, text: &Text) -> Result<Route, String> {
    let mut game = Game::new(start(words, text)?);
    game.play_list(words.get("moves").unwrap_or_default()).map_err(|fault| fault.describe(text))?;
    if words.0.contains_key("puzzle") {
        let moves = words.read("puzzle", "1, 2, 3…", text, |value| value.parse().ok())?;
        let given = moves.filter(|_| game.outcome().is_none());
        let puzzle = given.map(|moves| Puzzle::new(game.position().clone(), moves));
        return Ok(puzzle.map_or(Route::Puzzles(GameKind::Gomoku, Series::Rated), |it| {
            Route::Puzzle(it.into())
        }));
    } else if words.0.contains_key("study") {
        return Ok(Route::Study(Record::of_game(&game).into(), None));
    }
    let mut contest = Contest::continuing(&game, Default::default());
    words.computer(text)?.into_iter().for_each(|level| contest.seat_computer(Seat::Two, level));
    Ok(Route::gomoku(contest))
}

fn start(words: &Words, text: &Text) -> Result<Position, String> {
    let rule = words.choice("rule", Rule::ALL, Rule::name, text)?.unwrap_or_default();
    let size = words.read("size", "5–22", text, |value| Size::new(value.parse().ok()?))?;
    let size = size.or(rule.own_size()).unwrap_or(Size::GO);
    let mut stones = Vec::new();
    for side in Side::BOTH {
        let points =
            words.read(side.name(), &format!("a1–{}", far_corner(size)), text, |list| {
                let points = parse_moves(list).ok()?.into_iter().map(|mv| mv.point());
                points
                    .map(|point| point.filter(|&point| size.contains(point)))
                    .collect::<Option<Vec<_>>>()
            })?;
        stones.extend(points.into_iter().flatten().map(|point| (point, Some(side))));
    }
    let turn = words.choice("turn", &Side::BOTH, Side::name, text)?.unwrap_or(Side::Black);
    Ok(Position::new(rule, size).set_up(stones, turn))
}

fn far_corner(size: Size) -> String {
    size.points().max().map(|point| point.to_string()).unwrap_or_default()
}

/// To play on from where `game` stands.
pub(crate) fn of_gomoku(game: &Game) -> String {
    let (start, moves) = (game.start(), spell_moves(game.moves()));
    let query = format!("game=gomoku&rule={}&size={}", start.rule().name(), start.size().lines());
    let stones = |side| {
        let own = start.board().stones().filter(|&(_, stone)| stone == side);
        (side.name(), String::from_iter(own.map(|(point, _)| point.to_string())))
    };
    let turn = Some(start.turn()).filter(|&turn| turn != Side::Black).map_or("", Side::name);
    let words = [stones(Side::Black), stones(Side::White), ("turn", turn.into()), ("moves", moves)];
    let given = words.into_iter().filter(|(_, value)| !value.is_empty());
    form_urlencoded::Serializer::for_suffix(query, 0).extend_pairs(given).finish()
}

pub(crate) fn of_study(game: &Game) -> String {
    format!("{}&study", of_gomoku(game))
}

pub(crate) fn of_puzzle(puzzle: &Puzzle) -> String {
    format!("{}&puzzle={}", of_gomoku(&Game::new(puzzle.position.clone())), puzzle.moves)
}

/// The same mode with the same pieces, and against the same level.
pub(crate) fn of_blocks(state: &State) -> String {
    let setup = state.setup();
    let query = format!("game=blocks&mode={}&seed={}", setup.mode.name(), setup.seed);
    let rules = setup.custom_rules.map(|rules| ("rules", rules.to_string()));
    let query = form_urlencoded::Serializer::for_suffix(query, 0).extend_pairs(rules).finish();
    match setup.agents {
        [_, Agent::Computer(level)] if setup.mode == Mode::Versus => {
            format!("{query}&computer={level}")
        }
        _ => query,
    }
}

pub(crate) fn of_rules(own: &NamedRules) -> String {
    let words = [("game", "blocks"), ("rules", &own.rules.to_string()), ("name", &own.name)];
    form_urlencoded::Serializer::new(String::new()).extend_pairs(words).finish()
}

pub(crate) fn of_fumen(fumen: &Fumen) -> String {
    let words = [("game", "blocks".to_owned()), ("fumen", fumen.to_string())];
    form_urlencoded::Serializer::new(String::new()).extend_pairs(words).finish()
}
