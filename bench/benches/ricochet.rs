//! The program on narrow slits at 60°. With no peer, its distances are checked against known ones.

use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure};

const DISTANCES: [(&str, &str); 2] = [("1e-9", "3051741058"), ("1e-12", "3826890587534")];

fn main() -> ExitCode {
    let command = clap::Command::new("ricochet").about("Shoots through narrow slits");
    unriddle_bench::exit(run(&Options::parse(command, &DISTANCES.map(|(slit, _)| slit))))
}

fn run(options: &Options) -> Result<()> {
    let (product, report) = (options.product()?, Report::start("peer"));
    for (slit, distance) in DISTANCES.into_iter().filter(|(slit, _)| options.wants(slit)) {
        let best = best_of(options.runs, || {
            let mut shot = Command::new(&product);
            shot.args(["lab", "ricochet", "--json", "--angle", "60", "--slit", slit]);
            measure(shot, "")
        })?;
        let answer: Value = serde_json::from_str(&best.stdout)?;
        agree("unriddle", &[answer["decimal"].as_str()], &[Some(distance)])?;
        report.row(slit, &best, None, None);
    }
    Ok(())
}
