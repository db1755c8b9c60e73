//! Listing, counting, ranking and drawing permutations and combinations.

use num_bigint::BigUint;
use unriddle_input::{Fault, whole};
use unriddle_math::arrange::combinations::binomial_factors;
use unriddle_math::arrange::listing::{adjacent_swaps, heap_swaps, next_permutation};
use unriddle_math::arrange::{product, shuffle};
use unriddle_request::shared_options::{COUNT, LIMIT};
use unriddle_request::{Answer, Job, OptionSpec, Sink, refuse_pairs};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Error, Halt, Intake, Limit, Meter, invalid};

use super::arguments::{numbers, size};
use super::lines::{in_one_line, reserve_for_line};
use crate::asking::{Span, at_most, generator, stream, whole};
use crate::perm::combinations::MOST_CHOSEN;
use crate::perm::notation::{MOST_POINTS, Numbering};
use crate::perm::orders::MOST_MADE;
use crate::perm::spec::{ALGORITHM, CHOOSE, OF, ZERO_BASED};
use crate::perm::{Combinations, Permutation, reader};

fn option(job: &Job<'_>, option: &OptionSpec) -> Result<Option<u64>, Fault> {
    let number = |text| whole::at_most(&whole::read(text, 64)?, u64::MAX);
    job.options.text(option).map(number).transpose().map_err(|fault| fault.in_option(option.name))
}

fn choices(n: &BigUint, job: &Job<'_>) -> Result<Option<Combinations>, Error> {
    option(job, &CHOOSE)?.map(|k| Combinations::new(at_most("N", n, u64::MAX)?, k)).transpose()
}

fn spaced(chosen: &[u64]) -> String {
    if chosen.is_empty() {
        "{}".into()
    } else {
        Vec::from_iter(chosen.iter().map(u64::to_string)).join(" ")
    }
}

fn combination(chosen: Vec<u64>) -> Answer {
    Answer::old_solved(spaced(&chosen)).with("combination", chosen)
}

pub fn list(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let ([n], most) = (numbers(job, ["N"])?, job.options.number(&LIMIT));
    let order = job.options.text(&ALGORITHM).filter(|name| ["heap", "adjacent"].contains(name));
    if let Some(choices) = choices(&n, job)? {
        refuse_pairs(&[(("--choose", true), ("an order by swaps", order.is_some()))])?;
        let (_memory, mut all) = (choices.reserve(job.control)?, choices.list());
        return stream(most, job, sink, &mut || Ok(all.next().map(combination)));
    }
    let n = size("N", &n, MOST_MADE)?;
    let _memory = (reserve_for_line(n, job.control)?, job.control.reserve(16 * u64::from(n))?);
    let mut swaps = order.map(|name| -> Box<dyn Iterator<Item = (usize, usize)>> {
        if name == "heap" {
            Box::new(heap_swaps(n as usize))
        } else {
            Box::new(adjacent_swaps(n as usize))
        }
    });
    let (mut images, mut is_first) = (Vec::from_iter(1..=n), true);
    stream(most, job, sink, &mut || {
        let goes_on = std::mem::take(&mut is_first)
            || match &mut swaps {
                Some(swaps) => swaps.next().map(|(a, b)| images.swap(a, b)).is_some(),
                None => next_permutation(&mut images),
            };
        Ok(goes_on.then(|| in_one_line(images.clone())))
    })
}

pub fn random(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (n, most) = (whole("N", job.arguments[0])?, job.options.number(&COUNT).or(Some(1)));
    if let Some(choices) = choices(&n, job)? {
        let (_memory, mut drawn) =
            (choices.reserve(job.control)?, choices.random(job.options.seed()));
        return stream(most, job, sink, &mut || Ok(drawn.next().map(combination)));
    }
    let (n, mut random) = (size("N", &n, MOST_MADE)?, generator(job.options.seed()));
    let (_memory, mut meter) = (reserve_for_line(n, job.control)?, job.control.meter());
    stream(most, job, sink, &mut || {
        let mut images = Vec::from_iter(1..=n);
        shuffle(&mut images, &mut random, &mut meter)?;
        Ok(Some(in_one_line(images)))
    })
}

pub fn count(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (span, modulus, k) = (Span::read(job)?, job.options.modulus()?, option(job, &CHOOSE)?);
    let last =
        at_most("N", &(&span.first + span.more), k.map_or(MOST_POINTS.into(), |_| u64::MAX))?;
    if let Some(k) = k {
        at_most("--choose", &k.min(last.saturating_sub(k)).into(), MOST_CHOSEN)?;
    }
    let (modulus, mut meter) = (modulus.as_ref(), job.control.meter());
    // The last factorial, and how far it goes.
    let (mut factorial, mut reached) = (BigUint::ONE, 0);
    let mut count = |n: u64| {
        let _memory = job.control.reserve(96 * k.map_or(n, |k| k.min(n.saturating_sub(k))))?;
        if let Some(k) = k {
            return multiplied(BigUint::ONE, &binomial_factors(n, k), modulus, &mut meter);
        }
        let factors = Vec::from_iter(std::mem::replace(&mut reached, n) + 1..=n);
        factorial = multiplied(std::mem::take(&mut factorial), &factors, modulus, &mut meter)?;
        Ok(factorial.clone())
    };
    for n in last - span.more..=last {
        let sentence = |digits: &str| match k {
            Some(k) => format!("{} to choose {k} of {n}", counted(digits, "way")),
            None => format!("{} of {}", counted(digits, "permutation"), counted(n, "point")),
        };
        match count(n).map(|count| span.counted(&n.into(), &count, modulus, sentence)) {
            Ok(answer) => {
                if sink(answer).is_break() {
                    break;
                }
            }
            Err(limit) => {
                let _ = sink(span.stopped(&n.into(), limit));
                break;
            }
        }
    }
    Ok(())
}

fn multiplied(
    start: BigUint,
    factors: &[u64],
    modulus: Option<&BigUint>,
    meter: &mut Meter,
) -> Result<BigUint, Limit> {
    meter.tick(1)?;
    let Some(modulus) = modulus else { return Ok(start * product(factors, meter)?) };
    factors
        .chunks(16)
        .try_fold(start % modulus, |so_far, some| Ok(so_far * product(some, meter)? % modulus))
}

/// The instance of `next` and `rank`, if it is a combination: its kind, and its rising points.
fn given_combination(job: &Job<'_>) -> Result<Option<(Combinations, Vec<u64>)>, Error> {
    let Some(n) = option(job, &OF)? else { return Ok(None) };
    let words = job.arguments[0].split(|c: char| c.is_whitespace() || ",;[]{}()\"".contains(c));
    let point = |word| at_most("a point", &whole("a point", word)?, u64::MAX);
    let words = words.filter(|word| !word.is_empty()).take(MOST_CHOSEN as usize + 1);
    let points: Vec<u64> = words.map(point).collect::<Result<_, _>>()?;
    if job.arguments[0].trim().is_empty() {
        return Err(invalid("there are no points; the empty choice is {}"));
    }
    let choices = Combinations::new(n, points.len() as u64)?;
    Ok(Some((choices, choices.checked(&points)?)))
}

fn given_permutation(job: &Job<'_>) -> Result<(Permutation, Numbering), Halt> {
    let numbering = reader::numbering(&job.arguments[..1]);
    Ok((reader::read_one(job.arguments[0], numbering, &mut Intake::new(job.control))?, numbering))
}

pub fn next(job: &Job<'_>) -> Result<Answer, Halt> {
    let (next, input) = match given_combination(job)? {
        Some((choices, points)) => (choices.after(&points).map(combination), spaced(&points)),
        None => {
            let (given, numbering) = given_permutation(job)?;
            let shown = |it: &Permutation| in_one_line(numbering.shown(it.images()));
            (given.successor().as_ref().map(shown), shown(&given).to_string())
        }
    };
    let last = || Answer::impossible("this is the last in dictionary order");
    Ok(next.unwrap_or_else(last).with("input", input))
}

fn first_rank(job: &Job<'_>) -> u8 {
    u8::from(!job.options.flag(&ZERO_BASED))
}

pub fn rank(job: &Job<'_>) -> Result<Answer, Halt> {
    let (earlier, input) = match given_combination(job)? {
        Some((choices, points)) => (choices.earlier(&points, job.control)?, spaced(&points)),
        None => {
            let (given, numbering) = given_permutation(job)?;
            (given.earlier(job.control)?, in_one_line(numbering.shown(given.images())).to_string())
        }
    };
    let first = first_rank(job);
    let rank = (earlier + first).to_string();
    let answer = Answer::old_solved(format!("Rank {rank}, counting from {first}."));
    Ok(answer.with("rank", rank).with("first_rank", first).with("input", input))
}

pub fn unrank(job: &Job<'_>) -> Result<Answer, Halt> {
    let ([n, rank], first) = (numbers(job, ["N", "RANK"])?, first_rank(job));
    let answer = match choices(&n, job)? {
        Some(choices) => combination(choices.ranked(&rank, first, job.control)?),
        None => {
            let n = size("N", &n, MOST_POINTS.into())?;
            in_one_line(Permutation::ranked(n, &rank, first, job.control)?.images())
        }
    };
    let words = Vec::from_iter(job.arguments.iter().flat_map(|text| text.split_whitespace()));
    Ok(answer.with("first_rank", first).with("input", words.join(" ")))
}
