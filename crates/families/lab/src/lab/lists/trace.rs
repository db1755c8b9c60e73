//! The steps of a sort or a selection: as data to replay, as text, and as a picture.

use std::cmp::Ordering;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_draw::bars::{self, Row};
use unriddle_request::parts::Drawing;
use unriddle_request::shared_options::TRACE;
use unriddle_request::{Answer, Options};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Control, Limit};

use super::tally::Sealed;
use super::{Counts, Drawable, Item, List, Tally};
use crate::lab::trace::Trace;

const MOST_STEPS_SHOWN: usize = 100_000;
/// The longest list that each line of a trace repeats.
const MOST_REPEATED: usize = 40;
const MOST_FRAMES: usize = 12;
/// The height of the least value, so that its bar can still be seen.
const LEAST_HEIGHT: f64 = 0.04;

/// The trace of `sort`, `select` or `search`.
#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "ListSteps")]
pub struct Steps {
    /// The values that a sort or a selection began with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Vec<String>>,
    /// For each of those, the height of its bar, up to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heights: Option<Vec<f64>>,
    pub steps: Vec<Step>,
    /// For each step of a sort or a selection, the moves so far, with copies to spare room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<u64>>,
    pub truncated: bool,
}

/// Places and items count from 1.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "op", rename_all = "lowercase")]
#[schemars(rename = "ListStep")]
pub enum Step {
    Compare { places: [usize; 2], values: [String; 2] },
    Swap { places: [usize; 2] },
    Write { place: usize, value: String, item: u32 },
    Probe { place: usize, first: usize, last: usize, value: String },
    Evaluate { x: String, value: String },
}

enum Event {
    Compare([usize; 2], [Item; 2]),
    Swap([usize; 2]),
    Write(usize, Box<[Item]>),
}

impl Event {
    fn apply(&self, items: &mut [Item]) {
        match self {
            Self::Compare(..) => {}
            Self::Swap([first, second]) => items.swap(*first, *second),
            Self::Write(at, written) => items[*at..][..written.len()].copy_from_slice(written),
        }
    }

    fn steps(&self, list: &List) -> Vec<Step> {
        let text = |item: Item| list.text(item).into_owned();
        match self {
            Self::Compare(places, items) => {
                vec![Step::Compare { places: places.map(|it| it + 1), values: items.map(text) }]
            }
            Self::Swap(places) => vec![Step::Swap { places: places.map(|it| it + 1) }],
            Self::Write(start, items) => (start + 1..)
                .zip(items)
                .map(|(place, &it)| Step::Write { place, value: text(it), item: it.origin + 1 })
                .collect(),
        }
    }
}

#[derive(Default)]
pub struct Log {
    events: Vec<Event>,
    counts: Counts,
    /// For each step, the moves so far.
    moves: Vec<u64>,
}

impl Sealed for Log {}

impl Tally<Item> for Log {
    fn compared(&mut self, places: [usize; 2], items: [&Item; 2]) {
        self.events.push(Event::Compare(places, items.map(|item| *item)));
        self.moves.push(self.counts.moves);
    }

    fn swapped(&mut self, places: [usize; 2]) {
        self.events.push(Event::Swap(places));
        Tally::<Item>::swapped(&mut self.counts, places);
        self.moves.push(self.counts.moves);
    }

    fn wrote(&mut self, start: usize, items: &[Item]) {
        self.events.push(Event::Write(start, items.into()));
        let before = self.counts.moves;
        self.counts.wrote(start, items);
        self.moves.extend(before + 1..=self.counts.moves);
    }

    fn copied(&mut self, items: usize) {
        Tally::<Item>::copied(&mut self.counts, items);
    }
}

/// Adds the picture of `run` on a list, and perhaps its trace. Each replays it when it is wanted.
pub fn with_steps(
    answer: Answer,
    list: Drawable,
    options: &Options,
    title: String,
    run: impl Fn(&mut [Item], &mut Log, &Control) -> Result<(), Limit> + Send + Sync + 'static,
) -> Answer {
    let replay = move |list: &List| {
        let mut log = Log::default();
        // No limit stops so short a list under a new control.
        let _ = run(&mut list.items.clone(), &mut log, &Control::new());
        log
    };
    let traced = list.as_ref().ok().filter(|_| options.flag(&TRACE));
    let traced = traced.map(|list| trace(list.clone(), replay(list)));
    let draw = move |list: &List| bars::draw(&title, &frames(list, &replay(list).events));
    answer.and_some(traced).and(Drawing::of(list, draw))
}

fn trace(list: List, Log { mut events, counts, mut moves }: Log) -> Trace<Steps> {
    // A copy counts with the step after it, or else with the last.
    if let Some(last) = moves.last_mut() {
        *last = counts.moves;
    }
    let hidden = events.len().saturating_sub(MOST_STEPS_SHOWN);
    events.truncate(MOST_STEPS_SHOWN);
    let start = Some(list.items.iter().map(|&item| list.text(item).into()).collect());
    let steps = Vec::from_iter(events.iter().flat_map(|event| event.steps(&list)));
    moves.truncate(steps.len());
    let (heights, moves) = (Some(heights(&list)), Some(moves));
    Trace::new(Steps { start, heights, steps, moves, truncated: hidden > 0 }, move |_| {
        let mut items = list.items.clone();
        let mut lines = vec![format!("{:<16}{}", "start", list.joined(&items))];
        lines.extend(events.iter().map(|event| line(&list, event, &mut items)));
        lines.extend((hidden > 0).then(|| format!("… and {} more", grouped(hidden))));
        lines.join("\n")
    })
}

pub fn sign(order: Ordering) -> char {
    ['<', '=', '>'][(order as i8 + 1) as usize]
}

/// Applies the event to the items, and words it.
fn line(list: &List, event: &Event, items: &mut [Item]) -> String {
    event.apply(items);
    let (what, changed) = match event {
        Event::Compare([first, second], [a, b]) => {
            let what = format!("compare {} {}", first + 1, second + 1);
            return format!("{what:<15}   {} {} {}", list.text(*a), sign(a.cmp(b)), list.text(*b));
        }
        Event::Swap([a, b]) => (format!("swap {} {}", a + 1, b + 1), &[items[*a], items[*b]][..]),
        Event::Write(start, written) => match written.len() {
            1 => (format!("write {}", start + 1), &written[..]),
            length => (format!("write {}-{}", start + 1, start + length), &written[..]),
        },
    };
    let shown = if items.len() <= MOST_REPEATED { items } else { changed };
    format!("{what:<15} {}", list.joined(shown))
}

/// Half of a bar's height comes from its value and half from its rank, so close values differ too.
fn heights(list: &List) -> Vec<f64> {
    let mut distinct = list.items.clone();
    distinct.sort();
    distinct.dedup();
    let values = list.heights();
    let (low, high) =
        values.iter().fold((f64::MAX, f64::MIN), |(low, high), &it| (low.min(it), high.max(it)));
    let share = |part: f64, whole: f64| (whole > 0.0).then(|| part / whole);
    let height = |(item, value): (&Item, &f64)| {
        let below = distinct.partition_point(|other| other < item);
        let rank = share(below as f64, (distinct.len() - 1) as f64).unwrap_or(1.0);
        let mean = rank.midpoint(share(value - low, high - low).unwrap_or(rank));
        LEAST_HEIGHT + (1.0 - LEAST_HEIGHT) * mean
    };
    list.items.iter().zip(&values).map(height).collect()
}

/// The list at even intervals, with the items that moved since the last in colour.
fn frames(list: &List, events: &[Event]) -> Vec<Row> {
    let changes = events.iter().filter(|event| !matches!(event, Event::Compare(..)));
    let (total, heights, mut items) = (changes.clone().count(), heights(list), list.items.clone());
    let frame = |caption, items: &[Item], before: &[Item]| Row {
        caption,
        heights: items.iter().map(|item| heights[item.origin as usize]).collect(),
        marked: items.iter().zip(before).map(|(a, b)| a.origin != b.origin).collect(),
    };
    let (mut rows, mut before) = (vec![frame("start".into(), &items, &items)], items.clone());
    for (change, done) in changes.zip(1..) {
        change.apply(&mut items);
        if done * (MOST_FRAMES - 1) >= rows.len() * total {
            rows.push(frame(format!("after {}", counted(done, "change")), &items, &before));
            before.clone_from(&items);
        }
    }
    rows
}
