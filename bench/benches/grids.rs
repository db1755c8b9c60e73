//! Whole processes on one thread: 4000x4000 mazes beside the `pathfinding` crate, and Klotski.
//!
//! The peer's side is this executable, started again with `--maze`. It keeps the file's bytes as
//! its grid, and is credited with the faster of breadth-first search and A*.

use std::path::Path;
use std::process::{Command, ExitCode};

use pathfinding::prelude::{astar, bfs};
use serde_json::Value;
use unriddle_bench::{Measurement, Options, Report, Result, agree, best_of, measure, path_option};

const MAZES: [(&str, &[&str]); 3] =
    [("perfect", &[]), ("walls-20", &["--walls", "20"]), ("walls-35", &["--walls", "35"])];
const KLOTSKI: [(&str, u64); 3] = [("step", 116), ("slide", 90), ("piece", 81)];

fn main() -> ExitCode {
    let command = clap::Command::new("grids")
        .arg(path_option("maze", "Be the peer on this maze").hide(true))
        .arg(clap::Arg::new("method").long("method").hide(true));
    let options =
        Options::parse(command, &["perfect", "walls-20", "walls-35", "klotski", "engine"]);
    unriddle_bench::exit(match options.path("maze") {
        Some(maze) => peer(&maze, options.matches.get_one::<String>("method")),
        None => race(&options),
    })
}

fn race(options: &Options) -> Result<()> {
    let product = options.product()?;
    let unriddle = |arguments: &[&str]| {
        let mut command = Command::new(&product);
        command.args(arguments).args(["--threads", "1"]);
        command
    };
    let solve = |arguments: &[&str]| -> Result<(Measurement, Option<u64>, Option<u64>)> {
        let run =
            best_of(options.runs, || measure(unriddle(&[arguments, &["--json"]].concat()), ""))?;
        let answer: Value = serde_json::from_str(&run.stdout)?;
        Ok((run, answer["length"].as_u64(), answer["stats"]["nodes"].as_u64()))
    };
    let report = Report::start("pathfinding");
    for (job, walls) in MAZES.into_iter().filter(|(job, _)| options.wants(job)) {
        let file = tempfile::NamedTempFile::new()?;
        let random = [&["maze", "random", "4000x4000", "--seed", "1"], walls].concat();
        std::fs::write(&file, measure(unriddle(&random), "")?.stdout.replace('/', "\n"))?;
        let path = file.path().to_str().ok_or("the temporary folder's name is not text")?;
        let (ours, length, nodes) = solve(&["maze", "solve", path])?;
        let mut peers = Vec::new();
        for method in ["bfs", "astar"] {
            let run = best_of(options.runs, || {
                let mut command = Command::new(std::env::current_exe()?);
                command.args(["--maze", path, "--method", method]);
                measure(command, "")
            })?;
            agree(method, &[run.stdout.trim().parse().ok()], &[length])?;
            peers.push(run);
        }
        report.row(job, &ours, nodes, peers.iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)));
    }
    for (metric, expected) in KLOTSKI.into_iter().filter(|_| options.wants("klotski")) {
        let (board, goal) = ("ABBC/ABBC/DEEF/DGHF/I..J", "..../..../..../.BB./.BB.");
        let (run, length, nodes) =
            solve(&["blocks", "solve", board, "--goal", goal, "--metric", metric])?;
        agree("unriddle", &[length], &[Some(expected)])?;
        report.row(&format!("klotski {metric}"), &run, nodes, None);
    }
    if options.wants("engine") {
        // The kernels beside their twin, which is the engine's A* on the plain model.
        let (report, file) = (Report::start("engine"), tempfile::NamedTempFile::new()?);
        let random = ["maze", "random", "2000x2000", "--seed", "1", "--walls", "35"];
        std::fs::write(&file, measure(unriddle(&random), "")?.stdout.replace('/', "\n"))?;
        let path = &file.path().to_string_lossy();
        for directions in ["4", "8"] {
            let [ours, twin] = ["auto", "astar"].map(|algorithm| {
                solve(&[
                    "maze",
                    "solve",
                    path,
                    "--directions",
                    directions,
                    "--algorithm",
                    algorithm,
                ])
            });
            let ((ours, length, nodes), (twin, its_length, _)) = (ours?, twin?);
            agree("the engine", &[its_length], &[length])?;
            report.row(&format!("{directions} directions"), &ours, nodes, Some(&twin));
        }
    }
    Ok(())
}

/// Prints the length of a shortest route from the first byte to the `E`.
fn peer(path: &Path, method: Option<&String>) -> Result<()> {
    let cells = std::fs::read(path)?;
    let pitch = 1 + cells.iter().position(|&byte| byte == b'\n').ok_or("no rows")? as u32;
    let end = cells.iter().rposition(|&byte| byte == b'E').ok_or("no end")? as u32;
    let around = |&at: &u32| {
        let all = [at.wrapping_sub(pitch), at + pitch, at.wrapping_sub(1), at + 1].into_iter();
        all.filter(|&next| cells.get(next as usize).is_some_and(|byte| !b"#\n".contains(byte)))
    };
    let distance =
        |at: &u32| (at / pitch).abs_diff(end / pitch) + (at % pitch).abs_diff(end % pitch);
    let route = match method.map(String::as_str) {
        Some("bfs") => bfs(&0, around, |&at| at == end),
        _ => astar(&0, |at| around(at).map(|next| (next, 1)), distance, |&at| at == end)
            .map(|(route, _)| route),
    };
    println!("{}", route.ok_or("no route")?.len() - 1);
    Ok(())
}
