//! Foreseeing that a sweep cannot fit, from how its states have grown with the frontier.

use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Limit};

use super::Spec;

/// Fewer states than this are too small a sample, and take no time to speak of.
const LEAST_STATES: usize = 1 << 19;
/// The same for states that have a count for each length.
const LEAST_BYTES: u64 = 1 << 26;
/// The growth is measured over this many vertices.
const SPAN: usize = 6;
/// Only this share of the growth is taken to go on, and the result must still be this many times too large.
const TRUST: f64 = 0.8;
const MARGIN: f64 = 8.0;

/// It must see every level from the first.
pub struct Forecast {
    /// The vertices in the frontier after each level.
    widths: Vec<usize>,
    widest: usize,
    /// The states when the frontier first had each width.
    states: Vec<usize>,
    kept_bytes: usize,
    is_bounded: bool,
}

impl Forecast {
    /// The sweep keeps so many bytes of each state to its end, and may be under a bound on length.
    pub fn new<const W: usize>(
        spec: &impl Spec<W>,
        kept_bytes: usize,
        is_bounded: bool,
    ) -> Option<Self> {
        let widths = Vec::from_iter((0..spec.levels()).scan(0, |width, level| {
            let [enter, leave] = spec.changes(level);
            *width = *width + enter - leave;
            Some(*width)
        }));
        let widest = widths.iter().copied().max().unwrap_or(0);
        let forecast = Self { widths, widest, states: Vec::new(), kept_bytes, is_bounded };
        (!is_bounded || !spec.foresees_length()).then_some(forecast)
    }

    /// Notes the states that a level left, and the bytes that are held. If later levels will need far
    /// more than the limit, it stops with a notice.
    pub fn check(
        &mut self,
        level: usize,
        states: usize,
        held: u64,
        control: &Control,
    ) -> Result<(), Limit> {
        let (width, growth) = (self.widths[level], self.growth(level, states));
        if states < LEAST_STATES && (held < LEAST_BYTES || !self.is_bounded) {
            return Ok(());
        }
        // Under a bound only so many vertices can have edges, so the states grow as a power of the width.
        let further = |wider: usize| match self.is_bounded {
            true => width as f64 * (wider as f64 / width as f64).ln(),
            false => (wider - width) as f64,
        };
        let scale =
            |wider: usize| if wider > width { growth.powf(TRUST * further(wider)) } else { 1.0 };
        let mut needed = held as f64 * scale(self.widest);
        if self.kept_bytes > 0 && !self.is_bounded {
            let later = self.widths[level + 1..].iter().filter(|&&later| later >= width);
            needed += (self.kept_bytes * states) as f64 * later.map(|&it| scale(it)).sum::<f64>();
        }
        if needed <= MARGIN * held.saturating_add(control.memory_available()) as f64 {
            return Ok(());
        }
        let needed = size(needed as u64);
        control.notice(&format!("the sweep grows so fast that it would need over {needed}"));
        Err(Limit::Memory)
    }

    /// The factor for each further vertex. Only a frontier that is wider than ever shows one above 1.
    fn growth(&mut self, level: usize, states: usize) -> f64 {
        let width = self.widths[level];
        if width < self.states.len() {
            return 1.0;
        }
        self.states.resize(width + 1, states);
        let before = width.checked_sub(SPAN).map_or(states, |narrower| self.states[narrower]);
        (states as f64 / before as f64).powf(1.0 / SPAN as f64)
    }
}
