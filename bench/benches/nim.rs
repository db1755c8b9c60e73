//! The periods of octal games beside `ogsolve`, and the losing heaps when squares are taken.

use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Measurement, Options, Report, Result, agree, best_of, measure, path_option};

/// A code, with its period and preperiod from Flammenkamp's tables.
const OCTAL: [(&str, u64, u64); 3] =
    [("0.16", 149_459, 105_351), ("0.56", 144, 326_640), ("0.354", 1180, 10_061_916)];
/// The count and the sum of the losing heaps up to a size, from a plain sieve.
const SQUARES: (u64, usize, u64) = (40_000_000, 183_496, 3_016_610_587_400);

fn main() -> ExitCode {
    let command = clap::Command::new("nim")
        .about("Proves three periods, and sieves the heaps up to 10^8")
        .arg(path_option("peer", "The executable of the crate ogsolve"));
    let jobs = [&OCTAL.map(|job| job.0)[..], &["squares"]].concat();
    unriddle_bench::exit(run(&Options::parse(command, &jobs)))
}

fn best(options: &Options, program: &Path, arguments: &str) -> Result<Measurement> {
    best_of(options.runs, || {
        let mut command = Command::new(program);
        command.args(arguments.split(' '));
        measure(command, "")
    })
}

fn run(options: &Options) -> Result<()> {
    let product = options.product()?;
    let ask = |arguments: &str| -> Result<(Value, Measurement)> {
        let run = best(options, &product, &format!("nim {arguments} --threads 1 --json"))?;
        Ok((serde_json::from_str(&run.stdout)?, run))
    };
    let report = Report::start("ogsolve");
    for (code, period, preperiod) in OCTAL.into_iter().filter(|job| options.wants(job.0)) {
        let (answer, ours) = ask(&format!("period --octal {code}"))?;
        let found = [answer["period"].as_u64(), answer["preperiod"].as_u64()];
        agree("unriddle", &found, &[Some(period), Some(preperiod)])?;
        // The peer must be told where to stop, and is given what Guy and Smith's theorem needs.
        let arguments = format!("{code} -m rc -n {}", 2 * (period + preperiod) + code.len() as u64);
        let theirs =
            options.path("peer").map(|peer| best(options, &peer, &arguments)).transpose()?;
        if let Some(theirs) = &theirs {
            let claim = format!("period of length {period} and pre-period {preperiod}");
            agree("ogsolve", &[theirs.stdout.contains(&claim)], &[true])?;
        }
        report.row(code, &ours, None, theirs.as_ref());
    }
    if options.wants("squares") {
        let (answer, ours) = ask("table --take squares --upto 100000000")?;
        let (upto, count, sum) = SQUARES;
        let losing = answer["losing"].as_array().into_iter().flatten().filter_map(Value::as_u64);
        let known: Vec<u64> = losing.filter(|&heap| heap <= upto).collect();
        agree("unriddle", &[(known.len(), known.iter().sum())], &[(count, sum)])?;
        report.row("squares", &ours, None, None);
    }
    Ok(())
}
