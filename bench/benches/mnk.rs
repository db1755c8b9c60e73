//! The program on k in a row. It has no peer, so its answers are checked against known ones.

use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure};

/// A job's name, its arguments, and a field of its answer with the right value.
const JOBS: [(&str, &str, [&str; 2]); 6] = [
    ("5x5", "solve 5x5 --k 4", ["outcome", "draw"]),
    ("6x5", "solve 6x5 --k 4", ["outcome", "win"]),
    ("8x4", "solve 8x4 --k 4", ["outcome", "draw"]),
    ("9x4", "solve 9x4 --k 4 --outcome-only", ["outcome", "win"]),
    ("7x7", "solve 7x7 --k 5", ["outcome", "draw"]),
    ("census", "census 4x4 --k 4", ["games", "15038733958272"]),
];

fn main() -> ExitCode {
    let names = JOBS.map(|(name, ..)| name);
    let command = clap::Command::new("mnk").about("Solves empty boards on one thread");
    unriddle_bench::exit(time_jobs(&Options::parse(command, &names)))
}

fn time_jobs(options: &Options) -> Result<()> {
    let program = options.product()?;
    let report = Report::start("peer");
    for (name, words, [field, known]) in JOBS.into_iter().filter(|(name, ..)| options.wants(name)) {
        let fastest = best_of(options.runs, || {
            let mut mnk = Command::new(&program);
            mnk.arg("mnk").args(words.split(' ')).args(["--threads", "1", "--json"]);
            measure(mnk, "")
        })?;
        let printed: Value = serde_json::from_str(&fastest.stdout)?;
        agree("unriddle", &[printed[field].as_str()], &[Some(known)])?;
        report.row(name, &fastest, printed["stats"]["nodes"].as_u64(), None);
    }
    Ok(())
}
