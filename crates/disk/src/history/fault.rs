//! SQLite's many errors, sorted by what can be done about them.

use std::io;
use std::path::Path;

use fourfive_store::Notice;
use rusqlite::ErrorCode;

#[derive(Debug)]
pub(crate) enum Fault {
    /// The file should be salvaged.
    Damaged,
    /// It should, but that failed.
    Stuck(io::Error),
    /// The file must be left alone.
    Newer,
    /// The disk is at fault, and trying later may work.
    Disk(io::Error),
}

impl Fault {
    pub(super) fn while_salvaging(self) -> Self {
        if let Self::Disk(cause) = self { Self::Stuck(cause) } else { self }
    }

    pub(crate) fn while_reading(self, file: &Path) -> Notice {
        match self.while_saving(file) {
            Notice::CannotSave { file, cause } => Notice::CannotRead { file, cause },
            notice => notice,
        }
    }

    pub(crate) fn while_saving(self, file: &Path) -> Notice {
        let file = file.to_owned();
        match self {
            Self::Damaged => Notice::Damaged { file, cause: io::ErrorKind::InvalidData.into() },
            Self::Stuck(cause) => Notice::Damaged { file, cause },
            Self::Newer => Notice::Newer { file },
            Self::Disk(cause) => Notice::CannotSave { file, cause },
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let kind = match error.sqlite_error_code() {
            // `Unknown` is SQLite's plain error: here, a missing table or an unreadable header.
            // No write of ours breaks a constraint unless the rows already contradict each other.
            Some(
                ErrorCode::DatabaseCorrupt
                | ErrorCode::NotADatabase
                | ErrorCode::Unknown
                | ErrorCode::ConstraintViolation,
            ) => {
                return Self::Damaged;
            }
            Some(ErrorCode::OperationInterrupted) => io::ErrorKind::Interrupted,
            Some(ErrorCode::DiskFull) => io::ErrorKind::StorageFull,
            _ if error.sqlite_extended_error_code()
                == Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE) =>
            {
                io::ErrorKind::StorageFull
            }
            Some(ErrorCode::ReadOnly) => io::ErrorKind::ReadOnlyFilesystem,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                io::ErrorKind::ResourceBusy
            }
            _ if matches!(error, rusqlite::Error::SqlInputError { .. }) => return Self::Damaged,
            _ => io::ErrorKind::Other,
        };
        Self::Disk(io::Error::new(kind, error))
    }
}
