//! `search --peak` and `--runs`: the shape of a list.

use std::cmp::Ordering::{self, Greater, Less};
use std::ops::Range;

use serde_json::json;
use unriddle_draw::bars::{self, Row};
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{Answer, Options};
use unriddle_runtime::Fault;
use unriddle_runtime::text::{counted, grouped, quoted};

use super::answers::compared;
use super::{SearchMethod, golden};
use crate::lab::lists::{Item, List};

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
        return golden::best(length as u128, &mut |left, right| rises(left as usize, right as usize))
            as usize;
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
    match items[top..].array_windows().find(|[a, b]| a < b) {
        Some(&[before, item]) => Err(list.fault(
            item.origin as usize,
            format!(
                "is above the {} before it, after a fall; a bitonic list rises and then falls",
                quoted(&list.text(before))
            ),
        )),
        None => Ok(items),
    }
}

pub fn peak_answer(
    list: &List,
    slopes: &[Item],
    method: SearchMethod,
    options: &Options,
) -> Answer {
    let mut pairs = Vec::new();
    let top = slopes[peak(slopes.len(), method, &mut |left, right| {
        pairs.push([slopes[left], slopes[right]]);
        slopes[left] < slopes[right]
    })];
    let summary = format!("The peak is {}, at place {}.", list.text(top), grouped(top.origin + 1));
    let mut answer = compared(&summary, method, pairs.len(), "", options)
        .with("input", list.input())
        .with("value", list.text(top))
        .with("place", top.origin + 1);
    if options.flag(&TRACE) {
        let mut steps = Vec::new();
        for pair in &pairs {
            let (places, values) = (pair.map(|it| it.origin + 1), pair.map(|it| list.text(it)));
            let what = format!("compare {} {}", places[0], places[1]);
            let sign = if pair[0] < pair[1] { "<" } else { "≥" };
            answer = answer.with_line(format!("{what:<15} {} {sign} {}", values[0], values[1]));
            steps.push(json!({ "op": "compare", "places": places, "values": values }));
        }
        answer = answer.with("trace", json!({ "steps": steps, "truncated": false }));
    }
    if options.flag(&SVG) {
        let was_compared =
            |place| pairs.as_flattened().iter().any(|it| it.origin as usize == place);
        let rows = [
            row(list, "compared".into(), &was_compared),
            row(list, "peak".into(), &|place| place == top.origin as usize),
        ];
        answer = answer.with_svg(bars::draw(&summary, &rows));
    }
    answer
}

pub fn runs_answer(list: &List, options: &Options) -> Answer {
    let items = &list.items;
    let runs = [
        ("increasing", longest_run_by(items, |a, b| a < b)),
        ("constant", longest_run_by(items, |a, b| a == b)),
    ];
    let (mut answer, mut lines, mut rows) =
        (Answer::old_solved("").with("input", list.input()), Vec::new(), Vec::new());
    for (kind, run) in runs {
        let (length, start) = (counted(run.len(), "value"), grouped(run.start + 1));
        let caption = format!("The longest {kind} run has {length}, from place {start}");
        let values = match &items[run.clone()] {
            &[first, .., last] if run.len() > MOST_SHOWN => {
                format!("{} … {}", list.text(first), list.text(last))
            }
            all => list.joined(all),
        };
        lines.push(format!("{caption}: {values}"));
        answer = answer
            .with(kind, json!({ "first": run.start + 1, "last": run.end, "length": run.len() }));
        if options.flag(&SVG) {
            rows.push(row(list, caption, &|place| run.contains(&place)));
        }
    }
    if options.flag(&SVG) {
        answer = answer.with_svg(bars::draw("Longest runs", &rows));
    }
    answer
        .with_text(lines.join("\n"))
        .with("counts", json!({ "comparisons": 2 * (items.len() - 1), "moves": 0 }))
}

fn row(list: &List, caption: String, is_marked: &dyn Fn(usize) -> bool) -> Row {
    Row {
        caption,
        heights: List::heights(&list.items),
        marked: (0..list.items.len()).map(is_marked).collect(),
    }
}
