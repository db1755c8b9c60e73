//! Memory for big lookup tables.

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::locked_file::LockedFile;
use crate::{Control, Limit, Reservation};

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed, page-aligned memory that counts against the memory limit. It is on huge pages where
/// the system allows, because random lookups otherwise miss the address cache as well.
#[derive(Debug)]
pub struct Table {
    map: MmapMut,
    len: usize,
    _reservation: Reservation,
    /// Keeps the table's file in the cache.
    pub(crate) claim: Option<LockedFile>,
}

impl Table {
    pub fn zeroed(bytes: u64, control: &Control) -> Result<Self, Limit> {
        let reservation = control.reserve(bytes)?;
        let len = usize::try_from(bytes).map_err(|_| Limit::Memory)?;
        // Linux aligns a mapping to huge pages only if its length is a whole number of them.
        let mapped = if len >= HUGE_PAGE { len.next_multiple_of(HUGE_PAGE) } else { len.max(1) };
        let map = MmapMut::map_anon(mapped).map_err(|_| Limit::Memory)?;
        // A refusal only costs speed.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { map, len, _reservation: reservation, claim: None })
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
        bytemuck::cast_slice(&self.map[..self.len - self.len % size_of::<T>()])
    }

    #[inline]
    pub fn as_mut_slice<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map[..self.len - self.len % size_of::<T>()])
    }
}

/// Starts to load `items[index]` into the processor's cache. Any index is harmless.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that cannot fault, and SSE is part of every x86-64 processor.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
