//! Radix sort beside `sort_unstable` on one thread: through the library, and in the program's race.

use std::process::{Command, ExitCode};
use std::time::Instant;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use unriddle_bench::{Options, Result, agree, measure};
use unriddle_lab::lab::{self, SortMethod};
use unriddle_runtime::Control;

const SIZE: usize = 10_000_000;
const JOBS: [&str; 2] = ["library", "program"];

fn main() -> ExitCode {
    let command = clap::Command::new("sort")
        .about("Sorts ten million random 32-bit numbers, beside the standard library");
    unriddle_bench::exit(run(&Options::parse(command, &JOBS)))
}

fn run(options: &Options) -> Result<()> {
    println!("| job | radix | sort_unstable | ratio |\n|---|---|---|---|");
    for job in JOBS.into_iter().filter(|job| options.wants(job)) {
        let (mut radix, mut standard) = (f64::INFINITY, f64::INFINITY);
        for seed in 0..options.runs {
            let times = if job == "library" { library(seed)? } else { program(options)? };
            (radix, standard) = (radix.min(times.0), standard.min(times.1));
        }
        println!("| {job} | {radix:.4} s | {standard:.4} s | {:.2}x |", standard / radix);
    }
    Ok(())
}

fn library(seed: u32) -> Result<(f64, f64)> {
    let (mut random, control) = (ChaCha8Rng::seed_from_u64(seed.into()), Control::new());
    let mut ours = Vec::from_iter((0..SIZE).map(|_| random.next_u32()));
    let mut theirs = ours.clone();
    let start = Instant::now();
    lab::sort(&mut ours, SortMethod::Radix, &mut (), &control).solved().ok_or("it was stopped")?;
    let (radix, start) = (start.elapsed().as_secs_f64(), Instant::now());
    theirs.sort_unstable();
    let standard = start.elapsed().as_secs_f64();
    agree("unriddle", &ours, &theirs)?;
    Ok((radix, standard))
}

/// The program checks each list that it has sorted.
fn program(options: &Options) -> Result<(f64, f64)> {
    let product = options.product()?;
    let mut command = Command::new(product);
    command.args(format!("lab sort --compare --algorithm radix --size {SIZE} --json").split(' '));
    let output = measure(command, "")?.stdout;
    let seconds = |method: &str| {
        let mut answers = output.lines().filter_map(|line| line.parse::<Value>().ok());
        let answer = answers.find(|answer| answer["algorithm"] == method);
        answer.and_then(|it| it["stats"]["seconds"].as_f64()).ok_or(format!("no time for {method}"))
    };
    Ok((seconds("radix")?, seconds("std-unstable")?))
}
