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
use super::{Drawable, Item, List, Tally};
use crate::lab::trace::Trace;

const MOST_STEPS_SHOWN: usize = 100_000;
/// The longest list that each line of a trace repeats.
const MOST_REPEATED: usize = 40;
const MOST_FRAMES: usize = 12;

/// The trace of `sort`, `select` or `search`.
#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "ListSteps")]
pub struct Steps {
    /// The values that a sort or a selection began with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Vec<String>>,
    pub steps: Vec<Step>,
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

pub enum Event {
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

impl Sealed for Vec<Event> {}

impl Tally<Item> for Vec<Event> {
    fn compared(&mut self, places: [usize; 2], items: [&Item; 2]) {
        self.push(Event::Compare(places, items.map(|item| *item)));
    }

    fn swapped(&mut self, places: [usize; 2]) {
        self.push(Event::Swap(places));
    }

    fn wrote(&mut self, start: usize, items: &[Item]) {
        self.push(Event::Write(start, items.into()));
    }
}

/// Adds the picture of `run` on a list, and perhaps its trace. Each replays it when it is wanted.
pub fn with_steps(
    answer: Answer,
    list: Drawable,
    options: &Options,
    title: String,
    run: impl Fn(&mut [Item], &mut Vec<Event>, &Control) -> Result<(), Limit> + Send + Sync + 'static,
) -> Answer {
    let replay = move |list: &List| {
        let mut events = Vec::new();
        // No limit stops so short a list under a new control.
        let _ = run(&mut list.items.clone(), &mut events, &Control::new());
        events
    };
    let traced = list.as_ref().ok().filter(|_| options.flag(&TRACE));
    let traced = traced.map(|list| trace(list.clone(), replay(list)));
    let draw = move |list: &List| bars::draw(&title, &frames(list, &replay(list)));
    answer.and_some(traced).and(Drawing::of(list, draw))
}

fn trace(list: List, mut events: Vec<Event>) -> Trace<Steps> {
    let hidden = events.len().saturating_sub(MOST_STEPS_SHOWN);
    events.truncate(MOST_STEPS_SHOWN);
    let start = Some(list.items.iter().map(|&item| list.text(item).into()).collect());
    let steps = events.iter().flat_map(|event| event.steps(&list)).collect();
    Trace::new(Steps { start, steps, truncated: hidden > 0 }, move |_| {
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

/// The list at even intervals, with the items that moved since the last in colour.
fn frames(list: &List, events: &[Event]) -> Vec<Row> {
    let changes = events.iter().filter(|event| !matches!(event, Event::Compare(..)));
    let (total, heights, mut items) = (changes.clone().count(), list.heights(), list.items.clone());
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
