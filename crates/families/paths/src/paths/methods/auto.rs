//! Choosing a method for one piece.
//!
//! Estimates can be wrong by orders of magnitude, and nothing cheap foretells how many of the
//! search's states will merge, or how much of a sweep a length bound will prune. So only a clear
//! winner runs alone, and otherwise the two likeliest methods race.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Halt, Limit, Stats};

use super::method::{Method, Outcome, run};
use super::reduce::Piece;
use super::{cliques, middle, search};

/// Seconds for a first search, which settles small pieces before anything is estimated.
const GLANCE: f64 = 0.02;
/// Seconds for one of `middle::estimate`'s steps, with its share of the pairing.
const MIDDLE_STEP: f64 = 1e-7;
/// A meeting that is expected to take fewer seconds than this is not worth a rival.
const QUICK: f64 = 0.5;
/// One that is expected to take more than this waits until another method runs out of memory.
const SLOW: f64 = 60.0;
/// Below this many edges for each vertex, there are too few twins to carry the search.
const DENSE: usize = 3;
/// Up to this many edges, searching costs less than ordering them.
const TINY: usize = 32;

/// The control for one turn, which ends after `seconds` at the latest.
pub fn within(control: &Control, seconds: f64) -> Control {
    control.shortened(Duration::from_secs_f64(seconds.min(1e9)))
}

fn is_dense(piece: &Piece) -> bool {
    piece.graph.edges.len() >= DENSE * piece.graph.vertices
}

/// Whether a search may beat the sweep.
pub fn suits_a_search(piece: &Piece) -> bool {
    is_dense(piece) || piece.question.max_length.is_some() || piece.graph.edges.len() <= TINY
}

pub fn count(piece: &Piece, control: &Control, stats: &mut Stats) -> Outcome {
    // `None` if the method ran out of its time or of memory.
    let turn = |method, seconds, stats: &mut Stats| {
        let ended = run(method, piece, &within(control, seconds), stats).map(Some);
        if let Err(Halt::Limit(_)) = ended { Ok(control.check().map(|()| None)?) } else { ended }
    };
    let (dense, bounded) = (is_dense(piece), piece.question.max_length.is_some());
    if !suits_a_search(piece) {
        let start = Instant::now();
        return match run(Method::Frontier, piece, control, stats) {
            // A search never runs out of memory, but here it would seldom end either.
            Err(Halt::Limit(Limit::Memory)) if search::applies(piece) => {
                let seconds = QUICK + 2.0 * start.elapsed().as_secs_f64();
                turn(Method::Search, seconds, stats)?.ok_or(Limit::Memory.into())
            }
            other => other,
        };
    }
    if let Some(answer) = turn(Method::Search, GLANCE, stats)? {
        return Ok(answer);
    }
    let has_cliques = dense && cliques::suits(piece);
    if has_cliques && let Some(answer) = turn(Method::Cliques, QUICK, stats)? {
        return Ok(answer);
    }
    let mut queue = vec![Method::Search, Method::Frontier];
    if !(dense && bounded) {
        queue.reverse();
    }
    if bounded && middle::applies(piece) {
        let seconds = middle::estimate(piece) * MIDDLE_STEP;
        if seconds < QUICK
            && let Some(answer) = turn(Method::Middle, 4.0 * QUICK, stats)?
        {
            return Ok(answer);
        }
        // The method that loses its place in the race first gets a short turn.
        if seconds < SLOW
            && let Some(answer) = turn(queue[1], (seconds / 8.0).min(2.0), stats)?
        {
            return Ok(answer);
        }
        queue.insert(if seconds < SLOW { 1 } else { 2 }, Method::Middle);
    }
    if has_cliques {
        queue.insert(0, Method::Cliques);
    }
    race(piece, queue, control, stats)
}

/// The first two methods race. One that runs out of memory makes way for the next.
fn race(piece: &Piece, mut queue: Vec<Method>, control: &Control, stats: &mut Stats) -> Outcome {
    let mut seconds = QUICK;
    while queue.len() > 1 {
        // Other lines of a batch may hold the threads.
        if control.for_each_unit(0..2, || (), |(), _| Ok::<_, ()>(())).0.len() > 1 {
            return side_by_side(piece, &queue, control, stats);
        }
        // The favourite gets most of the time.
        for (place, share) in [(0, 1.0), (1, 0.5)] {
            match run(queue[place], piece, &within(control, seconds * share), stats) {
                Err(Halt::Limit(Limit::Memory)) => {
                    queue.remove(place);
                    break;
                }
                Err(Halt::Limit(_)) => control.check()?,
                other => return other,
            }
        }
        seconds *= 4.0;
    }
    run(queue[0], piece, control, stats)
}

fn side_by_side(piece: &Piece, queue: &[Method], control: &Control, stats: &mut Stats) -> Outcome {
    let (race, finish) = control.scoped();
    let (waiting, outcome) = (Mutex::new(queue.iter()), Mutex::new(None));
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let (lanes, _) = race.for_each_unit(0..2, Stats::default, |stats, _| {
        while let Some(&method) = next() {
            let result = run(method, piece, &race, stats);
            if !matches!(result, Err(Halt::Limit(_))) {
                *outcome.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
                finish.interrupt();
            }
            race.check()?;
        }
        Ok::<_, Limit>(())
    });
    stats.nodes += lanes.iter().map(|lane| lane.nodes).sum::<u64>();
    stats.memory_bytes = stats.memory_bytes.max(lanes.iter().map(|lane| lane.memory_bytes).sum());
    if let Some(result) = outcome.into_inner().unwrap_or_else(PoisonError::into_inner) {
        return result;
    }
    // They may have starved each other, and the search can make do with the least memory.
    control.check()?;
    run(if search::applies(piece) { Method::Search } else { queue[0] }, piece, control, stats)
}
