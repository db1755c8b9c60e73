//! Turning requests into typed calls.

use std::ops::ControlFlow;

use num_bigint::BigInt;
use unriddle_runtime::shared_options::{COUNT, SEED, SVG};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Answer, Error, Family, FamilySpec, Halt, Job, OptionSpec, Sink};

use super::notation::{parse_list, parse_points};
use super::permutation::from_one;
use super::spec::{ELEMENT, POINTS, SPEC};
use super::{Group, Permutation, answers};

const MOST_DRAWN: usize = 1000;
const MOST_EXPONENT_DIGITS: usize = 100_000;

#[derive(Debug)]
pub struct Perm;

impl Family for Perm {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let given = match job.verb {
            "cycles" | "inverse" | "power" => vec![job.arguments[0].parse()?],
            _ => generators(job)?,
        };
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
}

fn generators(job: &Job<'_>) -> Result<Vec<Permutation>, Error> {
    // Elsewhere `21` is a permutation, but after `random` it looks like a size.
    if let ("random", [word]) = (job.verb, job.arguments)
        && word.trim().parse::<u64>().is_ok()
    {
        return Err(Error::Invalid("random takes generators, such as \"(1 2)\" \"2 3 1\"".into()));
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
            stream(elements.iter().map(|element| answers::membership(&group, element)), job, sink)?
        }
        "random" => {
            let (group, seed) = (group()?, job.options.number(&SEED).unwrap_or_else(rand::random));
            let elements = (0..job.options.number(&COUNT).unwrap_or(1)).zip(group.random(seed));
            stream(elements.map(|(_, element)| answers::element(&element)), job, sink)?
        }
        _ => sink(answers::order(&group()?)),
    };
    Ok(())
}

fn stream(
    answers: impl Iterator<Item = Answer>,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<ControlFlow<()>, Halt> {
    for answer in answers {
        job.control.check()?;
        if sink(answer).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn required<T>(
    job: &Job<'_>,
    option: &OptionSpec,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<T, Error> {
    let flag = option.flag_name();
    let text = job.options.text(option).filter(|text| !text.trim().is_empty());
    let text = text.ok_or_else(|| Error::Invalid(format!("{} needs --{flag}", job.verb)))?;
    parse(text).map_err(|cause| Error::Invalid(format!("--{flag}: {cause}")))
}

fn exponent(text: &str) -> Result<BigInt, Error> {
    let text = text.trim().replace('−', "-");
    let short = text.trim_start_matches(['-', '+']).len() <= MOST_EXPONENT_DIGITS;
    short.then(|| text.parse().ok()).flatten().ok_or_else(|| {
        let (text, most) = (quoted(&text), grouped(MOST_EXPONENT_DIGITS));
        Error::Invalid(format!("the exponent {text} is not a whole number of up to {most} digits"))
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
