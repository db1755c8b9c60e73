//! Giving a question to a method, and replaying what it finds.

use std::ops::ControlFlow;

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
) -> Result<Verdict<Tour>, Halt> {
    if let Some(reason) = question.obstacle() {
        return Ok(Verdict::Impossible { reason });
    }
    let memory = control.reserve(BYTES_PER_SQUARE * u64::from(question.board.squares()))?;
    let (rng, meter) = (&mut ChaCha8Rng::seed_from_u64(seed), &mut control.meter());
    let path = match algorithm {
        Algorithm::Auto | Algorithm::Divide => divide::tour(question, rng, meter),
        Algorithm::Warnsdorff => greedy::warnsdorff(question, rng, meter).map(Some),
        Algorithm::Posa => greedy::posa(question, rng, meter).map(Some),
        Algorithm::Backtrack => {
            let outcome = Backtrack::new(Walk::new(*question, Vec::new()), control).first();
            *stats = outcome.stats;
            match outcome.verdict {
                Verdict::Stopped { limit, .. } => Err(limit.into()),
                verdict => Ok(verdict.solved()),
            }
        }
    };
    stats.nodes += meter.steps();
    stats.memory_bytes += memory.bytes();
    let path = path?;
    control.check()?;
    Ok(match path {
        Some(path) => Verdict::Solved(replayed(question, &path)?),
        None => Verdict::Impossible { reason: question.exhausted() },
    })
}

/// Sends the tours that a count counts, until `each` breaks, and gives how many were sent.
pub fn list(
    question: &Question,
    control: &Control,
    each: &mut dyn FnMut(Tour) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Halt> {
    if let Some(reason) = question.obstacle() {
        return Ok(Verdict::Impossible { reason });
    }
    let _memory = control.reserve(2 * BYTES_PER_SQUARE * u64::from(question.board.squares()))?;
    let guide = divide::tour(question, &mut ChaCha8Rng::seed_from_u64(0), &mut control.meter())?;
    let walk = Walk::new(*question, guide.unwrap_or_default());
    let send = |_: &Walk, path: &[Square]| replayed(question, path).map(&mut *each);
    Ok(match Backtrack::new(walk, control).try_list(send)?.verdict {
        Verdict::Impossible { .. } => Verdict::Impossible { reason: question.exhausted() },
        verdict => verdict,
    })
}

fn replayed(question: &Question, path: &[Square]) -> Result<Tour, Error> {
    let places = path.iter().map(|&square| question.board.place(square));
    Tour::replay(question, places)
        .map_err(|fault| Error::Failed(format!("the tour failed its own check: {fault}")))
}
