//! Making secrets, and the form in which they are stored.

use fourfive_protocol::Key;
use sha2::{Digest, Sha256};

/// From the system's source of entropy.
pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has entropy");
    bytes
}

pub(crate) fn new_key() -> Key {
    Key(random())
}

/// So that a copy of the database opens nothing. A key has too many bits to be guessed from it.
pub(crate) fn hashed(secret: impl AsRef<[u8]>) -> Key {
    let hash = Sha256::digest(secret);
    Key(std::array::from_fn(|index| hash[index]))
}
