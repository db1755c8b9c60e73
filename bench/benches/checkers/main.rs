//! Checkers: perft beside dctl, the endgame databases, and matches against other programs.

mod contest;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use clap::{Arg, value_parser};
use serde_json::Value;
use unriddle_bench::{Measurement, Options, Report, Result, agree, best_of, measure, path_option};

/// A job's name, its arguments, and its count from Aart Bik's perft table if it is one.
const JOBS: [(&str, &str, Option<&str>); 5] = [
    ("perft", "checkers perft 12 --no-hash --threads 1", Some("388623673")),
    ("hashed", "checkers perft 16 --threads 2", Some("165629569428")),
    ("four", "tables build checkers 4 --threads 1", None),
    ("five", "tables build checkers 5 --threads 2", None),
    ("six", "tables build checkers 6 --threads 2", None),
];

fn main() -> ExitCode {
    let number = |name, default| {
        Arg::new(name).long(name).value_parser(value_parser!(u32)).default_value(default)
    };
    let command = clap::Command::new("checkers")
        .about("Counts games, builds endgame databases, and plays matches")
        .arg(path_option(
            "dctl",
            "A program that prints dctl's perft for the depth that it is given",
        ))
        .arg(path_option("opponent", "A program that plays as checkers/contest.rs describes"))
        .arg(number("games", "100").help("The games of the match"))
        .arg(number("milliseconds", "20").help("The time for a move"))
        .arg(number("pieces", "4").help("The most pieces of our databases in the match"));
    let mut jobs = JOBS.map(|job| job.0).to_vec();
    jobs.push("match");
    unriddle_bench::exit(run(&Options::parse(command, &jobs)))
}

fn run(options: &Options) -> Result<()> {
    let report = Report::start("dctl");
    for (name, arguments, count) in JOBS.into_iter().filter(|job| options.wants(job.0)) {
        let product = options.product()?;
        let best = best_of(options.runs, || with_empty_cache(&product, arguments))?;
        let answer: Value = serde_json::from_str(&best.stdout)?;
        agree("unriddle", &[answer["count"].as_str()], &[count])?;
        let peer = options.path("dctl").filter(|_| name == "perft").map(|dctl| {
            best_of(options.runs, || {
                let mut command = Command::new(&dctl);
                command.arg("12");
                measure(command, "")
            })
        });
        let peer = peer.transpose()?;
        if let Some(peer) = &peer {
            agree("dctl", &[Some(peer.stdout.trim())], &[count])?;
        }
        report.row(name, &best, answer["stats"]["nodes"].as_u64(), peer.as_ref());
    }
    if let Some(opponent) = options.path("opponent").filter(|_| options.wants("match")) {
        let number = |name| options.matches.get_one::<u32>(name).copied().unwrap_or_default();
        let time = Duration::from_millis(number("milliseconds").into());
        let terms =
            contest::Terms { games: number("games") as usize, time, pieces: number("pieces") };
        println!("{}", contest::play(&opponent, &terms)?);
    }
    Ok(())
}

fn with_empty_cache(product: &Path, arguments: &str) -> Result<Measurement> {
    let (cache, mut command) = (tempfile::tempdir()?, Command::new(product));
    command.args(arguments.split(' ')).arg("--json").env("UNRIDDLE_CACHE", cache.path());
    measure(command, "")
}
