//! The library's rows: checksums, and changes that two copies can make at once.

use crate::{Backend, Change, Fault, Library, Part};

impl<B: Backend> Library<B> {
    /// A row that must be there.
    pub(crate) async fn row(&self, key: &str, part: &Part) -> Result<Vec<u8>, Fault> {
        let mut row = self.backend.read(key).await?.unwrap_or_default();
        let length = unseal(&row).ok_or_else(|| Fault::Damaged(part.clone()))?.len();
        row.truncate(length);
        Ok(row)
    }

    /// Changes one row by what `change` makes of it. That is given nothing if there is no row, and
    /// `Some(None)` if it is damaged. It is asked again if another copy has written meanwhile.
    pub(crate) async fn update_row<T>(
        &mut self,
        key: &str,
        change: impl Fn(Option<Option<&[u8]>>) -> Result<(Option<Vec<u8>>, T), Fault>,
    ) -> Result<T, Fault> {
        // Only the catalogue has a version. With that damaged, the rest may still be of use.
        if let Err(Fault::Newer) = self.refresh().await {
            return Err(Fault::Newer);
        }
        loop {
            let old = self.backend.read(key).await?;
            let (new, answer) = change(old.as_deref().map(unseal))?;
            let Some(new) = new else { return Ok(answer) };
            if self.backend.commit(key, old.as_deref(), vec![sealed(key.into(), new)]).await? {
                return Ok(answer);
            }
        }
    }
}

/// Every row ends in the CRC-32 of the rest.
pub(crate) fn sealed(key: String, mut bytes: Vec<u8>) -> Change {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    (key, Some(bytes))
}

pub(crate) fn unseal(row: &[u8]) -> Option<&[u8]> {
    let (bytes, sum) = row.split_last_chunk()?;
    (crc32fast::hash(bytes) == u32::from_le_bytes(*sum)).then_some(bytes)
}

pub(crate) fn json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("every key is a string or a number")
}
