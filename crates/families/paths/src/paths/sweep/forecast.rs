//! Foreseeing that a sweep cannot fit, from how its states have grown with the frontier.

/// Fewer states than this are too small a sample, and take no time to speak of.
const LEAST_STATES: usize = 1 << 19;
/// The growth is measured over this many vertices.
const SPAN: usize = 6;
/// Only this share of the growth is taken to go on, and the result must still be this many times too large.
const TRUST: f64 = 0.8;
const MARGIN: f64 = 8.0;

pub struct Forecast {
    /// The vertices in the frontier after each level.
    widths: Vec<usize>,
    widest: usize,
    /// The states when the frontier first had each width.
    states: Vec<usize>,
}

impl Forecast {
    /// Each level has the number of vertices that enter the frontier, and that leave it.
    pub fn new(changes: impl Iterator<Item = [usize; 2]>) -> Self {
        let widths = Vec::from_iter(changes.scan(0, |width, [enter, leave]| {
            *width = *width + enter - leave;
            Some(*width)
        }));
        Self { widest: widths.iter().copied().max().unwrap_or(0), widths, states: Vec::new() }
    }

    /// Notes what a level left. If the widest level will need far more than `allowed`, it gives a low
    /// estimate of those bytes.
    pub fn excess(&mut self, level: usize, states: usize, bytes: u64, allowed: u64) -> Option<u64> {
        let width = self.widths[level];
        if width < self.states.len() {
            return None;
        }
        self.states.resize(width + 1, states);
        let before = self.states[width.checked_sub(SPAN)?];
        let growth = (states as f64 / before as f64).powf(1.0 / SPAN as f64);
        let needed = bytes as f64 * growth.powf(TRUST * (self.widest - width) as f64);
        (states >= LEAST_STATES && needed > MARGIN * allowed as f64).then_some(needed as u64)
    }
}
