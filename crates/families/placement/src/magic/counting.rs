//! Giving a count to the method that suits it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::Serialize;
use unriddle_engines::backtrack::Backtrack;
use unriddle_runtime::{Control, Fault, Halt, Journal, Plan, Rule, Stats, Tally};

use super::completing::make_room;
use super::model::Plain;
use super::puzzle::Puzzle;
use super::series::{self, Kernel};
use super::square::Square;
use super::tightest::Tightest;
use super::verify::plain_fault;
use crate::counting::Counting;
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

pub fn count(
    square: &Square,
    algorithm: Algorithm,
    counting: &Counting,
    control: &Control,
    stats: &mut Stats,
) -> Result<Tally, Halt> {
    if square.is_blank() {
        check_reach(square.order)?;
    }
    if !algorithm.applies(square.order) {
        Err(Fault::malformed("series is for orders 3, 4 and 5").in_option("algorithm"))?;
    }
    let (modulus, part) = (counting.modulus.clone(), counting.part);
    let classes = if counting.distinct { "distinct " } else { "" };
    let problem = || format!("{classes}magic squares {}", square.input());
    let open = |name, units, rule| {
        Journal::open(Plan { name, version: 1, problem: problem(), units, rule }, part, control)
    };
    if plain_fault(square).is_some() {
        return Ok(open("magic-none", 0, Rule::Sum { modulus })?.finish()?);
    }
    let (_memory, symmetries) =
        (make_room(square, control)?, &square.symmetries(counting.distinct));
    match algorithm.resolved(square) {
        Algorithm::Series => {
            let _memory = control.reserve(SERIES_BYTES)?;
            let (kernel, nodes) = (Kernel::new(square), AtomicU64::new(0));
            let divisor = series::OVERCOUNT * symmetries.len() as u64;
            let count_unit = |(): &mut (), unit| {
                let meter = &mut control.meter();
                let count = kernel.count(unit, meter);
                nodes.fetch_add(meter.steps(), Relaxed);
                Ok(count?.into())
            };
            let journal =
                open("magic-series", kernel.units(), Rule::Quotient { divisor, modulus })?;
            let ended = journal.sum_units(control, "counting", || (), count_unit);
            stats.nodes = nodes.into_inner();
            ended.map(|(tally, _)| tally)
        }
        Algorithm::Backtrack => {
            let search = Backtrack::new(Least(Plain(square.clone()), symmetries), control);
            search.named(problem() + ", plain").tally(modulus, part, stats)
        }
        Algorithm::Auto | Algorithm::Propagate => {
            let puzzle = &Puzzle::new(square);
            let search = Backtrack::new(Least(Tightest::new(puzzle, None), symmetries), control);
            search.named(problem() + ", tightest").tally(modulus, part, stats)
        }
    }
}
