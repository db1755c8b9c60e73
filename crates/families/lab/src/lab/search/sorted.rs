//! `search` in a sorted list: one target, the tree of all searches, and their cost.

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::search_tree::{self, Node};
use unriddle_input::decimal::Decimal;
use unriddle_request::parts::Drawing;
use unriddle_request::shared_options::TRACE;
use unriddle_request::{Answer, Named, Options, Part};
use unriddle_runtime::Fault;
use unriddle_runtime::text::{counted, grouped, lines, quoted};

use super::SearchMethod;
use super::answers::{Compared, Probes, trace};
use crate::lab::lists::{Drawable, List, Step, sign};
use crate::lab::trace::Trace;

pub fn check(list: &List) -> Result<(), Fault> {
    let Some(before) = list.items.array_windows().position(|[a, b]| a > b) else { return Ok(()) };
    let text = quoted(&list.text(list.items[before]));
    Err(list.fault(before + 1, format!("is below the {text} before it; the list must be sorted")))
}

/// Places count from 1.
#[derive(Default, Serialize, JsonSchema)]
pub struct Placed {
    found: bool,
    /// Where the search met the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    /// The first of the values that equal it.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<usize>,
    /// The place that an absent target would take.
    #[serde(skip_serializing_if = "Option::is_none")]
    insert_at: Option<usize>,
    #[serde(skip)]
    target: String,
}

impl Part for Placed {
    fn words(&self) -> String {
        let places = [self.place.or(self.insert_at), self.first, self.last];
        let (target, [place, first, last]) =
            (&self.target, places.map(|it| grouped(it.unwrap_or(0))));
        match (self.found, first == last) {
            (true, true) => format!("{target} is at place {place}."),
            (true, _) => format!("{target} is at place {place}, one of places {first} to {last}."),
            (false, _) => format!("{target} is not in the list; it would go at place {place}."),
        }
    }
}

pub fn place(
    list: &List,
    (text, target): &(&str, Decimal),
    method: SearchMethod,
    options: &Options,
) -> Answer {
    let (items, mut probed, mut steps) = (&list.items, Vec::new(), Vec::new());
    let mut placed = Placed { target: text.to_string(), ..Placed::default() };
    match method.search(items.len(), &mut |left, at| {
        let (order, value) = (list.number(items[at]).cmp(target), list.text(items[at]).into());
        let (place, first, last) = (at + 1, left.start + 1, left.end);
        let what = format!("probe {place} of {first}-{last}");
        let line = format!("{what:<19} {value} {} {text}", sign(order));
        steps.push((Step::Probe { place, first, last, value }, line));
        probed.push(at);
        order
    }) {
        Ok(at) => {
            (placed.found, placed.place) = (true, Some(at + 1));
            placed.first = Some(items.partition_point(|&item| item < items[at]) + 1);
            placed.last = Some(items.partition_point(|&item| item <= items[at]));
        }
        Err(at) => placed.insert_at = Some(at + 1),
    }
    let compared = Compared::new(method, probed.len(), Some(Probes::new(items.len(), method)));
    let drawing = drawing(list.drawable(), placed.words(), method, probed);
    let traced = options.flag(&TRACE).then(|| trace(steps.into_iter()));
    compared.after(placed, options).and_some(traced).and(drawing)
}

#[derive(Serialize, JsonSchema, Part)]
#[words("{algorithm}: the comparisons in {} are {probes}", counted(length, "value"))]
pub struct Cost {
    algorithm: &'static str,
    probes: Probes,
    #[serde(skip)]
    length: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "SearchTree")]
pub struct Tree {
    /// For each place, the one that is probed just before it.
    parents: Vec<Option<usize>>,
    truncated: bool,
}

/// The cost of all searches. Only the tree needs the list.
pub fn cost(length: usize, list: &Drawable, method: SearchMethod, options: &Options) -> Answer {
    let traced = list.as_ref().ok().filter(|_| options.flag(&TRACE)).map(|list| {
        let nodes = tree(list, method, &[]);
        let parents = nodes.iter().map(|node| node.parent.map(|place| place + 1)).collect();
        // On its side, with the root at the left and the greatest value at the top.
        Trace::new(Tree { parents, truncated: false }, move |_| {
            lines(nodes.iter().rev().map(|node| "    ".repeat(node.depth) + &node.label))
        })
    });
    let cost = Cost { algorithm: method.name(), probes: Probes::new(length, method), length };
    let title = format!("The tree of {} search", method.name());
    Answer::solved(cost).and_some(traced).and(drawing(list.clone(), title, method, Vec::new()))
}

fn drawing(list: Drawable, title: String, method: SearchMethod, probed: Vec<usize>) -> Drawing {
    Drawing::of(list, move |list| search_tree::draw(&title, &tree(list, method, &probed)))
}

fn tree(list: &List, method: SearchMethod, probed: &[usize]) -> Vec<Node> {
    let node = |(place, &item)| {
        let mut path = Vec::new();
        let _ = method.search(list.items.len(), &mut |_, at| {
            path.extend((at != place).then_some(at));
            at.cmp(&place)
        });
        let (label, highlighted) = (list.text(item).into(), probed.contains(&place));
        Node { label, parent: path.last().copied(), depth: path.len(), highlighted }
    };
    list.items.iter().enumerate().map(node).collect()
}
