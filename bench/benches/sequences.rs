//! The program on counted words and permutations. It has no peer, so each answer is checked against
//! a formula.

use std::process::{Command, ExitCode};

use num_bigint::BigUint;
use serde_json::Value;
use unriddle_bench::{Options, Report, Result, agree, best_of, measure};

const PEOPLE: u64 = 10_000_000;
const POINTS: u32 = 100_000;
const JOBS: [&str; 6] = ["words", "words-mod", "josephus", "josephus-far", "rank", "unrank"];

fn main() -> ExitCode {
    let command = clap::Command::new("sequences")
        .about("Counts long words, empties a large circle, and ranks a large permutation");
    unriddle_bench::exit(run(&Options::parse(command, &JOBS)))
}

/// A job's command line, its stdin, and a field of its answer with the right value.
fn job(name: &str) -> (String, String, &'static str, Value) {
    let three = BigUint::from(3u8);
    let reversed = || Value::from_iter((1..=POINTS).rev());
    let factorial = || (1..=POINTS).product::<BigUint>().to_string();
    let words = |length| format!("words count {length} --alphabet 01234 --steps 1");
    // For an even length 2m, there are 8 × 3^(m - 1) words.
    match name {
        "words" => {
            (words("1000000"), "".into(), "count", (three.pow(499_999) * 8u8).to_string().into())
        }
        "words-mod" => {
            let (half, modulus) =
                (BigUint::from(10u8).pow(100) / 2u8, BigUint::from(1_000_000_007u32));
            let count = three.modpow(&(half - 1u8), &modulus) * 8u8 % modulus;
            (words("10^100 --mod 10^9+7"), "".into(), "count", count.to_string().into())
        }
        "rank" => ("perm rank --file -".into(), reversed().to_string(), "rank", factorial().into()),
        "unrank" => (format!("perm unrank {POINTS} -"), factorial(), "permutation", reversed()),
        _ => {
            let step = if name == "josephus" { 2 } else { 1_234_567_890_123 };
            let survivor = (1..=PEOPLE).fold(0, |place, size| (place + step) % size) + 1;
            (format!("perm josephus {PEOPLE} {step}"), "".into(), "survivor", survivor.into())
        }
    }
}

fn run(options: &Options) -> Result<()> {
    let product = options.product()?;
    let report = Report::start("peer");
    for name in JOBS.into_iter().filter(|name| options.wants(name)) {
        let (line, stdin, field, expected) = job(name);
        let best = best_of(options.runs, || {
            let mut command = Command::new(&product);
            command.args(line.split(' ')).args(["--threads", "1", "--json"]);
            measure(command, &stdin)
        })?;
        let answer: Value = serde_json::from_str(&best.stdout)?;
        agree("unriddle", &[&answer[field]], &[&expected])?;
        report.row(name, &best, None, None);
    }
    Ok(())
}
