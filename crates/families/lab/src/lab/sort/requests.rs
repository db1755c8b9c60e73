//! The verb `sort`.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::OptionKind::Number;
use unriddle_request::parts::{Effort, Input, Method};
use unriddle_request::shared_options::{self, SVG, TRACE};
use unriddle_request::values::READING;
use unriddle_request::{Answer, ChoiceSpec, Exact, Job, Named, OptionSpec, Part, Sink, finish};
use unriddle_request::{VerbSpec, WordList, answers};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Halt, Intake, Stats};

use super::SortMethod::{self, *};
use super::{by_key, race, timed};
use crate::lab::lists::{Counts, Data, Item, List, SEEDING, Steps, VALUES, with_steps};
use crate::lab::{trace::Trace, verb::Verb};

const ALGORITHM: ChoiceSpec<SortMethod> = ChoiceSpec::new(
    "algorithm",
    &[Auto, Selection, Insertion, Shell, ShellHalving, Merge, Quick, Bucket, Radix],
    "The method; shell has the gaps 3h+1 [default: auto, which is stable]",
);
const COMPARE: OptionSpec = OptionSpec {
    help: "Time each method beside the standard library, over growing sizes [default --size: 1000000]",
    ..shared_options::COMPARE
};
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
    options: &[&[ALGORITHM.spec, LIMIT, COMPARE, TRACE, SVG], SEEDING, READING],
    answers: answers![Input, Method; Sorted, race::Raced, race::Finished, Effort, Trace<Steps>],
};

#[derive(Serialize, JsonSchema)]
struct Sorted {
    /// The values, as they were written.
    #[schemars(with = "Vec<Exact>")]
    sorted: WordList,
    /// For each of those, its place in the input.
    items: Vec<u32>,
    /// Whether some values are left out.
    truncated: bool,
    /// Whether the method keeps equal values in their order.
    stable: bool,
    counts: Counts,
    #[serde(skip)]
    hidden: usize,
    #[serde(skip)]
    method: SortMethod,
}

impl Sorted {
    fn summary(&self) -> String {
        let stability = if self.stable { "stable" } else { "not stable" };
        format!("{} sort ({stability}): {}", self.method.name(), self.counts)
    }
}

impl Part for Sorted {
    fn words(&self) -> String {
        let gap = if self.items.is_empty() { "" } else { " " };
        let more = self.truncated.then(|| format!("{gap}… and {} more", grouped(self.hidden)));
        [self.sorted.as_str(), &more.unwrap_or_default(), "\n", &self.summary()].concat()
    }
}

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, control, intake) = (job.options, job.control, &mut Intake::new(job.control));
    let method = options.choice(&ALGORITHM).unwrap_or_default();
    options.refuse_with(&COMPARE, &[TRACE, LIMIT])?;
    if options.flag(&COMPARE) {
        let is_raced = |it: &&SortMethod| method == Auto || method == **it;
        return race::run(job, ALGORITHM.values[1..].iter().filter(is_raced).copied(), sink);
    }

    let mut list = List::of(job, Data::Random, intake)?;
    List::check_trace(list.items.len(), options)?;
    let (input, start) = (list.input(), list.drawable());
    let (length, mut counts) = (list.items.len(), Counts::default());
    let method = method.chosen_for(length);
    let sort = &mut |items: &mut _| by_key(items, method, Item::clone, &mut counts, control);
    let seconds = timed(&mut list.items, length, sort)?;

    let usual = if list.is_seeded() { SEEDED_SHOWN } else { u64::MAX };
    let shown = &list.items[..options.number(&LIMIT).unwrap_or(usual).min(length as u64) as usize];
    // Room for a seeded list's text, twice, and its places. The user's own list has reserved that.
    let _memory = control.reserve(if list.is_seeded() { 64 * shown.len() as u64 } else { 0 })?;
    let sorted = Sorted {
        sorted: list.joined(shown).into(),
        items: shown.iter().map(|item| item.origin + 1).collect(),
        truncated: shown.len() < length,
        stable: method.is_stable(),
        counts,
        hidden: length - shown.len(),
        method,
    };
    // The text of the answer can then take its place in memory.
    drop(list);
    let (title, answer) = (sorted.summary(), Answer::solved(sorted).and(input));
    let answer = answer.and(Method::of(method)).with_stats(Stats::of(counts.comparisons, seconds));
    let answer = with_steps(answer, start, options, title, move |items, events, control| {
        by_key(items, method, Item::clone, events, control)
    });
    finish(sink, answer)
}
