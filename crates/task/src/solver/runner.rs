//! A method's record in the race, and its share of the next round.

use super::Method;

/// The least share is a 64th.
const WORST_HANDICAP: u32 = 3;
/// Methods are compared at so many times the effort of the next round.
const HORIZON: f64 = 4.0;
/// Once memory is full, IDA* goes on if it might catch up with so many times the effort.
const PATIENCE: f64 = 1024.0;
/// It also gives up if its bound has never risen within this effort.
const MOST_VAIN_EFFORT: u64 = 1 << 27;

#[derive(Clone, Copy)]
pub struct Lap {
    /// What it was allowed.
    pub effort: u64,
    /// What it proved, and what the guide said at the start.
    pub bound: u64,
    pub head_start: u64,
}

pub struct Runner {
    pub method: Method,
    /// Its share is a quarter to the power of this.
    pub handicap: u32,
    pub laps: Vec<Lap>,
}

impl Runner {
    pub fn new(method: Method, is_favoured: bool) -> Self {
        Self {
            method,
            handicap: if is_favoured { 0 } else { WORST_HANDICAP - 1 },
            laps: Vec::new(),
        }
    }

    /// Its last lap, and the one two before that.
    fn lately(&self) -> Option<(Lap, Lap)> {
        Some((*self.laps.last()?, self.laps[self.laps.len().saturating_sub(3)]))
    }

    /// What it has gained for each doubling of the effort, without what better tables gave it.
    fn pace(&self) -> f64 {
        let Some((last, earlier)) = self.lately() else { return 0.0 };
        let gain = |lap: Lap| lap.bound.saturating_sub(lap.head_start);
        let doublings = (last.effort as f64 / earlier.effort as f64).log2();
        gain(last).saturating_sub(gain(earlier)) as f64 / doublings.max(1.0)
    }

    fn forecast(&self, effort: f64) -> f64 {
        let at = |lap: &Lap| lap.bound as f64 + self.pace() * (effort / lap.effort as f64).log2();
        self.laps.last().map_or(0.0, at)
    }

    /// Whether it is IDA*, and meets the same states so often that it will never reach this bound.
    pub fn is_hopeless(&self, lower_bound: u64) -> bool {
        let [first, .., last] = self.laps[..] else { return false };
        let is_stuck = first.bound == last.bound && last.effort >= MOST_VAIN_EFFORT;
        let is_behind = self.forecast(last.effort as f64 * PATIENCE) < lower_bound as f64;
        self.method == Method::Idastar && (is_stuck || is_behind)
    }
}

/// Sets the shares of a round with this effort. The longer the best bound has stood still, the less the
/// forecasts are worth. IDA* cannot skip commuting moves if it must count.
pub fn handicap(runners: &mut [Runner], effort: u64, (idle_rounds, counts): (u32, bool)) {
    let forecast = |it: &Runner| it.forecast(effort as f64 * HORIZON);
    let best = runners.iter().map(forecast).fold(0.0, f64::max);
    let farthest = runners.iter().filter_map(|it| Some(it.laps.last()?.bound)).max();
    let is_farthest = |it: &Runner| it.laps.last().map(|lap| lap.bound) == farthest;
    // While IDA* keeps up, it is the best: it loses least by starting again, and needs no memory.
    let deepens = runners.iter().any(|it| {
        let has_risen = it.lately().is_some_and(|(last, earlier)| last.bound > earlier.bound);
        it.method == Method::Idastar && !counts && has_risen && is_farthest(it)
    });
    for runner in runners {
        let is_best = forecast(runner) >= best - 0.25;
        // It takes two laps to show a pace.
        let is_untried = runner.laps.len() == 1 && runner.handicap == 0;
        let earned = match runner.method {
            _ if is_untried => 0,
            Method::Idastar if deepens => 0,
            Method::Layers if deepens && is_best => 1,
            _ if deepens => WORST_HANDICAP.min(runner.handicap + 2),
            _ if is_best => 0,
            _ if is_farthest(runner) => 1,
            _ => WORST_HANDICAP.min(runner.handicap + 1),
        };
        runner.handicap =
            earned.min(WORST_HANDICAP.saturating_sub(idle_rounds + u32::from(counts)));
    }
}
