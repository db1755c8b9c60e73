//! The verbs about given permutations, and the groups that they generate.

use num_bigint::BigInt;
use unriddle_request::shared_options::{COUNT, SVG};
use unriddle_request::{Answer, Job, OptionSpec, Sink};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Halt, Intake, invalid};

use super::arguments::missing;
use crate::asking::stream;
use crate::perm::notation::Numbering;
use crate::perm::permutation::from_one;
use crate::perm::spec::{CHOOSE, ELEMENT, POINTS};
use crate::perm::{Group, Permutation, answers, reader};

const MOST_DRAWN: usize = 1000;
const MOST_EXPONENT_DIGITS: usize = 100_000;
/// An answer holds each point in several lists and texts.
const ANSWER_BYTES_PER_POINT: u64 = 160;

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    if job.options.text(&CHOOSE).is_some() {
        return Err(invalid("--choose needs a number of points, not generators").into());
    }
    let is_single = matches!(job.old_verb, "cycles" | "inverse" | "power");
    let texts = if is_single { &job.arguments[..1] } else { job.arguments };
    let others = job.options.texts(&ELEMENT).into_iter().chain(job.options.text(&POINTS));
    let numbering = reader::numbering(&Vec::from_iter(texts.iter().copied().chain(others)));
    let intake = &mut Intake::new(job.control);
    let given = match is_single {
        true => vec![reader::read_one(texts[0], numbering, intake)?],
        false => reader::read_list(texts, numbering, intake)?,
    };
    let points = given.iter().map(|permutation| permutation.0.degree()).max().unwrap_or(0);
    let _memory = job.control.reserve(ANSWER_BYTES_PER_POINT * points as u64)?;
    job.control.check()?;
    let input = numbering.listed(&given);
    let sink = &mut |answer: Answer| {
        sink(answer.with("input", &input).with("first_point", numbering.first))
    };
    let result = match job.old_verb {
        "cycles" => {
            let _ = sink(drawn(numbering.described(&given[0]), &given[0], numbering, job));
            return Ok(());
        }
        "inverse" => given[0].inverse(),
        "power" => given[0].power(exponent(job.arguments[1])?),
        "compose" => given[1..].iter().try_fold(given[0].clone(), |product, next| {
            job.control.check().map(|()| product.then(next))
        })?,
        _ => return answer_for_group(&given, numbering, job, intake, sink),
    };
    let _ = sink(drawn(numbering.in_both_notations(&result), &result, numbering, job));
    Ok(())
}

fn answer_for_group(
    given: &[Permutation],
    numbering: Numbering,
    job: &Job<'_>,
    intake: &mut Intake,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let group = || Group::generated(given, job.control);
    let _ = match job.old_verb {
        "orbits" => {
            intake.keep(given.iter().map(|it| size_of_val(it.0.images()) + 64).sum())?;
            let generators: Vec<_> = given.iter().map(|generator| generator.0.clone()).collect();
            let degree = generators.iter().map(|generator| generator.degree()).max().unwrap_or(0);
            let orbits = unriddle_math::group::orbits(degree, &generators);
            sink(numbering.orbits(orbits.iter().map(|orbit| from_one(orbit))))
        }
        "stabiliser" => {
            let texts = required(Vec::from_iter(job.options.text(&POINTS)), &POINTS, job)?;
            let points = numbering.points(texts[0]).map_err(|it| it.in_option(POINTS.name))?;
            let subgroup = group()?.fixing(&points, job.control)?;
            sink(numbering.subgroup(&subgroup).with("points", numbering.shown(points)))
        }
        "contains" => {
            let texts = required(job.options.texts(&ELEMENT), &ELEMENT, job)?;
            let elements = reader::read_list(&texts, numbering, intake);
            let elements = elements.map_err(|halt| halt.placed(|it| it.in_option(ELEMENT.name)))?;
            let group = group()?;
            let mut answers = elements.iter().map(|element| numbering.membership(&group, element));
            return stream(None, job, sink, &mut || Ok(answers.next()));
        }
        "random" => {
            let (group, most) = (group()?, job.options.number(&COUNT).or(Some(1)));
            let mut drawn =
                group.random(job.options.seed()).map(|element| numbering.element(&element));
            return stream(most, job, sink, &mut || Ok(drawn.next()));
        }
        _ => sink(answers::order(&group()?)),
    };
    Ok(())
}

fn required<'a>(
    texts: Vec<&'a str>,
    option: &OptionSpec,
    job: &Job<'_>,
) -> Result<Vec<&'a str>, Error> {
    match texts.iter().all(|text| text.trim().is_empty()) {
        true => Err(missing(&format!("--{}", option.flag_name()), job)),
        false => Ok(texts),
    }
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
fn drawn(answer: Answer, permutation: &Permutation, numbering: Numbering, job: &Job<'_>) -> Answer {
    if !job.options.flag(&SVG) {
        return answer;
    }
    if permutation.0.degree() > MOST_DRAWN {
        job.control.notice(&format!("a picture shows {} points at most", grouped(MOST_DRAWN)));
        return answer;
    }
    let mut cycles = numbering.cycles(permutation);
    cycles.extend(
        numbering.shown(answers::fixed_points(permutation)).into_iter().map(|point| vec![point]),
    );
    answer.with_svg(unriddle_draw::cycles::draw(&cycles))
}
