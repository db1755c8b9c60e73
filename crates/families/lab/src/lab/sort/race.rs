//! `sort --compare`: each method's time beside the standard library's, over growing sizes.

use std::iter::successors;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::plot::{self, Axis, Series, Style};
use unriddle_request::parts::{Drawing, Method};
use unriddle_request::{Answer, Job, Named, Part, Sink, compare};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Halt, Intake, Limit, Stats};

use super::SortMethod::{self, Insertion, Selection};
use super::{by_key, timed};
use crate::lab::lists::{Counts, Data, Item, List, Seeded, SortKey};

const USUAL_SIZE: u64 = 1_000_000;
/// Short lists are timed in batches of about this many items: a clock is too coarse for one, and
/// the processor would learn its branches.
const BATCH: usize = 10_000;
/// The longest list whose work is counted, in a run of its own.
const MOST_COUNTED: usize = 10_000;
/// A time is the best of this many runs, or of as many as start within so many seconds.
const RUNS: (usize, f64) = (5, 0.4);

#[derive(Clone, Copy, PartialEq)]
enum Runner {
    StdUnstable,
    StdStable,
    Ours(SortMethod),
}

impl Runner {
    fn name(self) -> &'static str {
        match self {
            Self::StdUnstable => "std-unstable",
            Self::StdStable => "std-stable",
            Self::Ours(method) => method.name(),
        }
    }

    fn is_stable(self) -> bool {
        self == Self::StdStable || matches!(self, Self::Ours(method) if method.is_stable())
    }

    fn sort<T: SortKey + Ord>(self, list: &mut [T], control: &Control) -> Result<(), Limit> {
        match self {
            Self::StdUnstable => list.sort_unstable(),
            Self::StdStable => {
                control.reserve(size_of_val(list) as u64).map(|_memory| list.sort())?
            }
            Self::Ours(method) => by_key(list, method, T::clone, &mut (), control)?,
        }
        Ok(())
    }

    /// The best time for one list, where each has this size.
    fn time<T: SortKey + Ord>(
        self,
        lists: impl Iterator<Item = Result<Vec<T>, Limit>>,
        size: usize,
        control: &Control,
    ) -> Result<f64, Halt> {
        let _memory = control.reserve(2 * (size.max(BATCH) * size_of::<T>()) as u64)?;
        let lists = lists.collect::<Result<Vec<_>, _>>()?.concat();
        let (mut copy, mut best, mut spent) = (lists.to_vec(), f64::INFINITY, 0.0);
        for _ in 0..RUNS.0 {
            let seconds = timed(&mut copy, size, &mut |list| self.sort(list, control))?;
            (best, spent) = (best.min(seconds), spent + seconds);
            if spent > RUNS.1 || !has_time(seconds, control) {
                break;
            }
            copy.copy_from_slice(&lists);
        }
        Ok(best / (lists.len() / size) as f64)
    }
}

fn has_time(forecast: f64, control: &Control) -> bool {
    control.time_left().is_none_or(|left| left.as_secs_f64() > 1.5 * forecast)
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
struct Timing {
    size: usize,
    seconds: f64,
    /// The time of `sort_unstable` over this one.
    speed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Counts>,
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Raced {
    /// Whether the method keeps equal values in their order.
    stable: bool,
    timings: Vec<Timing>,
    /// Whether a size is left out.
    truncated: bool,
}

/// The figures of the largest size.
#[derive(Serialize, JsonSchema, Part)]
pub struct Finished {
    /// The time of `sort_unstable` over this one.
    speed: Option<f64>,
    counts: Option<Counts>,
}

/// The times of one method on seeded lists of this size, or on so much of the start of the user's.
fn measure(
    source: &Source,
    runner: Runner,
    size: usize,
    control: &Control,
) -> Result<Timing, Halt> {
    let rounds = 0..(BATCH / size).max(1) as u64;
    let resized = |it: &Seeded, round| Seeded { size, seed: it.seed.wrapping_add(round), ..*it };
    let items = |round| match source {
        Source::Own(list) => Ok(list.items[..size].to_vec()),
        Source::Seeded(seeded) => resized(seeded, round).items(control),
    };
    let numbers = |seeded| rounds.clone().map(move |it| resized(seeded, it).numbers(control));
    let seconds = match source {
        Source::Seeded(it) if it.data != Data::Floats => runner.time(numbers(it), size, control)?,
        _ => runner.time(rounds.clone().map(&items), size, control)?,
    };
    let mut counts = None;
    if let (Runner::Ours(method), ..=MOST_COUNTED) = (runner, size) {
        by_key(&mut items(0)?, method, Item::clone, counts.insert(Counts::default()), control)?;
    }
    Ok(Timing { size, seconds, speed: None, counts })
}

enum Source {
    Own(List),
    Seeded(Seeded),
}

pub fn run(
    job: &Job<'_>,
    methods: impl Iterator<Item = SortMethod>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let intake = &mut Intake::new(job.control);
    let (input, largest, source) = match Seeded::of(job, Data::Random, Some(USUAL_SIZE))? {
        Some(seeded) => (seeded.input(), seeded.size, Source::Seeded(seeded)),
        None => List::read(job, intake).map(|it| (it.input(), it.items.len(), Source::Own(it)))?,
    };
    let powers = successors(Some(10usize), |size| size.checked_mul(10));
    let sizes = Vec::from_iter(powers.take_while(|&size| size < largest).chain([largest]));
    let mut runners = vec![Runner::StdUnstable, Runner::StdStable];
    runners.extend(methods.map(Runner::Ours));
    let line = |name: &str, stable: &str, [comparisons, moves]: [String; 2], cells: Vec<String>| {
        let work = (largest <= MOST_COUNTED).then(|| format!("{comparisons:>13}{moves:>12}"));
        let start = format!("{name:<15}{stable:<6}{}", work.unwrap_or_default());
        cells.iter().fold(start, |line, cell| format!("{line} {cell:>10}"))
    };
    let titles = sizes.iter().map(grouped).chain(["speed".into()]).collect();
    let heading = line("method", "stable", ["comparisons", "moves"].map(String::from), titles);

    let mut curves: Vec<(Runner, Vec<Timing>)> = Vec::new();
    compare::run(heading, runners.iter().copied(), job.control, sink, |runner, control| {
        let (mut timings, limit) = climb(&source, runner, &sizes, control)?;
        let standard = curves.first().map_or_else(|| timings.clone(), |curve| curve.1.clone());
        for (timing, standard) in timings.iter_mut().zip(standard) {
            timing.speed = Some(standard.seconds / timing.seconds);
        }
        let (whole, stable) = (timings.get(sizes.len() - 1).copied(), runner.is_stable());
        let (speed, counts) = whole.map_or((None, None), |whole| (whole.speed, whole.counts));
        let times = (0..sizes.len()).map(|index| Some(duration(timings.get(index)?.seconds)));
        let cells = times.chain([speed.map(|speed| format!("{speed:.2}x"))]);
        let work = [counts.map(|it| grouped(it.comparisons)), counts.map(|it| grouped(it.moves))];
        let (cell, is) =
            (|it: Option<_>| it.unwrap_or("-".into()), if stable { "yes" } else { "no" });
        let mut row = line(runner.name(), is, work.map(cell), cells.map(cell).collect());
        row.extend(limit.map(|limit| format!("  stopped by {limit}")));

        let raced = Raced { stable, timings: timings.clone(), truncated: whole.is_none() };
        let mut answer = Answer::ended(limit, raced);
        if let Some(whole) = whole {
            let stats = Stats::of(counts.map_or(0, |it| it.comparisons), whole.seconds);
            answer = answer.and(Finished { speed, counts }).with_stats(stats);
        }
        curves.push((runner, timings));
        let all = (curves.len() == runners.len()).then(|| curves.clone());
        let answer = answer.and_some(all.map(|all| Drawing::of(Ok(all), |all| picture(all))));
        Ok(Some(answer.and(input.clone()).and(Method { algorithm: runner.name() }).as_row(row)))
    })
}

/// Times each size in turn, until the next would take too long or a limit is reached.
fn climb(
    source: &Source,
    runner: Runner,
    sizes: &[usize],
    control: &Control,
) -> Result<(Vec<Timing>, Option<Limit>), Halt> {
    let mut timings: Vec<Timing> = Vec::new();
    for &size in sizes {
        if let [.., before, last] = timings[..] {
            let most = match runner {
                Runner::Ours(Selection | Insertion) => 2.0,
                Runner::Ours(_) => 1.2,
                // Every speed rests on these, so a noisy forecast must not leave them out.
                Runner::StdUnstable | Runner::StdStable => 1.0,
            };
            let power = (last.seconds / before.seconds).log10().clamp(1.0, most);
            if !has_time(last.seconds * (size as f64 / last.size as f64).powf(power), control) {
                break;
            }
        }
        match measure(source, runner, size, control) {
            Err(Halt::Limit(limit)) => return Ok((timings, Some(limit))),
            timing => timings.push(timing?),
        }
    }
    Ok((timings, None))
}

fn duration(seconds: f64) -> String {
    let units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)];
    let (unit, length) = units.into_iter().find(|unit| seconds >= unit.1).unwrap_or(("ns", 1e-9));
    let number = seconds / length;
    format!("{number:.0$} {unit}", if number < 10.0 { 2 } else { 1 })
}

fn picture(curves: &[(Runner, Vec<Timing>)]) -> String {
    let series = |(runner, timings): &(Runner, Vec<Timing>)| Series {
        name: runner.name().into(),
        style: match runner {
            _ if timings.len() == 1 => Style::Dots,
            Runner::Ours(_) => Style::Line,
            _ => Style::Dashes,
        },
        points: timings.iter().map(|timing| (timing.size as f64, timing.seconds)).collect(),
    };
    let (across, up) = (Axis::logarithmic("values"), Axis::logarithmic("seconds"));
    plot::draw("Time to sort", &across, &up, &Vec::from_iter(curves.iter().map(series)))
}
