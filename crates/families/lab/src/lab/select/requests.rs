//! The verb `select`.

use crate::lab::verb::Verb;
use unriddle_runtime::platform::Instant;

use unriddle_request::OptionKind::{Number, OldChoice};
use unriddle_request::shared_options::{COMPARE, SEED, SVG, TRACE};
use unriddle_request::values::{COLUMN, DECIMAL, HEADER, TOTALS};
use unriddle_request::{Answer, Job, OptionSpec, Options, Sink, VerbSpec, compare, refuse_pairs};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error, Halt, Stats};

use super::{ALLOWANCE, place_of};
use crate::lab::lists::{DATA, Data, Desk, Item, List, Recorder, SIZE, VALUES};

const QUICKSELECT: &str = "quickselect";
const MEDIANS: &str = "median-of-medians";

const K: OptionSpec =
    OptionSpec::new("k", Number, "Find the k-th smallest, from 1 [default: the lower median]");
const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&["auto", QUICKSELECT, MEDIANS]),
    "The method; each is linear at worst [default: auto, which is quickselect]",
);

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Select,
    about: "Find the k-th smallest number, in linear time",
    example: "unriddle lab select 7 -1 4 9 2 --k 2",
    arguments: &[VALUES],
    options: &[
        K,
        ALGORITHM,
        COMPARE,
        TRACE,
        SVG,
        COLUMN,
        HEADER.spec,
        DECIMAL.spec,
        TOTALS.spec,
        SIZE,
        DATA,
        SEED,
    ],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, named) = (job.options, job.options.text(&ALGORITHM));
    let compare = ("--compare", options.flag(&COMPARE));
    refuse_pairs(&[
        (compare, ("--algorithm", named.is_some())),
        (compare, ("--trace", options.flag(&TRACE))),
    ])?;
    let list = List::of(job, Data::Random)?;
    let length = list.items.len();
    let place = place_of(options.number(&K).unwrap_or(length.div_ceil(2) as u64), length)?;
    if !compare.1 {
        let method = if named == Some(MEDIANS) { MEDIANS } else { QUICKSELECT };
        let _ = sink(select(&list, place, method, options, job.control)?);
        return Ok(());
    }
    let heading = line(["method", "comparisons", "moves", "seconds", "value"]);
    compare::run(
        heading,
        [QUICKSELECT, MEDIANS],
        job.control,
        sink,
        |method, control| match select(&list, place, method, options, control) {
            Err(Halt::Limit(limit)) => {
                let row = line([method, "-", "-", "-", &format!("stopped by {limit}")]);
                Ok(Some(Answer::stopped(limit).with("algorithm", method).with_text(row)))
            }
            ended => ended.map(Some),
        },
    )
}

fn line([method, comparisons, moves, seconds, value]: [&str; 5]) -> String {
    format!("{method:<18}{comparisons:>14}{moves:>14}{seconds:>10}  {value}")
}

fn select(
    list: &List,
    place: usize,
    method: &str,
    options: &Options,
    control: &Control,
) -> Result<Answer, Halt> {
    let _memory = control.reserve(size_of_val(&list.items[..]) as u64)?;
    let (mut items, length) = (list.items.clone(), list.items.len());
    let (mut recorder, clock) = (Recorder::new(&items, options)?, Instant::now());
    let allowance = if method == MEDIANS { 0 } else { length.saturating_mul(ALLOWANCE) };
    Desk::new(&mut items, Item::cmp, &mut recorder, control).select(0..length, place, allowance)?;
    let (counts, mut stats) = (recorder.counts, Stats::default());
    (stats.nodes, stats.seconds) = (counts.comparisons, clock.elapsed().as_secs_f64());

    // Among equal values, the answer is the one that a stable sort puts there, whatever the method.
    let smaller = list.items.iter().filter(|&&item| item < items[place]).count();
    let mut equals = list.items.iter().filter(|&&item| item == items[place]);
    let found = place.checked_sub(smaller).and_then(|earlier| equals.nth(earlier));
    let failed = || Error::Failed("the selected value failed its check; please report this".into());
    let found = *found.ok_or_else(failed)?;

    let (value, k) = (list.text(found), place + 1);
    let summary = format!("{method}: {counts}");
    let text = if options.flag(&COMPARE) {
        let seconds = format!("{:.4}", stats.seconds);
        line([method, &grouped(counts.comparisons), &grouped(counts.moves), &seconds, &value])
    } else {
        format!("{value} is the {} smallest of {}.\n{summary}", ordinal(k), grouped(length))
    };
    let answer = Answer::old_solved(text)
        .with("input", list.input())
        .with("value", &value)
        .with("k", k)
        .with("item", found.origin + 1)
        .with("algorithm", method)
        .with("stats", stats);
    Ok(recorder.report(answer, &summary, list, options))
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
