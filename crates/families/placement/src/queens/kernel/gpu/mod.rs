//! Counting queens on GPUs, which share the units of a plan.

pub mod backtracking;
pub mod dealing;
pub mod joining;
pub mod shelves;

use unriddle_gpu::{Device, Forecast};
use unriddle_request::{Device as Choice, Named};
use unriddle_runtime::{Control, Error, Halt, Journal, Plan, Stats, Tally};

use self::backtracking::{Backtracker, Border};
use self::dealing::Counter;
use self::joining::Joiner;
use super::{MOST_BACKTRACKED, case_units, plan, rotations};
use crate::counting::Counting;
use crate::queens::Board;
use crate::queens::choices::Method;

/// What 18 queens take on a thread, and on a multiprocessor. Both grow about alike from there.
const SECONDS_FOR_18: [f64; 2] = [1.5, 1.0];
const GROWTH: f64 = 7.5;

/// Gives `None` where the processor is to count.
pub fn count(
    board: &Board,
    method: Method,
    counting: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Option<Tally>, Halt> {
    let n = board.size;
    let no_path = |what| Error::Failed(format!("{what} has no GPU path; count on the processor"));
    let borders = match (counting.device, method) {
        (Choice::Auto, Method::Kernel) if board.is_empty() => {
            let parts = counting.part.map_or(1, |part| part.of);
            let share = GROWTH.powi(n as i32 - 18) / parts as f64;
            let [thread_seconds, multiprocessor_seconds] = SECONDS_FOR_18.map(|it| it * share);
            return Forecast { thread_seconds, multiprocessor_seconds }.count_if_quicker(
                control,
                stats,
                |devices, stats| count_on(devices, (n, None), counting, control, stats),
            );
        }
        (Choice::Auto | Choice::Cpu, _) => return Ok(None),
        _ if !board.is_empty() => Err(no_path("a board with given or blocked squares".into()))?,
        (_, Method::Kernel) => None,
        (_, Method::Backtrack) => {
            board.require_at_most(MOST_BACKTRACKED, "a board to backtrack on with a GPU")?;
            Some(backtracking::borders(n))
        }
        _ => Err(no_path(format!("the method {}", method.name())))?,
    };
    count_on(&unriddle_gpu::devices()?, (n, borders), counting, control, stats).map(Some)
}

/// By backtracking within the borders, if there are any.
fn count_on(
    devices: &[Device],
    (n, borders): (u32, Option<Vec<Border>>),
    counting: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    stats.device = "gpu";
    let (mut plan, mut units) = (plan(n, counting), case_units(n));
    if let Some(borders) = &borders {
        // It is never stored, so it may change.
        let rotated = plan.units - units;
        units = borders.len() as u64;
        plan = Plan { name: "queens-borders", units: units + rotated, ..plan };
    }
    let journal = Journal::open(plan, counting.part, control)?;
    let start = |device: &Device| -> Result<Box<dyn Counter + '_>, Halt> {
        Ok(match &borders {
            Some(borders) => Box::new(Backtracker::new(device, n, borders)?),
            None => Box::new(Joiner::new(device, n, control)?),
        })
    };
    let journal = dealing::run(journal, units, devices, &start, control, stats)?;
    let rotated =
        |(): &mut (), unit| Ok(rotations::count(n, unit - units, &mut control.meter())?.into());
    Ok(journal.sum_units(control, "counting symmetric boards", || (), rotated)?.0)
}
