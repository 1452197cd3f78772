//! `fourfive room create`, `show` and `find`.

use std::time::Duration;

use fourfive_blocks::{Mode, Setup};
use fourfive_client::{self as client, Client, Outage};
use fourfive_gomoku::{Opening, Outcome, Rule, Size, spell_moves};
use fourfive_protocol::{
    Address, BlocksTerms, Door, Fault, GameTerms, GomokuTerms, Link, Listing, Presence, Room,
    SeatTerms, Stage, Terms, ToClient, ToServer, VERSION,
};
use fourfive_sockets::Search;
use fourfive_store::GameKind;
use fourfive_text::{Describe, Text, tr};
use serde_json::{Value, json};

use super::switchboard::Switchboard;
use super::{Context, Failure, Report, drawing, position};
use crate::args::{CreateArgs, GameArgs, TermsArgs};

/// A server that has died holds its rooms for a few seconds more.
const LONGEST_HANDOVER: Duration = Duration::from_secs(10);
const SEARCH_LASTS: Duration = Duration::from_secs(3);

pub(super) fn address(typed: &str, context: &Context) -> Result<Address, Failure> {
    Address::parse(typed).ok_or_else(|| Failure(tr!(context.text, "room-bad-server")))
}

pub(super) fn link(typed: &str, context: &Context) -> Result<Link, Failure> {
    Link::find(typed).ok_or_else(|| Failure(tr!(context.text, "room-bad-link")))
}

pub(super) fn create(args: &CreateArgs, context: &Context) -> Result<Report, Failure> {
    let (asked, terms) = (address(&args.game.server, context)?, terms(args, context)?);
    let (room, watch, server) =
        match Switchboard::new().ask(&asked, &ToServer::Create { protocol: VERSION, terms }) {
            Ok(ToClient::Created { room, watch, server }) => (room, watch, server.unwrap_or(asked)),
            Err(client::Failure::Refused(Fault::Malformed(cause))) => {
                return Err(Failure(tr!(context.text, "room-bad-terms", cause = cause)));
            }
            answer => {
                return Err(context
                    .failure(answer.err().unwrap_or(client::Failure::Unreachable(String::new()))));
            }
        };
    let [link, watch] = [(room, Door::Room), (watch, Door::Watch)]
        .map(|(key, door)| Link { server: server.clone(), key, door }.to_string());
    Ok(Report {
        prose: tr!(context.text, "room-links", link = &link, watch = &watch),
        json: json!({ "link": link, "watch": watch }),
    })
}

fn terms(args: &CreateArgs, context: &Context) -> Result<Terms, Failure> {
    let is_gomoku = args.game.game == GameKind::Gomoku;
    let usual = if is_gomoku { 1 } else { Setup::new(Mode::Versus, 0).goal };
    let mut game = game(&args.game, ("--rounds", args.rounds.unwrap_or(usual)), context)?;
    let has_attacks = !is_gomoku && args.game.race.is_none();
    refuse(
        [
            ("--days", !is_gomoku && args.days.is_some()),
            ("--attack", !has_attacks && !args.attacks.is_empty()),
        ],
        context,
    )?;
    if let GameTerms::Gomoku(terms) = &mut game {
        terms.days = args.days.unwrap_or(0);
    }
    let mut seats = vec![SeatTerms::default(); args.players.into()];
    seats
        .iter_mut()
        .rev()
        .zip(&args.computers)
        .for_each(|(seat, &level)| seat.computer = Some(level));
    seats.iter_mut().zip(&args.attacks).for_each(|(seat, &attack)| seat.attack = attack);
    Ok(Terms { game, seats, listed: args.listed })
}

/// Names the first flag that is for the other game.
fn refuse(
    flags: impl IntoIterator<Item = (&'static str, bool)>,
    context: &Context,
) -> Result<(), Failure> {
    let wrong = flags.into_iter().find(|&(_, is_wrong)| is_wrong);
    wrong
        .map_or(Ok(()), |(flag, _)| Err(Failure(tr!(context.text, "room-wrong-flag", flag = flag))))
}

/// The server says whether it can be played. `wins` are the rounds that take a match, with their flag.
pub(super) fn game(
    args: &GameArgs,
    wins: (&'static str, u16),
    context: &Context,
) -> Result<GameTerms, Failure> {
    let rule = args.rule.as_ref().map(|name| Rule::from_name(&name.to_lowercase()));
    let is_gomoku = args.game == GameKind::Gomoku;
    if is_gomoku && let Some(name) = args.rule.as_ref().filter(|_| rule == Some(None)) {
        let known = Vec::from_iter(Rule::ALL.iter().map(|rule| rule.name())).join(", ");
        return Err(Failure(tr!(context.text, "rules-unknown", name = name, known = known)));
    }
    let flags = [
        ("--rule", rule.is_some_and(|rule| rule.is_some() != is_gomoku)),
        ("--size", !is_gomoku && args.size.is_some()),
        ("--opening", !is_gomoku && args.opening.is_some()),
        ("--clock", !is_gomoku && args.clock.is_some()),
        (wins.0, is_gomoku && wins.1 > 1),
        ("--race", is_gomoku && args.race.is_some()),
    ];
    refuse(flags, context)?;
    let rule = rule.flatten().unwrap_or_default();
    Ok(match (args.game, args.race) {
        (GameKind::Gomoku, _) => GameTerms::Gomoku(GomokuTerms {
            rule,
            size: position::size(&TermsArgs { rule: None, size: args.size }, context)?
                .or(rule.own_size())
                .unwrap_or(Size::GO),
            opening: args.opening.unwrap_or(Opening::Free),
            fouls_lose: false,
            seconds: args.clock.unwrap_or(0),
            increment: args.increment.unwrap_or(0),
            days: 0,
        }),
        (GameKind::Blocks, race) => {
            let (mode, goal) = race.map_or((Mode::Versus, wins.1), |lines| (Mode::Sprint, lines));
            let rules =
                super::sim::rules_for(mode, args.rule.as_deref().unwrap_or("modern"), context)?;
            GameTerms::Blocks(BlocksTerms { mode, goal, rules })
        }
    })
}

/// Whether to give up on a room that one has not yet been in.
pub(super) fn is_hopeless(outage: &Outage, now: Duration) -> bool {
    outage.failure != client::Failure::Refused(Fault::Busy) || now > outage.since + LONGEST_HANDOVER
}

pub(super) fn show(typed: &str, context: &Context) -> Result<Report, Failure> {
    let switchboard = Switchboard::new();
    let link = link(typed, context)?;
    if link.door == Door::Tournament {
        return Err(Failure(tr!(context.text, "room-is-a-tournament")));
    }
    let mut client = Client::new(switchboard.dial.clone(), link, None);
    loop {
        client.update(switchboard.now());
        match (client.room(), client.outage().filter(|it| is_hopeless(it, switchboard.now()))) {
            (Some(room), _) => return Ok(report(&client, room, context.text)),
            (None, Some(outage)) => return Err(context.failure(outage.failure.clone())),
            (None, None) => switchboard.wait_until(client.wake_at().unwrap_or_default()),
        }
    }
}

pub(super) fn report(client: &Client, room: &Room, text: &Text) -> Report {
    let name = |seat: usize| match room.seats[seat].name.as_str() {
        "" => text.seat_name(room, seat),
        name => name.to_owned(),
    };
    let taken = Vec::from_iter(
        (0..room.seats.len()).filter(|&seat| room.seats[seat].presence != Presence::Open),
    );
    let mut json = json!({
        "game": if room.gomoku.is_some() { GameKind::Gomoku } else { GameKind::Blocks }.name(),
        "players": Vec::from_iter(taken.iter().copied().map(name)),
        "finished": room.stage == Stage::Finished,
        "winner": room.winner.map(name),
    });
    let mut lines = vec![room.terms.game.describe(text)];
    if let Some(game) = client.contest().map(|contest| contest.game()) {
        json["moves"] = spell_moves(game.moves()).into();
        json["status"] = Outcome::status(game.outcome()).into();
        lines.extend([
            drawing::board(game, &[]),
            Vec::from_iter(taken.iter().copied().map(name)).join(" – "),
        ]);
    } else {
        json["wins"] = taken.iter().map(|&seat| room.seats[seat].wins).collect();
        lines
            .extend(taken.iter().map(|&seat| format!("{}  {}", room.seats[seat].wins, name(seat))));
    }
    lines.push(match (room.stage, room.winner) {
        (Stage::Waiting, _) if taken.len() < room.seats.len() => {
            tr!(text, "room-waiting", count = room.seats.len() - taken.len())
        }
        (Stage::Waiting, _) => tr!(text, "room-gathering"),
        (Stage::Playing, _) => tr!(text, "playing"),
        (Stage::Finished, Some(seat)) => tr!(text, "room-game-won", name = name(seat)),
        (Stage::Finished, None) => tr!(text, "room-no-winner"),
    });
    Report { json, prose: lines.join("\n") }
}

pub(super) fn find(context: &Context) -> Result<Report, Failure> {
    let (text, switchboard) = (context.text, Switchboard::new());
    let mut search =
        Search::start().map_err(|cause| Failure(tr!(text, "nearby-failed", cause = cause)))?;
    // Its news is taken as it comes, since only so much of it is kept.
    while switchboard.now() < SEARCH_LASTS {
        search.servers();
        switchboard.wait_until(switchboard.now() + SEARCH_LASTS / 30);
    }
    let (mut servers, mut lines) = (Vec::new(), Vec::new());
    for server in search.servers() {
        let Ok(ToClient::Rooms { rooms }) =
            switchboard.ask(&server, &ToServer::List { protocol: VERSION })
        else {
            continue;
        };
        lines.push(server.to_string());
        let described = rooms.into_iter().map(|Listing { room: key, terms, names }| {
            let link = Link { server: server.clone(), key, door: Door::Room }.to_string();
            lines.push(format!("  {link}  {}", terms.game.describe(text)));
            json!({ "link": link, "players": names })
        });
        servers.push(json!({ "url": server, "rooms": Value::from_iter(described) }));
    }
    let prose = if lines.is_empty() { tr!(text, "room-none-found") } else { lines.join("\n") };
    Ok(Report { json: json!({ "servers": servers }), prose })
}
