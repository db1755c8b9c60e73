//! A list of numbers, as keys that order exactly as the numbers do.

use std::borrow::Cow;

use itertools::Itertools;
use unriddle_input::decimal::{Decimal, may_be_thousands};
use unriddle_input::list::Value;
use unriddle_request::parts::Input;
use unriddle_request::shared_options::TRACE;
use unriddle_request::{Argument, Job, Options, Shape, values};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Fault, Halt, Intake};

use super::{Data, Item, SIZE, Seeded, SortKey};

pub const VALUES: Argument =
    Argument::new("VALUE", "Integers or decimals of any length, such as -3, 2.5 or 1e-9")
        .shaped(Shape::Numbers)
        .optional()
        .repeated();

/// The longest list that is traced or drawn.
const MOST_DRAWN: usize = 1000;
/// The most that one value takes beside its text, while it is given its key and then answered.
const BYTES_PER_VALUE: usize = 150;

/// A value as the user wrote it, but with the minus sign that Rust reads.
#[derive(Clone)]
struct Written {
    text: Box<str>,
    line: Option<usize>,
}

#[derive(Clone)]
pub struct List {
    pub items: Vec<Item>,
    /// What the user wrote, in the order of the input. A seeded list needs none.
    written: Vec<Written>,
    seeded: Option<Seeded>,
}

/// A copy of a list for its picture, or why it is too long for one.
pub type Drawable = Result<List, String>;

impl List {
    /// The job's values, or else its seeded data, which is of the `usual` kind unless it names one.
    pub fn of(job: &Job<'_>, usual: Data, intake: &mut Intake) -> Result<Self, Halt> {
        let Some(seeded) = Seeded::of(job, usual, None)? else { return Self::read(job, intake) };
        intake.keep(seeded.size * size_of::<Item>())?;
        Ok(Self { items: seeded.items(job.control)?, written: Vec::new(), seeded: Some(seeded) })
    }

    pub fn read(job: &Job<'_>, intake: &mut Intake) -> Result<Self, Halt> {
        let written = values::read(job.arguments, job.options, intake, |value, intake| {
            let is_file =
                value.text.rsplit_once('.').is_some_and(|it| it.1.starts_with(char::is_alphabetic));
            if is_file && value.position == 1 && Decimal::parse(value.text).is_err() {
                Err(value.fault("is not a number").settled_by("file", &[]))?;
            }
            intake.keep(BYTES_PER_VALUE + 4 * value.text.len())?;
            Ok(Written { text: value.text.replace('−', "-").into(), line: value.line })
        })?;
        if written.is_empty() {
            let fault = Fault::malformed("there are no values").advising("give some");
            return Err(fault.settled_by(SIZE.name, &[]).into());
        }
        Ok(Self { items: keyed(&written, job.control)?, written, seeded: None })
    }

    /// Why a list of this length cannot be drawn, if so.
    pub fn too_long(length: usize) -> Option<String> {
        let cause =
            || format!("a picture or a trace shows 1,000 values at most, not {}", grouped(length));
        (length > MOST_DRAWN).then(cause)
    }

    /// Refuses a trace that would show all of too long a list.
    pub fn check_trace(length: usize, options: &Options) -> Result<(), Fault> {
        let cause = Self::too_long(length).filter(|_| options.flag(&TRACE));
        cause.map_or(Ok(()), |cause| Err(Fault::too_large(cause).in_option(TRACE.name)))
    }

    pub fn drawable(&self) -> Drawable {
        Self::too_long(self.items.len()).map_or_else(|| Ok(self.clone()), Err)
    }

    /// The item's number as it was written.
    pub fn text(&self, item: Item) -> Cow<'_, str> {
        let written = self.written.get(item.origin as usize);
        written.map_or_else(|| item.text().into(), |value| (*value.text).into())
    }

    pub fn number(&self, item: Item) -> Decimal {
        Decimal::parse_or_infinite(&self.text(item))
            .expect("every item was read or made as a number")
    }

    pub fn joined(&self, items: &[Item]) -> String {
        Itertools::intersperse(items.iter().map(|&item| self.text(item)), " ".into()).collect()
    }

    /// The field `input`.
    pub fn input(&self) -> Input {
        if let Some(seeded) = self.seeded {
            return seeded.input();
        }
        // `2 002` and `1.200 950` would be refused, since each may hold thousands.
        let unpadded =
            self.written.iter().map(|value| &*value.text).map(|word| match word.as_bytes() {
                [b'0', b'0', b'0'..=b'9'] => &word[2..],
                [b'0', b'1'..=b'9', b'0'..=b'9'] => &word[1..],
                [.., b'0'] if may_be_thousands(word, '.') => &word[..word.len() - 1],
                _ => word,
            });
        Input { input: Itertools::intersperse(unpadded, " ").collect() }
    }

    pub fn is_seeded(&self) -> bool {
        self.seeded.is_some()
    }

    /// An error about the item at this index, where `cause` ends the sentence.
    pub fn fault(&self, index: usize, cause: String) -> Fault {
        let item = self.items[index];
        let written = self.written.get(item.origin as usize);
        let position = written.map_or(index, |_| item.origin as usize) + 1;
        Value { text: &self.text(item), position, line: written.and_then(|it| it.line) }
            .fault(cause)
    }

    /// Heights for a picture. An infinity stands a little beyond the other values.
    pub fn heights(&self) -> Vec<f64> {
        let all = || self.items.iter().map(|item| item.position() / 4.0);
        let finite = || all().filter(|height| height.is_finite());
        let (low, high) = (finite().fold(0.0, f64::min), finite().fold(0.0, f64::max));
        let margin = if low == high { 1.0 } else { (high - low) / 4.0 };
        all().map(|height| height.clamp(low - margin, high + margin)).collect()
    }
}

/// The keys are 64-bit integers if all values are, or else doubles if those keep all the values
/// apart, or else ranks.
fn keyed(values: &[Written], control: &Control) -> Result<Vec<Item>, Halt> {
    let integer =
        |(origin, value): (_, &Written)| Some(Item::integer(value.text.parse().ok()?, origin));
    if let Some(items) = values.iter().enumerate().map(integer).collect() {
        return Ok(items);
    }
    let (mut meter, mut numbers, mut items) = (control.meter(), Vec::new(), Vec::new());
    for (origin, value) in values.iter().enumerate() {
        meter.tick(1)?;
        let place = Value { text: &value.text, position: origin + 1, line: value.line };
        numbers.push(Decimal::parse_or_infinite(&value.text).map_err(|cause| place.fault(cause))?);
        items.push(Item::float(value.text.parse().unwrap_or_default(), origin));
    }
    if numbers.iter().all(Decimal::is_short) {
        return Ok(items);
    }
    // Rounding never reverses two numbers, so only equal doubles need a closer look.
    let number = |item: &Item| &numbers[item.origin as usize];
    let mut ordered = items.clone();
    ordered.sort_unstable_by(|a, b| a.cmp(b).then_with(|| number(a).cmp(number(b))));
    control.check()?;
    if ordered.array_windows().any(|[a, b]| a == b && number(a) != number(b)) {
        for (equals, rank) in ordered.chunk_by(|a, b| number(a) == number(b)).zip(1..) {
            for origin in equals.iter().map(|item| item.origin as usize) {
                items[origin] = Item::integer(rank, origin);
            }
        }
    }
    Ok(items)
}
