//! The program on knight's tours, on one thread: a large closed tour, and a count.

use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure, path_option, read_tsv};

/// Closed tours of 6x8, from OEIS A175881.
const SIX_BY_EIGHT: &str = "55488142";

fn main() -> ExitCode {
    let command = clap::Command::new("knight")
        .arg(path_option("counts", "A table of closed tours to agree with: rows, cols, count"));
    unriddle_bench::exit(run(Options::parse(command, &["tour", "count"])))
}

fn run(options: Options) -> Result<()> {
    let product = options.product()?;
    let knight = |arguments: &[&str], stdin: &str| {
        let mut command = Command::new(&product);
        command.arg("knight").args(arguments).args(["--closed", "--threads", "1"]);
        measure(command, stdin)
    };
    let count = |size: &str, expected: &str| {
        let run = knight(&["count", size, "--json"], "")?;
        let answer: Value = serde_json::from_str(&run.stdout)?;
        agree(size, &[answer["count"].as_str()], &[Some(expected)]).map(|()| run)
    };
    let report = Report::start("peer");
    if options.wants("tour") {
        for (job, format) in [("1000x1000", "--quiet"), ("1000x1000 json", "--json")] {
            let run = best_of(options.runs, || knight(&["solve", "1000x1000", format], ""))?;
            knight(&["verify", "1000x1000", "-"], &run.stdout)?;
            report.row(job, &run, None, None);
        }
    }
    if options.wants("count") {
        report.row("count 6x8", &best_of(options.runs, || count("6x8", SIX_BY_EIGHT))?, None, None);
    }
    if let Some(path) = options.path("counts") {
        for [rows, cols, expected] in read_tsv(&path, ["rows", "cols", "count"])? {
            let size = format!("{rows}x{cols}");
            report.row(&format!("count {size}"), &count(&size, &expected)?, None, None);
        }
    }
    Ok(())
}
