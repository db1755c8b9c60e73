//! Permutations, and the groups that they generate. Points count from 1, and permutations compose
//! left to right.

mod answers;
mod group;
mod notation;
mod permutation;
mod requests;
mod spec;
#[cfg(test)]
mod tests;

pub use group::Group;
pub use permutation::Permutation;
#[doc(hidden)]
pub use requests::Perm;
