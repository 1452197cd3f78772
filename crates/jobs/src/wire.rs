//! Jobs and answers as bytes, for a worker that shares no memory with its caller. Both ends are the
//! same build, so the form has no version.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A job or an answer as a message.
pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs and answers are plain data")
}

/// What [`pack`] was given.
pub fn unpack<T: DeserializeOwned>(message: &[u8]) -> T {
    postcard::from_bytes(message).expect("both ends are the same build")
}
