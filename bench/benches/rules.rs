//! Rule files against a Rust model on the same engine, and the times of the bundled puzzles and of a
//! list of questions.

use std::process::{Command, ExitCode};

use serde_json::{Value, json};
use unriddle_bench::{
    Measurement, Options, Report, Result, agree, best_of, measure, measure_any_end, path_option,
    read_tsv,
};
use unriddle_engines::search::{Ranked, ranked_census};
use unriddle_runtime::Control;

const DISCS: u32 = 12;
/// Given to this program, it makes it the peer, so that both sides are measured as processes.
const AS_MODEL: &str = "--rust-model";

/// Three heaps, from which a move takes 1 to 3: 8,242,206 states.
const GAME: &str = "let sizes = [200, 201, 202]
var heap[1..3]: 0..max(sizes) = sizes
move take(h in 1..3, t in 1..3)
  if t <= heap[h]
  heap[h] := heap[h] - t
game last move wins";

/// It has 25 cells.
const ROOM: &str = "level=\"########/#   #  #/# .$.  #/## $@$ #/# .$.# #/#    ###/########\"";

/// Four pegs, and two bits for the peg of each disc.
struct Hanoi;

impl Ranked for Hanoi {
    fn ranks(&self) -> u64 {
        1 << (2 * DISCS)
    }

    fn start_rank(&self) -> u64 {
        0
    }

    fn neighbours(&self, rank: u64, out: &mut Vec<u64>) {
        const LOW_BITS: u64 = ((1 << (2 * DISCS)) - 1) / 3;
        let tops = [0, 1, 2, 3].map(|peg| {
            let differs = rank ^ (peg * LOW_BITS);
            (!(differs | differs >> 1) & LOW_BITS).trailing_zeros()
        });
        for from in 0..4 {
            for to in (0..4).filter(|&to| tops[from] < tops[to]) {
                out.push(rank ^ ((from ^ to) as u64) << tops[from]);
            }
        }
    }
}

fn main() -> ExitCode {
    if std::env::args().any(|argument| argument == AS_MODEL) {
        return unriddle_bench::exit(model());
    }
    let command = clap::Command::new("rules")
        .about("Takes the census of Hanoi with 4 pegs and 12 discs, and solves each bundled file and a large game")
        .arg(path_option("questions", "A TSV of file, arguments, field and expected, beside its rule files"))
        .arg(path_option("connect-four", "Pascal Pons's c4solver, built for 6x5"))
        .arg(path_option("levels", "A Sokoban collection, to solve within 10 s a level"));
    let jobs = [
        "hanoi-census",
        "bundled",
        "game",
        "questions",
        "connect-four",
        "domineering",
        "random",
        "levels",
    ];
    unriddle_bench::exit(run(&Options::parse(command, &jobs)))
}

fn model() -> Result<()> {
    let census = ranked_census(&Hanoi, None, &Control::new().threads(1))?.verdict.solved();
    let depths = census.ok_or("the census was stopped")?.depths;
    println!("{}", json!({ "depths": depths.iter().map(u64::to_string).collect::<Vec<_>>() }));
    Ok(())
}

fn run(options: &Options) -> Result<()> {
    let product = options.product()?;
    let ask_by = |measure: fn(Command, &str) -> Result<Measurement>, arguments: &[&str]| {
        best_of(options.runs, || {
            let (mut command, cache) = (Command::new(&product), tempfile::tempdir()?);
            command.env("UNRIDDLE_CACHE", cache.path());
            command.arg("rules").args(arguments).args([
                "--json",
                "--threads",
                "1",
                "--memory-limit",
                "4G",
            ]);
            measure(command, "")
        })
    };
    let ask = |arguments: &[&str]| ask_by(measure, arguments);
    let answer = |run: &Measurement| serde_json::from_str::<Value>(&run.stdout);
    let report = Report::start("Rust model");
    if options.wants("hanoi-census") {
        let ours = ask(&["census", "hanoi", "--set", &format!("pegs=4, discs={DISCS}")])?;
        let theirs = best_of(options.runs, || {
            let mut command = Command::new(std::env::current_exe()?);
            command.arg(AS_MODEL);
            measure(command, "")
        })?;
        agree("unriddle", &[&answer(&ours)?["depths"]], &[&answer(&theirs)?["depths"]])?;
        report.row("hanoi-census", &ours, answer(&ours)?["stats"]["nodes"].as_u64(), Some(&theirs));
    }
    if options.wants("bundled") {
        for line in ask(&["examples"])?.stdout.lines() {
            let example: Value = serde_json::from_str(line)?;
            let name = example["name"].as_str().ok_or("an example has no name")?;
            let best = ask(&["solve", name])?;
            report.row(name, &best, answer(&best)?["stats"]["nodes"].as_u64(), None);
        }
    }
    if let Some(list) = options.path("questions").filter(|_| options.wants("questions")) {
        for [file, arguments, field, expected] in
            read_tsv(&list, ["file", "arguments", "field", "expected"])?
        {
            let mut words = shlex::split(&arguments).ok_or("a row's quotes do not match")?;
            words.insert(1, list.with_file_name(&file).to_string_lossy().into());
            let best = ask(&Vec::from_iter(words.iter().map(String::as_str)))?;
            agree("unriddle", &[answer(&best)?[&field].to_string().replace('"', "")], &[expected])?;
            report.row(&file, &best, answer(&best)?["stats"]["nodes"].as_u64(), None);
        }
    }
    if options.wants("connect-four") {
        let ours = ask(&["solve", "connect-four", "--set", "w=6, h=5"])?;
        let weakly = |peer| {
            best_of(options.runs, || {
                let mut command = Command::new(&peer);
                command.arg("-w");
                measure(command, "\n")
            })
        };
        let theirs = options.path("connect-four").map(weakly).transpose()?;
        let score = theirs.as_ref().map_or("0", |run| run.stdout.trim());
        agree("unriddle", &[answer(&ours)?["outcome"] == "draw"], &[score == "0"])?;
        report.row(
            "connect-four",
            &ours,
            answer(&ours)?["stats"]["nodes"].as_u64(),
            theirs.as_ref(),
        );
    }
    if options.wants("domineering") {
        let best = ask(&["solve", "domineering", "--set", "w=7, h=7"])?;
        agree("unriddle", &[&answer(&best)?["outcome"]], &[&json!("win")])?;
        report.row("domineering", &best, answer(&best)?["stats"]["nodes"].as_u64(), None);
    }
    if options.wants("random") {
        let best =
            ask(&["random", "sokoban", "--set", ROOM, "--length", "30..40", "--count", "20"])?;
        agree("unriddle", &[best.stdout.matches("\"solved\"").count()], &[20])?;
        report.row("random", &best, None, None);
    }
    if let Some(path) = options.path("levels").filter(|_| options.wants("levels")) {
        let best = ask_by(
            measure_any_end,
            &["solve", "sokoban", "--levels", &path.to_string_lossy(), "--time-limit", "10s"],
        )?;
        let (solved, all) =
            (best.stdout.matches("\"solved\"").count(), best.stdout.lines().count());
        report.row(&format!("{solved} of {all} levels"), &best, None, None);
    }
    if options.wants("game") {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, GAME)?;
        let best = ask(&["solve", &file.path().to_string_lossy(), "--algorithm", "retrograde"])?;
        // A heap's Grundy value is its size modulo 4.
        let grundy = [200, 201, 202].into_iter().fold(0, |all, size| all ^ (size % 4));
        agree("unriddle", &[answer(&best)?["grundy"].as_u64()], &[Some(grundy)])?;
        report.row("game", &best, answer(&best)?["stats"]["nodes"].as_u64(), None);
    }
    Ok(())
}
