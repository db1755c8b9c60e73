//! A census in the dense store alone, for spaces that are nothing but numbers.

use unriddle_runtime::{Census, Control, Error, Halt};

use super::problem::{Direction, Ranking};
use super::run::invalid;
use super::{Problem, Search, SearchReport};

/// A space whose states are numbered from 0. Numbers may go unused.
pub trait Ranked: Sync {
    /// One more than the greatest rank.
    fn ranks(&self) -> u64;

    /// Where the census begins.
    fn start_rank(&self) -> u64;

    /// Appends the ranks that are one move from `rank`, leaving what `out` already holds.
    fn neighbours(&self, rank: u64, out: &mut Vec<u64>);
}

/// As [`Search::census`], on all of the control's threads, in two bits for
/// each rank. The farthest state is the least rank in the last layer.
///
/// # Errors
///
/// [`Error::Invalid`] if a rank is out of range.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::Control;
/// use unriddle::search::{Ranked, ranked_census};
///
/// struct Switches(u32);
///
/// impl Ranked for Switches {
///     fn ranks(&self) -> u64 {
///         1 << self.0
///     }
///     fn start_rank(&self) -> u64 {
///         0
///     }
///     fn neighbours(&self, rank: u64, out: &mut Vec<u64>) {
///         out.extend((0..self.0).map(|switch| rank ^ (1 << switch)));
///     }
/// }
///
/// let census = ranked_census(&Switches(4), None, &Control::new())?.solved().unwrap();
/// assert_eq!(census.depths, [1, 4, 6, 4, 1]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub fn ranked_census(
    space: &impl Ranked,
    max_length: Option<u64>,
    control: &Control,
) -> Result<SearchReport<Census<u64>, u64>, Error> {
    Search::new(&Numbers(space), control).max_length(max_length).take_census(true, &mut |_| Ok(()))
}

/// Each state is its own rank.
struct Numbers<'a>(&'a dyn Ranked);

impl Problem for Numbers<'_> {
    type State = u64;

    /// Few, so that the wait for their neighbours' bits overlaps with work on the next.
    const LANES: usize = 4;

    fn start(&self) -> u64 {
        self.0.start_rank()
    }

    fn successors(&self, &rank: &u64, mut visit: impl FnMut(u64, u64)) {
        let mut neighbours = Vec::new();
        self.0.neighbours(rank, &mut neighbours);
        neighbours.into_iter().for_each(|next| visit(next, 1));
    }

    fn is_goal(&self, _: &u64) -> bool {
        false
    }

    fn ranking(&self) -> Option<&dyn Ranking<u64>> {
        Some(self)
    }
}

impl Ranking<u64> for Numbers<'_> {
    fn ranks(&self) -> u64 {
        self.0.ranks()
    }

    fn rank(&self, &state: &u64) -> u64 {
        state
    }

    fn state(&self, rank: u64) -> u64 {
        rank
    }

    fn neighbours(&self, ranks: &[u64], _: Direction, out: &mut Vec<u64>) -> Result<(), Halt> {
        for &rank in ranks {
            let known = out.len();
            self.0.neighbours(rank, out);
            if out.len() < known {
                return Err(invalid("`neighbours` must append to its output, not clear it"));
            }
        }
        Ok(())
    }
}
