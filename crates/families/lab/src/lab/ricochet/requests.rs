//! `lab ricochet`.

use crate::lab::verb::Verb;
use serde_json::{Value, json};
use unriddle_request::OptionKind::Text;
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{Answer, Argument, Job, OptionSpec, Sink, VerbSpec};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Error, Halt};

use super::shot::Shot;
use super::{descent, picture};

const SLIT: OptionSpec =
    OptionSpec::new("slit", Text("WIDTH"), "The slit's width, such as 0.1 or 1e-12; the side is 1");
const ANGLE: OptionSpec =
    OptionSpec::new("angle", Text("DEGREES"), "The angle to the slit's side, between 0 and 180");

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Ricochet,
    about: "Find how far a pellet travels in a square box before it leaves by its slit",
    example: "unriddle lab ricochet --slit 0.1 --angle 60",
    arguments: &[Argument::new(
        "SHOT",
        "The slit and then the angle, less any that an option gives",
    )
    .optional()],
    options: &[SLIT, ANGLE, TRACE, SVG],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let shot = shot(job)?;
    let (flight, approaches) = descent::solve(&shot, job.control)?;
    let bounces = match grouped(&flight.bounces) {
        one if one == "1" => "1 bounce".into(),
        many => many + " bounces",
    };
    let distance = match flight.distance.is_finite() {
        true => Value::from(flight.distance),
        false => Value::from(flight.decimal.as_str()),
    };
    let text = format!("The pellet travels {} and leaves after {bounces}.", flight.decimal);
    let mut answer = Answer::old_solved(text)
        .with("input", format!("{} {}", shot.slit, shot.angle))
        .with("distance", distance)
        .with("decimal", &flight.decimal)
        .with("bounces", flight.bounces.to_string())
        .with("returns", flight.returns.to_string());
    if job.options.flag(&TRACE) {
        let width = flight.returns.to_string().len().max("return".len());
        answer = answer.with_line(format!("{:>width$}  misses the middle by", "return"));
        let mut trace = Vec::new();
        for approach in approaches {
            answer = answer.with_line(format!("{:>width$}  {}", approach.returns, approach.miss));
            trace.push(json!({ "return": approach.returns.to_string(), "miss": approach.miss }));
        }
        answer = answer.with("trace", trace);
    }
    if job.options.flag(&SVG) {
        answer = answer.with_svg(picture::draw(&shot, &flight));
    }
    let _ = sink(answer);
    Ok(())
}

fn shot(job: &Job<'_>) -> Result<Shot, Error> {
    let (text, given) = (job.arguments[0], [SLIT, ANGLE].map(|option| job.options.text(&option)));
    let words = text.split(|c: char| c.is_whitespace() || c == ';' || c == '|');
    let words = words.map(|word| word.trim_matches([',', '"'])).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(3).collect();
    // A lone comma parts two numbers where two are wanted, and is a decimal one otherwise.
    if let ([None, None], [pair]) = (given, &words[..]) {
        words = pair.split(',').map(|word| word.trim_matches('"')).take(3).collect();
    }
    let mut words = words.into_iter();
    let fault = |cause: &str| Err(Error::Invalid(format!("{cause}, as in: {}", VERB.example)));
    match (given[0].or_else(|| words.next()), given[1].or_else(|| words.next()), words.next()) {
        (Some(slit), Some(angle), None) => Shot::new(slit, angle),
        (None, ..) => fault("--slit is missing"),
        (_, None, _) => fault("--angle is missing"),
        (.., Some(extra)) => {
            fault(&format!("{} is one too many; give one slit and one angle", quoted(extra)))
        }
    }
}
