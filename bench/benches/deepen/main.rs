//! The families' own batch expansions beside the default one of IDA*, with the same tables.

mod cube;
mod race;
mod slide;

use std::process::ExitCode;

use unriddle_bench::{Options, Result, agree};

type Job = fn(u32) -> Result<[race::Lap; 2]>;

const JOBS: [(&str, Job); 2] = [("slide", slide::race), ("cube", cube::race)];

fn main() -> ExitCode {
    unriddle_bench::exit(run())
}

fn run() -> Result<()> {
    let options = Options::parse(clap::Command::new("deepen"), &JOBS.map(|(name, _)| name));
    for (name, job) in JOBS.into_iter().filter(|(name, _)| options.wants(name)) {
        let [kernel, default] = job(options.runs)?;
        agree("the default", &[default.nodes], &[kernel.nodes])?;
        let ratio = default.seconds / kernel.seconds;
        println!("{name}: kernel {kernel}; default {default}; ratio {ratio:.2}");
    }
    Ok(())
}
