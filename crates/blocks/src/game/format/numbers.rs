//! LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last.

use alloc::vec::Vec;

use crate::RecordingError;

pub(super) fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// The bytes that are still unread.
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    /// A number that is too large for `T` is damage.
    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Result<T, RecordingError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let &byte = self.0.split_off_first().ok_or(RecordingError::CutShort)?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return number.try_into().map_err(|_| RecordingError::Damaged);
            }
        }
        Err(RecordingError::Damaged)
    }

    /// The entry of `choices` that the next number names.
    pub(super) fn choice<T: Copy>(&mut self, choices: &[T]) -> Result<T, RecordingError> {
        choices.get(self.number::<usize>()?).copied().ok_or(RecordingError::Damaged)
    }

    /// The same, from a list that a later version may add to.
    pub(super) fn variant<T: Copy>(&mut self, known: &[T]) -> Result<T, RecordingError> {
        known.get(self.number::<usize>()?).copied().ok_or(RecordingError::Newer)
    }

    pub(super) fn flag(&mut self) -> Result<bool, RecordingError> {
        self.choice(&[false, true])
    }
}
