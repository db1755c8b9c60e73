//! The clock and entropy in WebAssembly, which has neither: the module imports them from its host.

use std::ops::{Add, Sub};
use std::time::Duration;

// SAFETY: these take no pointer, and any result is valid.
#[allow(unsafe_code)]
#[link(wasm_import_module = "unriddle")]
unsafe extern "C" {
    /// Since any fixed moment.
    safe fn milliseconds() -> f64;
    safe fn entropy() -> u64;
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    entropy()
}

/// In place of the standard one, which panics here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(Duration::from_nanos((milliseconds() * 1e6) as u64))
    }

    pub fn elapsed(&self) -> Duration {
        Self::now() - *self
    }

    pub fn checked_add(&self, time: Duration) -> Option<Self> {
        self.0.checked_add(time).map(Self)
    }

    pub fn saturating_duration_since(&self, earlier: Self) -> Duration {
        *self - earlier
    }
}

impl Add<Duration> for Instant {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0 + time)
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}
