//! The verb `sort`.

use crate::lab::verb::Verb;
use unriddle_request::OptionKind::{Flag, Number, OldChoice};
use unriddle_request::shared_options::{SEED, SVG, TRACE};
use unriddle_request::values::{COLUMN, DECIMAL, HEADER, TOTALS};
use unriddle_request::{Answer, Job, OptionSpec, Sink, VerbSpec, refuse_pairs};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Halt, Stats};

use super::{SortMethod, by_value, race, timed};
use crate::lab::lists::{DATA, Data, List, Recorder, SIZE, VALUES};

const ALGORITHM: OptionSpec = OptionSpec::new(
    "algorithm",
    OldChoice(&[
        "auto",
        "selection",
        "insertion",
        "shell",
        "shell-halving",
        "merge",
        "quick",
        "bucket",
        "radix",
    ]),
    "The method; shell has the gaps 3h+1 [default: auto, which is stable]",
);
const COMPARE: OptionSpec = OptionSpec::new(
    "compare",
    Flag,
    "Time each method beside the standard library, over growing sizes [default --size: 1000000]",
)
.plural();
const LIMIT: OptionSpec = OptionSpec::new(
    "limit",
    Number,
    "Print this many values at most [default: all of your own, or 1000 of seeded data]",
);

const SEEDED_SHOWN: u64 = 1000;

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Sort,
    about: "Sort numbers, count the work, and race the methods",
    example: "unriddle lab sort 5 -2 9 1.5 --algorithm quick --trace",
    arguments: &[VALUES],
    options: &[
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
        LIMIT,
    ],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, control) = (job.options, job.control);
    let method: SortMethod = options.old_choice(&ALGORITHM).unwrap_or_default();
    let (compare, limit) = (("--compare", options.flag(&COMPARE)), options.number(&LIMIT));
    refuse_pairs(&[
        (compare, ("--trace", options.flag(&TRACE))),
        (compare, ("--limit", limit.is_some())),
    ])?;
    if compare.1 {
        return race::run(job, method, sink);
    }

    let mut list = List::of(job, Data::Random)?;
    let (input, length) = (list.input(), list.items.len());
    let (method, mut recorder) = (method.chosen_for(length), Recorder::new(&list.items, options)?);
    let mut stats = Stats::default();
    stats.seconds = timed(&mut list.items, length, &mut |items| {
        by_value(items, method, &mut recorder, control)
    })?;
    stats.nodes = recorder.counts.comparisons;

    let limit = limit.unwrap_or(if list.is_seeded() { SEEDED_SHOWN } else { u64::MAX });
    let shown = &list.items[..limit.min(length as u64) as usize];
    // Room for a seeded list's text, twice, and its places. The user's own list has reserved that.
    let _memory = control.reserve(if list.is_seeded() { 64 * shown.len() as u64 } else { 0 })?;
    let (sorted, hidden) = (list.joined(shown), length - shown.len());
    let more =
        if hidden > 0 { format!(" … and {} more", grouped(hidden)) } else { String::new() };
    let stability = if method.is_stable() { "stable" } else { "not stable" };
    let summary = format!("{} sort ({stability}): {}", method.name(), recorder.counts);
    let answer = Answer::old_solved([&sorted, &more].map(String::as_str).concat().trim_start())
        .with_line(&summary)
        .with("input", input)
        .with_words("sorted", sorted)
        .with_numbers("items", shown.iter().map(|item| item.origin + 1).collect())
        .with("truncated", hidden > 0)
        .with("algorithm", method)
        .with("stable", method.is_stable())
        .with("stats", stats);
    let _ = sink(recorder.report(answer, &summary, &list, options));
    Ok(())
}
