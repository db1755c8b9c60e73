//! The manual's Rust examples are tested here, since a published crate can hold no file above it.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/using/library.md")]
struct LibraryPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/using/edge-sets.md")]
struct EdgeSetsPage;
