//! The program on counts of paths, beside GGCount and TdZdd's `ddpaths`.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::{Arg, value_parser};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use unriddle_bench::{
    Measurement, Options, Report, Result, agree, best_of, measure, measure_any_end, path_option,
    read_tsv,
};
use unriddle_runtime::text::size;

/// Paths between opposite corners of square grids, from OEIS A007764.
const SQUARE_13: &str = "64528039343270018963357185158482118";
const SQUARE_17: &str = "68745445609149931587631563132489232824587945968099457285419306";
const SQUARE_19: &str =
    "1782112840842065129893384946652325275167838065704767655931452474605826692782532";
const SQUARE_20: &str =
    "1523344971704879993080742810319229690899454255323294555776029866737355060592877569255844";

type Job = fn(&Bench) -> Result<()>;

const JOBS: [(&str, Job); 6] = [
    ("grid", Bench::grid),
    ("threads", Bench::threads),
    ("twenty", Bench::twenty),
    ("shuffled", Bench::shuffled),
    ("recurrence", Bench::recurrence),
    ("icgca", Bench::icgca),
];

fn main() -> ExitCode {
    let seconds = Arg::new("seconds").long("seconds").value_name("N").default_value("60");
    let seconds = seconds.value_parser(value_parser!(u32).range(1..));
    let command = clap::Command::new("paths")
        .about("Each job is raced if its peer is given. In `threads`, the peer is one thread")
        .arg(path_option("ggcount", "GGCount's ggcount_single, with integers of 7 words or more"))
        .arg(path_option("ddpaths", "TdZdd's ddpaths"))
        .arg(path_option("icgca", "The ICGCA 2023 folder; its answers.tsv has file and count"))
        .arg(seconds.help("The time limit of each ICGCA instance, which is run once"));
    unriddle_bench::exit(run(Options::parse(command, &JOBS.map(|(name, _)| name))))
}

fn run(options: Options) -> Result<()> {
    let bench = Bench { product: options.product()?, report: Report::start("peer"), options };
    let mut wanted = JOBS.iter().filter(|(name, _)| bench.options.wants(name));
    wanted.try_for_each(|(name, job)| job(&bench).map_err(|e| format!("{name}: {e}").into()))
}

struct Bench {
    options: Options,
    product: PathBuf,
    report: Report,
}

impl Bench {
    fn grid(&self) -> Result<()> {
        let product = self.count(&["17x17"], "1", SQUARE_17)?;
        let peer = self.options.path("ggcount").map(|ggcount| {
            best_of(self.options.runs, || {
                let mut command = Command::new(&ggcount);
                // Its size counts edges.
                command.args(["-q", "16"]);
                let run = measure(command, "")?;
                agree("GGCount", &[run.stdout.trim()], &[SQUARE_17]).map(|()| run)
            })
        });
        self.report.row("grid", &product, None, peer.transpose()?.as_ref());
        Ok(())
    }

    fn threads(&self) -> Result<()> {
        let two = self.count(&["19x19"], "2", SQUARE_19)?;
        let one = self.count(&["19x19"], "1", SQUARE_19)?;
        self.report.row("threads", &two, None, Some(&one));
        Ok(())
    }

    fn twenty(&self) -> Result<()> {
        self.report.row("twenty", &self.count(&["20x20"], "2", SQUARE_20)?, None, None);
        Ok(())
    }

    fn shuffled(&self) -> Result<()> {
        let (edges, [from, to]) = shuffled_edges(13);
        let file = tempfile::NamedTempFile::with_suffix(".txt")?;
        std::fs::write(&file, edges)?;
        let path = file.path().to_string_lossy();
        let product = self.count(&[&path, "--from", &from, "--to", &to], "1", SQUARE_13)?;
        let peer = self.options.path("ddpaths").map(|ddpaths| {
            best_of(self.options.runs, || {
                let mut command = Command::new(&ddpaths);
                // Its paths join the first vertex to the last. Its first count is rounded.
                command.args(["-count", "-"]);
                let run = measure(command, &adjacency_by_rows(13))?;
                let tail = run.stderr.rsplit_once("#solution = ").map(|(_, tail)| tail);
                let found = tail.and_then(|tail| tail.split_whitespace().next());
                agree("ddpaths", found.as_slice(), &[SQUARE_13]).map(|()| run)
            })
        });
        self.report.row("shuffled", &product, None, peer.transpose()?.as_ref());
        Ok(())
    }

    fn recurrence(&self) -> Result<()> {
        let seven = best_of(self.options.runs, || {
            let run = measure(self.product(&["recurrence", "7"], "1"), "")?;
            let answer: Value = serde_json::from_str(&run.stdout)?;
            let square = answer["initial"][6].as_str();
            agree("unriddle", square.as_slice(), &["575780564"]).map(|()| run)
        })?;
        self.report.row("recurrence 7", &seven, None, None);

        let expected = last_digits_of_three_rows(1_000_000);
        let long = best_of(self.options.runs, || {
            let run = measure(self.product(&["count", "3x1000000"], "1"), "")?;
            let count = count_in(&run).unwrap_or_default();
            let tail = count.get(count.len().saturating_sub(expected.len())..);
            agree("unriddle", tail.as_slice(), &[&expected]).map(|()| run)
        })?;
        self.report.row("3x1000000", &long, None, None);
        Ok(())
    }

    fn icgca(&self) -> Result<()> {
        let Some(folder) = self.options.path("icgca") else {
            eprintln!("icgca is skipped, for want of --icgca");
            return Ok(());
        };
        let instances = read_tsv(&folder.join("answers.tsv"), ["file", "count"])?;
        let mut outcomes = Vec::new();
        println!();
        for [file, expected] in &instances {
            let (outcome, run) = self.instance(&folder.join(file), expected)?;
            let note = match outcome {
                Outcome::Unchecked | Outcome::Wrong => count_in(&run).unwrap_or_default(),
                Outcome::Failed => format!("{} {}", run.status, run.stdout.trim()),
                Outcome::Solved | Outcome::Stopped => String::new(),
            };
            let (seconds, memory) = (run.seconds, size(run.peak_bytes));
            println!("{file}\t{outcome:?}\t{seconds:.2} s\t{memory}\t{note}");
            outcomes.push(outcome);
        }
        let total = |kind| outcomes.iter().filter(|&&outcome| outcome == kind).count();
        let [unchecked, wrong, failed] =
            [Outcome::Unchecked, Outcome::Wrong, Outcome::Failed].map(total);
        let (solved, all) = (total(Outcome::Solved) + unchecked, outcomes.len());
        println!(
            "{solved} of {all} solved ({unchecked} unchecked), {wrong} wrong, {failed} failed"
        );
        if wrong + failed == 0 { Ok(()) } else { Err("a count was wrong or a run failed".into()) }
    }

    fn instance(&self, file: &Path, expected: &str) -> Result<(Outcome, Measurement)> {
        let seconds = *self.options.matches.get_one::<u32>("seconds").ok_or("no --seconds")?;
        let mut command = self.product(&["count", "--time-limit", &format!("{seconds}s")], "2");
        command.arg(file);
        let run = measure_any_end(command, "")?;
        let outcome = match (run.status.code(), count_in(&run)) {
            (Some(0), Some(count)) if expected != "?" && count != expected => Outcome::Wrong,
            (Some(0), Some(_)) if run.seconds > f64::from(seconds) => Outcome::Stopped,
            (Some(0), Some(_)) if expected == "?" => Outcome::Unchecked,
            (Some(0), Some(_)) => Outcome::Solved,
            (Some(3), _) => Outcome::Stopped,
            _ => Outcome::Failed,
        };
        Ok((outcome, run))
    }

    fn count(&self, arguments: &[&str], threads: &str, expected: &str) -> Result<Measurement> {
        best_of(self.options.runs, || {
            let run = measure(
                self.product(&[&["count", "--device", "cpu"], arguments].concat(), threads),
                "",
            )?;
            agree("unriddle", count_in(&run).as_deref().as_slice(), &[expected]).map(|()| run)
        })
    }

    fn product(&self, arguments: &[&str], threads: &str) -> Command {
        let mut command = Command::new(&self.product);
        command.arg("paths").args(arguments).args(["--json", "--threads", threads]);
        command
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Solved,
    /// Answered in time, where no count is known.
    Unchecked,
    /// Stopped by a limit, or answered late.
    Stopped,
    Wrong,
    Failed,
}

fn count_in(run: &Measurement) -> Option<String> {
    Some(serde_json::from_str::<Value>(&run.stdout).ok()?["count"].as_str()?.into())
}

/// The vertices to the right and below, in a square grid numbered by rows from 0.
fn later_neighbours(vertex: usize, side: usize) -> impl Iterator<Item = usize> {
    let right = (vertex % side + 1 < side).then_some(vertex + 1);
    right.into_iter().chain((vertex / side + 1 < side).then_some(vertex + side))
}

/// A grid whose names, edges and directions are shuffled, and two opposite corners.
fn shuffled_edges(side: usize) -> (String, [String; 2]) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut names: Vec<_> = (0..side * side).map(|number| format!("v{number}")).collect();
    names.shuffle(&mut rng);
    let mut lines = Vec::new();
    for vertex in 0..names.len() {
        for next in later_neighbours(vertex, side) {
            let (a, b) = if rng.random() { (vertex, next) } else { (next, vertex) };
            lines.push(format!("{} {}\n", names[a], names[b]));
        }
    }
    lines.shuffle(&mut rng);
    (lines.concat(), [0, names.len() - 1].map(|corner| names[corner].clone()))
}

/// Line n lists neighbours of vertex n, from 1.
fn adjacency_by_rows(side: usize) -> String {
    let line = |vertex| {
        let numbers = later_neighbours(vertex, side).map(|next| (next + 1).to_string());
        numbers.collect::<Vec<_>>().join(" ") + "\n"
    };
    (0..side * side).map(line).collect()
}

/// By the known recurrence, one column at a time.
fn last_digits_of_three_rows(cols: usize) -> String {
    let step = |[a, b, c, d]: [i64; 4], _| {
        [b, c, d, (4 * d - 3 * c + 2 * b + a).rem_euclid(10i64.pow(17))]
    };
    format!("{:017}", (1..cols).fold([1, 4, 12, 38], step)[0])
}
