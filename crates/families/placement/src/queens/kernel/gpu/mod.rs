//! Counting queens on GPUs, which share the units of a plan.

pub mod backtracking;
pub mod dealing;
pub mod joining;
pub mod shelves;

use unriddle_gpu::Device;
use unriddle_request::Named;
use unriddle_runtime::{Control, Error, Halt, Journal, Plan, Stats, Tally};

use self::backtracking::Backtracker;
use self::dealing::Counter;
use self::joining::Joiner;
use super::{MOST_BACKTRACKED, case_units, plan, rotations};
use crate::counting::Counting;
use crate::queens::Board;
use crate::queens::choices::Method;

pub fn count(
    board: &Board,
    method: Method,
    counting: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    let n = board.size;
    let no_path = |what| Error::Failed(format!("{what} has no GPU path; count on the processor"));
    let borders = match method {
        _ if !board.is_empty() => Err(no_path("a board with given or blocked squares".into()))?,
        Method::Kernel => None,
        Method::Backtrack => {
            board.require_at_most(MOST_BACKTRACKED, "a board to backtrack on with a GPU")?;
            Some(backtracking::borders(n))
        }
        _ => Err(no_path(format!("the method {}", method.name())))?,
    };
    let devices = unriddle_gpu::devices()?;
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
    let journal = dealing::run(journal, units, &devices, &start, control, stats)?;
    let rotated =
        |(): &mut (), unit| Ok(rotations::count(n, unit - units, &mut control.meter())?.into());
    Ok(journal.sum_units(control, "counting symmetric boards", || (), rotated)?.0)
}
