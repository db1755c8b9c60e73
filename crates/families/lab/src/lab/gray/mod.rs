//! `lab gray`: the reflected Gray code.

mod picture;

use std::collections::HashSet;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_math::arrange::listing::spaced;
use unriddle_math::gray::{self, Change};
use unriddle_request::OptionKind::{Flag, Number};
use unriddle_request::parts::Input;
use unriddle_request::shared_options::{LIMIT, SVG, TRACE};
use unriddle_request::{Answer, Argument, ChoiceSpec, Job, OptionSpec, finish};
use unriddle_request::{Part, Sink, VerbSpec, Whole, answers};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Fault, Halt};

use self::picture::View;
use super::{surd::whole, trace::Trace, verb::Verb};

const MOST_BITS: usize = 1_000_000;
const MOST_RULER_TERMS: u64 = 1 << 26;

const ENCODE: OptionSpec =
    OptionSpec::new("encode", Flag, "Give the word at the index INPUT, counting from 0");
const DECODE: OptionSpec = OptionSpec::new("decode", Flag, "Give the index of the word INPUT");
const RULER: OptionSpec =
    OptionSpec::new("ruler", Flag, "Give the bit that changes at each step, from 1 at the right");
const SUBSETS: OptionSpec =
    OptionSpec::new("subsets", Flag, "List the subsets of the items INPUT, by single changes");
const BITS: OptionSpec = OptionSpec::new("bits", Number, "Write words with this many bits");
const VIEW: ChoiceSpec<View> = ChoiceSpec::new(
    "view",
    &[View::Strip, View::Disc, View::Hypercube],
    "What --svg draws [default: strip]",
);

pub(super) const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Gray,
    about: "List, encode, decode or draw the reflected Gray code",
    example: "unriddle lab gray 3",
    arguments: &[Argument::new(
        "INPUT",
        "The number of bits; or an index, a word or items, as an option says",
    )
    .optional()],
    options: &[&[ENCODE, DECODE, RULER, SUBSETS, BITS, LIMIT, TRACE, SVG, VIEW.spec]],
    answers: answers![; Position, CodeWord, Subset, Ruler, Converted, Input, Trace<Vec<String>>],
};

pub(super) fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, options) = (job.arguments[0].trim(), job.options);
    let modes = [ENCODE, DECODE, RULER, SUBSETS];
    (1..4).try_for_each(|next| options.refuse_with(&modes[next - 1], &modes[next..]))?;
    options.refuse_with(&SVG, &[ENCODE, DECODE])?;
    let converts = options.flag(&ENCODE) || options.flag(&DECODE);
    let width = options.number(&BITS).map(|bits| bit_count(&bits.to_string())).transpose()?;
    if text.is_empty() && (converts || width.is_none()) {
        return Err(Fault::malformed(format!("INPUT is missing, as in: {}", VERB.example)).into());
    } else if converts {
        return finish(sink, convert(text, width, job)?);
    } else if !text.is_empty() {
        options.refuse(&[BITS], "it cannot be combined with INPUT in a listing")?;
    }
    let are_named = options.flag(&SUBSETS) && !text.bytes().all(|byte| byte.is_ascii_digit());
    let names = if are_named { items(text)? } else { Vec::new() };
    let bits = if are_named { names.len() } else { width.map_or_else(|| bit_count(text), Ok)? };
    let mut drawing = Some(picture::drawing(options.choice(&VIEW).unwrap_or_default(), bits));
    if options.flag(&RULER) {
        return finish(sink, ruler(bits, job)?.and_some(drawing));
    }
    // No listing gets as far as the 65th bit.
    let steps = [None].into_iter().chain(gray::changes(bits as u32).map(Some));
    let mut meter = job.control.meter();
    for (index, change) in (0..options.number(&LIMIT).unwrap_or(u64::MAX)).zip(steps) {
        meter.tick(1)?;
        let answer = match options.flag(&SUBSETS) {
            true => Answer::solved(subset(&names, change)),
            false => Answer::solved(CodeWord {
                word: padded(format!("{:b}", gray::encode(index)), bits),
                traced: change.filter(|_| options.flag(&TRACE)),
            }),
        };
        let position = Position { index: Whole::of(index), changed: change.map(|it| it.item + 1) };
        if sink(answer.and(position).and_some(drawing.take())).is_break() {
            break;
        }
    }
    Ok(())
}

fn bit_count(text: &str) -> Result<usize, Fault> {
    let (bits, most) = (whole(text).ok().and_then(|bits| bits.to_usize()), grouped(MOST_BITS));
    let fault = || format!("{} is not a number of bits from 1 to {most}", quoted(text)).into();
    bits.filter(|bits| (1..=MOST_BITS).contains(bits)).ok_or_else(fault)
}

/// Formatting pads to 65,535 places at most.
fn padded(digits: String, width: usize) -> String {
    "0".repeat(width.saturating_sub(digits.len())) + &digits
}

fn convert(text: &str, width: Option<usize>, job: &Job<'_>) -> Result<Answer, Fault> {
    let encodes = job.options.flag(&ENCODE);
    let (index, word, typed_width) = if encodes {
        whole(text).map(|index| (index.clone(), gray::encode_big(&index), 0))?
    } else {
        let digits = text.strip_prefix("0b").unwrap_or(text).replace('_', "");
        let word = (digits.len() <= MOST_BITS).then(|| BigUint::parse_bytes(digits.as_bytes(), 2));
        let (shown, most) = (quoted(text), grouped(MOST_BITS));
        let fault = || format!("{shown} is not one word of up to {most} bits, such as 1011");
        let word = word.flatten().ok_or_else(fault)?;
        (gray::decode_big(&word), word, digits.len())
    };
    if let Some(width) = width.filter(|&width| word.bits() > width as u64) {
        job.options.refuse(&[BITS], &format!("the word has {} bits, not {width}", word.bits()))?;
    }
    let binary = |number: &BigUint| padded(number.to_str_radix(2), width.unwrap_or(typed_width));
    let (value, word) = (Whole::of(&word), binary(&word));
    let trace = job.options.flag(&TRACE).then(|| {
        let rows = vec![binary(&index), padded(binary(&(&index >> 1u8)), word.len()), word.clone()];
        Trace::new(rows, |it| format!("index    {}\nshifted  {}\nxor      {}", it[0], it[1], it[2]))
    });
    let index = Whole::of(index);
    let input = Input::of(if encodes { index.as_str() } else { &word });
    Ok(Answer::solved(Converted { index, word, value, encodes }).and(input).and_some(trace))
}

fn ruler(bits: usize, job: &Job<'_>) -> Result<Answer, Halt> {
    let all = if bits < 64 { (1 << bits) - 1 } else { u64::MAX };
    let count = all.min(job.options.number(&LIMIT).unwrap_or(u64::MAX));
    if count > MOST_RULER_TERMS {
        let cause = format!("that ruler has over {} terms", grouped(MOST_RULER_TERMS));
        let fault = Fault::too_large(cause).advising("ask for fewer bits");
        return Err(fault.settled_by(LIMIT.name, &[]).into());
    }
    let _memory = job.control.reserve(12 * count)?;
    let ruler = (1..=count).map(|index| gray::ruler(index) as u8 + 1).collect();
    job.control.check()?;
    Ok(Answer::solved(Ruler { ruler }).and(Input::of(bits)))
}

/// Without names, the items are numbered.
fn subset(names: &[&str], change: Option<Change>) -> Subset {
    let name = |item: u32| names.get(item as usize).map_or((item + 1).to_string(), |&it| it.into());
    let held = change.map_or(0, |change| change.subset);
    let subset = (0..64).filter(|item| (held >> item) & 1 == 1).map(name).collect();
    Subset { subset, step: change.map(|it| (if it.joins { '+' } else { '-' }, name(it.item))) }
}

/// Spaces part the items only if nothing else does.
fn items(text: &str) -> Result<Vec<&str>, Fault> {
    const MARKS: [char; 5] = [',', ';', '\t', '\n', '\r'];
    let text = text.trim_matches(['{', '}', '[', ']']);
    let items = text.split(if text.contains(MARKS) { &MARKS[..] } else { &[' '] });
    let items = items.map(|item| item.trim().trim_matches('"')).filter(|item| !item.is_empty());
    let (items, mut seen) = (Vec::from_iter(items.take(MOST_BITS + 1)), HashSet::new());
    if let Some(place) = items.iter().position(|item| !seen.insert(*item)) {
        return Err(format!("item {}: {} is there twice", place + 1, quoted(items[place])).into());
    } else if items.is_empty() || items.len() > MOST_BITS {
        return Err(format!("give from 1 to {} items", grouped(MOST_BITS)).into());
    }
    Ok(items)
}

#[derive(Serialize, JsonSchema, Part)]
struct Position {
    /// From 0.
    index: Whole,
    /// The bit or item that has just changed, from 1 at the right.
    changed: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct CodeWord {
    word: String,
    #[serde(skip)]
    traced: Option<Change>,
}

impl Part for CodeWord {
    fn words(&self) -> String {
        let Some(Change { item, joins, .. }) = self.traced else { return self.word.clone() };
        format!("{}  bit {} {}", self.word, item + 1, if joins { "on" } else { "off" })
    }
}

#[derive(Serialize, JsonSchema)]
struct Subset {
    subset: Vec<String>,
    /// Whether an item has joined or left, and its name.
    #[serde(skip)]
    step: Option<(char, String)>,
}

impl Part for Subset {
    fn words(&self) -> String {
        let step = self.step.as_ref().map(|(sign, name)| format!("  {sign}{name}"));
        format!("{{{}}}{}", self.subset.join(", "), step.unwrap_or_default())
    }
}

#[derive(Serialize, JsonSchema)]
struct Ruler {
    /// The bit that changes at each step, from 1 at the right.
    #[schemars(with = "Vec<u32>")]
    ruler: Vec<u8>,
}

impl Part for Ruler {
    fn words(&self) -> String {
        let piece = |bits: &[u8]| spaced(&Vec::from_iter(bits.iter().map(|&bit| bit.into())));
        self.ruler.chunks(1 << 12).map(piece).join(" ")
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words("{}", if *encodes { word } else { index.as_str() })]
struct Converted {
    /// From 0.
    index: Whole,
    word: String,
    /// The word as a binary number.
    value: Whole,
    #[serde(skip)]
    encodes: bool,
}
