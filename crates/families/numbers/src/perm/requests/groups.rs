//! The verbs about given permutations, and the groups that they generate.

use num_bigint::BigInt;
use unriddle_runtime::shared_options::{COUNT, SVG};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Answer, Error, Halt, Job, OptionSpec, Sink, invalid};

use super::missing;
use crate::asking::{seed, stream};
use crate::perm::notation::{parse_list, parse_points};
use crate::perm::permutation::from_one;
use crate::perm::spec::{CHOOSE, ELEMENT, POINTS};
use crate::perm::{Group, Permutation, answers};

const MOST_DRAWN: usize = 1000;
const MOST_EXPONENT_DIGITS: usize = 100_000;
/// An answer holds each point in several lists and texts.
const ANSWER_BYTES_PER_POINT: u64 = 160;

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let given = match job.verb {
        "cycles" | "inverse" | "power" => vec![job.arguments[0].parse()?],
        _ => generators(job)?,
    };
    let points = given.iter().map(|permutation| permutation.0.degree()).max().unwrap_or(0);
    let _memory = job.control.reserve(ANSWER_BYTES_PER_POINT * points as u64)?;
    job.control.check()?;
    let input = answers::listed(&given);
    let sink = &mut |answer: Answer| sink(answer.with("input", &input));
    let result = match job.verb {
        "cycles" => {
            let _ = sink(drawn(answers::described(&given[0]), &given[0], job));
            return Ok(());
        }
        "inverse" => given[0].inverse(),
        "power" => given[0].power(exponent(job.arguments[1])?),
        "compose" => given[1..].iter().try_fold(given[0].clone(), |product, next| {
            job.control.check().map(|()| product.then(next))
        })?,
        _ => return answer_for_group(&given, job, sink),
    };
    let _ = sink(drawn(answers::in_both_notations(&result), &result, job));
    Ok(())
}

fn generators(job: &Job<'_>) -> Result<Vec<Permutation>, Error> {
    if job.options.text(&CHOOSE).is_some() {
        return Err(invalid("--choose needs a number of points, not generators"));
    }
    parse_list(job.arguments).map_err(Error::Invalid)
}

fn answer_for_group(given: &[Permutation], job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let group = || Group::generated(given, job.control);
    let _ = match job.verb {
        "orbits" => {
            let generators: Vec<_> = given.iter().map(|generator| generator.0.clone()).collect();
            let degree = generators.iter().map(|generator| generator.degree()).max().unwrap_or(0);
            let orbits = unriddle_math::group::orbits(degree, &generators);
            sink(answers::orbits(&orbits.iter().map(|orbit| from_one(orbit)).collect::<Vec<_>>()))
        }
        "stabiliser" => {
            let points = required(job, &POINTS, parse_points)?;
            sink(answers::subgroup(&group()?.fixing(&points, job.control)?).with("points", points))
        }
        "contains" => {
            let (elements, group) =
                (required(job, &ELEMENT, |text| parse_list(&[text]))?, group()?);
            let mut answers = elements.iter().map(|element| answers::membership(&group, element));
            return stream(None, job, sink, &mut || Ok(answers.next()));
        }
        "random" => {
            let (group, most) = (group()?, job.options.number(&COUNT).or(Some(1)));
            let mut drawn = group.random(seed(job)).map(|element| answers::element(&element));
            return stream(most, job, sink, &mut || Ok(drawn.next()));
        }
        _ => sink(answers::order(&group()?)),
    };
    Ok(())
}

fn required<T>(
    job: &Job<'_>,
    option: &OptionSpec,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<T, Error> {
    let flag = option.flag_name();
    let text = job.options.text(option).filter(|text| !text.trim().is_empty());
    let text = text.ok_or_else(|| missing(&format!("--{flag}"), job))?;
    parse(text).map_err(|cause| Error::Invalid(format!("--{flag}: {cause}")))
}

fn exponent(text: &str) -> Result<BigInt, Error> {
    let text = text.trim().replace('−', "-");
    let short = text.trim_start_matches(['-', '+']).len() <= MOST_EXPONENT_DIGITS;
    short.then(|| text.parse().ok()).flatten().ok_or_else(|| {
        let (text, most) = (quoted(&text), grouped(MOST_EXPONENT_DIGITS));
        Error::Invalid(format!(
            "the exponent {text} is not a whole number written in full, of up to {most} digits"
        ))
    })
}

/// A permutation too large to draw is still an answer.
fn drawn(answer: Answer, permutation: &Permutation, job: &Job<'_>) -> Answer {
    if !job.options.flag(&SVG) {
        return answer;
    }
    if permutation.0.degree() > MOST_DRAWN {
        job.control.notice(&format!("a picture shows {} points at most", grouped(MOST_DRAWN)));
        return answer;
    }
    let mut cycles = permutation.cycles();
    cycles.extend(answers::fixed_points(permutation).into_iter().map(|point| vec![point]));
    answer.with_svg(unriddle_draw::cycles::draw(&cycles))
}
