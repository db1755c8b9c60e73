//! `search --peak` and `--runs`: the shape of a list.

use std::cmp::Ordering::{self, Greater, Less};
use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::bars::{self, Row};
use unriddle_request::parts::Drawing;
use unriddle_request::shared_options::TRACE;
use unriddle_request::{Answer, Exact, Options, Part};
use unriddle_runtime::Fault;
use unriddle_runtime::text::{counted, grouped, quoted};

use super::answers::{Compared, trace};
use super::binary::{SearchMethod, golden_best};
use crate::lab::lists::{Counts, Item, List, Step};

/// A longer run is shown by its ends in the text.
const MOST_SHOWN: usize = 20;

/// The index of the greatest item of a list that strictly rises and then strictly falls, in a
/// logarithmic number of comparisons. Either slope may be empty. Only an empty list has none.
pub fn peak_by<T>(
    list: &[T],
    method: SearchMethod,
    mut order: impl FnMut(&T, &T) -> Ordering,
) -> Option<usize> {
    let mut rises = |left: usize, right: usize| order(&list[left], &list[right]) == Less;
    (!list.is_empty()).then(|| peak(list.len(), method, &mut rises))
}

fn peak(length: usize, method: SearchMethod, rises: &mut dyn FnMut(usize, usize) -> bool) -> usize {
    if method == SearchMethod::Golden {
        let mut rises = |left, right| rises(left as usize, right as usize);
        return golden_best(length as u128, &mut rises) as usize;
    }
    let mut slope = |_, place| if rises(place, place + 1) { Less } else { Greater };
    method.search(length - 1, &mut slope).unwrap_or_else(|place| place)
}

/// The indices of the first longest stretch in which each item and the next satisfy `continues`:
/// `<` for an increasing run, and `==` for a constant one.
pub fn longest_run_by<T>(list: &[T], continues: impl FnMut(&T, &T) -> bool) -> Range<usize> {
    let (mut longest, mut start) = (0..0, 0);
    for run in list.chunk_by(continues) {
        if run.len() > longest.len() {
            longest = start..start + run.len();
        }
        start += run.len();
    }
    longest
}

/// The first of each stretch of equal neighbours, which a search for the peak could not cross.
pub fn slopes(list: &List) -> Result<Vec<Item>, Fault> {
    let mut items = list.items.clone();
    items.dedup();
    let top = items.array_windows().position(|[a, b]| a > b).unwrap_or(items.len());
    let Some(&[before, item]) = items[top..].array_windows().find(|[a, b]| a < b) else {
        return Ok(items);
    };
    let (before, rule) = (quoted(&list.text(before)), "a bitonic list rises and then falls");
    let cause = format!("is above the {before} before it, after a fall; {rule}");
    Err(list.fault(item.origin as usize, cause))
}

#[derive(Serialize, JsonSchema, Part)]
#[words("The peak is {value}, at place {}.", grouped(place))]
pub struct Peak {
    value: Exact,
    /// From 1.
    place: usize,
}

pub fn top(list: &List, slopes: &[Item], method: SearchMethod, options: &Options) -> Answer {
    let (mut pairs, place) = (Vec::new(), |item: Item| item.origin as usize + 1);
    let top = slopes[peak(slopes.len(), method, &mut |left, right| {
        pairs.push([slopes[left], slopes[right]]);
        slopes[left] < slopes[right]
    })];
    let step = |pair: &[Item; 2]| {
        let (places, values) = (pair.map(place), pair.map(|item| list.text(item).into_owned()));
        let what = format!("compare {} {}", places[0], places[1]);
        let line = values.join(if pair[0] < pair[1] { " < " } else { " ≥ " });
        (Step::Compare { places, values }, format!("{what:<15} {line}"))
    };
    let peak = Peak { value: Exact::of(list.text(top)), place: place(top) };
    let (title, compared) = (peak.words(), Compared::new(method, pairs.len(), None));
    let traced = options.flag(&TRACE).then(|| trace(pairs.iter().map(step)));
    let drawing = Drawing::of(list.drawable(), move |list| {
        let was_compared = |at| pairs.as_flattened().iter().any(|&item| place(item) == at);
        let peak = row(list, "peak".into(), &|at| at == place(top));
        bars::draw(&title, &[row(list, "compared".into(), &was_compared), peak])
    });
    compared.after(peak, options).and_some(traced).and(drawing)
}

#[derive(Clone, Serialize, JsonSchema, Part)]
#[words(self.captioned().map(|(caption, run)| format!("{caption}: {}", run.values)).join("\n"))]
pub struct Runs {
    /// The first of the longest runs that rise strictly.
    increasing: Run,
    /// The first of the longest runs of equal values.
    constant: Run,
    counts: Counts,
}

/// Places count from 1.
#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "ListRun")]
struct Run {
    first: usize,
    last: usize,
    length: usize,
    #[serde(skip)]
    values: String,
}

impl Runs {
    fn captioned(&self) -> [(String, &Run); 2] {
        [("increasing", &self.increasing), ("constant", &self.constant)].map(|(kind, run)| {
            let (length, first) = (counted(run.length, "value"), grouped(run.first));
            (format!("The longest {kind} run has {length}, from place {first}"), run)
        })
    }
}

pub fn runs(list: &List) -> Answer {
    let [increasing, constant] = [Item::lt, Item::eq].map(|continues| {
        let run = longest_run_by(&list.items, continues);
        let values = match &list.items[run.clone()] {
            &[first, .., last] if run.len() > MOST_SHOWN => {
                format!("{} … {}", list.text(first), list.text(last))
            }
            all => list.joined(all),
        };
        Run { first: run.start + 1, last: run.end, length: run.len(), values }
    });
    let counts = Counts { comparisons: 2 * (list.items.len() as u64 - 1), moves: 0 };
    let runs = Runs { increasing, constant, counts };
    Answer::solved(runs.clone()).and(Drawing::of(list.drawable(), move |list| {
        let marked =
            |(caption, run): (_, &Run)| row(list, caption, &|at| run.first <= at && at <= run.last);
        bars::draw("Longest runs", &runs.captioned().map(marked))
    }))
}

/// `is_marked` takes places from 1.
fn row(list: &List, caption: String, is_marked: &dyn Fn(usize) -> bool) -> Row {
    let marked = (1..=list.items.len()).map(is_marked).collect();
    Row { caption, heights: list.heights(), marked }
}
