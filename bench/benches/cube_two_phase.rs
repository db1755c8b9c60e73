//! The program on random cubes within 20 turns, beside the crate `min2phase` and rob-twophase.
//!
//! The crate runs as a child of this program, so that it has a peak memory of its own.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::{Arg, ArgAction};
use serde_json::Value;
use unriddle_bench::{Measurement, Options, Report, Result, agree, best_of, measure, path_option};

const LONGEST: u8 = 20;
const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const FIRST: &str = "first";
const COLD: &str = "thousand-cold";
const CACHED: &str = "ten-thousand";
const AS_CRATE: &str = "as-min2phase";

fn main() -> ExitCode {
    let command = clap::Command::new("cube_two_phase")
        .arg(path_option("rob", "The program of rob-twophase, to race on 10,000 cubes"))
        .arg(Arg::new(AS_CRATE).long(AS_CRATE).action(ArgAction::SetTrue).hide(true));
    unriddle_bench::exit(run(&Options::parse(command, &[FIRST, COLD, CACHED])))
}

fn run(options: &Options) -> Result<()> {
    if options.matches.get_flag(AS_CRATE) {
        for cube in std::io::stdin().lines() {
            println!("{}", min2phase::solve(&cube?, LONGEST));
        }
        return Ok(());
    }
    let product = Product(options.product()?);
    let cubes = product.random(10_000)?;
    let report = Report::start("peer");
    let cold = |cubes: &[String]| {
        best_of(options.runs, || product.solve(cubes, tempfile::tempdir()?.path(), &[]))
    };
    let by_crate = |cubes: &[String]| best_of(options.runs, || solve_by_crate(cubes));

    if options.wants(FIRST) {
        let median = |solve: &dyn Fn(&[String]) -> Result<Measurement>| -> Result<_> {
            let mut runs = cubes[..21].chunks(1).map(solve).collect::<Result<Vec<_>>>()?;
            runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
            Ok(runs.swap_remove(runs.len() / 2))
        };
        report.row(FIRST, &median(&cold)?, None, Some(&median(&by_crate)?));
    }
    if options.wants(COLD) {
        let run = cold(&cubes[..1000])?;
        report.row(COLD, &run, nodes(&run), Some(&by_crate(&cubes[..1000])?));
    }
    if options.wants(CACHED) {
        let (folder, rob) = (tempfile::tempdir()?, options.path("rob"));
        // The first run, of one cube, builds the tables of both sides.
        for (job, count, runs) in [("tables", 1, 1), (CACHED, cubes.len(), options.runs)] {
            let (cubes, folder) = (&cubes[..count], folder.path());
            let run = best_of(runs, || product.solve(cubes, folder, &["--tables", "700M"]))?;
            let peer = rob.as_ref().map(|rob| best_of(runs, || solve_by_rob(rob, cubes, folder)));
            report.row(job, &run, nodes(&run), peer.transpose()?.as_ref());
        }
    }
    Ok(())
}

struct Product(PathBuf);

impl Product {
    fn random(&self, count: usize) -> Result<Vec<String>> {
        let mut command = Command::new(&self.0);
        command.args(["cube", "random", "--seed", "1", "--count", &count.to_string()]);
        Ok(measure(command, "")?.stdout.lines().map(String::from).collect())
    }

    fn solve(&self, cubes: &[String], cache: &Path, more: &[&str]) -> Result<Measurement> {
        let mut command = Command::new(&self.0);
        command.args(["cube", "solve", "--batch", "-", "--json", "--threads", "1"]).args(more);
        command.env("UNRIDDLE_CACHE", cache);
        let run = measure(command, &cubes.join("\n"))?;
        let moves = |line: &str| {
            let mut answer: Value = serde_json::from_str(line)?;
            Ok(serde_json::from_value::<Vec<String>>(answer["moves"].take())?.join(" "))
        };
        let solutions = run.stdout.lines().map(moves).collect::<Result<Vec<_>>>()?;
        check("unriddle", cubes, solutions.iter().map(String::as_str)).map(|()| run)
    }
}

fn nodes(run: &Measurement) -> Option<u64> {
    let nodes = |line| serde_json::from_str::<Value>(line).ok()?["stats"]["nodes"].as_u64();
    run.stdout.lines().map(nodes).sum()
}

fn solve_by_crate(cubes: &[String]) -> Result<Measurement> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(format!("--{AS_CRATE}"));
    let run = measure(command, &cubes.join("\n"))?;
    check("min2phase", cubes, run.stdout.lines()).map(|()| run)
}

/// It keeps its tables in the folder where it runs, and ends each solution with `(length)`.
fn solve_by_rob(rob: &Path, cubes: &[String], folder: &Path) -> Result<Measurement> {
    let mut command = Command::new(rob);
    command.args(["-t", "1", "-m", "60000", "-l", &LONGEST.to_string()]).current_dir(folder);
    let input: String = cubes.iter().map(|cube| format!("solve {cube}\n")).collect();
    // At the end of its input it would repeat the last command.
    let run = measure(command, &(input + "end"))?;
    let solutions = run.stdout.lines().filter_map(|line| Some(line.split_once('(')?.0));
    check("rob-twophase", cubes, solutions).map(|()| run)
}

/// Solutions differ, so each is replayed, on the crate's model.
fn check<'a>(who: &str, cubes: &[String], solutions: impl Iterator<Item = &'a str>) -> Result<()> {
    let solves = |(cube, moves): (&String, &str)| {
        let moves: Vec<_> = moves.split_whitespace().collect();
        let end = min2phase::apply_moves(cube, &moves.join(" "));
        moves.len() <= LONGEST.into() && end.as_deref() == Some(SOLVED)
    };
    let solved: Vec<_> = cubes.iter().zip(solutions).map(solves).collect();
    agree(who, &solved, &vec![true; cubes.len()])
}
