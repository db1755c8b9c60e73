//! The steps of a sort or a selection: as data to replay, as text, and as a picture.

use std::cmp::Ordering;

use serde_json::{Value, json};
use unriddle_draw::bars::{self, Row};
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{Answer, Options};
use unriddle_runtime::Error;
use unriddle_runtime::text::{counted, grouped};

use super::tally::Sealed;
use super::{Counts, Item, List, Tally};

/// The longest list that is traced or drawn.
const MOST_DRAWN: usize = 1000;
const MOST_STEPS_SHOWN: usize = 100_000;
/// The longest list that each line of a trace repeats.
const MOST_REPEATED: usize = 40;
const MOST_FRAMES: usize = 12;

pub fn check_drawn(length: usize) -> Result<(), Error> {
    if length > MOST_DRAWN {
        let (most, given) = (grouped(MOST_DRAWN), grouped(length));
        return Err(Error::Invalid(format!(
            "--trace and --svg show {most} values at most, not {given}"
        )));
    }
    Ok(())
}

enum Step {
    Compare([usize; 2], [Item; 2]),
    Swap([usize; 2]),
    Write(usize, Box<[Item]>),
}

impl Step {
    fn apply(&self, items: &mut [Item]) {
        match self {
            Self::Compare(..) => {}
            Self::Swap([first, second]) => items.swap(*first, *second),
            Self::Write(start, written) => {
                items[*start..][..written.len()].copy_from_slice(written)
            }
        }
    }
}

/// Counts, and keeps the steps if the options ask for a trace or a picture.
#[derive(Default)]
pub struct Recorder {
    pub counts: Counts,
    start: Vec<Item>,
    steps: Option<Vec<Step>>,
}

impl Sealed for Recorder {}

impl Tally<Item> for Recorder {
    fn compared(&mut self, places: [usize; 2], items: [&Item; 2]) {
        self.counts.compared(places, items);
        if let Some(steps) = &mut self.steps {
            steps.push(Step::Compare(places, items.map(|item| *item)));
        }
    }

    fn swapped(&mut self, places: [usize; 2]) {
        Tally::<Item>::swapped(&mut self.counts, places);
        if let Some(steps) = &mut self.steps {
            steps.push(Step::Swap(places));
        }
    }

    fn wrote(&mut self, start: usize, items: &[Item]) {
        self.counts.wrote(start, items);
        if let Some(steps) = &mut self.steps {
            steps.push(Step::Write(start, items.into()));
        }
    }

    fn copied(&mut self, items: usize) {
        Tally::<Item>::copied(&mut self.counts, items);
    }
}

impl Recorder {
    pub fn new(items: &[Item], options: &Options) -> Result<Self, Error> {
        if !options.flag(&TRACE) && !options.flag(&SVG) {
            return Ok(Self::default());
        }
        check_drawn(items.len())?;
        Ok(Self { start: items.to_vec(), steps: Some(Vec::new()), ..Self::default() })
    }

    /// Adds the counts to an answer, and the trace and the picture if they are asked for.
    pub fn report(
        &self,
        mut answer: Answer,
        title: &str,
        list: &List,
        options: &Options,
    ) -> Answer {
        answer = answer.with("counts", self.counts);
        let steps = self.steps.as_deref().unwrap_or_default();
        if options.flag(&TRACE) {
            let shown = &steps[..steps.len().min(MOST_STEPS_SHOWN)];
            let start = Vec::from_iter(self.start.iter().map(|&item| list.text(item)));
            let (data, truncated) = (as_data(shown, list), shown.len() < steps.len());
            let mut trace = json!({ "start": start, "steps": [], "truncated": truncated });
            trace["steps"] = data.into();
            answer = answer.with("trace", trace).with_line(self.as_text(shown, list));
            if truncated {
                answer =
                    answer.with_line(format!("… and {} more", grouped(steps.len() - shown.len())));
            }
        }
        if options.flag(&SVG) {
            answer = answer.with_svg(bars::draw(title, &self.frames(steps)));
        }
        answer
    }

    fn as_text(&self, steps: &[Step], list: &List) -> String {
        let mut items = self.start.clone();
        let mut lines = vec![format!("{:<16}{}", "start", list.joined(&items))];
        for step in steps {
            step.apply(&mut items);
            let (what, changed) = match step {
                Step::Compare([first, second], [a, b]) => {
                    let sign = match a.cmp(b) {
                        Ordering::Less => '<',
                        Ordering::Equal => '=',
                        Ordering::Greater => '>',
                    };
                    let what = format!("compare {} {}", first + 1, second + 1);
                    lines.push(format!("{what:<15}   {} {sign} {}", list.text(*a), list.text(*b)));
                    continue;
                }
                Step::Swap(places) => {
                    let what = format!("swap {} {}", places[0] + 1, places[1] + 1);
                    (what, places.map(|place| items[place]).into())
                }
                Step::Write(start, written) => match written.len() {
                    1 => (format!("write {}", start + 1), written.clone()),
                    length => (format!("write {}-{}", start + 1, start + length), written.clone()),
                },
            };
            let shown = if items.len() <= MOST_REPEATED { &items[..] } else { &changed };
            lines.push(format!("{what:<15} {}", list.joined(shown)));
        }
        lines.join("\n")
    }

    /// The list at even intervals, with the items that moved since the last in colour.
    fn frames(&self, steps: &[Step]) -> Vec<Row> {
        let is_change = |step: &&Step| !matches!(step, Step::Compare(..));
        let changes = steps.iter().filter(is_change).count();
        let (heights, mut items) = (List::heights(&self.start), self.start.clone());
        let frame = |caption, items: &[Item], before: &[Item]| Row {
            caption,
            heights: items.iter().map(|item| heights[item.origin as usize]).collect(),
            marked: items.iter().zip(before).map(|(a, b)| a.origin != b.origin).collect(),
        };
        let (mut rows, mut before) = (vec![frame("start".into(), &items, &items)], items.clone());
        for (step, done) in steps.iter().filter(is_change).zip(1..) {
            step.apply(&mut items);
            if done * (MOST_FRAMES - 1) >= rows.len() * changes {
                rows.push(frame(format!("after {}", counted(done, "change")), &items, &before));
                before.clone_from(&items);
            }
        }
        rows
    }
}

fn as_data(steps: &[Step], list: &List) -> Vec<Value> {
    let from_one = |places: &[usize; 2]| places.map(|place| place + 1);
    let mut data = Vec::with_capacity(steps.len());
    for step in steps {
        match step {
            Step::Compare(places, items) => {
                let values = items.map(|item| list.text(item));
                data.push(json!({ "op": "compare", "places": from_one(places), "values": values }));
            }
            Step::Swap(places) => data.push(json!({ "op": "swap", "places": from_one(places) })),
            Step::Write(start, items) => {
                data.extend(items.iter().zip(start + 1..).map(|(&item, place)| {
                    let (value, item) = (list.text(item), item.origin + 1);
                    json!({ "op": "write", "place": place, "value": value, "item": item })
                }))
            }
        }
    }
    data
}
