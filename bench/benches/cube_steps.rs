//! The cube's steps, algorithms, slice metric and costs, beside `twsearch` and a solver of steps.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use serde_json::Value;
use unriddle_bench::{Measurement, Options, Report, Result, agree, best_of, measure, path_option};

const JOBS: [&str; 5] = ["crosses", "steps", "robot", "last-layer", "slices"];
/// Each step keeps the one before it.
const STEPS: [(&str, &str); 3] =
    [("eo", "U,D,R,L,F,B"), ("dr", "U,D,R,L,F2,B2"), ("htr", "U,D,R2,L2,F2,B2")];
const LAST_LAYERS: [&str; 10] = [
    "R U R' U R U2 R'",
    "F R U R' U' F'",
    "R U2 R2 U' R2 U' R2 U2 R",
    "F R U R' U' R U R' U' F'",
    "R U R' U' R' F R F'",
    "R U' R U R U R U' R' U' R2",
    "R U R' U' R' F R2 U' R' U' R U R' F'",
    "F R' F' R U R U' R'",
    "R U2 R2 F R F' R U2 R'",
    "R' U' F U R U' R' F' R",
];
/// With the centres kept still, a slice turns the faces beside it.
const SLICES: &str = "\nMoveSequence M R L'\nMoveSequence E U D'\nMoveSequence S F' B\n";

fn main() -> ExitCode {
    unriddle_bench::exit(run())
}

struct Bench {
    options: Options,
    program: PathBuf,
    report: Report,
}

fn run() -> Result<()> {
    let command = clap::Command::new("cube_steps")
        .arg(path_option("twsearch", "The peer for algorithms and slices"))
        .arg(path_option("definition", "Its .tws file of the 3x3x3, with the six faces alone"))
        .arg(path_option(
            "steps",
            "A peer that takes eo, dr or htr, reads scrambles, and prints lengths",
        ));
    let options = Options::parse(command, &JOBS);
    let bench = Bench { program: options.product()?, options, report: Report::start("peer") };
    let jobs = [Bench::crosses, Bench::steps, Bench::robot, Bench::last_layer, Bench::slices];
    JOBS.into_iter()
        .zip(jobs)
        .filter(|(name, _)| bench.options.wants(name))
        .try_for_each(|(_, job)| job(&bench))
}

fn answers(run: &Measurement) -> Result<Vec<Value>> {
    Ok(run.stdout.lines().map(serde_json::from_str).collect::<serde_json::Result<_>>()?)
}

fn lengths(run: &Measurement) -> Result<Vec<u64>> {
    Ok(answers(run)?.iter().filter_map(|it| it["length"].as_u64()).collect())
}

/// The lengths of the solutions that twsearch prints, each after a space.
fn peer_lengths(run: &Measurement) -> Vec<u64> {
    let solutions = run.stdout.lines().filter(|line| line.starts_with(' '));
    solutions.map(|line| line.split_whitespace().count() as u64).collect()
}

fn added(mut sum: Measurement, next: Measurement) -> Measurement {
    (sum.seconds, sum.peak_bytes) =
        (sum.seconds + next.seconds, sum.peak_bytes.max(next.peak_bytes));
    sum
}

impl Bench {
    /// Without a cache, it has an empty one.
    fn cube(&self, arguments: &[&str], batch: &str, cache: Option<&Path>) -> Result<Measurement> {
        best_of(self.options.runs, || {
            let (mut command, empty) = (Command::new(&self.program), tempfile::tempdir()?);
            command.arg("cube").args(arguments).args(["--json", "--threads", "1"]);
            command.args(if batch.is_empty() { &[][..] } else { &["--batch", "-"] });
            command.env("UNRIDDLE_CACHE", cache.unwrap_or(empty.path()));
            measure(command, batch)
        })
    }

    fn scrambles(&self, count: usize) -> Result<Vec<String>> {
        let made = self.cube(
            &["random", "--scramble", "--seed", "1", "--count", &count.to_string()],
            "",
            None,
        )?;
        Ok(answers(&made)?.iter().filter_map(|it| Some(it["scramble"].as_str()?.into())).collect())
    }

    fn twsearch(
        &self,
        more_moves: &str,
        arguments: &[&str],
        batch: &str,
    ) -> Result<Option<Measurement>> {
        let Some((peer, definition)) =
            self.options.path("twsearch").zip(self.options.path("definition"))
        else {
            return Ok(None);
        };
        let file = tempfile::NamedTempFile::with_suffix(".tws")?;
        std::fs::write(&file, std::fs::read_to_string(definition)? + more_moves)?;
        let mut command = Command::new(peer);
        command.args(["-t", "1", "-M", "1000", "--nowrite", "-s"]).args(arguments).arg(file.path());
        measure(command, batch).map(Some)
    }

    /// The peer is `cube solve`.
    fn crosses(&self) -> Result<()> {
        let runs = |arguments: &[&str]| {
            let each = self
                .scrambles(10)?
                .into_iter()
                .map(|it| self.cube(&[arguments, &[&it]].concat(), "", None));
            each.reduce(|sum, next| Ok(added(sum?, next?))).ok_or("there are no scrambles")?
        };
        let crosses = runs(&["list", "--step", "cross", "--side", "each"])?;
        self.report.row("crosses", &crosses, None, Some(&runs(&["solve"])?));
        Ok(())
    }

    fn steps(&self) -> Result<()> {
        let (mut scrambles, cache) = (self.scrambles(1000)?, tempfile::tempdir()?);
        for (step, moves) in STEPS {
            let batch = &(scrambles.join("\n") + "\n");
            let solve = || {
                self.cube(&["solve", "--step", step, "--moves", moves], batch, Some(cache.path()))
            };
            let product = solve().and_then(|_| solve())?;
            let peer = self.options.path("steps").map(|peer| {
                best_of(self.options.runs + 1, || {
                    let mut command = Command::new(&peer);
                    command.arg(step);
                    let run = measure(command, batch)?;
                    let found: Vec<u64> =
                        run.stdout.lines().filter_map(|it| it.parse().ok()).collect();
                    agree("the peer", &found, &lengths(&product)?).map(|()| run)
                })
            });
            self.report.row(step, &product, None, peer.transpose()?.as_ref());
            for (scramble, answer) in scrambles.iter_mut().zip(answers(&product)?) {
                let moves =
                    answer["moves"].as_array().into_iter().flatten().filter_map(Value::as_str);
                moves.for_each(|turn| *scramble += &format!(" {turn}"));
            }
        }
        Ok(())
    }

    fn robot(&self) -> Result<()> {
        let cache = tempfile::tempdir()?;
        let cubes = self.cube(&["random", "--seed", "1", "--count", "100"], "", None)?.stdout;
        let half_turns = "U*=2,D*=2,R*=2,L*=2,F*=2,B*=2,U2=3,D2=3,R2=3,L2=3,F2=3,B2=3";
        for (name, option) in
            [("costs", ["--costs", half_turns]), ("five-faces", ["--moves", "D,R,L,F,B"])]
        {
            let run = self.cube(&["solve", option[0], option[1]], &cubes, Some(cache.path()))?;
            let total: u64 = answers(&run)?
                .iter()
                .filter_map(|it| it["cost"].as_u64().or(it["length"].as_u64()))
                .sum();
            self.report.row(&format!("{name}, mean {}", total as f64 / 100.0), &run, None, None);
        }
        Ok(())
    }

    /// twsearch also lists the solutions that pass a state twice, so only the shortest are compared.
    fn last_layer(&self) -> Result<()> {
        let (mut products, mut peers) = (Vec::new(), Vec::new());
        for case in LAST_LAYERS {
            let product =
                self.cube(&["list", case, "--moves", "R,U,F", "--slack", "4"], "", None)?;
            let own = lengths(&product)?;
            let deepest = &(own[0] + 4).to_string();
            let arguments =
                ["--moves", "R,U,F", "-c", "1000000", "--noearlysolutions", "--maxdepth", deepest];
            if let Some(peer) = self.twsearch("", &arguments, case)? {
                let shortest =
                    |all: &[u64]| Vec::from_iter(all.iter().copied().filter(|&it| it <= own[0]));
                agree("twsearch", &shortest(&peer_lengths(&peer)), &shortest(&own))?;
                peers.push(peer);
            }
            products.push(product);
        }
        let product = products.into_iter().reduce(added).ok_or("there are no cases")?;
        self.report.row("last-layer", &product, None, peers.into_iter().reduce(added).as_ref());
        Ok(())
    }

    fn slices(&self) -> Result<()> {
        let first =
            |scramble: &String| scramble.split(' ').take(14).collect::<Vec<_>>().join(" ") + "\n";
        let batch: String = self.scrambles(10)?.iter().map(first).collect();
        let product = self.cube(&["solve", "--metric", "stm", "--optimal"], &batch, None)?;
        let peer = self.twsearch(SLICES, &[], &batch)?;
        peer.iter()
            .try_for_each(|peer| agree("twsearch", &peer_lengths(peer), &lengths(&product)?))?;
        self.report.row("slices", &product, None, peer.as_ref());
        Ok(())
    }
}
