//! `lab gray`.

use std::collections::HashSet;

use crate::lab::verb::Verb;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use unriddle_math::gray::{self, Change};
use unriddle_request::OptionKind::{Flag, Number, OldChoice};
use unriddle_request::shared_options::{LIMIT, SVG, TRACE};
use unriddle_request::{Answer, Argument, Job, OptionSpec, Sink, VerbSpec, refuse_pairs};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Halt};

use super::{gray_decode, gray_encode, picture};
use crate::lab::surd::whole;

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
const VIEW: OptionSpec = OptionSpec::new(
    "view",
    OldChoice(&["strip", "disc", "hypercube"]),
    "What --svg draws [default: strip]",
);

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Gray,
    about: "List, encode, decode or draw the reflected Gray code",
    example: "unriddle lab gray 3",
    arguments: &[Argument::new(
        "INPUT",
        "The number of bits; or an index, a word or items, as an option says",
    )
    .optional()],
    options: &[ENCODE, DECODE, RULER, SUBSETS, BITS, LIMIT, TRACE, SVG, VIEW],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, options) = (job.arguments[0].trim(), job.options);
    let modes = [ENCODE, DECODE, RULER, SUBSETS].into_iter().filter(|mode| options.flag(mode));
    if let [first, second, ..] = Vec::from_iter(modes)[..] {
        return Err(invalid(format!("give either --{} or --{}", first.name, second.name)));
    }
    let converts = options.flag(&ENCODE) || options.flag(&DECODE);
    let width = options.number(&BITS).map(|bits| bit_count(&bits.to_string())).transpose()?;
    refuse_pairs(&[
        (("--svg", options.flag(&SVG)), ("--encode or --decode", converts)),
        (("--bits", width.is_some()), ("INPUT in a listing", !converts && !text.is_empty())),
    ])?;
    if text.is_empty() && (converts || width.is_none()) {
        return Err(invalid(format!("INPUT is missing, as in: {}", VERB.example)));
    }
    if converts {
        let _ = sink(convert(text, width, job)?);
        return Ok(());
    }
    let are_named = options.flag(&SUBSETS) && !text.bytes().all(|byte| byte.is_ascii_digit());
    let names = if are_named { items(text)? } else { Vec::new() };
    let bits = if are_named { names.len() } else { width.map_or_else(|| bit_count(text), Ok)? };
    let view = options.old_choice(&VIEW).unwrap_or_default();
    let mut svg = options.flag(&SVG).then(|| picture::draw(view, bits)).transpose()?;
    let mut send = |answer: Answer| sink(svg.take().into_iter().fold(answer, Answer::with_svg));
    if options.flag(&RULER) {
        let _ = send(ruler(bits, job)?);
        return Ok(());
    }
    // No listing gets as far as the 65th bit.
    let steps = [None].into_iter().chain(gray::changes(bits as u32).map(Some));
    let mut meter = job.control.meter();
    for (index, change) in (0..options.number(&LIMIT).unwrap_or(u64::MAX)).zip(steps) {
        meter.tick(1)?;
        let answer = match options.flag(&SUBSETS) {
            true => subset(&names, change),
            false => word(index, bits, change, options.flag(&TRACE)),
        };
        let answer = answer.with("index", index.to_string());
        if send(answer.with("changed", change.map(|change| change.item + 1))).is_break() {
            break;
        }
    }
    Ok(())
}

fn invalid(message: String) -> Halt {
    Error::Invalid(message).into()
}

fn bit_count(text: &str) -> Result<usize, Halt> {
    let bits = whole(text).ok().and_then(|bits| bits.to_usize());
    bits.filter(|bits| (1..=MOST_BITS).contains(bits)).ok_or_else(|| {
        invalid(format!(
            "{} is not a number of bits from 1 to {}",
            quoted(text),
            grouped(MOST_BITS)
        ))
    })
}

/// Formatting pads to 65,535 places at most.
fn padded(digits: String, width: usize) -> String {
    "0".repeat(width.saturating_sub(digits.len())) + &digits
}

fn convert(text: &str, width: Option<usize>, job: &Job<'_>) -> Result<Answer, Halt> {
    let encodes = job.options.flag(&ENCODE);
    let (index, word, typed_width) = if encodes {
        let index = whole(text).map_err(invalid)?;
        (index.clone(), gray_encode(&index), 0)
    } else {
        let digits = text.strip_prefix("0b").unwrap_or(text).replace('_', "");
        let word = (digits.len() <= MOST_BITS).then(|| BigUint::parse_bytes(digits.as_bytes(), 2));
        let word = word.flatten().ok_or_else(|| {
            let most = grouped(MOST_BITS);
            invalid(format!("{} is not one word of up to {most} bits, such as 1011", quoted(text)))
        })?;
        (gray_decode(&word), word, digits.len())
    };
    if let Some(width) = width.filter(|&width| word.bits() > width as u64) {
        return Err(invalid(format!("--bits: the word has {} bits, not {width}", word.bits())));
    }
    let binary = |number: &BigUint| padded(number.to_str_radix(2), width.unwrap_or(typed_width));
    let (bits, decimal) = (binary(&word), index.to_string());
    let (input, output) = if encodes { (&decimal, &bits) } else { (&bits, &decimal) };
    let mut answer = Answer::old_solved(output).with("input", input);
    if job.options.flag(&TRACE) {
        let rows = [binary(&index), padded(binary(&(&index >> 1u8)), bits.len()), bits.clone()];
        let [plain, shifted, word] = &rows;
        let lines = format!("index    {plain}\nshifted  {shifted}\nxor      {word}");
        answer = answer.with_line(lines).with("trace", rows);
    }
    Ok(answer.with("index", decimal).with("word", bits).with("value", word.to_string()))
}

fn ruler(bits: usize, job: &Job<'_>) -> Result<Answer, Halt> {
    let all = if bits < 64 { (1 << bits) - 1 } else { u64::MAX };
    let count = all.min(job.options.number(&LIMIT).unwrap_or(u64::MAX));
    if count > MOST_RULER_TERMS {
        let most = grouped(MOST_RULER_TERMS);
        return Err(invalid(format!("that ruler has over {most} terms; give a lower --limit")));
    }
    let (_memory, mut meter) = (job.control.reserve(12 * count)?, job.control.meter());
    let terms: Vec<u32> = (1..=count).map(|index| gray::ruler(index) + 1).collect();
    let mut text = String::new();
    for term in &terms {
        meter.tick(1)?;
        text.extend([&term.to_string(), " "]);
    }
    text.pop();
    Ok(Answer::old_solved(text).with("input", bits.to_string()).with_numbers("ruler", terms))
}

fn word(index: u64, bits: usize, change: Option<Change>, traces: bool) -> Answer {
    let word = padded(format!("{:b}", gray::encode(index)), bits);
    let text = match change.filter(|_| traces) {
        Some(Change { item, joins: true, .. }) => format!("{word}  bit {} on", item + 1),
        Some(Change { item, .. }) => format!("{word}  bit {} off", item + 1),
        None => word.clone(),
    };
    Answer::old_solved(text).with("word", word)
}

/// Without names, the items are numbered.
fn subset(names: &[&str], change: Option<Change>) -> Answer {
    let name = |item: u32| names.get(item as usize).map_or((item + 1).to_string(), |&it| it.into());
    let held = change.map_or(0, |change| change.subset);
    let members: Vec<String> = (0..64).filter(|item| (held >> item) & 1 == 1).map(name).collect();
    let step = change.map_or(String::new(), |change| {
        format!("  {}{}", if change.joins { '+' } else { '-' }, name(change.item))
    });
    Answer::old_solved(format!("{{{}}}{step}", members.join(", "))).with("subset", members)
}

/// Spaces part the items only if nothing else does.
fn items(text: &str) -> Result<Vec<&str>, Halt> {
    const MARKS: [char; 5] = [',', ';', '\t', '\n', '\r'];
    let text = text.trim_matches(['{', '}', '[', ']']);
    let items = text.split(if text.contains(MARKS) { &MARKS[..] } else { &[' '] });
    let items = items.map(|item| item.trim().trim_matches('"')).filter(|item| !item.is_empty());
    let (items, mut seen) = (Vec::from_iter(items.take(MOST_BITS + 1)), HashSet::new());
    if let Some(place) = items.iter().position(|item| !seen.insert(*item)) {
        return Err(invalid(format!(
            "item {}: {} is there twice",
            place + 1,
            quoted(items[place])
        )));
    } else if items.is_empty() || items.len() > MOST_BITS {
        return Err(invalid(format!("give from 1 to {} items", grouped(MOST_BITS))));
    }
    Ok(items)
}
