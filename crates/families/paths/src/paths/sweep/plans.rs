//! The two plans of a count on a graph: one unit, or units that share a sweep.

use num_bigint::BigUint;
use serde::Serialize;
use unriddle_request::shared_options::PART;
use unriddle_request::{ChoiceSpec, Options};
use unriddle_runtime::plans::sha256;
use unriddle_runtime::{Control, Fault, Halt, Journal, Limit, Part, Plan, Rule, Tally};

use super::choosing::choose_by;
use super::layout::Order;
use super::mark::Mark;
use super::split::{Split, UNITS};
use crate::paths::graph::Graph;
use crate::paths::question::{Counts, Ends, Question};

/// A few seconds. A smaller sweep is over before a cluster has begun.
const LEAST_SPLIT_WORK: f64 = 1e8;
/// Where each of eight parts would do more of the work than this, splitting only wastes machines.
const MOST_PART_OF_WORK: f64 = 0.75;

/// The question that makes a sweep take every edge.
pub const EVERY_EDGE: Question =
    Question { ends: Ends::Cycles, hamiltonian: false, max_length: None };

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

/// A sweep that parts could share.
#[derive(Clone, Copy)]
pub struct Swept<'a> {
    pub graph: &'a Graph,
    /// It decides the order of the edges.
    pub question: &'a Question,
    pub mark: Mark,
}

impl<'a> Swept<'a> {
    pub fn routes(graph: &'a Graph, question: &'a Question) -> Self {
        Self { graph, question, mark: Mark::Open }
    }

    pub fn order(self, control: &Control) -> Result<Order, Limit> {
        choose_by(self.mark.weights().into(), self.graph, self.question, control)
    }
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

    /// Counts this part by the plan `whole`, or by the one that splits the sweep. `count` gets an order
    /// if one has been chosen, and the journal for its snapshots. Beside the tally come its lengths.
    pub fn count(
        self,
        whole: Plan,
        swept: Option<Swept<'_>>,
        by_length: bool,
        control: &Control,
        count: impl FnOnce(Option<Order>, Option<&mut Journal>) -> Result<Counts, Halt>,
    ) -> Result<(Tally, Option<Vec<BigUint>>), Halt> {
        let modulus = if let Rule::Sum { modulus } = &whole.rule { modulus.clone() } else { None };
        let (mut journal, order) = self.open(whole, swept, control)?;
        let pending = journal.pending();
        // A finished checkpoint holds the total, but not the count of each length.
        if pending.is_empty() && !by_length {
            return Ok((journal.finish()?, None));
        }
        let counts = count(order, Some(&mut journal).filter(|_| !pending.is_empty()));
        if let Err(Halt::Limit(_)) = counts {
            journal.save()?;
        }
        let Counts { mut total, by_length } = counts?;
        // One sweep serves all of a part's units, so the first of them carries its count.
        journal.record_all(pending.into_iter().map(|unit| (unit, std::mem::take(&mut total))))?;
        let reduced = |count| modulus.iter().fold(count, |count, it| count % it);
        Ok((journal.finish()?, by_length.map(|all| all.into_iter().map(reduced).collect())))
    }

    fn open(
        self,
        whole: Plan,
        swept: Option<Swept<'_>>,
        control: &Control,
    ) -> Result<(Journal, Option<Order>), Halt> {
        let in_one_unit = || Journal::open(whole.clone(), self.part, control);
        let Some(swept) = swept.filter(|_| self.may_split()) else {
            return Ok((in_one_unit()?, None));
        };
        let (order, is_asked) = (swept.order(control)?, self.division.is_some());
        // Only the estimate for routes is close: weights or crossing components multiply other states.
        let may_be_long = swept.mark != Mark::Open || order.estimated_work >= LEAST_SPLIT_WORK;
        let split = (is_asked || may_be_long).then(|| Split::choose(swept, &order, control));
        // The model does not see the states in doubt, which about double a part's work.
        let most = MOST_PART_OF_WORK / if swept.mark == Mark::Attached { 2.0 } else { 1.0 };
        let helps = |split: &Split| is_asked || split.part_of_work <= most;
        let Some(split) = split.transpose()?.filter(helps) else {
            return Ok((in_one_unit()?, Some(order)));
        };
        let journal = match Journal::open(split_plan(&whole, &split), self.part, control) {
            Ok(journal) => journal,
            Err(refusal) if is_asked => Err(refusal)?,
            // A checkpoint that began in one unit goes on in it.
            Err(refusal) => return Ok((in_one_unit().map_err(|_| refusal)?, Some(order))),
        };
        let pending = journal.pending();
        let units =
            pending.first().zip(pending.last()).map_or(0..0, |(&first, &last)| first..last + 1);
        Ok((journal, Some(split.order(units))))
    }
}

/// The choice rests on floating point, so parts show that they all made the same one.
fn split_plan(whole: &Plan, split: &Split) -> Plan {
    let rests = split.rests.iter().flat_map(|rest| [rest.edge, rest.end as u32]);
    let choice = split.edges.iter().copied().chain(rests).chain(split.horizon);
    let digest = sha256(&Vec::from_iter(choice.flat_map(u32::to_le_bytes)));
    let problem = format!("{}, split {}", whole.problem, &digest[..16]);
    Plan { name: "sweep-split", problem, units: UNITS, ..whole.clone() }
}
