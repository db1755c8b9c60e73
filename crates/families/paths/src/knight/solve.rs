//! Giving a question to a method, and replaying what it finds.

use std::ops::ControlFlow;
use unriddle_runtime::platform::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use unriddle_engines::backtrack::Backtrack;
use unriddle_runtime::{Control, Error, Halt, Stats, Verdict};

use super::board::Square;
use super::question::Question;
use super::tour::Tour;
use super::walk::Walk;
use super::{divide, greedy};

/// What any method and the replay hold at once.
const BYTES_PER_SQUARE: u64 = 10;

/// How to find a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// A method that always decides, in linear time.
    #[default]
    Auto,
    /// Depth-first search. It always decides, but may take exponential time.
    Backtrack,
    /// Moves to the square with the fewest exits. It may give up.
    Warnsdorff,
    /// As Warnsdorff, but escapes a dead end by reversing part of the path. It may give up.
    Posa,
    /// Splices the tours of small blocks.
    Divide,
}

pub fn solve(
    question: &Question,
    algorithm: Algorithm,
    seed: u64,
    control: &Control,
    stats: &mut Stats,
) -> Result<Verdict<Tour>, Error> {
    if let Some(reason) = question.obstacle() {
        return Ok(Verdict::Impossible { reason });
    }
    let (began, mut meter) = (Instant::now(), control.meter());
    let mut find = || {
        let memory = control.reserve(BYTES_PER_SQUARE * u64::from(question.board.squares()))?;
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        stats.memory_bytes = memory.bytes();
        let path = match algorithm {
            Algorithm::Auto | Algorithm::Divide => divide::tour(question, rng, &mut meter)?,
            Algorithm::Warnsdorff => Some(greedy::warnsdorff(question, rng, &mut meter)?),
            Algorithm::Posa => Some(greedy::posa(question, rng, &mut meter)?),
            Algorithm::Backtrack => {
                let outcome = Backtrack::new(Walk::new(*question, true), control).first();
                stats.nodes += outcome.stats.nodes;
                stats.memory_bytes += outcome.stats.memory_bytes;
                match outcome.verdict {
                    Verdict::Stopped { limit, .. } => return Err(limit.into()),
                    verdict => verdict.solved(),
                }
            }
        };
        control.check()?;
        Ok::<_, Halt>(path.map(|path| replayed(question, &path)).transpose()?)
    };
    let found = find();
    stats.nodes += meter.steps();
    stats.seconds = began.elapsed().as_secs_f64();
    match found {
        Ok(Some(tour)) => Ok(Verdict::Solved(tour)),
        Ok(None) => Ok(Verdict::Impossible { reason: question.exhausted() }),
        Err(halt) => halt.verdict(),
    }
}

/// Sends the tours that a count counts, until `each` breaks, and gives how many were sent.
pub fn list(
    question: &Question,
    control: &Control,
    mut each: impl FnMut(Tour) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    if let Some(reason) = question.obstacle() {
        return Ok(Verdict::Impossible { reason });
    }
    let guide = || {
        let memory = control.reserve(2 * BYTES_PER_SQUARE * u64::from(question.board.squares()))?;
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        Ok((memory, divide::tour(question, rng, &mut control.meter())?.unwrap_or_default()))
    };
    let (_memory, walk) = match guide() {
        Ok((memory, guide)) => (memory, Walk::new(*question, true).guided(guide)),
        Err(halt) => return Halt::verdict(halt),
    };
    let mut fault = Ok(());
    let outcome = Backtrack::new(walk, control).list(|_, path| {
        replayed(question, path).map(&mut each).unwrap_or_else(|error| {
            fault = Err(error);
            ControlFlow::Break(())
        })
    });
    fault.map(|()| match outcome.verdict {
        Verdict::Impossible { .. } => Verdict::Impossible { reason: question.exhausted() },
        verdict => verdict,
    })
}

fn replayed(question: &Question, path: &[Square]) -> Result<Tour, Error> {
    let places = path.iter().map(|&square| question.board.place(square));
    Tour::replay(question, places)
        .map_err(|fault| Error::Failed(format!("the tour failed its own check: {fault}")))
}
