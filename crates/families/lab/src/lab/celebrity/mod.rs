//! `lab celebrity`: finding the one whom everybody knows, and who knows nobody.

mod inquiry;
pub mod party;
mod picture;
mod rows;

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_request::OptionKind::Number;
use unriddle_request::answers;
use unriddle_request::parts::{Drawing, Input, Seed};
use unriddle_request::shared_options::{SEED, SVG, TRACE};
use unriddle_request::{Answer, Argument, Cells, Job, OptionSpec, Part, Shape, VerbSpec};
use unriddle_runtime::platform::fresh_seed;
use unriddle_runtime::text::{counted, lines};
use unriddle_runtime::{Fault, Halt, Intake};

pub use self::inquiry::{Inquiry, celebrity};
use self::party::Party;
use self::rows::{MOST_PEOPLE, too_many};
use super::{trace::Trace, verb::Verb};

/// A larger matrix is neither repeated in the answer nor drawn.
const MOST_SHOWN: usize = 100;

const SIZE: OptionSpec = OptionSpec::new("size", Number, "Make up a party of this many people");

pub(super) const VERB: VerbSpec = VerbSpec {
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
    options: &[&[SIZE, SEED, TRACE, SVG]],
    answers: answers![Sought; Input, Seed, Trace<Vec<Read>>],
};

#[derive(Serialize, JsonSchema)]
struct Sought {
    /// The row of the celebrity, from 1.
    celebrity: Option<usize>,
    name: Option<String>,
    people: usize,
    /// How many cells were read.
    questions: usize,
}

impl Part for Sought {
    fn words(&self) -> String {
        let questions = counted(self.questions, "question");
        let who = match (self.celebrity, &self.name) {
            (Some(row), Some(name)) => format!("{name} (row {row})"),
            (Some(row), None) => format!("person {row}"),
            (None, _) => return format!("That took {questions}."),
        };
        format!("The celebrity is {who}, found in {questions}.")
    }
}

/// A cell that was read. People count from 1.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CellRead")]
struct Read {
    row: usize,
    column: usize,
    knows: bool,
}

pub(super) fn answer(job: &Job<'_>) -> Result<Answer, Halt> {
    let (text, options) = (job.arguments[0], job.options);
    let seed = options.number(&SEED).unwrap_or_else(|| fresh_seed() >> 32);
    let mut intake = Intake::new(job.control);
    let party = Arc::new(match (options.number(&SIZE), text.trim().is_empty()) {
        (None, false) => Party::read(text, &mut intake)?,
        (Some(people), true) if (1..=MOST_PEOPLE as u64).contains(&people) => {
            intake.keep((people * people) as usize)?;
            Party::random(people as usize, seed, job.control)?
        }
        (Some(_), true) => return Err(too_many().into()),
        (Some(_), false) => Err(Fault::malformed("it excludes a matrix").in_option(SIZE.name))?,
        (None, true) => Err(Fault::malformed("there is no matrix").settled_by(SIZE.name, &[]))?,
    });
    let (people, mut asked) = (party.people, Vec::new());
    let Inquiry { celebrity, questions } = celebrity(people, |one, other| {
        asked.push((one, other));
        party.knows(one, other)
    });
    let name = celebrity.and_then(|person| party.names.get(person)).cloned();
    let sought = Sought { celebrity: celebrity.map(|person| person + 1), name, people, questions };
    let answer = match celebrity {
        Some(_) => Answer::solved(sought),
        None => Answer::impossible(doubt(&party, &asked)).and(sought),
    };
    let answer = (answer.and_some(options.has(&SIZE).then_some(Seed { seed })))
        .and_some((people <= MOST_SHOWN).then(|| Input::of(party.matrix())))
        .and_some(options.flag(&TRACE).then(|| trace(party.clone(), &asked)));
    let few = (people <= MOST_SHOWN).then_some((party, asked));
    let few = few.ok_or_else(|| format!("a picture shows {MOST_SHOWN} people at most"));
    Ok(answer.and(Drawing::of(few, move |it| picture::draw(&it.0, &it.1, celebrity))))
}

fn trace(party: Arc<Party>, asked: &[(usize, usize)]) -> Trace<Vec<Read>> {
    let read = |&(a, b): &(_, _)| Read { row: a + 1, column: b + 1, knows: party.knows(a, b) };
    Trace::new(asked.iter().map(read).collect(), move |cells: &Vec<Read>| {
        lines(cells.iter().zip(1..).map(|(cell, number)| {
            let [one, other] = [cell.row, cell.column].map(|person| party.name(person - 1));
            let (reply, out) = if cell.knows { ("Yes", &one) } else { ("No", &other) };
            let so = if number < party.people { format!(", so {out} is out") } else { "".into() };
            format!("Does {one} know {other}? {reply}{so}.")
        }))
    })
}

/// The last answer, which ruled out the last candidate.
fn doubt(party: &Party, asked: &[(usize, usize)]) -> String {
    let (one, other) = asked.last().copied().unwrap_or_default();
    let (knows, [one, other]) = (party.knows(one, other), [one, other].map(|it| party.name(it)));
    let why = match knows {
        true => format!("the last candidate, {one}, knows {other}"),
        false => format!("{one} does not know the last candidate, {other}"),
    };
    format!("there is no celebrity, as {why}")
}
