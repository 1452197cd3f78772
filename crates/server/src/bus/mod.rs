//! Conversations between two servers, over a bus that may lose any message.
//!
//! Nothing is sent again. A [`Tunnel`] ends at a gap or a silence, as a socket would, and its visitor
//! comes back as after any outage. All that must last is in the database.

mod transport;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fourfive_protocol::Key;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use self::transport::Publisher;
use crate::secrets::new_key;

/// A room speaks every two seconds, so this is seldom needed.
const SIGN_OF_LIFE_AFTER: Duration = Duration::from_millis(2500);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// A server that has just died still seems to hold its rooms.
const FIRST_ANSWER_WITHIN: Duration = Duration::from_millis(1500);
const RETRY_AFTER: Duration = Duration::from_millis(250);
const MOST_UNSENT: usize = 65_536;
const MOST_UNREAD: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Frame {
    tunnel: Key,
    from: Key,
    /// Counts those of its tunnel in its direction.
    number: u64,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    Open,
    Text(String),
    Alive,
    Close,
}

pub(crate) struct Bus {
    /// This server's.
    pub(crate) name: Key,
    outbox: mpsc::Sender<(Key, Vec<u8>)>,
    tunnels: Mutex<HashMap<Key, mpsc::Sender<Frame>>>,
    is_up: AtomicBool,
}

impl Bus {
    /// Also returns the tunnels that other servers open. Once it has connected, it keeps coming back.
    pub(crate) async fn connect(
        address: String,
    ) -> Result<(Arc<Self>, mpsc::UnboundedReceiver<Tunnel>), String> {
        let (name, (outbox, mut unsent)) = (new_key(), mpsc::channel(MOST_UNSENT));
        let bus = Arc::new(Self { name, outbox, tunnels: Mutex::default(), is_up: true.into() });
        let dial = move || {
            let address = address.clone();
            async move {
                let connected = timeout(LONGEST_SILENCE, transport::connect(&address, name)).await;
                connected.map_err(|cause| cause.to_string())?.map_err(|cause| cause.to_string())
            }
        };
        let (mut line, (opened, arrivals), own) =
            (Some(dial().await?), mpsc::unbounded_channel(), Arc::clone(&bus));
        tokio::spawn(async move {
            loop {
                if let Some((publisher, messages)) = line {
                    own.is_up.store(true, Ordering::Relaxed);
                    tokio::select! {
                        () = own.publish(publisher, &mut unsent) => {}
                        () = own.deliver(messages, &opened) => {}
                    }
                    tracing::warn!("the bus is lost");
                    own.is_up.store(false, Ordering::Relaxed);
                }
                own.tunnels().clear();
                while unsent.try_recv().is_ok() {}
                sleep(RETRY_AFTER).await;
                line = dial().await.ok();
            }
        });
        Ok((bus, arrivals))
    }

    pub(crate) fn is_up(&self) -> bool {
        self.is_up.load(Ordering::Relaxed)
    }

    pub(crate) fn open(self: &Arc<Self>, server: Key) -> Tunnel {
        let mut tunnel = self.tunnel(new_key(), server);
        tunnel.given_up_at = Instant::now() + FIRST_ANSWER_WITHIN;
        tunnel.post(Body::Open);
        tunnel
    }

    fn tunnel(self: &Arc<Self>, id: Key, peer: Key) -> Tunnel {
        let ((post, inbox), now) = (mpsc::channel(MOST_UNREAD), Instant::now());
        self.tunnels().insert(id, post);
        let (bus, given_up_at) = (Arc::clone(self), now + LONGEST_SILENCE);
        Tunnel { bus, id, peer, inbox, sent: 0, received: 0, sent_at: now, given_up_at }
    }

    /// Until the line breaks. An empty message to itself shows that it has not.
    async fn publish(&self, mut publisher: Publisher, unsent: &mut mpsc::Receiver<(Key, Vec<u8>)>) {
        let (mut batch, mut echoes) = (Vec::new(), tokio::time::interval(LONGEST_SILENCE / 5));
        loop {
            tokio::select! {
                _ = unsent.recv_many(&mut batch, 512) => {}
                _ = echoes.tick() => batch.push((self.name, Vec::new())),
            }
            if publisher.publish(batch.drain(..)).await.is_err() {
                return;
            }
        }
    }

    async fn deliver(
        self: &Arc<Self>,
        mut messages: BoxStream<'static, Vec<u8>>,
        opened: &mpsc::UnboundedSender<Tunnel>,
    ) {
        while let Ok(Some(message)) = timeout(LONGEST_SILENCE, messages.next()).await {
            let Ok(frame) = serde_json::from_slice::<Frame>(&message) else { continue };
            if let Body::Open = frame.body {
                opened.send(self.tunnel(frame.tunnel, frame.from)).ok();
            }
            self.tunnels().get(&frame.tunnel).map(|post| post.try_send(frame).ok());
        }
    }

    fn tunnels(&self) -> MutexGuard<'_, HashMap<Key, mpsc::Sender<Frame>>> {
        self.tunnels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Texts to another server and back, in order and with none missing, until it ends.
pub(crate) struct Tunnel {
    bus: Arc<Bus>,
    id: Key,
    peer: Key,
    inbox: mpsc::Receiver<Frame>,
    sent: u64,
    received: u64,
    sent_at: Instant,
    given_up_at: Instant,
}

impl Tunnel {
    pub(crate) fn send(&mut self, text: String) {
        self.post(Body::Text(text));
    }

    /// There is none once it has ended. The other side hears that this one is alive only while it waits here.
    pub(crate) async fn receive(&mut self) -> Option<String> {
        loop {
            let frame = tokio::select! {
                biased;
                () = sleep_until(self.sent_at + SIGN_OF_LIFE_AFTER) => {
                    self.post(Body::Alive);
                    continue;
                }
                frame = self.inbox.recv() => frame.filter(|frame| frame.number == self.received)?,
                () = sleep_until(self.given_up_at) => return None,
            };
            (self.received, self.given_up_at) =
                (self.received + 1, Instant::now() + LONGEST_SILENCE);
            match frame.body {
                Body::Text(text) => return Some(text),
                Body::Open | Body::Alive => {}
                Body::Close => return None,
            }
        }
    }

    fn post(&mut self, body: Body) {
        let frame = Frame { tunnel: self.id, from: self.bus.name, number: self.sent, body };
        let message = serde_json::to_vec(&frame).expect("every key is a string");
        self.bus.outbox.try_send((self.peer, message)).ok();
        (self.sent, self.sent_at) = (self.sent + 1, Instant::now());
    }
}

impl Drop for Tunnel {
    fn drop(&mut self) {
        self.post(Body::Close);
        self.bus.tunnels().remove(&self.id);
    }
}
