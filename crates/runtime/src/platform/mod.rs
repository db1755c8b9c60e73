//! All that knows the system: the clock, entropy, big allocations, vector instructions, and what
//! the process may use.

mod address_space;
#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod control_group;
pub(crate) mod machine;
mod pages;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub(crate) use pages::Pages;
pub use pages::{SharedWords, prefetch, shared_bytes, shared_quads};
/// The standard one, except in a browser, where that panics.
pub use web_time::Instant;

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("the system gives entropy")
}
