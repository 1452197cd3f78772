//! One WebSocket: its greeting, and then its messages to a room and back.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use fourfive_protocol::{Address, Fault, ToClient, ToServer};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

use crate::limits::{Admission, Limits};
use crate::rooms::Visit;
use crate::{Shared, lan};

const PING_EVERY: Duration = Duration::from_secs(2);
/// For a greeting, for any sign of life, and for a message to be taken.
const PATIENCE: Duration = Duration::from_secs(15);

pub(crate) async fn attend(mut socket: WebSocket, admission: Arc<Admission>, shared: Arc<Shared>) {
    if let Err(fault) = greet(&mut socket, admission.peer, &shared).await {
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
        _ if !limits.may_enter(peer) => return Err(Fault::Busy),
        ToServer::Create { .. } if !limits.may_open_a_room(peer) => return Err(Fault::Busy),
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
            return relay(socket, shared.rooms.enter(room, player, server).await?).await;
        }
        _ => return Err(Fault::Malformed("a connection begins with create, list or enter".into())),
    };
    send(socket, Message::text(answer.encode())).await;
    Ok(())
}

/// A link to `localhost` is of no use to a friend.
fn address_for_links(peer: IpAddr, shared: &Shared) -> Option<Address> {
    shared.options.public.clone().or(shared.lan_address.clone().filter(|_| peer.is_loopback()))
}

async fn relay(socket: &mut WebSocket, mut visit: Visit) -> Result<(), Fault> {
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
                    Message::Text(text) => visit.say(ToServer::decode(&text)?).await,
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
