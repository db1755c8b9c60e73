//! The program on sliding puzzles, beside `slidy-cli`.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Arg;
use serde_json::Value;
use unriddle_bench::{
    Measurement, Options, Report, Result, agree, best_of, measure, path_option, read_tsv,
};

#[derive(Clone, Copy, PartialEq)]
enum Cache {
    /// Each run starts with none, and gives no `--tables`.
    Empty,
    /// An unmeasured run of the first board fills it, at the benchmark's `--tables`.
    Filled,
    /// The same at a fixed size, for node counts that can be compared.
    FilledTo(&'static str),
}

struct Job {
    name: &'static str,
    /// The option that names the boards.
    file: &'static str,
    /// Empty for all.
    ids: &'static [&'static str],
    goal: &'static str,
    threads: &'static str,
    cache: Cache,
    raced: bool,
}

const KORF: Job = Job {
    name: "korf-cold",
    file: "korf",
    ids: &[],
    goal: "first",
    threads: "1",
    cache: Cache::Empty,
    raced: true,
};

/// `slidy-cli` is too slow to race on the last two.
const JOBS: [Job; 6] = [
    KORF,
    Job { name: "korf-cached", cache: Cache::Filled, ..KORF },
    Job { name: "korf-nodes", cache: Cache::FilledTo("2G"), raced: false, ..KORF },
    Job { name: "korf-12", ids: &["12"], ..KORF },
    Job {
        name: "eighty",
        file: "eighty",
        goal: "last",
        cache: Cache::Filled,
        raced: false,
        ..KORF
    },
    Job {
        name: "twenty-four",
        file: "twenty-four",
        ids: &["1", "2", "3", "4", "5", "6", "13", "22", "28", "30"],
        threads: "2",
        cache: Cache::Filled,
        raced: false,
        ..KORF
    },
];
const CENSUS: &str = "census";

fn main() -> ExitCode {
    let tables = Arg::new("tables").long("tables").value_name("SIZE").default_value("8G");
    let command = clap::Command::new("slide")
        .about("Each job runs if its boards are given, as a TSV with columns id, board and length")
        .arg(path_option("korf", "Korf's 100 boards, whose goal has the blank first"))
        .arg(path_option("eighty", "The 17 boards of 80 moves, whose goal has the blank last"))
        .arg(path_option("twenty-four", "Korf and Felner's 24-puzzles, with the blank first"))
        .arg(path_option("slidy", "The program of slidy-cli, to race on Korf's boards"))
        .arg(path_option("earlier", "An earlier unriddle, to race on the 24-puzzles"))
        .arg(tables.help("The size of the tables for the jobs that find them cached"));
    let names: Vec<_> = JOBS.iter().map(|job| job.name).chain([CENSUS]).collect();
    unriddle_bench::exit(run(Options::parse(command, &names)))
}

fn run(options: Options) -> Result<()> {
    let bench = Bench {
        product: options.product()?,
        cache: tempfile::tempdir()?,
        report: Report::start("peer"),
        options,
    };
    for job in JOBS.iter().filter(|job| bench.options.wants(job.name)) {
        match bench.options.path(job.file) {
            Some(file) => bench.solve(job, &file).map_err(|e| format!("{}: {e}", job.name))?,
            None => eprintln!("{} is skipped, for want of --{}", job.name, job.file),
        }
    }
    if bench.options.wants(CENSUS) { bench.census() } else { Ok(()) }
}

struct Bench {
    options: Options,
    product: PathBuf,
    /// Shared by the jobs that run with tables cached, so that each table is built once.
    cache: tempfile::TempDir,
    report: Report,
}

impl Bench {
    fn solve(&self, job: &Job, file: &Path) -> Result<()> {
        let (boards, lengths) = instances(file, job.ids)?;
        let tables = match job.cache {
            Cache::Empty => None,
            Cache::Filled => self.options.matches.get_one::<String>("tables").map(String::as_str),
            Cache::FilledTo(size) => Some(size),
        };
        let unriddle = |program: &Path| {
            self.timed(job.cache, boards.len(), |cache, count| {
                let mut command = command(program, cache, job.threads);
                command.args(["slide", "solve", "--batch", "-", "--goal", job.goal]);
                command.args(tables.iter().flat_map(|size| ["--tables", size]));
                let run = measure(command, &boards[..count].join("\n"))?;
                let proved = |answer: &Value| {
                    answer["length"]
                        .as_u64()
                        .filter(|_| answer["optimal"] == true)
                        .unwrap_or(u64::MAX)
                };
                let found: Vec<_> = answers(&run)?.iter().map(proved).collect();
                agree("unriddle", &found, &lengths[..count]).map(|()| run)
            })
        };
        let slidy = |program: PathBuf| {
            self.timed(job.cache, boards.len(), |cache, count| {
                let mut command = Command::new(&program);
                command
                    .args(["solve", "--verbose"])
                    .env("XDG_CACHE_HOME", cache)
                    .env("HOME", cache);
                let input = boards[..count].iter().map(|board| blank_last(board));
                let run = measure(command, &input.collect::<Result<String>>()?)?;
                let length = |line: &str| line.strip_suffix(" moves")?.parse().ok();
                let found: Vec<u64> = run.stdout.lines().filter_map(length).collect();
                agree("slidy-cli", &found, &lengths[..count]).map(|()| run)
            })
        };
        let product = unriddle(&self.product)?;
        let peer = match job.file {
            "twenty-four" => self.options.path("earlier").map(|program| unriddle(&program)),
            _ => self.options.path("slidy").filter(|_| job.raced).map(slidy),
        };
        let nodes = answers(&product)?.iter().map(|it| it["stats"]["nodes"].as_u64()).sum();
        self.report.row(job.name, &product, nodes, peer.transpose()?.as_ref());
        Ok(())
    }

    fn timed(
        &self,
        cache: Cache,
        boards: usize,
        run: impl Fn(&Path, usize) -> Result<Measurement>,
    ) -> Result<Measurement> {
        if cache == Cache::Empty {
            return best_of(self.options.runs, || run(tempfile::tempdir()?.path(), boards));
        }
        run(self.cache.path(), 1)?;
        best_of(self.options.runs, || run(self.cache.path(), boards))
    }

    fn census(&self) -> Result<()> {
        let run = best_of(self.options.runs, || {
            let cache = tempfile::tempdir()?;
            let mut command = command(&self.product, cache.path(), "2");
            command.args(["slide", "census", "3x4"]);
            let run = measure(command, "")?;
            let answer: Value = serde_json::from_str(&run.stdout)?;
            let depths = answer["depths"].as_array().ok_or("the census has no depths")?;
            let states = depths.iter().filter_map(|it| it.as_str()?.parse::<u64>().ok()).sum();
            // Half of the 12! boards can be reached, and the farthest take 53 moves.
            let expected = [(1..=12).product::<u64>() / 2, 54];
            agree("the census", &[states, depths.len() as u64], &expected).map(|()| run)
        })?;
        self.report.row(CENSUS, &run, None, None);
        Ok(())
    }
}

fn command(program: &Path, cache: &Path, threads: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["--json", "--threads", threads]).env("UNRIDDLE_CACHE", cache);
    command
}

fn instances(file: &Path, ids: &[&str]) -> Result<(Vec<String>, Vec<u64>)> {
    let mut rows = read_tsv(file, ["id", "board", "length"])?;
    rows.retain(|[id, ..]| ids.is_empty() || ids.contains(&id.as_str()));
    if rows.len() < ids.len().max(1) {
        return Err(format!("{} lacks some of the boards {ids:?}", file.display()).into());
    }
    rows.into_iter().map(|[_, board, length]| Ok((board, length.parse::<u64>()?))).collect()
}

fn answers(run: &Measurement) -> serde_json::Result<Vec<Value>> {
    run.stdout.lines().map(serde_json::from_str).collect()
}

/// The same 15-puzzle for the goal with the blank last: turned half round, and renumbered.
fn blank_last(board: &str) -> Result<String> {
    let renumbered = |tile: &str| Ok((16 - tile.parse::<i32>()?) % 16);
    let tiles = board.split_whitespace().rev().map(renumbered).collect::<Result<Vec<_>>>()?;
    let row = |row: &[i32]| row.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
    Ok(tiles.chunks(4).map(row).collect::<Vec<_>>().join("/") + "\n")
}
