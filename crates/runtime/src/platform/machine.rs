//! What this process may use.

use std::sync::LazyLock;

use super::address_space::Cap;
use super::control_group;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Three quarters of the least of physical memory, the control group's limit and the room under
/// `ulimit -v`.
pub fn default_memory_limit() -> u64 {
    static MEMORY: LazyLock<Option<u64>> =
        LazyLock::new(|| physical_memory().into_iter().chain(control_group::limit()).min());
    let room = Cap::get().map(|cap| cap.room(cores()));
    MEMORY.iter().copied().chain(room).min().unwrap_or(u64::MAX) / 4 * 3
}

/// Past `ulimit -v` an allocation ends the process, so no limit may reach that far.
pub fn attainable_memory(wanted: u64) -> u64 {
    const MOST_UNCOUNTED: u64 = 1 << 30;
    let room = Cap::get().map(|cap| cap.room(cores()));
    room.map_or(wanted, |room| wanted.min(room - MOST_UNCOUNTED.min(room / 4)))
}

pub fn attainable_threads(wanted: usize) -> usize {
    Cap::get().map_or(wanted, |cap| wanted.min(cap.most_threads()))
}

fn physical_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}
