//! All that knows the system: the clock, entropy, big allocations, vector instructions, and what
//! the process may use.

mod address_space;
#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod control_group;
#[cfg(target_family = "wasm")]
mod hosted;
pub(crate) mod machine;
mod pages;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
#[cfg(target_family = "wasm")]
pub use hosted::{Instant, fresh_seed};
pub(crate) use pages::Pages;
pub use pages::{SharedWords, prefetch, shared_bytes, shared_quads};
#[cfg(not(target_family = "wasm"))]
pub use std::time::Instant;

/// A seed that differs from run to run.
#[cfg(not(target_family = "wasm"))]
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("the system gives entropy")
}
