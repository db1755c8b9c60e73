//! How many cubes lie at each distance, by a breadth-first search over classes of symmetric cubes.

mod classes;

use unriddle_engines::search::{Problem, Search};
use unriddle_runtime::{Census, Control, Error, Fault, Limit, Report, Verdict};

use self::classes::{CLASSES, Codes, KEY_BITS, neighbours};
use super::cubies::Cubies;
use super::turn::Turn;
use super::{Metric, State};

const KEY: u128 = (1 << KEY_BITS) - 1;

/// A state is a class's whole key, with the number of its cubes above.
struct Classes(Vec<Turn>);

impl Problem for Classes {
    type State = u128;

    fn start(&self) -> u128 {
        1 << KEY_BITS | Codes::of(&Cubies::SOLVED).key()
    }

    fn successors(&self, class: &u128, mut visit: impl FnMut(u128, u64)) {
        let mut found = [0; 2 * Turn::COUNT];
        neighbours(&CLASSES, class & KEY, &self.0, &mut found);
        found[..2 * self.0.len()].iter().for_each(|&next| visit(next, 1));
    }

    fn is_goal(&self, _: &u128) -> bool {
        false
    }

    fn is_reversible(&self) -> bool {
        true
    }
}

pub fn census(
    depth: u64,
    metric: Metric,
    control: &Control,
) -> Result<Report<Census<State>>, Error> {
    if metric == Metric::Stm {
        let fault = Fault::malformed("a census is in face turns or in quarter turns");
        return Err(fault.in_option("metric").into());
    }
    let classes = Classes(Turn::steps(metric).collect());
    let mut census = Census::new(vec![1], State::default());
    let search = Search::new(&classes, control).max_length(Some(depth)).parallel();
    let report = search.take_census(&mut |layer| {
        census.depths.push(layer.iter().map(|class| (class >> KEY_BITS) as u64).sum());
        let least_key = layer.iter().fold(KEY, |least, class| least.min(class & KEY));
        census.farthest = State::from_pieces(Codes::from_key(least_key).cubies());
        // A layer is over eight times the last, so a hopeless one need not be started.
        match 8 * size_of_val(layer) as u64 {
            _ if census.depths.len() as u64 > depth => Err(Limit::Length),
            needed if needed > control.memory_available() => Err(Limit::Memory),
            _ => Ok(()),
        }
    })?;
    let verdict = match report.verdict {
        Verdict::Stopped { limit, .. } if limit != Limit::Length => {
            Verdict::Stopped { limit, lower_bound: 0, best: Some(census) }
        }
        _ => Verdict::Solved(census),
    };
    Ok(Report::new(verdict, report.stats))
}
