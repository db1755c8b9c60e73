//! The program on distinct packings, beside Knuth's SSMCC on the files of his own generators.

use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Measurement, Options, Report, Result, agree, best_of, measure, path_option};

/// The cells of each piece, as rows and columns. A solid piece has its layers too.
const PENTOMINOES: &str = "F 01 02 10 11 21/I 00 01 02 03 04/L 00 10 20 30 31/N 01 11 20 21 30/\
    P 00 01 10 11 20/T 00 01 02 11 21/U 00 02 10 11 12/V 00 10 20 21 22/W 00 10 11 21 22/\
    X 01 10 11 12 21/Y 01 10 11 21 31/Z 00 01 11 21 22";
const TETROMINOES: &str =
    "2|I 00 01 02 03/2|O 00 01 10 11/2|T 00 01 02 11/2|L 00 10 20 21/2|S 01 02 10 11";
const SOMA: &str = "V 00 10 11/L 00 10 20 21/T 00 01 02 11/Z 00 01 11 12/\
    A 000 100 110 111/B 000 001 100 110/P 000 100 101 110";
const RING: &str = "......../......../......../...##.../...##.../......../......../........";

/// The name, our board and pieces, Knuth's board and pieces, the distinct packings and all of them.
const JOBS: [[&str; 7]; 7] = [
    ["6x10", "6x10", "pentominoes", "[0-5][0-9]", PENTOMINOES, "2339", "9356"],
    ["3x20", "3x20", "pentominoes", "[0-2][0-9a-j]", PENTOMINOES, "2", "8"],
    ["8x8", RING, "pentominoes", "[012567][0-7] [34][012567]", PENTOMINOES, "65", "520"],
    ["5x8", "5x8", "2*tetrominoes", "[0-4][0-7]", TETROMINOES, "783", "3106"],
    ["soma", "3x3x3", "soma", "[0-2][0-2][0-2]", SOMA, "240", "11520"],
    ["3x4x5", "3x4x5", "pentominoes", "[0-2][0-3][0-4]", PENTOMINOES, "3940", "31520"],
    ["5x5x5", "5x5x5", "25*Y", "[0-4][0-4][0-4]", "25|Y 01 10 11 21 31", "1264", "60672"],
];

fn main() -> ExitCode {
    let command = clap::Command::new("pack")
        .about("Counts distinct packings on one thread. The peer counts all, and its generator is not timed")
        .arg(path_option("ssmcc", "Knuth's SSMCC"))
        .arg(path_option("polyomino-dlx", "Knuth's generator for flat boards"))
        .arg(path_option("polycube-dlx", "Knuth's generator for solid boards"));
    unriddle_bench::exit(run(&Options::parse(command, &JOBS.map(|job| job[0]))))
}

fn run(options: &Options) -> Result<()> {
    let (product, report) = (&options.product()?, Report::start("SSMCC"));
    for [job, board, pieces, cells, shapes, distinct, all] in JOBS {
        if !options.wants(job) {
            continue;
        }
        let own = best_of(options.runs, || count(product, board, pieces, distinct))?;
        let race = |peer: &Path| {
            let dlx = generate(options, board.matches('x').count() == 2, cells, shapes)?;
            best_of(options.runs, || ssmcc(peer, &dlx, all))
        };
        let peer = options.path("ssmcc").as_deref().map(race).transpose()?;
        let nodes = serde_json::from_str::<Value>(&own.stdout)?["stats"]["nodes"].as_u64();
        report.row(job, &own, nodes, peer.as_ref());
    }
    Ok(())
}

fn count(product: &Path, board: &str, pieces: &str, expected: &str) -> Result<Measurement> {
    let mut command = Command::new(product);
    command.args(["pack", "count", board, "--pieces", pieces]);
    command.args(["--distinct", "--json", "--threads", "1"]);
    let run = measure(command, "")?;
    let answer: Value = serde_json::from_str(&run.stdout)?;
    agree("unriddle", &[answer["count"].as_str()], &[Some(expected)]).map(|()| run)
}

fn generate(options: &Options, is_solid: bool, cells: &str, shapes: &str) -> Result<String> {
    let name = if is_solid { "polycube-dlx" } else { "polyomino-dlx" };
    let generator = options.path(name).ok_or_else(|| format!("give --{name}"))?;
    let mut input = format!("{cells}\n");
    // The generator for solids takes no multiplicity past 9, so they are all added afterwards.
    for shape in shapes.split('/').filter_map(|shape| shape.rsplit('|').next()) {
        let layer = |word: &str| if is_solid && word.len() == 2 { "0" } else { "" };
        // The one for flat boards overruns a buffer on a long line that has none.
        input += if is_solid { "" } else { "1|" };
        input.extend(shape.split(' ').flat_map(|word| [word, layer(word), " "]));
        input += "\n";
    }
    let dlx = measure(Command::new(generator), &input)?.stdout;
    let mut lines = dlx.lines().filter(|line| !line.starts_with('|'));
    let items = lines.next().ok_or("the generator wrote no problem")?.split(' ').map(|item| {
        let mut pieces = shapes.split(['/', ' ']);
        pieces.find(|it| it.split_once('|').is_some_and(|it| it.1 == item)).unwrap_or(item)
    });
    Ok(format!("{}\n{}\n", Vec::from_iter(items).join(" "), Vec::from_iter(lines).join("\n")))
}

fn ssmcc(peer: &Path, dlx: &str, expected: &str) -> Result<Measurement> {
    let run = measure(Command::new(peer), dlx)?;
    let count = run.stderr.split_whitespace().skip_while(|&word| word != "Altogether").nth(1);
    agree("SSMCC", &[count], &[Some(expected)]).map(|()| run)
}
