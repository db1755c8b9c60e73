//! Exact values for a random permutation, each beside a simulation.

use num_bigint::BigUint;
use num_integer::Integer;
use unriddle_math::arrange::{cycle_counts as exact, ratio, shuffle};
use unriddle_runtime::{Control, Halt, invalid};

use crate::asking::{at_most, generator};

pub const MOST_SIMULATED: u64 = 100_000_000;
const MOST_FOR_FRACTION: u32 = 100_000;
const MOST_FOR_COUNTS: u32 = 1000;

/// How to simulate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// How many permutations to draw. By default 100,000, or fewer if they have over 100 points.
    pub trials: Option<u64>,
    /// The same seed draws the same ones.
    pub seed: u64,
}

/// An expected value, and what a simulation gave.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Expectation {
    /// The numerator and denominator in lowest terms. The mean number of cycles of over 100,000
    /// points has none.
    pub exact: Option<(BigUint, BigUint)>,
    /// The same value, rounded.
    pub mean: f64,
    /// The true variance of one trial.
    pub variance: f64,
    /// How many of the trials gave 0, 1, 2, ….
    pub observed: Vec<u64>,
}

impl Expectation {
    /// How many permutations were drawn.
    pub fn trials(&self) -> u64 {
        self.observed.iter().sum()
    }

    /// The mean of the trials, if there were any.
    pub fn simulated(&self) -> Option<f64> {
        let sum: f64 = self
            .observed
            .iter()
            .zip(0u32..)
            .map(|(&times, value)| times as f64 * f64::from(value))
            .sum();
        (self.trials() > 0).then(|| sum / self.trials() as f64)
    }
}

/// The number of cycles, fixed points included, of a random permutation of `n` points.
pub fn cycles(n: u32, simulation: Simulation, control: &Control) -> Result<Expectation, Halt> {
    let observed = simulate(n, simulation, control, &|images, seen| {
        (0..images.len()).filter(|&start| visit(start, images, seen) > 0).count()
    })?;
    let exact =
        (n <= MOST_FOR_FRACTION).then(|| exact::harmonic(n, &mut control.meter())).transpose()?;
    // Point k ends a cycle with chance 1/k, whatever the others do. Sums in blocks keep 14 digits.
    let sum = |term: fn(f64) -> f64| {
        let block = |first: u32| {
            (first..=n.min(first + 4095)).rev().map(|k| term(1.0 / f64::from(k))).sum::<f64>()
        };
        (1..n + 1).step_by(4096).rev().map(block).sum()
    };
    Ok(Expectation { exact, mean: sum(|p| p), variance: sum(|p| p * (1.0 - p)), observed })
}

/// How many permutations have each number of cycles from 0, and their shares, if `n` is small.
pub fn distribution(n: u32, control: &Control) -> Result<Vec<(BigUint, f64)>, Halt> {
    if n > MOST_FOR_COUNTS {
        return Ok(Vec::new());
    }
    let counts = exact::stirling(n, &mut control.meter())?;
    let total: BigUint = counts.iter().sum();
    Ok(counts.iter().map(|count| (count.clone(), ratio(count, &total))).collect())
}

/// All open if each cycle holds a broken box. Build the permutation one box at a time, the broken
/// ones first: each later box m must join a cycle, as it does with chance (m - 1)/m. The product of
/// those chances is `broken / n`.
/// Each of `n` locked boxes holds the key of one, in a random order. This is the chance that all
/// can be opened after `broken` of them are broken: a trial gives 1 if so, and 0 if not.
pub fn boxes(
    n: u32,
    broken: u32,
    simulation: Simulation,
    control: &Control,
) -> Result<Expectation, Halt> {
    if broken > n {
        return Err(invalid(format!("K: {broken} of {n} boxes cannot be broken")).into());
    }
    let observed = simulate(n, simulation, control, &|keys, opened| {
        let count: usize = (0..broken as usize).map(|start| visit(start, keys, opened)).sum();
        usize::from(count == keys.len())
    })?;
    let (mean, common) = (f64::from(broken) / f64::from(n), broken.gcd(&n));
    let exact = Some(((broken / common).into(), (n / common).into()));
    Ok(Expectation { exact, mean, variance: mean * (1.0 - mean), observed })
}

/// Marks the cycle of `point`, and returns how many of its points were new.
fn visit(mut point: usize, images: &[u32], seen: &mut [bool]) -> usize {
    let mut new = 0;
    while !std::mem::replace(&mut seen[point], true) {
        (point, new) = (images[point] as usize, new + 1);
    }
    new
}

/// Gives a trial's value from a permutation, and a mark for each point that starts unset.
type Trial<'a> = &'a dyn Fn(&[u32], &mut [bool]) -> usize;

fn simulate(
    n: u32,
    simulation: Simulation,
    control: &Control,
    trial: Trial,
) -> Result<Vec<u64>, Halt> {
    if at_most("N", &n.into(), MOST_SIMULATED)? == 0 {
        return Err(invalid("N: there must be 1 or more").into());
    }
    let trials = simulation.trials.unwrap_or((10_000_000 / u64::from(n)).clamp(1, 100_000));
    let (_memory, mut meter) = (control.reserve(5 * u64::from(n))?, control.meter());
    let (mut images, mut seen) = (Vec::from_iter(0..n), vec![false; n as usize]);
    let (mut random, mut observed) = (generator(simulation.seed), vec![0; 2]);
    meter.set_stage("simulating");
    for _ in 0..trials {
        meter.tick(1)?;
        shuffle(&mut images, &mut random, &mut meter)?;
        seen.fill(false);
        let value = trial(&images, &mut seen);
        observed.resize(observed.len().max(value + 1), 0);
        observed[value] += 1;
    }
    Ok(observed)
}
