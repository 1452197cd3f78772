//! What an operator does. It goes straight to the database, so running servers see it at once.

use std::path::Path;

use fourfive_protocol::club::Denial;
use fourfive_protocol::{Key, Name};
use fourfive_text::{Describe, Text, tr};

use crate::club::{find_account, rename, set_secrets};
use crate::database::{self, Database, Error, Sql};
use crate::secrets::{hashed, new_key};
use crate::{Location, StartError};

/// Why nothing has changed.
#[derive(Debug)]
pub enum AdminError {
    /// There is no such file, and none is made.
    NoDatabase(String),
    /// No account has that name.
    NoAccount(Name),
    /// The new name cannot be had.
    Denied(Denial),
    /// A backup is restored only into a database that holds nothing.
    NotEmpty(String),
    /// The database, or a backup's file, has failed.
    Storage(StartError),
}

impl Describe for AdminError {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::NoDatabase(file) => tr!(text, "admin-no-database", file = file),
            Self::NoAccount(name) => tr!(text, "admin-no-account", name = name.as_str()),
            Self::Denied(denial) => denial.describe(text),
            Self::NotEmpty(name) => tr!(text, "admin-not-empty", file = name),
            Self::Storage(cause) => cause.describe(text),
        }
    }
}

type Result<T> = std::result::Result<T, AdminError>;

/// The operator of that database.
pub struct Admin(pub Location);

impl Admin {
    /// A banned account is signed out, cannot sign in, and is in no table.
    pub fn set_banned(&self, name: &Name, is_banned: bool) -> Result<()> {
        self.with_account(name, move |sql, id| {
            sql.run("UPDATE accounts SET banned = $2 WHERE id = $1", &[&id, &is_banned])?;
            if is_banned {
                sql.run("DELETE FROM sessions WHERE account = $1", &[&id])?;
                sql.run("DELETE FROM seeks WHERE player = $1", &[&id])?;
            }
            Ok(())
        })
    }

    /// In its past games and tournaments too.
    pub fn rename(&self, old: &Name, new: Name) -> Result<()> {
        self.with_account(old, move |sql, id| rename(sql, id, &new))
    }

    /// The old password and every session end. Returns a recovery code, by which the player sets their own.
    pub fn reset_password(&self, name: &Name) -> Result<Key> {
        self.with_account(name, |sql, id| set_secrets(sql, id, &String::new()))
    }

    /// Codes that each open one account.
    pub fn invite(&self, count: usize) -> Result<Vec<Key>> {
        self.transact(move |sql| {
            let add = |code: Key| {
                sql.run("INSERT INTO invitations VALUES ($1)", &[&hashed(code.0)]).map(|_| code)
            };
            std::iter::repeat_with(new_key).take(count).map(add).collect()
        })
    }

    /// Writes a new SQLite file, and returns its rows.
    pub fn back_up(&self, file: &Path) -> Result<u64> {
        self.require_database()?;
        let mut sql = database::connect(&self.0).map_err(|cause| self.failed(cause))?;
        let unwritable = |cause| {
            AdminError::Storage(StartError::of_database(&Location::File(file.into()), cause))
        };
        database::back_up(&mut *sql, file).map_err(unwritable)
    }

    /// Returns the rows that it has read.
    pub fn restore(&self, file: &Path) -> Result<u64> {
        let mut sql = database::connect(&self.0).map_err(|cause| self.failed(cause))?;
        let unreadable = |cause| {
            AdminError::Storage(StartError::of_database(&Location::File(file.into()), cause))
        };
        database::restore(file, &mut *sql)
            .map_err(unreadable)?
            .ok_or_else(|| AdminError::NotEmpty(self.0.to_string()))
    }

    fn with_account<T: Send + 'static>(
        &self,
        name: &Name,
        work: impl Fn(&mut dyn Sql, Key) -> database::Result<T> + Send + 'static,
    ) -> Result<T> {
        let wanted = name.clone();
        let done = self.transact(move |sql| {
            find_account(sql, &wanted)?.map(|it| work(sql, it.id)).transpose()
        })?;
        done.ok_or_else(|| AdminError::NoAccount(name.clone()))
    }

    fn transact<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Sql) -> database::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.require_database()?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .build()
            .expect("it needs nothing of the system");
        Database::open(&self.0)
            .and_then(|database| runtime.block_on(database.transact(work)))
            .map_err(|cause| self.failed(cause))
    }

    /// A mistaken folder must not seem an empty server.
    fn require_database(&self) -> Result<()> {
        match &self.0 {
            Location::File(file) if !file.exists() => {
                Err(AdminError::NoDatabase(self.0.to_string()))
            }
            _ => Ok(()),
        }
    }

    fn failed(&self, cause: Error) -> AdminError {
        match cause {
            Error::Denied(denial) => AdminError::Denied(denial),
            cause => AdminError::Storage(StartError::of_database(&self.0, cause)),
        }
    }
}
