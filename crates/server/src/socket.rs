//! One WebSocket: its greeting, and then its questions to the club, or its messages to a room and back.

use std::net::IpAddr;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use fourfive_protocol::club::Question;
use fourfive_protocol::{Address, Fault, Key, ToClient, ToServer};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

use crate::club::Asker;
use crate::limits::{Deed, Limits};
use crate::room::Entrant;
use crate::rooms::Visit;
use crate::{Shared, lan};

const PING_EVERY: Duration = Duration::from_secs(2);
/// For a greeting, for any sign of life, and for a message to be taken.
const PATIENCE: Duration = Duration::from_secs(15);

pub(crate) async fn attend(mut socket: WebSocket, peer: IpAddr, shared: &Shared) {
    if let Err(fault) = greet(&mut socket, peer, shared).await {
        shared.metrics.refusals.inc_by((fault == Fault::Busy).into());
        send(&mut socket, Message::text(ToClient::Error { fault }.encode())).await;
    }
    // To close with anything unread would reset the connection, and the last word could be lost.
    send(&mut socket, Message::Close(None)).await;
    timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = socket.recv().await {} })
        .await
        .ok();
}

async fn greet(socket: &mut WebSocket, peer: IpAddr, shared: &Shared) -> Result<(), Fault> {
    let greeting = match timeout(PATIENCE, socket.recv()).await {
        Ok(Some(Ok(Message::Text(text)))) => ToServer::decode(&text)?,
        _ => return Err(Fault::Malformed("a connection begins with a text frame".into())),
    };
    let (limits, server) = (&shared.limits, address_for_links(peer, shared));
    let answer = match greeting {
        _ if !limits.allows(Deed::Greeting, peer) => return Err(Fault::Busy),
        ToServer::Create { .. } if shared.is_full() || !limits.allows(Deed::Creation, peer) => {
            return Err(Fault::Busy);
        }
        // Boxed, so that its size is not in every connection's.
        ToServer::Ask { pass, question, .. } => {
            return Box::pin(converse(socket, pass, question, peer, shared)).await;
        }
        ToServer::Create { terms, .. } => {
            let [room, watch] = shared.rooms.create(terms).await?;
            ToClient::Created { room, watch, server }
        }
        ToServer::List { .. } => {
            // Behind a proxy the whole world seems near.
            let is_shown =
                shared.options.announces && shared.options.public.is_none() && lan::is_near(peer);
            ToClient::Rooms { rooms: if is_shown { shared.rooms.listings() } else { Vec::new() } }
        }
        ToServer::Enter { room, player, .. } => {
            let id = shared.club.recognise(player.as_ref()).await?;
            let entrant = Entrant { player, id, server, is_crowded: limits.is_crowded() };
            return relay(socket, Box::pin(shared.rooms.enter(room, entrant)).await?, shared).await;
        }
        _ => {
            return Err(Fault::Malformed(
                "a connection begins with create, list, ask or enter".into(),
            ));
        }
    };
    send(socket, Message::text(answer.encode())).await;
    Ok(())
}

/// A link to `localhost` is of no use to a friend.
fn address_for_links(peer: IpAddr, shared: &Shared) -> Option<Address> {
    shared.options.public.clone().or(shared.lan_address.clone().filter(|_| peer.is_loopback()))
}

/// Answers that question, and any that follow.
async fn converse(
    socket: &mut WebSocket,
    mut pass: Key,
    mut question: Question,
    peer: IpAddr,
    shared: &Shared,
) -> Result<(), Fault> {
    loop {
        shared.metrics.messages.inc();
        let deeds = deeds_of(&question);
        let is_new_work = deeds.iter().any(|deed| matches!(deed, Deed::Creation))
            || matches!(question, Question::Seek { .. } | Question::Accept(_));
        let is_allowed =
            [Deed::Question].iter().chain(deeds).all(|&deed| shared.limits.allows(deed, peer));
        if !is_allowed || is_new_work && shared.is_full() {
            return Err(Fault::Busy);
        }
        let asker = Asker { pass, peer, server: address_for_links(peer, shared) };
        let answer = shared.club.answer(asker, question).await?;
        // In a crowd, no connection is kept for the next question.
        if !send(socket, Message::text(ToClient::Answer { answer }.encode())).await
            || shared.limits.is_crowded()
        {
            return Ok(());
        }
        let Ok(Some(Ok(Message::Text(text)))) = timeout(PATIENCE, socket.recv()).await else {
            return Ok(());
        };
        (pass, question) = match ToServer::decode(&text)? {
            ToServer::Ask { pass, question, .. } => (pass, question),
            _ => return Err(Fault::Malformed("only an ask follows an ask".into())),
        };
    }
}

fn deeds_of(question: &Question) -> &'static [Deed] {
    match question {
        Question::SignUp { .. } => &[Deed::Work, Deed::SignUp],
        Question::SignIn(_)
        | Question::Recover { .. }
        | Question::ChangePassword { .. }
        | Question::DeleteAccount { .. }
        | Question::ExportAccount { .. }
        | Question::ExportTournament { .. }
        | Question::Submit(_) => &[Deed::Work],
        Question::Challenge { .. } | Question::CreateTournament(_) => &[Deed::Creation],
        _ => &[],
    }
}

async fn relay(socket: &mut WebSocket, mut visit: Visit, shared: &Shared) -> Result<(), Fault> {
    let (rate, mut pings) = (Limits::for_messages(), interval(PING_EVERY));
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut heard_at, mut pinged_at) = (Instant::now(), None);
    loop {
        let outgoing = tokio::select! {
            message = socket.recv() => {
                let Some(Ok(message)) = message else { return Ok(()) };
                rate.check().map_err(|_| Fault::Busy)?;
                heard_at = Instant::now();
                match message {
                    Message::Text(text) => {
                        shared.metrics.messages.inc();
                        visit.say(ToServer::decode(&text)?).await;
                    }
                    Message::Pong(_) if let Some(at) = pinged_at.take() => visit.measure(heard_at - at).await,
                    Message::Binary(_) => return Err(Fault::Malformed("a message is a text frame".into())),
                    Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
                }
                continue;
            }
            text = visit.mail.recv() => text.map(Message::Text),
            _ = pings.tick() => (heard_at.elapsed() < PATIENCE).then(|| {
                pinged_at.get_or_insert_with(Instant::now);
                Message::Ping(Default::default())
            }),
        };
        let Some(message) = outgoing else { return Ok(()) };
        if !send(socket, message).await {
            return Ok(());
        }
    }
}

/// Says whether it was taken.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
