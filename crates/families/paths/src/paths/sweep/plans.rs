//! The two plans of a count on a graph: one unit, or units that share a sweep.

use num_bigint::BigUint;
use serde::Serialize;
use unriddle_request::shared_options::PART;
use unriddle_request::{ChoiceSpec, Options};
use unriddle_runtime::plans::sha256;
use unriddle_runtime::{Control, Fault, Halt, Journal, Part, Plan};

use super::choosing::choose_order;
use super::layout::Order;
use super::split::{Split, UNITS};
use crate::paths::graph::Graph;
use crate::paths::question::Question;

/// A few seconds. A smaller sweep is over before a cluster has begun.
const LEAST_SPLIT_WORK: f64 = 1e8;
/// Where each of eight parts would do more of the work than this, splitting only wastes machines.
const MOST_PART_OF_WORK: f64 = 0.75;

pub const PLAN: ChoiceSpec<Division> = ChoiceSpec::new(
    "plan",
    &[Division::Whole, Division::Split],
    "With --part: whether the parts share a sweep of the frontier method, or one does it all [default: split, where that helps]",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Division {
    Whole,
    Split,
}

/// Which part of a count is wanted, and by which plan.
#[derive(Clone, Copy, Debug, Default)]
pub struct Parting {
    pub part: Option<Part>,
    pub division: Option<Division>,
}

impl Parting {
    pub fn read(options: &Options) -> Result<Self, Fault> {
        match (options.part()?, options.choice(&PLAN)) {
            (None, Some(_)) => Err(Fault::needs(&PLAN.spec, &PART)),
            (part, division) => Ok(Self { part, division }),
        }
    }

    pub fn may_split(self) -> bool {
        self.part.is_some() && self.division != Some(Division::Whole)
    }

    /// The journal of `whole`, or of the plan that splits this sweep, and then this part's order.
    pub fn open(
        self,
        whole: Plan,
        swept: Option<(&Graph, &Question)>,
        control: &Control,
    ) -> Result<(Journal, Option<Order>), Halt> {
        let in_one_unit = || Journal::open(whole.clone(), self.part, control).map(|it| (it, None));
        let Some((graph, question)) = swept.filter(|_| self.may_split()) else {
            return Ok(in_one_unit()?);
        };
        let (order, is_asked) = (choose_order(graph, question, control)?, self.division.is_some());
        let split = match is_asked || order.estimated_work >= LEAST_SPLIT_WORK {
            true => Some(Split::choose(graph, question, &order, control)?),
            false => None,
        };
        let Some(split) = split.filter(|it| is_asked || it.part_of_work <= MOST_PART_OF_WORK)
        else {
            return Ok(in_one_unit()?);
        };
        // The choice rests on floating point, so parts show that they all made the same one.
        let rests = split.rests.iter().flat_map(|rest| [rest.edge, rest.end as u32]);
        let choice = split.edges.iter().copied().chain(rests).flat_map(u32::to_le_bytes);
        let problem =
            format!("{}, split {}", whole.problem, &sha256(&Vec::from_iter(choice))[..16]);
        let plan = Plan { name: "sweep-split", problem, units: UNITS, ..whole.clone() };
        let journal = match Journal::open(plan, self.part, control) {
            Ok(journal) => journal,
            Err(refusal) if is_asked => Err(refusal)?,
            // A checkpoint that began in one unit goes on in it.
            Err(refusal) => return Ok(in_one_unit().map_err(|_| refusal)?),
        };
        let pending = journal.pending();
        let units =
            pending.first().zip(pending.last()).map_or(0..0, |(&first, &last)| first..last + 1);
        Ok((journal, Some(split.order(units))))
    }
}

/// One sweep serves all of a part's units, so the first of them carries its count.
pub fn record(journal: &mut Journal, mut count: BigUint) -> Result<(), Halt> {
    let units = journal.pending().into_iter().map(|unit| (unit, std::mem::take(&mut count)));
    Ok(journal.record_all(units)?)
}
