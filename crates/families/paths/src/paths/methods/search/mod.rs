//! Search that grows all paths together, an edge at a time, and merges those with the same future.
//!
//! A future is the part of the graph that a path can still use within the bound, up to swapping
//! twins. When a level outgrows its share of memory, what there is of it is followed to the end
//! first, so less memory costs time rather than the answer.

mod level;
mod step;
mod weight;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit, Stats};

use self::level::Filling;
use self::step::{Output, Rules, advance};
use self::weight::{Stop, Weight};
use super::reduce::Piece;
use super::totals;
use super::width::{MOST_VERTICES, with_width};
use crate::paths::question::Counts;

/// States in one unit of work, at most.
const BATCH: usize = 512;

pub fn applies(piece: &Piece) -> bool {
    piece.graph.vertices < MOST_VERTICES
}

pub fn count(piece: &Piece, control: &Control, stats: &mut Stats) -> Result<Counts, Limit> {
    let timeless = !piece.by_length && piece.question.max_length.is_none();
    let mut lengths = with_width!(piece.graph.vertices, W => {
        let rules = Rules::<W>::new(piece);
        match run::<W, u128>(&rules, timeless, control, stats) {
            Err(Stop::Overflow) => run::<W, BigUint>(&rules, timeless, control, stats),
            narrow => narrow,
        }
    })
    .map_err(|stop| if let Stop::Limit(limit) = stop { limit } else { Limit::Memory })?;
    // A lone vertex is no path.
    lengths[0] = BigUint::ZERO;
    Ok(totals::from_lengths(lengths, piece.by_length))
}

/// Where lengths do not matter (`timeless`), a state waits until the level that its size implies,
/// and so meets the longer paths that lead to it.
fn run<const W: usize, N: Weight>(
    rules: &Rules<W>,
    timeless: bool,
    control: &Control,
    stats: &mut Stats,
) -> Result<Vec<BigUint>, Stop> {
    let size = rules.start.rest.len();
    let digit_bytes = if N::ON_HEAP { 32 + rules.bound as u64 } else { 0 };
    let first = Filling::<W, N>::new(1, digit_bytes, control)?;
    first.absorb(&mut vec![(rules.start, N::from(1))], &mut Vec::new())?;
    let mut levels = vec![(first.finish(), 0)];
    let mut lengths = vec![BigUint::ZERO; rules.bound + 1];
    // Starting a thread costs more than a small level does.
    let alone = control.clone().threads(1);
    while let Some((mut level, length)) = levels.pop() {
        let (states, held) = (level.len(), level.bytes());
        // A level that is set aside keeps its memory, so leave some for each one after it.
        let shares = if levels.is_empty() { 4 } else { 2 * (rules.bound - length) as u64 + 4 };
        let allowance = control.memory_available() / shares;
        let batch = (allowance / (1024 * W as u64 * size)).clamp(1, BATCH as u64) as usize;
        let shards = if states > BATCH { 16 * control.thread_count().min(64) } else { 1 };
        let next = Filling::new(shards.next_power_of_two(), digit_bytes, control)?;
        let batches = (0..states.div_ceil(batch)).map_while(|done| {
            let stage = format_args!("searching at length {length}");
            control.progress(stage, (done * batch) as u64, Some(states as u64));
            (done == 0 || next.bytes() <= allowance).then(|| level.take(batch))
        });
        let crew = if states > BATCH { control } else { &alone };
        let (workers, result) = crew.for_each_unit(
            batches,
            || (Output::<W, N>::new(rules.bound), Vec::new(), 0),
            |(output, sorted, nodes), batch| {
                control.check()?;
                for (state, weight) in batch {
                    if timeless && state.rest.len() + (length as u64) < size {
                        output.children.push((state, weight));
                    } else {
                        *nodes += 1;
                        advance(rules, &state, &weight, length, output)?;
                    }
                }
                next.absorb(&mut output.children, sorted)
            },
        );
        let waiting: u64 = levels.iter().map(|(level, _)| level.bytes()).sum();
        stats.memory_bytes = stats.memory_bytes.max(waiting + held + next.bytes());
        for (output, _, nodes) in workers {
            stats.nodes += nodes;
            lengths.iter_mut().zip(output.by_length).for_each(|(sum, count)| *sum += count.into());
        }
        result?;
        let both = [(level, length), (next.finish(), length + 1)];
        levels.extend(both.into_iter().filter(|(level, _)| level.len() > 0));
    }
    Ok(lengths)
}
