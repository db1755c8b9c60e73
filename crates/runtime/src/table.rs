//! Memory for big lookup tables.

use bytemuck::Pod;

use crate::locked_file::LockedFile;
use crate::platform::Pages;
use crate::{Control, Limit, Reservation};

/// Zeroed, page-aligned memory that counts against the memory limit.
#[derive(Debug)]
pub struct Table {
    pages: Pages,
    len: usize,
    _reservation: Reservation,
    /// Keeps the table's file in the cache.
    pub(crate) claim: Option<LockedFile>,
}

impl Table {
    pub fn zeroed(bytes: u64, control: &Control) -> Result<Self, Limit> {
        let reservation = control.reserve(bytes)?;
        let len = usize::try_from(bytes).map_err(|_| Limit::Memory)?;
        let pages = Pages::zeroed(len).ok_or(Limit::Memory)?;
        Ok(Self { pages, len, _reservation: reservation, claim: None })
    }

    pub fn from_slice<T: Pod>(items: &[T], control: &Control) -> Result<Self, Limit> {
        let mut table = Self::zeroed(size_of_val(items) as u64, control)?;
        table.as_mut_slice().copy_from_slice(items);
        Ok(table)
    }

    pub fn bytes(&self) -> u64 {
        self.len as u64
    }

    /// The table as items of one type, without any odd bytes at its end.
    #[inline]
    pub fn as_slice<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.pages.bytes()[..self.len - self.len % size_of::<T>()])
    }

    #[inline]
    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        let whole = self.len - self.len % size_of::<T>();
        bytemuck::cast_slice_mut(&mut self.pages.bytes_mut()[..whole])
    }
}
