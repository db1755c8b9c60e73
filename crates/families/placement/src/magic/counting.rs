//! Giving a count to the method that suits it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigUint;
use serde::Serialize;
use unriddle_engines::backtrack::Backtrack;
use unriddle_runtime::{Control, Fault, Halt, Journal, Part, Plan, Rule, Stats, Tally};

use super::completing::make_room;
use super::model::{Filling, Plain};
use super::puzzle::Puzzle;
use super::series::{self, Kernel};
use super::square::Square;
use super::tightest::Tightest;
use super::verify::plain_fault;
use crate::least::Least;

/// With more given numbers, filling the blanks is quicker than going through every skeleton.
const MOST_GIVENS_FOR_SERIES: usize = 4;
const SERIES_BYTES: u64 = 2 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    #[default]
    Auto,
    Series,
    Propagate,
    Backtrack,
}

impl Algorithm {
    pub fn applies(self, order: usize) -> bool {
        self != Self::Series || series::ORDERS.contains(&order)
    }

    /// The method that `Auto` stands for.
    pub fn resolved(self, square: &Square) -> Self {
        let is_sparse = || square.givens().count() <= MOST_GIVENS_FOR_SERIES;
        match self {
            Self::Auto if Self::Series.applies(square.order) && is_sparse() => Self::Series,
            Self::Auto => Self::Propagate,
            chosen => chosen,
        }
    }
}

/// How to count, and what to give.
#[derive(Clone, Debug, Default)]
pub struct Counting {
    pub algorithm: Algorithm,
    pub distinct: bool,
    pub modulus: Option<BigUint>,
    pub part: Option<Part>,
}

/// Refuses an order whose squares are too many to go through.
pub fn check_reach(order: usize) -> Result<(), Fault> {
    let most = series::ORDERS.end();
    if order <= *most {
        return Ok(());
    }
    Err(Fault::too_large(format!(
        "whole orders are counted up to {most}; for order {order}, give a partly filled square"
    )))
}

impl Counting {
    pub fn run(
        &self,
        square: &Square,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Tally, Halt> {
        if square.is_blank() {
            check_reach(square.order)?;
        }
        if !self.algorithm.applies(square.order) {
            Err(Fault::malformed("series is for orders 3, 4 and 5").in_option("algorithm"))?;
        }
        if plain_fault(square).is_some() {
            let rule = Rule::Sum { modulus: self.modulus.clone() };
            let plan = self.plan("magic-none", square, 0, rule);
            return Ok(Journal::open(plan, self.part, control)?.finish()?);
        }
        let _memory = make_room(square, control)?;
        match self.algorithm.resolved(square) {
            Algorithm::Series => self.by_series(square, control, stats),
            Algorithm::Backtrack => self.by_model(Plain(square.clone()), "plain", control, stats),
            _ => {
                self.by_model(Tightest::new(&Puzzle::new(square), None), "tightest", control, stats)
            }
        }
    }

    fn problem(&self, square: &Square) -> String {
        format!("{}magic squares {}", if self.distinct { "distinct " } else { "" }, square.input())
    }

    fn plan(&self, name: &'static str, square: &Square, units: u64, rule: Rule) -> Plan {
        Plan { name, version: 1, problem: self.problem(square), units, rule }
    }

    fn by_model(
        &self,
        model: impl Filling,
        method: &str,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Tally, Halt> {
        let square = &model.square();
        let symmetries = &square.symmetries(self.distinct);
        let search = Backtrack::new(Least(model, symmetries), control);
        let search = search.named(format!("{}, {method}", self.problem(square)));
        search.tally(self.modulus.clone(), self.part, stats)
    }

    fn by_series(
        &self,
        square: &Square,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Tally, Halt> {
        let _memory = control.reserve(SERIES_BYTES)?;
        let (kernel, nodes) = (Kernel::new(square), AtomicU64::new(0));
        let alike = square.symmetries(self.distinct).len() as u64;
        let (divisor, modulus) = (series::OVERCOUNT * alike, self.modulus.clone());
        let plan =
            self.plan("magic-series", square, kernel.units(), Rule::Quotient { divisor, modulus });
        let count_unit = |(): &mut (), unit| {
            let meter = &mut control.meter();
            let count = kernel.count(unit, meter);
            nodes.fetch_add(meter.steps(), Relaxed);
            Ok(count?.into())
        };
        let journal = Journal::open(plan, self.part, control)?;
        let ended = journal.sum_units(control, "counting", || (), count_unit);
        stats.nodes = nodes.into_inner();
        ended.map(|(tally, _)| tally)
    }
}
