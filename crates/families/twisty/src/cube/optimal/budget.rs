//! A limit on the cost of a solution whose number of turns is fixed.
//!
//! Each turn costs the least price at any rate. What it costs beyond that is its *surcharge*.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::cube::turn::{ALL_TURNS, Prices, Turn, Turns, turn_set};

/// The default is no limit.
#[derive(Debug, Default)]
pub struct Budget {
    /// On the cube and on its inverse.
    surcharges: [[u32; Turn::COUNT]; 2],
    dearest: u32,
    forbidden: Turns,
    /// The most that the surcharges may add up to. It may fall during a search.
    spare: AtomicU32,
}

impl Budget {
    pub fn new(prices: &Prices) -> Self {
        let surcharge =
            |turn: Turn| prices.0[turn.index()].map_or(0, |it| it - prices.least() as u32);
        let surcharges = [Turn::table(surcharge), Turn::table(|turn| surcharge(turn.inverse()))];
        let dearest = surcharges[0].into_iter().max().unwrap_or(0);
        Self { surcharges, dearest, forbidden: ALL_TURNS & !prices.turns(), spare: 0.into() }
    }

    pub fn allow(&self, spare: u64) {
        self.spare.store(spare.try_into().unwrap_or(u32::MAX), Relaxed);
    }

    /// Whether so much to spare pays for any turns of this number.
    pub fn covers(&self, spare: u64, length: u64) -> bool {
        spare >= length * u64::from(self.dearest)
    }

    /// Whether every turn is allowed, at one price. Only then do the cube's symmetries keep costs.
    pub fn is_even(&self) -> bool {
        self.dearest == 0 && self.forbidden == 0
    }

    /// Each comes with its inverse.
    pub fn allowed(&self) -> Turns {
        ALL_TURNS & !self.forbidden
    }

    #[inline(always)]
    pub fn surcharge(&self, inverted: bool, turn: usize) -> u32 {
        self.surcharges[usize::from(inverted)][turn]
    }

    /// The turns that can still be paid for on one side.
    #[inline(always)]
    pub fn affordable(&self, inverted: bool, spent: u32) -> Turns {
        match self.spare.load(Relaxed).checked_sub(spent) {
            Some(left) if left >= self.dearest => ALL_TURNS,
            Some(left) => turn_set(|turn| self.surcharge(inverted, turn.index()) <= left),
            None => 0,
        }
    }
}
