//! What this process may use.

// With 64 bits, `MOST_MEMORY` bounds nothing.
#![allow(clippy::unnecessary_min_or_max)]

use std::sync::LazyLock;

use super::address_space::Cap;
use super::control_group;

/// A constant, so that the code for sharing work is left out of a WebAssembly module.
pub const HAS_THREADS: bool = !cfg!(target_family = "wasm");
/// On a 32-bit system, this makes every size that was reserved fit in a `usize`, twice over.
const MOST_MEMORY: u64 = if usize::BITS < 64 { isize::MAX as u64 } else { u64::MAX };

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Three quarters of the least of physical memory, the control group's limit and the room under
/// `ulimit -v`.
pub fn default_memory_limit() -> u64 {
    static MEMORY: LazyLock<Option<u64>> =
        LazyLock::new(|| physical_memory().into_iter().chain(control_group::limit()).min());
    let room = Cap::get().map(|cap| cap.room(cores()));
    (MEMORY.iter().copied().chain(room).min().unwrap_or(u64::MAX) / 4 * 3).min(MOST_MEMORY)
}

/// Past `ulimit -v` an allocation ends the process, so no limit may reach that far.
pub fn attainable_memory(wanted: u64) -> u64 {
    const MOST_UNCOUNTED: u64 = 1 << 30;
    let wanted = wanted.min(MOST_MEMORY);
    let room = Cap::get().map(|cap| cap.room(cores()));
    room.map_or(wanted, |room| wanted.min(room - MOST_UNCOUNTED.min(room / 4)))
}

pub fn attainable_threads(wanted: usize) -> usize {
    Cap::get().map_or(wanted, |cap| wanted.min(cap.most_threads()))
}

#[cfg(target_family = "wasm")]
fn physical_memory() -> Option<u64> {
    None
}

#[cfg(not(target_family = "wasm"))]
fn physical_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}
