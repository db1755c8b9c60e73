//! Short solutions in two phases: into the subgroup of U, D, R2, F2, L2 and B2, then within it.

pub mod ball;
pub mod coset;
pub mod domino;
pub mod first;
pub mod goal;
pub mod node;
pub mod roots;
pub mod second;
pub mod tables;

use unriddle_engines::deepen::{Deepening, Subtree, Tree, Want};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Halt, Limit, Stats};

use self::first::PhaseOne;
use self::goal::{ALWAYS_ENOUGH, Goal, Stop};
use self::node::Node;
use self::roots::{MOST_PREMOVES, Root, Roots};
use self::second::Finisher;
use self::tables::{Library, Tables, need};
use super::cubies::Cubies;
use super::turn::{Prices, Turn};
use crate::metric::Metric;

pub use goal::ALWAYS_SHORTEST;

/// With fewer turns left to phase 1, making a root with premoves costs more than it brings.
const LEAST_AFTER_PREMOVES: u8 = 8;
/// This far beyond the radius of the first ball, a length takes milliseconds, and repays threads.
const SHARED_BEYOND_RADIUS: u8 = 5;

/// A search with prices has the tables that a phase 1 of this length would.
const PRICED_WORK: u8 = 12;

/// What one search is asked for, and what it may spend.
#[derive(Clone, Copy, Debug)]
pub struct Ask {
    /// A search in quarter turns proves nothing, and must have `most_nodes`.
    pub metric: Metric,
    pub longest: u32,
    /// The most bytes of tables, beyond the 3 MB that count as a part of the program.
    pub tables: Option<u64>,
    pub jobs_to_come: u64,
    /// Gives up after this many nodes, with the best so far, which may be longer than `longest`.
    /// With this set, a search that reaches no limit always has some solution.
    pub most_nodes: Option<u64>,
    /// With these it looks for a cheaper solution than the one in hand, and must have `most_nodes`.
    pub prices: Option<Prices>,
}

#[derive(Debug, Default)]
pub struct Found {
    /// It may be longer than was asked.
    pub best: Option<Vec<Turn>>,
    /// No solution is shorter.
    pub lower_bound: u32,
    pub stats: Stats,
}

/// Searches until it has a solution of the solvable `cube` within `ask.longest`, or has proved
/// that there is none. `found` is brought up to date even if a limit stops the search.
pub fn solve(
    library: &Library,
    cube: &Cubies,
    ask: &Ask,
    control: &Control,
    found: &mut Found,
) -> Result<(), Limit> {
    let needs_any = ask.most_nodes.is_some() && found.best.is_none();
    let any = needs_any.then(|| Goal::new(Metric::Htm, ALWAYS_ENOUGH.into(), None));
    for goal in any
        .into_iter()
        .chain([Goal::new(ask.metric, ask.longest, ask.most_nodes).priced(ask.prices)])
    {
        found.best.take().into_iter().for_each(|solution| goal.offer(solution));
        let mut roots = Roots::new(cube);
        let ended = (0..=first::LONGEST).try_for_each(|length| {
            let need =
                need(ask.tables, ask.jobs_to_come, ask.prices.map_or(length, |_| PRICED_WORK));
            let tables = library.tables((), need, control).map_err(Stop::Limit)?;
            found.stats.table_bytes = tables.bytes;
            let (start, before) = (Instant::now(), goal.nodes());
            let searched = search(&mut roots, length, &tables, &goal, control);
            tables.record(goal.nodes() - before);
            found.stats.seconds += start.elapsed().as_secs_f64();
            searched?;
            // Any last turn belongs to phase 2 on one of the three axes.
            goal.searched_below(length + 2);
            goal.check()
        });
        found.stats.nodes += goal.nodes();
        let (best, lower_bound) = goal.end();
        found.best = best;
        found.lower_bound = found.lower_bound.max(lower_bound.into());
        if let Err(Stop::Limit(limit)) = ended {
            return Err(limit);
        }
    }
    Ok(())
}

/// Tries every phase 1 of this length, premoves included.
fn search(
    roots: &mut Roots,
    length: u8,
    tables: &Tables,
    goal: &Goal,
    control: &Control,
) -> Result<(), Stop> {
    // The inverse and premoves find solutions sooner, but only slow the last steps of a proof.
    let steps_left = goal.ceiling().saturating_sub(length + 2);
    let premoves = if steps_left > 2 { length.saturating_sub(LEAST_AFTER_PREMOVES) } else { 0 };
    let shared = length >= tables.first().radius + SHARED_BEYOND_RADIUS;
    let count = roots.within(usize::from(premoves).min(MOST_PREMOVES));
    let roots: &[Root] = &roots.list[..count];
    let nodes = (roots.iter().enumerate())
        .filter(|(_, root)| steps_left > 0 || !root.inverted)
        .map(|(index, root)| Node::new(index, root.coset, length - root.premove_count));
    let nodes = &Vec::from_iter(nodes);
    let tree = || {
        let finisher = Finisher::new(tables.second(), roots, length, goal, control.meter());
        PhaseOne::new(tables.first(), finisher, nodes)
    };
    let mut deepening = Deepening::new(None, control);
    deepening.lower_bound = length.into();
    deepening.expected = Some(if shared { 256 } else { 1 } * PhaseOne::SUBTREE_NODES);
    match deepening.round(vec![Subtree::whole(nodes[0].above_roots())], tree, &mut Want::Count) {
        Err(Halt::Limit(Limit::Length)) => Err(Stop::Done),
        Err(Halt::Limit(limit)) => Err(Stop::Limit(limit)),
        _ => Ok(()),
    }
}
