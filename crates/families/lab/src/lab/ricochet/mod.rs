//! `lab ricochet`: a pellet in a square box, which enters and leaves by one slit.

pub mod descent;
pub mod picture;
pub mod shot;
mod trigonometry;

use unriddle_request::OptionKind::Text;
use unriddle_request::parts::{Drawing, Input};
use unriddle_request::shared_options::{SVG, TRACE};
use unriddle_request::{Answer, Argument, Job, OptionSpec, VerbSpec, answers};
use unriddle_runtime::text::{lines, quoted};
use unriddle_runtime::{Fault, Halt};

use self::descent::{Approach, Flight};
use self::shot::Shot;
use super::{trace::Trace, verb::Verb};

const SLIT: OptionSpec =
    OptionSpec::new("slit", Text("WIDTH"), "The slit's width, such as 0.1 or 1e-12; the side is 1");
const ANGLE: OptionSpec =
    OptionSpec::new("angle", Text("DEGREES"), "The angle to the slit's side, between 0 and 180");

pub(super) const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Ricochet,
    about: "Find how far a pellet travels in a square box before it leaves by its slit",
    example: "unriddle lab ricochet --slit 0.1 --angle 60",
    arguments: &[Argument::new(
        "SHOT",
        "The slit and then the angle, less any that an option gives",
    )
    .optional()],
    options: &[&[SLIT, ANGLE, TRACE, SVG]],
    answers: answers![Flight, Input; Trace<Vec<Approach>>],
};

pub(super) fn answer(job: &Job<'_>) -> Result<Answer, Halt> {
    let shot = shot(job)?;
    let (flight, approaches) = descent::solve(&shot, job.control)?;
    let width = flight.returns.as_str().len().max("return".len());
    let trace = Trace::new(approaches, move |approaches| {
        let rows = approaches.iter().map(|it| format!("{:>width$}  {}", it.returns, it.miss));
        format!("{:>width$}  misses the middle by\n{}", "return", lines(rows))
    });
    let (input, bounces) =
        (format!("{} {}", shot.slit, shot.angle), flight.bounces.as_str().parse().ok());
    let answer = Answer::solved(flight).and(Input { input });
    let answer = answer.and_some(job.options.flag(&TRACE).then_some(trace));
    Ok(answer.and(Drawing::of(Ok(shot), move |shot| picture::draw(shot, bounces))))
}

fn shot(job: &Job<'_>) -> Result<Shot, Fault> {
    let (text, given) = (job.arguments[0], [SLIT, ANGLE].map(|option| job.options.text(&option)));
    let words = text.split(|c: char| c.is_whitespace() || c == ';' || c == '|');
    let words = words.map(|word| word.trim_matches([',', '"'])).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(3).collect();
    // A lone comma parts two numbers where two are wanted, and is a decimal one otherwise.
    if let ([None, None], [pair]) = (given, &words[..]) {
        words = pair.split(',').map(|word| word.trim_matches('"')).take(3).collect();
    }
    let mut words = words.into_iter();
    let missing = |name| Fault::from(format!("the {name} is missing")).settled_by(name, &[]);
    let slit = given[0].or_else(|| words.next()).ok_or_else(|| missing(SLIT.name))?;
    let angle = given[1].or_else(|| words.next()).ok_or_else(|| missing(ANGLE.name))?;
    let Some(extra) = words.next() else { return Shot::new(slit, angle) };
    Err(format!("{} is one too many; give one slit and one angle", quoted(extra)).into())
}
