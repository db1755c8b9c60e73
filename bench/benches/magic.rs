//! The program on magic squares. It has no peer, so its counts are checked against published ones.

use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure};

/// A job's name, its arguments, and its count from OEIS A006052 if it is one.
const JOBS: [(&str, &str, Option<&str>); 4] = [
    ("four", "count 4 --distinct --threads 1", Some("880")),
    ("five", "count 5 --distinct --threads 1", Some("275305224")),
    ("five-threads", "count 5 --distinct --threads 2", Some("275305224")),
    ("construct", "solve 1002", None),
];

fn main() -> ExitCode {
    let command =
        clap::Command::new("magic").about("Counts orders 4 and 5, and constructs order 1002");
    unriddle_bench::exit(run(&Options::parse(command, &JOBS.map(|job| job.0))))
}

fn run(options: &Options) -> Result<()> {
    let product = options.product()?;
    let report = Report::start("peer");
    for (name, arguments, count) in JOBS.into_iter().filter(|job| options.wants(job.0)) {
        let best = best_of(options.runs, || {
            let mut command = Command::new(&product);
            command.arg("magic").args(arguments.split(' ')).arg("--json");
            measure(command, "")
        })?;
        let answer: Value = serde_json::from_str(&best.stdout)?;
        agree("unriddle", &[answer["count"].as_str()], &[count])?;
        report.row(name, &best, answer["stats"]["nodes"].as_u64(), None);
    }
    Ok(())
}
