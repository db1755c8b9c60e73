//! Permutations and combinations, and the groups that permutations generate. Points and ranks count
//! from 1, and permutations compose left to right.

mod answers;
mod chance;
mod circles;
mod combinations;
mod group;
mod multiplier;
mod notation;
mod permutation;
pub mod reader;
mod requests;
mod spec;

pub use circles::{josephus, josephus_nth};
pub use combinations::Combinations;
pub use group::Group;
pub use permutation::{Permutation, shuffle};
pub use requests::PERM;
pub use unriddle_math::arrange::listing::{adjacent_swaps, heap_swaps, next_permutation};
