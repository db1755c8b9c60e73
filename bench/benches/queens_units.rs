//! How large the largest unit of the plan `queens-halves` is, on a board too large to count here.
//!
//! A random sample of units gives the time of the whole. It would miss a rare heavy unit, so a
//! model weighs every unit, and those that it finds heaviest are timed too.

use std::process::{Command, ExitCode, Stdio};

use clap::{Arg, value_parser};
use num_integer::Integer;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use unriddle_bench::{Options, Result, agree};
use wait4::Wait4;

const UNITS: usize = 1 << 16;
/// Below this, the model does not describe the plan, and its heaviest units mean nothing.
const LEAST_CORRELATION: f64 = 0.7;

fn main() -> ExitCode {
    let number = |name, default| {
        Arg::new(name)
            .long(name)
            .value_name("N")
            .value_parser(value_parser!(u32).range(1..))
            .default_value(default)
    };
    let command = clap::Command::new("queens_units")
        .about("Estimates the largest work unit's share of a count of queens")
        .arg(number("sample", "16").help("How many random units to time"))
        .arg(number("heaviest", "4").help("How many of the model's heaviest units to time"));
    let options = Options::parse(command, &["22", "24"]);
    let mut sizes = [22, 24].into_iter().filter(|n| options.wants(&n.to_string()));
    unriddle_bench::exit(sizes.try_for_each(|n| estimate(n, &options)))
}

fn estimate(n: usize, options: &Options) -> Result<()> {
    let number = |name| options.matches.get_one::<u32>(name).map_or(1, |&it| it as usize);
    let weights = unit_weights(n / 2);
    let mut ranked: Vec<usize> = (0..UNITS).collect();
    ranked.sort_by(|&left, &right| weights[right].total_cmp(&weights[left]));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let sample = (0..number("sample")).map(|_| ("at random", random.random_range(0..UNITS)));
    let heaviest = ranked.iter().take(number("heaviest")).map(|&unit| ("heaviest", unit));

    println!("| queens {n}: unit | chosen | weight, with a mean of 1 | time |\n|---|---|---|---|");
    let (mut modelled, mut times) = (Vec::new(), Vec::new());
    for (chosen, unit) in sample.chain(heaviest) {
        let seconds = time_unit(n, unit, options)?;
        println!("| {unit} | {chosen} | {:.2} | {seconds:.3} s |", weights[unit]);
        modelled.push(weights[unit]);
        times.push(seconds);
    }
    let whole = mean(&times[..number("sample")]) * UNITS as f64;
    let largest = times.iter().copied().fold(0.0, f64::max);
    let fit = correlation(&modelled, &times);
    println!("\nThe whole takes about {:.1} hours on one thread.", whole / 3600.0);
    println!("The largest unit takes {:.4}% of that by the clock,", 100.0 * largest / whole);
    println!("and {:.4}% by the model.", 100.0 * weights[ranked[0]] / UNITS as f64);
    println!("Weights and times have a correlation of {fit:.2}.\n");
    if fit >= LEAST_CORRELATION { Ok(()) } else { Err("the model does not fit the times".into()) }
}

/// Processor time, since the machine's other work would pass for differences between units.
fn time_unit(n: usize, unit: usize, options: &Options) -> Result<f64> {
    let mut command = Command::new(options.product()?);
    command.args(["queens", "count", &n.to_string(), "--json", "--threads", "1"]);
    command.args(["--device", "cpu", "--part", &format!("{}/{UNITS}", unit + 1)]);
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let answer: Value = serde_json::from_reader(child.stdout.take().ok_or("no output")?)?;
    let usage = child.wait4()?.rusage;
    let plan = &answer["partial"]["ledger"]["plan"];
    let found = [plan["version"].as_u64(), plan["units"].as_u64()];
    agree("the plan", &found, &[Some(1), Some(UNITS as u64)])?;
    Ok((usage.utime + usage.stime).as_secs_f64())
}

/// The model. A case matches every western half with every eastern one, so it weighs the product
/// of their numbers. Cases are dealt as the plan deals them, which a release never changes.
fn unit_weights(side: usize) -> Vec<f64> {
    let [western, eastern] = [false, true].map(|off_diagonal| halves(side, off_diagonal));
    let all = (1 << (2 * side)) - 1;
    let cases: Vec<usize> =
        (0..=all).filter(|rows: &usize| rows.count_ones() as usize == side).collect();
    let count = cases.len();
    let stride = (count * 618 / 1000..).find(|stride| stride.gcd(&count) == 1).unwrap_or(1);
    let weight = |number: usize| {
        let rows = cases[number * stride % count];
        let mirrored = (rows << side | rows >> side) & all;
        if rows <= mirrored { western[rows] * eastern[rows ^ all] } else { 0.0 }
    };
    let unit = |unit| (unit * count / UNITS..(unit + 1) * count / UNITS).map(weight).sum();
    let weights: Vec<f64> = (0..UNITS).map(unit).collect();
    let mean = mean(&weights);
    weights.iter().map(|weight| weight / mean).collect()
}

/// For each set of rows, the pairs of quadrants that fill a half's columns. The diagonals that the
/// two share are ignored.
fn halves(side: usize, off_diagonal: bool) -> Vec<f64> {
    let mut quadrants = Quadrants { side, off_diagonal, ways: vec![0; 1 << (2 * side)] };
    quadrants.place(0, [0; 4]);
    let ways = |rows: usize| &quadrants.ways[rows << side..][..1 << side];
    let all = (1 << side) - 1;
    let sets_of =
        |size| (0..=all).filter(|set: &usize| set.count_ones() as usize == size).collect();
    let sets: Vec<Vec<usize>> = (0..=side).map(sets_of).collect();
    let mut halves = vec![0.0; 1 << (2 * side)];
    for (northern, southern) in sets.iter().zip(sets.iter().rev()) {
        for &north in northern {
            for &south in southern {
                let pairs = |&columns: &usize| {
                    f64::from(ways(north)[columns]) * f64::from(ways(south)[all ^ columns])
                };
                halves[south << side | north] = northern.iter().map(pairs).sum();
            }
        }
    }
    halves
}

/// The exact number of ways to put queens on each set of rows and columns of a quadrant.
struct Quadrants {
    side: usize,
    /// Whether the board's long diagonal stays free, as it does in the east.
    off_diagonal: bool,
    ways: Vec<u32>,
}

impl Quadrants {
    fn place(&mut self, from: usize, [rows, columns, rising, falling]: [usize; 4]) {
        let side = self.side;
        self.ways[rows << side | columns] += 1;
        for y in from..side {
            let attacked = columns | rising >> y | falling >> (side - y);
            let mut free = ((1 << side) - 1) & !(attacked | usize::from(self.off_diagonal) << y);
            while free != 0 {
                let queen = free & free.wrapping_neg();
                free ^= queen;
                let (rising, falling) = (rising | queen << y, falling | queen << (side - y));
                self.place(y + 1, [rows | 1 << y, columns | queen, rising, falling]);
            }
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn correlation(left: &[f64], right: &[f64]) -> f64 {
    let covariance = |xs: &[f64], ys: &[f64]| {
        let (x_mean, y_mean) = (mean(xs), mean(ys));
        xs.iter().zip(ys).map(|(x, y)| (x - x_mean) * (y - y_mean)).sum::<f64>()
    };
    covariance(left, right) / (covariance(left, left) * covariance(right, right)).sqrt()
}
