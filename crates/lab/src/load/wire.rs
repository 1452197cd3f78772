//! The connections of one game.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, bail};
use fourfive_protocol::{Address, GameTerms, Key, Player, Terms, ToClient, ToServer, VERSION};
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub(super) struct Wire(WebSocketStream<TcpStream>);

#[derive(Clone)]
pub(super) struct Dialler {
    pub(super) server: SocketAddr,
    pub(super) address: Address,
    pub(super) number: u32,
}

pub(super) fn player(seat: usize) -> Player {
    let (name, handling, idle, pass) = Default::default();
    Player { secret: Key([seat as u8; 16]), name, handling, idle, bot: true, pass }
}

impl Dialler {
    /// Each game comes from a loopback address of its own, as from a home.
    pub(super) async fn connect(&self) -> Result<Wire> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((Ipv4Addr::from_bits(0x7F01_0001 + self.number), 0).into())?;
        let stream = socket.connect(self.server).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Wire(client_async_with_config(self.address.socket(), stream, Some(config)).await?.0))
    }

    pub(super) async fn greet(&self, greeting: ToServer) -> Result<(Wire, ToClient)> {
        let mut wire = self.connect().await?;
        wire.send(greeting.encode()).await?;
        match ToClient::decode(&wire.receive().await?) {
            Ok(ToClient::Error { fault }) | Err(fault) => bail!("{fault:?}"),
            Ok(answer) => Ok((wire, answer)),
        }
    }

    /// Returns the room's key.
    pub(super) async fn create(&self, game: GameTerms) -> Result<Key> {
        let terms = Terms::for_two(game).map_err(anyhow::Error::msg)?;
        let (_, ToClient::Created { room, .. }) =
            self.greet(ToServer::Create { protocol: VERSION, terms }).await?
        else {
            bail!("no room");
        };
        Ok(room)
    }
}

impl Wire {
    pub(super) async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    /// It answers pings meanwhile.
    pub(super) async fn receive(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("closed")?? {
                return Ok(text);
            }
        }
    }
}
