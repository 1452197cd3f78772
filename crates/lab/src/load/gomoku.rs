//! One game of Gomoku, with its spectators.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use fourfive_gomoku::{Rule, Step};
use fourfive_protocol::club::Pool;
use fourfive_protocol::{Request, Stage, ToClient, ToServer, VERSION};
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep_until};

use super::wire::{Dialler, Wire, player};
use super::{Tally, count};

const PACE: Duration = Duration::from_secs(3);

/// Two in a row of each colour, and then the other way round, never make five.
fn point(index: u64) -> Option<Step> {
    let (row, column) = (index / 12, index % 12);
    let column = column / 4 * 4 + ([0, 2, 1, 3][column as usize % 4] + 2 * row) % 4;
    Step::from_word(&format!("{}{}", char::from(b'a' + column as u8), row + 1))
}

pub(super) async fn play(dialler: Dialler, spectators: u32, tally: Rc<Tally>) {
    let enter = async {
        let (room, mut wires) =
            (dialler.create(Pool::Gomoku(Rule::Freestyle).usual_terms()).await?, Vec::new());
        for seat in 0..2 + spectators as usize {
            let player = (seat < 2).then(|| player(seat));
            wires.push(dialler.greet(ToServer::Enter { protocol: VERSION, room, player }).await?.0);
        }
        anyhow::Ok(wires)
    };
    let Ok(wires) = enter.await else { return count(&tally.refused) };
    count(&tally.begun);
    let sent_at = Cell::new(None);
    let sit = |(seat, wire)| sit(wire, seat, &sent_at, &tally);
    try_join_all((0..).zip(wires).map(sit)).await.ok();
    count(&tally.broken);
}

async fn sit(
    mut wire: Wire,
    seat: u64,
    sent_at: &Cell<Option<Instant>>,
    tally: &Tally,
) -> Result<()> {
    let (mut first_turn, mut seen, mut next) = (None, None, None);
    loop {
        let text = tokio::select! {
            text = wire.receive() => text?,
            () = async { sleep_until(next.as_ref().map_or_else(Instant::now, |&(due, _)| due)).await }, if next.is_some() => {
                sent_at.set(Some(Instant::now()));
                wire.send(next.take().map(|(_, request)| request).unwrap_or_default()).await?;
                continue;
            }
        };
        // Only what a player must know is parsed, since the generator shares the server's cores.
        let Some(Ok(ToClient::Room(room))) =
            (seat < 2 && text.starts_with(r#"{"type":"room""#)).then(|| ToClient::decode(&text))
        else {
            continue;
        };
        let Some(first) =
            (room.stage == Stage::Playing).then(|| *first_turn.get_or_insert(room.turn))
        else {
            continue;
        };
        let (turn, index) = (room.turn, room.turn - first);
        if index % 2 == seat && seen.replace(index) != Some(index) {
            tally.relays.borrow_mut().extend(sent_at.take().map(|at| at.elapsed()));
            // The games fall out of step with their start, as real ones do.
            let due = Instant::now() + PACE.mul_f64(0.5 + fastrand::f64());
            let request = point(index).map_or(Request::Resign, Request::Step);
            next = Some((due, ToServer::Request { id: index + 1, turn, request }.encode()));
        }
    }
}
