//! Argon2id, off the threads that relay moves.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use fourfive_protocol::Name;
use fourfive_protocol::club::{Denial, Password};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::database::{Error, Result};

/// One at a time, since each takes a core and 19 MB.
pub(super) struct Passwords(Semaphore);

impl Default for Passwords {
    fn default() -> Self {
        Self(Semaphore::new(1))
    }
}

/// One device's keyboard composes an accent, or types in full width, where another's does not.
fn normalised(password: &Password) -> String {
    password.0.nfkc().collect()
}

impl Passwords {
    /// Of a new one for that account.
    pub(super) async fn hash(&self, password: &Password, name: &Name) -> Result<String> {
        let password = normalised(password);
        if !Password::LENGTHS.contains(&password.chars().count())
            || password.to_lowercase() == name.as_str().to_lowercase()
        {
            return Err(Denial::WeakPassword.into());
        }
        let hash = self.work(move || Argon2::default().hash_password(password.as_bytes())).await?;
        hash.map(|hash| hash.to_string()).map_err(|cause| Error::Other(cause.to_string()))
    }

    pub(super) async fn verify(&self, password: &Password, hash: String) -> Result<()> {
        let password = normalised(password);
        let fits = move || {
            PasswordHash::new(&hash).is_ok_and(|hash| {
                Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()
            })
        };
        Ok(self.work(fits).await?.then_some(()).ok_or(Denial::WrongPassword)?)
    }

    /// For any other work that takes a core for a while, too.
    pub(super) async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _turn = self.0.acquire().await;
        tokio::task::spawn_blocking(work).await.map_err(|cause| Error::Other(cause.to_string()))
    }
}
