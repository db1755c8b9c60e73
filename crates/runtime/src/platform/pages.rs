//! Big blocks of memory, and fetching from them early.

use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

/// Zeroed, page-aligned memory. It is on huge pages where the system allows, because random
/// lookups otherwise miss the address cache as well.
#[derive(Debug)]
pub struct Pages(Block);

#[cfg(not(target_family = "wasm"))]
type Block = memmap2::MmapMut;

#[cfg(target_family = "wasm")]
type Block = Vec<Page>;

#[cfg(target_family = "wasm")]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(4096))]
struct Page([u8; 4096]);

impl Pages {
    /// At least `len` bytes, if the system has them.
    #[cfg(not(target_family = "wasm"))]
    pub fn zeroed(len: usize) -> Option<Self> {
        const HUGE_PAGE: usize = 2 << 20;
        // Linux aligns a mapping to huge pages only if its length is a whole number of them.
        let mapped = if len >= HUGE_PAGE { len.next_multiple_of(HUGE_PAGE) } else { len.max(1) };
        let map = Block::map_anon(mapped).ok()?;
        // A refusal only costs speed.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self(map))
    }

    #[cfg(target_family = "wasm")]
    pub fn zeroed(len: usize) -> Option<Self> {
        let (mut block, pages) = (Block::new(), len.div_ceil(size_of::<Page>()));
        block.try_reserve_exact(pages).ok()?;
        block.resize(pages, bytemuck::Zeroable::zeroed());
        Some(Self(block))
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// Pages as words that threads all change.
#[derive(Debug)]
pub struct SharedWords {
    first: std::sync::atomic::AtomicPtr<AtomicU64>,
    len: usize,
    _pages: Pages,
}

impl SharedWords {
    pub fn zeroed(len: usize) -> Option<Self> {
        let mut pages = Pages::zeroed(len.checked_mul(8)?)?;
        Some(Self {
            first: pages.bytes_mut().as_mut_ptr().cast::<AtomicU64>().into(),
            len,
            _pages: pages,
        })
    }
}

impl std::ops::Deref for SharedWords {
    type Target = [AtomicU64];

    #[inline(always)]
    #[allow(unsafe_code)]
    fn deref(&self) -> &[AtomicU64] {
        let first = self.first.load(std::sync::atomic::Ordering::Relaxed);
        // SAFETY: the pages are aligned, hold `len` words, stay where they are while `self` lives, and
        // are reached in no other way. Any bits are a valid `AtomicU64`.
        unsafe { std::slice::from_raw_parts(first, self.len) }
    }
}

/// Lets threads share bytes that they all change.
#[allow(unsafe_code)]
pub fn shared_bytes(bytes: &mut [u8]) -> &[AtomicU8] {
    // SAFETY: `AtomicU8` has the size, alignment and valid values of `u8`, and the exclusive borrow
    // rules out any other access while the result lives.
    unsafe { std::slice::from_raw_parts(bytes.as_mut_ptr().cast(), bytes.len()) }
}

/// The same for numbers of four bytes.
#[allow(unsafe_code)]
pub fn shared_quads(quads: &mut [u32]) -> &[AtomicU32] {
    const { assert!(align_of::<AtomicU32>() == align_of::<u32>()) };
    // SAFETY: as for `shared_bytes`.
    unsafe { std::slice::from_raw_parts(quads.as_mut_ptr().cast(), quads.len()) }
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
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch is a hint that cannot fault, and it changes no register or memory.
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{}]",
            in(reg) address,
            options(nostack, readonly, preserves_flags)
        );
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = address;
}
