//! The browser's WebSocket, by way of `shell/socket.ts`.

use fourfive_client::{Socket, SocketEvent};

use super::shell;

struct WebSocket(shell::Line);

pub(super) fn dial(address: &str) -> Box<dyn Socket> {
    Box::new(WebSocket(shell::dial(address)))
}

impl Socket for WebSocket {
    fn send(&mut self, text: String) {
        self.0.send(&text);
    }

    /// A browser does not say why a socket has closed.
    fn receive(&mut self) -> Option<SocketEvent> {
        let closed = || self.0.is_closed().then(|| SocketEvent::Closed(String::new()));
        self.0.receive().map(SocketEvent::Message).or_else(closed)
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}
