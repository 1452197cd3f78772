//! A visit to a room that another server holds. Neither the socket nor the room can tell.

use std::sync::Arc;
use std::time::Duration;

use fourfive_protocol::{Fault, Key, ToClient, ToServer};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::{Command, MOST_WAITING_COMMANDS, Place, Rooms};
use crate::bus::Tunnel;
use crate::room::Entrant;

#[derive(Serialize, Deserialize)]
enum ToHolder {
    Enter(Key, Box<Entrant>),
    Say(ToServer),
    Measure(Duration),
}

/// Stands in for the room, on the visitor's server.
pub(super) fn to(mut tunnel: Tunnel, key: Key) -> mpsc::Sender<Command> {
    let (commands, mut inbox) = mpsc::channel(MOST_WAITING_COMMANDS);
    let encode = |message| serde_json::to_string(&message).expect("every key is a string");
    tokio::spawn(async move {
        let Some(Command::Enter(_, entrant, post)) = inbox.recv().await else { return };
        tunnel.send(encode(ToHolder::Enter(key, entrant)));
        loop {
            tokio::select! {
                command = inbox.recv() => match command {
                    Some(Command::Say(_, message)) => tunnel.send(encode(ToHolder::Say(message))),
                    Some(Command::Measure(_, round_trip)) => tunnel.send(encode(ToHolder::Measure(round_trip))),
                    Some(Command::Enter(..) | Command::Leave(_)) | None => return,
                },
                text = tunnel.receive() => {
                    let Some(text) = text else { break };
                    if post.try_send(text.into()).is_err() {
                        return;
                    }
                }
            }
        }
        // The visitor comes again, to whichever server has the room by then.
        post.try_send(ToClient::Error { fault: Fault::Busy }.encode().into()).ok();
    });
    commands
}

impl Rooms {
    /// Stands in for a visitor of another server's, until either side is done.
    pub(crate) async fn receive(self: Arc<Self>, mut tunnel: Tunnel) -> Option<()> {
        let decode = |text: String| serde_json::from_str::<ToHolder>(&text).ok();
        let ToHolder::Enter(key, entrant) = decode(tunnel.receive().await?)? else { return None };
        let Place::Here(room) = self.locate(key, false).await.ok()? else { return None };
        let mut visit = self.visit(room, *entrant).await.ok()?;
        loop {
            tokio::select! {
                text = tunnel.receive() => match decode(text?)? {
                    ToHolder::Say(message) => visit.say(message).await,
                    ToHolder::Measure(round_trip) => visit.measure(round_trip).await,
                    ToHolder::Enter(..) => return None,
                },
                text = visit.mail.recv() => tunnel.send(text?.as_str().into()),
            }
        }
    }
}
