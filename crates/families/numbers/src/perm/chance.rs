//! Exact values for a random permutation, each beside a simulation.

use num_bigint::BigUint;
use num_integer::Integer;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::plot::{self, Axis, Series, Style};
use unriddle_math::arrange::{cycle_counts as exact, ratio, shuffle};
use unriddle_math::permutation::{cycle_count, visit};
use unriddle_request::{Answer, Exact, Part, Whole};
use unriddle_runtime::text::{counted, grouped, lines};
use unriddle_runtime::{Control, Fault, Halt, Limit};

use crate::asking::generator;

pub const MOST_SIMULATED: u64 = 100_000_000;
const MOST_FOR_FRACTION: u32 = 100_000;
const MOST_FOR_COUNTS: u32 = 1000;
/// A longer fraction is only in the fields.
const MOST_SHOWN: usize = 90;

/// Thirteen significant digits, without trailing zeros.
pub fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.12e}").parse().unwrap_or(value);
    if value != 0.0 && value < 1e-6 { format!("{value:e}") } else { value.to_string() }
}

#[derive(Serialize, JsonSchema)]
pub struct Expectation {
    /// In lowest terms. The mean number of cycles of over 100,000 points has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<Exact>,
    /// The same value, rounded.
    mean: f64,
    /// The true variance of one trial.
    variance: f64,
    /// How many permutations were drawn.
    trials: u64,
    #[serde(skip)]
    subject: String,
}

impl Part for Expectation {
    fn words(&self) -> String {
        let (exact, mean) = (self.exact.as_ref().map(Exact::as_str), rounded(self.mean));
        match exact.filter(|&exact| exact != mean && exact.len() <= MOST_SHOWN) {
            Some(exact) => format!("{} is {exact} = {mean}.", self.subject),
            None => format!("{} is {mean}.", self.subject),
        }
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "Simulated: {simulated:.6} in {}, with a standard error of {standard_error:.6}.",
    counted(grouped(trials), "trial")
)]
pub struct Simulated {
    /// The mean of the trials.
    simulated: f64,
    standard_error: f64,
    seed: Whole,
    #[serde(skip)]
    trials: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct Distribution {
    /// How many permutations have 0, 1, 2, … cycles, for up to 1,000 points.
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Vec<Whole>>,
    /// How many of the trials had.
    observed: Vec<u64>,
    #[serde(skip)]
    chances: Vec<f64>,
    #[serde(skip)]
    points: u32,
}

impl Distribution {
    /// Each number of cycles whose chance or share would show as more than 0, and its share.
    fn shares(&self) -> impl Iterator<Item = (usize, f64)> {
        let likely = self.chances.iter().rposition(|&chance| chance >= 5e-7).unwrap_or(0);
        let trials = self.observed.iter().sum::<u64>().max(1) as f64;
        let share =
            move |cycles| (cycles, *self.observed.get(cycles).unwrap_or(&0) as f64 / trials);
        (1..=likely.max(self.observed.len() - 1)).map(share)
    }
}

impl Part for Distribution {
    fn words(&self) -> String {
        let row = |(at, share)| format!("{at:>6}  {:.6}  {share:>9.6}", self.chances[at]);
        let table = |_| format!("cycles    chance  simulated\n{}", lines(self.shares().map(row)));
        self.counts.iter().map(table).collect()
    }

    fn picture(&self, _: &Control) -> Option<Result<String, String>> {
        let chances = self.shares().filter_map(|(at, _)| Some((at as f64, *self.chances.get(at)?)));
        let shares = self.shares().map(|(cycles, share)| (cycles as f64, share));
        let series = [
            Series { name: "exact".into(), style: Style::Line, points: chances.collect() },
            Series { name: "simulated".into(), style: Style::Dots, points: shares.collect() },
        ];
        let title = format!("The cycles of a random permutation of {}", grouped(self.points));
        Some(Ok(plot::draw(&title, &Axis::linear("cycles"), &Axis::linear("chance"), &series)))
    }
}

/// Random permutations of `points` points, which are 1 or more.
pub struct Simulation<'a> {
    pub points: u32,
    /// By default 100,000, or fewer of over 100 points.
    pub trials: Option<u64>,
    pub seed: u64,
    pub control: &'a Control,
}

impl Simulation<'_> {
    /// The number of cycles, fixed points included.
    pub fn cycles(&self) -> Result<Answer, Halt> {
        let (n, meter) = (self.points, &mut self.control.meter());
        let observed = self.run(&cycle_count)?;
        let exact = (n <= MOST_FOR_FRACTION).then(|| exact::harmonic(n, meter)).transpose()?;
        let exact = exact.map(|(above, below)| Exact::fraction(above, below));
        // Point k ends a cycle with chance 1/k, whatever the others do. Sums in blocks keep 14 digits.
        let sum = |term: fn(f64) -> f64| {
            let block = |first: u32| {
                (first..=n.min(first + 4095)).rev().map(|k| term(1.0 / f64::from(k))).sum::<f64>()
            };
            (1..n + 1).step_by(4096).rev().map(block).sum()
        };
        let subject = format!("The mean number of cycles of {}", counted(grouped(n), "point"));
        let answer = self.answer(subject, exact, [sum(|p| p), sum(|p| p * (1.0 - p))], &observed);
        let counts = (n <= MOST_FOR_COUNTS).then(|| exact::stirling(n, meter)).transpose()?;
        let total: BigUint = counts.iter().flatten().sum();
        let chances = counts.iter().flatten().map(|count| ratio(count, &total)).collect();
        let counts = counts.map(|counts| counts.iter().map(Whole::of).collect());
        Ok(answer.and(Distribution { counts, observed, chances, points: n }))
    }

    /// Each locked box holds the key of one. All open if each cycle holds a broken box. Build the
    /// permutation one box at a time, the broken ones first: each later box m must join a cycle, as
    /// it does with chance (m - 1)/m. The product of those chances is `broken / n`.
    pub fn boxes(&self, broken: u32) -> Result<Answer, Halt> {
        let n = self.points;
        if broken > n {
            Err(Fault::from(format!("{broken} of {n} boxes cannot be broken")).in_argument("K"))?;
        }
        let observed = self.run(&|keys, opened| {
            let count: usize = (0..broken as usize).map(|start| visit(start, keys, opened)).sum();
            usize::from(count == keys.len())
        })?;
        let (mean, common) = (f64::from(broken) / f64::from(n), broken.gcd(&n));
        let exact = Some(Exact::fraction(broken / common, n / common));
        let subject = format!("The chance that breaking {broken} of the {n} opens every box");
        Ok(self.answer(subject, exact, [mean, mean * (1.0 - mean)], &observed))
    }

    fn answer(
        &self,
        subject: String,
        exact: Option<Exact>,
        [mean, variance]: [f64; 2],
        observed: &[u64],
    ) -> Answer {
        let (trials, seed) = (observed.iter().sum(), Whole::of(self.seed));
        let sum: f64 = observed.iter().zip(0..).map(|(&times, it)| times as f64 * it as f64).sum();
        let (simulated, standard_error) = (sum / trials as f64, (variance / trials as f64).sqrt());
        Answer::solved(Expectation { exact, mean, variance, trials, subject })
            .and_some((trials > 0).then_some(Simulated { simulated, standard_error, seed, trials }))
    }

    /// How many trials gave 0, 1, 2, …. Each gets a permutation, and an unset mark for each point.
    fn run(&self, trial: &dyn Fn(&[u32], &mut [bool]) -> usize) -> Result<Vec<u64>, Limit> {
        let Self { points: n, control, .. } = *self;
        let trials = self.trials.unwrap_or((10_000_000 / u64::from(n)).clamp(1, 100_000));
        let (_memory, mut meter) = (control.reserve(5 * u64::from(n))?, control.meter());
        let (mut images, mut seen) = (Vec::from_iter(0..n), vec![false; n as usize]);
        let (mut random, mut observed) = (generator(self.seed), vec![0; 2]);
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
}
