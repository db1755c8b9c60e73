//! The program on counts of exact covers, beside Knuth's SSXCC.

use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{
    Measurement, Options, Report, Result, agree, best_of, measure, path_option, read_tsv,
};

fn main() -> ExitCode {
    let command = clap::Command::new("cover")
        .about("Counts the covers of each file. In `threads` and `listing`, the peer is one thread")
        .arg(path_option("dlx", "A folder of DLX files; its answers.tsv has file and count"))
        .arg(path_option("ssxcc", "Knuth's SSXCC, or his SSMCC for files with multiplicities"));
    unriddle_bench::exit(run(&Options::parse(command, &["files", "threads", "listing"])))
}

fn run(options: &Options) -> Result<()> {
    let product = &options.product()?;
    let folder = options.path("dlx").ok_or("give --dlx")?;
    let (report, mut ratios) = (Report::start("peer"), Vec::new());
    for [name, expected] in read_tsv(&folder.join("answers.tsv"), ["file", "count"])? {
        let (file, job) = (&folder.join(&name), name.trim_end_matches(".dlx"));
        let one = best_of(options.runs, || count(product, file, "1", &expected))?;
        if options.wants("files") {
            let race = |peer: &Path| best_of(options.runs, || ssxcc(peer, file, &expected));
            let peer = options.path("ssxcc").as_deref().map(race).transpose()?;
            let nodes = serde_json::from_str::<Value>(&one.stdout)?["stats"]["nodes"].as_u64();
            report.row(job, &one, nodes, peer.as_ref());
            ratios.extend(peer.map(|peer| peer.seconds / one.seconds));
        }
        if options.wants("threads") {
            let two = best_of(options.runs, || count(product, file, "2", &expected))?;
            report.row("  two threads", &two, None, Some(&one));
        }
        if options.wants("listing") {
            let one = best_of(options.runs, || list(product, file, "1", &expected))?;
            let two = best_of(options.runs, || list(product, file, "2", &expected))?;
            agree("two threads", &[&two.stdout], &[&one.stdout])?;
            report.row(&format!("{job}, listed on two threads"), &two, None, Some(&one));
        }
    }
    if !ratios.is_empty() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("\nGeometric mean beside SSXCC: {mean:.1}x");
    }
    Ok(())
}

fn count(product: &Path, file: &Path, threads: &str, expected: &str) -> Result<Measurement> {
    let mut command = Command::new(product);
    command.args(["cover", "count", "--json", "--threads", threads, "--file"]).arg(file);
    let run = measure(command, "")?;
    let answer: Value = serde_json::from_str(&run.stdout)?;
    agree("unriddle", &[answer["count"].as_str()], &[Some(expected)]).map(|()| run)
}

fn list(product: &Path, file: &Path, threads: &str, expected: &str) -> Result<Measurement> {
    let mut command = Command::new(product);
    command.args(["cover", "list", "--threads", threads, "--file"]).arg(file);
    let run = measure(command, "")?;
    agree("unriddle", &[&*run.stdout.lines().count().to_string()], &[expected]).map(|()| run)
}

fn ssxcc(peer: &Path, file: &Path, expected: &str) -> Result<Measurement> {
    let run = measure(Command::new(peer), &std::fs::read_to_string(file)?)?;
    let count = run.stderr.split_whitespace().skip_while(|&word| word != "Altogether").nth(1);
    agree("SSXCC", &[count], &[Some(expected)]).map(|()| run)
}
