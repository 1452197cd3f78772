//! A WebSocket on a thread of its own, which answers the server's pings whatever its owner is doing.

use std::rc::Rc;
use std::sync::{LazyLock, mpsc};

use fourfive_client::{Dial, Socket, SocketEvent};
use futures_util::{SinkExt, StreamExt};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::{Error, Message};

/// It is started for the first socket, so a game that is played alone has no such thread.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread()
        .worker_threads(1)
        .enable_all()
        .build()
        .expect("a thread can be started")
});

/// `wake` is called, on another thread, whenever a socket has something to receive.
pub fn dialler(wake: impl Fn() + Clone + Send + Sync + 'static) -> Dial {
    Rc::new(move |address| {
        let ((outgoing, queue), (arrivals, incoming)) = (unbounded_channel(), mpsc::channel());
        let (address, wake) = (address.to_owned(), wake.clone());
        RUNTIME.spawn(async move {
            let tell = |event| arrivals.send(event).is_ok().then(&wake);
            let cause = match converse(&address, queue, |text| _ = tell(SocketEvent::Message(text)))
                .await
            {
                Ok(()) => String::new(),
                Err(Error::Io(cause)) => cause.to_string(),
                Err(cause) => cause.to_string(),
            };
            tell(SocketEvent::Closed(cause));
        });
        Box::new(WebSocket { outgoing, incoming })
    })
}

struct WebSocket {
    outgoing: UnboundedSender<String>,
    incoming: mpsc::Receiver<SocketEvent>,
}

impl Socket for WebSocket {
    fn send(&mut self, text: String) {
        self.outgoing.send(text).ok();
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        self.incoming.try_recv().ok()
    }
}

/// Ends when either side does. A socket that is dropped first sends what it was given.
async fn converse(
    address: &str,
    mut queue: UnboundedReceiver<String>,
    hear: impl Fn(String),
) -> Result<(), Error> {
    let connecting = tokio_tungstenite::connect_async_with_config(address, None, true);
    let patience = std::time::Duration::from_secs(10);
    let Ok(connected) = tokio::time::timeout(patience, connecting).await else { return Ok(()) };
    let (mut socket, _) = connected?;
    // Given up while it was connecting: its greeting would take the seat from its successor.
    if queue.is_closed() {
        return Ok(());
    }
    loop {
        tokio::select! {
            text = queue.recv() => match text {
                Some(text) => socket.send(Message::text(text)).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => hear(text.as_str().to_owned()),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
