//! `ulimit -v`, which counts all that is mapped, whether it is used or not.

use std::sync::LazyLock;

const STACK_BYTES: u64 = 2 << 20;
/// What glibc maps for each thread that allocates.
const ARENA_BYTES: u64 = 64 << 20;
/// Those that flush, wait for signals and feed a batch.
const OTHER_THREADS: u64 = 4;

#[derive(Clone, Copy)]
pub struct Cap(u64);

impl Cap {
    pub fn get() -> Option<Self> {
        static CAP: LazyLock<Option<Cap>> = LazyLock::new(|| {
            let cap = Cap(limit()?);
            limit_arenas(1 + cap.share() / ARENA_BYTES);
            Some(cap)
        });
        *CAP
    }

    /// What stacks may take, and arenas too.
    fn share(self) -> u64 {
        self.0 / 16
    }

    pub fn most_threads(self) -> usize {
        usize::try_from(self.share() / STACK_BYTES).unwrap_or(usize::MAX).max(1)
    }

    /// What is left beside the threads and all that is mapped now, such as the input.
    pub fn room(self, cores: usize) -> u64 {
        let threads = (cores as u64 + OTHER_THREADS) * (STACK_BYTES + ARENA_BYTES);
        (self.0 - threads.min(2 * self.share())).saturating_sub(mapped().unwrap_or(0))
    }
}

fn mapped() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmSize:"))?;
    Some(size.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

#[cfg(target_os = "linux")]
fn limit() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(target_os = "linux"))]
fn limit() -> Option<u64> {
    None
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn limit_arenas(most: u64) {
    // SAFETY: it takes no pointer, and only bounds how many arenas are made from now on.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, most.try_into().unwrap_or(i32::MAX)) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn limit_arenas(_most: u64) {}
