//! A WebSocket that speaks plain JSON, to a server that the test has started.

use std::net::TcpStream;
use std::time::Duration;

use fourfive_server::Server;
use serde_json::Value;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

pub(crate) fn stream(server: &Server) -> TcpStream {
    let stream =
        TcpStream::connect(server.address().origin().trim_start_matches("http://")).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

impl Socket {
    pub(crate) fn open(server: &Server, header: Option<(&'static str, &str)>) -> Option<Self> {
        let mut request = server.address().socket().into_client_request().unwrap();
        header.into_iter().for_each(|(name, value)| {
            _ = request.headers_mut().insert(name, value.parse().unwrap())
        });
        tungstenite::client(request, stream(server)).ok().map(|(socket, _)| Self(socket))
    }

    pub(crate) fn say(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).ok();
    }

    /// The next of that type. None means that the connection has ended.
    pub(crate) fn next(&mut self, kind: &str) -> Option<Value> {
        loop {
            let Message::Text(text) = self.0.read().ok()? else { continue };
            if let Some(message) =
                serde_json::from_str::<Value>(&text).ok().filter(|it| it["type"] == kind)
            {
                return Some(message);
            }
        }
    }

    #[track_caller]
    pub(crate) fn hear(&mut self, kind: &str) -> Value {
        self.next(kind).unwrap_or_else(|| panic!("no {kind} came"))
    }
}
