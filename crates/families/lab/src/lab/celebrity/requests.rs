//! `lab celebrity`.

use crate::lab::verb::Verb;
use serde_json::json;
use unriddle_request::OptionKind::Number;
use unriddle_request::shared_options::{SEED, SVG, TRACE};
use unriddle_request::{Answer, Argument, Cells, Job, OptionSpec, Shape, Sink, VerbSpec};
use unriddle_runtime::platform::fresh_seed;
use unriddle_runtime::text::counted;
use unriddle_runtime::{Error, Halt, Intake};

use super::party::Party;
use super::rows::{MOST_PEOPLE, too_many};
use super::{celebrity, picture};

/// A larger matrix is not repeated in the answer.
const MOST_ECHOED: usize = 100;

const SIZE: OptionSpec = OptionSpec::new("size", Number, "Make up a party of this many people");

pub const VERB: VerbSpec = VerbSpec {
    verb: &Verb::Celebrity,
    about: "Find the one whom everybody knows and who knows nobody, in few questions",
    example: "unriddle lab celebrity 011/001/000 --trace",
    arguments: &[Argument::new(
        "MATRIX|FILE",
        "A row per person, with 1 in the column of each person that they know",
    )
    .shaped(Shape::Board(Cells::Words))
    .or_file()
    .optional()],
    options: &[SIZE, SEED, TRACE, SVG],
    answers: &[],
};

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, options) = (job.arguments[0], job.options);
    let seed = options.number(&SEED).unwrap_or_else(|| fresh_seed() >> 32);
    let mut intake = Intake::new(job.control);
    let party = match (options.number(&SIZE), text.trim().is_empty()) {
        (None, false) => Party::read(text, &mut intake)?,
        (Some(people), true) if (1..=MOST_PEOPLE as u64).contains(&people) => {
            intake.keep((people * people) as usize)?;
            Party::random(people as usize, seed, job.control)?
        }
        (Some(_), true) => return Err(too_many().into()),
        _ => {
            let advice = format!("give either a matrix or --size N, as in: {}", VERB.example);
            return Err(Error::Invalid(advice).into());
        }
    };
    let mut asked = Vec::new();
    let inquiry = celebrity(party.people, |one, other| {
        asked.push((one, other));
        party.knows(one, other)
    });
    let questions = counted(inquiry.questions, "question");
    let mut answer = match inquiry.celebrity {
        Some(person) => Answer::old_solved(match party.names.get(person) {
            Some(name) => {
                format!("The celebrity is {name} (row {}), found in {questions}.", person + 1)
            }
            None => format!("The celebrity is person {}, found in {questions}.", person + 1),
        }),
        None => Answer::impossible(&format!("there is no celebrity, as {}", doubt(&party, &asked)))
            .with_line(format!("That took {questions}.")),
    };
    if options.number(&SIZE).is_some() {
        answer = answer.with("seed", seed);
    }
    if party.people <= MOST_ECHOED {
        answer = answer.with("input", party.matrix());
    }
    answer = answer
        .with("people", party.people)
        .with("celebrity", inquiry.celebrity.map(|person| person + 1))
        .with("name", inquiry.celebrity.and_then(|person| party.names.get(person)))
        .with("questions", inquiry.questions);
    if options.flag(&TRACE) {
        let mut trace = Vec::new();
        for (place, &(one, other)) in asked.iter().enumerate() {
            let (knows, names) = (party.knows(one, other), [one, other].map(|it| party.name(it)));
            let mut line = format!(
                "Does {} know {}? {}",
                names[0],
                names[1],
                if knows { "Yes" } else { "No" }
            );
            if place + 1 < party.people {
                line += &format!(", so {} is out", names[usize::from(!knows)]);
            }
            answer = answer.with_line(line + ".");
            trace.push(json!({ "row": one + 1, "column": other + 1, "knows": knows }));
        }
        answer = answer.with("trace", trace);
    }
    if options.flag(&SVG) {
        answer = answer.with_svg(picture::draw(&party, &asked, inquiry.celebrity)?);
    }
    let _ = sink(answer);
    Ok(())
}

/// The last answer, which ruled out the last candidate.
fn doubt(party: &Party, asked: &[(usize, usize)]) -> String {
    let (one, other) = asked.last().copied().unwrap_or_default();
    let (knows, [one, other]) = (party.knows(one, other), [one, other].map(|it| party.name(it)));
    match knows {
        true => format!("the last candidate, {one}, knows {other}"),
        false => format!("{one} does not know the last candidate, {other}"),
    }
}
