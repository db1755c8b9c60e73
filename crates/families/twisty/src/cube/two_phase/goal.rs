//! What the threads of one search share: the best solution so far, and when to stop.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use unriddle_runtime::{Halt, Limit, Meter};

use crate::cube::turn::{Prices, Turn};
use crate::metric::Metric;

/// A cube within this many turns gets a shortest solution.
pub const ALWAYS_SHORTEST: u8 = 9;
/// Phase 1 never needs more than 12 turns, nor phase 2 more than 18.
pub const ALWAYS_ENOUGH: u8 = 30;

pub enum Stop {
    Done,
    Limit(Limit),
}

/// To end a round, which sets no limit on the length itself.
impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        if let Stop::Limit(limit) = stop { limit } else { Limit::Length }.into()
    }
}

pub struct Goal {
    /// In quarter turns only short endings are tried, so the search proves nothing.
    pub metric: Metric,
    /// With these it goes by the cost alone, and proves nothing.
    pub prices: Option<Prices>,
    best_price: AtomicU32,
    /// Whether the best is long for lack of a face. It is then worth more nodes to replace it.
    is_roundabout: AtomicBool,
    longest: u8,
    most_nodes: u64,
    best: Mutex<Option<Vec<Turn>>>,
    best_length: AtomicU8,
    lower_bound: AtomicU8,
    nodes: AtomicU64,
}

impl Goal {
    pub fn new(metric: Metric, longest: u32, most_nodes: Option<u64>) -> Self {
        Self {
            metric,
            prices: None,
            best_price: u32::MAX.into(),
            is_roundabout: false.into(),
            longest: longest.min(ALWAYS_ENOUGH.into()) as u8,
            most_nodes: most_nodes.unwrap_or(u64::MAX),
            best: Mutex::new(None),
            best_length: u8::MAX.into(),
            lower_bound: 0.into(),
            nodes: 0.into(),
        }
    }

    #[must_use]
    pub fn priced(self, prices: Option<Prices>) -> Self {
        Self { prices, ..self }
    }

    pub fn is_roundabout(&self) -> bool {
        self.is_roundabout.load(Relaxed)
    }

    pub fn best_price(&self) -> u32 {
        self.best_price.load(Relaxed)
    }

    pub fn best_length(&self) -> u8 {
        self.best_length.load(Relaxed)
    }

    /// The search must not miss a solution that is shorter than this. It never grows.
    pub fn ceiling(&self) -> u8 {
        match self.best_length() {
            best if best <= self.longest => best.min(ALWAYS_SHORTEST + 1),
            _ => self.longest + 1,
        }
    }

    pub fn offer(&self, solution: Vec<Turn>) {
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(price) = self.prices.map(|prices| prices.total(&solution)) {
            if price < self.best_price.fetch_min(price, Relaxed) {
                self.is_roundabout.store(solution.len() > ALWAYS_ENOUGH.into(), Relaxed);
                *best = Some(solution);
            }
            return;
        }
        let length = solution.iter().map(|turn| turn.cost(self.metric)).sum();
        if length < self.best_length() {
            self.best_length.store(length, Relaxed);
            *best = Some(solution);
        }
    }

    /// Records that all solutions shorter than both this and the ceiling were looked for.
    pub fn searched_below(&self, length: u8) {
        if self.metric == Metric::Htm && self.prices.is_none() {
            self.lower_bound.fetch_max(length.min(self.ceiling()), Relaxed);
        }
    }

    pub fn check(&self) -> Result<(), Stop> {
        let met = match self.metric {
            Metric::Qtm => self.best_length() <= self.longest,
            _ => self.lower_bound.load(Relaxed) >= self.ceiling(),
        };
        let patience = if self.is_roundabout() { 16 } else { 1 };
        let has_any = self.best_length() != u8::MAX || self.prices.is_some();
        let spent = self.nodes() >= self.most_nodes.saturating_mul(patience) && has_any;
        if met || spent { Err(Stop::Done) } else { Ok(()) }
    }

    pub fn tick(&self, nodes: u64, meter: &mut Meter<'_>) -> Result<(), Stop> {
        self.nodes.fetch_add(nodes, Relaxed);
        self.check()?;
        meter.tick(nodes).map_err(Stop::Limit)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The best solution, and the proved lower bound.
    pub fn end(self) -> (Option<Vec<Turn>>, u8) {
        let best = self.best.into_inner().unwrap_or_else(PoisonError::into_inner);
        (best, self.lower_bound.into_inner())
    }
}
