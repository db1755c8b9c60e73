//! From weights to a checked split, by the chosen method.

use std::time::Duration;

use num_bigint::BigInt;
use serde::Serialize;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, Error, Limit, Stats, Verdict};

use self::Algorithm::{Auto, Ckk, Dp, Ffd, Gray, Kk, Mitm, Snp, Ss};
use super::amount::Amount;
use super::instance::{Instance, Items, Settings, Unit};
use super::multiway::{self, Heaps, heuristics, sequential};
use super::subset::{self, Goal, MOST_FOR_GRAY, Method};
use super::trace::{self, Step};
use super::verify::{self, Split};
use super::weight::Weight;
use super::work::Work;

const PATIENCE: Duration = Duration::from_secs(10);
const ADVICE: &str =
    "a proof may take very long; an interrupt or a time limit gives the best split so far";

/// A split with the least difference. It is the same one on any number of threads. A stopped search
/// gives its best split, which carries the exact lower bound.
pub fn solve(
    weights: &[Weight],
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Split>, Error> {
    let control = &control.started();
    let solved =
        Instance::new(weights, settings, control).and_then(|instance| match settings.equal_sizes {
            true => super::equal_sizes::solve(weights, &instance, control),
            false => Ok(Problem::new(&instance).solve(Auto, control)?),
        });
    let Outcome { split, limit, .. } = match solved {
        Ok(outcome) => outcome,
        Err(halt) => return halt.verdict(),
    };
    let Some(limit) = limit else { return Ok(Verdict::Solved(split)) };
    let whole = split.lower_bound.split('.').next().unwrap_or_default();
    let lower_bound = whole.parse().unwrap_or(u64::MAX);
    Ok(Verdict::Stopped { limit, lower_bound, best: Some(split) })
}

/// Weighs heaps of items counted from 1, or is `Impossible` with their first fault. Of two heaps,
/// the second may be left out. It does not look for a better split.
pub fn verify(
    weights: &[Weight],
    heaps: &[Vec<usize>],
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Split>, Error> {
    let check = |instance| verify::check(&instance, heaps.to_vec());
    match Instance::new(weights, settings, &control.started()).map(check) {
        Ok(Ok(split)) => Ok(Verdict::Solved(split)),
        Ok(Err(reason)) => Ok(Verdict::Impossible { reason }),
        Err(halt) => halt.verdict(),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Auto,
    Ffd,
    Kk,
    Ckk,
    Gray,
    Dp,
    Mitm,
    Ss,
    Snp,
}

pub struct Outcome {
    pub split: Split,
    pub limit: Option<Limit>,
    pub stats: Stats,
    /// What was best in its turn: the sums of a subset, or else the ranges.
    history: Vec<BigInt>,
}

/// What a method found, in terms of the items.
struct Found {
    heaps: Heaps,
    proved: bool,
    lower_bound: String,
    history: Vec<BigInt>,
    ended: Result<(), Limit>,
}

pub struct Problem<'a> {
    pub(super) instance: &'a Instance,
    items: Items<'a>,
    /// Where each item is in the user's list.
    places: Vec<usize>,
    unit: Unit,
}

impl<'a> Problem<'a> {
    pub fn new(instance: &'a Instance) -> Self {
        let (items, places, unit) = instance.items();
        Self { instance, items, places, unit }
    }

    fn goal(&self) -> Goal<'_> {
        let Some(target) = &self.instance.target else { return Goal::halves(&self.items) };
        Goal::new(&self.items, self.unit.value(target), Amount::of(target).times(2))
    }

    /// Why a method does not apply, if so.
    pub fn obstacle(&self, algorithm: Algorithm) -> Option<String> {
        Some(match algorithm {
            Ckk | Gray | Dp | Mitm | Ss if self.instance.heaps != 2 => {
                "makes two heaps only; choose auto, ffd, kk or snp".into()
            }
            Snp if self.instance.target.is_some() => "takes no target".into(),
            Gray if self.items.len() > MOST_FOR_GRAY => {
                format!("takes {MOST_FOR_GRAY} weights at most")
            }
            Dp if subset::table::last_sum(&self.goal()).is_none() => {
                "needs whole multiples of one unit, with a heap of 2^40 units at most".into()
            }
            _ => return None,
        })
    }

    /// The method must apply.
    pub fn solve(&self, algorithm: Algorithm, control: &Control) -> Result<Outcome, Error> {
        let (began, control) = (Instant::now(), &control.advising(PATIENCE, ADVICE));
        let mut work = Work::new(control);
        work.meter.set_stage("trying sums");
        let run = if self.picks(algorithm) { Self::pick } else { Self::deal };
        let found = run(self, algorithm, &mut work);
        let mut stats = Stats::of(work.steps(), began.elapsed().as_secs_f64());
        stats.memory_bytes = work.peak_bytes;

        let failed = |fault| Error::Failed(format!("the split that was found is wrong: {fault}"));
        let mut split =
            verify::check(self.instance, self.numbered(&found.heaps)).map_err(failed)?;
        split.optimal = found.proved;
        split.lower_bound = if found.proved { split.difference.clone() } else { found.lower_bound };
        let limit = found.ended.err().filter(|_| !found.proved);
        Ok(Outcome { split, limit, stats, history: found.history })
    }

    pub fn trace(&self, algorithm: Algorithm, outcome: &Outcome) -> Vec<Step> {
        let instance = self.instance;
        let is_halving = instance.heaps == 2 && instance.target.is_none();
        let decimal = |count: &BigInt| instance.decimal(count, &self.unit);
        let shortfall =
            |best: &BigInt| Step::Improve { difference: self.shortfall(best, &BigInt::ZERO) };
        let history = outcome.history.iter();
        match algorithm {
            Ffd => trace::placements(instance, &self.places, &outcome.split.heaps),
            Kk if is_halving => trace::subtractions(&self.items.values, decimal),
            _ if self.picks(algorithm) => history.map(shortfall).collect(),
            _ => history.map(|range| Step::Improve { difference: decimal(range) }).collect(),
        }
    }

    /// Whether the method looks for one subset, and not for all heaps at once.
    fn picks(&self, algorithm: Algorithm) -> bool {
        self.instance.target.is_some()
            || self.instance.heaps == 2 && !matches!(algorithm, Ffd | Snp)
    }

    /// The difference that a subset of this sum leaves, less `slack`.
    fn shortfall(&self, sum: &BigInt, slack: &BigInt) -> String {
        let decimal = |count: BigInt| self.instance.decimal(&(count - slack), &self.unit);
        match (&self.instance.target, &self.unit) {
            (None, _) => decimal(&self.items.total - sum * 2),
            (Some(target), Unit::Binary(_)) => decimal(self.unit.value(target) - sum),
            (Some(target), Unit::Common(unit)) => {
                Amount::of(target).minus(&unit.multiple(sum)).decimal(self.instance.places)
            }
        }
    }

    fn pick(&self, algorithm: Algorithm, work: &mut Work<'_>) -> Found {
        let goal = &self.goal();
        let mut best = subset::Best::first_fit(goal);
        let ended = match algorithm {
            Ffd => work.tick(self.items.len()),
            Kk => {
                let mut own = subset::Best::empty(goal);
                subset::differencing::run(&mut own, work).map(|()| best = own)
            }
            Ckk => best.search(Method::CompleteDifferencing, work),
            Gray => best.search(Method::Gray, work),
            Dp => subset::table::search(&mut best, work),
            Mitm => best.search(Method::TwoLists, work),
            Ss => best.search(Method::FourLists, work),
            Auto | Snp => subset::auto::search(&mut best, usize::MAX, work),
        };
        let lower_bound = self.shortfall(&goal.ceiling, &self.items.slack);
        let rest = subset::others(&best.members, self.items.len());
        let heaps = vec![best.members, rest];
        Found { heaps, proved: best.proved, lower_bound, history: best.history, ended }
    }

    fn deal(&self, algorithm: Algorithm, work: &mut Work<'_>) -> Found {
        let (items, count) = (&self.items, self.instance.heaps);
        let mut best = multiway::Best::new(items, heuristics::first_fit(items, count));
        let ended = match algorithm {
            Ffd => work.tick(items.len()),
            Kk => heuristics::differencing(items, count, work)
                .map(|heaps| best = multiway::Best::new(items, heaps)),
            Snp => sequential::search(&mut best, true, work),
            _ => multiway::auto(&mut best, work),
        };
        let lower_bound = self.instance.decimal(&best.floor, &self.unit);
        Found { heaps: best.heaps, proved: best.proved, lower_bound, history: best.history, ended }
    }

    /// The heaps in the user's numbers. What took no part goes to the last heap.
    fn numbered(&self, found: &Heaps) -> Heaps {
        let mut heap_of = vec![found.len() - 1; self.instance.terms.len()];
        for (heap, members) in found.iter().enumerate() {
            members.iter().for_each(|&item| heap_of[self.places[item]] = heap);
        }
        let mut heaps = vec![Vec::new(); found.len()];
        heap_of.into_iter().zip(1..).for_each(|(heap, number)| heaps[heap].push(number));
        if self.instance.target.is_none() {
            heaps.sort_by_key(|heap| heap.first().copied().unwrap_or(usize::MAX));
        }
        heaps
    }
}
