//! `search` in a sorted list: one target, the tree of all searches, and their cost.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::Range;

use num_integer::Integer;
use serde_json::json;
use unriddle_draw::search_tree::{self, Node};
use unriddle_input::decimal::Decimal;
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{Answer, Options};
use unriddle_runtime::Fault;
use unriddle_runtime::text::{counted, grouped, quoted};

use super::answers::{self, compared};
use super::extremum::rounded;
use super::{SearchMethod, search_cost};
use crate::lab::lists::List;

pub fn check(list: &List) -> Result<(), Fault> {
    let Some(before) = list.items.array_windows().position(|[a, b]| a > b) else { return Ok(()) };
    let text = quoted(&list.text(list.items[before]));
    Err(list.fault(before + 1, format!("is below the {text} before it; the list must be sorted")))
}

pub fn target_answer(
    list: &List,
    (text, target): &(&str, Decimal),
    method: SearchMethod,
    options: &Options,
) -> Answer {
    let (items, mut probes) = (&list.items, Vec::new());
    let outcome = method.search(items.len(), &mut |left, place| {
        let order = list.number(items[place]).cmp(target);
        probes.push((left, place, order));
        order
    });
    let equals = outcome.map(|place| {
        items.partition_point(|&it| it < items[place]) + 1
            ..=items.partition_point(|&it| it <= items[place])
    });
    let place = outcome.unwrap_or_else(|place| place) + 1;
    let summary = match &equals {
        Ok(equals) if equals.start() < equals.end() => {
            let [first, last] = [equals.start(), equals.end()].map(grouped);
            format!("{text} is at place {}, one of places {first} to {last}.", grouped(place))
        }
        Ok(_) => format!("{text} is at place {}.", grouped(place)),
        Err(_) => format!("{text} is not in the list; it would go at place {}.", grouped(place)),
    };
    let (cost, fields) = cost(items.len(), method);
    let answer = compared(&summary, method, probes.len(), &format!("; {cost}"), options);
    let answer =
        answer.with("input", list.input()).with("found", outcome.is_ok()).with("probes", fields);
    let mut answer = match equals {
        Ok(equals) => {
            answer.with("place", place).with("first", equals.start()).with("last", equals.end())
        }
        Err(_) => answer.with("insert_at", place),
    };
    if options.flag(&TRACE) {
        let mut steps = Vec::new();
        for (left, place, order) in &probes {
            let (first, last, value) = (left.start + 1, left.end, list.text(items[*place]));
            let sign = match order {
                Less => '<',
                Equal => '=',
                Greater => '>',
            };
            let what = format!("probe {} of {first}-{last}", place + 1);
            answer = answer.with_line(format!("{what:<19} {value} {sign} {text}"));
            steps.push(json!({ "op": "probe", "place": place + 1, "first": first, "last": last, "value": value }));
        }
        answer = answer.with("trace", json!({ "steps": steps, "truncated": false }));
    }
    if options.flag(&SVG) {
        let mut nodes = tree(list, method);
        probes.iter().for_each(|probe| nodes[probe.1].highlighted = true);
        answer = answer.with_svg(search_tree::draw(&summary, &nodes));
    }
    answer
}

/// The cost of all searches. Only the tree needs the list.
pub fn cost_answer(
    length: usize,
    list: Option<&List>,
    method: SearchMethod,
    options: &Options,
) -> Answer {
    let (cost, fields) = cost(length, method);
    let name = answers::name(method);
    let mut answer = Answer::old_solved(format!(
        "{name}: the comparisons in {} are {cost}",
        counted(length, "value")
    ));
    answer = answer.with("algorithm", method).with("probes", fields);
    let Some(list) = list else { return answer };
    if options.flag(&TRACE) {
        let nodes = tree(list, method);
        // On its side, with the root at the left and the greatest value at the top.
        for node in nodes.iter().rev() {
            answer = answer.with_line("    ".repeat(node.depth) + &node.label);
        }
        let parents = Vec::from_iter(nodes.iter().map(|node| node.parent.map(|place| place + 1)));
        answer = answer.with("trace", json!({ "parents": parents, "truncated": false }));
    }
    if options.flag(&SVG) {
        answer = answer.with_svg(search_tree::draw(
            &format!("The tree of {name} search"),
            &tree(list, method),
        ));
    }
    answer
}

/// In words, and as a field.
fn cost(length: usize, method: SearchMethod) -> (String, serde_json::Value) {
    let average = |sum: u128, cases: u128| {
        let (divisor, decimal) = (sum.gcd(&cases), rounded(&sum.into(), &cases.into()));
        match cases / divisor {
            1 => (decimal.clone(), decimal.clone(), decimal),
            below => {
                let fraction = format!("{}/{below}", sum / divisor);
                (format!("{fraction} ({:.2})", sum as f64 / cases as f64), fraction, decimal)
            }
        }
    };
    let cost = search_cost(length, method);
    let (found, absent) =
        (average(cost.found, length as u128), average(cost.absent, length as u128 + 1));
    let words = format!(
        "on average {} if found and {} if not, and {} at worst",
        found.0, absent.0, cost.worst
    );
    let fields = json!({
        "average": found.1, "average_decimal": found.2,
        "average_absent": absent.1, "average_absent_decimal": absent.2,
        "worst": cost.worst,
    });
    (words, fields)
}

fn tree(list: &List, method: SearchMethod) -> Vec<Node> {
    let mut nodes = vec![Node::default(); list.items.len()];
    let mut open: Vec<(Range<usize>, _, _)> = vec![(0..nodes.len(), None, 0)];
    while let Some((left, parent, depth)) = open.pop() {
        if !left.is_empty() {
            let place = left.start + method.before_probe(left.len());
            nodes[place] = Node {
                label: list.text(list.items[place]).into(),
                parent,
                depth,
                highlighted: false,
            };
            open.extend(
                [left.start..place, place + 1..left.end].map(|side| (side, Some(place), depth + 1)),
            );
        }
    }
    nodes
}
