//! The census of the 2x2x2, beside `twsearch`.

use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure, path_option};

/// Each with its moves, and the states that they reach.
const JOBS: [(&str, &str, u64); 2] =
    [("three-faces", "U,R,F", 3_674_160), ("six-faces", "U,R,F,D,L,B", 88_179_840)];

fn main() -> ExitCode {
    unriddle_bench::exit(run())
}

fn run() -> Result<()> {
    let command = clap::Command::new("twisty")
        .arg(path_option("twsearch", "The peer"))
        .arg(path_option("definition", "A .tws file of the 2x2x2").default_value(BUNDLED));
    let options = Options::parse(command, &JOBS.map(|(name, ..)| name));
    let program = options.product()?;
    let definition = options.path("definition").ok_or("the definition is missing")?;
    let report = Report::start("twsearch");
    for (name, moves, states) in JOBS.into_iter().filter(|(name, ..)| options.wants(name)) {
        let product = best_of(options.runs, || {
            let mut command = Command::new(&program);
            command.args(["twisty", "census", "--json", "--threads", "1", "--moves", moves]);
            command.arg(&definition);
            measure(command, "")
        })?;
        let answer: Value = serde_json::from_str(&product.stdout)?;
        let depths = answer["depths"].as_array().ok_or("the census has no depths")?;
        let depths: Vec<u64> = depths.iter().filter_map(|it| it.as_str()?.parse().ok()).collect();
        agree("unriddle", &[depths.iter().sum()], &[states])?;

        let peer = options.path("twsearch").map(|twsearch| {
            best_of(options.runs, || {
                let mut command = Command::new(&twsearch);
                command.args(["-g", "-t", "1", "-M", "1000", "--moves", moves]).arg(&definition);
                let run = measure(command, "")?;
                let found: Vec<u64> = run.stdout.lines().filter_map(layer).collect();
                agree("twsearch", &found, &depths).map(|()| run)
            })
        });
        report.row(name, &product, None, peer.transpose()?.as_ref());
    }
    Ok(())
}

const BUNDLED: &str = "crates/families/twisty/src/twisty/input/2x2x2.tws";

/// The count in a line such as `Dist 2 cnt 54 tot 64`, unless it is 0.
fn layer(line: &str) -> Option<u64> {
    line.strip_prefix("Dist ")?.split(' ').nth(2)?.parse().ok().filter(|&states| states > 0)
}
