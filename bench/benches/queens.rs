//! The program on n queens, beside Kluev's counter.

use std::path::Path;
use std::process::{Command, ExitCode};

use clap::{Arg, ArgAction};
use serde_json::Value;
use unriddle_bench::{Measurement, Options, Report, Result, agree, best_of, measure};

/// From OEIS A000170.
const COUNTS: [(&str, &str); 3] = [("17", "95815104"), ("18", "666090624"), ("19", "4968057848")];
const TEN_MILLION: usize = 10_000_000;

fn main() -> ExitCode {
    let kluev = Arg::new("kluev").long("kluev").value_name("N=PATH").action(ArgAction::Append);
    let command = clap::Command::new("queens")
        .about("Each size is raced if its peer is given. In `threads`, the peer is one thread")
        .arg(kluev.help("Kluev's counter, built for N queens; once for each size"));
    unriddle_bench::exit(run(&Options::parse(command, &["17", "18", "19", "threads", "solve"])))
}

fn run(options: &Options) -> Result<()> {
    let product = options.product()?;
    let queens = |arguments: &[&str]| {
        let mut command = Command::new(&product);
        command.arg("queens").args(arguments).arg("--json");
        measure(command, "")
    };
    let count = |(size, expected): (&str, &str), threads: &str| {
        best_of(options.runs, || {
            let run = queens(&["count", size, "--threads", threads, "--device", "cpu"])?;
            let answer: Value = serde_json::from_str(&run.stdout)?;
            agree("unriddle", answer["count"].as_str().as_slice(), &[expected]).map(|()| run)
        })
    };

    let report = Report::start("peer");
    for (size, expected) in COUNTS.into_iter().filter(|(size, _)| options.wants(size)) {
        let mut peers = options.matches.get_many::<String>("kluev").into_iter().flatten();
        let peer = peers.find_map(|peer| peer.strip_prefix(size)?.strip_prefix('='));
        let peer = peer.map(|path| best_of(options.runs, || kluev(path, expected))).transpose()?;
        report.row(size, &count((size, expected), "1")?, None, peer.as_ref());
    }
    if options.wants("threads") {
        report.row("threads", &count(COUNTS[1], "2")?, None, Some(&count(COUNTS[1], "1")?));
    }
    if options.wants("solve") {
        let run = best_of(options.runs, || queens(&["solve", &TEN_MILLION.to_string()]))?;
        let answer: Value = serde_json::from_str(&run.stdout)?;
        agree("unriddle", &[answer["rows"].as_array().map(Vec::len)], &[Some(TEN_MILLION)])?;
        report.row("solve", &run, None, None);
    }
    Ok(())
}

fn kluev(path: &str, expected: &str) -> Result<Measurement> {
    let mut command = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path));
    // Its one argument is the number of threads.
    command.arg("1");
    let run = measure(command, "")?;
    let tail = run.stdout.rsplit_once("Result:").map(|(_, tail)| tail);
    let found = tail.and_then(|tail| tail.split_whitespace().next());
    agree("Kluev's counter", found.as_slice(), &[expected]).map(|()| run)
}
