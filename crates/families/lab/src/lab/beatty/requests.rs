//! `lab beatty`.

use std::fmt::Write;

use crate::lab::verb::Verb;
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use unriddle_request::OptionKind::{Flag, Number, Text};
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{Answer, Argument, Job, OptionSpec, Sink, VerbSpec, refuse_pairs};
use unriddle_runtime::text::{counted, grouped};
use unriddle_runtime::{Error, Halt};

use super::picture::{self, MOST_CELLS};
use super::{Beatty, Substitution};
use crate::lab::surd::whole;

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

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Beatty,
    about: "Give a Beatty sequence and its complement, or the word of a substitution",
    example: "unriddle lab beatty phi --count 10",
    arguments: &[Argument::new(
        "NUMBER|RULES",
        "A quadratic irrational such as phi or 2+sqrt(2); rules such as \"a->ab, b->a\"; or \
               fibonacci, tribonacci, thue-morse or period-doubling",
    )],
    options: &[INDEX, COUNT, STEPS, BFILE, TRACE, SVG],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, options) = (job.arguments[0], job.options);
    let index = options.text(&INDEX).map(whole).transpose();
    let index = index.map_err(|cause| Error::Invalid(format!("--index: {cause}")))?;
    let count = options.number(&COUNT).or(index.as_ref().map(|_| 1));
    if count.is_some_and(|count| count == 0 || count > MOST_COUNT) {
        let most = grouped(MOST_COUNT);
        return Err(Error::Invalid(format!("--count: give a number from 1 to {most}")).into());
    }
    let (first, is_word) = (index.unwrap_or_else(BigUint::one), Substitution::resembles(text));
    refuse_pairs(&[
        (("--steps", options.number(&STEPS).is_some()), ("a number", !is_word)),
        (("--bfile", options.flag(&BFILE)), ("--trace", options.flag(&TRACE))),
    ])?;
    let answer = match is_word {
        true => word(&text.parse()?, &first, count, job)?,
        false => sequences(&text.parse()?, &first, count.unwrap_or(USUAL_COUNT), job)?,
    };
    let _ = sink(answer.with("index", first.to_string()));
    Ok(())
}

fn sequences(beatty: &Beatty, first: &BigUint, count: u64, job: &Job<'_>) -> Result<Answer, Halt> {
    let (complement, mut meter) = (beatty.complement(), job.control.meter());
    let mut memory = job.control.reserve(0)?;
    let mut listed = |sequence: &Beatty| -> Result<String, Halt> {
        // Each term is held as a field and as text, in strings that may double.
        let digits = (sequence.term(&(first + count)).bits() + first.bits()) / 3 + 12;
        memory.grow(4 * count * digits)?;
        let mut terms = sequence.term(first).to_string();
        for later in 1..count {
            meter.tick(1)?;
            let _ = write!(terms, " {}", sequence.term(&(first + later)));
        }
        Ok(terms)
    };
    let (terms, others) = (listed(beatty)?, complement.as_ref().map(listed).transpose()?);
    let from = match (first.is_one(), count) {
        (_, 1) => format!(" at n = {first}"),
        (true, _) => String::new(),
        (false, _) => format!(" from n = {first}"),
    };
    let name = |sequence: &Beatty| format!("floor(n·α) for α = {sequence}");
    let mut answer = Answer::old_solved(format!("{}{from}: {terms}", name(beatty)))
        .with("input", beatty.to_string())
        .with_words("terms", terms.clone());
    answer = match complement.as_ref().zip(others) {
        Some((partner, others)) => answer
            .with_line(format!("Its complement, for α = {partner}: {others}"))
            .with("partner", partner.to_string())
            .with_words("complement", others),
        None => answer.with_line("With α below 1, every number occurs, so there is no complement."),
    };
    let reach = |most: usize| beatty.term(&count.into()).to_usize().unwrap_or(most).clamp(1, most);
    if job.options.flag(&TRACE) {
        let word: String =
            holders(beatty, reach(TRACED)).iter().map(|held| ['a', 'b'][held.1]).collect();
        let line = format!("From 1 up, with a for a term and b for the complement: {word}");
        answer = answer.with_line(line).with("trace", [word]);
    }
    if job.options.flag(&SVG) {
        let kinds: Vec<String> = [beatty].into_iter().chain(&complement).map(name).collect();
        answer = answer.with_svg(picture::draw(&kinds, &holders(beatty, reach(MOST_CELLS))));
    }
    Ok(if job.options.flag(&BFILE) {
        answer.with_text(bfile(first, terms.split(' ')))
    } else {
        answer
    })
}

/// The numbers from 1 to `last`, each with 0 if the sequence holds it, and 1 if its complement does.
fn holders(beatty: &Beatty, last: usize) -> Vec<(String, usize)> {
    let mut holders: Vec<_> = (1..=last).map(|number| (number.to_string(), 0)).collect();
    if let Some(complement) = beatty.complement() {
        let terms = (1..=last).map_while(|n| complement.term(&n.into()).to_usize());
        terms.take_while(|&term| term <= last).for_each(|term| holders[term - 1].1 = 1);
    }
    holders
}

fn word(
    rules: &Substitution,
    first: &BigUint,
    count: Option<u64>,
    job: &Job<'_>,
) -> Result<Answer, Halt> {
    if first.is_zero() {
        return Err(Error::Invalid("--index: letters count from 1".into()).into());
    }
    let (steps, skip) = (job.options.number(&STEPS), first - 1u8);
    let has_letter =
        |skip: u64| rules.excerpt(steps, &skip.into(), 1, job.control).map(|it| !it.is_empty());
    let count = match (count, steps) {
        (Some(count), _) => count,
        (None, None) => USUAL_COUNT,
        (None, Some(_)) if has_letter(MOST_COUNT)? => {
            let most = grouped(MOST_COUNT);
            return Err(
                Error::Invalid(format!("that word has over {most} letters; give --count")).into()
            );
        }
        (None, Some(_)) => MOST_COUNT,
    };
    let word = rules.excerpt(steps, &skip, count as usize, job.control)?;
    if word.is_empty() {
        let steps = counted(steps.unwrap_or_default(), "step");
        return Err(
            Error::Invalid(format!("--index: after {steps} the word is not that long")).into()
        );
    }
    let mut answer = Answer::old_solved(&word).with("input", rules.to_string()).with("word", &word);
    if job.options.flag(&TRACE) {
        let (mut trace, wanted) = (Vec::new(), (count as usize).min(TRACED));
        for (step, mut generation) in rules.generations(steps, TRACED + 1)?.enumerate().take(TRACED)
        {
            let length = generation.chars().count();
            if length > TRACED {
                generation.pop();
                generation.push('…');
            }
            answer = answer.with_line(format!("step {step}: {generation}"));
            trace.push(generation);
            if steps.map_or(length >= wanted, |steps| step as u64 == steps) {
                break;
            }
        }
        answer = answer.with("trace", trace);
    }
    if job.options.flag(&SVG) {
        let kind = |letter| rules.alphabet().iter().position(|&it| it == letter).unwrap_or(0);
        let cells = word.chars().take(MOST_CELLS).map(|letter| (letter.to_string(), kind(letter)));
        let kinds: Vec<String> = rules.to_string().split(", ").map(String::from).collect();
        answer = answer.with_svg(picture::draw(&kinds, &Vec::from_iter(cells)));
    }
    if job.options.flag(&BFILE) {
        let _memory = job.control.reserve(2 * word.len() as u64 * (first.bits() / 3 + 12))?;
        answer = answer.with_text(bfile(first, word.split_inclusive(|_| true)));
    }
    Ok(answer)
}

fn bfile<'a>(first: &BigUint, terms: impl Iterator<Item = &'a str>) -> String {
    let mut lines = String::new();
    for (later, term) in terms.enumerate() {
        let _ = writeln!(lines, "{} {term}", first + later);
    }
    lines.pop();
    lines
}
