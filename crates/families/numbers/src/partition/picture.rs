//! A split as bars.

use unriddle_draw::heaps::{self, Heap};
use unriddle_runtime::Error;
use unriddle_runtime::text::grouped;

use super::instance::Instance;
use super::verify::Split;
use super::weight::Weight;

const MOST_WEIGHTS: usize = 20_000;
const MOST_HEAPS: usize = 500;

pub fn check_size(instance: &Instance) -> Result<(), Error> {
    if instance.terms.len() <= MOST_WEIGHTS && instance.heaps <= MOST_HEAPS {
        return Ok(());
    }
    let most = grouped(MOST_WEIGHTS);
    Err(Error::Invalid(format!("--svg draws at most {most} weights and {MOST_HEAPS} heaps")))
}

/// A line marks the target, or else an equal share.
pub fn draw(instance: &Instance, weights: &[Weight], split: &Split, caption: &str) -> String {
    // Lengths are relative, so that weights beyond the range of a float have one.
    let terms = || instance.terms.iter().chain(&instance.target);
    let shift = terms().map(|term| term.coefficient.bits()).max().unwrap_or(0).saturating_sub(62);
    let lengths: Vec<f64> = terms()
        .map(|term| {
            let leading = (&term.coefficient >> shift).iter_u64_digits().next().unwrap_or(0);
            leading as f64 * (term.radical as f64).sqrt()
        })
        .collect();
    let share = || lengths.iter().sum::<f64>() / instance.heaps as f64;
    let mark = lengths.get(weights.len()).copied().unwrap_or_else(share);
    let piece = |&item: &usize| {
        let label = weights[item - 1].to_string().replace("sqrt(", "√").replace([')', '*'], "");
        (lengths[item - 1], label)
    };
    let bar = |(heap, sum): (&Vec<usize>, &String)| Heap {
        pieces: heap.iter().map(piece).collect(),
        note: sum.clone(),
    };
    heaps::draw(&split.heaps.iter().zip(&split.sums).map(bar).collect::<Vec<_>>(), mark, caption)
}
