//! The program's counts on a GPU, beside the processor and Yao and Li's counter of queens.

use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure, path_option};

/// A family, a size, and the last digits of its count, from OEIS A000170 and A007764.
const COUNTS: [(&str, &str, &str); 9] = [
    ("queens", "19", "4968057848"),
    ("queens", "20", "39029188884"),
    ("queens", "21", "314666222712"),
    ("queens", "22", "2691008701644"),
    ("paths", "20x20", "592877569255844"),
    ("paths", "21x21", "704472064940398"),
    ("paths", "22x22", "246021316463868"),
    ("paths", "23x23", "271171404439792"),
    ("paths", "24x24", "513482933945720"),
];
/// The others take the processor minutes.
const RACED_ON_PROCESSOR: [&str; 2] = ["20", "20x20"];

fn main() -> ExitCode {
    let command = clap::Command::new("gpu")
        .about("The peer is the processor for 20 and 20x20, and Yao and Li's counter for 21")
        .arg(path_option("yao-li", "The program of ygch/n_queens, in its configuration 3"));
    unriddle_bench::exit(run(&Options::parse(command, &COUNTS.map(|it| it.1))))
}

fn run(options: &Options) -> Result<()> {
    let (product, report) = (options.product()?, Report::start("peer"));
    for (family, size, ending) in COUNTS.into_iter().filter(|it| options.wants(it.1)) {
        let count = |device| {
            best_of(options.runs, || {
                let mut command = Command::new(&product);
                command.args([family, "count", size, "--json", "--device", device]);
                let run = measure(command, "")?;
                let answer: Value = serde_json::from_str(&run.stdout)?;
                let count = answer["count"].as_str().unwrap_or_default();
                let found = &count[count.len().saturating_sub(ending.len())..];
                agree("unriddle", &[found], &[ending]).map(|()| run)
            })
        };
        let peer = match options.path("yao-li").filter(|_| size == "21") {
            Some(path) => Some(best_of(options.runs, || {
                let mut command = Command::new(&path);
                // Its manual advises placing five rows beforehand.
                command.args([size, "5"]);
                let run = measure(command, "")?;
                let tail = run.stdout.rsplit_once("queens result ").map(|(_, tail)| tail);
                let found = tail.and_then(|tail| tail.split(',').next());
                agree("Yao and Li's counter", found.as_slice(), &[ending]).map(|()| run)
            })),
            None => RACED_ON_PROCESSOR.contains(&size).then(|| count("cpu")),
        };
        report.row(&format!("{family} {size}"), &count("gpu")?, None, peer.transpose()?.as_ref());
    }
    Ok(())
}
