//! The tuned search: sparse sets near the root, a memo, and bitsets near the leaves.

mod advisor;
pub mod dense;
pub mod listing;
pub mod matrix;
pub mod memo;
pub mod minima;
pub mod narrow;
pub mod pilot;
mod sorting;
pub mod sparse;
pub mod units;
pub mod walker;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use unriddle_runtime::{Control, Halt, Journal, Limit, Plan, Rule, Stats, Tally};

use self::listing::{Listing, TURN};
use self::matrix::{Matrix, Order};
use self::memo::Memo;
use self::pilot::Course;
use self::units::Cursor;
use self::walker::{Goal, Walker};
use super::Problem;
use crate::counting::Counting;

/// Dead ends are all that a listing remembers, and the recent ones matter most.
const MOST_LISTING_MEMO: u64 = 256 << 20;
/// They take a few milliseconds.
const GLANCE_NODES: u64 = 60_000;

pub fn count(
    problem: &Problem,
    settings: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    let course = pilot::choose(problem, control)?;
    let name = match course.matrix.order {
        Order::Fewest => "cover-fewest",
        Order::Given => "cover-given",
        Order::Sweep => "cover-sweep",
    };
    // Only files need the problem's text, which can be long.
    let problem = if is_stored(settings, control) { problem.to_string() } else { String::new() };
    count_courses(&[(1, course)], 1, (name, problem), settings, control, stats)
}

fn is_stored(settings: &Counting, control: &Control) -> bool {
    settings.part.is_some() || control.checkpoint_path().is_some()
}

/// Half of the memory is left for the threads' own boards.
fn memo_bytes(settings: &Counting, control: &Control) -> u64 {
    settings.tables.unwrap_or(u64::MAX).min(control.memory_available() / 2)
}

/// A course for each problem, with its weight. Until one proves large, each is counted at once.
pub fn courses(
    terms: &[(u64, Problem)],
    settings: &Counting,
    control: &Control,
) -> Result<Vec<(u64, Course)>, Limit> {
    let (mut are_small, mut courses) = (!is_stored(settings, control), Vec::new());
    for (weight, problem) in terms {
        let effort = (GLANCE_NODES, memo_bytes(settings, control));
        let counted = if are_small { pilot::glance(problem, effort, control)? } else { None };
        are_small = counted.is_some();
        courses.push((*weight, counted.map_or_else(|| pilot::choose(problem, control), Ok)?));
    }
    Ok(courses)
}

/// The sum of each course's covers times its weight, over `divisor`. The units of one course follow
/// those of another.
pub fn count_courses(
    courses: &[(u64, Course)],
    divisor: u64,
    (name, problem): (&'static str, String),
    settings: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    let (mut units, mut memos) = (Vec::new(), Vec::new());
    let memo_bytes = memo_bytes(settings, control);
    let all_units: u64 = courses.iter().map(|(_, course)| course.units as u64).sum();
    for (index, (_, course)) in courses.iter().enumerate() {
        let own = units::divide(&course.matrix, course.units, control)?;
        units.extend(own.is_empty().then_some((index, None)));
        units.extend(own.into_iter().map(|unit| (index, Some(unit))));
        // Half is shared evenly, since a course that gains much from its memo has few units.
        let share = (course.units as f64 / all_units as f64 + 1.0 / courses.len() as f64) / 2.0;
        memos.push(Memo::new((memo_bytes as f64 * share) as u64, control)?);
    }
    let mut plan = Plan::sum(name, problem, units.len() as u64, settings.modulus.clone());
    if divisor > 1 {
        plan.rule = Rule::Quotient { divisor, modulus: settings.modulus.clone() };
    }
    let modulus = settings.modulus.as_ref().map(|modulus| modulus * divisor);
    let nodes = AtomicU64::new(courses.iter().map(|(_, course)| course.nodes).sum());
    let ended = Journal::open(plan, settings.part, control)?.sum_units(
        control,
        "counting covers",
        || None,
        |state: &mut Option<(usize, Walker<'_>, Cursor)>, unit| {
            let &(index, ref unit) = &units[unit as usize];
            let (weight, course) = &courses[index];
            let Some(unit) = unit.as_ref().filter(|_| course.count.is_none()) else {
                return Ok(course.count.clone().unwrap_or_default() * weight);
            };
            let (_, walker, cursor) = match state.take().filter(|it| it.0 == index) {
                Some(same) => state.insert(same),
                None => {
                    let walker = Walker::new(&course.matrix, &memos[index], control)?;
                    state.insert((index, walker.with_bitsets(control), Cursor::default()))
                }
            };
            cursor.go(unit, &mut walker.board, &mut walker.meter)?;
            let ended = walker.walk(&mut Goal::Count { modulus: modulus.as_ref() });
            nodes.fetch_add(std::mem::take(&mut walker.nodes), Relaxed);
            let (ControlFlow::Continue(all) | ControlFlow::Break(all)) = ended?;
            Ok(all.covers * weight)
        },
    );
    (stats.nodes, stats.table_bytes) =
        (nodes.into_inner(), memos.iter().map(Memo::peak_bytes).sum());
    Ok(ended?.0)
}

/// Sends what `prepare` makes of each cover to `visit`, in the order of the plain model, until it breaks.
pub fn list<T: Send>(
    problem: &Problem,
    settings: &Counting,
    control: &Control,
    stats: &mut Stats,
    prepare: &(dyn Fn(Vec<usize>) -> T + Sync),
    visit: &mut dyn FnMut(T) -> ControlFlow<()>,
) -> Result<(), Limit> {
    let matrix = Matrix::new(problem, Order::Fewest, control)?;
    let bytes = settings.tables.unwrap_or(MOST_LISTING_MEMO);
    let memo = Memo::new(bytes.min(control.memory_available() / 2), control)?;
    let mut walker = Walker::new(&matrix, &memo, control)?.with_bitsets(control);
    walker.meter.set_stage("searching for a cover");
    let ended = Listing::run((&mut walker, TURN), control, prepare, visit);
    (stats.nodes, stats.table_bytes) = (walker.nodes, memo.peak_bytes());
    ended
}
