//! `lab beatty`: Beatty sequences, and the words of substitutions.

mod picture;
mod sequence;
mod substitution;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::OptionKind::{Flag, Number, Text};
use unriddle_request::parts::Drawing;
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{
    Answer, Argument, Job, OptionSpec, Part, VerbSpec, Whole, WordList, answers,
};
use unriddle_runtime::text::{counted, grouped, lines};
use unriddle_runtime::{Fault, Halt};

use self::picture::MOST_CELLS;
pub use self::sequence::Beatty;
pub use self::substitution::Substitution;
use super::{surd::whole, trace::Trace, verb::Verb};

const USUAL_COUNT: u64 = 20;
const MOST_COUNT: u64 = 100_000_000;
/// How much of each generation a trace shows, and how many of them.
const TRACED: usize = 64;

const INDEX: OptionSpec =
    OptionSpec::new("index", Text("N"), "Start at this term or letter, such as 10^30 [default: 1]");
const COUNT: OptionSpec = OptionSpec::new(
    "count",
    Number,
    "Give this many terms or letters [default: 20; 1 with --index; all with --steps]",
);
const STEPS: OptionSpec =
    OptionSpec::new("steps", Number, "For rules: apply them this often to the first letter");
const BFILE: OptionSpec = OptionSpec::new("bfile", Flag, "Print the terms as an OEIS b-file");

pub(super) const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Beatty,
    about: "Give a Beatty sequence and its complement, or the word of a substitution",
    example: "unriddle lab beatty phi --count 10",
    arguments: &[Argument::new(
        "NUMBER|RULES",
        "A quadratic irrational such as phi or 2+sqrt(2); rules such as \"a->ab, b->a\"; or \
               fibonacci, tribonacci, thue-morse or period-doubling",
    )],
    options: &[&[INDEX, COUNT, STEPS, BFILE, TRACE, SVG]],
    answers: answers![; Terms, Complement, Excerpt, Trace<Vec<String>>],
};

pub(super) fn answer(job: &Job<'_>) -> Result<Answer, Halt> {
    let (text, options) = (job.arguments[0], job.options);
    let index = options.parsed(&INDEX, whole)?;
    let count = options.number(&COUNT).or(index.as_ref().map(|_| 1));
    if count.is_some_and(|count| count == 0 || count > MOST_COUNT) {
        options.refuse(&[COUNT], &format!("give a number from 1 to {}", grouped(MOST_COUNT)))?;
    }
    options.refuse_with(&BFILE, &[TRACE])?;
    let first = index.unwrap_or_else(BigUint::one);
    match Substitution::resembles(text) {
        true => word(text.parse()?, &first, count, job),
        false => sequences(text.parse()?, &first, count.unwrap_or(USUAL_COUNT), job),
    }
}

fn sequences(beatty: Beatty, first: &BigUint, count: u64, job: &Job<'_>) -> Result<Answer, Halt> {
    job.options.refuse(&[STEPS], "it cannot be combined with a number")?;
    let (partner, mut meter) = (beatty.complement(), job.control.meter());
    let mut memory = job.control.reserve(0)?;
    let mut listed = |sequence: &Beatty| -> Result<WordList, Halt> {
        // Each term is held as a field and as text, in strings that may double.
        let digits = (sequence.term(&(first + count)).bits() + first.bits()) / 3 + 12;
        memory.grow(4 * count * digits)?;
        let term = |later| meter.tick(1).map(|()| sequence.term(&(first + later)));
        Ok((0..count).map(term).process_results(|mut terms| terms.join(" "))?.into())
    };
    let (terms, complement) = (listed(&beatty)?, partner.as_ref().map(listed).transpose()?);
    let rows = job.options.flag(&BFILE).then(|| bfile(first, terms.as_str().split(' ')));
    let answer =
        Answer::solved(Terms { input: beatty.to_string(), index: Whole::of(first), terms });
    let answer = answer.and(Complement { partner: partner.map(|it| it.to_string()), complement });
    let trace = job.options.flag(&TRACE).then(|| {
        let word = holders(&beatty, count, TRACED).iter().map(|it| ['a', 'b'][it.1]).collect();
        Trace::<Vec<String>>::new(vec![word], |trace| {
            format!("From 1 up, with a for a term and b for the complement: {}", trace[0])
        })
    });
    let drawing = Drawing::of(Ok(beatty), move |beatty| {
        let both = [Some(beatty.clone()), beatty.complement()].into_iter().flatten();
        let kinds = Vec::from_iter(both.map(|it| format!("floor(n·α) for α = {it}")));
        picture::draw(&kinds, &holders(beatty, count, MOST_CELLS))
    });
    Ok(rows.into_iter().fold(answer.and_some(trace).and(drawing), Answer::as_row))
}

/// The numbers from 1 to the term at `count`, but `most` at most, each with 0 if the sequence holds
/// it, and 1 if its complement does.
fn holders(beatty: &Beatty, count: u64, most: usize) -> Vec<(String, usize)> {
    let last = beatty.term(&count.into()).to_usize().unwrap_or(most).clamp(1, most);
    let mut holders: Vec<_> = (1..=last).map(|number| (number.to_string(), 0)).collect();
    if let Some(complement) = beatty.complement() {
        let terms = (1..=last).map_while(|n| complement.term(&n.into()).to_usize());
        terms.take_while(|&term| term <= last).for_each(|term| holders[term - 1].1 = 1);
    }
    holders
}

fn word(
    rules: Substitution,
    first: &BigUint,
    count: Option<u64>,
    job: &Job<'_>,
) -> Result<Answer, Halt> {
    if first.is_zero() {
        job.options.refuse(&[INDEX], "letters count from 1")?;
    }
    let steps = job.options.number(&STEPS);
    let root = rules.root(steps)?;
    let excerpt =
        |steps, skip: BigUint, count| rules.excerpt(root, steps, &skip, count, job.control);
    let count = match (count, steps) {
        (Some(count), _) => count,
        (None, None) => USUAL_COUNT,
        (None, Some(_)) if !excerpt(steps, MOST_COUNT.into(), 1)?.is_empty() => {
            let cause = format!("that word has over {} letters", grouped(MOST_COUNT));
            return Err(Fault::too_large(cause).settled_by(COUNT.name, &[]).into());
        }
        (None, Some(_)) => MOST_COUNT,
    };
    let word = excerpt(steps, first - 1u8, count as usize)?;
    if word.is_empty() {
        let steps = counted(steps.unwrap_or_default(), "step");
        job.options.refuse(&[INDEX], &format!("after {steps} the word is not that long"))?;
    }
    let row_bytes = if job.options.flag(&BFILE) { first.bits() / 3 + 12 } else { 0 };
    let _memory = job.control.reserve(2 * word.len() as u64 * row_bytes)?;
    let rows = job.options.flag(&BFILE).then(|| bfile(first, word.split_inclusive(|_| true)));
    let mut generations = Vec::new();
    for step in (0..TRACED as u64).filter(|_| job.options.flag(&TRACE)) {
        let all = excerpt(Some(step), BigUint::ZERO, TRACED + 1)?;
        let shown = all.chars().enumerate().map(|(at, it)| if at < TRACED { it } else { '…' });
        generations.push(String::from_iter(shown));
        if steps.map_or(all.chars().count() >= TRACED.min(count as usize), |steps| step == steps) {
            break;
        }
    }
    let words = |all: &Vec<_>| lines((0..).zip(all).map(|(at, it)| format!("step {at}: {it}")));
    let trace = job.options.flag(&TRACE).then(|| Trace::new(generations, words));
    let start = String::from_iter(word.chars().take(MOST_CELLS));
    let excerpt = Excerpt { input: rules.to_string(), index: Whole::of(first), word };
    let drawing = Drawing::of(Ok(rules), move |rules| {
        let kind = |letter| rules.letters.iter().position(|&it| it == letter).unwrap_or(0);
        let cells = Vec::from_iter(start.chars().map(|letter| (letter.to_string(), kind(letter))));
        picture::draw(&Vec::from_iter(rules.to_string().split(", ").map(String::from)), &cells)
    });
    Ok(rows.into_iter().fold(Answer::solved(excerpt).and_some(trace).and(drawing), Answer::as_row))
}

fn bfile<'a>(first: &BigUint, terms: impl Iterator<Item = &'a str>) -> String {
    let lines = terms
        .enumerate()
        .format_with("\n", |(later, term), write| write(&format_args!("{} {term}", first + later)));
    lines.to_string()
}

#[derive(Serialize, JsonSchema)]
struct Terms {
    /// The number α.
    input: String,
    /// The n of the first term.
    index: Whole,
    #[schemars(with = "Vec<Whole>")]
    terms: WordList,
}

impl Part for Terms {
    fn words(&self) -> String {
        let from = match (self.index.as_str(), self.terms.as_str().contains(' ')) {
            (first, false) => format!(" at n = {first}"),
            ("1", true) => String::new(),
            (first, true) => format!(" from n = {first}"),
        };
        format!("floor(n·α) for α = {}{from}: {}", self.input, self.terms)
    }
}

#[derive(Serialize, JsonSchema)]
struct Complement {
    /// α/(α-1), if α is above 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    partner: Option<String>,
    /// The partner's terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<Whole>>")]
    complement: Option<WordList>,
}

impl Part for Complement {
    fn words(&self) -> String {
        match self.partner.as_ref().zip(self.complement.as_ref()) {
            Some((partner, terms)) => format!("Its complement, for α = {partner}: {terms}"),
            None => "With α below 1, every number occurs, so there is no complement.".into(),
        }
    }
}

#[derive(Serialize, JsonSchema, Part)]
#[words(word.clone())]
struct Excerpt {
    /// The rules.
    input: String,
    /// The place of the first letter, from 1.
    index: Whole,
    word: String,
}
