//! Listing, counting, ranking and drawing permutations and combinations.

use num_bigint::BigUint;
use unriddle_input::{Fault, whole};
use unriddle_math::arrange::combinations::binomial_factors;
use unriddle_math::arrange::listing::{adjacent_swaps, heap_swaps, next_permutation};
use unriddle_math::arrange::{product, shuffle};
use unriddle_request::parts::{Count, Input};
use unriddle_request::shared_options::{COUNT, LIMIT};
use unriddle_request::{Answer, Job, OptionSpec, Part, Sink, Whole};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Halt, Intake, Limit, Meter};

use super::arguments::{numbers, reserve_for_line, size};
use crate::asking::{Span, at_most, generator, stream, whole};
use crate::perm::answers::{Combination, OneLine, Ranked};
use crate::perm::combinations::MOST_CHOSEN;
use crate::perm::notation::Numbering;
use crate::perm::permutation::{MOST_MADE, MOST_POINTS};
use crate::perm::spec::{ALGORITHM, CHOOSE, Listing, OF, ZERO_BASED};
use crate::perm::{Combinations, Permutation, reader};

fn option(job: &Job<'_>, option: &OptionSpec) -> Result<Option<u64>, Fault> {
    job.options.parsed(option, |text| whole::at_most(&whole::read(text, 64)?, u64::MAX))
}

fn choices(n: &BigUint, job: &Job<'_>) -> Result<Option<Combinations>, Halt> {
    let Some(k) = option(job, &CHOOSE)? else { return Ok(None) };
    Ok(Some(Combinations::new(at_most("N", n, u64::MAX)?, k)?))
}

fn combination(combination: Vec<u64>) -> Answer {
    Answer::solved(Combination { combination })
}

fn in_one_line(permutation: Vec<u32>) -> Answer {
    Answer::solved(OneLine { permutation })
}

pub fn list(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let ([n], most) = (numbers(job, ["N"])?, job.options.number(&LIMIT));
    let order = job.options.choice(&ALGORITHM).unwrap_or(Listing::Auto);
    if let Some(choices) = choices(&n, job)? {
        if matches!(order, Listing::Heap | Listing::Adjacent) {
            job.options.refuse(&[CHOOSE], "it cannot be combined with an order by swaps")?;
        }
        let (_memory, mut all) = (choices.reserve(job.control)?, choices.list());
        return stream(most, job, sink, &mut || Ok(all.next().map(combination)));
    }
    let n = size("N", &n, MOST_MADE)?;
    let _memory = (reserve_for_line(n, job.control)?, job.control.reserve(16 * u64::from(n))?);
    let mut swaps: Option<Box<dyn Iterator<Item = _>>> = match order {
        Listing::Auto | Listing::Lexicographic => None,
        Listing::Heap => Some(Box::new(heap_swaps(n as usize))),
        Listing::Adjacent => Some(Box::new(adjacent_swaps(n as usize))),
    };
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
    let (span, k) = (Span::read(job)?, option(job, &CHOOSE)?);
    let last =
        at_most("N", &(&span.first + span.more), k.map_or(MOST_POINTS.into(), |_| u64::MAX))?;
    if let Some(k) = k {
        at_most("K", &k.min(last.saturating_sub(k)).into(), MOST_CHOSEN)?;
    }
    let (modulus, mut meter) = (job.modulus, job.control.meter());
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
        let (noun, qualifiers) = match k {
            Some(k) => ("way", format!(" to choose {k} of {n}")),
            None => ("permutation", format!(" of {}", counted(n, "point"))),
        };
        let count = count(n).map(|count| Count::new(&count, noun, modulus).qualified(qualifiers));
        let (is_stopped, answer) =
            (count.is_err(), count.map_or_else(Answer::stopped, Answer::solved));
        if sink(span.row(&n.into(), answer)).is_break() || is_stopped {
            break;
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

/// The instance of `next` and `rank`.
enum Entry {
    /// Its kind, and its rising points.
    Chosen(Combinations, Vec<u64>),
    Ordered(Permutation, Numbering),
}

fn entry(job: &Job<'_>) -> Result<(Entry, Input), Halt> {
    let text = job.arguments[0];
    let Some(n) = option(job, &OF)? else {
        let numbering = reader::numbering(&[text]);
        let given = reader::read_one(text, numbering, &mut Intake::new(job.control))?;
        let input = OneLine { permutation: numbering.shown(given.images()) }.words();
        return Ok((Entry::Ordered(given, numbering), Input { input }));
    };
    let words = text.split(|c: char| c.is_whitespace() || ",;[]{}()\"".contains(c));
    let point = |word| at_most("PERMUTATION", &whole("PERMUTATION", word)?, u64::MAX);
    let words = words.filter(|word| !word.is_empty()).take(MOST_CHOSEN as usize + 1);
    let points: Vec<u64> = words.map(point).collect::<Result<_, _>>()?;
    if text.trim().is_empty() {
        Err(Fault::malformed("there are no points; the empty choice is {}"))?;
    }
    let choices = Combinations::new(n, points.len() as u64)?;
    let chosen = Combination { combination: choices.checked(&points)? };
    let input = Input { input: chosen.words() };
    Ok((Entry::Chosen(choices, chosen.combination), input))
}

pub fn next(job: &Job<'_>) -> Result<Answer, Halt> {
    let (entry, input) = entry(job)?;
    let next = match entry {
        Entry::Chosen(choices, points) => choices.after(&points).map(combination),
        Entry::Ordered(it, names) => it.successor().map(|it| in_one_line(names.shown(it.images()))),
    };
    let last = || Answer::impossible("this is the last in dictionary order");
    Ok(next.unwrap_or_else(last).and(input))
}

pub fn rank(job: &Job<'_>) -> Result<Answer, Halt> {
    let ((entry, input), first_rank) = (entry(job)?, u8::from(!job.options.flag(&ZERO_BASED)));
    let earlier = match entry {
        Entry::Chosen(choices, points) => choices.earlier(&points, job.control)?,
        Entry::Ordered(given, _) => given.earlier(job.control)?,
    };
    Ok(Answer::solved(Ranked { rank: Some(Whole::of(earlier + first_rank)), first_rank })
        .and(input))
}

pub fn unrank(job: &Job<'_>) -> Result<Answer, Halt> {
    let ([n, rank], first) =
        (numbers(job, ["N", "RANK"])?, u8::from(!job.options.flag(&ZERO_BASED)));
    let answer = match choices(&n, job)? {
        Some(choices) => combination(choices.ranked(&rank, first, job.control)?),
        None => {
            let n = size("N", &n, MOST_POINTS.into())?;
            in_one_line(Permutation::ranked(n, &rank, first, job.control)?.images())
        }
    };
    let words = Vec::from_iter(job.arguments.iter().flat_map(|text| text.split_whitespace()));
    Ok(answer.and(Ranked { rank: None, first_rank: first }).and(Input::of(words.join(" "))))
}
