//! The program on partitions. It has no peer, so Floyd's differences are checked against known
//! ones, and every split of integers is weighed again.

use std::process::{Command, ExitCode};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure};

#[derive(Clone, Copy)]
enum Job {
    /// The last root, and the least difference.
    Floyd(&'static str, &'static str),
    /// So many weights of so many bits, in so many heaps.
    Random(usize, u32, usize),
}

const JOBS: [(&str, Job); 7] = [
    ("floyd-50", Job::Floyd("50", "1.42986e-13")),
    ("floyd-60", Job::Floyd("60", "5.02252e-15")),
    ("random-50", Job::Random(50, 48, 2)),
    ("random-60", Job::Random(60, 62, 2)),
    ("three-heaps", Job::Random(50, 48, 3)),
    ("six-heaps", Job::Random(40, 48, 6)),
    ("thousands", Job::Random(5000, 32, 10)),
];

fn main() -> ExitCode {
    let command = clap::Command::new("partition")
        .about("Proves the best splits of square roots and of random weights, on one thread");
    unriddle_bench::exit(run(&Options::parse(command, &JOBS.map(|job| job.0))))
}

fn run(options: &Options) -> Result<()> {
    let product = options.product()?;
    let report = Report::start("peer");
    for (name, job) in JOBS.into_iter().filter(|job| options.wants(job.0)) {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let (arguments, weights): (_, Vec<u128>) = match job {
            Job::Floyd(last, _) => (format!("--sqrt {last}"), Vec::new()),
            Job::Random(count, bits, heaps) => (
                format!("--file - --heaps {heaps}"),
                (0..count).map(|_| rng.random_range(1..1 << bits)).collect(),
            ),
        };
        let input: String = weights.iter().map(|weight| format!("{weight}\n")).collect();
        let best = best_of(options.runs, || {
            let mut command = Command::new(&product);
            command.args("partition solve --json --threads 1".split(' '));
            command.args(arguments.split(' '));
            measure(command, &input)
        })?;
        let answer: Value = serde_json::from_str(&best.stdout)?;
        let difference = answer["difference"].as_str().ok_or("no difference")?;
        let (found, expected) = match job {
            Job::Floyd(_, known) => (format!("{:.5e}", difference.parse::<f64>()?), known.into()),
            Job::Random(..) => (difference.into(), range(&answer["heaps"], &weights)?.to_string()),
        };
        agree("unriddle", &[(found, answer["optimal"].as_bool())], &[(expected, Some(true))])?;
        report.row(name, &best, answer["stats"]["nodes"].as_u64(), None);
    }
    Ok(())
}

fn range(heaps: &Value, weights: &[u128]) -> Result<u128> {
    let heaps: Vec<Vec<usize>> = serde_json::from_value(heaps.clone())?;
    let mut items = heaps.concat();
    items.sort_unstable();
    agree("unriddle", &items, &(1..=weights.len()).collect::<Vec<_>>())?;
    let sums = heaps.iter().map(|heap| heap.iter().map(|item| weights[item - 1]).sum::<u128>());
    Ok(sums.clone().max().unwrap_or(0) - sums.min().unwrap_or(0))
}
