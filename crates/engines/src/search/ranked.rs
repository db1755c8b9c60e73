//! A census in the dense store alone, for spaces that are nothing but numbers.

use unriddle_runtime::{Census, Control, Error, Limit};

use super::breadth::dense::Dense;
use super::run::invalid;
use super::{Search, SearchReport, problem};

/// Few ranks are expanded together, so that the wait for their neighbours' bits overlaps with work
/// on the next.
const LANES: usize = 4;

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
    let neighbours = |ranks: &[u64], out: &mut Vec<u64>| {
        for &rank in ranks {
            let known = out.len();
            space.neighbours(rank, out);
            if out.len() < known {
                return Err(invalid("`neighbours` must append to its output, not clear it"));
            }
        }
        Ok(())
    };
    // The dense store makes the moves, so the search needs only a start.
    let start = problem(space.start_rank(), |_| None, |_| false);
    Search::new(&start, control).max_length(max_length).counted(|run, census| {
        let mut dense = Dense::new(space.ranks(), &mut run.ledger)?;
        dense.begin(&[census.farthest])?;
        loop {
            let stage = format!("counting depth {}", census.depths.len());
            let width = dense.advance((&neighbours, LANES), &stage, &mut run.nodes, run.control)?;
            let Some(first) = dense.first() else { return Ok(()) };
            run.lower_bound += 1;
            if run.too_long(run.lower_bound) {
                return Err(Limit::Length.into());
            }
            run.ledger.push(&mut census.depths, width)?;
            census.farthest = first;
        }
    })
}
