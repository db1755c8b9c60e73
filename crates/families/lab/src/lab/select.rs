//! The k-th smallest item, in linear time at worst, and the verb `select`.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::OptionKind::Number;
use unriddle_request::parts::{Effort, Input, Method};
use unriddle_request::shared_options::{COMPARE, SVG, TRACE};
use unriddle_request::values::READING;
use unriddle_request::{Answer, ChoiceSpec, Exact, Job, Named, OptionSpec, finish};
use unriddle_request::{Part, Sink, VerbSpec, answers, compare};
use unriddle_runtime::platform::Instant;
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Error, Fault, Halt, Intake, Stats, Verdict};

use self::Pivots::{MedianOfMedians, Quickselect};
use super::lists::{Counts, Data, Desk, Item, List, SEEDING, Steps, Tally, VALUES, with_steps};
use super::trace::Trace;
use super::verb::Verb;

/// Quickselect partitions this many times the list's length before it turns to safe pivots.
/// Random input needs less than three.
pub const ALLOWANCE: usize = 4;

/// Finds the `k`-th smallest item, counting from 1, in linear time at worst.
///
/// It ends at index `k - 1`, with no larger item before it and no smaller one after it. Give
/// `&mut ()` as the tally, or [`Counts`] to add the comparisons and moves to.
pub fn select_by<'a, T>(
    list: &'a mut [T],
    k: usize,
    order: impl FnMut(&T, &T) -> Ordering,
    tally: &mut impl Tally<T>,
    control: &Control,
) -> Result<Verdict<&'a T>, Error> {
    let (place, length) = (place_of(k as u64, list.len())?, list.len());
    let allowance = length.saturating_mul(ALLOWANCE);
    let ended =
        Desk::new(list, order, tally, &control.started()).select(0..length, place, allowance);
    Ok(ended.map(|()| &list[place]).into())
}

fn place_of(k: u64, length: usize) -> Result<usize, Fault> {
    if !(1..=length as u64).contains(&k) {
        let has = counted(length, "value");
        Err(format!("k is {k}, but it counts from 1, and the list has {has}"))?;
    }
    Ok(k as usize - 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Pivots {
    Quickselect,
    MedianOfMedians,
}

const K: OptionSpec =
    OptionSpec::new("k", Number, "Find the k-th smallest, from 1 [default: the lower median]");
const ALGORITHM: ChoiceSpec<Option<Pivots>> = ChoiceSpec::new(
    "algorithm",
    &[None, Some(Quickselect), Some(MedianOfMedians)],
    "The method; each is linear at worst [default: auto, which is quickselect]",
);

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Select,
    about: "Find the k-th smallest number, in linear time",
    example: "unriddle lab select 7 -1 4 9 2 --k 2",
    arguments: &[VALUES],
    options: &[&[K, ALGORITHM.spec, COMPARE, TRACE, SVG], SEEDING, READING],
    answers: answers![Selected, Input, Method, Effort; Trace<Steps>],
};

#[derive(Serialize, JsonSchema, Part)]
#[words(
    "{value} is the {} smallest of {}.\n{}: {counts}",
    ordinal(*k),
    grouped(length),
    method.name()
)]
struct Selected {
    /// The k-th smallest, as it was written.
    value: Exact,
    k: usize,
    /// Its place in the input. Of equal values, it is the one that a stable sort puts k-th.
    item: u32,
    counts: Counts,
    #[serde(skip)]
    length: usize,
    #[serde(skip)]
    method: Pivots,
}

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, intake) = (job.options, &mut Intake::new(job.control));
    options.refuse_with(&COMPARE, &[ALGORITHM.spec, TRACE])?;
    let list = List::of(job, Data::Random, intake)?;
    let length = list.items.len();
    let place = place_of(options.number(&K).unwrap_or(length.div_ceil(2) as u64), length)?;
    if !options.flag(&COMPARE) {
        let method = options.choice(&ALGORITHM).flatten().unwrap_or(Quickselect);
        return finish(sink, select(&list, place, method, job, job.control)?);
    }
    let heading = line(["method", "comparisons", "moves", "seconds", "value"]);
    compare::run(heading, [Quickselect, MedianOfMedians], job.control, sink, |method, control| {
        select(&list, place, method, job, control).map(Some).or_else(|halt| {
            let limit = halt.into_limit()?;
            let row = line([method.name(), "-", "-", "-", &format!("stopped by {limit}")]);
            Ok(Some(Answer::stopped(limit).and(Method::of(method)).as_row(row)))
        })
    })
}

fn line([method, comparisons, moves, seconds, value]: [&str; 5]) -> String {
    format!("{method:<18}{comparisons:>14}{moves:>14}{seconds:>10}  {value}")
}

fn select(
    list: &List,
    place: usize,
    method: Pivots,
    job: &Job<'_>,
    control: &Control,
) -> Result<Answer, Halt> {
    let _memory = control.reserve(size_of_val(&list.items[..]) as u64)?;
    let (mut items, length) = (list.items.clone(), list.items.len());
    List::check_trace(length, job.options)?;
    let mut counts = Counts::default();
    let allowance = if method == Quickselect { length.saturating_mul(ALLOWANCE) } else { 0 };
    let clock = Instant::now();
    Desk::new(&mut items, Item::cmp, &mut counts, control).select(0..length, place, allowance)?;
    let stats = Stats::of(counts.comparisons, clock.elapsed().as_secs_f64());

    let smaller = list.items.iter().filter(|&&item| item < items[place]).count();
    let mut equals = list.items.iter().filter(|&&item| item == items[place]);
    let found = place.checked_sub(smaller).and_then(|earlier| equals.nth(earlier));
    let failed = || Error::Failed("the selected value failed its check; please report this".into());
    let found = *found.ok_or_else(failed)?;

    let (value, item) = (Exact::of(list.text(found)), found.origin + 1);
    let row = job.options.flag(&COMPARE).then(|| {
        let [comparisons, moves] = [counts.comparisons, counts.moves].map(grouped);
        let seconds = format!("{:.4}", stats.seconds);
        line([method.name(), &comparisons, &moves, &seconds, value.as_str()])
    });
    let answer = Answer::solved(Selected { value, k: place + 1, item, counts, length, method });
    let answer = answer.and(list.input()).and(Method::of(method)).with_stats(stats);
    let answer = row.into_iter().fold(answer, Answer::as_row);
    let title = format!("{}: {counts}", method.name());
    Ok(with_steps(answer, list.drawable(), job.options, title, move |items, events, control| {
        Desk::new(items, Item::cmp, events, control).select(0..length, place, allowance)
    }))
}

fn ordinal(number: usize) -> String {
    let ending = match (number / 10 % 10, number % 10) {
        (1, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    grouped(number) + ending
}
