//! Trains the evaluation of checkers by self-play, from nothing but material. Each round plays
//! games with the network so far, and then fits it to the latest positions.

mod games;
mod learner;

use std::collections::VecDeque;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Arg, value_parser};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_bench::{Options, Result, path_option};
use unriddle_checkers::kernel::{Endgames, Material, Network, Player};
use unriddle_runtime::{Control, TableCache};

use learner::Learner;

const GAMES_PER_ROUND: usize = 2000;
const BATCH: usize = 512;
/// How often a position is learnt from, on average.
const VISITS: usize = 10;

fn main() -> ExitCode {
    let number = |name, default| {
        Arg::new(name).long(name).value_parser(value_parser!(u64)).default_value(default)
    };
    let command = clap::Command::new("checkers_training")
        .about("Trains the evaluation, and writes it after each round")
        .arg(path_option("out", "Where to write the network"))
        .arg(path_option("from", "A network to start from"))
        .arg(number("rounds", "60").help("Rounds of 2,000 games"))
        .arg(
            number("nodes", "1000")
                .help("Nodes for a move in the last round; the first has a fifth"),
        )
        .arg(number("seed", "1"));
    unriddle_bench::exit(run(&Options::parse(command, &[])))
}

fn run(options: &Options) -> Result<()> {
    let Some(out) = options.path("out") else {
        eprintln!("give --out to train");
        return Ok(());
    };
    let number = |name| options.matches.get_one::<u64>(name).copied().unwrap_or_default();
    let (rounds, control) = (number("rounds"), Control::new());
    let endgames = Endgames::new(Arc::new(TableCache::standard()));
    let oracle = endgames.load(&Material::pairs(5), &control).map_err(|limit| limit.to_string())?;
    let mut random = ChaCha8Rng::seed_from_u64(number("seed"));
    let mut learner = match options.path("from") {
        Some(path) => Learner::of(&Network::from_bytes(&std::fs::read(path)?)),
        None => Learner::new(&mut random),
    };
    let mut samples = VecDeque::new();
    for round in 0..rounds {
        let (progress, network) = (round as f32 / rounds as f32, learner.network());
        let nodes = (number("nodes") as f32 * (0.2 + 0.8 * progress)) as u64;
        let mut player =
            Player::new(&network, 1 << 18, &control).map_err(|limit| limit.to_string())?;
        let before = samples.len();
        for _ in 0..GAMES_PER_ROUND {
            samples.extend(games::play(&mut player, &oracle, nodes, &mut random, &control));
        }
        let fresh = samples.len() - before;
        // Early games were played badly, and are soon forgotten.
        let kept = (fresh * (2 + round as usize / 2)).min(samples.len());
        samples.drain(..samples.len() - kept);

        let (rate, batches) = (2e-3 * (1.02 - progress), fresh * VISITS / BATCH);
        let mut error = 0.0;
        for _ in 0..batches {
            let batch: Vec<_> = (0..BATCH).map(|_| samples[random.random_range(0..kept)]).collect();
            error += learner.learn(&batch, rate) / batches as f32;
        }
        println!("round {}: {fresh} positions, {nodes} nodes, error {error:.4}", round + 1);
        std::fs::write(&out, learner.bytes())?;
    }
    Ok(())
}
