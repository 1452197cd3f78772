//! Publishing and subscribing, over NATS or over Valkey and Redis. Neither keeps a message for later.

use async_nats::{ConnectOptions, ServerAddr};
use fourfive_protocol::Key;
use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use redis::aio::MultiplexedConnection;

type Cause = Box<dyn std::error::Error + Send + Sync>;

pub(super) enum Publisher {
    Nats(async_nats::Client),
    Redis(MultiplexedConnection),
}

fn subject(server: Key) -> String {
    format!("fourfive.{server}")
}

/// Returns the way out, and all that is sent to `server`.
pub(super) async fn connect(
    address: &str,
    server: Key,
) -> Result<(Publisher, BoxStream<'static, Vec<u8>>), Cause> {
    match address.split_once("://").map(|(scheme, _)| scheme) {
        Some("nats") => {
            let address = address.parse::<ServerAddr>()?;
            let options = match (address.username(), address.password()) {
                (Some(user), Some(password)) => {
                    ConnectOptions::with_user_and_password(user.into(), password.into())
                }
                (Some(token), None) => ConnectOptions::with_token(token.into()),
                (None, _) => ConnectOptions::new(),
            };
            let client = options.connect(address).await?;
            let messages =
                client.subscribe(subject(server)).await?.map(|message| message.payload.into());
            client.flush().await?;
            Ok((Publisher::Nats(client), messages.boxed()))
        }
        Some("redis" | "valkey") => {
            let client = redis::Client::open(address)?;
            let mut subscriber = client.get_async_pubsub().await?;
            subscriber.subscribe(subject(server)).await?;
            let messages =
                subscriber.into_on_message().map(|message| message.get_payload_bytes().into());
            Ok((
                Publisher::Redis(client.get_multiplexed_async_connection().await?),
                messages.boxed(),
            ))
        }
        _ => Err("its address must begin with nats:// or redis://".into()),
    }
}

impl Publisher {
    /// Each to its server, in order.
    pub(super) async fn publish(
        &mut self,
        messages: impl Iterator<Item = (Key, Vec<u8>)>,
    ) -> Result<(), Cause> {
        match self {
            Self::Nats(client) => {
                for (server, message) in messages {
                    client.publish(subject(server), message.into()).await?;
                }
            }
            Self::Redis(connection) => {
                let mut all = redis::pipe();
                messages.for_each(|(server, message)| {
                    _ = all.publish(subject(server), message).ignore()
                });
                all.exec_async(connection).await?;
            }
        }
        Ok(())
    }
}
