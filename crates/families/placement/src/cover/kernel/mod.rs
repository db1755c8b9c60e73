//! The tuned search: sparse sets near the root, a memo, and bitsets near the leaves.

mod advisor;
pub mod dense;
pub mod matrix;
pub mod memo;
pub mod minima;
pub mod pilot;
pub mod sparse;
pub mod units;
pub mod walker;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use unriddle_runtime::{Control, Halt, Journal, Limit, Plan, Stats, Tally};

use self::matrix::{Matrix, Order};
use self::memo::Memo;
use self::sparse::Board;
use self::units::Cursor;
use self::walker::{Goal, Walker};
use super::Problem;
use crate::counting::Counting;

/// Dead ends are all that a listing remembers, and the recent ones matter most.
const MOST_LISTING_MEMO: u64 = 256 << 20;

/// Half of the memory is left for the threads' own boards.
fn memo(bytes: u64, control: &Control) -> Result<Memo, Limit> {
    Memo::new(bytes.min(control.memory_available() / 2), control)
}

pub fn count(
    problem: &Problem,
    settings: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    let course = pilot::choose(problem, control)?;
    let (matrix, modulus) = (&course.matrix, settings.modulus.as_ref());
    let units = units::divide(matrix, course.units, control)?;
    let name = match matrix.order {
        Order::Fewest => "cover-fewest",
        Order::Given => "cover-given",
        Order::Sweep => "cover-sweep",
    };
    // Only files need the problem's text, which can be long.
    let is_stored = settings.part.is_some() || control.checkpoint_path().is_some();
    let problem = if is_stored { problem.to_string() } else { String::new() };
    let plan = Plan::sum(name, problem, units.len().max(1) as u64, modulus.cloned());
    let memo = memo(settings.tables.unwrap_or(u64::MAX), control)?;
    let nodes = AtomicU64::new(course.nodes);
    let new_walker = || Walker::new(matrix, &memo, control).map(|it| it.with_bitsets(control));
    let ended = Journal::open(plan, settings.part, control)?.sum_units(
        control,
        "counting covers",
        || (new_walker(), Cursor::default()),
        |(walker, cursor), unit| {
            let Some(unit) = units.get(unit as usize).filter(|_| course.count.is_none()) else {
                return Ok(course.count.clone().unwrap_or_default());
            };
            let walker = walker.as_mut().map_err(|limit| *limit)?;
            cursor.go(unit, &mut walker.board, &mut walker.meter)?;
            let ended = walker.walk(&mut Goal::Count { modulus });
            nodes.fetch_add(std::mem::take(&mut walker.nodes), Relaxed);
            let (ControlFlow::Continue(all) | ControlFlow::Break(all)) = ended?;
            Ok(all.covers)
        },
    );
    (stats.nodes, stats.table_bytes) = (nodes.into_inner(), memo.peak_bytes());
    Ok(ended?.0)
}

/// Sends each cover to `visit`, in the order of the plain model, until it breaks.
pub fn list(
    problem: &Problem,
    settings: &Counting,
    control: &Control,
    stats: &mut Stats,
    visit: &mut dyn FnMut(Vec<usize>) -> ControlFlow<()>,
) -> Result<(), Limit> {
    let matrix = Matrix::new(problem, Order::Fewest, control)?;
    let memo = memo(settings.tables.unwrap_or(MOST_LISTING_MEMO), control)?;
    let mut walker = Walker::new(&matrix, &memo, control)?.with_bitsets(control);
    walker.meter.set_stage("searching for a cover");
    let ended =
        walker.walk(&mut Goal::List(&mut |board: &Board<'_>| visit(board.chosen().collect())));
    (stats.nodes, stats.table_bytes) = (walker.nodes, memo.peak_bytes());
    ended.map(drop)
}
