//! The program on a batch of sudokus, beside Knuth's SSXCC and tdoku.

use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode};

use unriddle_bench::{
    Measurement, Options, Report, Result, agree, best_of, measure, measure_any_end, path_option,
};

const PUZZLES: usize = 10_000;

fn main() -> ExitCode {
    let command = clap::Command::new("sudoku")
        .about("Solves 10,000 puzzles, with uniqueness. In `threads`, the peer is one thread")
        .arg(path_option("puzzles", "A file of 9x9 puzzles, one a line, each with one solution"))
        .arg(path_option("ssxcc", "Knuth's SSXCC"))
        .arg(path_option("sudoku-dlx", "Knuth's SUDOKU-DLX, which poses each puzzle for SSXCC"))
        .arg(path_option("tdoku", "tdoku's example/solve.c, built"));
    unriddle_bench::exit(run(&Options::parse(command, &["ssxcc", "tdoku", "threads"])))
}

fn run(options: &Options) -> Result<()> {
    let product = &options.product()?;
    let text = std::fs::read(options.path("puzzles").ok_or("give --puzzles")?)?;
    let text = String::from_utf8_lossy(&text);
    let is_puzzle =
        |line: &&str| line.len() == 81 && line.bytes().all(|it| b".0123456789".contains(&it));
    let puzzles = text.lines().filter(is_puzzle).take(PUZZLES).map(|line| line.replace('0', "."));
    let puzzles = Vec::from_iter(puzzles);
    if puzzles.len() < PUZZLES {
        return Err(format!("the file has {} puzzles, and not {PUZZLES}", puzzles.len()).into());
    }
    let (mut file, batch) = (tempfile::NamedTempFile::new()?, puzzles.join("\n") + "\n");
    file.write_all(batch.as_bytes())?;

    let report = Report::start("peer");
    let one = best_of(options.runs, || solve(product, file.path(), "1"))?;
    report.row("one thread", &one, None, None);
    if let Some(peer) = options.path("ssxcc").filter(|_| options.wants("ssxcc")) {
        let poser = options.path("sudoku-dlx").ok_or("--ssxcc needs --sudoku-dlx")?;
        report.row("SSXCC's search", &one, None, Some(&ssxcc(&peer, &poser, &puzzles)?));
    }
    if let Some(peer) = options.path("tdoku").filter(|_| options.wants("tdoku")) {
        report.row(
            "tdoku",
            &one,
            None,
            Some(&best_of(options.runs, || tdoku(&peer, &batch, &one))?),
        );
    }
    if options.wants("threads") {
        let two = best_of(options.runs, || solve(product, file.path(), "2"))?;
        agree("two threads", &grids(&two), &grids(&one))?;
        report.row("two threads", &two, None, Some(&one));
    }
    Ok(())
}

/// Of the puzzles that are proved to have one solution.
fn grids(run: &Measurement) -> Vec<&str> {
    run.stdout.lines().filter_map(|line| line.strip_suffix(" unique")?.get(..81)).collect()
}

fn solve(product: &Path, file: &Path, threads: &str) -> Result<Measurement> {
    let mut command = Command::new(product);
    command.args(["sudoku", "solve", "--threads", threads, "--batch"]).arg(file);
    let run = measure(command, "")?;
    agree("unriddle", &[grids(&run).len()], &[PUZZLES]).map(|()| run)
}

/// SSXCC takes one problem a process. Its search time is what a whole run takes beyond one that
/// stops at its first node, summed over the puzzles. The stop writes a line, so this errs low.
fn ssxcc(peer: &Path, poser: &Path, puzzles: &[String]) -> Result<Measurement> {
    let (mut seconds, mut last) = (0.0, None);
    for puzzle in puzzles {
        let rows = String::from_iter((0..9).flat_map(|row| [&puzzle[9 * row..][..9], "\n"]));
        let problem = measure_any_end(Command::new(poser), &rows)?.stdout;
        let run = |arguments: &[&str]| {
            let mut command = Command::new(peer);
            command.args(arguments);
            measure(command, &problem)
        };
        // The first run after another program is slower, and would count against the search.
        run(&["T0"])?;
        let (setup, whole) = (run(&["T0"])?, run(&[])?);
        let count = whole.stderr.split_whitespace().skip_while(|&word| word != "Altogether").nth(1);
        agree("SSXCC", &[count], &[Some("1")])?;
        seconds += whole.seconds - setup.seconds;
        last = Some(whole);
    }
    Ok(Measurement { seconds, ..last.ok_or("there is no puzzle")? })
}

/// Its example searches twice: up to a second solution, and then for the first.
fn tdoku(peer: &Path, batch: &str, product: &Measurement) -> Result<Measurement> {
    let mut command = Command::new(peer);
    command.arg("2");
    let run = measure(command, batch)?;
    let found =
        Vec::from_iter(run.stdout.lines().filter_map(|line| Some(line.split_once(":1:")?.1)));
    agree("tdoku", &found, &grids(product))?;
    Ok(run)
}
